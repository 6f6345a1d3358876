// Every kind of screen and dialog in Avalon is accessible.

import { expect } from "@playwright/test";
import { test } from "./support/access-test.js";
import { ModularAvalon } from "./support/avalon-modules.js";
import { Avalon, COUNTDOWN_MILLIS, NAMES } from "./support/avalon.js";
import { TABLET } from "./support/camelot.js";
import { listenIn } from "./support/ear.js";
import { said } from "./support/phone.js";
import { atAssassination, clericsTable, computersCard, FIVE, Position, TEN } from "./support/position.js";

const LONG = ["Maximiliana Wolstenholme", ...NAMES.slice(1)];

test("Avalon's deal and night", async ({ phone, check, checkDialog }) => {
  const game = new Avalon(phone);
  await game.resume(new Position(TEN, { names: LONG }).at({ briefed: [] }));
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
  await phone.tap("Call the vote");
  await check("the countdown");
  await phone.wait(COUNTDOWN_MILLIS);
  await check("the count");
  await phone.tap(game.result);
  await check("the first member's cover");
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
  await phone.waitUntil(phone.page.locator(".seat.shown").nth(2));
  await check("the unmasking");
  await game.skipUnmasking();
  await check("Avalon's ending");
});

test("Avalon's lesson and scoreboard", async ({ phone, check, checkDialog }) => {
  await phone.openWith({ settings: { herald: false } }, "./#/narrator");
  await phone.tap("Teach us");
  for (let scene = 0; await phone.button("Next").count(); scene++) {
    if ([1, 7, 15].includes(scene)) await check(`scene ${scene} of the lesson`);
    await phone.tap("Next");
  }
  await phone.tap("Call the vote");
  await phone.wait(COUNTDOWN_MILLIS);
  await check("the practice vote");
  for (const button of ["Approved, 5 to 0", "Next"]) await phone.tap(button);
  await check("the practice card");
  await phone.answer("Close");
  await phone.tap("Scoreboard");
  await check("the scoreboard");
  await checkDialog("Merlin", "a role's explanation");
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
  position.read();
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
  await phone.shows("Thinking…");
  await phone.wait(400);
  await phone.shows("showed me");
  await check("a computer's report");
  await phone.openWith({ avalon: { ...new Position().save(), computers: [0, 1] }, page: "/avalon/game" });
  await phone.tap("Hear the proposal");
  await expect(phone.button("Thinking…")).toBeVisible();
  await phone.wait(400);
  await expect(phone.page.locator(".aside")).toBeVisible();
  await check("a computer's proposal");
  await phone.openWith({ avalon: computersCard(), page: "/avalon/game" });
  await phone.shows("Gus plays “The King Returns”");
  await check("a computer's Plot card");

  await game.resume(new Position().proposed([0, 1]));
  await phone.tap("Undo");
  await phone.leave("Eli");
  await phone.shows("Eli left");
  await check("the lines for an undo and a leaver");
  await phone.tap("Menu");
  await phone.answer("Deal again");
  await phone.answer("Deal again");
  await expect(phone.prompt).toHaveText(said("Is Eli back?"));
  await check("the question about a leaver");
});

test("Avalon's ballot, and the questions about played cards", async ({ phone, check }) => {
  const game = new ModularAvalon(phone);
  const reach = async (position, prompt) => {
    await game.resume(position);
    await expect(phone.prompt).toContainText(prompt);
    await check(prompt);
  };
  const voting = new Position().proposed([0, 1]).save();
  await phone.openWith({ avalon: voting, settings: { secret_ballot: true }, page: "/avalon/game" });
  await check("a ballot's start");
  await phone.tap("Start the ballot");
  await phone.openPrivate();
  await phone.pick("Reject");
  await check("a ballot");

  const plays = (...seats) => seats.map((seat) => ({ play: { seat, card: "success" } }));
  const armed = new Position(FIVE, { with: ["excalibur"] }).proposed([0, 1]);
  await reach(armed, "give Excalibur");
  await reach(armed.after({ arm: { seat: 0, target: 1 } }).voted(true).after(...plays(0, 1)), "use Excalibur?");
  await reach(new Position(FIVE, { with: ["trapper"] }).played([0, 1, 2]), "discard a card");
  const ambush = new Position(FIVE, { with: ["plot"] });
  ambush.after({ plots: { cards: ["ambush"] } }, { give: { seat: 0, card: "ambush", target: 2 } });
  await reach(ambush.played([0, 1]), "Ambush");
  await reach(new Position(FIVE, { with: ["lady"] }).quest([0, 3]).quest([0, 3, 4]), "use the Lady");

  await game.resume(clericsTable().at({ briefed: [] }));
  await game.deal(["Ana"]);
  await phone.openPrivate();
  await phone.pick("Good");
  await check("a side to show");
});

test("Avalon on a tablet", async ({ page, phone, check }) => {
  await page.setViewportSize(TABLET);
  await new Avalon(phone).resume(new Position(TEN, { names: LONG }).quest([0, 1, 3], [3]));
  await check("a proposal on a tablet");
});
