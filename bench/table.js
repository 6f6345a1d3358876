// Games that a measure plays, in real time, as a newcomer would.

import { Newcomer } from "../tests/browser/support/newcomer.js";
import { GUARD_MILLIS, Phone, TURN_GUARD_MILLIS } from "../tests/browser/support/phone.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * Runs in the page: waits until the screen is drawn, and a tap on the same spot would count.
 * @param {number} millis
 */
const settled = (millis) => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, millis)));

class LivePhone extends Phone {
  /** @param {number} millis */
  wait(millis) {
    return this.page.waitForTimeout(millis);
  }
}

export const GAMES = {
  avalon: { title: "10-player Avalon", seats: 10, setup: { narrated: false } },
  camelot: { title: "7-player Camelot", seats: 7, setup: { guided: false } },
};
export const KINDS = /** @type {(keyof typeof GAMES)[]} */ (Object.keys(GAMES));

/**
 * Opens the app on a game's setup page, one tap from the deal.
 * @param {Visit} visit
 * @param {keyof typeof GAMES} kind
 * @param {number} people Computers take the other seats.
 */
export async function sitDown({ page, host }, kind, people = GAMES[kind].seats) {
  const { seats, setup } = GAMES[kind];
  const computers = [...Array(seats).keys()].slice(people);
  const plan = { ...setup, players: Array(seats).fill(""), computers };
  const phone = new LivePhone(page);
  await phone.openWith({ [`${kind}-setup`]: plan, settings: { herald: false } }, `${host.url}#/${kind}`);
  const player = new Newcomer(phone);
  return {
    /** @param {number} steps Stops early if the game ends. */
    async play(steps) {
      do await page.evaluate(settled, kind === "camelot" ? TURN_GUARD_MILLIS : GUARD_MILLIS);
      while (steps-- > 0 && (await player.step()));
    },
  };
}

/**
 * Runs `take` once, however many figures are read from it.
 * @template T
 * @param {(subject: import("./visit.js").Subject) => Promise<T>} take
 */
export function once(take) {
  /** @type {Promise<T> | undefined} */
  let taken;
  return (/** @type {import("./visit.js").Subject} */ subject) => (taken ??= take(subject));
}
