// Whole games, from the names to the ending, with roles learned only by holding the pad.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { listenIn } from "./support/ear.js";
import { OWN_HOST } from "./support/host.js";

const FIVE_NAMES = NAMES.slice(0, 5);
const SUCCESS = "Quest succeeded: no Fails";
const ONE_FAIL = "Quest failed: 1 Fail";

// These are a hundred taps and more.
test.slow();

async function expectEnding(game, winner, reason) {
  await expect(game.phone.prompt).toHaveText(winner);
  await game.phone.shows(reason);
  for (const { name, role } of game.cards) await expect(game.castRow(name)).toContainText(role);
}

test("five players, by show of hands: Merlin survives, and they play again", async ({
  phone,
  game,
}) => {
  await game.openSetup();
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
  await phone.shows("1 of 5 rejected");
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

test("ten players, through a tie and a two-Fail quest: Merlin is assassinated", async ({
  phone,
  game,
}) => {
  await phone.open();
  await game.start(NAMES, ["Mordred and Oberon", "On the cards"]);
  await game.deal(NAMES);
  const players = (...roles) => roles.map((role) => game.playerWith(role)).sort();
  const seen = game.cards.map(({ role, sees }) => [role, sees]);
  expect(Object.fromEntries(seen)).toEqual({
    Merlin: players("Assassin", "Morgana", "Oberon"),
    Percival: players("Merlin", "Morgana"),
    "Loyal Servant": [],
    Assassin: players("Morgana", "Mordred"),
    Morgana: players("Assassin", "Mordred"),
    Mordred: players("Assassin", "Morgana"),
    Oberon: [],
  });

  await game.propose(NAMES);
  await game.showHands("approved", FIVE_NAMES);
  await phone.shows("The last team was rejected, 5 to 5: a tie rejects.");

  const [traitor, accomplice] = game.evil;
  const withTraitor = [traitor, ...game.good];
  expect(await game.quest(withTraitor)).toBe(SUCCESS);
  expect(await game.quest(withTraitor, [traitor])).toBe(ONE_FAIL);
  expect(await game.quest([accomplice, ...withTraitor], game.evil)).toBe("Quest failed: 2 Fails");
  await expect(game.questSpot(4)).toHaveAccessibleName(
    /team of 5, needs two Fails to fail, under way/,
  );
  expect(await game.quest(withTraitor, [traitor])).toBe("Quest succeeded: 1 Fail");
  expect(await game.quest(game.good)).toBe(SUCCESS);

  const merlin = game.playerWith("Merlin");
  await game.shoot(merlin);
  await expectEnding(
    game,
    "Evil wins",
    `${game.playerWith("Assassin")} named ${merlin}, who was Merlin.`,
  );
  const played = await game
    .castRow(traitor)
    .getByRole("cell")
    .evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? "at home"),
    );
  expect(played).toEqual(["Success", "Fail", "Fail", "Fail", "at home"]);
});

test("by secret ballot: three quests fail", async ({ phone, game }) => {
  await phone.open();
  await game.start(FIVE_NAMES, ["On the cards", "Secret ballot"]);
  await game.deal(FIVE_NAMES);
  const [traitor] = game.evil;
  for (const doubters of [["Ana", "Dev"], ["Eli"], []]) {
    const team = await game.propose([traitor, ...game.good]);
    await game.ballot(FIVE_NAMES, doubters);
    await phone.shows(`Approved, ${5 - doubters.length} to ${doubters.length}`);
    await expect(game.badged("Rejected")).toHaveText(doubters);
    await game.playCards(team, [traitor]);
    expect(await game.reveal()).toBe(ONE_FAIL);
  }
  await expectEnding(game, "Evil wins", "Three quests failed.");
});

test("six players who give no names: five teams are rejected", async ({ phone, game }) => {
  const names = [1, 2, 3, 4, 5, 6].map((number) => `Player ${number}`);
  await game.openSetup();
  for (const choice of ["Add player", "On the cards", "Deal to 6 players"]) await phone.tap(choice);
  await game.deal(names);
  for (let rejections = 0; rejections < 5; rejections++) {
    await phone.shows(`${rejections} of 5 rejected`);
    await game.propose(names);
    await game.showHands("rejected");
  }
  await phone.answer("Yes, evil wins");
  await expectEnding(game, "Evil wins", "Five teams in a row were rejected.");
});

test("with the narrated start, a card shows only the role until it is checked again", async ({
  page,
  phone,
  game,
}) => {
  await listenIn(page);
  await phone.open();
  await game.start(FIVE_NAMES, ["Classic"]);
  await game.deal(FIVE_NAMES);
  for (const card of game.cards) expect(card).toMatchObject({ told: "", sees: [] });

  await page.clock.resume();
  await phone.tap("Begin the night");
  await expect(phone.prompt).toHaveText("Dawn breaks", { timeout: 120_000 });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
  await phone.tap("Continue");

  expect(await game.checkRole(game.playerWith("Merlin"))).toMatchObject({
    role: "Merlin",
    sees: game.evil,
  });
  for (let quest = 0; quest < 3; quest++) expect(await game.quest(game.good)).toBe(SUCCESS);
  await game.shoot(game.playerWith("Percival"));
  await expectEnding(game, "Good wins", `but Merlin was ${game.playerWith("Merlin")}.`);
});

test("reloaded after every step and over every open card, a game never loses its place", async ({
  page,
  phone,
  game,
}) => {
  const view = () => page.locator("body").ariaSnapshot();
  let reloads = 0;
  game.afterStep = async () => {
    const before = await view();
    await phone.reload();
    reloads += 1;
    await expect.poll(view).toBe(before);
    await expect(phone.secret).toHaveCount(0);
  };
  const openPrivate = phone.openPrivate.bind(phone);
  phone.openPrivate = async () => {
    const holder = await phone.holder();
    await openPrivate();
    await phone.reload();
    await phone.expectCover(holder);
    await openPrivate();
  };

  await phone.open();
  await game.start(FIVE_NAMES, ["On the cards", "Secret ballot"]);
  await game.afterStep();
  await game.deal(FIVE_NAMES);
  await game.propose(game.evil);
  await game.ballot(FIVE_NAMES, game.good);
  await phone.tap("Menu");
  await phone.answer("Show of hands");
  await phone.answer("Close");
  for (let quest = 0; quest < 3; quest++) expect(await game.quest(game.good)).toBe(SUCCESS);
  await game.shoot(game.playerWith("Merlin"));
  await expectEnding(game, "Evil wins", "who was Merlin.");
  expect(reloads).toBe(33);
});

const offline = test.extend(OWN_HOST);

offline(
  "offline and without Merlin: three quests win outright",
  async ({ context, host, phone, game }) => {
    await phone.open();
    await phone.shows("Ready to play offline");
    host.reachable = false;
    await context.setOffline(true);
    await (await phone.devtools()).send("Network.clearBrowserCache");
    await phone.reload();

    await game.start(FIVE_NAMES, [game.tile("Merlin"), game.tile("Assassin"), "On the cards"]);
    await game.deal(FIVE_NAMES);
    for (let quest = 0; quest < 3; quest++) expect(await game.quest(game.good)).toBe(SUCCESS);
    await expectEnding(game, "Good wins", "Three quests succeeded.");
    await expect(phone.screen).not.toContainText("Merlin");
    await phone.tap("Help");
    await expect(phone.dialog).toContainText("The night");
    await expect(phone.dialog).not.toContainText("Merlin");
  },
);
