// Storage that fails in the middle of either game. saving.spec.js has the faults that a start finds.

import { expect } from "@playwright/test";
import { fixture } from "./support/history.js";
import { blockDatabases, notice, OUTAGES } from "./support/outages.js";
import { Phone } from "./support/phone.js";
import { FOLDER } from "./support/server.js";
import { test } from "./support/test.js";
import { addThumb, play, sitDown, TABLES } from "./support/thumb.js";

test.use({ realTime: true });

const eventsOf = async (phone, key) => JSON.parse(await phone.stored(key)).events;

async function playUntil(phone, isDone) {
  for (let steps = 0; !(await isDone()); steps++) {
    expect(steps).toBeLessThan(100);
    await play(phone, 1);
  }
}

async function playUntilSaved(phone, key) {
  const before = await phone.stored(key);
  await playUntil(phone, async () => (await phone.stored(key)) !== before);
}

// Both games are saved by the same code.
const game = "avalon";

test("moves made while both stores fail are saved when one is back", async ({ page, phone }) => {
  await sitDown(phone, TABLES.Avalon, 1);
  await play(phone, 25);
  await page.evaluate(blockDatabases);
  for (const outage of Object.values(OUTAGES)) {
    const before = await eventsOf(phone, game);
    await page.evaluate(outage);
    await play(phone, 40);
    await expect(notice(phone)).toBeVisible();
    await page.evaluate(() => window.mend());
    await playUntilSaved(phone, game);
    await expect(notice(phone)).toHaveCount(0);
    const after = await eventsOf(phone, game);
    expect(after.slice(0, before.length)).toEqual(before);
    expect(after.length, "more than the one move since").toBeGreaterThan(before.length + 3);
  }
});

test("a save that is damaged or cleared is written again at the next move", async ({ page, phone }) => {
  await sitDown(phone, TABLES.Avalon, 2);
  await play(phone, 40);
  const [before, cut] = [await eventsOf(phone, game), (await phone.stored(game)).slice(0, 200)];
  await page.evaluate(() => localStorage.clear());
  await playUntilSaved(phone, game);
  await page.evaluate((item) => localStorage.setItem(...item), [`round-table:${FOLDER}:${game}`, cut]);
  await playUntilSaved(phone, `${game}.1`);
  await phone.reload();
  await expect(phone.secret).toHaveCount(0);
  await playUntilSaved(phone, `${game}.1`);
  expect((await eventsOf(phone, `${game}.1`)).slice(0, before.length)).toEqual(before);
  expect(await phone.stored(game)).toBe(cut);
});

test("a setting that fits does not hide that the game is unsaved", async ({ page, phone }) => {
  await sitDown(phone, TABLES.Camelot, 1);
  await play(phone, 25);
  await playUntil(phone, async () => !(await phone.secret.count()));
  await phone.tap("Mute the narrator");
  await page.evaluate(blockDatabases);
  await page.evaluate(OUTAGES.full);
  await playUntil(phone, async () => (await notice(phone).count()) && !(await phone.secret.count()));
  const settings = await phone.stored("settings");
  await phone.tap(/mute the narrator/i);
  expect(await phone.stored("settings")).not.toBe(settings);
  await expect(notice(phone)).toBeVisible();
});

test("camelot: a move in another tab closes this one's hand, and it can then take over", async ({ context, phone }) => {
  await sitDown(phone, TABLES.Camelot, 3);
  await play(phone, 40);
  const other = new Phone(await context.newPage());
  await addThumb(other.page, 4);
  await other.open();
  await playUntil(phone, () => phone.secret.count());
  await playUntilSaved(other, "camelot");
  await expect(phone.prompt).toHaveText("This game is open in another tab");
  await expect(phone.secret).toHaveCount(0);

  const moved = await eventsOf(other, "camelot");
  await phone.tap("Continue here");
  await expect(phone.secret).toHaveCount(0);
  await playUntilSaved(phone, "camelot");
  expect((await eventsOf(phone, "camelot")).slice(0, moved.length)).toEqual(moved);
  await expect(other.prompt).toHaveText("This game is open in another tab");
});

const MOST = 2 ** 32 - 1;
const ABSURD = [
  ["avalon-questing", { progress: { dealt: MOST, revealed: MOST, heard: MOST, passing: true }, sealed: MOST }],
  ["camelot-turn", { progress: { briefed: [0, 0, 9, 255] }, computers: [1, 200], sealed: MOST }],
  ["avalon-finished", { progress: { hour: "dark" }, computers: [0, 255] }],
  ["avalon-dealing", { progress: { dealt: MOST, revealed: 3, passing: true } }],
];
for (const [name, damage] of ABSURD) {
  test(`${name} plays on with absurd values beside its record`, async ({ page, phone }) => {
    const save = JSON.parse(fixture(`saves/${name}.json`));
    await addThumb(page, 1);
    await phone.openWith({ [save.game]: { ...save, ...damage } }, `./#/${save.game}/game`);
    await expect(phone.secret).toHaveCount(0);
    const goesOn = await play(phone, 40);
    if (goesOn) expect((await eventsOf(phone, save.game)).length).toBeGreaterThan(save.events.length);
  });
}
