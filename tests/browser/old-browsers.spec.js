// A browser that cannot run the app says why. Chromium stands in, with one ability taken away.

import { expect, test } from "@playwright/test";
import { Linter } from "eslint";
import { readSite } from "./support/server.js";

const TOO_OLD = /^This browser is too old.*Safari 16\.4, Chrome 105, Firefox 121/;

/** Runs in the page. */
function withoutCss(feature) {
  const [supports, match] = [CSS.supports, matchMedia];
  CSS.supports = (query) => !query.includes(feature) && supports(query);
  window.matchMedia = (query) => match(query.includes(feature) ? "not all" : query);
}

async function expectOnly(page, message) {
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByRole("status")).toHaveText(message);
  await expect(page.getByRole("main")).toHaveCount(0);
}

test.use({ serviceWorkers: "block" });

for (const [browser, feature] of Object.entries({
  "Safari 15, without container queries": "container-type",
  "Safari 16.3, without ranges in media queries": ">=",
  "Firefox 120, without :has()": ":has(",
})) {
  test(`${browser}, is too old`, async ({ page }) => {
    await page.addInitScript(withoutCss, feature);
    await expectOnly(page, TOO_OLD);
  });
}

test("a browser that cannot compile the app is too old", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8));
  });
  await expectOnly(page, TOO_OLD);
});

test("a new browser with WebAssembly switched off is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expectOnly(page, /needs WebAssembly.*Lockdown Mode/);
});

test("the script that says so is still ES2015 once it is minified", () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(String(readSite().get("index.html")));
  expect(script).toContain("tooOld");
  const languageOptions = { ecmaVersion: 2015, sourceType: "script" };
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});
