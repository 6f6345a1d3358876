// A very long game of Camelot, left in storage as an earlier visit would have left it.

import { FOLDER } from "../tests/browser/support/server.js";
import record from "./long-game.json" with { type: "json" };

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page Has the app open. */
export async function saveLongGame(page) {
  const camelot = { ...record, progress: { briefed: [...record.players.keys()] }, sealed: 0 };
  const items = Object.entries({ camelot, page: "/camelot/game" });
  await page.evaluate(
    (entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)),
    items.map(([key, value]) => [
      `round-table:${FOLDER}:${key}`,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
}

/** @param {Page} page Fails unless the game was resumed, so that no other screen is measured. */
export const expectBoard = (page) => page.locator(".board-screen .action-bar").waitFor({ timeout: 5000 });
