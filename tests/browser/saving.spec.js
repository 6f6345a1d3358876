// Nothing is lost: not to a second tab, full storage or a save that cannot be read.

import { expect } from "@playwright/test";
import lastCardsDown from "../fixtures/format-1/saves/avalon-last-cards-down.json" with { type: "json" };
import { Avalon } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { fixture, History } from "./support/history.js";
import { Newcomer } from "./support/newcomer.js";
import { blockDatabases, notice, OUTAGES } from "./support/outages.js";
import { Phone } from "./support/phone.js";
import { Position } from "./support/position.js";
import { FOLDER } from "./support/server.js";

const newTab = async (context) => new Phone(await context.newPage());
/** How long the app waits for IndexedDB. */
const PATIENCE_MILLIS = 2000;

/** What IndexedDB holds for `key`. */
const durableCopy = (phone, key) =>
  phone.page.evaluate(
    async ([name, key]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(name));
      const copy = await result(database.transaction("copies").objectStore("copies").get(key));
      database.close();
      return copy ?? "";
    },
    [`round-table:${FOLDER}:saves`, key],
  );

test("a new game over an unfinished one asks first", async ({ phone, game }) => {
  await game.resume(new Position().quest([0, 1]));
  for (const step of ["Home", /^Avalon/, "Deal to 5 players"]) await phone.tap(step);
  await phone.shows("You have an unfinished game.");
  await phone.answer("Cancel");
  await phone.tap("Home");
  await phone.tap(/^Resume the game Avalon · 5 players · quest 2/);
  await phone.shows("Ben, pick 3");

  for (const step of ["Home", /^Avalon/, "Deal to 5 players"]) await phone.tap(step);
  await phone.answer("Start new game");
  await phone.expectCover("Player 1");
});

for (const [kind, outage] of Object.entries(OUTAGES)) {
  test(`with localStorage ${kind}, the durable copy keeps the game, and no notice says otherwise`, async ({ page, phone, game }) => {
    await game.resume(new Position());
    await page.evaluate(outage);
    await page.addInitScript(outage);
    await game.propose(["Cho", "Dev"]);
    await phone.tap("Call the vote");
    await expect.poll(() => durableCopy(phone, "avalon")).toContain('"propose"');
    await expect(notice(phone)).toHaveCount(0);
    await phone.reload();
    await expect(game.badged("On the team")).toHaveText(["Cho", "Dev"]);
  });
}

test("an IndexedDB that never answers stops neither the start nor the notice", async ({ page, phone, game }) => {
  await game.resume(new Position());
  await page.addInitScript(() => (IDBFactory.prototype.open = () => (window.asked = new EventTarget())));
  await page.reload();
  await expect.poll(() => page.evaluate(() => "asked" in window)).toBe(true);
  await phone.wait(PATIENCE_MILLIS);
  await expect(phone.screen).toBeVisible();
  await page.evaluate(OUTAGES.full);
  await game.propose(["Cho", "Dev"]);
  await phone.wait(PATIENCE_MILLIS);
  await expect(notice(phone)).toBeVisible();
});

test("a finished game that cannot be kept says so before any new deal, and can be exported", async ({ page, phone }) => {
  const warning = "could not be kept in History";
  await page.addInitScript(blockDatabases);
  await phone.openWith({ avalon: lastCardsDown }, "./#/avalon/game");
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(300)));
  await page.evaluate(OUTAGES.full);
  await page.evaluate(() => localStorage.removeItem("room"));
  await new Newcomer(phone).finish();
  await expect(page.getByRole("alert")).toContainText(warning);

  await phone.tap("Rematch");
  await expect(phone.dialog).toContainText(warning);
  await phone.answer("Cancel");
  for (const step of ["Change setup", "Deal to 5 players"]) await phone.tap(step);
  await expect(phone.dialog).toContainText(warning);
  expect(JSON.parse(await phone.download("Export this game")).events).toEqual(lastCardsDown.events);
  await phone.answer("Cancel");

  await page.evaluate(() => window.mend());
  for (const step of ["Home", /^See the last game/, "Rematch"]) await phone.tap(step);
  await expect(phone.dialog).toContainText("This one stays in History.");
  await expect(phone.screen).not.toContainText(warning);
  expect(JSON.parse(await phone.stored("history-held")).events).toEqual(lastCardsDown.events);
});

test("the games that format 1 held are filed, and once deleted their saves do not bring them back", async ({ phone }) => {
  const history = new History(phone);
  const { "history-held": held, ...marked } = JSON.parse(fixture("history/held-and-marked.json"));
  await phone.openWith(marked, "./#/history");
  await expect(phone.page.locator(".history-empty")).toBeVisible();
  await phone.open("./index.html#/avalon/game");
  await phone.tap("Rematch");
  await expect(phone.dialog).toHaveText(/dealt a new game\.(?!.*History)/);

  await phone.openWith({ "history-held": held }, "./#/history");
  await expect(history.rows).toHaveCount(2);
  await expect.poll(() => phone.stored("history-held")).toBeNull();
});

const whole = JSON.stringify(new Position().rejected(1).save());
for (const [kind, text, message] of [
  ["is cut short", whole.slice(0, 200), "the record is cut short"],
  [
    "breaks the rules",
    whole.replace('"propose":{"seat":0', '"propose":{"seat":3'),
    "event 2: seat 3 is not the leader",
  ],
  [
    "is from a newer version",
    whole.replace('"format":1', '"format":2'),
    "made by a newer version. It is kept",
  ],
]) {
  test(`a save that ${kind} is kept through a new game, and can be exported`, async ({
    phone,
    game,
  }) => {
    await phone.openWith({ avalon: text, page: "/avalon/game" });
    await phone.shows(message);
    for (const step of [/^Avalon/, "Deal to 5 players"]) await phone.tap(step);
    await game.deal(["Player 1"]);
    await phone.reload();
    await phone.expectCover("Player 2");
    expect(await phone.stored("avalon")).toBe(text);

    await phone.tap("Home");
    expect(await phone.download("Export")).toBe(text);
    await phone.tap("Discard");
    expect(await phone.stored("avalon")).toBe(text);
    await phone.answer("Discard");
    await phone.reload();
    await expect(phone.screen).not.toContainText(message);
    await phone.tap(/^Resume/);
    await phone.expectCover("Player 2");
  });
}

test("settings and a setup that cannot be read are kept, and the app starts without them", async ({
  phone,
}) => {
  const broken = { settings: '{"timer_minutes":', "avalon-setup": '{"characters":["lancelot"]}' };
  await phone.openWith(broken);
  for (const step of [/^Avalon/, "Add player", "Secret ballot"]) await phone.tap(step);
  await phone.reload();
  await expect(phone.button("Deal to 6 players")).toBeEnabled();
  await expect(phone.button("Secret ballot")).toHaveAttribute("aria-pressed", "true");
  for (const [key, text] of Object.entries(broken)) expect(await phone.stored(key)).toBe(text);
});

test("a move in another tab covers this one, which can then take over", async ({
  context,
  phone,
  game,
}) => {
  await game.resume(new Position().approved([2, 3]).at({ passing: true }));
  await phone.openPrivate();
  const other = await newTab(context);
  await other.open();
  await expect(phone.secret).toBeVisible();
  await other.openPrivate();
  await other.pick("Success");
  await other.tap("Play this card");

  await phone.page.bringToFront();
  await expect(phone.prompt).toHaveText("This game is open in another tab");
  await expect(phone.secret).toHaveCount(0);
  await phone.tap("Continue here");
  await phone.expectCover("Dev");
  await phone.openPrivate();
  await phone.pick("Fail");
  await phone.tap("Play this card");
  await other.page.bringToFront();
  await other.tap("Continue here");
  expect(await new Avalon(other).reveal()).toBe("Quest failed: 1 Fail");
});

test("a tab that slept through another's move cannot overwrite it", async ({
  context,
  page,
  phone,
  game,
}) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await game.resume(new Position());
  const other = await newTab(context);
  await other.open();
  await new Avalon(other).propose(["Dev", "Eli"]);
  const moved = await other.stored("avalon");
  await expect.poll(() => phone.stored("avalon")).toBe(moved);

  await page.bringToFront();
  await phone.tap(game.seat("Ana"));
  await phone.tap("Continue here");
  await expect(game.badged("On the team")).toHaveText(["Dev", "Eli"]);
  expect(await phone.stored("avalon")).toBe(moved);
});
