// One whole game, with roles learned only by holding the pad, and the last moves of each other ending.

import { expect } from "@playwright/test";
import { COUNTDOWN_MILLIS, NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { OWN_HOST } from "./support/host.js";
import { Position, TEN } from "./support/position.js";

const FIVE_NAMES = NAMES.slice(0, 5);
const SUCCESS = "Quest succeeded: no Fails";

async function expectEnding(game, winner, reason) {
  await expect(game.phone.prompt).toHaveText(winner);
  await game.phone.shows(reason);
  for (const { name, role } of game.cards) await expect(game.castRow(name)).toContainText(role);
}

const offline = test.extend(OWN_HOST);

offline("five players, offline: Merlin survives, and they play again", async ({ context, host, phone, game }) => {
  await phone.open();
  await phone.shows("Ready to play offline");
  host.reachable = false;
  await context.setOffline(true);
  await (await phone.devtools()).send("Network.clearBrowserCache");
  await phone.reload();

  await phone.tap(/^Avalon/);
  for (const [seat, name] of FIVE_NAMES.entries()) await phone.nameField(seat + 1).fill(name);
  await phone.tap("On the cards");
  await phone.tap("Deal to 5 players");
  await game.deal(FIVE_NAMES);
  const roles = game.cards.map(({ role }) => role);
  expect(roles.toSorted()).toEqual([
    "Assassin",
    "Loyal Servant",
    "Loyal Servant",
    "Merlin",
    "Minion",
  ]);
  await expect(game.seats).toHaveText(FIVE_NAMES);

  const leader = FIVE_NAMES.indexOf(await phone.read(game.badged("Leader")));
  await game.propose(game.evil);
  await game.showHands("rejected", game.evil);
  await phone.shows("The last team was rejected, 3 to 2.");
  await phone.shows("1 of 5 teams rejected");
  await expect(game.badged("Approved")).toHaveText(game.evil);
  await expect(game.badged("Leader")).toHaveText(FIVE_NAMES[(leader + 1) % 5]);

  for (let quest = 0; quest < 3; quest++) expect(await game.quest(game.good)).toBe(SUCCESS);
  const [assassin, target, merlin] = ["Assassin", "Loyal Servant", "Merlin"].map((role) =>
    game.playerWith(role),
  );
  await game.shoot(target);
  await expectEnding(game, "Good wins", `${assassin} named ${target}, but Merlin was ${merlin}.`);
  await expect(game.castRow(target)).toContainText("the target");

  const record = JSON.parse(await phone.download("Export this game"));
  expect(record.players).toEqual(FIVE_NAMES);
  expect(record.events.at(-1)).toEqual({
    assassinate: { seat: FIVE_NAMES.indexOf(assassin), target: FIVE_NAMES.indexOf(target) },
  });
  await game.rematch();
  await phone.expectCover("Ana");
});

test("ten players, through a tie and a two-Fail quest: Merlin is assassinated", async ({ phone, game }) => {
  const position = new Position(TEN).quest([3, 0, 1]).quest([3, 0, 1, 2], [3]).played([4, 3, 0, 1], [3, 4]);
  await game.resume(position);
  expect(await game.reveal()).toBe("Quest failed: 2 Fails");
  await expect(game.questSpot(4)).toHaveAccessibleName(/team of 5, needs two Fails to fail, under way/);
  await game.propose(NAMES);
  await game.showHands("approved", FIVE_NAMES);
  await phone.shows("The last team was rejected, 5 to 5: a tie rejects.");

  await game.resume(position.played([3, 0, 1, 2, 7], [3]));
  expect(await game.reveal()).toBe("Quest succeeded: 1 Fail");
  await game.resume(position.quest([0, 1, 2, 7, 8]));
  await game.shoot("Ana");
  await expectEnding(game, "Evil wins", "Dev named Ana, who was Merlin.");
  const played = await game
    .castRow("Dev")
    .getByRole("cell")
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? "at home"));
  expect(played).toEqual(["Success", "Fail", "Fail", "Fail", "at home"]);
});

test("by secret ballot: a third quest fails", async ({ phone, game }) => {
  const avalon = new Position().quest([0, 3], [3]).quest([0, 1, 3], [3]).proposed([0, 3]).save();
  await phone.openWith({ avalon, settings: { secret_ballot: true }, page: "/avalon/game" });
  await game.ballot(FIVE_NAMES, ["Ana", "Dev"]);
  await phone.shows("Approved, 3 to 2");
  await expect(game.badged("Rejected")).toHaveText(["Ana", "Dev"]);
  await expect(phone.button("Undo")).toHaveCount(0);
  await game.playCards(["Ana", "Dev"], ["Dev"]);
  expect(await game.reveal()).toBe("Quest failed: 1 Fail");
  await expectEnding(game, "Evil wins", "Three quests failed.");
});

test("six players who give no names play without Merlin, and three quests win outright", async ({ phone, game }) => {
  await game.openSetup();
  const choices = ["Add player", game.tile("Merlin"), game.tile("Assassin"), "On the cards", "Secret ballot"];
  for (const choice of [...choices, "Deal to 6 players"]) await phone.tap(choice);
  await phone.expectCover("Player 1");
  const { players, setup } = JSON.parse(await phone.stored("avalon"));
  expect(players).toHaveLength(6);
  expect(JSON.parse(await phone.stored("settings")).secret_ballot).toBe(true);

  await game.resume(new Position(setup.roles).quest([0, 1]).quest([0, 1, 2]).played([0, 1, 2, 3]));
  expect(await game.reveal()).toBe(SUCCESS);
  await expectEnding(game, "Good wins", "Three quests succeeded.");
  await expect(phone.screen).not.toContainText("Merlin");
  await phone.tap("Help");
  await expect(phone.dialog).toContainText("The night");
  await expect(phone.dialog).not.toContainText("Merlin");
});

test("with the narrated start, a card shows only the role until it is checked again", async ({ phone, game }) => {
  await phone.open();
  await game.start(FIVE_NAMES, ["Classic"]);
  await game.deal(FIVE_NAMES);
  for (const card of game.cards) expect(card).toMatchObject({ told: "", sees: [] });
  await expect(phone.button("Begin the night")).toBeVisible();

  await game.resume(new Position().at({ narrated: true, hour: "dawn" }));
  await phone.tap("Start the first quest");
  expect(await game.checkRole("Ana")).toMatchObject({ role: "Merlin", sees: ["Dev", "Eli"] });
});

test("a reload draws the same half-picked team, half-counted vote and result", async ({ page, phone, game }) => {
  const view = () => page.locator("body").ariaSnapshot();
  async function expectSameAfterReload() {
    const before = await view();
    await phone.reload();
    await expect.poll(view).toBe(before);
  }
  await game.resume(new Position());
  await phone.tap(game.seat("Cho"));
  await expectSameAfterReload();
  for (const control of [game.seat("Dev"), "Call the vote"]) await phone.tap(control);
  await phone.wait(COUNTDOWN_MILLIS);
  await phone.tap(game.seat("Eli"));
  await expectSameAfterReload();
  await phone.tap("Approved, 4 to 1");
  await game.playCards(["Cho", "Dev"], ["Dev"]);
  await phone.tap("Turn the cards");
  await phone.tap("Skip");
  await expect(phone.prompt).toHaveText("Quest failed: 1 Fail");
  await expectSameAfterReload();
});
