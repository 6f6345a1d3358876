// Each page and action of the history, with 20,000 games and 500 players against 2,000 and 50.

import { manyGames } from "../../tests/browser/support/history.js";
import { historyOf, timeClick } from "../history.js";
import { visit } from "../visit.js";

const RUNS = 3;
/** Longer than a screen ignores taps after it has changed. */
const SETTLE_MILLIS = 800;
const STEPS = ["import", "games", "a story", "players", "a record", "rename", "join", "export", "seating", "delete all"];

/**
 * @param {import("../visit.js").Visit} visitor
 * @param {number} count
 * @returns {Promise<Record<string, number>>} The milliseconds of each step.
 */
async function tour(visitor, count) {
  const { page } = visitor;
  const [file, start] = [manyGames(count, count / 40), performance.now()];
  const { rows } = await historyOf(visitor, file);
  /** @type {Record<string, number>} */
  const times = { import: performance.now() - start };
  /** @type {(step: string, name: string | RegExp | typeof rows, shown: string, words?: string) => Promise<void>} */
  const press = async (step, name, shown, words) => {
    const control = typeof name === "string" || name instanceof RegExp ? page.getByRole("button", { name, exact: true }) : name;
    await page.waitForTimeout(SETTLE_MILLIS);
    times[step] = await timeClick(control, shown, words);
  };
  await press("", "Home", ".home");
  await press("games", "History", ".history-row");
  await press("a story", rows.nth(1), ".standings");
  await press("", "Back", ".history-row");
  await press("players", /^Players/, ".score-bar");
  await press("a record", rows.first(), ".record-head");
  await press("", "Edit", "dialog[open]");
  await page.getByRole("textbox").fill("Anna");
  await press("rename", "Save", ".record-head", "Anna");
  await press("", "Back", ".score-bar");
  await press("", rows.filter({ has: page.getByText("Member 1", { exact: true }) }), ".record-head");
  await press("", "Edit", "dialog[open]");
  await page.getByRole("textbox").fill("Member 20");
  await press("join", /^Join with/, ".record-joined");
  await press("", "Back", ".score-bar");
  await press("export", "Export all", ".history-status", "Exported");
  await press("", "Home", ".home");
  await press("seating", /^Avalon/, ".bench");
  await press("", "Home", ".home");
  await press("", "History", ".history-row");
  await press("", "Delete all games", "dialog[open]");
  await press("delete all", "Delete", ".history-status", "Deleted");
  return times;
}

/** @type {Map<number, Record<string, number>[]>} */
const tours = new Map();

/**
 * One tour times every step, so the measures share them.
 * @param {string} step
 * @param {number} count
 * @returns {import("../run.js").Measure["take"]}
 */
function timeOf(step, count) {
  let run = 0;
  return async (subject) => {
    const made = tours.get(count) ?? [];
    tours.set(count, made);
    if (run === made.length) await visit(subject, async (visitor) => made.push(await tour(visitor, count)));
    return made[run++][step];
  };
}

/** @type {import("../run.js").Measure[]} */
export default STEPS.map((step) => ({
  title: `20,000 games against 2,000: ${step}`,
  unit: "ms",
  runs: RUNS,
  ratioLimit: 12,
  take: timeOf(step, 20_000),
  against: timeOf(step, 2000),
}));
