// The evening's standings, who is who, and what can be shared.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { fixture, History, lines, record } from "./support/history.js";
import { test as base } from "./support/test.js";
import { Position } from "./support/position.js";

const test = base.extend({ history: ({ phone }, use) => use(new History(phone)) });

/** Evil, who are the last two, have just won. */
const finished = (names) => ({ ...new Position().quest([0, 3], [3]).quest([0, 1, 3], [3]).quest([0, 3], [3]).read().save(), players: names });

/** Opens the ending of an evening's third game. */
async function thirdEnding(phone, history, names) {
  await history.open();
  const now = await phone.page.evaluate(() => Date.now());
  const ago = (name, hours) => ({ ...record(name), players: record(name).players.map((own, seat) => names[seat] ?? own), date: new Date(now - hours * 3.6e6).toISOString() });
  await history.import(lines([ago("merlin-survived", 30), ago("camelot-white-swords", 3), ago("merlin-assassinated", 1)]), "Added 3 games.");
  await phone.page.goto("about:blank");
  await phone.openWith({ avalon: finished(names), page: "/avalon/game" });
}

test("an ending shows the evening's standings and awards", async ({ page, phone, history }) => {
  await thirdEnding(phone, history, ["Ana", "Ben", "Cho", "Dev", "Player 5"]);
  await phone.shows("The evening: 3 games");
  await phone.shows("Ben is champion.");
  const standings = await phone.readAll(page.locator(".standings li"));
  expect(standings[0]).toBe("1 Ben Won 2 of 3");
  expect(standings).toContain("2 Ana Won 1 of 3");
  expect(standings.join()).not.toContain("Player 5");
  for (const award of ["The Assassin’s eye", "The Grail’s champion"]) await phone.shows(award);

  await phone.tap("The story of the game");
  await phone.shows("The Grail’s champion");
  await phone.tap("Player 5 (guest)");
  await phone.dialog.getByRole("textbox").fill("Eli");
  await phone.answer("Someone new");
  await expect(history.status).toContainText("Eli played as Player 5.");
  await expect(page.locator(".standings")).toContainText("Eli Won 1 of");
});

test("a picture is saved where there is no share sheet, and shared where there is", async ({ page, phone, history }) => {
  const markup = "<img src=x>&amp;";
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await thirdEnding(phone, history, [markup, "สมชาย", "韩梅梅", "Dev", "Eli"]);
  const [file] = await Promise.all([page.waitForEvent("download"), phone.tap("Share this game")]);
  expect(PNG.sync.read(readFileSync(await file.path())).width).toBe(1080);
  expect(await page.evaluate(() => window.written)).toEqual(expect.arrayContaining(["Evil wins", markup, "สมชาย", "韩梅梅", "Assassin"]));

  await page.evaluate(() => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => void (window.shared = files[0].type) }));
  await phone.tap("Share the evening");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe("image/png");
  expect((await page.evaluate(() => window.written)).join()).toContain("The Grail’s champion");
});

test("the QR code gives the app's address, and its code comes only when it is asked for", async ({ page, phone, baseURL }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await phone.open();
  await phone.aim("Give this to a friend");
  expect(fetched.join()).not.toContain("split_dialogs");
  await phone.tap("Give this to a friend");
  await expect(phone.dialog.getByRole("link")).toHaveAttribute("href", baseURL);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(baseURL);
  expect(fetched.join()).toContain("split_dialogs");
});

test("the link preview and the manifest's screenshots exist", async ({ page, phone, request }) => {
  await phone.open();
  const { screenshots } = await (await request.get("manifest.webmanifest")).json();
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const path of [preview.replace(/.*previews/, "previews"), ...screenshots.map(({ src }) => src)]) {
    expect((await (await request.get(path)).body()).subarray(0, 2).toString("hex"), path).toBe("ffd8");
  }
});

test("an import asks before it renames anyone", async ({ phone, history }) => {
  await history.open();
  const backup = fixture("history/backup.jsonl");
  await history.import(backup.replaceAll('"Anna"', '"Ana"'), "Added 2 games.");
  for (const [answer, name] of [["Change nobody", "Ana,"], ["That is so", "Anna,"]]) {
    await history.pick(backup);
    await expect(phone.dialog.getByRole("switch")).toHaveText(["Ana is now called Anna."]);
    await phone.answer(answer);
    await expect(history.rows.first()).toContainText(name);
  }
  await phone.tap("Undo");
  await expect(history.rows.first()).toContainText("Ana,");
});

test("players can be sorted, and a record names a partner and a nemesis", async ({ phone, history }) => {
  await history.open();
  const game = (id, players) => ({ ...record("merlin-survived"), id, players: players.split(" ") });
  const games = [game("a", "Zed Ben Cho Dev Ana"), game("b", "Zed Ben Cho Dev Fay"), game("c", "Zed Ben Gus Dev Fay"), game("d", "Hal Ivy Gus Dev Fay")];
  await history.import(lines(games), "Added 4 games.");
  await phone.tap(/^Players/);
  for (const [order, first] of [["Best record", "Ben"], ["By name", "Ana"], ["Most games", "Dev"]]) {
    await phone.tap(order);
    await expect(history.rows.first()).toContainText(first);
  }
  await history.showPlayer("Zed");
  await phone.shows("Best partner: Ben Won 3 of 3 on the same side");
  await phone.tap("Back");
  await history.showPlayer("Dev");
  await phone.shows("Lost 3 of 3 against them");
});
