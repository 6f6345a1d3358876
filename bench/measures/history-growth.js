// The history's work on ten times the input must take about ten times as long, or less.

import { History, lines, manyGames, record } from "../../tests/browser/support/history.js";
import { Phone } from "../../tests/browser/support/phone.js";
import { visit } from "../visit.js";

/** @typedef {import("../visit.js").Visit} Visit */

/**
 * A game of five in which `count` teams are rejected, and evil then wins three quests.
 * @param {number} count
 */
function rejections(count) {
  const roles = ["merlin", "percival", "servant", "morgana", "assassin"];
  /** @type {object[]} */
  const events = [{ deal: { roles, leader: 0 } }];
  const goes = [[3, 4], [2, 3, 4], [3, 4]];
  [...Array(count).fill([0, 4]), ...goes].forEach((team, round) => {
    events.push({ propose: { seat: round % 5, team } });
    events.push(...roles.map((_, seat) => ({ vote: { seat, approve: round >= count || seat === round % 5 } })));
    for (const seat of round >= count ? team : []) events.push({ play: { seat, card: seat === 4 ? "fail" : "success" } });
  });
  const players = ["Ana", "Ben", "Cho", "Dev", "Eli"];
  return { format: 1, game: "avalon", players, setup: { roles, with: ["no-rejection-limit"] }, events };
}

/**
 * Clicks a control, and gives the milliseconds until the end of the first frame that shows the outcome.
 * @param {import("@playwright/test").Locator} control
 * @param {string} selector
 * @param {string} words What that element then holds.
 */
function timeClick(control, selector, words = "") {
  return control.evaluate(
    async (/** @type {HTMLElement} */ element, [selector, words]) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector)?.textContent?.includes(words));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    [selector, words],
  );
}

/**
 * Imports a file into an empty history.
 * @param {Visit} visit
 * @param {string} file
 */
async function historyOf({ page, open }, file) {
  await open();
  await page.getByRole("button", { name: "History" }).click();
  const history = new History(new Phone(page));
  await history.import(file, /^Added/);
  return history;
}

/** @type {(visit: Visit, count: number) => Promise<number>} */
async function story(visit, count) {
  const history = await historyOf(visit, lines([rejections(count)]));
  return timeClick(history.rows, ".chart");
}

/** @type {(visit: Visit, count: number) => Promise<number>} */
async function deleteAll(visit, count) {
  const { page } = await historyOf(visit, manyGames(count));
  await page.getByRole("button", { name: "Delete all games" }).click();
  const answer = page.getByRole("dialog").getByRole("button", { name: "Delete", exact: true });
  await answer.click({ trial: true });
  // A new dialog ignores taps at first.
  await page.waitForTimeout(1000);
  return timeClick(answer, ".history-status", "Deleted");
}

/**
 * From a start on the History page to its list, with the saves held in `localStorage`.
 * @type {(visit: Visit, count: number) => Promise<number>}
 */
async function fileHeld({ page, host }, count) {
  const game = record("merlin-survived");
  const saves = Array.from({ length: count }, (_, index) => ({ ...game, players: game.players.with(0, `Guest ${index % 9}`), id: `${index}` }));
  await new Phone(page).openWith({ "history-held": lines(saves) }, `${host.url}#/history`);
  const isFiled = (/** @type {number} */ count) =>
    document.body.textContent?.includes(`Games · ${count}`) &&
    !Object.keys(localStorage).some((key) => key.endsWith("/:history-held")) &&
    performance.now();
  return Number(await (await page.waitForFunction(isFiled, count)).jsonValue());
}

/** @type {(title: string, job: typeof story, count: number) => import("../run.js").Measure} */
const measure = (title, job, count) => ({
  title,
  unit: "ms",
  runs: 3,
  ratioLimit: 12,
  take: (subject) => visit(subject, (visitor) => job(visitor, 10 * count)),
  against: (subject) => visit(subject, (visitor) => job(visitor, count)),
});

export default [
  measure("A story of 2,000 rejections, against 200", story, 200),
  measure("Deleting 20,000 games, against 2,000", deleteAll, 2000),
  measure("Filing 250 held saves, against 25", fileHeld, 25),
];
