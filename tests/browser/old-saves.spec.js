// What format 1 left in players' browsers, exactly as the app stored it. Every later version must
// open it whole, so these files are never made again.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./support/avalon-test.js";

const NAMES = ["Ana", "Zoë", "ليلى", "สมชาย", "Eli 🦊", "Fay"];
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/format-1/saves/${name}.json`, import.meta.url), "utf8");
const openGame = (phone, name) => phone.openWith({ avalon: fixture(name) }, "./#/avalon/game");
const chosen = (scope) => scope.locator(".chip[aria-pressed=true]");

test("a game saved in the deal goes on with the next player", async ({ phone, game }) => {
  await openGame(phone, "avalon-dealing");
  expect(await game.look("ليلى")).toMatchObject({ role: "Morgana", sees: ["Fay"] });
});

test("a game saved with computer players passes them over", async ({ phone }) => {
  await openGame(phone, "avalon-computers");
  await phone.expectCover("สมชาย");
});

test("a game saved in mid-quest has its history, and plays on", async ({ phone, game }) => {
  await openGame(phone, "avalon-questing");
  expect(await game.grid()).toEqual([
    "Quest 1",
    "Rejected | Rejected | Approved, on the team | Rejected | Rejected, leader | Approved, on the team | 2–4",
    "Approved, on the team | Approved | Approved, on the team | Approved | Approved | Approved, leader | 6–0",
    "Quest failed: 1 Fail",
    "Fay checked their role.",
    "Quest 2",
    "Approved, on the team, leader | Approved, on the team | Rejected | Approved, on the team | Approved | Rejected | 4–2",
  ]);
  for (const name of ["Zoë", "สมชาย"]) {
    await phone.expectCover(name);
    await phone.openPrivate();
    await phone.pick("Success");
    await phone.tap("Play this card");
  }
  expect(await game.reveal()).toBe("Quest succeeded: no Fails");
  await expect(game.seats).toHaveText(NAMES);
  await phone.shows("0 rejected");
});

test("a finished game shows its ending, and exports all that was stored", async ({ phone }) => {
  await openGame(phone, "avalon-finished");
  await phone.shows("ليلى named Ana, but Merlin was สมชาย.");
  await phone.shows("The evening: 1 game");
  const exported = JSON.parse(await phone.download("Export this game"));
  // Its progress has been moved to today's fields.
  expect(exported).toMatchObject({ ...JSON.parse(fixture("avalon-finished")), progress: { night_done: true } });
});

test("the setups and the settings open as they were left", async ({ page, phone }) => {
  const keys = ["avalon-setup", "narrator-setup", "settings"];
  await phone.openWith(Object.fromEntries(keys.map((key) => [key, fixture(key)])));
  await phone.tap(/^Avalon/);
  await phone.expectNames(NAMES);
  await phone.tap(page.getByText("House rules"));
  await expect(chosen(page)).toHaveText([
    "With Mordred",
    "Morgana",
    "On the cards",
    "Secret ballot",
    "3 min",
    "No limit",
  ]);
  await expect(page.getByRole("switch", { name: "Unmask evil" })).toBeChecked();

  await phone.tap("Home");
  await phone.tap(/^Narrator only/);
  await expect(phone.screen).toContainText(
    /8 players: .*Merlin.*Percival.*Assassin.*Morgana.*Oberon/,
  );
  await phone.tap("Options");
  await expect(chosen(phone.dialog)).toHaveText("8 s");
  await expect(page.getByRole("switch", { name: "Night wind" })).not.toBeChecked();
});
