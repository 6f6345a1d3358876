import { GAMES, KINDS, once, sitDown } from "../table.js";
import { QUARTER_SPEED, visit } from "../visit.js";

/** Runs in the page: notes when each question to the worker is open, and when long tasks start. */
function watchThinking() {
  /** @type {{spans: number[][], tasks: number[]}} */
  const seen = { spans: [], tasks: [] };
  Reflect.set(window, "thinking", seen);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    const asked = performance.now();
    this.addEventListener("message", ({ timeStamp }) => seen.spans.push([asked, timeStamp]), { once: true });
    post.call(this, message);
  };
  const note = (/** @type {PerformanceObserverEntryList} */ list) =>
    seen.tasks.push(...list.getEntries().map((task) => task.startTime));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** @type {import("../run.js").Measure[]} */
export default KINDS.flatMap((kind) => {
  const played = once((subject) =>
    visit(subject, async (visitor) => {
      await visitor.page.addInitScript(watchThinking);
      const table = await sitDown(visitor, kind, 1);
      await visitor.devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      await table.play(80);
      /** @type {{spans: number[][], tasks: number[]}} */
      const { spans, tasks } = await visitor.page.evaluate(() => Reflect.get(window, "thinking"));
      // The first answer waits for the worker to start.
      const later = spans.slice(1);
      if (later.length < 5) throw new Error("the computer players hardly moved");
      return {
        slowest: Math.max(...later.map(([asked, answered]) => answered - asked)),
        tasks: tasks.filter((start) => later.some(([asked, answered]) => asked < start && start < answered)).length,
      };
    }),
  );
  const { title } = GAMES[kind];
  return [
    { title: `Slowest answer, ${title}`, unit: "ms", alone: true, take: async (subject) => (await played(subject)).slowest },
    { title: `Long tasks while computers think, ${title}`, unit: "", alone: true, limit: 0, take: async (subject) => (await played(subject)).tasks },
  ];
});
