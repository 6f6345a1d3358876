// Both games, from the home screen to the ending, by keyboard alone and with text at twice the size.

import { expect } from "@playwright/test";
import { focusFault, setTextSize } from "./support/access.js";
import { Avalon, NAMES } from "./support/avalon.js";
import { Camelot, firstMove, GAMES, opening } from "./support/camelot.js";
import { dice, nextControl } from "./support/newcomer.js";
import { HOLD_MILLIS } from "./support/phone.js";
import { Position } from "./support/position.js";
import { test } from "./support/test.js";

const FRAME_MILLIS = 20;

/** Runs in the page. Gives the key that leads towards `control`, or null if it has the focus. */
function keyTowards(control) {
  const focused = document.activeElement;
  if (focused === control) return null;
  return focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

/** Runs in the page. Names the way to `control` by the kinds of screen and control, so that each is tabbed once. */
function routeTo(control) {
  return [control?.closest("dialog, main"), control?.parentElement, control].map((part) => part?.className).join();
}

/** Tabs to a control, with the focus in sight at each stop. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 80; presses++) {
    const [fault, key] = await control.evaluate(new Function("control", `return [(${focusFault})(), (${keyTowards})(control)]`));
    if (fault) throw new Error(fault);
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error("Tab does not reach the control");
}

async function press(phone, control) {
  await tabTo(phone.page, control);
  await phone.page.keyboard.press("Enter");
  await phone.wait(FRAME_MILLIS);
}

/** Holds the pad, and leaves the key down. */
async function hold(phone, pad) {
  await tabTo(phone.page, pad);
  await phone.page.keyboard.down("Space");
  await phone.wait(HOLD_MILLIS + 2 * FRAME_MILLIS);
  await expect(phone.secret).toBeVisible();
}

async function playToEnd(phone) {
  const [{ page }, luck, tabbed] = [phone, dice(7), new Set()];
  for (let steps = 0; steps < 600; steps++) {
    const next = await page.evaluateHandle(`{
      // The page must scroll only as the keys move it.
      const scroll = Element.prototype.scrollIntoView;
      Element.prototype.scrollIntoView = () => {};
      // Siege engines make a short game.
      const moves = document.querySelectorAll("body:not(:has(dialog, .tray)) .bar-body button:enabled");
      const quick = [...moves].find((move) => /^Add a siege engine|^Draw .*White/.test(move.textContent));
      const control = document.querySelector("main.ending, main.finale") ?? quick ?? (${nextControl})(${luck()});
      Element.prototype.scrollIntoView = scroll;
      control
    }`);
    const [fault, kind, route] = await next.evaluate(new Function("control", `return [(${focusFault})(), control?.className, (${routeTo})(control)]`));
    if (kind !== undefined) expect(fault).toBeNull();
    if (/^screen/.test(kind)) return;
    if (tabbed.has(route)) await next.evaluate((control) => control?.focus());
    tabbed.add(route);
    if (kind === undefined) {
      await phone.wait(HOLD_MILLIS);
    } else if (kind === "hold-pad") {
      await hold(phone, next);
      await page.keyboard.up("Space");
      await phone.wait(FRAME_MILLIS);
    } else {
      await press(phone, next);
    }
  }
  throw new Error("the game does not end");
}

async function openSetup(phone, items, door) {
  await phone.openWith(items);
  await setTextSize(phone.page, 200);
  await phone.wait(FRAME_MILLIS);
  await press(phone, phone.button(door));
  await expect(phone.nameField(1)).toBeVisible();
  await phone.wait(FRAME_MILLIS);
}

test("Avalon is played by keyboard", async ({ page, phone }) => {
  await openSetup(phone, {}, /^Avalon/);
  await press(phone, phone.button("Paste a list"));
  await page.keyboard.type(NAMES.slice(0, 5).join(","));
  await press(phone, phone.button(/^Use these/));
  await press(phone, phone.button("On the cards"));
  await press(phone, phone.button("Deal to 5 players"));
  await playToEnd(phone);
  await expect(phone.prompt).toHaveText(/wins$/);
});

test("Camelot is played by keyboard", async ({ phone }) => {
  await new Camelot(phone).fixChance(1);
  await openSetup(phone, { "camelot-setup": { players: NAMES.slice(0, 3), guided: false } }, /^Shadows/);
  await press(phone, phone.button("Begin with 3 knights"));
  await playToEnd(phone);
  await expect(phone.prompt).toHaveText(/^Camelot (stands|falls)$/);
});

test("Camelot's heroic actions are made by keyboard", async ({ page, phone }) => {
  const game = new Camelot(phone);
  game.tap = (control) => press(phone, control);
  for (const kind of ["go", "fight", "play", "heal", "special", "trade"]) {
    const { fixture, index } = firstMove(kind);
    await game.resume(fixture.record, fixture.record.events.slice(0, index));
    await setTextSize(page, 200);
    await phone.wait(FRAME_MILLIS);
    if (kind !== "go") {
      await hold(phone, phone.pad);
      await page.keyboard.up("Space");
      await phone.wait(FRAME_MILLIS);
    }
    await game.play(fixture, index);
    expect((await game.events())[index]).toEqual(fixture.record.events[index]);
  }
});

test("focus comes back from a dialog, and stays by a control that goes", async ({ page, phone }) => {
  const game = new Avalon(phone);
  await game.resume(new Position());
  await phone.wait(FRAME_MILLIS);
  await press(phone, phone.button("Menu"));
  await press(phone, phone.button("Deal again"));
  await press(phone, phone.button("Cancel"));
  await expect(phone.button("Deal again")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(phone.button("Menu")).toBeFocused();

  await openSetup(phone, { page: "/" }, /^Avalon/);
  await press(phone, phone.button("Add player"));
  await press(phone, phone.button("Remove player 6"));
  await expect(page.getByRole("heading", { name: "Players" })).toBeFocused();
});

test("Tab reaches nothing that lies under a private screen or the stopped night", async ({ page, phone }) => {
  const game = new Avalon(phone);
  await game.resume(new Position().approved([0, 1]).at({ passing: true }));
  await phone.openPrivate();
  await expect(page.getByRole("button")).toHaveText([/Success|Fail/, /Success|Fail/, "Play this card", "Not me"]);
  await game.resume(new Position().at({ narrated: true, hour: "dark" }));
  await expect(page.getByRole("button")).toHaveText([/^Tap anywhere/, "Restart", "Stop"]);
});

test("a held key on a name shows that hand, and a short press tells of the player", async ({ page, phone }) => {
  const [game, { record }] = [new Camelot(phone), GAMES["win-7"]];
  await game.resume(record, opening(record));
  await phone.wait(FRAME_MILLIS);
  await hold(phone, game.plate("Cho"));
  await page.keyboard.up("Space");
  await expect(phone.secret).toHaveCount(0);
  await expect(phone.dialog).toHaveCount(0);
  await press(phone, game.plate("Cho"));
  await expect(phone.dialog).toContainText("Look at my cards");
});

test("Tab reaches nothing of the board that is put aside under a cover", async ({ page, phone }) => {
  const [game, { record }] = [new Camelot(phone), GAMES["win-7"]];
  await game.resume(record, opening(record));
  await phone.tap("Menu");
  await phone.answer("Cho");
  const aside = page.locator("main.board-screen[hidden]");
  await expect(aside).toHaveCount(1);
  const stops = await aside.evaluateHandle((board) => {
    const stops = [];
    addEventListener("focusin", ({ target }) => stops.push(board.contains(target) ? "board" : "cover"));
    return stops;
  });
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press("Tab");
  expect(new Set(await stops.jsonValue())).toEqual(new Set(["cover"]));
  await expect(page.getByRole("main")).toHaveCount(1);
});
