// Plays from inside the page, on a clock of its own, for tests that need thousands of taps. Chance,
// time and every choice follow from a seed. See docs/faults.md.

import { dice, nextControl } from "./newcomer.js";
import { paceTaps, skipAnimations } from "./phone.js";
import { FOLDER } from "./server.js";

export const IS_FULL = Boolean(process.env.FULL);

const names = (count) => ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"].slice(0, count);
const MODULES = {
  characters: ["merlin", "cleric", "untrustworthy-servant", "assassin", "trickster"],
  with: ["lady", "excalibur", "targeting", "plot", "trapper"],
};

export const TABLES = {
  Avalon: { game: "avalon", players: names(7), ...MODULES },
  "Avalon with computers": { game: "avalon", players: names(5), computers: [1, 4] },
  Camelot: { game: "camelot", players: names(4) },
  "Camelot with computers": { game: "camelot", players: names(4), computers: [1, 3] },
};

/** Runs in the page, before the app. */
function install({ seed, prefix }, dice, nextControl) {
  const luck = dice(seed * 7919);
  crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(() => luck() * 256));

  const timers = new Map();
  let [now, lastTimer] = [0, 0];
  const realTimeout = setTimeout.bind(window);
  window.setTimeout = (ring, millis = 0) => (timers.set(++lastTimer, { ring, due: now + millis }), lastTimer);
  window.clearTimeout = (id) => timers.delete(id);

  // The worker and Back answer in their own time.
  let awaited = 0;
  const answered = () => (awaited = Math.max(0, awaited - 1));
  const [post, go] = [Worker.prototype.postMessage, history.go];
  Worker.prototype.postMessage = function (message) {
    awaited += 1;
    this.addEventListener("message", answered);
    post.call(this, message);
  };
  history.go = (entries) => {
    awaited += 1;
    // The app tidies the history two frames later.
    const frame = () => new Promise(requestAnimationFrame);
    addEventListener("popstate", () => frame().then(frame).then(frame).then(answered), { once: true });
    go.call(history, entries);
  };

  const isBusy = () => awaited || document.querySelector("#splash, .absent .late, dialog:not([open])");
  let settles = 0;

  /** The app redraws in microtasks. Painting would take most of a test's time, so it gets a turn only now and then. */
  async function settle() {
    for (let waits = 0; ; waits++) {
      for (let tick = 0; tick < 20; tick++) await null;
      if (!isBusy() && ++settles % 40) return;
      if (waits > 5000) throw new Error("the app does not answer");
      await new Promise((resolve) => realTimeout(resolve, 2));
    }
  }

  async function wait(millis) {
    now += millis;
    for (const [id, { ring, due }] of [...timers]) {
      if (due <= now && timers.delete(id)) ring();
      await null;
    }
    await settle();
  }

  const send = (target, type, [clientX, clientY] = [0, 0]) =>
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));

  async function tap(target, point) {
    send(target, "pointerdown", point);
    send(target, "pointerup", point);
    // The pad stops a finger's click.
    if (!target.closest(".hold-pad")) send(target, "click", point);
    await settle();
  }

  let heldPad;
  async function hold(pad) {
    send((heldPad = pad), "pointerdown");
    await wait(400);
  }

  async function release() {
    send(heldPad, "pointerup");
    heldPad = undefined;
    await settle();
  }

  /** What a newcomer would do next. A hold takes two steps, so that a test can strike between them. */
  async function step() {
    if (heldPad) return release();
    const control = nextControl(luck());
    if (!control) return wait(400);
    return control.matches(".hold-pad") ? hold(control) : tap(control);
  }

  const isOver = () => !!document.querySelector("main.ending, main.finale");
  const saved = (game) => localStorage.getItem(prefix + game);

  /** Says whether the game goes on. */
  async function play(steps) {
    await settle();
    for (; steps > 0 && !isOver(); steps--) await step();
    return !isOver();
  }

  window.thumb = { luck, nextControl, settle, wait, tap, hold, release, play, isOver, saved };
}

/** Call it before the page opens, in a test that has `realTime`. */
export async function addThumb(page, seed) {
  const options = JSON.stringify({ seed, prefix: `round-table:${FOLDER}:` });
  await page.addInitScript(`(${install})(${options}, ${dice}, ${nextControl})`);
  await Promise.all([paceTaps(page), skipAnimations(page)]);
}

/** Takes `steps` steps, and says whether the game goes on. */
export const play = (phone, steps) => phone.page.evaluate((steps) => window.thumb.play(steps), steps);

/** Sets `table` up and deals. */
export async function sitDown(phone, { game, ...setup }, seed, address = "./") {
  await addThumb(phone.page, seed);
  const stored = { [`${game}-setup`]: { narrated: false, guided: false, ...setup } };
  await phone.openWith(stored, `${address}#/${game}`);
  await play(phone, 1);
}
