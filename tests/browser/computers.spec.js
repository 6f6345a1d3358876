// Computer players at both tables, and the beginners' aid.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { GAMES, opening } from "./support/camelot.js";
import { misfits } from "./support/measure.js";
import { said } from "./support/phone.js";
import { atAssassination, FIVE, Position, TEN } from "./support/position.js";
import { sitDown, TABLES } from "./support/thumb.js";

const MOVE_MILLIS = 400;

const saved = async (phone, game) => JSON.parse(await phone.stored(game));

const seat = (phone, position, computers) =>
  phone.openWith({ avalon: { ...position.save(), computers }, page: "/avalon/game" });

async function addComputers(phone, count) {
  for (let added = 0; added < count; added++) await phone.tap("Add computer");
}

/** Waits out the computer players' move. */
async function letThink(phone) {
  await expect(phone.button("Thinking…")).toBeVisible();
  await phone.wait(MOVE_MILLIS);
}

test("four people and a computer sit down to Avalon, and only the people are dealt to", async ({ phone, game }) => {
  const people = NAMES.slice(0, 4);
  await game.openSetup();
  await phone.pasteNames(people.join("\n"));
  await addComputers(phone, 1);
  await phone.expectNames([...people, "Cog"]);
  await phone.shows("Computer players have no eyes to close");
  await phone.tap("Deal to 5 players");
  await game.deal(people);
  expect(game.cards.every((card) => card.told)).toBe(true);
  await expect(game.badged("Computer player")).toHaveText(["Cog"]);

  expect((await saved(phone, "avalon")).computers).toEqual([4]);

  await seat(phone, atAssassination().after({ assassinate: { seat: 4, target: 0 } }), [4]);
  await game.rematch();
  await phone.expectCover("Ana");
  expect((await saved(phone, "avalon")).computers).toEqual([4]);
});

test.describe("one person", () => {
  test.use({ realTime: true });

  /** Plays on for at most `steps` steps, and gives each text that `selector` showed meanwhile. */
  const watch = (phone, selector, steps) =>
    phone.page.evaluate(
      async ([selector, steps]) => {
        const texts = new Set();
        do for (const part of document.querySelectorAll(selector)) texts.add(part.textContent.replace(/[\u2068\u2069]/g, ""));
        while (steps-- && (await window.thumb.play(1)));
        return [...texts].join();
      },
      [selector, steps],
    );

  test("plays Avalon with every module, and is never asked to hold or pass", async ({ phone }) => {
    await sitDown(phone, { ...TABLES.Avalon, computers: [1, 2, 3, 4, 5, 6] }, 1);
    expect(await watch(phone, ".hold-pad, .cover-face", 1500)).toBe("");
    await expect(phone.prompt).toHaveText(/wins$/);
  });

  test("plays Camelot with no hold, and two computers say what they intend", async ({ phone }) => {
    await sitDown(phone, { game: "camelot", players: ["Ana", "Cog", "Tock"], computers: [1, 2] }, 1);
    const shown = await watch(phone, ".said, .hold-pad", 80);
    expect(shown).toMatch(/Cog: “I .*Tock: “I |Tock: “I .*Cog: “I /);
    expect(shown).not.toContain("Hold");
  });
});

test("nobody can look at a computer's hand", async ({ phone }) => {
  const [{ record }] = Object.values(GAMES);
  const progress = { briefed: [...record.players.keys()] };
  const camelot = { ...record, events: opening(record), progress, computers: [1] };
  await phone.openWith({ camelot, page: "/camelot/game" });
  for (const [seat, offers] of [[0, 1], [1, 0]]) {
    await phone.tap(new RegExp(`^${record.players[seat]} (Sir|King)`));
    await expect(phone.dialog.getByRole("button", { name: /^Look/ })).toHaveCount(offers);
    await phone.answer("Close");
    await phone.tap("Menu");
    await expect(phone.dialog.getByRole("button", { name: record.players[seat], exact: true })).toHaveCount(offers);
    await phone.answer("Close");
  }
});

test("computers vote after the people, and the same after an undo and a reload", async ({ phone, game }) => {
  await seat(phone, new Position(TEN).quest([0, 1, 3], [3]), [1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(phone.prompt).toHaveText("Ben leads");
  await phone.tap("Hear the proposal");
  await letThink(phone);
  await expect(phone.prompt).toHaveText("Everyone, vote on this team");
  await expect(phone.button("Undo")).toHaveCount(0);

  const votes = async () => (await saved(phone, "avalon")).events.filter((event) => event.vote).slice(10);
  const hear = async () => {
    await letThink(phone);
    await expect.poll(votes).toHaveLength(10);
    return (await votes()).slice(2);
  };
  await game.showHands();
  const first = await hear();
  expect(first.map(({ vote }) => vote.seat)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  await phone.tap("Undo");
  await phone.reload();
  for (const control of ["Turn all", game.result]) await phone.tap(control);
  expect(await hear()).toEqual(first);
});

test.describe("talk", () => {
  test.use({ realTime: true });

  test("computers speak before the vote, answer a question, and a reload loses none of it", async ({ phone }) => {
    const proposed = new Position(TEN).quest([0, 1, 3], [3]).after({ propose: { seat: 1, team: [1, 2, 4, 5] } });
    await seat(phone, proposed, [1, 2, 3, 4, 5, 6, 7, 8]);
    const lines = phone.page.locator(".talk-row .said");
    await expect(lines).toHaveText([/Ben.*: “.+”/, /: “.+”/]);
    expect(await misfits(phone.page, ".seat, .aside, .prompt, .actions .button")).toEqual([]);
    await phone.tap(phone.page.locator(".seat", { hasText: "Dev" }));
    await phone.tap(/^Why, /);
    const exchange = [/Ana.*: “Why, /, /Dev.*: “.+”/];
    await expect(lines).toHaveText(exchange);
    await phone.reload();
    await expect(lines).toHaveText(exchange);
  });

  test("a knight who is suspected denies it", async ({ phone }) => {
    const [{ record }] = Object.values(GAMES);
    const progress = { briefed: [...record.players.keys()] };
    await phone.openWith({ camelot: { ...record, events: opening(record), progress, computers: [1] }, page: "/camelot/game" });
    await phone.tap("Table talk");
    await phone.tap(/^I suspect .?Ben/);
    await expect.poll(async () => (await saved(phone, "camelot")).events.slice(-2)).toEqual([
      { say: { seat: 0, says: { suspect: 1 } } },
      { say: { seat: 1, says: "not-me" } },
    ]);
    await expect(phone.page.locator(".news-feed .said")).toHaveCount(2);
  });
});

test("a leader cannot take back a team once the computers have voted on it", async ({ phone, game }) => {
  await seat(phone, new Position(TEN).after({ propose: { seat: 0, team: [0, 1, 2] } }), [1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(phone.button("Undo")).toHaveCount(1);
  await game.showHands("rejected");
  await letThink(phone);
  await expect.poll(async () => (await saved(phone, "avalon")).events.filter((event) => event.vote)).toHaveLength(10);
  await phone.tap("Undo");
  await expect(phone.prompt).toHaveText("Match the thumbs at the table");
  await expect(phone.button("Undo")).toHaveCount(0);
});

test("a computer that checks a player tells the table, and a good one tells the truth", async ({ phone }) => {
  const position = new Position(["merlin", "morgana", "assassin", "percival", "servant"], { with: ["lady"] });
  position.quest([0, 3]).quest([0, 3, 4]).after({ check: { seat: 4, target: 1 } });
  await seat(phone, position, [4]);
  await expect(phone.prompt).toHaveText("Eli tells the table");
  await expect(phone.button("Continue")).toBeDisabled();
  await phone.wait(MOVE_MILLIS);
  await phone.shows("“Ben showed me evil.”");
});

/** A fifth team is approved, and each of `holders` has The King Returns. */
function kingsAtFifthTeam(holders) {
  const cards = ["king-returns", "king-returns", "ambush"];
  const gifts = cards.map((card, index) => ({ give: { seat: 0, card, target: [...holders, 9][index] } }));
  return new Position(TEN, { with: ["plot"] }).after({ plots: { cards } }, ...gifts).rejected(4, [0, 1, 2]).approved([0, 1, 2]).read();
}

test("a computer with the first claim to a Plot card plays it before a person can", async ({ phone }) => {
  await seat(phone, kingsAtFifthTeam([6, 7]), [6]);
  await phone.wait(MOVE_MILLIS);
  await expect(phone.prompt).toHaveText(said("Gus plays “The King Returns”"));
  await phone.tap("Continue");
  await phone.tap("Skip");
  await phone.shows("Gus cancelled the fifth team with “The King Returns”");
  expect((await saved(phone, "avalon")).events.at(-1)).toEqual({ use: { seat: 6, card: "king-returns" } });
});

test("a person with the first claim is warned of a card that ends the game, whatever a computer holds", async ({ phone }) => {
  await seat(phone, kingsAtFifthTeam([6, 7]), [7]);
  await phone.wait(MOVE_MILLIS);
  await phone.tap("Play it");
  await expect(phone.dialog).toContainText("This card ends the game");
  expect((await saved(phone, "avalon")).events.some((event) => event.use)).toBe(false);
});

test("a computer takes over from a player who leaves with their card unplayed", async ({ phone, game }) => {
  await game.resume(new Position(FIVE).approved([0, 1]).at({ passing: true }));
  await phone.expectCover("Ana");
  await phone.leave("Ana");
  await phone.reload();
  await phone.expectCover("Ben");
  await phone.openPrivate();
  await phone.pick("Success");
  await phone.tap("Play this card");
  await letThink(phone);
  expect(await game.reveal()).toBe("Quest succeeded: no Fails");
  await phone.tap("Menu");
  await expect(phone.dialog.getByRole("button", { name: "Ana", exact: true })).toHaveCount(0);
  await phone.tap("Ana is back");
  await phone.answer("Hand it back");
  await phone.shows("Ana is back at the table.");
});

test("a table needs a person", async ({ phone, game }) => {
  await game.openSetup();
  await addComputers(phone, 5);
  await phone.tap("Remove player 1");
  await phone.shows("At least one player must be a person.");
  await expect(phone.button("Deal to 5 players")).toBeDisabled();
});

test("the beginners' aid is off until it is asked for, and then says only what is certain", async ({ phone, game }) => {
  await game.resume(new Position(FIVE).quest([0, 3], [3]));
  const aid = phone.page.locator(".aside");
  await expect(phone.prompt).toHaveText(/^Ben, pick 3/);
  await expect(aid).toHaveCount(0);
  await phone.tap("Menu");
  await phone.tap(phone.page.getByRole("switch", { name: /^Beginners’ aid/ }));
  await phone.answer("Close");
  await expect(aid).toHaveText("At least one of Ana and Dev is evil.");
});

test("if the computer players' file does not arrive, the table is told and can try again", async ({ phone, context }) => {
  await context.route("**/computers_bg.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "" }));
  await seat(phone, new Position(FIVE), [0]);
  await phone.tap("Hear the proposal");
  await letThink(phone);
  await phone.shows("could not be loaded");
  await context.unroute("**/computers_bg.wasm");
  await phone.tap("Try again");
  await letThink(phone);
  await expect(phone.prompt).toHaveText("Everyone, vote on this team");
});

test("if the computer players never answer, another try is offered after 15 seconds", async ({ phone, context }) => {
  await context.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }), { times: 1 });
  await seat(phone, new Position(FIVE), [0]);
  await phone.tap("Hear the proposal");
  await expect.poll(() => phone.page.workers()).toHaveLength(1);
  await phone.wait(14_900);
  await expect(phone.button("Try again")).toHaveCount(0);
  await phone.wait(100);
  await phone.tap("Try again");
  await letThink(phone);
  await expect(phone.prompt).toHaveText("Everyone, vote on this team");
});

test("a computer's mark scrolls with its name", async ({ page, phone }) => {
  await phone.open("./#/camelot");
  await addComputers(phone, 1);
  const row = page.locator(".players li:has(.computer-mark)");
  await row.evaluate((row) => row.scrollIntoView());
  const [mark, field] = [await phone.centreOf(row.locator(".computer-mark")), await phone.centreOf(row.locator("input"))];
  expect(Math.abs(mark.y - field.y)).toBeLessThan(5);
});
