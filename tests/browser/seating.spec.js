// Seating: the regulars, the round table, and lists as people paste them.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { fixture, History } from "./support/history.js";

const FIVE = NAMES.slice(0, 5);
const chair = (phone, name) => phone.button(new RegExp(`^Seat \\d+: ${name}$`));
const seated = (phone, names) => expect(phone.page.locator(".chair")).toHaveText(names);
const saved = async (phone, key = "avalon") => JSON.parse(await phone.stored(key));

async function drag(phone, name, to) {
  const from = await phone.aim(chair(phone, name));
  await phone.touch("touchStart", [from]);
  for (const share of [0.3, 0.7, 1]) {
    await phone.touch("touchMove", [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]);
  }
  await phone.touch("touchEnd");
}

/** Six have played here, and Fay then went home. */
async function lastWeek(phone, game) {
  await phone.open();
  await game.start(NAMES.slice(0, 6), ["On the cards"]);
  await phone.expectCover("Ana");
  const [roster, seating] = [await saved(phone, "roster"), await saved(phone, "seating-setup")];
  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.goto("about:blank");
  await phone.openWith({ roster, "seating-setup": seating.slice(0, 5) });
  return Object.fromEntries(roster.players.map(({ name, id }) => [name, id]));
}

test("last week's group is at its first hand-over in three taps or fewer, as the same people", async ({ phone, game }) => {
  const ids = await lastWeek(phone, game);
  phone.taps = 0;
  await phone.tap(/^Avalon/);
  await phone.tap("Deal to 5 players");
  await phone.expectCover("Ana");
  await expect(phone.cover.locator(".shield")).toBeVisible();
  expect(phone.taps).toBeLessThanOrEqual(3);
  expect((await saved(phone)).player_ids).toEqual(FIVE.map((name) => ids[name]));
});

test("one leaves, a regular arrives and two swap chairs in six gestures or fewer", async ({ phone, game }) => {
  const ids = await lastWeek(phone, game);
  phone.taps = 0;
  await phone.tap(/^Avalon/);
  await phone.tap("Cho");
  await phone.tap("Fay");
  await drag(phone, "Ana", await phone.centreOf(chair(phone, "Dev")));
  await phone.tap("Deal to 5 players");
  await phone.expectCover("Dev");
  expect(phone.taps + 1).toBeLessThanOrEqual(6);
  expect((await saved(phone)).player_ids).toEqual(["Dev", "Ben", "Fay", "Ana", "Eli"].map((name) => ids[name]));
});

test("a chair goes between two others, and moves by two taps or by the keyboard", async ({ page, phone, game }) => {
  await game.openSetup();
  await phone.pasteNames(FIVE.join());
  await phone.aim(chair(phone, "Ana"));
  const [cho, dev] = [await phone.centreOf(chair(phone, "Cho")), await phone.centreOf(chair(phone, "Dev"))];
  await drag(phone, "Ana", { x: (cho.x + dev.x) / 2, y: cho.y });
  await seated(phone, ["Ben", "Cho", "Ana", "Dev", "Eli"]);
  for (const name of ["Ben", "Eli"]) await phone.tap(chair(phone, name));
  await seated(phone, ["Eli", "Cho", "Ana", "Dev", "Ben"]);
  await chair(phone, "Cho").focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(phone.button("Seat 4: Cho")).toBeFocused();
  await phone.tap(chair(phone, "Dev"));
  await phone.tap("Take out");
  await phone.reload();
  await seated(phone, ["Eli", "Ana", "Cho", "Ben", "Player 5"]);
});

test("both games and Narrator only seat the same company", async ({ phone, game }) => {
  await lastWeek(phone, game);
  await phone.tap(/^Shadows/);
  await seated(phone, FIVE);
  await phone.tap("Fay");
  await phone.tap("Home");
  await phone.tap(/^Narrator only/);
  await phone.shows("6 players");
  await phone.tap(/^Change/);
  await phone.tap("Ben");
  await phone.tap("Home");
  await phone.tap(/^Avalon/);
  await seated(phone, ["Ana", "Cho", "Dev", "Eli", "Fay"]);
});

test("a regular who comes back has their chair again, and no guest's", async ({ phone, game }) => {
  await game.openSetup();
  await phone.pasteNames(NAMES.slice(0, 6).join());
  await phone.nameField(1).fill("");
  await phone.tap("Deal to 6 players");
  await phone.tap("Home");
  await phone.tap(/^Avalon/);
  for (const name of ["Cho", "Cho"]) await phone.tap(name);
  await seated(phone, ["Player 1", ...NAMES.slice(1, 6)]);
});

test("a known name is that regular, unless it is someone new", async ({ phone, game }) => {
  const ids = await lastWeek(phone, game);
  await phone.tap(/^Avalon/);
  await phone.tap("Add player");
  await phone.nameField(6).fill("fay");
  await expect(phone.button(/^Our Fay/)).toHaveAttribute("aria-pressed", "true");
  await phone.tap("Someone new");
  await phone.tap("Deal to 6 players");
  await phone.expectCover("Ana");
  expect((await saved(phone)).player_ids[5]).not.toBe(ids.Fay);
  expect((await saved(phone, "roster")).players).toHaveLength(7);
});

test("a list is shown as it was read, and erases nobody unasked", async ({ page, phone, game }) => {
  await game.openSetup();
  await phone.tap("Paste a list");
  await phone.dialog.getByRole("textbox").fill("Tonight Ana Ben Cho Dev Eli");
  await phone.answer("Tonight");
  await phone.answer("Use these 5 names");
  await phone.tap("Paste a list");
  await phone.dialog.getByRole("textbox").fill("Fay, Gus");
  await expect(page.locator("dialog .primary")).toHaveText("Add 2 to the table");
  await phone.answer("Add 2 to the table");
  await phone.expectNames(NAMES.slice(0, 7));
});

test("a list that a keyboard puts in a field is read as a list, and Enter goes to the next field", async ({ page, phone, game }) => {
  await game.openSetup();
  await phone.nameField(1).fill("Ana");
  await phone.nameField(1).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(phone.nameField(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(phone.nameField(2)).toBeFocused();
  await page.keyboard.insertText("Ben\nCho\nDev\nEli");
  await phone.answer("Add 4 to the table");
  await phone.expectNames(FIVE);
});

test("the players of an older history become regulars with no visit to it", async ({ page, phone }) => {
  const history = new History(phone);
  await history.open();
  await history.database(JSON.parse(fixture("history/database.json")));
  await page.goto("about:blank");
  await phone.openWith(JSON.parse(fixture("history/local-storage.json")));
  await phone.tap(/^Shadows/);
  await expect(page.locator(".bench .chip")).toContainText(["Anna", "Ben"]);
});
