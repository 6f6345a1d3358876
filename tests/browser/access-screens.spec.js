// Every kind of screen and dialog passes axe, and can be read with text at twice the size.
// With SHOTS set to a folder, each is also photographed at that size.

import { expect } from "@playwright/test";
import { setTextSize, unreadable, violations } from "./support/access.js";
import { Avalon, COUNTDOWN_MILLIS, NAMES } from "./support/avalon.js";
import { Camelot, GAMES, opening } from "./support/camelot.js";
import { listenIn } from "./support/ear.js";
import { History, lines, record } from "./support/history.js";
import { atAssassination, FIVE, Position, TEN } from "./support/position.js";
import { test as base } from "./support/test.js";

const test = base.extend({
  check: ({ page }, use) =>
    use(async (screen) => {
      expect.soft(await violations(page), `axe on ${screen}`).toEqual([]);
      await setTextSize(page, 200);
      expect.soft(await page.evaluate(unreadable), `large text on ${screen}`).toEqual([]);
      if (process.env.SHOTS) await photograph(page, `${process.env.SHOTS}/${screen}`);
      await setTextSize(page, 100);
    }),
  /** Opens a dialog, checks it and closes it. */
  checkDialog: ({ phone, check }, use) =>
    use(async (opener, screen = opener) => {
      await phone.tap(opener);
      await expect(phone.dialog).toBeVisible();
      await phone.dialog.evaluate((dialog) => dialog.querySelector("details")?.setAttribute("open", ""));
      await check(screen);
      await phone.answer("Close");
    }),
});

/** The screen, and what two scrolls bring. */
async function photograph(page, name) {
  for (const part of [0, 1, 2]) {
    const moved = await page.evaluate((part) => {
      const boxes = [...document.querySelectorAll("main, .secret, .dialog-body")];
      const box = boxes
        .filter((box) => box.matches(":is(dialog, body:not(:has(dialog))) *"))
        .filter((box) => box.checkVisibility({ visibilityProperty: true }))
        .findLast((box) => box.scrollHeight > box.clientHeight + 1);
      const before = box?.scrollTop;
      box?.scrollTo(0, part * box.clientHeight);
      return before !== box?.scrollTop;
    }, part);
    if (moved || !part) await page.screenshot({ path: `${name}-${part}.png` });
  }
}

const LONG = ["Maximiliana Wolstenholme", ...NAMES.slice(1)];

test("home, the setups and Narrator only", async ({ phone, check, checkDialog }) => {
  await phone.openWith({ avalon: new Position().save(), camelot: "damaged" });
  await check("home");
  for (const sheet of ["How to play", "Settings", "About"]) await checkDialog(sheet);
  await phone.tap(/^Avalon/);
  await phone.tap("Add computer");
  await phone.nameField(1).fill("Ana");
  await phone.nameField(2).fill("Ana");
  await phone.tap(phone.page.getByText("House rules"));
  await check("Avalon's setup");
  await checkDialog("Paste a list");
  await checkDialog(/^More roles/, "more roles");
  await phone.tap("Home");
  await phone.tap(/^Shadows over Camelot/);
  await expect(phone.nameField(1)).toBeVisible();
  await check("Camelot's setup");
  await phone.tap("Home");
  await phone.tap(/^Narrator only/);
  await check("Narrator only");
  await phone.tap("Change line-up");
  await check("the narrator's line-up");
});

test("Avalon's deal and night", async ({ phone, check, checkDialog }) => {
  const game = new Avalon(phone);
  await game.resume(new Position(TEN, { names: LONG }).at({ dealt: 0 }));
  await check("a cover");
  await phone.tap("Can’t hold?");
  await check("the way without holding");
  await phone.answer("Show me");
  await check("a role card");

  await game.resume(new Position().at({ narrated: true }));
  await check("dusk");
  await checkDialog("Options", "the night's options");
  await phone.tap(/^Read/);
  await check("the night as text");
  await game.resume(new Position().at({ narrated: true, hour: "dark" }));
  await expect(phone.button(/^Tap anywhere/)).toBeVisible();
  await check("the night, stopped");
  await phone.tap(/^Tap anywhere/);
  await expect(phone.button("Pause")).toBeVisible();
  await check("the night");
  await game.resume(new Position().at({ narrated: true, hour: "dawn" }));
  await check("dawn");
  await listenIn(phone.page, { webAudio: false });
  await game.resume(new Position().at({ narrated: true }));
  await phone.page.clock.resume();
  await phone.tap("Begin the night");
  await expect(phone.prompt).toHaveText("No sound");
  await check("no sound");
});

test("Avalon's table", async ({ phone, check, checkDialog }) => {
  const game = new Avalon(phone);
  const position = new Position(TEN, { names: LONG }).quest([0, 1, 3], [3]).rejected(1, [0, 1, 2, 3]);
  await phone.openWith({ avalon: position.save(), settings: { timer_minutes: 5, aid: true }, page: "/avalon/game" });
  await check("a proposal");
  for (const sheet of ["Votes so far", "Help", "Menu"]) await checkDialog(sheet, `Avalon's ${sheet}`);
  await checkDialog(phone.page.locator(".aside"), "the aid");
  await game.propose(LONG);
  await phone.tap("Count down");
  await check("the countdown");
  await phone.wait(COUNTDOWN_MILLIS);
  await check("the count");
  await phone.tap(/^All approved/);
  await check("an approved team");
  await phone.tap("Start the quest");
  await phone.openPrivate();
  await phone.pick("Fail");
  await check("a quest card");

  await game.resume(new Position().played([0, 3], [3]));
  await phone.tap("Turn the cards");
  await phone.tap("Skip");
  await check("a reveal");
  await game.resume(atAssassination());
  await phone.tap(game.seat("Ana"));
  await check("the assassination");
  await phone.tap(/^Name .?Ana/);
  await check("a question");
  await phone.answer("Strike");
  await check("Avalon's ending");
});

test("Avalon's modules and computer players", async ({ phone, check }) => {
  const game = new Avalon(phone);
  const seats = [...TEN.slice(0, 6), "evil-lancelot", "good-lancelot", "servant", "servant"];
  const position = new Position(seats, { with: ["lady", "excalibur", "targeting", "plot", "lancelot-foretold"] });
  const cards = ["charge", "king-returns", "ambush"];
  const reach = async (prompt, events = []) => {
    await game.resume(position.after(...events));
    await expect(phone.prompt).toContainText(prompt);
    await check(prompt);
  };
  position.after(...[0, 1, 2, 3, 4].map((index) => ({ allegiance: { switch: index > 2 } })));
  await reach("do not switch", [{ plots: { cards } }]);
  position.at({ heard: 1 });
  await reach("Plot cards");
  await reach("choose a quest", cards.map((card, index) => ({ give: { seat: 0, card, target: index + 1 } })));
  position.after({ "choose-quest": { seat: 0, quest: 0 } }).proposed([0, 1, 2]);
  await reach("vote first", [{ arm: { seat: 0, target: 1 } }]);

  const lady = new Position(FIVE, { with: ["lady"] }).quest([0, 3]).quest([0, 3, 4]);
  await game.resume(lady.after({ check: { seat: 4, target: 3 } }));
  await phone.hold();
  await check("a finding");
  await phone.release();
  await phone.openWith({ avalon: { ...lady.save(), computers: [2, 4] } }, "./index.html#/avalon/game");
  await phone.shows("showed me");
  await check("a computer's report");
  await phone.openWith({ avalon: { ...new Position().save(), computers: [0, 1] }, page: "/avalon/game" });
  await phone.tap("Hear the proposal");
  await expect(phone.button("Thinking…")).toBeVisible();
  await phone.wait(400);
  await expect(phone.page.locator(".aside")).toBeVisible();
  await check("a computer's proposal");
});

test("Camelot's opening, board and hand", async ({ page, phone, check, checkDialog }) => {
  const game = new Camelot(phone);
  await phone.openWith({ "camelot-setup": { players: NAMES.slice(0, 4) } }, "./#/camelot");
  await phone.tap(/^Begin with/);
  await check("the guide");
  await phone.tap("Skip");
  await check("the knights");
  await phone.tap("Deal the cards");
  await phone.hold();
  await check("a loyalty");
  await phone.release();

  const seven = GAMES["win-7"].record;
  const turn = seven.events.findIndex(({ act }, at) => at > 90 && act?.does === "draw-black");
  const player = seven.players[seven.events[turn].act.seat];
  await game.resume(seven, seven.events.slice(0, turn));
  await check("the board");
  for (const part of [".site.at-black-knight", ".site.at-camelot", ".plate"]) {
    await checkDialog(page.locator(part).first(), `the sheet of ${part}`);
  }
  for (const sheet of ["What has happened", "Help", "Menu"]) await checkDialog(sheet, `Camelot's ${sheet}`);
  await phone.tap("Menu");
  await phone.answer(player);
  await phone.hold();
  await check("a look out of turn");
  await phone.release();
  await phone.tap("Done");
  await game.openHand(player);
  await check("a hand");
  await game.tap(page.locator(".held").first());
  await check("a card explained");
  await phone.tap("Board");
  await check("the board in a hand");
});

test("Camelot's questions and ending", async ({ phone, check }) => {
  const game = new Camelot(phone);
  const { record: scenes, scenes: at } = GAMES["scenes-1"];
  const first = (wanted) => scenes.events.findIndex(({ act }) => act && wanted(act.does));
  const questions = {
    "the sharing": first((does) => does.give),
    "a Black card": first((does) => does.pledge),
    "a choice of Merlins": at["Spend: Spend"],
    "a call for a volunteer": at["Volunteer: Volunteer"],
    "a knighting": at["Knighting: Choose"],
  };
  for (const [question, index] of Object.entries(questions)) {
    await game.resume(scenes, scenes.events.slice(0, index));
    await check(question);
  }
  const three = GAMES["loss-3"].record;
  await game.resume(three, opening(three).slice(0, 3));
  await game.openHand(await game.nextPlayer.innerText());
  await game.tap(phone.page.locator(".held:enabled").first());
  await check("a card to pick");
  const alone = { ...three, events: opening(three), progress: { briefed: [0, 1, 2] }, sealed: 0 };
  const computers = [0, 1, 2].filter((seat) => seat !== (three.events[0].deal.first + 1) % 3);
  await phone.openWith({ camelot: { ...alone, computers }, page: "/camelot/game" });
  await expect(phone.page.locator(".dock .computer-mark, .next-player").first()).toBeVisible();
  await check("a computer's turn");
  await game.resume(GAMES["unmasked-7"].record, GAMES["unmasked-7"].record.events);
  await phone.page.locator(".scroll").focus();
  await check("Camelot's ending");
});

test("the history", async ({ phone, check, checkDialog }) => {
  const history = new History(phone);
  await history.open();
  await phone.shows("Import");
  await check("an empty history");
  await history.import(lines(["every-module", "camelot-hidden-traitor"].map(record)), "Added 2 games.");
  await check("the games");
  for (const index of [0, 1]) {
    await phone.tap(history.rows.nth(index));
    await expect(phone.page.locator(".chart").first()).toBeVisible();
    await check(`story ${index}`);
    await phone.tap("Replay move by move");
    await phone.tap("Everything revealed");
    await phone.page.getByRole("slider").fill("20");
    await check(`replay ${index}`);
    await phone.tap("Back");
    await phone.tap("Back");
  }
  await phone.tap(/^Players/);
  await check("the players");
  await phone.tap(history.rows.first());
  await check("a player's record");
  await checkDialog("Rename");
});
