// The Rogues, the Messengers and the two settings, as the table meets them.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { Position } from "./support/position.js";

const ROGUES = ["merlin", "good-rogue", "servant", "assassin", "evil-rogue"];
const cards = (played) => Object.entries(played).map(([seat, card]) => ({ play: { seat: Number(seat), card } }));

test("the Watch is given, and a Rogue who escapes it wins alone", async ({ page, phone, game }) => {
  const position = new Position(ROGUES).approved([0, 1]).after(...cards({ 0: "success", 1: "rogue-success" }));
  await game.resume(position.approved([0, 1, 2]).after(...cards({ 0: "success", 1: "success", 2: "success" })).read());
  await game.propose(["Ben", "Cho"]);
  await game.showHands();
  await phone.tap(game.seat("Cho"));
  await phone.tap(/^Give to/);
  for (const [name, card] of [["Cho", "Rogue Fail"], ["Ben", "Rogue Success"]]) {
    await phone.expectCover(name);
    await phone.openPrivate();
    await phone.tap(page.getByRole("button", { name: card, exact: true }));
    await phone.tap("Play this card");
  }
  expect(await game.reveal()).toBe("Quest succeeded: no Fails");
  await expect(page.locator(".victory h1")).toHaveText("Good Rogue wins alone");
});

test("anonymous votes go by ballot, and the grid names the voters only at the end", async ({ page, phone, game }) => {
  await game.resume(new Position(undefined, { with: ["anonymous-votes"] }).rejected(3, [0, 1]));
  await game.propose(["Ana", "Ben"]);
  await game.ballot(NAMES.slice(0, 5), ["Ana", "Ben", "Cho"]);
  await phone.shows("3 to 2");
  await expect(page.locator(".badge.vote")).toHaveCount(0);
  expect((await game.grid()).join()).not.toMatch(/Approved|Rejected/);
  await game.resume(new Position(undefined, { with: ["anonymous-votes"] }).rejected(5, [0, 1]));
  expect((await game.grid()).join()).toMatch(/Rejected/);
});

test("hidden history lists nothing and gives no aid", async ({ page, phone }) => {
  const position = new Position(undefined, { with: ["hidden-history"] }).quest([0, 3], [3]);
  await phone.openWith({ avalon: position.save(), page: "/avalon/game", settings: { aid: true } });
  await expect(page.locator(".spot.fail")).toBeVisible();
  await expect(page.locator(".aside")).toHaveCount(0);
  await phone.tap("Votes so far");
  await phone.shows("The history is hidden until the game ends.");
  await expect(page.locator(".grid")).toHaveCount(0);
});
