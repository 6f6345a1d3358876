// The notice after a panic, and the content security policy.

import { expect } from "@playwright/test";
import { test } from "./support/host.js";
import { blockDatabases, OUTAGES } from "./support/outages.js";
import { play, sitDown, TABLES } from "./support/thumb.js";

test.use({ serviceWorkers: "block" });

const OFFER = "Save the record for a bug report";

test("a panic takes an open hand off the page, offers the record, and a reload continues", async ({ page, phone }) => {
  const errors = [];
  page.on("console", (message) => errors.push(message.text()));
  await sitDown(phone, TABLES.Camelot, 1);
  await play(phone, 30);
  // Until a card is picked in the tray, and the next tap would play it.
  for (let steps = 0; !(await page.locator(".tray .move:enabled").count()); steps++) {
    expect(steps).toBeLessThan(100);
    await play(phone, 1);
  }
  // The app would rather panic than draw cards that could be guessed.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  let wasOpen;
  for (let steps = 0; !(await page.locator(".crash").count()); steps++) {
    expect(steps).toBeLessThan(20);
    wasOpen = await phone.secret.count();
    await play(phone, 1);
  }
  expect([wasOpen, await phone.secret.count()]).toEqual([1, 0]);
  expect(errors.join()).toContain("no system entropy");
  await expect(phone.prompt).toHaveText("Something went wrong");
  await expect(phone.prompt).toBeFocused();
  await phone.shows("every secret of the game");
  const save = await phone.stored("camelot");
  expect(await phone.download(OFFER)).toBe(`${save}\n`);

  await phone.tap("Reload and continue");
  await expect(page.locator("main.board-screen")).toBeVisible();
  expect(await phone.stored("camelot")).toBe(save);
});

test("a crash with both stores failing says what a reload will lose, and offers the game as it stood", async ({ page, phone }) => {
  await sitDown(phone, TABLES.Camelot, 1);
  await play(phone, 30);
  await page.evaluate(blockDatabases);
  await page.evaluate(OUTAGES.full);
  await play(phone, 30);
  await page.evaluate(() => window.crashNotice.show());
  await phone.shows("the last moves were not saved");
  const [stored, offered] = [await phone.stored("camelot"), await phone.download(OFFER)].map((save) => JSON.parse(save).events);
  expect(offered.slice(0, stored.length)).toEqual(stored);
  expect(offered.length).toBeGreaterThan(stored.length);
});

test("a trap shows the notice too, with a way home and no offer of a record that is not there", async ({ page, phone }) => {
  await phone.open("./#/avalon");
  await page.evaluate(() => {
    // A module whose start function is `unreachable`.
    const bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11);
    queueMicrotask(() => new WebAssembly.Instance(new WebAssembly.Module(bytes)));
  });
  await expect(phone.prompt).toHaveText("Something went wrong");
  await expect(phone.button(OFFER)).toHaveCount(0);
  await phone.tap("Home");
  await expect(phone.button(/^Narrator only/)).toBeVisible();
});

test("the policy stops inline script, and every request to another origin", async ({ host, page, phone }) => {
  await phone.open();
  await page.evaluate((elsewhere) => {
    window.stopped = [];
    addEventListener("securitypolicyviolation", (event) => window.stopped.push(event.effectiveDirective));
    const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields));
    add("script", { textContent: "window.ran = true" });
    add("div", { innerHTML: '<img src="data:," onerror="window.ran = true">' });
    add("script", { src: `${elsewhere}worker.js` });
    add("img", { src: `${elsewhere}icons/icon.svg` });
    add("link", { rel: "stylesheet", href: elsewhere });
    add("iframe", { src: elsewhere });
    fetch(elsewhere, { mode: "no-cors" }).catch(() => {});
  }, host.url);
  await expect
    .poll(() => page.evaluate(() => window.stopped.toSorted()))
    .toEqual(["connect-src", "frame-src", "img-src", "img-src", "script-src-attr", "script-src-elem", "script-src-elem", "style-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(host.sent).toEqual([]);
});
