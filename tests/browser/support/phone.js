// The shared phone as any game uses it: taps, holds, covers, questions and the home screen.

import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import { FOLDER } from "./server.js";

/** @typedef {import("@playwright/test").Locator} Locator */

export const HOLD_MILLIS = 400;
/** The pause within a double tap. */
export const QUICK_MILLIS = 130;
/** How long the app ignores a second tap on one spot. */
export const GUARD_MILLIS = 350;
/** The same once a turn of Camelot has passed. */
export const TURN_GUARD_MILLIS = 700;
const PATIENCE_MILLIS = 15_000;
const STORAGE_PREFIX = `round-table:${FOLDER}:`;

/**
 * Matches `text` whether or not the names in it stand between marks of writing direction.
 * @param {string} text
 */
export function said(text) {
  const characters = [...text].map((character) => character.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"));
  return new RegExp(characters.join("[\u2068\u2069]*"));
}

/** @param {string} text */
const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/**
 * Stops the app's timers until `Phone.wait` moves them, so that nothing depends on the machine's speed.
 * @param {import("@playwright/test").BrowserContext} context
 */
export const stopClock = (context) => context.clock.pauseAt(Date.now() + 86_400_000);

/**
 * Ends every animation at once.
 * @param {import("@playwright/test").BrowserContext} context
 */
export function skipAnimations(context) {
  return context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      "* { animation-duration: 0s !important; animation-delay: 0s !important; transition-duration: 0s !important }",
    );
    document.adoptedStyleSheets = [sheet];
  });
}

/** Runs in the page. */
function stampTouches() {
  if ("finger" in window) return;
  const finger = { time: 0, /** @type {number[]} */ pauses: [] };
  Object.assign(window, { finger });
  addEventListener("pointerdown", () => (finger.time += finger.pauses.shift() ?? 1000), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => finger.time });
}

/**
 * Dates each touch a second after the last, as a person's would be, without the wait. The guard
 * against double taps judges them all, and `Phone.tapQuickly` gives it some to refuse.
 * @param {import("@playwright/test").BrowserContext | import("@playwright/test").Page} context
 */
export const paceTaps = (context) => context.addInitScript(stampTouches);

/**
 * Runs in the page. Gives the middle of the one control, or why a finger cannot press it yet.
 * @param {Element[]} controls
 */
function aimAt(controls) {
  if (controls.length !== 1) return `${controls.length} match`;
  const [control] = controls;
  if (control.closest(":disabled")) return "it is disabled";
  const isMoving = (/** @type {Animation} */ { playState, effect }) =>
    playState === "running" &&
    effect instanceof KeyframeEffect &&
    effect.target?.contains(control) &&
    effect.getComputedTiming().endTime !== Infinity;
  if (document.getAnimations().some(isMoving)) return "it is moving";
  for (const block of /** @type {const} */ (["nearest", "center"])) {
    control.scrollIntoView({ block });
    const box = control.getBoundingClientRect();
    if (document.fonts.status === "loading") return "a font is on its way";
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return "it is hidden";
}

export class Phone {
  /** Every touch so far, holds included. */
  taps = 0;
  holds = 0;
  /** @type {import("@playwright/test").CDPSession | undefined} */
  #devtools;

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.screen = page.getByRole("main");
    this.prompt = page.locator("main h1");
    this.dialog = page.locator("dialog[open]").last();
    this.cover = page.locator(".cover-face");
    this.pad = this.button(/^Hold to/);
    /** A held secret, or an open private screen. */
    this.secret = page.locator(".secret, .private");
    this.offers = page.locator(".offer");
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * Waits until a finger could press `target`, and says where. Playwright's own wait paints several
   * frames for each tap, which would take most of a game's time.
   * @param {string | RegExp | Locator} target A button's name, or any element.
   */
  async aim(target) {
    const control = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    for (const deadline = Date.now() + PATIENCE_MILLIS; ; await delay(25)) {
      // A page that is being replaced cannot be asked.
      const spot = await control.evaluateAll(aimAt).catch(String);
      if (typeof spot !== "string") return spot;
      if (Date.now() > deadline || this.page.isClosed()) throw new Error(`${control} cannot be pressed: ${spot}`);
    }
  }

  /** @param {string | RegExp | Locator} target */
  async tap(target) {
    const { x, y } = await this.aim(target);
    await this.page.touchscreen.tap(x, y);
    this.taps += 1;
  }

  /**
   * Taps where each of `targets` is now, as quickly as a finger can.
   * @param {(string | RegExp | Locator)[]} targets
   */
  async tapQuickly(...targets) {
    const spots = [];
    for (const target of targets) spots.push(await this.aim(target));
    const pauses = spots.map((_, index) => (index ? QUICK_MILLIS : GUARD_MILLIS));
    await this.page.evaluate((pauses) => Object.assign(Reflect.get(window, "finger"), { pauses }), pauses);
    for (const { x, y } of spots) await this.page.touchscreen.tap(x, y);
    this.taps += spots.length;
  }

  /** @param {string | RegExp | Locator} target */
  doubleTap(target) {
    return this.tapQuickly(target, target);
  }

  /** @param {string} name A button in the topmost dialog. */
  answer(name) {
    return this.tap(this.dialog.getByRole("button", { name, exact: true }));
  }

  /** @param {Locator} locator */
  async read(locator) {
    return plain(await locator.innerText());
  }

  /** @param {Locator} locator */
  async readAll(locator) {
    return (await locator.allInnerTexts()).map(plain);
  }

  /** @param {string} text */
  shows(text) {
    return expect(this.page.locator("body")).toContainText(said(text));
  }

  /** @param {number} millis How far to move the stopped clock. */
  wait(millis) {
    return this.page.clock.runFor(millis);
  }

  /** @param {Locator} locator Moves the stopped clock, with no tap, until this shows. */
  async waitUntil(locator) {
    for (let turns = 0; !(await locator.count()); turns++) {
      expect(turns, `${locator} never shows`).toBeLessThan(1500);
      await this.wait(250);
    }
  }

  async devtools() {
    return (this.#devtools ??= await this.page.context().newCDPSession(this.page));
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{x: number, y: number, id?: number}[]} touchPoints
   */
  async touch(type, touchPoints = []) {
    await (await this.devtools()).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Locator} locator */
  async centreOf(locator) {
    const box = await locator.boundingBox();
    if (!box) throw new Error(`${locator} is not on the screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Puts a finger on the pad, and says where. */
  async press() {
    const finger = await this.aim(this.pad);
    await this.touch("touchStart", [finger]);
    await expect(this.pad).toHaveClass(/pressed/);
    this.taps += 1;
    this.holds += 1;
    return finger;
  }

  /** Keeps a finger on the pad until the secret shows, and leaves it there. */
  async hold() {
    const finger = await this.press();
    await this.wait(HOLD_MILLIS);
    await expect(this.secret).toBeVisible();
    return finger;
  }

  release() {
    return this.touch("touchEnd");
  }

  async openPrivate() {
    await this.hold();
    await this.release();
  }

  /** @param {string} label One of the cards on a private screen. */
  pick(label) {
    return this.tap(this.offers.filter({ hasText: label }));
  }

  /** Whom the cover names. */
  holder() {
    return this.read(this.cover.locator("bdi"));
  }

  /** @param {string} name */
  async expectCover(name) {
    await expect(this.cover.getByRole("heading")).toHaveText(`Pass to ${name}`);
    await expect(this.secret).toHaveCount(0);
  }

  /** @param {string} name Has let go of their secret, and not yet passed the phone on. */
  async expectSeenCover(name) {
    await expect(this.cover.getByRole("heading")).toHaveText(said(`${name}, tap Done`));
    await expect(this.secret).toHaveCount(0);
  }

  /** @param {string} name Hands their seat to a computer. */
  async leave(name) {
    await this.tap("Menu");
    await this.tap(this.dialog.getByText("Someone has to leave"));
    await this.tap(`${name} leaves`);
    await this.answer("Take over");
  }

  async open(address = "./") {
    await this.page.goto(address);
    await expect(this.screen).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.screen).toBeVisible();
  }

  /**
   * Opens the app as if an earlier visit had left `items` in storage. Text is stored as it is.
   * @param {Record<string, unknown>} items
   */
  async openWith(items, address = "./") {
    const entries = Object.entries(items).map(([key, value]) => [
      STORAGE_PREFIX + key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
    const script = await this.page.addInitScript(({ entries, copies }) => {
      // A durable copy that descends from one of these texts would be opened in its place.
      indexedDB.deleteDatabase(copies);
      for (const [key, text] of entries) localStorage.setItem(key, text);
    }, { entries, copies: `${STORAGE_PREFIX}saves` });
    await this.open(address);
    await script.dispose();
  }

  /** @param {string} key */
  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(key), STORAGE_PREFIX + key);
  }

  /** @param {string} name The button that offers a file. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  }

  /** @param {number} number Counts from 1. */
  nameField(number) {
    return this.page.getByRole("textbox", { name: `Name of player ${number}`, exact: true });
  }

  /** @param {string[]} names */
  expectNames(names) {
    const fields = this.page.getByRole("textbox", { name: /^Name of player/ });
    const values = () =>
      fields.evaluateAll((all) =>
        all.map((field) => /** @type {HTMLInputElement} */ (field).value),
      );
    return expect.poll(values).toEqual(names);
  }

  /** @param {string} list */
  async pasteNames(list) {
    await this.tap("Paste a list");
    await this.dialog.getByRole("textbox").fill(list);
    await this.tap(/^Use th|^Seat only/);
  }
}
