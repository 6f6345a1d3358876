// A player who reads nothing and presses whatever carries the game on. It works in any language and
// any browser, because it goes by the screen's shape.

import { expect } from "@playwright/test";
import { HOLD_MILLIS } from "./phone.js";

/**
 * Runs in the page. Gives the control to press next, or null while there is only waiting to do.
 * @param {number} luck From 0 to 1.
 */
export function nextControl(luck) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const all = (/** @type {string} */ selector) =>
    [...(top ?? document.querySelector(".tray") ?? document.querySelector("main") ?? document).querySelectorAll(selector)].filter(
      (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(":disabled"),
    );
  const unpicked = "[aria-pressed=false]";
  const preferences = top
    ? [".primary", "header button"]
    : [
        ".primary:not(.opener > *)",
        ".evils > .move",
        // In Camelot's open turn: ride, or do something else that needs no card.
        ...(luck < 0.3 ? [".board-screen:has(.heroic) .site:is(.at-saxons, .at-grail, .at-camelot):not(.closed)"] : []),
        ...(luck < 0.6 ? [".heroic .actions > .button"] : []),
        ".hold-pad, .opener > .primary",
        ".countdown",
        luck < 0.8 ? ".result" : ".answers:has(.result) > .button",
        `.offer${unpicked}, button.target`,
        `.seat${unpicked}`,
        `.answers > .button, .reveal .button, .unmasking .button, .name-row .button`,
        ".move",
        ".tray .held, .tray > header .button",
        ".heroic .actions > .button, .board-screen:has(.heroic) .site:not(.at-table, .closed)",
        ".question-head > .button",
      ];
  const found = preferences.map(all).find((controls) => controls.length) ?? [];
  const control = found[Math.floor(luck * 997) % found.length] ?? null;
  control?.scrollIntoView({ block: "nearest" });
  return control;
}

/** @param {number} seed Gives numbers from 0 to 1 that follow from it. */
export function dice(seed) {
  let state = seed + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export class Newcomer {
  holds = 0;

  /** @param {import("./phone.js").Phone} phone */
  constructor(phone, seed = 1) {
    this.phone = phone;
    this.luck = dice(seed * 7919);
    this.ending = phone.page.locator("main.ending, main.finale");
  }

  /** One tap, one hold, or a moment's wait. Says whether the game goes on. */
  async step() {
    const { phone } = this;
    const aim = await phone.page.evaluate(`{
      const control = (${nextControl})(${this.luck()});
      const box = control?.getBoundingClientRect();
      document.querySelector("main.ending, main.finale") ? "over" : box &&
        { x: box.x + box.width / 2, y: box.y + box.height / 2, isPad: control.matches(".hold-pad") }
    }`);
    if (aim === "over") return false;
    if (!aim) {
      await phone.wait(HOLD_MILLIS);
    } else if (aim.isPad) {
      await phone.openPrivate();
      this.holds += 1;
    } else {
      await phone.page.touchscreen.tap(aim.x, aim.y);
    }
    return true;
  }

  /** @param {() => Promise<unknown>} afterStep */
  async finish(afterStep = async () => {}, limit = 1500) {
    for (let steps = 0; await this.step(); steps++) {
      expect(steps, "steps without reaching the end").toBeLessThan(limit);
      await afterStep();
    }
  }
}
