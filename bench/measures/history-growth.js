// The history's work on ten times the input must take about ten times as long, or less.

import { lines, record } from "../../tests/browser/support/history.js";
import { Phone } from "../../tests/browser/support/phone.js";
import { historyOf, timeClick } from "../history.js";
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

/** @type {(visit: Visit, count: number) => Promise<number>} */
async function story(visit, count) {
  const history = await historyOf(visit, lines([rejections(count)]));
  return timeClick(history.rows, ".chart");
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
  measure("Filing 250 held saves, against 25", fileHeld, 25),
];
