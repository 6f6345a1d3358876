// Playwright's `test`, with a check that a screen passes axe and can be read with text at twice the size.
// With SHOTS set to a folder, each screen is also photographed at that size.

import { expect } from "@playwright/test";
import { setTextSize, unreadable, violations } from "./access.js";
import { test as base } from "./test.js";

export const test = base.extend({
  check: ({ page, phone }, use) =>
    use(async (screen) => {
      expect.soft(await violations(phone), `axe on ${screen}`).toEqual([]);
      await setTextSize(page, 200);
      expect.soft(await page.evaluate(unreadable), `large text on ${screen}`).toEqual([]);
      if (process.env.SHOTS) await photograph(page, `${process.env.SHOTS}/${screen}`);
      await setTextSize(page, 100);
    }),
  /** Opens a dialog, checks it and closes it. */
  checkDialog: ({ phone, check }, use) =>
    use(async (opener, screen = opener) => {
      await phone.tap(opener);
      await expect(phone.dialog).toBeVisible();
      await expect(phone.page.locator(".absent")).toHaveCount(0);
      await phone.dialog.evaluate((dialog) => dialog.querySelector("details")?.setAttribute("open", ""));
      await check(screen);
      await phone.answer("Close");
    }),
});

/** The screen, and what two scrolls bring. */
async function photograph(page, name) {
  for (const part of [0, 1, 2]) {
    const moved = await page.evaluate((part) => {
      const boxes = [...document.querySelectorAll("main, .secret, .dialog-body")];
      const box = boxes
        .filter((box) => box.matches(":is(dialog, body:not(:has(dialog))) *"))
        .filter((box) => box.checkVisibility({ visibilityProperty: true }))
        .findLast((box) => box.scrollHeight > box.clientHeight + 1);
      const before = box?.scrollTop;
      box?.scrollTo(0, part * box.clientHeight);
      return before !== box?.scrollTop;
    }, part);
    if (moved || !part) await page.screenshot({ path: `${name}-${part}.png` });
  }
}
