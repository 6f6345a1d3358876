// The screens that both games share are accessible.

import { expect } from "@playwright/test";
import { test } from "./support/access-test.js";
import { Avalon } from "./support/avalon.js";
import { History, lines, record } from "./support/history.js";
import { blockDatabases, notice, OUTAGES } from "./support/outages.js";
import { Phone } from "./support/phone.js";
import { Position } from "./support/position.js";

test("home, the setups and Narrator only", async ({ phone, check, checkDialog }) => {
  await phone.openWith({ avalon: new Position().save(), camelot: "damaged" });
  await check("home");
  for (const sheet of ["How to play", "Settings", "About"]) await checkDialog(sheet);
  await phone.tap("Settings");
  await checkDialog("Check this device");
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
  await phone.tap(history.rows.first());
  await phone.aim("Share this game");
  await checkDialog("Ana");
  await phone.tap("Back");
  await phone.tap(/^Players/);
  await check("the players");
  await phone.tap(history.rows.first());
  await check("a player's record");
  await checkDialog("Edit");
  await phone.tap("Back");
  await phone.tap("Home");
  await checkDialog("Give this to a friend");
  await phone.tap(/^Avalon/);
  await phone.tap("Ana");
  await phone.nameField(2).fill("Ben");
  await check("the regulars");
});

test("the notices of faults", async ({ context, page, phone, check, expectErrors }) => {
  await context.route(/split_history/, (route) => route.abort("internetdisconnected"));
  expectErrors(/ERR_INTERNET_DISCONNECTED|Failed to fetch/);
  await phone.open("./#/history");
  await phone.shows("A part of the app could not be loaded");
  await check("a missing part");

  const game = new Avalon(phone);
  await phone.openWith({ avalon: new Position().save() }, "./index.html#/avalon/game");
  const other = new Phone(await context.newPage());
  await other.open("./#/avalon/game");
  await new Avalon(other).propose(["Ana", "Ben"]);
  await other.page.close();
  await expect(phone.prompt).toHaveText("This game is open in another tab");
  await check("another tab");

  await phone.tap("Continue here");
  await page.evaluate(blockDatabases);
  await page.evaluate(OUTAGES.full);
  await game.showHands();
  await expect(notice(phone)).toBeVisible();
  await check("an unsaved game");
  await page.evaluate(() => window.crashNotice.show());
  await phone.shows("the last moves were not saved");
  await check("a crash");
});

test.describe(() => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the hint to install", async ({ phone, check, checkDialog }) => {
    await phone.open();
    await expect(phone.button(/^Install before you play/)).toBeVisible();
    await check("the hint to install");
    await checkDialog(/^Install before you play/, "the steps to install");
  });
});
