// What the measures of the history share.

import { History } from "../tests/browser/support/history.js";
import { Phone } from "../tests/browser/support/phone.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * Clicks a control, and gives the milliseconds until the end of the first frame that shows the outcome.
 * @param {import("@playwright/test").Locator} control
 * @param {string} selector
 * @param {string} words What that element then holds.
 */
export function timeClick(control, selector, words = "") {
  return control.evaluate(
    async (/** @type {HTMLElement} */ element, [selector, words]) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector)?.textContent?.includes(words));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    [selector, words],
  );
}

/**
 * Imports a file into an empty history.
 * @param {Visit} visit
 * @param {string} file
 */
export async function historyOf({ page, open }, file) {
  await open();
  await page.getByRole("button", { name: "History" }).click();
  const history = new History(new Phone(page));
  await history.import(file, /^Added/);
  return history;
}
