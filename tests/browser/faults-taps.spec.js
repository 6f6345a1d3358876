// Random taps, double taps and Backs, between a newcomer's moves that carry the game on.

import { expect } from "@playwright/test";
import { test } from "./support/test.js";
import { IS_FULL, sitDown, TABLES } from "./support/thumb.js";

const [ROUNDS, ACTIONS] = IS_FULL ? [10, 500] : [1, 100];

test.use({ realTime: true });

/** Runs in the page, and throws at the first thing that is lost or shown. */
async function rampage(actions) {
  const { thumb } = window;
  const pick = (list) => list[Math.floor(thumb.luck() * list.length)];
  const count = { taps: 0, doubleTaps: 0, backs: 0, moves: 0, secrets: 0 };
  const trail = [];
  const fail = (what) => {
    throw new Error(`${what}, after: ${trail.slice(-8).join(" → ")}`);
  };
  const secret = () => document.querySelector(".secret, .private");
  const games = () => ["avalon", "camelot"].map((game) => JSON.parse(thumb.saved(game)));
  const isSolo = (save) => save?.players.length - save?.computers?.length === 1;
  const finished = new Set();

  /** A secret takes a hold or a confirmation, and so does replacing an unfinished game. */
  async function checked(what, act, { isHold = false, isConfirmation = false } = {}) {
    trail.push(what);
    const [before, wasSecret] = [games(), secret()];
    await act();
    if (!document.querySelector("button") || document.querySelector(".crash")) fail("the app stopped");
    const after = games();
    if (secret() && !wasSecret) {
      count.secrets += 1;
      if (!isHold && !isConfirmation && !after.some(isSolo)) fail("a secret showed");
    }
    for (const [index, was] of before.entries()) {
      // Undo keeps the looks that followed what it takes back.
      const moves = (save) => save?.events.filter(({ look }) => !look) ?? [];
      // A joiner who was waiting is seated as soon as Undo has gone back to the start of a turn.
      const joined = was?.progress.joining?.length ? moves(after[index]).findIndex(({ join }, at) => join && !moves(was)[at]?.join) : -1;
      const kept = moves(after[index]).slice(0, joined < 0 ? undefined : joined);
      const [old, now] = [moves(was), kept].map((events) => JSON.stringify(events).slice(0, -1));
      if (thumb.isOver() && location.hash.includes(was?.game)) finished.add(now);
      // Calling a ballot off takes back votes that nobody has seen, though they are sealed.
      const sealed = after[index]?.progress.notice === "ballot-called-off" ? 0 : was?.sealed;
      const isUndo = old.startsWith(now) && after[index]?.events.length >= Math.max(1, sealed);
      if (!now.startsWith(old) && !isUndo && !isConfirmation && !finished.has(old)) fail("moves were lost");
    }
  }

  function tap(target, point) {
    // A link leaves the app, and a file picker needs a real finger.
    if (!target || target.closest("a, label:has([type=file]), :disabled")) return null;
    const control = target.closest("button");
    const what = control?.ariaLabel || control?.textContent || target.className;
    const isConfirmation = !!control?.matches("dialog.question .actions .button:not(:first-child)");
    return checked(what, () => thumb.tap(target, point), { isConfirmation });
  }

  /** Mostly the middle of some control, since most of a screen does nothing. */
  function somewhere() {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const control = pick([...top.querySelectorAll("button, summary")].filter((one) => one.checkVisibility()));
    if (!control || thumb.luck() < 0.2) return [thumb.luck() * innerWidth, thumb.luck() * innerHeight];
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async function carryOn() {
    count.moves += 1;
    const control = thumb.nextControl(thumb.luck());
    if (!control) return checked("wait", () => thumb.wait(400));
    if (!control.matches(".hold-pad")) return tap(control);
    await checked("hold", () => thumb.hold(control), { isHold: true });
    return checked("release", thumb.release);
  }

  for (let done = 0; done < actions; done++) {
    const [roll, point] = [thumb.luck(), somewhere()];
    // On the home screen, Back leaves the app.
    if (roll < 0.06 && history.state && (location.hash !== "#/" || document.querySelector("dialog[open]"))) {
      count.backs += 1;
      await checked("Back", () => (history.go(-1), thumb.settle()));
      if (secret() && !games().some(isSolo)) fail("Back left a secret showing");
    } else {
      count[roll < 0.3 ? "doubleTaps" : "taps"] += 1;
      const first = await tap(document.elementFromPoint(...point), point);
      if (roll < 0.3 && first !== null) {
        const before = JSON.stringify(games());
        window.finger.pauses = [130];
        await tap(document.elementFromPoint(...point), point);
        window.finger.pauses = [];
        if (JSON.stringify(games()) !== before) fail("a double tap made two moves");
      }
    }
    await checked("pause", () => thumb.wait(pick([0, 0, 0, 100, 500, 500, 20_000])));
    while (thumb.luck() < 0.5) await carryOn();
  }
  return count;
}

for (const [index, [title, table]] of Object.entries(TABLES).entries()) {
  for (let round = 0; round < ROUNDS; round++) {
    const seed = 10 * round + index;
    test(`${title}, seed ${seed}: ${ACTIONS} random taps and Backs`, async ({ page, phone }) => {
      test.setTimeout(120_000 + ACTIONS * 500);
      await sitDown(phone, table, seed);
      const count = await page.evaluate(rampage, ACTIONS);
      if (IS_FULL) console.log(JSON.stringify(count));
      expect(count.secrets, "secrets opened").toBeGreaterThan(0);

      const saves = () => Promise.all(["avalon", "camelot"].map((game) => phone.stored(game)));
      const before = await saves();
      await phone.open("./index.html#/");
      expect(await saves()).toEqual(before);
      await expect(phone.button("Discard"), "a save cannot be read").toHaveCount(0);
    });
  }
}
