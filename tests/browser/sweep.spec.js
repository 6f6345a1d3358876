// Every kind of screen fits, in every language and at every size of phone.
// Without FULL, each stretch of the tour is made in English and in one translation.
// With SHOTS set to a folder, each screen with a fault is photographed; with ALL_SHOTS too, every one.

import { expect } from "@playwright/test";
import { unreadable } from "./support/access.js";
import { brokenWords, outOfSight } from "./support/fit.js";
import { TRANSLATIONS, wordsOf } from "./support/language.js";
import { test } from "./support/test.js";
import { TOUR } from "./support/tour.js";

const SIZES = [[320, 568], [375, 553], [390, 750], [640, 360], [360, 640]];
/** These end in dots, or scroll sideways, by design. A tap gives each in full. */
const LIMITS = { smallest: 10.5, leastScroller: 0, shortened: ".fitted-name, .talk-lines, .aside > span, .history-row small, .tonight" };
const FAULTS = `[...(${unreadable})(${JSON.stringify(LIMITS)}), ...(${brokenWords})(), ...(${outOfSight})()]`;

for (const language of ["en", ...TRANSLATIONS]) {
  for (const [index, [stretch, walk]] of Object.entries(TOUR).entries()) {
    const isAlways = language === "en" || language === TRANSLATIONS[index % TRANSLATIONS.length];
    test(`${stretch}, in ${language}${isAlways ? "" : " @long"}`, async ({ page, phone }) => {
      const [words, faults] = [wordsOf(language), []];
      phone.pad = page.locator(".hold-pad");
      await walk({
        phone,
        open: (items, address) => phone.openWith({ language, ...items }, address),
        named: (id) => page.getByRole("button", { name: new RegExp(`^${[...words(id)].map((letter) => letter.replace(/[?().]/, "\\$&")).join("[\u200b\u2060]*")}`) }).last(),
        tap: (target) => phone.tap(typeof target === "string" ? page.locator(target) : target),
        async look(screen, part) {
          await expect(page.locator(part).first()).toBeVisible();
          await expect(page.locator(".absent")).toHaveCount(0);
          await page.evaluate(async () => {
            for (const fold of document.querySelectorAll("details")) Object.assign(fold, { name: "", open: true });
            await document.fonts.ready;
          });
          for (const [width, height] of SIZES) {
            await page.setViewportSize({ width, height });
            const found = await page.evaluate(FAULTS);
            faults.push(...found.map((fault) => `${screen}, ${width} × ${height}: ${fault}`));
            const { SHOTS, ALL_SHOTS } = process.env;
            if (SHOTS && (found.length || ALL_SHOTS)) await page.screenshot({ path: `${SHOTS}/${language} ${screen} ${width}.png` });
          }
        },
      });
      expect(faults).toEqual([]);
    });
  }
}
