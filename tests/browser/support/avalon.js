// Avalon as its players see it. All that it knows of a game, it has read from the screen.

import { expect } from "@playwright/test";
import { said } from "./phone.js";

export const NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jon"];
export const COUNTDOWN_MILLIS = 4800;

/** @typedef {{name: string, role: string, isEvil: boolean, told: string, sees: string[]}} Card */

export class Avalon {
  /** @type {Card[]} What each player saw in the deal. */
  cards = [];
  /** Runs after each step that the game saves. */
  afterStep = async () => {};

  /** @param {import("./phone.js").Phone} phone */
  constructor(phone) {
    this.phone = phone;
    this.seats = phone.page.locator(".seat");
    /** The button that states the result of a show of hands. */
    this.result = phone.page.locator(".result");
    this.questCards = phone.page.locator(".quest-card");
  }

  /** @param {string} name */
  seat(name) {
    return this.seats.filter({ has: this.phone.page.getByText(name, { exact: true }) });
  }

  /** @param {string} badge Such as "Leader". Gives the names on the seats that wear it. */
  badged(badge) {
    const has = this.phone.page.getByRole("img", { name: badge, exact: true });
    return this.seats.filter({ has }).locator("bdi");
  }

  /** @param {string} role Gives its tile in the line-up picker. */
  tile(role) {
    const has = this.phone.page.getByText(role, { exact: true });
    return this.phone.page.locator(".tile").filter({ has });
  }

  /** @param {number} number */
  questSpot(number) {
    return this.phone.page.getByRole("img", { name: `Quest ${number}:` });
  }

  /** @param {string} role */
  playerWith(role) {
    const card = this.cards.find((card) => card.role === role);
    if (!card) throw new Error(`nobody was dealt ${role}`);
    return card.name;
  }

  get evil() {
    return this.cards.filter((card) => card.isEvil).map((card) => card.name);
  }

  get good() {
    return this.cards.filter((card) => !card.isEvil).map((card) => card.name);
  }

  /** @param {import("./position.js").Position} position */
  resume(position) {
    return this.phone.openWith({ avalon: position.save(), page: "/avalon/game" });
  }

  async openSetup() {
    await this.phone.open();
    await this.phone.tap(/^Avalon/);
  }

  /**
   * From the home screen to the first cover.
   * @param {string[]} names
   * @param {(string | import("./phone.js").Locator)[]} choices The buttons to tap on the setup page.
   */
  async start(names, choices = ["On the cards"]) {
    await this.phone.tap(/^Avalon/);
    await this.phone.pasteNames(names.join("\n"));
    for (const choice of choices) await this.phone.tap(choice);
    await this.phone.tap(`Deal to ${names.length} players`);
    await this.phone.expectCover(names[0]);
  }

  /**
   * Holds the pad, reads the role card and lets go.
   * @param {string} name
   * @returns {Promise<Card>}
   */
  async look(name) {
    const { phone } = this;
    await phone.expectCover(name);
    await phone.hold();
    const parts = phone.secret.locator("h1, .allegiance, .heading, .place:not(.vacant)");
    const [role, side, told = "", ...sees] = await phone.readAll(parts);
    await phone.release();
    return { name, role, isEvil: side.startsWith("Evil"), told, sees };
  }

  /** @param {string[]} names */
  async deal(names) {
    this.cards = [];
    for (const name of names) {
      this.cards.push(await this.look(name));
      await this.phone.tap("Done");
      await this.afterStep();
    }
  }

  /** @param {string} name */
  async checkRole(name) {
    await this.phone.tap("Menu");
    await this.phone.answer(name);
    const card = await this.look(name);
    await this.phone.tap("Done");
    return card;
  }

  /** @param {string[]} wanted The team is as many of these, from the first, as the quest takes. */
  async propose(wanted) {
    const asking = /pick (\d) for the quest/;
    await expect(this.phone.prompt).toHaveText(asking);
    const team = wanted.slice(
      0,
      Number(asking.exec(await this.phone.read(this.phone.prompt))?.[1]),
    );
    for (const name of team) await this.phone.tap(this.seat(name));
    // Where nothing comes between, calling the vote proposes the team.
    await this.#tapIfShown(this.phone.button("Propose this team"));
    await this.afterStep();
    return team;
  }

  /** @param {import("./phone.js").Locator} control */
  async #tapIfShown(control) {
    if (await control.count()) await this.phone.tap(control);
  }

  /** If the game has just ended, goes straight to its result. */
  skipUnmasking() {
    return this.#tapIfShown(this.phone.page.locator(".unmasking").getByRole("button", { name: "Skip" }));
  }

  /**
   * @param {"approved" | "rejected"} most How everyone but the `minority` votes.
   * @param {string[]} minority
   */
  async showHands(most = "approved", minority = []) {
    await this.phone.tap("Call the vote");
    await this.phone.wait(COUNTDOWN_MILLIS);
    if (most === "rejected") await this.phone.tap("Turn all");
    for (const name of minority) await this.phone.tap(this.seat(name));
    await this.phone.tap(this.result);
    await this.skipUnmasking();
    await this.afterStep();
  }

  /**
   * Passes the phone to each of `names`, in the order that the covers ask.
   * @param {string[]} names
   * @param {(name: string) => string} choice
   * @param {string} confirm
   */
  async #passRound(names, choice, confirm) {
    const waiting = new Set(names);
    while (waiting.size) {
      await this.afterStep();
      const name = await this.phone.holder();
      expect(waiting.delete(name), `${name} is due a turn`).toBe(true);
      await this.phone.openPrivate();
      await this.phone.pick(choice(name));
      await this.phone.tap(confirm);
    }
    await this.afterStep();
  }

  /**
   * @param {string[]} voters
   * @param {string[]} rejecting
   */
  async ballot(voters, rejecting = []) {
    await this.phone.tap("Start the ballot");
    await this.#passRound(
      voters,
      (name) => (rejecting.includes(name) ? "Reject" : "Approve"),
      "Cast this vote",
    );
  }

  /**
   * @param {string[]} team
   * @param {string[]} failing Those who pick Fail.
   * @param {string[]} casting Those who pick Magic.
   */
  async playCards(team, failing = [], casting = []) {
    await this.#tapIfShown(this.phone.button("Start the quest"));
    await this.#passRound(
      team,
      (name) => (failing.includes(name) ? "Fail" : casting.includes(name) ? "Magic" : "Success"),
      "Play this card",
    );
  }

  /** Turns the cards, goes on, and gives the result as it was announced. */
  async reveal() {
    await this.phone.tap("Turn the cards");
    await this.phone.tap("Skip");
    await expect(this.phone.prompt).toHaveText(/^Quest/);
    const result = await this.phone.read(this.phone.prompt);
    await this.phone.tap("Continue");
    await this.skipUnmasking();
    await this.afterStep();
    return result;
  }

  /**
   * A team that everyone approves, from its proposal to its result.
   * @param {string[]} wanted
   * @param {string[]} failing
   */
  async quest(wanted, failing = []) {
    const team = await this.propose(wanted);
    await this.showHands();
    await this.playCards(team, failing);
    return this.reveal();
  }

  /** @param {string} name */
  async shoot(name) {
    await this.phone.tap(this.seat(name));
    await this.phone.tap(said(`Name ${name}`));
    await this.phone.answer("Strike");
    await this.skipUnmasking();
    await this.afterStep();
  }

  async rematch() {
    await this.phone.tap("Rematch");
    await this.phone.answer("Deal again");
  }

  /** The grid's rows below its names: a line of text, or each seat's mark and then the total. */
  async grid() {
    await this.phone.tap("Votes so far");
    await expect(this.phone.dialog).toBeVisible();
    await expect(this.phone.dialog.locator(".absent")).toHaveCount(0);
    const rows = await this.phone.dialog.locator("tbody tr").evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? cell.textContent)
          .join(" | ")
          .replace(/[\u2068\u2069]/g, ""),
      ),
    );
    await this.phone.answer("Close");
    await expect(this.phone.dialog).toHaveCount(0);
    return rows;
  }

  /** @param {string} name Gives that player's row of the ending. */
  castRow(name) {
    return this.phone.page
      .getByRole("row")
      .filter({ has: this.phone.page.getByText(name, { exact: true }) });
  }
}
