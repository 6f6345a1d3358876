// The screens that Avalon's modules and further roles add.

import { expect } from "@playwright/test";
import { Avalon } from "./avalon.js";
import { said } from "./phone.js";

export class ModularAvalon extends Avalon {
  /** @param {string} prompt */
  asked(prompt) {
    return expect(this.phone.prompt).toHaveText(said(prompt));
  }

  /**
   * Answers a question at the round table.
   * @param {string} prompt
   * @param {{chip?: string, seat?: string}} choice
   * @param {string} button
   */
  async answer(prompt, { chip, seat }, button) {
    await this.asked(prompt);
    if (chip) await this.phone.tap(this.phone.page.locator(".plot-chip", { hasText: chip }));
    if (seat) await this.phone.tap(this.seat(seat));
    await this.phone.tap(said(button));
  }

  /** @param {string} announcement */
  hear(announcement) {
    return this.answer(announcement, {}, "Continue");
  }

  /**
   * @param {string} leader
   * @param {number} number
   */
  async target(leader, number) {
    await this.asked(`${leader}, choose a quest`);
    await this.phone.tap(this.phone.page.locator("button.target").nth(number - 1));
  }

  /**
   * Gives what `name` learns in private, such as "Cho shows Evil".
   * @param {string} name
   */
  async finding(name) {
    const { phone } = this;
    await phone.expectCover(name);
    await phone.hold();
    const told = await phone.readAll(phone.secret.locator(".finding > :is(p:not(.advice), h1)"));
    await phone.release();
    await expect(phone.secret).toHaveCount(0);
    await phone.tap("Done");
    return told.join(" ");
  }

  /**
   * @param {string} name
   * @param {"Good" | "Evil"} side
   */
  async show(name, side) {
    await this.phone.expectCover(name);
    await this.phone.openPrivate();
    await this.phone.pick(side);
    await this.phone.tap("Show this side");
  }

  /** The lines of the ending's account of what was secret. */
  story() {
    return this.phone.readAll(this.phone.page.locator(".story p"));
  }

  /** The grid's lines of text, without its votes. */
  async notes() {
    return (await this.grid()).filter((row) => !row.includes(" | "));
  }
}
