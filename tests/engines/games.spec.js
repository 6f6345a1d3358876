// Both games, from the home screen, by real presses and with real timers.

import { expect } from "@playwright/test";
import { NAMES } from "../browser/support/avalon.js";
import { parts } from "../browser/support/camelot-moves.js";
import { dice } from "../browser/support/newcomer.js";
import { test } from "./support/test.js";

const PROMPT = "main h1";
const FIVE = NAMES.slice(0, 5);
const NIGHT = [
  ...["dusk", "fists", "evil-wakes", "faces-1", "sleep"],
  ...["evil-thumbs", "merlin-wakes", "thumbs-2", "sleep", "thumbs-down", "dawn"],
];
/** One of these opens each turn of Camelot. */
const EVILS = ["draw-black", "peek", "add-engine", "lose-life"];

async function deal(player) {
  const cards = [];
  for (const name of FIVE) {
    await player.sees(PROMPT, new RegExp(`^Pass to ${name}$`));
    const [role, side] = await player.hold(async () => {
      if (!cards.length) await player.photograph("role");
      return player.readAll(".secret :is(h1, .allegiance)");
    });
    await player.seesNoSecret();
    await player.tap("Done");
    cards.push({ name, role, isEvil: side.startsWith("Evil") });
  }
  return cards;
}

async function quest(player, team, { failing, photograph = async () => {} } = {}) {
  for (const name of team) await player.tap("", `.seat:nth-of-type(${FIVE.indexOf(name) + 1})`);
  await photograph("team");
  await player.tap("Call the vote");
  // The count and the turning cards are left to run out: a tap to skip them could land after their end.
  await player.sees(".result");
  await photograph("vote");
  await player.tap("Approved");
  for (let played = 0; played < team.length; played++) {
    const holder = await player.sees(".cover-face bdi");
    await player.hold();
    await player.tap(holder === failing ? "Fail" : "Success", ".offer");
    if (!played) await photograph("quest-cards");
    await player.tap("Play this card");
  }
  const result = await player.sees(PROMPT, /^Quest (succeeded|failed)/);
  await photograph("result");
  await player.sees(".seat");
  return result;
}

test("a whole narrated game of Avalon", async ({ player }) => {
  await player.sees(".offline", /Ready to play offline/);
  await player.photograph("home");
  await player.tap("Avalon");
  await player.enterNames(FIVE);
  await player.photograph("setup");
  await player.tap("Deal to 5 players");
  const cards = await deal(player);

  await player.tap("Begin the night");
  await player.sees(".night-caption");
  await player.photograph("night");
  await player.sees(PROMPT, /Dawn breaks/);
  const heard = await player.noted("heard");
  expect(heard.map(({ clip }) => clip)).toEqual(NIGHT);
  expect(heard.filter(({ peak }) => peak < 0.1), "silent clips").toEqual([]);
  await player.tap("Start the first quest");

  const failing = cards.find((card) => card.isEvil).name;
  const team = [failing, cards.find((card) => !card.isEvil).name];
  const photograph = (name) => player.photograph(name);
  expect(await quest(player, team, { failing, photograph })).toBe("Quest failed: 1 Fail");
  for (const size of [3, 2, 3]) {
    expect(await quest(player, FIVE.slice(0, size))).toBe("Quest succeeded: no Fails");
  }

  const merlin = cards.find((card) => card.role === "Merlin").name;
  await player.tap("", `.seat:nth-of-type(${FIVE.indexOf(merlin) + 1})`);
  await player.tap(`Name ${merlin}`);
  await player.photograph("shot");
  await player.tap("Strike");
  await player.sees(".seat.shown");
  await player.photograph("unmasking");
  await player.sees(".victory", new RegExp(`^Evil wins .* named ${merlin}, who was Merlin`));
  const rows = await player.readAll(".ending tr");
  for (const { name, role } of cards) expect(rows.find((row) => row.includes(name))).toContain(role);
  await player.photograph("ending");

  await player.tap("Home");
  await player.tap("History");
  await player.sees("main", /Evil wins/);
  await player.photograph("history");
});

test("five turns of Camelot with a computer player, and a reload without the host", async ({ player, host }) => {
  const luck = dice(7919);
  const events = async () => (await player.saved("camelot")).events;
  /** The seat of each turn so far. */
  const turns = async () =>
    (await events())
      .filter(({ act }) => act && EVILS.includes(parts(act.does)[0]))
      .map(({ act }) => act.seat)
      .filter((seat, index, seats) => seat !== seats[index - 1]);
  const playUntil = async (isDone) => {
    for (let presses = 0; !(await isDone()); presses++) {
      expect(presses, "presses without getting on").toBeLessThan(150);
      await player.playOn(luck());
    }
  };

  await player.sees(".offline", /Ready to play offline/);
  await player.tap("Shadows over Camelot");
  await player.enterNames(NAMES.slice(0, 2));
  await player.tap("Add computer");
  await player.photograph("setup");
  await player.tap("Begin with 3");
  await player.sees("main", /Deal the cards/);
  await playUntil(async () => (await turns()).length >= 2 && (await player.readAll(".private")).length);
  await player.photograph("hand");

  host.reachable = false;
  const before = await events();
  await player.reload();
  await player.sees(".action-bar .question h1");
  await player.seesNoSecret();
  expect(await events()).toEqual(before);
  expect(await player.page.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await player.photograph("board");

  const earlier = (await turns()).length;
  await playUntil(async () => (await turns()).length > Math.max(5, earlier + 2));
  const { computers } = await player.saved("camelot");
  expect(computers).toHaveLength(1);
  expect((await turns()).slice(earlier), "turns since the reload").toContain(computers[0]);
  await player.photograph("later");
});
