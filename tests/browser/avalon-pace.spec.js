// How many taps the common jobs take.

import { expect } from "@playwright/test";
import { listenIn } from "./support/ear.js";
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

test("once it is called, a show of hands takes at most 2 taps and one for each of the minority, with no passing", async ({
  phone,
  game,
}) => {
  await game.resume(new Position(TEN));
  for (const [most, minority, result] of [
    ["rejected", [], "rejected, 10 to 0"],
    ["rejected", ["Jon"], "rejected, 9 to 1"],
    ["approved", ["Ben", "Eli", "Ivy"], "Approved, 7 to 3"],
  ]) {
    // Calling the vote is the tap that proposes the team.
    expect(await tapsFor(phone, () => game.propose(NAMES))).toBe(3);
    const taps = await tapsFor(phone, () => game.showHands(most, minority));
    expect(taps - 1).toBe((most === "rejected" ? 2 : 1) + minority.length);
    await phone.shows(result);
  }
});

test("seven players, five quests and seven proposals take at most 100 taps and 23 holds", async ({ page, phone, game }) => {
  const seven = NAMES.slice(0, 7);
  await listenIn(page);
  await phone.open();
  await game.start(seven, ["Classic"]);
  const [taps, holds] = [phone.taps, phone.holds];
  await game.deal(seven);
  await phone.tap("Begin the night");
  await phone.waitUntil(phone.button("Start the first quest"));
  await phone.tap("Start the first quest");
  // The dearest case: the rejected teams are the largest, and every team is picked from nothing.
  for (const [failing, isRejectedOnce] of [[0], [1], [1], [0, true], [0, true]]) {
    const wanted = [...game.evil.slice(0, failing), ...game.good];
    if (isRejectedOnce) {
      await game.propose(game.evil.concat(game.good));
      await game.showHands("rejected", game.evil.slice(0, 2));
    }
    const team = await game.propose(wanted);
    await game.showHands("approved", game.evil.slice(0, 2));
    await game.playCards(team, game.evil);
    await phone.waitUntil(game.seats.first());
  }
  await phone.tap(game.seat(game.playerWith("Percival")));
  await phone.tap(/^Name /);
  await phone.answer("Strike");
  await phone.waitUntil(phone.button("Rematch"));
  await phone.shows("Good wins");
  expect(phone.holds - holds).toBe(23);
  expect(phone.taps - taps - 23).toBeLessThanOrEqual(100);
  console.log(`Avalon for seven: ${phone.taps - taps - 23} taps and 23 holds`);
});
