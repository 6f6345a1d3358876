// Ten of the longest names fit on a small phone, either way up, and everything is big enough to tap.

import { expect } from "@playwright/test";
import { COUNTDOWN_MILLIS } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { misfits, smallTargets } from "./support/measure.js";
import { said } from "./support/phone.js";
import { computersCard, Position, TEN } from "./support/position.js";

const LONG_NAMES = [
  "Maximiliana Wolstenholme",
  "Bartholomew Featherstone",
  "Wolfeschlegelsteinhausen",
  "MARGUERITE DE MONTGOMERY",
  "Anne-Marie Oyelaran-Webb",
  "Mohammed Abdul Rahman Ng",
  "Александра Константинова",
  "Guðmundur Sveinbjörnsson",
  "Jo of the Wandering Moor",
  "Christopher Worthingtons",
];
const PARTS =
  ".seat, .centre > *, .spot, .prompt > *, .cover-face > *, .role-card > :not(.knowledge), .knowledge > *, .offer, .quest-card, .hold-pad, .actions > *, .top-bar > .button";

test("the long names are 24 characters each", () => {
  expect(LONG_NAMES.map((name) => name.length)).toEqual(Array(10).fill(24));
});

const VIEWPORTS = { landscape: { width: 640, height: 360 }, portrait: { width: 360, height: 640 } };

/** Turns the phone and turns it back. Without `parts`, only the targets' sizes are checked. */
async function expectFit(page, screen, parts) {
  for (const [orientation, viewport] of Object.entries(VIEWPORTS)) {
    await page.setViewportSize(viewport);
    const faults = [...(parts ? await misfits(page, parts) : []), ...(await smallTargets(page))];
    expect.soft(faults, `${screen}, ${orientation}`).toEqual([]);
  }
}

test("ten long names fit every screen of a game", async ({ page, phone, game }) => {
  const check = async (screen) => {
    // A private screen lies over the top bar.
    const parts = (await page.locator(".private").count()) ? `.private :is(${PARTS})` : PARTS;
    await expectFit(page, screen, parts);
  };
  const position = () => new Position(TEN, { names: LONG_NAMES });
  await phone.openWith(
    { avalon: position().at({ briefed: [] }).save(), settings: { timer_minutes: 5 } },
    "./#/avalon/game",
  );
  await check("a cover");
  await phone.hold();
  await check("Merlin's card");
  await phone.release();
  await check("a cover after the look");

  await game.resume(position().at({ briefed: [], narrated: true }));
  await phone.hold();
  await check("Merlin's card before the night");
  await phone.release();

  await game.resume(
    position()
      .quest([0, 1, 2])
      .quest([0, 1, 2, 3])
      .quest([0, 1, 2, 3], [3])
      .rejected(4, [0, 1, 2, 3, 4]),
  );
  await expect(game.seats).toHaveText(LONG_NAMES);
  await check("the proposal");
  await phone.wait(301_000);
  await phone.shows("Time’s up");
  await check("the end of the talk");
  const team = await game.propose(LONG_NAMES);
  await check("the vote");
  await phone.tap("Call the vote");
  await phone.wait(COUNTDOWN_MILLIS);
  await phone.tap(game.seat(LONG_NAMES[9]));
  await check("the count");
  await phone.tap("Approved, 9 to 1");
  await check("the first member's cover");
  for (const name of team) {
    await phone.openPrivate();
    await phone.pick("Success");
    await check(`the quest card of ${name}`);
    await phone.tap("Play this card");
  }
  await phone.tap("Turn the cards");
  await phone.tap("Skip");
  await check("the reveal");
  await phone.tap("Continue");
  await phone.tap(game.seat(LONG_NAMES[3]));
  await check("the assassination");
  await phone.tap(said(`Name ${LONG_NAMES[3]}`));
  await phone.answer("Strike");
  await phone.shows("You cannot name yourself");
  await check("a refused shot");
  await phone.tap(game.seat(LONG_NAMES[1]));
  await phone.tap(said(`Name ${LONG_NAMES[1]}`));
  await phone.answer("Strike");
  await phone.waitUntil(page.locator(".seat.shown").nth(9));
  await check("the unmasking");
});

test("ten long names fit the modules' screens", async ({ page, phone, game }) => {
  const seats = [...TEN.slice(0, 6), "evil-lancelot", "good-lancelot", "servant", "servant"];
  const modules = ["lady", "excalibur", "targeting", "plot", "trapper", "lancelot-foretold"];
  const cards = ["charge", "king-returns", "ambush"];
  const position = new Position(seats, { names: LONG_NAMES, with: modules });
  const check = async (prompt, events = []) => {
    await game.resume(position.after(...events));
    await expect(phone.prompt).toHaveText(prompt);
    await expectFit(page, prompt, PARTS);
  };
  position.after(...Array(5).fill().map((_, index) => ({ allegiance: { switch: index > 2 } })));
  await check(/do not switch/, [{ plots: { cards } }]);
  position.read();
  await check(/give out 3 Plot cards/);
  await check(/choose a quest/, cards.map((card, index) => ({ give: { seat: 0, card, target: index + 1 } })));
  await check(/pick 4/, [{ "choose-quest": { seat: 0, quest: 0 } }]);
  position.proposed([0, 1, 2, 3]);
  await check(/give Excalibur/);
  await check(/vote first/, [{ arm: { seat: 0, target: 1 } }]);
  const vote = (seat) => ({ vote: { seat, approve: true } });
  await check(/Everyone else/, [vote(1)]);
  await check(/The King Returns/, [0, 2, 3, 4, 5, 6, 7, 8, 9].map(vote));
  const played = [0, 1, 2, 3].map((seat) => ({ play: { seat, card: "success" } }));
  await check(/use Excalibur/, [{ pass: { seat: 2 } }, ...played]);
  await check(/Ambush/, [{ excalibur: { seat: 1 } }]);
  await check(/discard a card/, [{ pass: { seat: 3 } }]);
});

test("ten long names fit what is told of a computer's card, of an undo and of a leaver", async ({ page, phone, game }) => {
  const check = async (text, parts = PARTS) => {
    await phone.shows(text);
    await expectFit(page, text, `${parts}, .table-notice`);
  };
  await phone.openWith({ avalon: computersCard(LONG_NAMES), page: "/avalon/game" });
  await check("plays “The King Returns”");
  await game.resume(new Position(TEN, { names: LONG_NAMES }).proposed([0, 1, 2]));
  await phone.tap("Undo");
  await check("Undo took back");
  await phone.leave(LONG_NAMES[1]);
  await check("left, and a computer plays that seat");
  await phone.tap("Menu");
  await phone.answer("Deal again");
  await phone.answer("Deal again");
  await check(`Is ${LONG_NAMES[1]} back?`, ".prompt > *, main > .button");
});

test("smaller tables fit too", async ({ page, game }) => {
  const seats = [
    "merlin",
    "assassin",
    "minion",
    "servant",
    "servant",
    "servant",
    "minion",
    "servant",
    "servant",
  ];
  for (let size = 5; size <= seats.length; size++) {
    await game.resume(new Position(seats.slice(0, size), { names: LONG_NAMES }));
    await expect(game.seats).toHaveCount(size);
    await expectFit(page, `${size} players`, PARTS);
  }
});

test("targets on the pages that scroll are 44 px or more", async ({ page, phone, game }) => {
  const check = (screen) => expectFit(page, screen);
  const checkSheets = async (...sheets) => {
    for (const sheet of sheets) {
      await phone.tap(sheet);
      await expect(phone.dialog).toBeVisible();
      await check(sheet);
      await phone.answer("Close");
    }
  };
  await game.resume(new Position(TEN, { names: LONG_NAMES }).rejected(1, [0, 1, 2]));
  await checkSheets("Menu", "Votes so far", "Help");
  await phone.tap("Home");
  await check("home");
  await checkSheets("Settings", "About");
  await phone.tap(/^Avalon/);
  await phone.tap(page.getByText("House rules"));
  await check("setup");
  await checkSheets("Paste a list");
});
