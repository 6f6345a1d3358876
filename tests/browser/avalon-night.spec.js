// The night of a dealt game: no way out of it leaves thumbs up in silence, or loses its place.

import { expect } from "@playwright/test";
import { test } from "./support/avalon-test.js";
import { heard, hears, listenIn, soundIsOff } from "./support/ear.js";
import { Position } from "./support/position.js";

const TOOLS = ["Votes so far", "Help", "Menu"];

async function beginNight(game, options) {
  const { phone } = game;
  await listenIn(phone.page, options);
  await phone.page.clock.resume();
  await game.resume(new Position().at({ narrated: true }));
  await phone.tap("Begin the night");
}

async function raiseThumbs(game) {
  await beginNight(game, { linger: "evil-thumbs" });
  await hears(game.phone.page, "evil-thumbs");
}

async function expectNightAgain(phone) {
  await expect(phone.button(/^Tap anywhere/)).toBeVisible();
  await phone.page.evaluate(() => Object.assign(window.ear, { heard: [], linger: undefined }));
  await phone.tap(/^Tap anywhere/);
  await expect(phone.prompt).toHaveText("Dawn breaks");
  const lines = await heard(phone.page);
  expect(lines.slice(0, 2)).toEqual(["resume", "dusk"]);
  expect(lines).toContain("evil-thumbs");
}

for (const [exit, leave] of Object.entries({
  Home: (phone) => phone.tap("Home"),
  Back: (phone) => phone.page.goBack(),
})) {
  test(`${exit} has thumbs lowered aloud, and the night waits`, async ({ page, phone, game }) => {
    await raiseThumbs(game);
    await leave(phone);
    await soundIsOff(page);
    expect((await heard(page)).slice(-2)).toEqual(["evil-thumbs", "hold"]);
    await phone.tap(/^Resume/);
    await expectNightAgain(phone);
  });
}

test("after a reload, a blind tap lowers thumbs and starts again", async ({ phone, game }) => {
  await raiseThumbs(game);
  await phone.reload();
  await expectNightAgain(phone);
});

test("no sheet opens over the narrator until dawn", async ({ phone, game }) => {
  await raiseThumbs(game);
  for (const tool of TOOLS) await expect(phone.button(tool)).toBeDisabled();
  await phone.tap("Repeat");
  await expect(phone.prompt).toHaveText("Dawn breaks");
  for (const tool of TOOLS) await expect(phone.button(tool)).toBeEnabled();
});

test("dawn outlasts a reload and the menu, and offers a new deal", async ({ phone, game }) => {
  await beginNight(game);
  await expect(phone.prompt).toHaveText("Dawn breaks");
  await phone.reload();
  await phone.tap("Menu");
  await phone.answer("Ben");
  await phone.tap("Done");
  await expect(phone.prompt).toHaveText("Dawn breaks");

  await phone.tap("Deal again");
  await phone.answer("Deal again");
  await phone.expectCover("Ana");
  await phone.shows("Role 1 of 5");
});

test("Stop, or leaving, ends a night that is played again, and returns to dawn", async ({ page, phone, game }) => {
  await listenIn(page);
  await page.clock.resume();
  await game.resume(new Position().at({ narrated: true, hour: "dawn" }));
  for (const taps of [["Stop"], ["Pause", "Stop"], ["Home", /^Resume/]]) {
    await page.evaluate(() => Object.assign(window.ear, { heard: [], linger: "dusk" }));
    await phone.tap("Play it again");
    await hears(page, "dusk");
    for (const name of taps) await phone.tap(name);
    await expect(phone.prompt).toHaveText("Dawn breaks");
    await soundIsOff(page);
    expect([...new Set(await heard(page))]).toEqual(["dusk", "hold"]);
  }
});

test("no sound offers the night on the cards", async ({ phone, game }) => {
  await beginNight(game, { webAudio: false });
  await expect(phone.prompt).toHaveText("No sound");
  await phone.tap("Show it on the cards instead");
  expect(await game.look("Ana")).toMatchObject({ role: "Merlin", sees: ["Dev", "Eli"] });
});
