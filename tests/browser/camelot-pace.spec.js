// How many taps and holds Camelot takes, and when a hand is opened.

import { expect } from "@playwright/test";
import { parts, PRIVATE } from "./support/camelot-moves.js";
import { atMerlins, GAMES, opening, TABLET, test } from "./support/camelot.js";

const SEVEN = GAMES["win-7"].record;

/** Counts the holds and taps of `moves`. */
async function cost(game, moves) {
  const [holds, taps] = [game.holds, game.phone.taps];
  await moves();
  return { holds: game.holds - holds, taps: game.phone.taps - taps };
}

test("a turn with no card takes 3 taps, and one with a card 1 hold and 4 taps", async ({ phone, game }) => {
  await game.resume(SEVEN, opening(SEVEN));
  const first = await game.nextPlayer.innerText();
  for (let turns = 0; turns < SEVEN.players.length; turns++) {
    const rides = (await game.nextPlayer.innerText()) === first;
    const turn = await cost(game, async () => {
      await game.choose("Lose 1 life");
      await (rides ? game.tap(game.place("excalibur")) : game.press(/^Draw .*White cards/));
      await game.press(rides ? "Ride and end turn" : "End turn");
    });
    expect(turn).toEqual({ holds: 0, taps: 3 });
  }
  const turn = await cost(game, async () => {
    await game.choose("Add a siege engine");
    await game.openHand(first);
    await game.pick(["merlin"]);
    await game.choose("Discard Merlin");
    await expect(phone.secret).toHaveCount(0);
    await game.press("End turn");
  });
  expect(turn).toEqual({ holds: 1, taps: 4 });
  await expect(game.nextPlayer).not.toHaveText(first);
});

test("three knights cancel a card with 3 holds and 1 tap, and no hand is opened", async ({ page, phone, game }) => {
  await game.resume(SEVEN, atMerlins(SEVEN));
  const cancelling = await cost(game, async () => {
    for (const name of ["Ana", "Cho", "Gus"]) {
      await game.layMerlin(name);
      await expect(phone.secret).toHaveCount(0);
    }
    await game.press("Spend three Merlins");
  });
  expect(cancelling).toEqual({ holds: 3, taps: 1 });
  const news = page.locator(".news-feed .news").first();
  expect(await phone.read(news)).toBe("Ana, Cho and Gus cancelled the Morgan card with three Merlins!");
  await expect(news).toBeInViewport({ ratio: 1 });
});

test("over a whole game of five, a hand is opened only for a card or a private choice", async ({ page, game }) => {
  test.setTimeout(400_000);
  const fixture = GAMES["win-5"];
  const { events } = fixture.record;
  await page.setViewportSize(TABLET);
  await game.fixChance(fixture.seed);
  await game.resume(fixture.record, opening(fixture.record));
  const turns = [];
  for (const [index, { act }] of [...events.entries()].slice(opening(fixture.record).length)) {
    if (!act) continue;
    const [kind] = parts(act.does);
    if (["draw-black", "add-engine", "lose-life", "peek"].includes(kind) && events[index - 1].act?.does !== "peek") {
      turns.push({ holds: 0, taps: 0, isOpen: true });
    }
    const [turn, { holds, taps }] = [turns.at(-1), await cost(game, () => game.play(fixture, index))];
    Object.assign(turn, { holds: turn.holds + holds, taps: turn.taps + taps });
    turn.isOpen &&= !PRIVATE.includes(kind) && kind !== "pledge";
  }
  expect(await game.events()).toEqual(events);
  const open = turns.filter(({ isOpen }) => isOpen);
  expect(open.length).toBeGreaterThan(5);
  expect(open.filter(({ holds }) => holds)).toEqual([]);
  const mean = (what) => (turns.reduce((sum, turn) => sum + turn[what], 0) / turns.length).toFixed(2);
  console.log(`${turns.length} turns, ${open.length} with no hold: ${mean("holds")} holds and ${mean("taps")} taps a turn`);
});
