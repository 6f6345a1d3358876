// Fingers, keys and Back, as the browser delivers them.

import { expect, test as bare } from "@playwright/test";
import { test } from "./support/avalon-test.js";
import { GUARD_MILLIS, HOLD_MILLIS, Phone, QUICK_MILLIS } from "./support/phone.js";
import { Position } from "./support/position.js";

const NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hana"];
const dealing = () => new Position().at({ briefed: [] });
const entries = (page) =>
  page.evaluate(() => ({ behind: navigation.currentEntry.index, hasForward: navigation.canGoForward }));

test("a role is gone once a finger or key is lifted, whatever else was pressed", async ({ page, phone, game }) => {
  await game.resume(dealing());
  const pad = await phone.centreOf(phone.pad);
  const thumb = { ...pad, id: 0 };
  const expectCovered = async () => {
    await expect(phone.secret).toHaveCount(0);
    await phone.wait(2 * HOLD_MILLIS);
    await phone.expectSeenCover("Ana");
  };
  for (const other of [{ x: pad.x + 40, y: pad.y, id: 1 }, { x: pad.x, y: 150, id: 1 }]) {
    for (const first of [thumb, other]) {
      await phone.hold();
      await phone.touch("touchStart", [thumb, other]);
      await expect(phone.secret).toBeVisible();
      await phone.touch("touchEnd", [first]);
      await expectCovered();
      await phone.release();
      await expectCovered();
    }
  }

  await phone.pad.focus();
  await phone.hold();
  await page.keyboard.down("Space");
  await phone.release();
  await expectCovered();
  await page.keyboard.up("Space");

  await page.keyboard.down("Space");
  await phone.wait(HOLD_MILLIS);
  await expect(phone.secret).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.up("Space");
  await expectCovered();
});

bare("on the browser's own clock, a double tap removes one player and a later tap another", async ({ page }) => {
  const phone = new Phone(page);
  await phone.openWith({ "avalon-setup": { players: NAMES } }, "./#/avalon");
  const [spot, start] = [await phone.centreOf(phone.button("Remove player 2")), Date.now()];
  const devtools = await phone.devtools();
  for (const millis of [0, QUICK_MILLIS, GUARD_MILLIS + 200]) {
    const timestamp = (start + millis) / 1000;
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await phone.expectNames(NAMES.toSpliced(1, 2));

  await phone.button("Remove player 1").press("Enter");
  await phone.button("Add player").press("Enter");
  await page.keyboard.press("Enter");
  await phone.expectNames([...NAMES.slice(3), "", ""]);
});

test("a double tap does one thing, and quick taps on different seats all count", async ({ phone, game }) => {
  await game.resume(new Position());
  await phone.tapQuickly(game.seat("Ana"), game.seat("Ben"));
  await phone.doubleTap("Call the vote");
  await expect(phone.prompt).toHaveText("Everyone, vote on this team");

  await game.resume(new Position().approved([2, 3]));
  await phone.doubleTap(/^Undo/);
  await expect(phone.prompt).toHaveText("Match the thumbs at the table");

  await game.resume(dealing());
  await phone.openPrivate();
  await phone.doubleTap("Done");
  await phone.expectCover("Ben");
  await phone.doubleTap("Can’t hold?");
  await phone.shows("Are you Ben?");
  await expect(phone.secret).toHaveCount(0);
});

test("Back closes one level at a time, and leaves no way forward into a game", async ({ page, phone, game }) => {
  await game.resume(new Position());
  const home = (await entries(page)).behind - 1;
  await phone.tap("Menu");
  await phone.answer("Deal again");
  for (const dialogs of [1, 0]) {
    await page.goBack();
    await expect(page.locator("dialog")).toHaveCount(dialogs);
    await expect(page).toHaveURL(/#\/avalon\/game$/);
  }

  // Escape closes a dialog as Android's Back does, without the history.
  await phone.tap("Help");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await phone.tap("Help");
  await phone.reload();
  await expect(page).toHaveURL(/#\/avalon\/game$/);
  await page.goBack();
  await expect(phone.prompt).toHaveText("Round Table");
  await expect
    .poll(() => phone.wait(50).then(() => entries(page)))
    .toEqual({ behind: home + 1, hasForward: false });

  await phone.tap("Settings");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(phone.prompt).toHaveText("Round Table");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});
