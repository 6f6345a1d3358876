import { bytesSent, visit } from "../visit.js";

// Counted even if the home screen does not ask for them, since the next screen will.
const FONT = /\.woff2$/;

/** @type {(route: string) => import("../run.js").Measure["take"]} */
const loadOf = (route) => (subject) =>
  visit(
    subject,
    async ({ page, host }) => {
      await page.goto(host.url + route, { waitUntil: "networkidle" });
      const requested = host.sent.filter((name) => !name.endsWith(".mp3"));
      return bytesSent(host.site, (name) => requested.includes(name) || FONT.test(name));
    },
    { serviceWorkers: "block" },
  );

/** @type {import("../run.js").Measure[]} */
export default [
  { title: "First load, gzipped, without audio", unit: "kB", limit: 318, take: loadOf("") },
  { title: "The same with Avalon's screens", unit: "kB", limit: 700, take: loadOf("#/avalon") },
  { title: "The same with Camelot's screens", unit: "kB", limit: 670, take: loadOf("#/camelot") },
];
