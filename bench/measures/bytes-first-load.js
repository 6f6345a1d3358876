import { bytesSent, visit } from "../visit.js";

// Counted even if the home screen does not ask for them, since the next screen will.
const SPRITE_OR_FONT = /^emblems\/.*\.svg$|\.woff2$/;

/** @type {import("../run.js").Measure} */
export default {
  title: "First load, gzipped, without audio",
  unit: "kB",
  limit: 350,
  take: (subject) =>
    visit(
      subject,
      async ({ page, host, open }) => {
        await open();
        await page.waitForLoadState("networkidle");
        const requested = host.sent.filter((name) => !name.endsWith(".mp3"));
        return bytesSent(
          host.site,
          (name) => requested.includes(name) || SPRITE_OR_FONT.test(name),
        );
      },
      { serviceWorkers: "block" },
    ),
};
