import { QUARTER_SPEED, TIMED_RUNS, visit } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Start to a usable screen, offline",
  unit: "ms",
  runs: TIMED_RUNS,
  take: (subject) =>
    visit(subject, async ({ page, devtools, host, open }) => {
      await open();
      // The empty app has the same worker, but no code to register it.
      await page.evaluate(() => navigator.serviceWorker.register("./sw.js").then(() => {}));
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      host.reachable = false;
      await page.goto("about:blank");
      await devtools.send("Network.clearBrowserCache");
      await devtools.send("ServiceWorker.enable");
      await devtools.send("ServiceWorker.stopAllWorkers");
      await devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      return open();
    }),
};
