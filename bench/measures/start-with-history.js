import { History, manyGames } from "../../tests/browser/support/history.js";
import { Phone } from "../../tests/browser/support/phone.js";
import { startOffline, TIMED_RUNS, visit } from "../visit.js";

const GAMES = 2000;

/** @param {import("@playwright/test").Page} page At the home screen. */
async function importGames(page) {
  const phone = new Phone(page);
  await phone.tap("History");
  await new History(phone).import(manyGames(GAMES), `Added ${GAMES} games.`);
}

/** @type {import("../run.js").Measure} */
export default {
  title: "Start with 2,000 games kept, against none",
  unit: "ms",
  runs: TIMED_RUNS,
  ratioLimit: 1.2,
  take: (subject) => visit(subject, (visitor) => startOffline(visitor, importGames)),
  against: (subject) => visit(subject, startOffline),
};
