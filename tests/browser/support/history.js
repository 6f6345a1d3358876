// The History page, and the files and the database behind it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { FOLDER } from "./server.js";

const DATABASE = `round-table:${FOLDER}:history`;

/** @param {string} path Under the fixtures of format 1. */
export const fixture = (path) => readFileSync(new URL(`../../fixtures/format-1/${path}`, import.meta.url), "utf8");

/** @param {string} name */
export const record = (name) => JSON.parse(fixture(`records/${name}.json`));

/** @param {object[]} records */
export const lines = (records) => records.map((game) => `${JSON.stringify(game)}\n`).join("");

/**
 * A backup of `count` games, one evening apart. Every tenth is of Camelot.
 * @param {number} count
 * @param {number} [players] How many take turns at the table. Otherwise the same five play.
 */
export function manyGames(count, players) {
  const [avalon, camelot] = [record("merlin-survived"), record("camelot-twelve-engines")];
  const game = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const sample = index % 10 === 9 ? camelot : avalon;
    const name = (/** @type {string} */ own, /** @type {number} */ seat) =>
      players && seat ? `Member ${(4 * index + seat) % players}` : own;
    const date = new Date(Date.UTC(2020, 0, 1 + index, 12)).toISOString();
    return { ...sample, players: sample.players.map(name), id: `game-${index}`, date };
  };
  return lines(Array.from({ length: count }, game));
}

export class History {
  /** @param {import("./phone.js").Phone} phone */
  constructor(phone) {
    this.phone = phone;
    this.page = phone.page;
    this.rows = this.page.locator(".history-row");
    this.status = this.page.locator(".history-status");
    this.words = this.page.locator(".replay-words");
  }

  open() {
    return this.phone.open("./#/history");
  }

  /** @param {string | Buffer} contents */
  pick(contents) {
    const file = { name: "games.jsonl", mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    return this.page.getByLabel("Import").setInputFiles(file);
  }

  /**
   * @param {string | Buffer} contents
   * @param {string | RegExp} outcome What the page must then say.
   */
  async import(contents, outcome) {
    await this.pick(contents);
    await expect(this.status).toHaveText(outcome, { timeout: 15_000 + contents.length / 100 });
  }

  /** @param {object} game Is imported into an empty history, and its story opened. */
  async show(game) {
    await this.open();
    await this.import(lines([game]), "Added 1 game.");
    await this.phone.tap(this.rows);
    await expect(this.phone.button("Replay move by move")).toBeVisible();
  }

  /** @param {string} name */
  async showPlayer(name) {
    await this.phone.tap(/^Players/);
    await this.phone.tap(this.rows.filter({ has: this.page.getByText(name, { exact: true }) }));
    await expect(this.phone.prompt).toHaveText(name);
  }

  /**
   * Writes `stores` into the database, and gives all that it then holds.
   * @param {Record<string, Record<string, string>>} stores
   * @returns {Promise<Record<string, Record<string, string>>>}
   */
  database(stores = {}) {
    return this.page.evaluate(
      async ({ name, stores }) => {
        /** @type {(request: IDBRequest) => Promise<any>} */
        const result = (request) =>
          new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
          });
        /** @type {IDBDatabase} */
        const database = await result(indexedDB.open(name));
        /** @type {Record<string, Record<string, string>>} */
        const all = {};
        for (const name of database.objectStoreNames) {
          const store = database.transaction(name, "readwrite").objectStore(name);
          for (const [key, text] of Object.entries(stores[name] ?? {})) store.put(text, key);
          const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
          all[name] = Object.fromEntries([...keys].map((key, index) => [key, texts[index]]));
        }
        database.close();
        return all;
      },
      { name: DATABASE, stores },
    );
  }
}
