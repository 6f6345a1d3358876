// Every kind of screen and dialog in Camelot is accessible.

import { expect } from "@playwright/test";
import { test } from "./support/access-test.js";
import { NAMES } from "./support/avalon.js";
import { Camelot, firstMove, GAMES, opening, TABLET } from "./support/camelot.js";

test("Camelot's opening, board and hand", async ({ page, phone, check, checkDialog }) => {
  const game = new Camelot(phone);
  await phone.openWith({ "camelot-setup": { players: NAMES.slice(0, 4) } }, "./#/camelot");
  await phone.tap(/^Begin with/);
  await check("the knights");
  await phone.tap("Deal the cards");
  await phone.hold();
  await check("a loyalty");
  await phone.release();

  const seven = GAMES["win-7"].record;
  const turn = seven.events.findIndex(({ act }, at) => at > 90 && act?.does === "draw-black");
  const player = seven.players[seven.events[turn].act.seat];
  await game.resume(seven, seven.events.slice(0, turn));
  await check("the board");
  for (const part of [".site.at-black-knight", ".site.at-camelot", ".plate"]) {
    await checkDialog(page.locator(part).first(), `the sheet of ${part}`);
  }
  for (const sheet of ["What has happened", "Help", "Menu"]) await checkDialog(sheet, `Camelot's ${sheet}`);
  await game.hold(game.plate(player));
  await check("a glance");
  await phone.release();
  await game.choose("Lose 1 life");
  await check("a heroic action");
  await game.openHand(player);
  await check("a hand");
  await game.tap(page.locator(".held").first());
  await check("a card picked");
});

test("Camelot's questions and ending", async ({ phone, check }) => {
  const game = new Camelot(phone);
  const { record: scenes, scenes: at } = GAMES["scenes-1"];
  const first = (wanted) => scenes.events.findIndex(({ act }) => act && wanted(act.does));
  const questions = {
    "the sharing": first((does) => does.give),
    "a Black card": first((does) => does.pledge),
    "a choice of Merlins": at["Spend: Spend"],
    "a call for a volunteer": at["Volunteer: Volunteer"],
    "a knighting": at["Knighting: Choose"],
  };
  for (const [question, index] of Object.entries(questions)) {
    await game.resume(scenes, scenes.events.slice(0, index));
    await check(question);
  }
  const three = GAMES["loss-3"].record;
  await game.resume(three, opening(three).slice(0, 3));
  await game.openHand(await game.nextPlayer.innerText());
  await game.tap(phone.page.locator(".held:enabled").first());
  await check("a card to pick");
  const alone = { ...three, events: opening(three), progress: { briefed: [0, 1, 2] }, sealed: 0 };
  const computers = [0, 1, 2].filter((seat) => seat !== (three.events[0].deal.first + 1) % 3);
  await phone.openWith({ camelot: { ...alone, computers }, page: "/camelot/game" });
  await expect(phone.page.locator(".action-bar .computer-mark, .next-player").first()).toBeVisible();
  await check("a computer's turn");
  await game.resume(GAMES["unmasked-7"].record, GAMES["unmasked-7"].record.events);
  await phone.page.locator(".scroll").focus();
  await check("Camelot's ending");
});

test("Camelot on a tablet", async ({ page, phone, check }) => {
  const [game, { record }] = [new Camelot(phone), GAMES["win-7"]];
  await page.setViewportSize(TABLET);
  await game.resume(record, opening(record));
  await check("the board on a tablet");
  await game.choose("Add a siege engine");
  await game.openHand(await game.nextPlayer.innerText());
  await check("a hand on a tablet");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.locator(".held").first()).toBeInViewport();
});

/** Runs in the page. The kinds of part that the screen has. Which cards it shows makes no new kind. */
function shape() {
  const parts = [...document.querySelectorAll("main:not([hidden]) *, dialog *")].filter((part) => !part.closest(".card, svg"));
  const kind = (part) => [part.localName, part.classList[0], part.disabled, part.ariaPressed].join();
  return [...new Set(parts.map(kind))].sort().join();
}

for (const kinds of [
  ["go", "fight", "play", "heal", "special", "accuse", "trade"],
  ["face-down", "war", "keep", "order", "taunt"],
]) {
  test(`each step of Camelot's moves: ${kinds}`, async ({ page, phone, check }) => {
    const [game, checked] = [new Camelot(phone), new Set()];
    for (const kind of kinds) {
      const { fixture, index } = firstMove(kind);
      let step = 0;
      game.beforeTap = async () => {
        step += 1;
        const screen = await page.evaluate(shape);
        if (!checked.has(screen)) await check(`${kind}, step ${step}`);
        checked.add(screen);
      };
      await game.resume(fixture.record, fixture.record.events.slice(0, index));
      await game.play(fixture, index);
      expect((await game.events())[index]).toEqual(fixture.record.events[index]);
    }
  });
}
