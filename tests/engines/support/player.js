// Someone who holds the phone. Time is real here, so each press waits until it can land.

import { writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import { nextControl } from "../../browser/support/newcomer.js";
import { GUARD_MILLIS } from "../../browser/support/phone.js";
import { FOLDER } from "../../browser/support/server.js";

const SECRET = ".secret, .private";

/** Runs in the page. The first control that `selector` matches and whose text starts with `text`. */
function named(selector, text) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const words = (control) => control.innerText.replace(/[\u2068\u2069]/g, "").trim();
  return [...top.querySelectorAll(selector)].find((control) => words(control).startsWith(text));
}

/** Runs in the page. The middle of `control`, if a finger there would press it. */
function aimAt(control) {
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const isPad = control.matches(".hold-pad");
  return control.contains(document.elementFromPoint(x, y)) ? { x, y, isPad } : null;
}

const poll = (look, message) => expect.poll(look, { message, intervals: [80] });

export class Player {
  #pictures = 0;
  #lastTap = 0;

  /**
   * @param {import("./webdriver.js").Session} page
   * @param {"touch" | "mouse"} pointer
   * @param {(name: string) => string} pathFor Where a picture goes.
   */
  constructor(page, pointer, pathFor) {
    Object.assign(this, { page, pointer, pathFor });
  }

  /** @param {string} selector Gives the text of each match. */
  async readAll(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((part) => part.innerText);
    const texts = await this.page.run(read, selector);
    return texts.map((text) => text.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ").trim());
  }

  /** Waits for `selector` to show `pattern`, and gives its text. */
  async sees(selector, pattern = /./) {
    let text;
    await poll(async () => (text = (await this.readAll(selector)).join("\n")), selector).toMatch(pattern);
    return text;
  }

  seesNoSecret() {
    return poll(() => this.readAll(SECRET), "secrets").toEqual([]);
  }

  /** @param {string} finder Code that gives the control. */
  async #aim(finder, message) {
    // Any sooner, and the app could take this for the second half of a double tap.
    await delay(Math.max(0, this.#lastTap + GUARD_MILLIS + 50 - Date.now()));
    let spot;
    const look = async () => (spot = await this.page.run(`() => (${aimAt})(${finder})`));
    await poll(look, `${message} can be pressed`).toBeTruthy();
    return spot;
  }

  #aimByName(text, selector) {
    return this.#aim(`(${named})(...${JSON.stringify([selector, text])})`, `${selector} “${text}”`);
  }

  #touch({ x, y }, ...then) {
    const arrive = { type: "pointerMove", duration: 0, x, y };
    return this.page.point(this.pointer, [arrive, { type: "pointerDown", button: 0 }, ...then]);
  }

  async #tapAt(spot) {
    await this.#touch(spot, { type: "pointerUp", button: 0 });
    this.#lastTap = Date.now();
  }

  async #holdAt(spot, look = async () => {}) {
    await this.#touch(spot);
    await this.sees(SECRET);
    const seen = await look();
    await this.page.point(this.pointer, [{ type: "pointerUp", button: 0 }]);
    return seen;
  }

  async tap(text, selector = "button") {
    await this.#tapAt(await this.#aimByName(text, selector));
  }

  /** Keeps the pad down until a secret shows and `look` is done, and gives what that saw. */
  async hold(look) {
    return this.#holdAt(await this.#aimByName("", ".hold-pad"), look);
  }

  /** Presses whatever carries the game on. @param {number} luck From 0 to 1. */
  async playOn(luck) {
    const spot = await this.#aim(`(${nextControl})(${luck})`, "the next control");
    await (spot.isPad ? this.#holdAt(spot) : this.#tapAt(spot));
  }

  /** @param {string[]} names */
  async enterNames(names) {
    await this.tap("Paste a list");
    await this.tap("", "textarea");
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    const actions = [...names.join(",")].flatMap(press);
    await this.page.send("actions", { actions: [{ type: "key", id: "keys", actions }] });
    await this.tap(`Use these ${names.length} names`);
  }

  async reload() {
    // WebDriver's own refresh is a forced one in Firefox, which passes the offline copy by.
    const born = () => this.page.run(() => performance.timeOrigin);
    const before = await born();
    await this.page.run(() => void setTimeout(() => location.reload()));
    await expect(async () => expect(await born()).toBeGreaterThan(before + 1000)).toPass({ timeout: 30_000 });
    await this.sees("main");
  }

  /** @param {string} game */
  async saved(game) {
    const key = `round-table:${FOLDER}:${game}`;
    return JSON.parse(await this.page.run((key) => localStorage.getItem(key), key));
  }

  /** @param {"faults" | "heard"} list What the probe has noted. */
  async noted(list) {
    return JSON.parse(await this.page.run((list) => sessionStorage[list] ?? "[]", list));
  }

  async photograph(name) {
    const number = String(++this.#pictures).padStart(2, "0");
    writeFileSync(this.pathFor(`${number}-${name}.png`), await this.page.screenshot());
  }
}
