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
  { title: "Home screen", unit: "kB", limit: 250, take: loadOf("") },
  { title: "Up to a first game of Avalon", unit: "kB", limit: 520, take: loadOf("#/avalon") },
  { title: "Up to a first game of Camelot", unit: "kB", limit: 570, take: loadOf("#/camelot") },
];
