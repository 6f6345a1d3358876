import { startOffline, TIMED_RUNS, visit } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Start to a usable screen, offline",
  unit: "ms",
  runs: TIMED_RUNS,
  ratioLimit: 1.6,
  take: (subject) => visit(subject, startOffline),
};
