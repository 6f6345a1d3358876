import { QUARTER_SPEED, startOf, TIMED_RUNS, visit } from "../visit.js";

const BYTES_A_SECOND = 1.6e6 / 8;

/** @type {import("../run.js").Measure} */
export default {
  title: "First contentful paint, 1.6 Mbit/s, 150 ms",
  unit: "ms",
  runs: TIMED_RUNS,
  ratioLimit: 1.1,
  take: (subject) =>
    visit(subject, async ({ page, devtools, open }) => {
      await devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: BYTES_A_SECOND,
        uploadThroughput: BYTES_A_SECOND,
      });
      await open();
      return startOf(page, "first-contentful-paint");
    }),
};
