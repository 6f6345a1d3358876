// Nothing but its owner's deliberate gesture shows a secret, and everything else ends at a cover.

import { expect } from "@playwright/test";
import { test } from "./support/avalon-test.js";
import { HOLD_MILLIS } from "./support/phone.js";
import { FIVE, Position } from "./support/position.js";

const ROLE_WORDS = /merlin|percival|servant|morgana|assassin|\bevil\b|\bgood\b/i;
const dealing = (roles = FIVE) => new Position(roles).at({ briefed: [] });
/** Cho, who is good, and then Dev, who is evil, are to play their cards. */
const questing = () => new Position().approved([2, 3]).at({ passing: true });
const voting = () => new Position().proposed([2, 3]).at({ passing: true });

/** All that the page gives away, but for its style sheets and scripts. */
const exposed = (page) =>
  page.evaluate(() =>
    [location.href, document.title, JSON.stringify(history.state), document.body.outerHTML].join(
      "\n",
    ),
  );

test("a role shows only while held, above the finger", async ({ page, phone, game }) => {
  await game.resume(dealing());
  await phone.expectCover("Ana");
  const size = await phone.cover
    .locator("bdi")
    .evaluate((name) => parseFloat(getComputedStyle(name).fontSize));
  expect(size).toBeGreaterThanOrEqual(32);

  await phone.press();
  await phone.wait(HOLD_MILLIS - 50);
  await phone.release();
  await phone.wait(5000);
  await phone.shows("Keep your finger down");
  await phone.expectCover("Ana");
  await expect(phone.button("Done")).toBeDisabled();

  await phone.hold();
  await phone.wait(60_000);
  await expect(phone.secret).toContainText("Merlin");
  const [card, pad] = [await phone.secret.boundingBox(), await phone.pad.boundingBox()];
  expect(card.y + card.height).toBeLessThanOrEqual(pad.y);
  await phone.release();
  await phone.expectSeenCover("Ana");

  await page.setViewportSize({ width: 640, height: 360 });
  await phone.hold();
  const [wideCard, widePad] = [await phone.secret.boundingBox(), await phone.pad.boundingBox()];
  expect(wideCard.x + wideCard.width).toBeLessThanOrEqual(widePad.x);
  await phone.touch("touchCancel");
  await phone.expectSeenCover("Ana");
});

test("a held key works as a finger does, and its repeats open nothing", async ({
  page,
  phone,
  game,
}) => {
  await game.resume(dealing());
  await phone.wait(100);
  await phone.pad.focus();
  await page.keyboard.down("Space");
  await phone.wait(HOLD_MILLIS);
  await expect(phone.secret).toContainText("Merlin");
  await page.keyboard.up("Space");
  await phone.expectSeenCover("Ana");

  await phone.button("Done").focus();
  await page.keyboard.down("Enter");
  await phone.expectCover("Ben");
  await phone.wait(100);
  await phone.pad.focus();
  await page.keyboard.down("Enter");
  await phone.wait(5000);
  await phone.expectCover("Ben");
});

test("someone who cannot hold is asked first, and their role hides by itself", async ({
  phone,
  game,
}) => {
  await game.resume(dealing());
  await phone.tap("Can’t hold?");
  await phone.shows("Are you Ana?");
  await phone.answer("Cancel");
  await phone.expectCover("Ana");

  await phone.tap("Can’t hold?");
  await phone.answer("Show me");
  await phone.wait(7900);
  await expect(phone.secret).toContainText("Merlin");
  await phone.wait(100);
  await phone.expectSeenCover("Ana");

  await phone.tap("Can’t hold?");
  await phone.answer("Show me");
  await phone.tap(phone.secret);
  await phone.expectSeenCover("Ana");

  await phone.tap("Can’t hold?");
  await phone.answer("Show me");
  await phone.tap("Done");
  await phone.expectCover("Ben");
});

test("a thumb left on the pad does not open the next player's role", async ({ phone, game }) => {
  await game.resume(dealing());
  const thumb = await phone.hold();
  // A browser makes no click of a second finger, but a mouse or a switch can give one.
  await phone.button("Done").click();
  await phone.expectCover("Ben");
  await phone.touch("touchMove", [{ x: thumb.x + 20, y: thumb.y }]);
  await phone.wait(5000);
  await phone.expectCover("Ben");
  await phone.release();
  await phone.wait(5000);
  await phone.expectCover("Ben");
  await expect(phone.button("Done")).toBeDisabled();
});

test("a private screen left idle forgets the choice, and then covers itself", async ({
  phone,
  game,
}) => {
  await game.resume(questing());
  await phone.openPrivate();
  await phone.wait(10_000);
  await phone.pick("Fail");
  await phone.wait(4900);
  await expect(phone.button("Play this card")).toBeEnabled();
  await phone.wait(100);
  await expect(phone.button("Play this card")).toBeDisabled();
  await expect(phone.secret).not.toContainText("You have picked");
  await phone.wait(9000);
  await expect(phone.secret).toBeVisible();
  await phone.wait(1000);
  await phone.expectCover("Cho");

  await phone.tap("Can’t hold?");
  await phone.answer("Show me");
  await expect(phone.button("Play this card")).toBeDisabled();
  await phone.wait(15_000);
  await phone.expectCover("Cho");
});

const INTERRUPTIONS = {
  "a switch of apps": ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "a lock": ({ page }) =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }),
  "a reload": (phone) => phone.reload(),
  Back: async (phone) => {
    await phone.page.goBack();
    await expect(phone.prompt).toHaveText("Round Table");
    await expect(phone.secret).toHaveCount(0);
    // A finger may still be down, and a browser makes no click of a second one.
    await phone.button(/^Resume/).click();
  },
};
const OPENINGS = {
  "a held role": [dealing, "Ana", (phone) => phone.hold()],
  "a timed role": [
    dealing,
    "Ana",
    (phone) => phone.tap("Can’t hold?").then(() => phone.answer("Show me")),
  ],
  "a picked quest card": [
    questing,
    "Cho",
    (phone) => phone.openPrivate().then(() => phone.pick("Fail")),
  ],
  "a picked vote": [voting, "Ana", (phone) => phone.openPrivate().then(() => phone.pick("Reject"))],
};
for (const [secret, [position, holder, open]] of Object.entries(OPENINGS)) {
  test(`a switch of apps, a lock, a reload and Back all cover ${secret}`, async ({
    page,
    phone,
    game,
  }) => {
    await game.resume(position());
    for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
      await test.step(name, async () => {
        await open(phone);
        await expect(phone.secret).toBeVisible();
        await interrupt(phone);
        for (const millis of [0, HOLD_MILLIS]) {
          await phone.wait(millis);
          await expect(phone.cover.getByRole("heading")).toContainText(holder);
          await expect(phone.secret).toHaveCount(0);
        }
        expect(await exposed(page)).not.toMatch(ROLE_WORDS);
        if (secret === "a held role") await phone.release();
      });
    }
  });
}

test("a covered page is the same whoever has which role, and no live region tells a secret", async ({
  page,
  phone,
  game,
}) => {
  const pages = [];
  for (const roles of [FIVE, FIVE.toReversed()]) {
    await game.resume(dealing(roles));
    const before = await exposed(page);
    await phone.hold();
    expect(await exposed(page)).toMatch(ROLE_WORDS);
    expect(`${page.url()} ${await page.title()}`).not.toMatch(ROLE_WORDS);
    const announced = await page
      .locator("[aria-live], [role=status], [role=alert]")
      .allTextContents();
    expect(announced.join()).not.toMatch(ROLE_WORDS);
    await phone.release();
    await phone.expectSeenCover("Ana");
    const after = await exposed(page);

    await game.resume(new Position(roles).approved([0, 1]).at({ passing: true }));
    await phone.openPrivate();
    await phone.pick("Fail");
    await phone.tap("Play this card");
    await phone.expectCover("Ben");
    pages.push([before, after, await exposed(page)]);
  }
  expect(pages[0]).toEqual(pages[1]);
  expect(pages.join()).not.toMatch(ROLE_WORDS);
});

test("the thumb that opens a private screen picks nothing, however late it lifts", async ({ phone, game }) => {
  await game.resume(questing());
  await phone.hold();
  await phone.wait(1000);
  await phone.touch("touchMove", [await phone.centreOf(phone.offers.first())]);
  await phone.release();
  await expect(phone.button("Play this card")).toBeDisabled();

  await phone.pick("Success");
  await phone.doubleTap("Play this card");
  await phone.expectCover("Dev");
  await expect(phone.dialog).toHaveCount(0);
});

test("a picked Fail makes the same page for a good role as for an evil one", async ({ page, phone, game }) => {
  // The cards lie in a random order.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
  const pages = [];
  for (const roles of [FIVE, FIVE.toReversed()]) {
    await game.resume(new Position(roles).approved([0, 1]).at({ passing: true }));
    await phone.openPrivate();
    await phone.pick("Fail");
    await phone.shows("You have picked this card: Fail.");
    pages.push(await exposed(page));
  }
  expect(pages[1]).toBe(pages[0]);
});

test("the wrong person can close a card, and its owner is told that it was opened", async ({ phone, game }) => {
  await game.resume(questing());
  await expect(phone.cover).not.toContainText("already opened");
  await phone.openPrivate();
  await phone.tap("Not me");
  await phone.expectCover("Cho");
  await phone.shows("Cho, your screen was already opened.");
  await phone.openPrivate();
  await phone.pick("Success");
  await phone.tap("Play this card");
  await phone.expectCover("Dev");
  await expect(phone.cover).not.toContainText("already opened");
});

test("whoever is left alone with the computers by a leaver gets a cover", async ({ phone }) => {
  await phone.openWith({ avalon: { ...dealing().save(), computers: [2, 3, 4] }, page: "/avalon/game" });
  await phone.expectCover("Ana");
  await phone.leave("Ana");
  await phone.shows("Ana left, and a computer plays that seat.");
  await phone.expectCover("Ben");
});
