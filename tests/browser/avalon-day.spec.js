// What the table hears by day, and the two climaxes.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { heard, listenIn } from "./support/ear.js";
import { atAssassination, FIVE, Position } from "./support/position.js";

const COUNT = ["count-ready", "count-3", "count-2", "count-1", "count-0"];
const withoutVariant = (id) => id.replace(/^(approved|rejected|succeeded|failed|cards-in|next-leader)-\d$/, "$1");

/** Gives a function that waits, with no tap, for exactly these clips to come next. */
function follow(phone) {
  let told = 0;
  return async (...clips) => {
    const news = async () => (await heard(phone.page)).slice(told).map(withoutVariant);
    for (let turns = 0; (await news()).length < clips.length && turns < 600; turns++) await phone.wait(50);
    expect(await news()).toEqual(clips);
    told += clips.length;
  };
}

test("a whole game can be followed by its clips alone, each step once and in order", async ({ page, phone, game }) => {
  test.slow();
  const names = NAMES.slice(0, 5);
  await listenIn(page);
  await game.resume(new Position(FIVE, { with: ["lady"] }).at({ briefed: [] }));
  const hears = follow(phone);
  const vote = async (wanted, most) => {
    const team = await game.propose(wanted);
    await phone.tap("Call the vote");
    await hears(...COUNT);
    await phone.wait(900);
    if (most === "rejected") await phone.tap("Turn all");
    await phone.tap(game.result);
    return team;
  };
  const quest = async (wanted, result, ...next) => {
    const team = await vote(wanted, "approved");
    await hears("approved");
    await game.playCards(team, game.evil);
    await hears("cards-in");
    await hears(result);
    await hears(...next);
  };
  const lady = async (holder, subject, ...next) => {
    await phone.tap(game.seat(subject));
    await phone.tap(/^Check /);
    await phone.expectCover(holder);
    await phone.openPrivate();
    await phone.tap("Done");
    await hears(...next);
  };

  await game.deal(names);
  await hears("quest-1", "team-2");
  for (const next of [["next-leader"], ["next-leader"], ["next-leader"], ["fifth-team", "five-lose-game"]]) {
    await vote(names, "rejected");
    await hears("rejected", ...next);
  }
  await quest(game.good, "succeeded", "quest-2", "team-3");
  await quest([...game.evil, "Ana"], "failed", "lady", "lady-rule");
  await lady("Eli", "Ana", "quest-3", "team-2");
  await quest(game.good, "succeeded", "lady");
  await lady("Ana", "Ben", "quest-4", "team-3");
  await quest(game.good, "succeeded", "last-chance", "assassin", "name-merlin");
  await phone.tap(game.seat("Ben"));
  await phone.tap(/^Name /);
  await phone.answer("Strike");
  await hears("strike", "miss", "real-merlin", "masks-off", "good-wins");
  await phone.shows("Good wins");
});

test("every deal makes the same sounds at the same times, until the last card is turned", async ({ page, phone, game }) => {
  await listenIn(page);
  // Speakers that lag behind a jump of the stopped clock would be closed as frozen.
  await page.addInitScript(() =>
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 }),
  );
  const soundsOf = async (roles) => {
    await page.goto("about:blank");
    await game.resume(new Position(roles));
    const start = await page.evaluate(() => Date.now());
    const team = await game.propose(["Ana", "Ben"]);
    await game.showHands();
    await game.playCards(team, ["Ben"]);
    await phone.wait(9000);
    // Three ticks and a clap, the approval, the shuffle and two cards.
    await expect.poll(() => page.evaluate(() => window.ear.noises)).toHaveLength(8);
    const { noises, vibrations } = await page.evaluate(() => ({ noises: window.ear.noises, vibrations: window.ear.vibrations }));
    const lastCard = await phone.read(game.questCards.last());
    return { lastCard, vibrations, noises: noises.map(({ samples, at }) => [samples, at - start]) };
  };
  const [loyal, treacherous] = [await soundsOf(FIVE), await soundsOf(FIVE.toReversed())];
  expect([loyal.lastCard, treacherous.lastCard]).toEqual(["Success", "Fail"]);
  expect(loyal.vibrations).toHaveLength(4);
  expect([treacherous.noises, treacherous.vibrations]).toEqual([loyal.noises, loyal.vibrations]);
});

test("the timer ticks its last seconds and rings once, and silence stops even that", async ({ page, phone, game }) => {
  await listenIn(page);
  await phone.openWith({ avalon: new Position().save(), page: "/avalon/game", settings: { timer_minutes: 1 } });
  await phone.tap(game.seat("Ana"));
  const sounds = () => page.evaluate(() => window.ear.sounds);
  await phone.wait(54_500);
  expect(await sounds()).toBe(0);
  await phone.wait(5600);
  await follow(phone)("time-up");
  await phone.tap(game.seat("Ben"));
  expect(await sounds()).toBe(6);
  await phone.tap("Mute the narrator");
  await phone.tap("Time’s up");
  await phone.wait(61_000);
  await expect(phone.button("Time’s up")).toBeVisible();
  expect([await sounds(), await page.evaluate(() => window.ear.vibrations.length)]).toEqual([6, 6]);
});

test("great moments leave out the calls for teams and the votes' results", async ({ page, phone, game }) => {
  await listenIn(page);
  await phone.openWith({ avalon: new Position().save(), page: "/avalon/game", settings: { great_moments_only: true } });
  const hears = follow(phone);
  const team = await game.propose(NAMES);
  await phone.tap("Call the vote");
  await hears(...COUNT);
  await phone.wait(900);
  await phone.tap(game.result);
  await game.playCards(team);
  await hears("cards-in", "succeeded");
  await phone.waitUntil(game.seats.first());
  await phone.wait(2000);
  await hears();
});

test("the cards wait while a dialog hides them, and the table keeps their result", async ({ phone, game }) => {
  await game.resume(new Position().played([0, 3], [3]));
  await phone.tap("Help");
  await phone.wait(30_000);
  await phone.answer("Close");
  await expect(game.questCards).toHaveText(["", ""]);
  await phone.waitUntil(phone.page.getByText("played Fail"));
  await phone.shows("One of Ana and Dev played Fail.");
  await phone.waitUntil(game.seats.first());
  await expect(phone.page.locator(".table-verdict")).toHaveText("Quest 1 Failed (1 Fail)");
});

test("the target is unmasked, then Merlin, then each seat, and only then is there a result", async ({ page, phone, game }) => {
  await game.resume(atAssassination());
  await phone.tap(game.seat("Cho"));
  await phone.tap(/^Name /);
  await phone.answer("Strike");
  const shown = page.locator(".seat.shown");
  const order = ["Cho: Loyal Servant", "Ana: Merlin", "Dev: Morgana", "Eli: Assassin", "Ben: Percival"];
  await expect(shown).toHaveCount(0);
  for (const [index, caption] of order.entries()) {
    await phone.waitUntil(shown.nth(index));
    expect([await phone.read(phone.prompt), await shown.count()]).toEqual([caption, index + 1]);
    await expect(page.getByText("Good wins")).toHaveCount(0);
  }
  await phone.tap(page.locator(".turned-card"));
  await phone.shows("Good wins");
  await phone.reload();
  await phone.shows("Good wins");
});

test("a role or a module on the table is explained at a touch", async ({ phone, game }) => {
  await game.resume(new Position(FIVE, { with: ["lady"] }));
  for (const [piece, text] of [["Morgana", "Seen by Percival"], ["Lady of the Lake", "secretly sees their side"]]) {
    await phone.tap(piece);
    await expect(phone.dialog).toContainText(text);
    await phone.answer("Close");
  }
});
