// The page's process is killed at random points, with no event to warn it.

import { expect } from "@playwright/test";
import { dice } from "./support/newcomer.js";
import { Phone } from "./support/phone.js";
import { test } from "./support/test.js";
import { addThumb, IS_FULL, play, sitDown, TABLES } from "./support/thumb.js";

const KILLS = IS_FULL ? 50 : 2;

test.use({ realTime: true });

/** Runs in the page. A cover that has been looked behind, or an open hand, must not come back as it was. */
function look(game) {
  const text = (selector) => document.querySelector(selector)?.textContent;
  const isSecret = !!document.querySelector(".secret, .private");
  const isPassing = isSecret || !!document.querySelector(".cover-face .seen, .countdown, .results, .reveal");
  return { save: window.thumb.saved(game), isSecret, screen: isPassing ? undefined : text("main:not([hidden]) .board-pane") ?? text("main h1") };
}

async function kill(phone) {
  const [devtools, crashed] = [await phone.devtools(), phone.page.waitForEvent("crash")];
  devtools.send("Page.crash").catch(() => {});
  await crashed;
  await phone.page.close();
}

for (const [index, [title, table]] of Object.entries(TABLES).entries()) {
  test(`${title}: ${KILLS} kills lose nothing and show no secret`, async ({ context, phone }) => {
    test.setTimeout(120_000 + KILLS * 15_000);
    const luck = dice(104_729 * (index + 1));
    await sitDown(phone, table, index);
    const count = { secrets: 0, screens: 0, games: 0 };
    for (let kills = 1; kills <= KILLS; kills++) {
      const goesOn = await play(phone, 1 + Math.floor(luck() * 60));
      const before = await phone.page.evaluate(look, table.game);
      await kill(phone);

      phone = new Phone(await context.newPage());
      await addThumb(phone.page, 100 * kills + index);
      await phone.open();
      const after = await phone.page.evaluate(look, table.game);
      expect(after, `kill ${kills}`).toMatchObject({ save: before.save, isSecret: false });
      if (before.screen) expect(after.screen, `kill ${kills}`).toBe(before.screen);
      count.secrets += Number(before.isSecret);
      count.screens += Number(!!before.screen);
      if (!goesOn) {
        count.games += 1;
        await phone.tap("Rematch");
        await phone.tap(phone.dialog.locator(".primary"));
      }
    }
    if (!IS_FULL) return;
    expect(await play(phone, 3000), "the last game goes on").toBe(false);
    await phone.open("./index.html#/history");
    await expect(phone.page.locator(".history-row")).toHaveCount(count.games + 1);
    console.log(title, count);
  });
}
