// node tools/screenshots.js: plays a game in the built site (SITE_DIR, or dist) and photographs it
// for the README, the manifest and the link preview. The pictures are shrunk by the art tools' sharp: run `npm ci` in tools/art first.

import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions, phone as handset } from "../playwright.config.js";
import { Avalon } from "../tests/browser/support/avalon.js";
import { paceTaps, Phone, skipAnimations, stopClock } from "../tests/browser/support/phone.js";
import { readSite, startHost } from "../tests/browser/support/server.js";

const sharp = createRequire(new URL("art/", import.meta.url))("sharp");
const FOLDER = new URL("../docs/screenshots/", import.meta.url);
const PREVIEWS = new URL("../assets/previews/", import.meta.url);
const CAMELOT_GAME = new URL("../tests/fixtures/format-1/records/camelot-white-swords.json", import.meta.url);
const PLAYERS = ["Amara", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hiro"];

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
async function photograph(page, name) {
  await page.waitForLoadState("networkidle");
  const file = fileURLToPath(new URL(`${name}.png`, FOLDER));
  const { size } = await sharp(await page.screenshot())
    .png({ palette: true, dither: 0, effort: 10 })
    .toFile(file);
  console.log(`${name}.png: ${Math.round(size / 1000)} kB`);
}

/** @param {Phone} phone At the home screen. */
async function play(phone) {
  const { page } = phone;
  const game = new Avalon(phone);
  await phone.shows("Ready to play offline");
  await photograph(page, "home");

  await game.start(PLAYERS, ["Classic", "On the cards"]);
  await game.deal(PLAYERS);
  const merlin = game.playerWith("Merlin");
  await phone.tap("Menu");
  await phone.answer(merlin);
  await phone.hold();
  await photograph(page, "role-card");
  await phone.release();
  await phone.tap("Done");

  await game.quest(game.good);
  const [traitor] = game.evil;
  const team = await game.propose([traitor, ...game.good]);
  await game.showHands();
  await game.playCards(team, [traitor]);
  await phone.tap("Turn the cards");
  await phone.tap("Skip");
  await photograph(page, "reveal");
  await phone.tap("Continue");

  await game.propose(team);
  await game.showHands("rejected", game.evil);
  const trusted = await game.propose(game.good);
  await photograph(page, "table");
  await game.showHands();
  await game.playCards(trusted);
  await game.reveal();

  await game.quest(game.good);
  await phone.tap(game.seat(game.playerWith("Percival")));
  await phone.tap(/^Name /);
  await phone.answer("Strike");
  await phone.waitUntil(page.locator(".seat.shown").nth(5));
  await photograph(page, "ending");
}

/** @param {Phone} phone */
async function playCamelot(phone) {
  const { page } = phone;
  const record = JSON.parse(readFileSync(CAMELOT_GAME, "utf8"));
  const endsTurn = (/** @type {{act?: {does: unknown}}} */ event, /** @type {number} */ index) =>
    index > record.events.length / 2 && event.act?.does === "end-turn";
  const events = record.events.slice(0, record.events.findIndex(endsTurn) + 1);
  const progress = { briefed: [...record.players.keys()] };
  await phone.openWith({ camelot: { ...record, events, progress }, page: "/camelot/game" }, page.url().split("#")[0]);
  await phone.tap(/^Add a siege engine/);
  await phone.wait(10_000);
  await photograph(page, "camelot-turn");
  await page.setViewportSize({ width: 1080, height: 810 });
  await photograph(page, "camelot-board");
}

/** Makes the previews from the photographs. */
async function writePreviews() {
  const open = (/** @type {string} */ name) => sharp(fileURLToPath(new URL(`${name}.png`, FOLDER)));
  const save = (/** @type {any} */ picture, /** @type {string} */ name) =>
    picture.jpeg({ quality: 80, mozjpeg: true }).toFile(fileURLToPath(new URL(`${name}.jpg`, PREVIEWS)));
  await save(open("table"), "avalon");
  await save(open("camelot-board"), "camelot");
  const phones = ["table", "home", "camelot-turn"].map(async (name, index) => {
    const framed = open(name).resize(324, 576).extend({ top: 3, bottom: 3, left: 3, right: 3, background: "#a97f2b" });
    return { input: await framed.toBuffer(), left: 60 + index * 375, top: 24 };
  });
  const ground = sharp({ create: { width: 1200, height: 630, channels: 3, background: "#151c33" } });
  await save(ground.composite(await Promise.all(phones)), "link");
}

mkdirSync(FOLDER, { recursive: true });
const host = await startHost(readSite());
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ ...handset, deviceScaleFactor: 1.5, locale: "en-GB" });
  await Promise.all([stopClock(context), paceTaps(context), skipAnimations(context)]);
  const phone = new Phone(await context.newPage());
  await phone.open(host.url);
  await play(phone);
  await playCamelot(phone);
  await writePreviews();
} finally {
  await browser.close();
  await host.close();
}
