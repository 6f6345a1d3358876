// Shadows over Camelot as its players see it, and the recorded games that they play.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { cardName, MOVES, parts, PRIVATE } from "./camelot-moves.js";
import { HOLD_MILLIS, said } from "./phone.js";
import { FOLDER } from "./server.js";
import { test as base } from "./test.js";

/** The gifts of one split may come in any order, so they are put in one. */
function withGiftsSorted(events) {
  const runs = [];
  for (const event of events) {
    const joins = event.act?.does.give && runs.at(-1)[0].act?.does.give;
    if (joins) runs.at(-1).push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) => run.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b))));
}

/** Made by `crates/cli/examples/camelot_taps.rs`. */
export const GAMES = JSON.parse(
  readFileSync(new URL("../../fixtures/camelot-taps.json", import.meta.url), "utf8"),
  (key, value) => (key === "events" ? withGiftsSorted(value) : value),
);
export const TABLET = { width: 1024, height: 768 };

const SAVE_KEY = `round-table:${FOLDER}:camelot`;

/** Runs anywhere. Events as the recorded games have them: with no looks, and each offer of Merlins made at once. */
function asRecorded(events) {
  const offerer = (event) => (event?.act?.does.pledge === undefined ? NaN : event.act.seat);
  return events.filter((event, index) => !event.look && offerer(event) !== offerer(events[index + 1]));
}

/** Runs in the page. Chance follows from the seed and the save's moves, so it outlasts a reload. */
function fixChance({ seed, key }, asRecorded) {
  crypto.getRandomValues = (bytes) => {
    const saved = asRecorded(JSON.parse(localStorage.getItem(key))?.events ?? []).length;
    bytes.fill(0).set(new Uint8Array(Uint32Array.of(seed, saved).buffer).slice(0, bytes.length));
    return bytes;
  };
}

/** A whole label, with or without the price of a second action. */
const label = (text) =>
  typeof text === "string"
    ? new RegExp(`^[\u2068\u2069]*${said(text).source}[\u2068\u2069]*( \\(−1 life\\))?$`)
    : new RegExp(text.source.replace("^", "^[\u2068\u2069]*"));

/** The events up to the first move of the first turn. */
export function opening({ events }) {
  const isSetup = ({ act }) => !act || ["cards", "give", "scatter"].includes(parts(act.does)[0]);
  return events.slice(
    0,
    events.findIndex((event) => !isSetup(event)),
  );
}

/** The opening of a game in which everyone keeps their Merlin, and then the draw of `card`. */
export function atMerlins(record, card = "morgan-3") {
  const events = opening(record).map((event) => {
    const pile = event["shuffle-black"];
    return pile ? { "shuffle-black": [card, ...pile.toSpliced(pile.indexOf(card), 1)] } : event;
  });
  return [...events, { act: { seat: events[0].deal.first, does: "draw-black" } }];
}

/** The first move of a kind in any recorded game. */
export function firstMove(kind) {
  for (const fixture of Object.values(GAMES)) {
    const index = fixture.record.events.findIndex(({ act }) => act && parts(act.does)[0] === kind);
    if (index >= 0) return { fixture, index };
  }
  throw new Error(`no recorded game has the move ${kind}`);
}

export class Camelot {
  /** @type {string[]} */
  names = [];
  /** How often the pad, or a name, has been held. */
  holds = 0;
  /** Each player's loyalty, as they read it. */
  loyalties = {};
  beforeTap = async () => {};
  #pad;

  /** @param {import("./phone.js").Phone} phone */
  constructor(phone) {
    this.phone = phone;
    this.#pad = phone.page.locator(".hold-pad");
    this.moves = phone.page.locator(".tray .move, .bar-body:not([inert]) .move");
    this.nextPlayer = phone.page.locator(".next-player bdi");
    this.cards = phone.page.locator(".tray .held");
  }

  /** @param {number} seed Call before the page opens. */
  fixChance(seed) {
    return this.phone.page.addInitScript(`(${fixChance})(${JSON.stringify({ seed, key: SAVE_KEY })}, ${asRecorded})`);
  }

  /** From the home screen to the first cover. */
  async start(names) {
    this.names = names;
    await this.phone.tap(/^Shadows over Camelot/);
    await this.phone.pasteNames(names.join("\n"));
    await this.phone.tap(new RegExp(`^Begin with .?${names.length}`));
    await this.phone.tap("Deal the cards");
  }

  /** Opens the app on a game whose players have all seen their loyalty, unless told otherwise. */
  resume(record, events, briefed = [...record.players.keys()]) {
    this.names = record.players;
    const camelot = { ...record, events, progress: { briefed }, sealed: 0 };
    return this.phone.openWith({ camelot, page: "/camelot/game" });
  }

  async events() {
    return withGiftsSorted(asRecorded(JSON.parse(await this.phone.stored("camelot")).events));
  }

  /** @param {string} id */
  place(id) {
    return this.phone.page.locator(`.site.at-${id}`);
  }

  /** @param {string} name */
  plate(name) {
    return this.phone.page.locator(".plate", { hasText: name });
  }

  /** @param {string} name */
  merlinPad(name) {
    return this.phone.page.locator(".merlin-pad", { hasText: name });
  }

  /** @param {import("./phone.js").Locator} target */
  async tap(target) {
    await this.beforeTap();
    await this.phone.tap(target);
  }

  /** @param {string | RegExp} text */
  move(text) {
    return this.moves.filter({ has: this.phone.page.locator("strong", { hasText: label(text) }) });
  }

  /** @param {string | RegExp} text */
  choose(text) {
    return this.tap(this.move(text));
  }

  /** @param {string | RegExp} text */
  press(text) {
    return this.tap(this.phone.page.locator("main .button", { hasText: label(text) }));
  }

  /** @param {string} card Gives its copies that can be tapped. */
  held(card) {
    const has = this.phone.page.getByText(cardName(card), { exact: true });
    return this.phone.page.locator("main .held").filter({ has });
  }

  /** @param {string[]} cards */
  async pick(cards) {
    for (const card of cards) await this.tap(this.held(card));
  }

  /** @param {boolean} wanted Whether the knight's power is to make the move free. */
  async usePower(wanted) {
    const wrong = this.phone.page.getByRole("switch", { name: "Use my power", checked: !wanted });
    if (await wrong.count()) await this.phone.tap(wrong);
  }

  /** @param {string} name */
  async expectCover(name) {
    await expect(this.nextPlayer).toHaveText(name);
    await expect(this.phone.secret).toHaveCount(0);
  }

  /** @param {import("./phone.js").Locator} control Leaves a finger on it, once the hold has lasted. */
  async hold(control) {
    await this.phone.touch("touchStart", [await this.phone.aim(control)]);
    await expect(control).toHaveClass(/pressed/);
    await this.phone.wait(HOLD_MILLIS);
    this.holds += 1;
  }

  /** @param {string} name */
  async openHand(name) {
    await expect(this.nextPlayer).toHaveText(name);
    await this.hold(this.#pad);
    await expect(this.phone.secret).toBeVisible();
    await this.phone.release();
  }

  /** @param {string} name */
  async layMerlin(name) {
    await this.hold(this.merlinPad(name));
    await this.phone.release();
  }

  async #readLoyalty() {
    const name = await this.phone.holder();
    await this.phone.hold();
    this.loyalties[name] = await this.phone.read(this.phone.secret.locator("h1"));
    await this.phone.release();
    await this.press("Done");
  }

  /** What the screen is asking for, in one round trip. */
  #glance() {
    return this.phone.page.evaluate(`{
      const shows = (selector) => document.querySelector(selector) !== null;
      ({
        loyalty: shows(".cover-face"),
        owner: document.querySelector(".private .owner")?.textContent,
        warns: shows("dialog[open]"),
        saved: (${asRecorded})(JSON.parse(localStorage.getItem("${SAVE_KEY}")).events).length,
      })
    }`);
  }

  /** Makes the move that is event `index` of a fixture, from whatever screen is showing, unless an earlier tap made it. */
  async play({ record, seen }, index) {
    const { seat, does } = record.events[index].act;
    const [[kind, value], name] = [parts(does), this.names[seat]];
    const where = `event ${index}, ${JSON.stringify(does)}`;
    let screen = await this.#glance();
    if (screen.saved > index) return;
    for (; screen.loyalty; screen = await this.#glance()) await this.#readLoyalty();
    if (screen.saved !== index) expect(screen.saved, `saved before ${where}`).toBe(index);
    if (screen.owner && screen.owner !== name) throw new Error(`the wrong hand is open: ${where}`);
    if (!screen.owner && PRIVATE.includes(kind)) await this.openHand(name);
    const later = record.events.slice(index + 1).map(({ act }) => act?.does);
    await MOVES[kind](this, value, { name, seen: seen[index], later });
    if ((await this.#glance()).warns) await this.phone.answer("Go ahead");
  }
}

export const test = base.extend({ game: ({ phone }, use) => use(new Camelot(phone)) });
