// The public screens: undo, questions, the grid, the reveal, house rules, help and the timer.

import { expect } from "@playwright/test";
import { COUNTDOWN_MILLIS, NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { said } from "./support/phone.js";
import { atAssassination, FIVE, Position, TEN } from "./support/position.js";

const FIVE_NAMES = NAMES.slice(0, 5);

test("a team of the wrong size cannot be proposed, and the button says why", async ({
  phone,
  game,
}) => {
  await game.resume(new Position());
  await expect(phone.button("Pick 2 more")).toBeDisabled();
  for (const name of ["Ana", "Cho", "Eli"]) await phone.tap(game.seat(name));
  await expect(phone.button("Take 1 off the team")).toBeDisabled();
  await phone.tap(game.seat("Ana"));
  await phone.tap("Call the vote");
  await expect(game.badged("On the team")).toHaveText(["Cho", "Eli"]);
});

test("checking a role is logged, unless it is given up unseen", async ({ phone, game }) => {
  await game.resume(new Position());
  await phone.tap("Menu");
  await phone.answer("Ben");
  await phone.expectCover("Ben");
  await phone.tap("Done");
  expect(await game.grid()).toEqual([]);

  expect(await game.checkRole("Dev")).toMatchObject({ role: "Morgana", sees: ["Eli"] });
  await phone.shows("Ana, pick 2");
  await phone.reload();
  expect(await game.grid()).toEqual(["Dev checked their role."]);
  await expect(phone.button("Undo")).toHaveCount(0);
});

test("Percival is told Merlin for certain only when there is no Morgana", async ({ game }) => {
  await game.resume(new Position(FIVE.with(3, "minion")));
  expect(await game.checkRole("Ben")).toMatchObject({
    told: "This player is Merlin, for certain",
    sees: ["Ana"],
  });
  await game.resume(new Position(FIVE));
  expect(await game.checkRole("Ben")).toMatchObject({
    told: "One is Merlin. The other is evil Morgana",
    sees: ["Ana", "Dev"],
  });
});

test("undo takes back a show of hands and a proposal, and says so", async ({ phone, game }) => {
  const undo = phone.button("Undo");
  await game.resume(new Position());
  await expect(undo).toHaveCount(0);
  await game.propose(["Ana", "Ben"]);
  await game.showHands("rejected");
  await phone.tap(undo);
  await phone.shows("Undo took back the vote.");
  await expect(game.result).toHaveText("Rejected, 5 to 0");
  await phone.shows("0 of 5 teams rejected");
  await phone.tap(undo);
  await phone.shows("Undo took back Ana’s team.");
  await phone.shows("Ana, pick 2");
  await expect(undo).toHaveCount(0);
});

test("the seats stay on the page from a proposal, through its count, to the next, which can start from it", async ({ phone, game }) => {
  await game.resume(new Position());
  await expect(game.seats).toHaveCount(5);
  const seats = await game.seats.elementHandles();
  await game.propose(["Ana", "Cho"]);
  await game.showHands("rejected");
  await phone.shows("Ben, pick 2");
  expect(await phone.page.evaluate((seats) => seats.filter((seat) => seat.isConnected).length, seats)).toBe(5);
  await phone.tap("Use last team");
  await expect(game.badged("On the team")).toHaveText(["Ana", "Cho"]);
});

test("a secret ballot can be called off after a vote is cast", async ({ phone, game }) => {
  await game.resume(new Position().proposed([0, 1]).at({ passing: true }));
  await phone.openPrivate();
  await phone.pick("Reject");
  await phone.tap("Cast this vote");
  await phone.tap("Call off the ballot");
  await phone.shows("The ballot was called off. Nobody saw its votes.");
  await expect(phone.prompt).toHaveText("Everyone, vote on this team");
});

test("a vote that would end the game asks first", async ({ phone, game }) => {
  await game.resume(new Position().rejected(4).proposed([0, 1]));
  await phone.shows("Last chance: if this team is rejected, evil wins.");
  await game.showHands("rejected", ["Ana", "Ben"]);
  await expect(phone.dialog).toContainText("With 2 for and 3 against");
  await phone.answer("Cancel");
  for (const button of ["Turn all", "Approved, 3 to 2"]) await phone.tap(button);
  await phone.shows("Approved, 3 to 2");
});

test("the shot asks first, cannot be at oneself, and cannot be undone", async ({
  phone,
  game,
}) => {
  await game.resume(atAssassination());
  await expect(phone.button("Undo")).toHaveCount(0);
  await expect(game.badged("Evil")).toHaveCount(0);
  await phone.tap(game.seat("Ana"));
  await phone.tap(said("Name Ana"));
  await phone.shows("Is Ana Merlin?");
  await phone.answer("Cancel");

  await game.shoot("Eli");
  await expect(phone.page.getByRole("alert")).toHaveText(
    "You cannot name yourself. Pick another player.",
  );
  await game.shoot("Cho");
  await expect(phone.prompt).toHaveText("Good wins");
  await expect(phone.button("Undo")).toHaveCount(0);
});

test("a redeal asks first, and deals the same setup afresh", async ({ page, phone, game }) => {
  // One deal in 120 would repeat the last.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
  await game.resume(new Position(FIVE, { with: ["no-rejection-limit"] }).rejected(1));
  await phone.tap("Menu");
  await phone.answer("Deal again");
  await phone.answer("Cancel");
  await phone.answer("Close");
  await phone.shows("1 rejected");

  const before = JSON.parse(await phone.stored("avalon"));
  await phone.tap("Menu");
  await phone.answer("Deal again");
  await phone.shows("Deal again?");
  await phone.answer("Deal again");
  await phone.expectCover("Ana");
  const { setup, events } = JSON.parse(await phone.stored("avalon"));
  expect(setup).toEqual(before.setup);
  expect(events).toHaveLength(1);
  expect(events[0].deal.roles).not.toEqual(FIVE);
  expect(events[0].deal.roles.toSorted()).toEqual(FIVE.toSorted());
});

test("the ending lists evil first, and stays within reach until a rematch is confirmed", async ({
  phone,
  game,
}) => {
  await game.resume(atAssassination());
  await game.shoot("Cho");
  await expect(phone.screen.locator("tbody bdi")).toHaveText(["Dev", "Eli", "Ana", "Ben", "Cho"]);
  await phone.tap("Rematch");
  await phone.answer("Cancel");
  await phone.tap("Home");
  await phone.tap(/^See the last game/);
  await expect(phone.prompt).toHaveText("Good wins");
});

test("each seat shows a thumb that a tap turns over, and one button states the result", async ({ phone, game }) => {
  await game.resume(new Position(TEN).proposed([0, 1, 2]));
  await phone.tap("Call the vote");
  await phone.wait(COUNTDOWN_MILLIS);
  await expect(game.result).toHaveText("Approved, 10 to 0");
  for (const name of ["Ana", "Dev"]) await phone.tap(game.seat(name));
  await expect(game.badged("Rejected")).toHaveText(["Ana", "Dev"]);
  await phone.tap("Turn all");
  await expect(game.badged("Approved")).toHaveText(["Ana", "Dev"]);
  await expect(game.result).toHaveText("Rejected, 8 to 2");
  for (const name of ["Ben", "Cho", "Eli"]) await phone.tap(game.seat(name));
  await expect(game.result).toHaveText("Rejected: tied 5 to 5");
});

test("the grid lists every proposal and vote", async ({ game }) => {
  await game.resume(new Position());
  await game.propose(["Ben", "Cho"]);
  await game.showHands("rejected", ["Cho"]);
  await game.propose(["Ben", "Eli"]);
  await game.showHands("approved", ["Ana", "Dev"]);
  expect(await game.grid()).toEqual([
    "Quest 1",
    "Rejected, leader | Rejected, on the team | Approved, on the team | Rejected | Rejected | 1–4",
    "Rejected | Approved, on the team, leader | Approved | Rejected | Approved, on the team | 3–2",
  ]);
});

test("nothing spoils a face-down quest, not even one that ends the game", async ({
  page,
  phone,
  game,
}) => {
  const views = [];
  for (const failing of [[], [3]]) {
    await game.resume(
      new Position().quest([0, 3], [3]).quest([0, 1, 3], [3]).played([0, 3], failing),
    );
    const [screen, grid] = [await page.locator("body").innerHTML(), await game.grid()];
    await phone.tap("Home");
    views.push({ screen, grid, home: await phone.read(phone.button(/^Resume/)) });
    await phone.tap(/^Resume/);
  }
  expect(views[0]).toEqual(views[1]);
  await game.reveal();
  expect((await game.grid()).slice(views[1].grid.length)).toEqual(["Quest failed: 1 Fail"]);
});

test("cards turn by themselves, one at a time, with Fails last and a pause before the last", async ({ phone, game }) => {
  await game.resume(new Position().quest([0, 1]).played([0, 3, 4], [3]));
  await expect(game.questCards).toHaveText(["", "", ""]);
  await phone.wait(6000);
  for (const [faces, millis] of [
    [["Success", "", ""], 1100],
    [["Success", "Success", ""], 1200],
    [["Success", "Success", ""], 1200],
    [["Success", "Success", "Fail"], 1100],
  ]) {
    await expect(game.questCards).toHaveText(faces);
    await expect(game.questSpot(2)).toHaveAccessibleName(/under way/);
    await phone.wait(millis);
  }
  await expect(phone.prompt).toHaveText("Quest failed: 1 Fail");
  await expect(game.questSpot(2)).toHaveAccessibleName(/failed/);
});

test("as the count ends, a seat takes a tap and the result does not", async ({ page, phone, game }) => {
  await game.resume(new Position().proposed([0, 1]));
  await phone.tap("Call the vote");
  await phone.wait(4000);
  await phone.shows("Vote!");
  const { x, y } = await phone.centreOf(game.result);
  await page.touchscreen.tap(x, y);
  await phone.tap(game.seat("Cho"));
  await phone.wait(800);
  await phone.tap("Approved, 4 to 1");
  await phone.expectCover("Ana");
});

test("a tap skips the countdown", async ({ phone, game }) => {
  await game.resume(new Position().proposed([0, 1]));
  await phone.tap("Call the vote");
  await phone.wait(2300);
  await phone.tap("2");
  await expect(phone.prompt).toHaveText("Match the thumbs at the table");
});

test("help in mid-game covers this line-up and these rules", async ({ phone, game }) => {
  await game.resume(new Position(FIVE, { with: ["fifth-team-goes"] }));
  await phone.tap("Help");
  const roles = [/^Merlin/, /^Percival/, /^Loyal Servant/, /^Assassin/, /^Morgana/];
  await expect(phone.dialog.getByRole("heading", { level: 3 })).toHaveText(roles);
  await expect(phone.dialog).toContainText("the fifth team goes without a vote");
  await expect(phone.dialog).toContainText("Tips for a first game");
});

test("the timer counts down, makes no move, and starts again on a tap or a new round", async ({
  phone,
  game,
}) => {
  await game.resume(new Position());
  await expect(phone.button(/^\d:\d\d$/)).toHaveCount(0);
  await phone.tap("Menu");
  await phone.answer("2 min");
  await phone.answer("Close");
  await expect(phone.button("2:00")).toBeVisible();
  await phone.wait(55_500);
  await expect(phone.button("1:05")).toBeVisible();
  await phone.wait(65_000);
  await phone.shows("Ana, pick 2");
  await phone.tap("Time’s up");
  await phone.wait(10_500);
  await game.propose(FIVE_NAMES);
  await expect(phone.button("1:50")).toBeVisible();
  await game.showHands("rejected");
  await expect(phone.button("2:00")).toBeVisible();
});

test.describe("house rules", () => {
  const afterFourRejections = (rule) => new Position(FIVE, { with: [rule] }).rejected(4);

  test("the fifth team goes without a vote", async ({ phone, game }) => {
    await game.resume(afterFourRejections("fifth-team-goes"));
    await phone.shows("it goes without a vote");
    await game.propose(["Ana", "Ben"]);
    await phone.expectCover("Ana");
    await phone.shows("The fifth team goes.");
  });

  test("five rejections fail the quest", async ({ phone, game }) => {
    await game.resume(afterFourRejections("five-rejections-fail-quest").proposed([0, 1]));
    await game.showHands("rejected");
    await phone.shows("Five rejections failed quest 1.");
    await expect(game.questSpot(1)).toHaveAccessibleName(/failed/);
    await phone.shows("Ana, pick 3");
  });

  test("a forfeited quest that ends the game asks first", async ({ phone, game }) => {
    const position = new Position(FIVE, { with: ["five-rejections-fail-quest"] });
    await game.resume(
      position.quest([0, 3], [3]).quest([0, 1, 3], [3]).rejected(4).proposed([0, 1]),
    );
    await game.showHands("rejected");
    await phone.answer("Yes, evil wins");
    await game.skipUnmasking();
    await phone.shows("Three quests failed.");
  });

  test("rejections have no limit", async ({ phone, game }) => {
    await game.resume(afterFourRejections("no-rejection-limit").proposed([0, 1]));
    await game.showHands("rejected");
    await phone.shows("5 rejected");
    await phone.shows("Ana, pick 2");
  });

  test("evil is unmasked before the shot", async ({ game }) => {
    await game.resume(atAssassination({ with: ["unmask-evil"] }));
    await expect(game.badged("Evil")).toHaveText(["Dev", "Eli"]);
  });
});
