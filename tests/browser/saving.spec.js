// Nothing is lost: not to a killed tab, a second tab, full storage or a save that cannot be read.

import { expect } from "@playwright/test";
import { Avalon, NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { notice, OUTAGES } from "./support/outages.js";
import { Phone } from "./support/phone.js";
import { Position } from "./support/position.js";

const FIVE_NAMES = NAMES.slice(0, 5);
const newTab = async (context) => new Phone(await context.newPage());

test("a killed tab resumes from the start address, behind a cover", async ({
  context,
  phone,
  game,
}) => {
  await phone.open();
  await game.start(FIVE_NAMES);
  await game.deal(["Ana", "Ben"]);
  await phone.hold();
  const role = await phone.read(phone.prompt);
  await phone.page.close();

  const reopened = await newTab(context);
  await reopened.open();
  expect(await new Avalon(reopened).look("Cho")).toMatchObject({ role });
});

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

test("with storage full, play goes on under a notice, and is saved once there is room", async ({
  page,
  phone,
  game,
}) => {
  await game.resume(new Position());
  await page.evaluate(OUTAGES.full);
  await expect(notice(phone)).toHaveCount(0);
  expect(await game.quest(["Cho", "Dev"], ["Dev"])).toBe("Quest failed: 1 Fail");
  await expect(notice(phone)).toBeVisible();

  await page.evaluate(() => window.mend());
  await game.propose(FIVE_NAMES);
  await expect(notice(phone)).toHaveCount(0);
  await phone.reload();
  await expect(game.questSpot(1)).toHaveAccessibleName(/failed/);
  await expect(game.badged("On the team")).toHaveText(["Ana", "Ben", "Cho"]);
});

test("with storage blocked, play goes on under a notice", async ({ page, phone, game }) => {
  await page.addInitScript(OUTAGES.blocked);
  await phone.open();
  await game.start(FIVE_NAMES);
  await game.deal(FIVE_NAMES);
  expect(await game.quest(game.good)).toBe("Quest succeeded: no Fails");
  await expect(notice(phone)).toBeVisible();
  await phone.tap("Home");
  await phone.tap(/^Resume/);
  await expect(game.questSpot(1)).toHaveAccessibleName(/succeeded/);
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
    await game.start(FIVE_NAMES);
    await game.deal(["Ana"]);
    await phone.reload();
    await phone.expectCover("Ben");
    expect(await phone.stored("avalon")).toBe(text);

    await phone.tap("Home");
    expect(await phone.download("Export")).toBe(text);
    await phone.tap("Discard");
    expect(await phone.stored("avalon")).toBe(text);
    await phone.answer("Discard");
    await phone.reload();
    await expect(phone.screen).not.toContainText(message);
    await phone.tap(/^Resume/);
    await phone.expectCover("Ben");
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
  const other = await newTab(context);
  await other.open();
  await phone.page.bringToFront();
  await phone.openPrivate();
  await other.page.bringToFront();
  await other.openPrivate();
  await other.pick("Success");
  await expect(phone.secret).toBeVisible();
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
  await game.propose(["Ana", "Ben"]);
  await phone.tap("Continue here");
  await expect(game.badged("On the team")).toHaveText(["Dev", "Eli"]);
  expect(await phone.stored("avalon")).toBe(moved);
});
