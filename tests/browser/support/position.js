// Saves of Avalon at a stated point, for tests that are not about getting there.

import { NAMES } from "./avalon.js";

export const FIVE = ["merlin", "percival", "servant", "morgana", "assassin"];
/** With the Sorcerer, these have all seven kinds of quest card. */
export const WHOLE_BOX = ["merlin-pure", "good-rogue", "senior-messenger", "junior-messenger", "good-sorcerer", "servant", "evil-rogue", "evil-messenger", "hitberon", "assassin"];
export const TEN = [
  "merlin",
  "percival",
  "servant",
  "assassin",
  "morgana",
  "mordred",
  "oberon",
  "servant",
  "servant",
  "servant",
];

/**
 * It begins with every role seen, and seat 0 to lead. The table has read the log up to the last
 * proposal or turned quest. Modules' entries are not counted, so a position that has some calls `read`.
 */
export class Position {
  #leader = 0;
  #logged = 0;

  /**
   * @param {string[]} roles By seat.
   * @param {{names?: string[], dagger?: string, with?: string[]}} options
   */
  constructor(roles = FIVE, { names = NAMES, ...setup } = {}) {
    this.players = names.slice(0, roles.length);
    this.setup = { roles, ...setup };
    /** @type {object[]} */
    this.events = [{ deal: { roles, leader: 0 } }];
    this.progress = { narrated: false, briefed: [...roles.keys()], passing: false, told: 0 };
  }

  /** @param {Partial<Position["progress"]>} progress */
  at(progress) {
    Object.assign(this.progress, progress);
    return this;
  }

  /** The table has read all that the log holds, and will hold. */
  read() {
    return this.at({ told: 1000 });
  }

  #catchUp() {
    return this.at({ told: Math.max(this.progress.told, this.#logged) });
  }

  /** @param {object[]} events */
  after(...events) {
    this.events.push(...events);
    return this;
  }

  /** @param {number[]} team */
  proposed(team) {
    this.events.push({ propose: { seat: this.#leader, team } });
    return this.#catchUp();
  }

  /** @param {boolean} approve */
  voted(approve) {
    this.events.push(...this.players.map((_, seat) => ({ vote: { seat, approve } })));
    this.#leader = (this.#leader + 1) % this.players.length;
    this.#logged += 1;
    return this;
  }

  /**
   * @param {number} times
   * @param {number[]} team
   */
  rejected(times, team = [0, 1]) {
    for (let time = 0; time < times; time++) this.proposed(team).voted(false);
    return this;
  }

  /** @param {number[]} team */
  approved(team) {
    return this.proposed(team).voted(true);
  }

  /**
   * A quest whose cards are in, and face down.
   * @param {number[]} team
   * @param {number[]} failing
   */
  played(team, failing = []) {
    this.approved(team).#catchUp();
    this.#logged += 1;
    this.events.push(
      ...team.map((seat) => ({
        play: { seat, card: failing.includes(seat) ? "fail" : "success" },
      })),
    );
    return this;
  }

  /**
   * @param {number[]} team
   * @param {number[]} failing
   */
  quest(team, failing = []) {
    return this.played(team, failing).#catchUp();
  }

  save() {
    if (this.progress.passing) this.#catchUp();
    const { players, setup, events } = this;
    const { narrated, briefed } = this.progress;
    const night = { wants_narrator: narrated, night_done: !narrated && briefed.length === players.length };
    const progress = { ...night, ...this.progress };
    return { format: 1, game: "avalon", players, setup, events, progress, sealed: 0 };
  }
}

/** @param {{with?: string[]}} options */
export const atAssassination = (options = {}) =>
  new Position(FIVE, options).quest([0, 1]).quest([0, 1, 2]).quest([0, 1]);

/** Between them, this table and the next seat every further role. The one Switch is in round 2. */
export const lancelotsTable = () =>
  new Position(
    [
      "merlin",
      "untrustworthy-servant",
      "troublemaker",
      "good-sorcerer",
      "good-lancelot",
      "servant",
      "revealer",
      "evil-lancelot",
      "evil-sorcerer",
    ],
    { dagger: "revealer", with: ["lady", "excalibur", "targeting", "lancelot-foretold"] },
  ).after(...[1, 2, 3, 4, 5].map((round) => ({ allegiance: { switch: round === 2 } })));

export const clericsTable = () =>
  new Position(["trickster", "cleric", "tristan", "isolde", "merlin", "lunatic", "brute"], {
    dagger: "brute",
    with: ["trapper"],
  });

/**
 * A save in which a computer in seat 6 has just played The King Returns.
 * @param {string[]} names
 */
export function computersCard(names = NAMES) {
  const cards = ["king-returns", "ambush", "we-found-you"];
  const gifts = cards.map((card, index) => ({ give: { seat: 0, card, target: 6 + index } }));
  const position = new Position(TEN, { names, with: ["plot"] }).after({ plots: { cards } }, ...gifts);
  position.approved([0, 1, 2]).after({ use: { seat: 6, card: "king-returns" } });
  return { ...position.at({ told: gifts.length + 1 }).save(), computers: [6] };
}
