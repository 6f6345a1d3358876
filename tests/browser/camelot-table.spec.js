// What the table is promised around the moves: warnings, reasons, covers, and a board that fits.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Avalon, NAMES } from "./support/avalon.js";
import { GAMES, opening, TABLET, test } from "./support/camelot.js";
import { glow, misfits, smallTargets, spread } from "./support/measure.js";
import { HOLD_MILLIS } from "./support/phone.js";

const SEVEN = GAMES["win-7"].record;
const THREE = GAMES["loss-3"].record;
const IDLE_MILLIS = 45_000;
/** The widest gap allowed between two secrets' mean brightness or colour, in percent of full scale. */
const GLOW_LIMIT = 1;

const act = (seat, does) => ({ act: { seat, does } });
const firstSeat = (record) => record.events[0].deal.first;
/** The player who takes the turn that comes `turns` after the first. */
const playerOf = (record, turns = 0) =>
  record.players[(firstSeat(record) + turns) % record.players.length];

async function openFirstHand(game, record = SEVEN, events = opening(record)) {
  await game.resume(record, events);
  await game.openHand(playerOf(record));
}

test("a turn is one hand-over, and ends on the board with its news", async ({ phone, game }) => {
  await openFirstHand(game);
  await game.choose("Add a siege engine");
  await game.choose("Move");
  await game.choose("Holy Grail");
  await game.press("End turn");
  await game.expectCover(playerOf(SEVEN, 1));
  expect(game.handovers).toBe(1);
  await expect(phone.screen.getByRole("status")).toContainText(/engine.*Grail/);
});

test("a refused move says why", async ({ game }) => {
  await openFirstHand(game);
  await game.choose("Lose 1 life");
  for (const [move, reason] of [
    ["Fight a siege engine", "There is no engine to fight."],
    ["Accuse a knight", "Not before 6 engines or 6 swords."],
  ]) {
    await expect(game.move(move)).toBeDisabled();
    await expect(game.move(move)).toContainText(reason);
  }
});

test("a move that would kill asks first, and a no changes nothing", async ({ phone, game }) => {
  const rounds = ["grail", "camelot", "grail"].flatMap((place) =>
    THREE.players.flatMap((_, turn) =>
      ["lose-life", { go: place }, "end-turn"].map((does) =>
        act((firstSeat(THREE) + turn) % 3, does),
      ),
    ),
  );
  const events = [...opening(THREE), ...rounds];
  await openFirstHand(game, THREE, events);
  await game.choose("Lose 1 life");
  await phone.shows(`This takes ${playerOf(THREE)} to 0 life.`);
  await phone.answer("Cancel");
  expect(await game.events()).toEqual(events);
  await game.choose("Lose 1 life");
  await phone.answer("Go ahead");
  expect(await game.events()).toEqual([...events, act(firstSeat(THREE), "lose-life")]);
});

test("the move that loses the game asks first", async ({ phone, game }) => {
  const seatOf = (turn) => (firstSeat(SEVEN) + turn) % 7;
  const turns = Array.from({ length: 11 }, (_, turn) =>
    ["add-engine", { go: turn < 7 ? "grail" : "camelot" }, "end-turn"].map((does) =>
      act(seatOf(turn), does),
    ),
  );
  await game.resume(SEVEN, [...opening(SEVEN), ...turns.flat()]);
  await game.openHand(playerOf(SEVEN, 11));
  await game.choose("Add a siege engine");
  await expect(phone.dialog).toContainText("This could end the game.");
  await phone.answer("Go ahead");
  await phone.shows("The twelfth siege engine broke the walls.");
});

test("declining to cancel a card is one tap, with no hand opened", async ({ phone, game }) => {
  const fixture = GAMES["win-7"];
  const at = SEVEN.events.findIndex(
    ({ act }, index) => act?.does === "pass" && SEVEN.events[index - 1].act?.does === "draw-black",
  );
  await game.resume(SEVEN, SEVEN.events.slice(0, at));
  await game.play(fixture, at);
  expect(phone.taps).toBe(1);
  expect((await game.events())[at]).toEqual(SEVEN.events[at]);
});

test("undo takes back a ride, but never a draw", async ({ phone, game }) => {
  await openFirstHand(game);
  await game.choose("Add a siege engine");
  const before = await game.events();
  await game.choose("Move");
  await game.choose("Holy Grail");
  await phone.tap("Undo");
  expect(await game.events()).toEqual(before);
  await phone.shows("’s ride: Holy Grail.");
  await game.choose(/^Draw .*White cards/);
  await expect(phone.button("End turn")).toBeVisible();
  await expect(phone.button("Undo")).toHaveCount(0);
});

test("undo works in a game that was reopened in sharing, at Morgan's question or at the Grail's", async ({ phone, game }) => {
  const fixture = GAMES["scenes-1"];
  const { record, scenes } = fixture;
  const sharing = record.events.findIndex(({ act }) => act?.does.give);
  for (const index of [sharing, scenes["Volunteer: Volunteer"], scenes["Rescue: Choose"]]) {
    await game.resume(record, record.events.slice(0, index));
    await game.play(fixture, index);
    await phone.tap("Undo");
    await phone.shows("Undo took");
    expect(await game.events()).toEqual(record.events.slice(0, index));
  }
});

test("Kay's pad lies where the pad always does, and a pass that loses asks first", async ({ phone, game }) => {
  await game.resume(SEVEN, opening(SEVEN));
  const usual = await phone.pad.boundingBox();
  const { record, scenes } = GAMES["scenes-2"];
  // The highest roll beats his cards.
  const events = record.events.slice(0, scenes["Kay: Cards"]).with(-1, { roll: 8 });
  await game.resume(record, events);
  expect(await phone.pad.boundingBox()).toEqual(usual);
  await phone.tap("Add no card");
  await expect(phone.dialog).toContainText("With no card added, this fight is lost.");
  await phone.answer("Cancel");
  expect(await game.events()).toEqual(events);
});

test("a late joiner gets a seat, a loyalty and the board", async ({ page, phone, game }) => {
  await game.resume(THREE, opening(THREE));
  await phone.tap("Menu");
  await phone.dialog.getByRole("textbox").fill("Zoë");
  await phone.tap(/^Seat .?Zoë/);
  await phone.shows("Seat Zoë at the table?");
  await phone.answer("Seat Zoë");
  await expect(page.locator(".plate-name")).toHaveCount(4);
  await phone.reload();
  await expect(page.locator(".plate-name", { hasText: "Zoë" })).toBeVisible();
  const added = (await game.events()).slice(opening(THREE).length);
  expect(added.flatMap(Object.keys)).toEqual(["join", "arms", "allegiance"]);
});

test("no menu can be opened over an open hand", async ({ page, phone, game }) => {
  await game.resume(THREE, opening(THREE));
  const { x, y } = await phone.centreOf(phone.button("Menu"));
  await game.openHand(playerOf(THREE));
  await expect(page.locator("[inert] button", { hasText: "Menu" })).toHaveCount(1);
  await page.touchscreen.tap(x, y);
  await expect(phone.dialog).toHaveCount(0);
});

const INTERRUPTIONS = {
  "being left alone": (phone) => phone.wait(IDLE_MILLIS),
  "a switch of apps": ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "a reload": (phone) => phone.reload(),
  async Back(phone) {
    await phone.page.goBack();
    await expect(phone.prompt).toHaveText("Round Table");
    await expect(phone.secret).toHaveCount(0);
    await phone.tap(/^Resume/);
  },
};

test("every interruption covers an open hand", async ({ phone, game }) => {
  await game.resume(SEVEN, opening(SEVEN));
  await phone.tap("Home");
  await phone.tap(/^Resume the game/);
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await test.step(name, async () => {
      await game.openHand(playerOf(SEVEN));
      await expect(game.cards).not.toHaveCount(0);
      await interrupt(phone);
      await game.expectCover(playerOf(SEVEN));
      await expect(game.cards).toHaveCount(0);
    });
  }
});

test("a lifting thumb picks nothing, and a double tap opens no hand", async ({ phone, game }) => {
  const seat = firstSeat(SEVEN);
  const events = [...opening(SEVEN), act(seat, "lose-life"), act(seat, "draw-white")];
  await game.resume(SEVEN, events);
  await phone.doubleTap(phone.pad);
  await phone.wait(2 * HOLD_MILLIS);
  await game.expectCover(playerOf(SEVEN));
  await phone.openPrivate();
  await expect(phone.prompt).toHaveText("Your action is done");
  expect(await game.events()).toEqual(events);
  await phone.doubleTap("End turn");
  await phone.wait(2 * HOLD_MILLIS);
  await game.expectCover(playerOf(SEVEN, 1));
});

test("a Traitor's cover is a Loyal knight's, and their cards glow alike", async ({
  page,
  phone,
  game,
}) => {
  const [{ deal }, white, black, { act: laying }] = SEVEN.events;
  const [covers, glows] = [[], []];
  for (const loyalty of ["loyal", "traitor"]) {
    const loyalties = SEVEN.players.map((_, seat) => (seat === laying.seat ? loyalty : "loyal"));
    const pile = white["shuffle-white"];
    const otherHands = { "shuffle-white": loyalty === "loyal" ? pile : pile.toReversed() };
    await game.resume(SEVEN, [{ deal: { ...deal, loyalties } }, otherHands, black], []);
    await phone.hold();
    await expect(phone.secret.locator("h1")).toContainText(loyalty, { ignoreCase: true });
    // An emblem that is still on its way would count as a difference.
    await page.waitForLoadState("networkidle");
    glows.push(await glow(page));
    await phone.release();
    await phone.expectSeenCover(SEVEN.players[laying.seat]);
    const seen = await phone.screen.innerHTML();
    await game.press("Done");
    await game.expectCover(SEVEN.players[laying.seat]);
    covers.push([seen, await phone.screen.innerHTML()]);
  }
  expect(covers[1]).toEqual(covers[0]);
  for (const [name, gap] of Object.entries(spread(glows))) {
    expect(gap, name).toBeLessThan(GLOW_LIMIT);
  }
});

test("a look out of turn shows the hand while held, and is logged", async ({ phone, game }) => {
  const name = playerOf(SEVEN, 2);
  await game.resume(SEVEN, opening(SEVEN));
  await phone.tap("Menu");
  await phone.answer(name);
  await phone.expectCover(name);
  await phone.hold();
  await expect(game.cards).not.toHaveCount(0);
  await phone.release();
  await expect(game.cards).toHaveCount(0);
  await phone.tap("Done");
  await phone.tap("What has happened");
  await expect(phone.dialog).toContainText(new RegExp(`${name}.? looked at their cards`));
});

test("Avalon can be played while Camelot waits", async ({ phone, game }) => {
  const [avalon, five] = [new Avalon(phone), NAMES.slice(0, 5)];
  await game.resume(SEVEN, opening(SEVEN));
  await phone.tap("Home");
  await avalon.start(five);
  await avalon.deal(five.slice(0, 1));
  await phone.tap("Home");
  await phone.tap(/^Resume the game Camelot/);
  await game.expectCover(playerOf(SEVEN));
  expect(await game.events()).toEqual(opening(SEVEN));
});

const LONG_NAMES = [
  "Maximiliana Wolstenholme",
  "Wolfeschlegelsteinhausen",
  "MARGUERITE DE MONTGOMERY",
  "Mohammed Abdul Rahman Ng",
  "Александра Константинова",
  "Guðmundur Sveinbjörnsson",
  "Christopher Worthingtons",
];

for (const [device, viewport] of Object.entries({
  phone: { width: 360, height: 640 },
  tablet: TABLET,
})) {
  test(`seven long names fit on a ${device}`, async ({ page, phone, game }) => {
    const record = { ...SEVEN, players: LONG_NAMES };
    const check = async (screen, parts) => {
      expect.soft(await smallTargets(page), screen).toEqual([]);
      expect.soft(await misfits(page, parts), screen).toEqual([]);
    };
    const board = ".plate, .action-bar button";
    await page.setViewportSize(viewport);
    await game.resume(record, opening(record));
    await check("the board", board);
    await game.openHand(playerOf(record));
    await check("a hand", ".hand-screen header button, .held");
    const sharing = record.events.findIndex(({ act }) => act?.does.give);
    await game.resume(record, record.events.slice(0, sharing));
    await phone.shows("Who takes");
    await check("sharing", board);
  });
}

// Exactly what format 1 left in players' browsers, so these files are never made again.
test("a stored game and setup of format 1 open whole", async ({ page, phone, game }) => {
  const read = (name) =>
    readFileSync(new URL(`../fixtures/format-1/saves/${name}.json`, import.meta.url), "utf8");
  const stored = { camelot: read("camelot-turn"), "camelot-setup": read("camelot-setup") };
  await phone.openWith(stored, "./#/camelot/game");
  const { players, events } = JSON.parse(stored.camelot);
  await expect(page.locator(".plate-name")).toHaveCount(4);
  const { seat } = events.at(-1).act;
  await game.openHand(players[seat]);
  await game.choose(/^Draw .*White cards/);
  expect(await game.events()).toEqual([...events, act(seat, "draw-white")]);

  await phone.tap("Cover my hand");
  await phone.tap("Home");
  await phone.tap(/^Shadows over Camelot/);
  await phone.expectNames(["Ana", "Zoë", "ليلى", "Eli 🦊"]);
  await phone.tap(page.getByText("More options"));
  await expect(page.locator(".chip[aria-pressed=true]")).toHaveText(["Likely", "Zoë", "ليلى"]);
  await expect(page.getByRole("switch", { name: "Short rules" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "First game" })).not.toBeChecked();
});
