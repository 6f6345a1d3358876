// The lesson, a first game's tips, and Narrator only's scoreboard.

import { expect } from "@playwright/test";
import manifest from "../../tools/voice/manifest.en.json" with { type: "json" };
import { COUNTDOWN_MILLIS, NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { heard, listenIn } from "./support/ear.js";
import { atAssassination } from "./support/position.js";

const FIVE_NAMES = NAMES.slice(0, 5);
const caption = (phone) => phone.page.locator(".lesson-caption");

test("the lesson runs by itself, says what it shows, and ends in a practice vote and card", async ({ page, phone, game }) => {
  test.slow();
  await listenIn(page);
  await phone.openWith({ "avalon-setup": { players: FIVE_NAMES, characters: ["merlin", "assassin", "oberon"] } }, "./#/avalon");
  await phone.tap("Teach us");
  const captions = new Set();
  while (!(await phone.button("Call the vote").count())) {
    captions.add(await phone.read(caption(phone)));
    await phone.wait(200);
  }
  const said = (await heard(page)).map((id) => manifest.clips[`say-${id}`].text);
  expect(said.slice(0, captions.size)).toEqual([...captions]);
  expect(said.join(" ")).toMatch(/Two of you are evil.*three succeed.*more than half.*single Fail.*Merlin is good.*Oberon/);

  await phone.tap("Call the vote");
  await phone.wait(COUNTDOWN_MILLIS);
  for (const name of ["Ana", "Cho", "Eli"]) await phone.tap(game.seat(name));
  await phone.tap("Rejected, 3 to 2");
  await expect(caption(phone)).toHaveText("That team is rejected.");
  await phone.tap("Next");
  await phone.pick("Fail");
  await phone.tap("Play this card");
  await expect(game.questCards).toHaveText(["Success", "Fail"]);
  await expect(caption(phone)).toHaveText("The quest has failed.");
  await phone.tap("We are ready");
  await expect(phone.dialog).toHaveCount(0);
  expect(await phone.stored("avalon")).toBeNull();
});

test("the lesson can be paused, stepped and left, also in Narrator only", async ({ page, phone }) => {
  await phone.openWith({ settings: { herald: false } }, "./#/narrator");
  await phone.tap("Teach us");
  await phone.tap("Pause");
  await phone.wait(60_000);
  await expect(caption(phone)).toHaveText(/^Each of you/);
  await phone.tap("Next");
  await expect(caption(phone)).toHaveText("Two of you are evil.");
  await phone.tap("Previous");
  await phone.tap("Go on");
  await phone.wait(4500);
  await expect(caption(phone)).toHaveText("Two of you are evil.");
  await page.goBack();
  await expect(phone.dialog).toHaveCount(0);
  await expect(phone.button("Begin the night")).toBeVisible();
});

test("a first game has tips, and the lesson is offered only while someone is new", async ({ page, phone, game }) => {
  const tip = page.locator(".tip");
  await phone.open();
  await game.start(FIVE_NAMES);
  await game.deal(FIVE_NAMES);
  await expect(tip).toHaveText("With nothing to go on yet, any team will do.");
  await game.quest(game.evil, game.evil);
  await phone.reload();
  await expect(tip).toHaveText("Ask that team what each of them played.");

  await page.goto("about:blank");
  await game.resume(atAssassination());
  await game.shoot("Ben");
  await phone.tap("Change setup");
  await expect(phone.button("Deal to 5 players")).toBeVisible();
  await expect(phone.button("Teach us")).toHaveCount(0);
  await phone.tap("Deal to 5 players");
  await game.deal(FIVE_NAMES);
  await expect(game.seats).toHaveCount(5);
  await expect(tip).toHaveCount(0);
  await phone.tap("Home");
  await phone.tap(/^Avalon/);
  await phone.tap("Add player");
  await expect(phone.button("Teach us")).toBeVisible();
});

test("the scoreboard counts aloud, keeps the track across a reload, and mends a slip", async ({ page, phone, game }) => {
  await listenIn(page);
  await phone.openWith({ "narrator-setup": { players: Array(7).fill("") }, settings: { timer_minutes: 2 } }, "./#/narrator");
  await phone.tap("Scoreboard");
  await expect(game.questSpot(4)).toHaveAccessibleName("Quest 4: team of 4, needs two Fails to fail");
  await expect(phone.button("2:00")).toBeVisible();
  await phone.tap("Call the vote");
  for (let turn = 0; turn < 100; turn++) await phone.wait(50);
  expect((await heard(page)).slice(-4)).toEqual(["count-3", "count-2", "count-1", "count-0"]);
  for (const button of ["Rejected", "Approved", "It failed", "Undo", "It succeeded", "Rejected"]) await phone.tap(button);
  await phone.reload();
  await expect(game.questSpot(1)).toHaveAccessibleName(/succeeded/);
  await phone.shows("1 of 5 teams rejected");
  for (const button of ["Approved", "It succeeded", "Approved", "It succeeded", "Evil was right"]) await phone.tap(button);
  await expect(phone.prompt).toHaveText("Evil wins");
  await phone.tap("New game");
  await expect(phone.button("Begin the night")).toBeVisible();
});
