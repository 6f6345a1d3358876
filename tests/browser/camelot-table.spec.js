// What the table is promised around the moves: warnings, reasons, covers, and a board that fits.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Avalon, NAMES } from "./support/avalon.js";
import { atMerlins, GAMES, opening, TABLET, test } from "./support/camelot.js";
import { glow, misfits, smallTargets, spread } from "./support/measure.js";
import { HOLD_MILLIS } from "./support/phone.js";

const SEVEN = GAMES["win-7"].record;
const THREE = GAMES["loss-3"].record;
const IDLE_MILLIS = 20_000;
/** The widest gap allowed between two secrets' mean brightness or colour, in percent of full scale. */
const GLOW_LIMIT = 1;

const act = (seat, does) => ({ act: { seat, does } });
const firstSeat = (record) => record.events[0].deal.first;
/** The player who takes the turn that comes `turns` after the first. */
const playerOf = (record, turns = 0) =>
  record.players[(firstSeat(record) + turns) % record.players.length];

/** The events up to the first heroic action. */
const afterEvil = (record) => [...opening(record), act(firstSeat(record), "add-engine")];

test("a turn ends on the board with its news, and its pawn at the quest", async ({ page, phone, game }) => {
  await game.resume(SEVEN, opening(SEVEN));
  await game.choose("Add a siege engine");
  await game.tap(game.place("grail"));
  await phone.shows("3 white swords. Knights here gain 1 life and share 7 cards.");
  await phone.reload();
  await game.press("Ride and end turn");
  await game.expectCover(playerOf(SEVEN, 1));
  await expect(phone.screen.getByRole("status")).toContainText(/engine.*Grail/);
  const { x, y } = await phone.centreOf(page.locator(".pawn", { hasText: playerOf(SEVEN) }));
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest(".site").className, [x, y])).toContain("at-grail");
});

test("a refused move says why", async ({ phone, game }) => {
  await game.resume(SEVEN, [...opening(SEVEN), act(firstSeat(SEVEN), "lose-life")]);
  await game.openHand(playerOf(SEVEN));
  await game.pick(["fight-1"]);
  await expect(game.move(/^Attack/)).toBeDisabled();
  await expect(game.move(/^Attack/)).toContainText("There is no engine to fight.");

  const duel = [...afterEvil(SEVEN), act(firstSeat(SEVEN), { go: "lancelot" }), act(firstSeat(SEVEN), "end-turn")];
  await game.resume(SEVEN, duel);
  await game.choose("Lose 1 life");
  await game.tap(game.place("lancelot"));
  await phone.shows(`${playerOf(SEVEN)} is there, and it holds only one.`);
  await expect(phone.button("Ride and end turn")).toHaveCount(0);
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
  await game.resume(THREE, events);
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
  await game.choose("Add a siege engine");
  await expect(phone.dialog).toContainText("This is the last: it loses the game.");
  await phone.answer("Go ahead");
  await game.press("Skip");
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
  await game.resume(SEVEN, afterEvil(SEVEN));
  const before = await game.events();
  await game.tap(game.place("grail"));
  await game.press("Ride and end turn");
  await phone.tap("Undo");
  expect(await game.events()).toEqual(before);
  await phone.shows("’s ride: Holy Grail.");
  await game.press(/^Draw .*White cards/);
  await expect(phone.button("End turn")).toBeVisible();
  await expect(phone.button("Undo")).toHaveCount(0);
});

test("undo works in a game that was reopened in sharing, at Morgan's question or at the Grail's", async ({ phone, game }) => {
  const { scenes } = GAMES["scenes-1"];
  const questions = ["Volunteer: Volunteer", "Rescue: Choose"].map((scene) => [GAMES["scenes-1"], scenes[scene]]);
  for (const [fixture, index] of [[GAMES["win-7"], SEVEN.events.findIndex(({ act }) => act?.does.give)], ...questions]) {
    const { record } = fixture;
    await game.resume(record, record.events.slice(0, index));
    await game.play(fixture, index);
    await phone.tap("Undo");
    await phone.shows("Undo took");
    expect(await game.events()).toEqual(record.events.slice(0, index));
  }
});

test("Kay's pad lies where the pad always does, and a pass that loses asks first", async ({ phone, game }) => {
  await game.resume(SEVEN, afterEvil(SEVEN));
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

  await game.resume(record, events.with(-1, { roll: 1 }));
  await phone.shows("against a roll of 1. You have won!");
  await expect(phone.pad).toHaveCount(0);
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
  await game.resume(THREE, afterEvil(THREE));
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
  await game.resume(SEVEN, afterEvil(SEVEN));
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
  await expect(phone.secret.locator("h1")).toHaveText("Which card?");
  await expect(phone.secret.locator("[aria-pressed=true]")).toHaveCount(0);
  expect(await game.events()).toEqual(events);
  await phone.tap("Cover my hand");
  await phone.doubleTap("End turn");
  await phone.wait(2 * HOLD_MILLIS);
  await game.expectCover(playerOf(SEVEN, 1));
  expect(await game.events()).toEqual([...events, act(seat, "end-turn")]);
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

test("one hold on a name shows that hand beside the board, and a slide explains a card", async ({ page, phone, game }) => {
  const name = playerOf(SEVEN, 2);
  await game.resume(SEVEN, afterEvil(SEVEN));
  await game.tap(game.place("grail"));
  await game.hold(game.plate(name));
  await expect(phone.secret.locator(".owner")).toHaveText(name);
  await expect(phone.secret).not.toContainText(/Loyal|Traitor/);
  const [tray, map] = await Promise.all([phone.secret, page.locator(".board-map")].map((part) => part.boundingBox()));
  expect(tray.y).toBeGreaterThanOrEqual(map.y + map.height);
  await phone.touch("touchMove", [await phone.centreOf(game.held("merlin"))]);
  await expect(phone.secret.locator(".gist")).toContainText("Remove an engine");
  await phone.release();
  await expect(phone.secret).toHaveCount(0);
  await expect(phone.dialog).toHaveCount(0);

  await phone.reload();
  await expect(phone.button("Ride and end turn")).toBeVisible();
  await expect(game.plate(name)).toHaveAttribute("aria-label", /have been looked at/);
  expect(JSON.parse(await phone.stored("camelot")).events).toEqual(afterEvil(SEVEN));
});

test("a glance ends at a second finger's lift, and can be had with no hold", async ({ phone, game }) => {
  const name = playerOf(SEVEN, 2);
  await game.resume(SEVEN, opening(SEVEN));
  const thumb = { ...(await phone.centreOf(game.plate(name))), id: 0 };
  await game.hold(game.plate(name));
  await expect(phone.secret).toBeVisible();
  await phone.touch("touchStart", [thumb, { x: 180, y: 20, id: 1 }]);
  await phone.touch("touchEnd", [{ x: 180, y: 20, id: 1 }]);
  await expect(phone.secret).toHaveCount(0);
  await phone.release();

  await phone.tap(game.plate(name));
  await phone.answer("Look at my cards");
  await phone.answer("Show me");
  await game.pick(["merlin"]);
  await expect(phone.secret.locator(".gist")).toContainText("Remove an engine");
  await phone.wait(IDLE_MILLIS);
  await expect(phone.secret).toHaveCount(0);
});

test("a check of one's loyalty is logged", async ({ phone, game }) => {
  const name = playerOf(SEVEN, 2);
  await game.resume(SEVEN, opening(SEVEN));
  await phone.tap("Menu");
  await phone.answer(name);
  await phone.expectCover(name);
  await phone.hold();
  await expect(phone.secret).toContainText(/Loyal|Traitor/);
  await phone.release();
  await phone.tap("Done");
  await phone.tap("What has happened");
  await expect(phone.dialog).toContainText(new RegExp(`${name}.? checked their secrets`));
});

test("a first game is taught on the board, with each lesson in sight", async ({ page, phone, game }) => {
  const camelot = { ...SEVEN, events: opening(SEVEN), progress: { briefed: [...SEVEN.players.keys()], tips: true } };
  await phone.openWith({ camelot, page: "/camelot/game" });
  const lessons = new Set();
  for (const step of [0, 1, 2, 0, 1, 2, 0, 1, 2]) {
    const move = step ? phone.button(step === 1 ? /^Draw .*White/ : "End turn") : game.move("Lose 1 life");
    for (const part of [page.locator(".tip"), move]) await expect(part).toBeInViewport({ ratio: 1 });
    lessons.add(await page.locator(".tip").innerText());
    await phone.tap(move);
  }
  expect(lessons.size).toBe(9);
  await expect(page.locator(".tip")).toBeEmpty();
});

test("the ending is paced: swords, each loyalty, the Traitor's two, and then the verdict", async ({ page, phone, game }) => {
  const record = JSON.parse(readFileSync(new URL("../fixtures/format-1/records/camelot-hidden-traitor.json", import.meta.url), "utf8"));
  const last = record.events.length - 1;
  await game.resume(record, record.events.slice(0, last));
  await game.play({ record, seen: {} }, last);
  const titles = [];
  for (let waits = 0; waits < 100 && !(await page.locator("main.finale").count()); waits++) {
    const [title] = await page.locator(".picture .caption strong").allTextContents();
    if (title && title !== titles.at(-1)) titles.push(title);
    await phone.wait(500);
  }
  const order = record.players.map((_, turn) => playerOf(record, turn));
  expect(titles.slice(-order.length - 2)).toEqual(["The swords are counted", ...order, "The Traitor strikes!"]);
  await expect(phone.prompt).toHaveText("Camelot falls");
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
    await game.choose("Add a siege engine");
    await game.openHand(playerOf(record));
    await check("a hand", ".tray button");
    await game.resume(record, atMerlins(record));
    await check("a card to cancel", board);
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
  await game.expectCover(players[seat]);
  await game.press(/^Draw .*White cards/);
  expect(await game.events()).toEqual([...events, act(seat, "draw-white")]);

  await phone.tap("Home");
  await phone.tap(/^Shadows over Camelot/);
  await phone.expectNames(["Ana", "Zoë", "ليلى", "Eli 🦊"]);
  await phone.tap(page.getByText("More options"));
  await expect(page.locator(".chip[aria-pressed=true]")).toHaveText(["Likely", "Zoë", "ليلى"]);
  await expect(page.getByRole("switch", { name: "Short rules" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "First game" })).not.toBeChecked();
});
