import { expectBoard, saveLongGame } from "../long-game.js";
import { startOffline, TIMED_RUNS, visit } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Resuming Camelot, against a plain start",
  unit: "ms",
  runs: TIMED_RUNS,
  ratioLimit: 1.5,
  take: (subject) =>
    visit(subject, async (visitor) => {
      const millis = await startOffline(visitor, saveLongGame);
      await expectBoard(visitor.page);
      return millis;
    }),
  against: (subject) => visit(subject, startOffline),
};
