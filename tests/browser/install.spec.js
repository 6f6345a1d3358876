// iPhone users are told how and why to install, and nobody else is. Other browsers are asked to keep the data.

import { expect } from "@playwright/test";
import finished from "../fixtures/format-1/saves/avalon-finished.json" with { type: "json" };
import { misfits, smallTargets } from "./support/measure.js";
import { Position } from "./support/position.js";
import { test } from "./support/test.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) ${WEBKIT}`;
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/17.5 Safari/605.1.15`;
const SAFARI = `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`;
const ANDROID =
  "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36";
const HINT = /^Install before you play/;

const stepsIn = (phone) => phone.dialog.getByRole("listitem");

test.describe("Safari on an iPhone", () => {
  test.use({ userAgent: SAFARI });

  test("the hint fits the home screen, and opens the reason and the steps", async ({ page, phone }) => {
    await phone.open();
    await expect(phone.button(HINT)).toBeVisible();
    expect(await misfits(page, ".masthead > *, .doors button")).toEqual([]);
    expect(await smallTargets(page)).toEqual([]);
    await phone.tap(HINT);
    await expect(phone.dialog).toContainText("unused for seven days");
    await expect(stepsIn(phone)).toHaveText([/Share/, /Add to Home Screen/, /while online/]);
  });

  test("a dismissed hint stays away, and Settings keeps the steps", async ({ phone }) => {
    await phone.open();
    await phone.tap("Not now");
    await expect(phone.button(HINT)).toHaveCount(0);
    await phone.reload();
    await expect(phone.button(HINT)).toHaveCount(0);
    await phone.tap("Settings");
    await expect(stepsIn(phone)).toHaveCount(3);
  });

  test("the hint stays once there is a game to lose", async ({ page, phone }) => {
    await phone.openWith({ avalon: new Position().save() });
    await expect(phone.button(/^Resume/)).toBeVisible();
    await expect(phone.button(/^Install to keep your games/)).toBeVisible();
    expect(await misfits(page, ".masthead > *, .doors button")).toEqual([]);
  });
});

for (const [device, { isTold, standalone, ...options }] of Object.entries({
  "Chrome on an iPhone": { isTold: true, userAgent: `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1` },
  "an iPad": { isTold: true, userAgent: MAC },
  "the installed app": { isTold: false, userAgent: SAFARI, standalone: true },
  "a Mac": { isTold: false, userAgent: MAC, hasTouch: false, isMobile: false },
  Android: { isTold: false, userAgent: ANDROID },
})) {
  test.describe(() => {
    test.use(options);

    test(`${device} is ${isTold ? "" : "not "}told to install`, async ({ page, phone }) => {
      await page.addInitScript((standalone) => (navigator.standalone = standalone), standalone);
      await phone.open();
      await expect(phone.button(HINT)).toHaveCount(isTold ? 1 : 0);
      await phone.button("Settings").click();
      await expect(phone.dialog).toBeVisible();
      await expect(stepsIn(phone)).toHaveCount(isTold ? 3 : 0);
    });
  });
}

test("lasting storage is asked for after a first game, and once more when the app is installed", async ({ page, phone }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1);
  });
  await phone.openWith({ avalon: finished, page: "/avalon/game" });
  await expect(phone.prompt).toHaveText(/wins$/);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await phone.reload();
  await expect(phone.prompt).toHaveText(/wins$/);
  expect(await page.evaluate(() => window.asked)).toBe(0);

  await phone.tap("Home");
  await page.addInitScript(() => (navigator.standalone = true));
  for (const asked of [1, 0]) {
    await phone.reload();
    expect(await page.evaluate(() => window.asked)).toBe(asked);
  }
});
