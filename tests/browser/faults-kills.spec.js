// The whole browser is killed at random points, a second after a move, and started again on its profile.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect, test } from "@playwright/test";
import { launchOptions, phone as device } from "../../playwright.config.js";
import { dice, Newcomer } from "./support/newcomer.js";
import { paceTaps, Phone, skipAnimations, stopClock } from "./support/phone.js";
import { FOLDER } from "./support/server.js";
import { IS_FULL, TABLES } from "./support/thumb.js";

/** For each of the tables. Every second kill waits for an open secret. */
const KILLS = IS_FULL ? [15, 10, 15, 10] : [2, 0, 2, 0];
const MOST_STEPS = IS_FULL ? 40 : 12;

/** Runs in the page. A cover that has been looked behind, or an open hand, must not come back as it was. */
function look(key) {
  const text = (selector) => document.querySelector(selector)?.textContent;
  const isSecret = !!document.querySelector(".secret, .private");
  const isPassing = isSecret || !!document.querySelector(".cover-face .seen, .countdown, .results, .reveal");
  // A picture over the board is not shown again.
  const board = text("main:not([hidden]) .board-map")?.concat(text(".plates"));
  const screen = isPassing ? undefined : (board ?? text("main h1"));
  const save = localStorage.getItem(key);
  return { events: JSON.parse(save).events, isSecret, screen, page: location.hash, wasRestored: save !== window.found };
}

async function launch(profile, baseURL, key, errors) {
  const options = { ...launchOptions, ...device, baseURL, locale: "en-GB", serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(profile, options);
  context.on("weberror", (error) => errors.push(error.error()));
  await Promise.all([paceTaps(context), stopClock(context), skipAnimations(context)]);
  await context.addInitScript((key) => location.origin !== "null" && (window.found = localStorage.getItem(key)), key);
  return new Phone(context.pages()[0]);
}

/** The main process goes last, since the one that has `localStorage` would write it out on being left alone. */
async function kill(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const isMain = ({ type }) => Number(type === "browser");
  const closed = context.waitForEvent("close");
  for (const { id } of processInfo.toSorted((a, b) => isMain(a) - isMain(b))) {
    try {
      process.kill(id, "SIGKILL");
    } catch (error) {
      // It has ended by itself since it was listed.
      if (error.code !== "ESRCH") throw error;
    }
  }
  await closed;
  await context.close();
}

/** Plays on until a secret is open, and leaves the finger down. Says whether the game goes on. */
async function openSecret(newcomer, phone) {
  while (!(await phone.secret.count())) {
    if ((await phone.pad.isVisible()) && !(await phone.dialog.count())) await phone.hold();
    else if (!(await newcomer.step())) return false;
  }
  return true;
}

for (const [index, [title, { game, ...setup }]] of Object.entries(TABLES).entries()) {
  const kills = KILLS[index];
  if (!kills) continue;

  test(`${title}: ${kills} kills of the browser lose no move and show no secret`, async ({ baseURL }, testInfo) => {
    test.setTimeout(120_000 + kills * 40_000);
    const [key, errors, luck] = [`round-table:${FOLDER}:${game}`, [], dice(104_729 * (index + 1))];
    const start = () => launch(testInfo.outputPath("profile"), baseURL, key, errors);
    const count = { secrets: 0, screens: 0, restored: 0, games: 0 };
    let phone = await start();
    try {
      await phone.openWith({ [`${game}-setup`]: { narrated: false, guided: false, ...setup } }, `./#/${game}`);
      await phone.tap(phone.screen.locator(".actions .primary"));
      for (let number = 1; number <= kills; number++) {
        const newcomer = new Newcomer(phone, 100 * number + index);
        let goesOn = true;
        for (let steps = 1 + luck() * MOST_STEPS; goesOn && steps >= 1; steps--) goesOn = await newcomer.step();
        if (goesOn && number % 2 === 0) goesOn = await openSecret(newcomer, phone);
        if (!goesOn) {
          count.games += 1;
          await phone.tap("Rematch");
          await phone.tap(phone.dialog.locator(".primary"));
          await expect(newcomer.ending).toHaveCount(0);
        }
        const before = await phone.page.evaluate(look, key);
        await sleep(1000);
        await kill(phone.page.context());

        phone = await start();
        await phone.open();
        const after = await phone.page.evaluate(look, key);
        // Computer players move on by themselves.
        const events = setup.computers ? after.events.slice(0, before.events.length) : after.events;
        expect({ ...after, events }, `kill ${number}`).toMatchObject({ events: before.events, page: before.page, isSecret: false });
        if (before.screen && !setup.computers) {
          expect(after.screen, `kill ${number}`).toBe(before.screen);
          count.screens += 1;
        }
        count.secrets += Number(before.isSecret);
        count.restored += Number(after.wasRestored);
      }
      expect(count.secrets, "kills with a secret open").toBeGreaterThan(0);
      expect(errors).toEqual([]);
      if (!IS_FULL) return;
      console.log(title, count);
      expect(count.restored, "kills that cost localStorage a move").toBeGreaterThan(0);
      await new Newcomer(phone).finish();
      await phone.open("./index.html#/history");
      await expect(phone.page.locator(".history-row")).toHaveCount(count.games + 1);
    } finally {
      await phone.page.context().close();
    }
  });
}
