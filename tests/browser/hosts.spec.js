// What other hosts and other browsers really do.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Avalon } from "./support/avalon.js";
import { listenIn } from "./support/ear.js";
import { History, lines, record } from "./support/history.js";
import { test as hosted } from "./support/host.js";
import { Position } from "./support/position.js";
import { readSite } from "./support/server.js";
import { test } from "./support/test.js";

hosted.use({ serviceWorkers: "block" });

hosted("every part opens from a host that knows no type for wasm", async ({ page, phone, host }) => {
  host.knowsWasm = false;
  await phone.open(host.url);
  for (const [name, part] of [[/^Avalon/, ".setup"], [/^Shadows/, ".setup"], [/^Narrator/, ".night"], [/^History/, ".history-empty"]]) {
    await phone.tap(name);
    await expect(page.locator(part)).toBeVisible();
    await phone.tap("Home");
  }
});

for (const [first, second, games] of [["/html/999/", "/html/1000-17/", 1], ["/one/", "/two/", 0]]) {
  hosted(`a copy in ${second} has ${games} of the games that were kept in ${first}`, async ({ page, phone, host }) => {
    const history = new History(phone);
    const open = (folder) => phone.open(new URL(`${(host.folder = folder)}#/history`, host.url).href);
    await open(first);
    await history.import(lines([record("merlin-survived")]), "Added 1 game.");
    await open(second);
    await expect(page.locator(games ? ".history-row" : ".history-empty")).toHaveCount(1);
  });
}

/** Runs in the page. Does as Chrome does, with capitals for the other language. */
function translate() {
  const swap = () => {
    const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, script"))) {
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.append(inner);
      inner.textContent = text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  swap();
  new MutationObserver(swap).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test("a page that the browser translates stays true", async ({ page, phone }) => {
  await new Avalon(phone).resume(new Position().approved([3, 4]).at({ passing: true }));
  await phone.openPrivate();
  const outcome = page.locator(".outcome");
  const untranslated = [];
  for (const card of ["Success", "Fail"]) {
    await phone.pick(card);
    untranslated.push((await phone.read(outcome)).toUpperCase());
  }
  await page.evaluate(translate);
  for (const index of [0, 1, 0]) {
    await phone.pick(["Success", "Fail"][index]);
    await expect(outcome).toHaveText(untranslated[index]);
  }
  await phone.tap(/^Play this card/i);
  await expect(phone.prompt).toHaveText(/^PASS TO\s*ELI$/);
});

for (const [locale, date] of [["en-GB", "6 March 2026"], ["en-US", "March 6, 2026"], ["fi", "6 March 2026"]]) {
  test.describe(() => {
    test.use({ locale });
    test(`a device set to ${locale} writes ${date}`, async ({ phone }) => {
      const history = new History(phone);
      await history.open();
      await history.import(lines([{ ...record("merlin-survived"), date: "2026-03-06" }]), "Added 1 game.");
      await phone.shows(date);
    });
  });
}

test("a drag cannot reload the page", async ({ page, phone }) => {
  await phone.open();
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("About leads to the licence of each library", async ({ phone }) => {
  await phone.open();
  await phone.tap("About");
  const address = await phone.dialog.getByRole("link", { name: "Libraries’ licences" }).getAttribute("href");
  const notices = String(readSite().get(address));
  for (const words of ["leptos v", "serde_json v", "qrcodegen v", "Permission is hereby granted"]) expect(notices).toContain(words);
});

test("the style sheets use nothing that our oldest browsers lack, and nothing that restyles the whole page", () => {
  const folder = new URL("../../style/", import.meta.url);
  const sheets = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  expect(css.match(/: safe |\d[dsl]v[hw]|\dlh\b|color-mix|subgrid|&|(body|html|:root):has|:has\(\*/g)).toBeNull();
  expect(css.match(/ mask-/g)).toHaveLength(css.match(/-webkit-mask-/g).length);
});

test.describe("Check this device", () => {
  test.use({ realTime: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("tries each thing, says what to change, and gives a report", async ({ page, phone }) => {
    await listenIn(page, { savesBattery: true, voice: "works" });
    await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
    await phone.open();
    await phone.tap("Settings");
    await phone.tap("Check this device");
    for (const words of ["Switch the battery saver off", "Games are saved.", "needs a connection here"]) await phone.shows(words);
    await phone.tap("Sound check");
    await page.waitForFunction(() => window.ear.heard.some(({ id }) => id === "sound-check"));
    await phone.tap("I heard nothing");
    await phone.shows("switch silent mode off");
    await phone.tap("Try sharing");
    await phone.shows("can be shared");
    await phone.tap("Copy the report");
    await phone.shows("Copied.");
    const report = await page.evaluate(() => navigator.clipboard.readText());
    expect(report).toMatch(/device voice: Daniel.*\nsound: unheard\nscreen: refused\nstorage: (good|evictable)\noffline: unavailable\nsharing: good$/);
  });
});
