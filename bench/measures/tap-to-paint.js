import { GAMES, KINDS, sitDown } from "../table.js";
import { QUARTER_SPEED, visit } from "../visit.js";

const TAPS = 120;

/** Runs in the page: times each click from the finger's lifting to the end of the next frame. */
function timeTaps() {
  /** @type {number[]} */
  const times = [];
  Reflect.set(window, "tapTimes", times);
  const time = (/** @type {Event} */ { timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
  addEventListener("click", time, true);
}

/** @param {import("../visit.js").Visit} visitor */
async function slowTap({ page }) {
  /** @type {number[]} */
  const times = await page.evaluate(() => Reflect.get(window, "tapTimes"));
  return times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)];
}

/** @type {import("../run.js").Measure[]} */
export default KINDS.map((kind) => ({
  title: `Tap to paint, p95, ${GAMES[kind].title}`,
  unit: "ms",
  ratioLimit: kind === "camelot" ? 3 : 2,
  take: (subject) =>
    visit(subject, async (visitor) => {
      await visitor.page.addInitScript(timeTaps);
      const table = await sitDown(visitor, kind);
      await visitor.devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      await table.play(TAPS);
      return slowTap(visitor);
    }),
  takeEmpty: (subject) =>
    visit(subject, async (visitor) => {
      await visitor.page.addInitScript(timeTaps);
      await visitor.open();
      await visitor.devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
      for (let tap = 0; tap < TAPS; tap++) {
        await visitor.page.touchscreen.tap(20, 18);
        await visitor.page.waitForTimeout(100);
      }
      return slowTap(visitor);
    }),
}));
