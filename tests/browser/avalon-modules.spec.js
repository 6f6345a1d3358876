// Every module and further role, played by tapping from stated deals.

import { expect } from "@playwright/test";
import { ModularAvalon } from "./support/avalon-modules.js";
import { clericsTable, FIVE, lancelotsTable, Position, TEN } from "./support/position.js";
import { test as base } from "./support/test.js";

const test = base.extend({ game: ({ phone }, use) => use(new ModularAvalon(phone)) });

const sights = (game) => game.cards.map(({ role, sees }) => [role, ...sees].join(" / "));
const side = (phone, id) => phone.page.locator(`.cast.${id} tbody bdi`);

test("the Lady, Excalibur, Targeting, Lancelots, Sorcerers, the Revealer and a recruit", async ({ phone, game }) => {
  const table = lancelotsTable().at({ briefed: [] });
  await game.resume(table);
  await game.deal(table.players);
  expect(sights(game)).toEqual([
    "Merlin / Ben / Gus / Hal / Ivy",
    "Untrustworthy Servant / Gus",
    "Troublemaker",
    "Good Sorcerer",
    "Good Lancelot",
    "Loyal Servant",
    expect.stringMatching(/^Revealer \/ Hal.*Lancelot.* \/ Ivy$/),
    "Evil Lancelot",
    expect.stringMatching(/^Evil Sorcerer \/ Gus \/ Hal.*Lancelot/),
  ]);
  const send = async (leader, team, armed, failing = [], casting = []) => {
    await game.propose(team);
    await game.answer(`${leader}, give Excalibur`, { seat: armed }, `Give to ${armed}`);
    await game.showHands();
    await game.playCards(team, failing, casting);
  };
  const sheathe = (name) => game.answer(`${name}, use Excalibur?`, {}, "Don’t use it");
  const check = async (name, seat) => {
    await game.answer(`${name}, use the Lady of the Lake`, { seat }, `Check ${seat}`);
    return game.finding(name);
  };

  await game.hear("The Lancelots do not switch");
  await game.target("Ana", 2);
  await send("Ana", ["Ana", "Ben", "Cho", "Dev"], "Ben");
  await game.answer("Ben, use Excalibur?", { seat: "Cho" }, "Flip their card");
  expect(await game.finding("Ben")).toBe("Cho played Success");
  await phone.shows("Ben used Excalibur on Cho");
  expect((await game.notes()).at(-1)).toBe("Ben used Excalibur on Cho.");
  expect(await game.reveal()).toBe("Quest failed: 1 Fail");

  await game.hear("The Lancelots switch sides");
  await game.target("Ben", 1);
  // Each Lancelot picks for his old side, and plays for his new one.
  await send("Ben", ["Ben", "Eli", "Hal"], "Hal", ["Hal"]);
  await sheathe("Hal");
  expect((await game.notes()).at(-1)).toBe("Hal did not use Excalibur.");
  expect(await game.reveal()).toBe("Quest failed: 1 Fail");
  await game.hear("Gus is the Revealer");
  expect(await check("Ivy", "Cho")).toBe("Cho shows Evil");

  await game.hear("The Lancelots do not switch");
  await game.target("Cho", 3);
  await send("Cho", ["Ana", "Cho", "Dev", "Ivy"], "Ana", [], ["Dev", "Ivy"]);
  await sheathe("Ana");
  expect(await game.reveal()).toBe("Quest succeeded: no Fails, 2 Magic");
  expect(await check("Cho", "Hal")).toBe("Hal shows Good");

  await game.hear("The Lancelots do not switch");
  await send("Dev", ["Ana", "Ben", "Dev", "Eli", "Gus"], "Ana", ["Eli", "Gus"], ["Dev"]);
  await sheathe("Ana");
  expect(await game.reveal()).toBe("Quest succeeded: 2 Fails, 1 Magic");
  expect(await check("Hal", "Eli")).toBe("Eli shows Evil");

  await game.hear("The Lancelots do not switch");
  await send("Eli", ["Ana", "Ben", "Cho", "Dev", "Fay"], "Ana");
  await sheathe("Ana");
  await game.reveal();
  const grid = await game.grid();
  expect(grid.slice(0, 7)).toEqual([
    "The Lancelots’ switch is foretold for round 2.",
    "Round 1",
    "The Lancelots did not switch.",
    "Ana chose quest 2.",
    expect.stringMatching(/^Approved, on the team, leader \| Approved, on the team, given Excalibur \|/),
    "Ben used Excalibur on Cho.",
    "Quest failed: 1 Fail",
  ]);
  expect(grid).toEqual(expect.arrayContaining(["Gus is the Revealer, and evil.", "Ivy checked Cho, who took the Lady of the Lake."]));

  await game.answer("Revealer, who is the Untrustworthy Servant?", { seat: "Ben" }, "Name Ben");
  await phone.answer("Recruit");
  await game.hear("Ben is recruited");
  await game.asked("Ben, who is Merlin?");
  await game.shoot("Ana");
  await game.asked("Evil wins");
  await expect(side(phone, "evil")).toHaveText(["Ben", "Eli", "Gus", "Ivy"]);
  await phone.shows("Ben was recruited, and wins with evil.");
  await phone.shows("Hal switched sides, and loses with good.");
  await expect(game.castRow("Cho").getByRole("img", { name: "Success, flipped by Excalibur" })).toHaveCount(1);
  expect(await game.story()).toEqual([
    "Ben used Excalibur on Cho: Success became Fail.",
    "Quest 2 failed: 1 Fail",
    "The Lancelots switched sides.",
    "Quest 1 failed: 1 Fail",
    "Lady of the Lake: Cho showed evil to Ivy. That was false.",
    "Quest 3 succeeded: no Fails, 2 Magic",
    "2 Magic cards cancelled out.",
    "Lady of the Lake: Hal showed good to Cho.",
    "Quest 4 succeeded: 2 Fails, 1 Magic",
    "1 Magic card reversed the result.",
    "Lady of the Lake: Eli showed evil to Hal.",
    "Quest 5 succeeded: no Fails",
    "Evil recruited Ben, the Untrustworthy Servant.",
  ]);
});

test("the Trapper, the Cleric, the Trickster, the Lunatic, the Brute and the lovers", async ({ phone, game }) => {
  const table = clericsTable().at({ briefed: [] });
  await game.resume(table);
  await game.deal(["Ana"]);
  expect(sights(game)).toEqual(["Trickster / Fay / Gus"]);
  await game.show("Ana", "Good");
  await game.deal(table.players.slice(1));
  expect(game.cards[0].told).toBe("The first leader showed the good side");
  expect(sights(game)).toEqual([
    "Cleric / Ana",
    "Tristan / Dev",
    "Isolde / Cho",
    "Merlin / Ana / Fay / Gus",
    "Lunatic / Ana / Gus",
    "Brute / Ana / Fay",
  ]);
  for (const [leader, team, seat, failing, card] of [
    ["Ana", ["Ben", "Cho", "Fay"], "Fay", [], "Fail"],
    ["Ben", ["Ben", "Cho", "Dev", "Gus"], "Gus", ["Gus"], "Fail"],
    ["Cho", ["Ben", "Cho", "Dev", "Eli"], "Eli", [], "Success"],
  ]) {
    expect(await game.propose(team)).toEqual(team);
    await game.showHands();
    await game.playCards(team, failing);
    await game.answer(`${leader}, discard a card`, { seat }, "Discard their card");
    expect(await game.finding(leader)).toBe(`${seat}’s card is ${card}`);
    expect(await game.reveal()).toBe("Quest succeeded: no Fails");
  }
  expect((await game.notes()).slice(0, 3)).toEqual(["The Cleric checked Ana.", "Quest 1", "Ana saw and discarded Fay’s card."]);

  await game.asked("Brute, who is Merlin?");
  await phone.tap("Tristan and Isolde");
  for (const name of ["Cho", "Eli"]) await phone.tap(game.seat(name));
  await phone.tap("Name these two");
  await phone.answer("Strike");
  await game.skipUnmasking();
  await game.asked("Good wins");
  await phone.shows("Gus named Cho and Eli, but the lovers were Cho and Dev.");
  await expect(game.castRow("Fay").getByRole("img", { name: "Fail, discarded" })).toHaveCount(1);
  expect((await game.story()).slice(0, 2)).toEqual([
    "The Cleric: Ana showed good to Ben. That was false.",
    "Ana discarded Fay’s Fail.",
  ]);
});

test("all nine Plot cards", async ({ phone, game }) => {
  const draw = (...cards) => game.resume(new Position(TEN, { with: ["plot"] }).after({ plots: { cards } }));
  const give = (chip, seat) => game.answer("Ana, give", { chip, seat }, `Give to ${seat}`);

  await draw("are-you-the-one", "show-your-true-nature", "show-your-strength");
  await give("Are You the One?", "Cho");
  await game.answer("Cho, check a neighbour", { seat: "Dev" }, "Check Dev");
  expect(await game.finding("Cho")).toBe("Dev shows Evil");
  await give("Show Your True Nature", "Fay");
  await game.answer("Fay, show someone your side", { seat: "Ben" }, "Show Ben");
  expect(await game.finding("Ben")).toBe("Fay shows Evil");
  await give("Show Your Strength", "Jon");
  expect(await game.finding("Jon")).toBe("Ana shows Good");
  expect(await game.grid()).toEqual([
    "Quest 1",
    "Ana gave “Are You the One?” to Cho.",
    "Cho chose to check Dev with “Are You the One?”.",
    "Ana gave “Show Your True Nature” to Fay.",
    "With “Show Your True Nature”, Fay chose to show Ben a side.",
    "Ana gave “Show Your Strength” to Jon.",
    "Ana gave “Show Your Strength” to Jon, and so showed them a side.",
  ]);

  await draw("charge", "we-found-you", "restore-your-honor");
  await give("Charge!", "Ben");
  await give("We Found You!", "Cho");
  await give("Restore Your Honor", "Jon");
  await game.answer("Jon, take a Plot card", { chip: "We Found You!", seat: "Cho" }, "Take from Cho");
  let team = await game.propose(["Ana", "Ben", "Dev"]);
  await game.answer("Ben, vote first", {}, "Reject");
  await game.showHands();
  await game.answer("Jon, play “We Found You!”?", { seat: "Dev" }, "Play it");
  await game.playCards(team, ["Dev"]);
  await game.hear("Dev played Fail, face up");
  expect((await game.grid()).slice(-4)).toEqual([
    "Jon took “We Found You!” from Cho.",
    expect.stringMatching(/leader \| Rejected, on the team, voted first \|.* 9–1$/),
    "Jon played “We Found You!” on Dev.",
    "Dev played Fail face up.",
  ]);
  expect(await game.reveal()).toBe("Quest failed: 1 Fail");

  await draw("lead-to-victory", "king-returns", "ambush");
  await give("Lead to Victory", "Eli");
  await give("The King Returns", "Cho");
  await give("Ambush", "Jon");
  await game.propose(["Ana", "Ben", "Cho"]);
  await game.showHands();
  await game.answer("Cho, play “The King Returns”?", {}, "Play it");
  await game.answer("Eli, play “Lead to Victory”?", {}, "Play it");
  await expect(game.badged("Leader")).toHaveText("Eli");
  await phone.shows("1 of 5 teams rejected");
  team = await game.propose(["Ana", "Ben", "Eli"]);
  await game.showHands();
  await game.playCards(team, ["Eli"]);
  await game.answer("Jon, play “Ambush”?", { seat: "Eli" }, "Play it");
  expect(await game.finding("Jon")).toBe("Eli’s card is Fail");
  expect((await game.notes()).slice(-3)).toEqual(["Cho cancelled this team with “The King Returns”.", "Eli took the crown with “Lead to Victory”.", "Jon played “Ambush” on Eli."]);
  expect(await game.reveal()).toBe("Quest failed: 1 Fail");
});

test("with the Lady in play, the fifth rejection ends the game with no further prompt", async ({ phone, game }) => {
  const position = new Position(FIVE, { with: ["lady"] }).quest([0, 1]).quest([0, 1, 2]);
  await game.resume(position.after({ check: { seat: 4, target: 1 } }).read().rejected(4));
  await game.propose(["Ana", "Ben"]);
  await game.showHands("rejected");
  await phone.tap(phone.dialog.locator(".primary"));
  await game.skipUnmasking();
  await game.asked("Evil wins");
  await phone.shows("Five teams in a row were rejected.");
});

test("Excalibur brings a quest to five Fails, and the table is told so", async ({ game }) => {
  const team = [1, 3, 4, 5, 6];
  const cards = team.map((seat) => ({ play: { seat, card: seat === 1 ? "success" : "fail" } }));
  const position = new Position(TEN, { with: ["excalibur", "targeting"] });
  position.after({ "choose-quest": { seat: 0, quest: 3 } }).proposed(team);
  await game.resume(position.after({ arm: { seat: 0, target: 3 } }).voted(true).after(...cards));
  await game.answer("Dev, use Excalibur?", { seat: "Ben" }, "Flip their card");
  expect(await game.finding("Dev")).toBe("Ben played Success");
  expect(await game.reveal()).toBe("Quest failed: 5 Fails");
  expect(await game.notes()).toEqual(["Round 1", "Ana chose quest 4.", "Dev used Excalibur on Ben.", "Quest failed: 5 Fails"]);
});

test("a Switch before the first quest is on no card until the night is over", async ({ game }) => {
  const roles = ["merlin", "good-lancelot", "servant", "assassin", "evil-lancelot"];
  const position = new Position(roles, { with: ["lancelot-early-switch"] }).after({ allegiance: { switch: true } });
  await game.resume(position.at({ narrated: true }));
  expect(await game.checkRole("Eli")).toMatchObject({ role: "Evil Lancelot", isEvil: true });
  await game.resume(position.at({ night_done: true }).read());
  expect(await game.checkRole("Eli")).toMatchObject({ role: "Evil Lancelot", isEvil: false });
});

test("a game set up by tapping draws its own Lancelot and Plot cards", async ({ phone, game }) => {
  const names = lancelotsTable().players.slice(0, 5);
  const choices = [/^Good Lancelot/, /^Early switch/, /^Plot cards/].map((name) => phone.dialog.getByRole("button", { name }));
  await phone.open();
  await game.start(names, ["On the cards", /^First game/, "More roles and modules", ...choices, "Done"]);
  await game.deal(names);
  await game.hear("The Lancelots");
  await game.asked("give this Plot card");
});

test("help covers what is in play, and from the home screen folds the rest away", async ({ phone, game }) => {
  const headings = phone.dialog.getByRole("heading", { level: 3 });
  await game.resume(lancelotsTable());
  await phone.tap("Help");
  await expect(headings).toHaveCount(9 + 3);
  await expect(phone.dialog).toContainText("Whichever Lancelot is evil must Fail.");
  await expect(phone.dialog).toContainText(/Our rulings.*No Lancelot makes evil’s last guess/);
  await expect(phone.dialog).not.toContainText(/Trapper|Late switch|Tristan/);

  await phone.openWith({ page: "/" });
  await phone.tap("How to play");
  await expect(headings).toHaveCount(8);
  for (const fold of ["Further roles", "Modules"]) await phone.tap(phone.dialog.getByText(fold, { exact: true }));
  await expect(headings).toHaveCount(30 + 5 + 9 + 2);
});
