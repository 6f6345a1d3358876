// Keeping games, the players' records, and moving both between devices.

import { expect } from "@playwright/test";
import { fixture, History, lines, manyGames, record } from "./support/history.js";
import { smallTargets } from "./support/measure.js";
import { Position } from "./support/position.js";
import { test as base } from "./support/test.js";

const test = base.extend({ history: ({ phone }, use) => use(new History(phone)) });

/** Evil has won, and the last cards are still face down. */
const lastCardsDown = () => new Position().quest([0, 3], [3]).quest([0, 1, 3], [3]).played([0, 3], [3]);
const finished = () => lastCardsDown().at({ revealed: 3 }).save();
const THREE = ["merlin-survived", "three-fails", "camelot-hidden-traitor"].map(record);

test("a game is kept only once the table has seen it end, and survives a rematch", async ({ phone, history }) => {
  await phone.openWith({ avalon: lastCardsDown().save() }, "./#/history");
  await phone.shows("No tales yet");
  expect(Object.values(await history.database())).toEqual([{}, {}, {}, {}]);

  await phone.tap("Home");
  await phone.tap(/^Resume/);
  for (const name of ["Turn the cards", "Skip", /^(Continue|See who won)/]) await phone.tap(name);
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
  await phone.tap("Delete this game");
  await phone.answer("Delete");
  await expect(history.status).toHaveText("Deleted 1 game.");
  await phone.reload();
  await expect(history.rows).toHaveText([/Evil wins/]);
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
  await history.import(lines(THREE), "Storage is full or blocked, so nothing was changed.");

  await block.dispose();
  await phone.reload();
  await expect(history.rows).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await phone.stored("history-held")).toBeNull();
});

test("records count by side and role, follow a rename, and travel in a backup", async ({ page, phone, history }) => {
  const lost = { ...finished(), computers: [4] };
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

  await phone.tap("Rename");
  await page.getByLabel("New name").fill("ana");
  await phone.shows("Ana has played in the same game");
  await page.getByLabel("New name").fill("david");
  await phone.answer("Join the records");
  await expect.poll(record).toEqual(["Evil Won 2 of 3 67%", "Morgana Won 2 of 3 67%"]);
  await phone.tap("Back");
  const standings = await phone.readAll(history.rows);
  expect(standings).toContain("Eli (computer) Won 2 of 2 100%");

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
  await phone.tap("Rename");
  await phone.answer("Give Dev’s games that name back");
  await expect(page.locator(".record-head")).toContainText(/Dev\s*Won 1 of 2|David\s*Won 1 of 1/);
});

test("a player whose last game is deleted leaves the records", async ({ phone, history }) => {
  await history.open();
  await history.import(lines([THREE[0], THREE[2]]), "Added 2 games.");
  await history.showPlayer("Eli");
  await phone.tap(history.rows);
  expect(JSON.parse(await phone.download("Export this game"))).toMatchObject(THREE[0]);
  await phone.tap("Delete this game");
  await phone.answer("Delete");
  await expect(history.rows.locator("bdi")).toHaveText(["Ana", "Ben", "Cho", "Dev"]);
});

test("a file reads the same in any usual encoding and layout", async ({ history }) => {
  await history.open();
  const [game] = THREE;
  await history.import(lines([game]), "Added 1 game.");
  const before = await history.database();
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const windows = `\ufeff\r\n${JSON.stringify(game, reversed, 2).replaceAll("\n", "\r\n\r\n")}\r\n`;
  const forms = [
    (count) => windows.repeat(count),
    (count) => Buffer.from(windows.repeat(count), "utf16le"),
    (count) => Buffer.from(windows.repeat(count), "utf16le").swap16(),
    (count) => JSON.stringify(Array(count).fill(game)),
  ];
  for (const [index, form] of forms.entries()) {
    await history.import(form(index + 2), `Nothing new. ${index + 2} games were here already.`);
  }
  expect(await history.database()).toEqual(before);
});

test("a bad file is refused by its cause, and changes nothing", async ({ history }) => {
  await history.open();
  await history.import(lines([THREE[0]]), "Added 1 game.");
  const before = await history.database();
  const [good, next] = [lines([THREE[1]]), lines([THREE[2]])];
  for (const [contents, cause] of [
    [good + next.slice(0, 300), "The file is cut short"],
    ["", "holds no games"],
    ['{"name":"a list of guests"}', "not a file of Round Table games"],
    [good + next.replace('"format":1', '"format":2'), "Game 2 in the file was made by a newer version"],
    [Buffer.from("89504e470d0a1a0a", "hex"), "not a file of Round Table games"],
    [good + lines([record("unfinished")]), "Game 2 in the file is unfinished"],
    [good + next.replace(":", "") + good, "damaged at line 2"],
    [good.replace('"propose":{"seat":', '"propose":{"seat":1'), "Game 1 in the file cannot be read .event 2"],
    [`{"format":${"[".repeat(5e6)}`, "longer than 4 MB"],
    [good + next.replace("{", `{"a":${"[".repeat(64)}${"]".repeat(64)},`), "Game 2 in the file is nested more than 64"],
  ]) {
    await history.import(contents, new RegExp(`${cause}.* Nothing was imported.$`));
  }
  await history.page.getByLabel("Import").evaluate((input) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(120e6)], "film.jsonl"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(history.status).toHaveText(/^The file is 1\d\d MB, and the most is 100 MB/);
  expect(await history.database()).toEqual(before);
});

test("2,000 games go in and out, and a start opens no database", async ({ page, phone, history }) => {
  await history.open();
  await history.import(manyGames(2000), "Added 2000 games.");
  await expect(history.rows).toHaveCount(40);
  await phone.tap(/^Show more/);
  await expect(history.rows).toHaveCount(80);
  expect((await phone.download("Export all")).trim().split("\n")).toHaveLength(2000);

  await phone.tap("Home");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      window.hasOpened = true;
      return open.apply(this, given);
    };
  });
  await phone.reload();
  expect(await page.evaluate(() => window.hasOpened)).toBeUndefined();
  await phone.tap("History");
  await phone.shows("Games · 2000");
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
  await expect(history.rows).toHaveCount(4);
});
