// How many taps the common jobs take.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { atAssassination, Position, TEN } from "./support/position.js";

async function tapsFor(phone, job) {
  const before = phone.taps;
  await job();
  return phone.taps - before;
}

test("last week's group reaches the first hand-over in 3 taps, even past an unfinished game", async ({
  phone,
  game,
}) => {
  await phone.open();
  await game.start(NAMES.slice(0, 7), ["With Oberon"]);
  await phone.tap("Home");
  await expect(phone.prompt).toHaveText("Round Table");
  await phone.open();
  const taps = await tapsFor(phone, async () => {
    await phone.tap(/^Avalon/);
    await phone.tap("Deal to 7 players");
    await phone.answer("Start new game");
    await phone.expectCover("Ana");
  });
  expect(taps).toBeLessThanOrEqual(3);
  await phone.tap("Help");
  await expect(phone.dialog.getByRole("heading", { name: "Oberon" })).toBeVisible();
});

test("Narrator only speaks for the last line-up in 2 taps", async ({ page, phone }) => {
  await page.clock.resume();
  await phone.open();
  for (const choice of [/^Narrator only/, "Change line-up", "8", "Classic", "Done"])
    await phone.tap(choice);
  await phone.open();
  const taps = await tapsFor(phone, async () => {
    await phone.tap(/^Narrator only/);
    await phone.shows("8 players: Merlin, Percival");
    await phone.tap("Begin the night");
    await expect(page.locator(".night-caption")).toContainText(/eyes/);
  });
  expect(taps).toBeLessThanOrEqual(2);
});

test("a rematch takes at most 2 taps", async ({ phone, game }) => {
  await game.resume(atAssassination());
  await game.shoot("Ben");
  expect(await tapsFor(phone, () => game.rematch())).toBeLessThanOrEqual(2);
  await phone.expectCover("Ana");
  await phone.shows("Role 1 of 5");
});

test("a show of hands takes 2 taps and one for each of the minority, with no passing", async ({
  phone,
  game,
}) => {
  await game.resume(new Position(TEN));
  for (const [most, minority, result] of [
    ["rejected", [], "rejected, 10 to 0"],
    ["rejected", ["Jon"], "rejected, 9 to 1"],
    ["approved", ["Ben", "Eli", "Ivy"], "Approved, 7 to 3"],
  ]) {
    await game.propose(NAMES);
    expect(await tapsFor(phone, () => game.showHands(most, minority))).toBe(2 + minority.length);
    await phone.shows(result);
  }
});
