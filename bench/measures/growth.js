import { nextControl } from "../../tests/browser/support/newcomer.js";
import { Phone } from "../../tests/browser/support/phone.js";
import { keepMemory, memoryOf } from "../memory.js";
import { once } from "../table.js";
import { metrics, visit } from "../visit.js";

/** Runs in the page, so that fifty games take minutes. */
function hurry() {
  const wait = setTimeout;
  Reflect.set(window, "setTimeout", (/** @type {() => void} */ call, millis = 0) => wait(call, millis / 100));
}

/**
 * Runs in the page: plays from a setup page to the ending, and goes home.
 * @param {typeof nextControl} next
 * @param {string} kind
 */
async function playGame(next, kind) {
  const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));
  location.hash = `/${kind}`;
  while (!document.querySelector("main.setup")) await pause(0);
  while (!document.querySelector("main.ending, main.finale")) {
    const control = /** @type {HTMLElement | null} */ (next(Math.random()));
    if (control?.matches(".hold-pad")) {
      control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      await pause(500);
      control.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
    } else {
      control?.click();
    }
    await pause(0);
  }
  await pause(20_000);
  location.hash = "/";
  await pause(20_000);
}

const played = once((subject) =>
  visit(subject, async (visitor) => {
    const { page, devtools, host } = visitor;
    for (const script of [keepMemory, hurry]) await page.addInitScript(script);
    const plans = {
      "avalon-setup": { narrated: false },
      "camelot-setup": { players: ["", "", ""], guided: false },
      settings: { herald: false },
    };
    await new Phone(page).openWith(plans, host.url);
    const after = [];
    for (let games = 1; games <= 50; games++) {
      await page.evaluate(`(${playGame})(${nextControl}, "${games % 5 === 2 ? "camelot" : "avalon"}")`);
      if (games % 45 !== 5) continue;
      for (let round = 0; round < 3; round++) {
        await page.waitForTimeout(300);
        await devtools.send("HeapProfiler.collectGarbage");
      }
      after.push({ ...(await metrics(visitor)), Memory: await memoryOf(page) });
    }
    return after;
  }),
);

/** @type {(title: string, unit: "MB" | "", metric: string) => import("../run.js").Measure} */
const measure = (title, unit, metric) => ({
  title: `${title}, 50 games against 5`,
  unit,
  ratioLimit: 1,
  take: async (subject) => Reflect.get((await played(subject))[1], metric),
  against: async (subject) => Reflect.get((await played(subject))[0], metric),
});

export default [
  measure("Wasm memory", "MB", "Memory"),
  measure("DOM nodes", "", "Nodes"),
  measure("Listeners", "", "JSEventListeners"),
];
