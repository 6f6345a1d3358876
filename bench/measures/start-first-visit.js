import { QUARTER_SPEED, TIMED_RUNS, visit } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Start to a usable screen, first visit",
  unit: "ms",
  runs: TIMED_RUNS,
  take: (subject) =>
    visit(subject, async ({ devtools, open }) => {
      await devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      return open();
    }),
};
