// Keeping games, the players' records, and moving both between devices.

import { expect } from "@playwright/test";
import { fixture, History, lines, manyGames, record } from "./support/history.js";
import { smallTargets } from "./support/measure.js";
import { Position } from "./support/position.js";
import { test as base } from "./support/test.js";

const test = base.extend({ history: ({ phone }, use) => use(new History(phone)) });

/** Evil has won, and the last cards are still face down. */
const lastCardsDown = () => new Position().quest([0, 3], [3]).quest([0, 1, 3], [3]).played([0, 3], [3]);
const finished = () => lastCardsDown().read().save();
const THREE = ["merlin-survived", "three-fails", "camelot-hidden-traitor"].map(record);

test("a game is kept only once the table has seen it end, and survives a rematch", async ({ phone, history }) => {
  await phone.openWith({ avalon: lastCardsDown().save() }, "./#/history");
  await phone.shows("No tales yet");
  expect(Object.values(await history.database())).toEqual([{}, {}, {}, {}]);

  await phone.tap("Home");
  await phone.tap(/^Resume/);
  for (const name of ["Turn the cards", "Skip", "Continue", "Skip"]) await phone.tap(name);
  await phone.tap("The story of the game");
  await phone.shows("Who hid best");
  await phone.tap("Back");
  await phone.tap("Rematch");
  await phone.answer("Deal again");
  await phone.tap("Home");
  await phone.tap("History");
  await expect(history.rows).toHaveText([/Evil wins Avalon · three quests failed Ana, Ben, Cho, Dev and Eli/]);
  await expect(phone.page.locator(".history-list h2")).toHaveText(/20\d\d/);
});

test("games wait in the database, and a deleted one is not brought back by its save", async ({ phone, history }) => {
  await phone.openWith({ avalon: finished(), camelot: record("camelot-white-swords") });
  await expect.poll(() => phone.stored("history-last-camelot")).not.toBeNull();
  await expect.poll(() => phone.stored("history-held")).toBeNull();
  expect(Object.keys((await history.database()).waiting)).toHaveLength(2);

  await phone.tap("History");
  await phone.tap(history.rows.filter({ hasText: "Camelot stands" }));
  await phone.shows("The Grail’s champion");
  await phone.tap("Delete this game");
  await phone.answer("Delete");
  await expect(history.status).toHaveText("Deleted 1 game.");
  await phone.reload();
  await expect(history.rows).toHaveText([/Evil wins/]);
  await phone.tap("Home");
  await expect(phone.button(/^See the last game/)).toHaveText([/Avalon/]);
});

test("with the database blocked a game is held and can be exported, and is filed later", async ({ page, phone, history }) => {
  const block = await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await phone.openWith({ avalon: finished() }, "./#/history");
  await phone.shows("1 game could not be filed");
  expect(JSON.parse(await phone.download("Export all")).events).toEqual(finished().events);
  await history.import(lines(THREE), /^Storage is full or blocked, so nothing was changed/);

  await block.dispose();
  await Promise.all([page.waitForEvent("load"), phone.tap(page.locator(".history-warning button"))]);
  await expect(history.rows).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await phone.stored("history-held")).toBeNull();
});

test("records count by side and role, follow a rename, and travel in a backup", async ({ page, phone, history }) => {
  const lost = { ...finished(), sealed: undefined, computers: [4] };
  const renamed = { ...lost, players: ["Ana", "Ben", "Cho", "David", "Eli"] };
  const won = new Position(["merlin", "percival", "servant", "morgana", "assassin"])
    .quest([0, 1])
    .quest([0, 1, 2])
    .quest([0, 1])
    .after({ assassinate: { seat: 4, target: 1 } })
    .save();
  await history.open();
  await history.import(lines([lost, renamed, won]), "Added 3 games.");
  await history.showPlayer("Dev");
  const record = () => phone.readAll(page.locator(".record-line"));
  expect(await record()).toEqual(["Evil Won 1 of 2 50%", "Morgana Won 1 of 2 50%"]);
  expect(await smallTargets(page)).toEqual([]);

  await phone.tap("Edit");
  await page.getByRole("textbox").fill("ana");
  await phone.shows("Ana has played in the same game");
  await page.getByRole("textbox").fill("david");
  await phone.tap(/^Join with David/);
  await expect(history.status).toContainText("Dev and David are one person.");
  await phone.shows("Includes 2 games played as Dev.");
  await expect.poll(record).toEqual(["Evil Won 2 of 3 67%", "Morgana Won 2 of 3 67%"]);
  await phone.tap("Back");
  const standings = await phone.readAll(history.rows);
  expect(standings).toContain("Eli Won 2 of 3 67%");

  const backup = await phone.download("Export all");
  await phone.tap(/^Games/);
  await phone.tap("Delete all games");
  await phone.answer("Delete");
  await phone.shows("No tales yet");
  expect(Object.values(await history.database())).toEqual([{}, {}, {}, {}]);
  await history.import(backup, "Added 3 games.");
  await history.import(backup, "Nothing new. 3 games were here already.");
  expect(await phone.download("Export all")).toBe(backup);
  await phone.tap(/^Players/);
  expect(await phone.readAll(history.rows)).toEqual(standings);

  await history.showPlayer("David");
  await phone.tap("Part them");
  await expect(page.locator(".record-head")).toContainText(/David\s*Won 1 of 1/);
  await phone.tap("Undo");
  await expect(page.locator(".record-head")).toContainText(/David\s*Won 2 of 3/);
});

test("a player whose last game is deleted leaves the records", async ({ phone, history }) => {
  await history.open();
  await history.import(lines([THREE[0], THREE[2]]), "Added 2 games.");
  await history.showPlayer("Eli");
  await phone.tap(history.rows);
  for (const late of ["Who hid best", "Sharpest votes"]) await phone.shows(late);
  expect(JSON.parse(await phone.download("Export this game"))).toMatchObject(THREE[0]);
  await phone.tap("Delete this game");
  await phone.answer("Delete");
  await expect(history.rows.locator("bdi")).toHaveText(["Ana", "Ben", "Cho", "Dev"]);
});

test("the browser decodes a file, and its sound games are restored beside a list of the rest", async ({ page, history }) => {
  await history.open();
  // The names are long enough for the file to be read in pieces, some of which end within an emoji.
  const game = { ...THREE[0], players: THREE[0].players.map((name) => name + "🦊".repeat(9000)) };
  const text = `\ufeff${JSON.stringify(game, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  await history.import(text, /^Added 1 game.Line 1: A name has more than 24 characters/);
  await history.import(Buffer.from(text.repeat(2), "utf16le"), /^Nothing new. 2 games were here already./);
  await history.import(Buffer.from(text.repeat(3), "utf16le").swap16(), /^Nothing new. 3 games were here already./);

  const windows = lines([{ ...THREE[0], players: THREE[0].players.with(0, "Zoë") }]);
  const file = Buffer.from(windows + lines([THREE[2]]) + lines([THREE[1]]).slice(0, -200), "latin1");
  await history.import(file, /^Added 1 game. 2 parts of the file were left out:/);
  await expect(page.locator(".history-skipped p")).toHaveText([/^Line 1: The text is not UTF-8/, /^Line 3: The game is cut short/]);

  await page.getByLabel("Import").evaluate((input) => {
    const files = new DataTransfer();
    files.items.add(new File(Array(51).fill(new Blob([new Uint8Array(10e6)])), "film.jsonl"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(history.status).toHaveText("The file is 510 MB, and the most is 500 MB. Nothing was imported.");
});

test("Export all reads afresh, and what cannot be read is exported and deleted alone too", async ({ page, phone, history }) => {
  await history.open();
  await history.import(lines([THREE[0]]), "Added 1 game.");
  const newer = JSON.stringify({ ...THREE[1], format: 2 });
  const [key] = Object.keys((await history.database()).records);
  await history.database({ records: { [key]: newer, other: JSON.stringify(THREE[2]) }, summaries: { other: "{" } });
  expect(await phone.download("Export all")).toBe(`${newer}\n${lines([THREE[2]])}`);
  await expect(history.status).toContainText("Exported 2 games. This version cannot read 1 of them");

  await phone.tap(history.rows.first());
  await expect(phone.prompt).toHaveText("Unreadable game");
  expect(await phone.download("Export this game")).toBe(`${newer}\n`);
  await phone.tap("Delete this game");
  await phone.answer("Delete");
  await expect(history.rows).toHaveText([/Unreadable game/]);
  await expect(page.getByText("No tales yet")).toHaveCount(0);
});

test("an installed iPhone app exports by the share sheet, and says so only if it did", async ({ page, phone, history }) => {
  await page.addInitScript(() => {
    const answers = ["AbortError", "NotAllowedError"];
    const share = async ({ files }) => {
      if (answers.length) throw new DOMException("", answers.shift());
      window.shared = await files[0].text();
    };
    Object.assign(navigator, { standalone: true, share, answers });
  });
  await phone.openWith({ avalon: finished() }, "./#/history");
  await phone.tap("Export all");
  await page.waitForFunction(() => navigator.answers.length === 1);
  await expect(history.status).toHaveText("");
  await phone.tap("Export all");
  await phone.tap("The file is ready. Save it");
  await expect(history.status).toHaveText("Exported 1 game.");
  expect(JSON.parse(await page.evaluate(() => window.shared)).events).toEqual(finished().events);
});

test("a long history is shown in pages, and exported whole", async ({ phone, history }) => {
  await history.open();
  await history.import(manyGames(300), "Added 300 games.");
  await expect(history.rows).toHaveCount(40);
  await phone.tap(/^Show more/);
  await expect(history.rows).toHaveCount(80);
  expect((await phone.download("Export all")).trim().split("\n")).toHaveLength(300);
});

test("a start does not open the history's database", async ({ page, phone, history }) => {
  await history.open();
  await history.import(lines(THREE), "Added 3 games.");
  await phone.tap("Home");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, ...more) {
      if (name.endsWith("history")) window.hasOpened = true;
      return open.call(this, name, ...more);
    };
  });
  await phone.reload();
  expect(await page.evaluate(() => window.hasOpened)).toBeUndefined();
  await phone.tap("History");
  await phone.shows("Games · 3");
  expect(await page.evaluate(() => window.hasOpened)).toBe(true);
});

test("what format 1 stored and exported is still read", async ({ page, phone, history }) => {
  await history.open();
  await history.database(JSON.parse(fixture("history/database.json")));
  await page.goto("about:blank");
  await phone.openWith(JSON.parse(fixture("history/local-storage.json")), "./#/history");
  await expect(history.rows).toHaveText([/three quests failed/, /five teams rejected/, /Merlin survived.*Anna/, /siege engines/]);
  await history.import(fixture("history/backup.jsonl"), "Nothing new. 2 games were here already.");
  await history.showPlayer("Anna");
  await expect(history.rows.filter({ hasText: /wins|Camelot/ })).toHaveCount(4);
});
