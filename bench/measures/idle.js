import { GAMES, KINDS, once, sitDown } from "../table.js";
import { metrics, visit } from "../visit.js";

const WATCHED_MILLIS = 5000;

/** @param {import("../visit.js").Visit} visitor */
async function watch(visitor) {
  await visitor.page.waitForTimeout(WATCHED_MILLIS);
  const before = await metrics(visitor);
  await visitor.page.waitForTimeout(WATCHED_MILLIS);
  const after = await metrics(visitor);
  const isRunning = () => document.getAnimations().filter((one) => one.playState === "running").length;
  const restyled = after.RecalcStyleCount - before.RecalcStyleCount;
  return {
    script: 1000 * (after.ScriptDuration - before.ScriptDuration),
    drawing: restyled + (await visitor.page.evaluate(isRunning)),
  };
}

const empty = once((subject) => visit(subject, (visitor) => visitor.open().then(() => watch(visitor))));

/** @type {import("../run.js").Measure[]} */
export default KINDS.flatMap((kind) => {
  const idle = once((subject) =>
    visit(subject, async (visitor) => {
      const table = await sitDown(visitor, kind);
      const board = visitor.page.locator(".ring, .board-screen .pawn:not(.in-camelot)");
      while (!(await board.count())) await table.play(1);
      return watch(visitor);
    }),
  );
  /** @type {(title: string, unit: "ms" | "", figure: "script" | "drawing") => import("../run.js").Measure} */
  const measure = (title, unit, figure) => ({
    title: `Idle ${GAMES[kind].title}: ${title}`,
    unit,
    limit: 0,
    take: async (subject) => (await idle(subject))[figure],
    takeEmpty: async (subject) => (await empty(subject))[figure],
  });
  return [measure("script", "ms", "script"), measure("restyles", "", "drawing")];
});
