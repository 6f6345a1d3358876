import { createHash } from "node:crypto";
import { expect, test } from "@playwright/test";
import manifest from "../../tools/voice/manifest.en.json" with { type: "json" };
import { readSite } from "./support/server.js";

// A service worker would answer before the routes that take clips away.
test.use({ serviceWorkers: "block" });

const DUSK = ["dusk", "fists"];
const EVIL = ["evil-wakes", "faces-1", "sleep"];
const MERLIN = ["evil-thumbs", "merlin-wakes", "thumbs-2", "sleep", "thumbs-down"];
const NIGHT = [...DUSK, ...EVIL, ...MERLIN, "dawn"];
const textOf = (id) => manifest.clips[`say-${id}`].text;

/** Runs in the page. Notes all that is sounded, and plays it `speed` times as fast. */
function eavesdrop({ speed = 4, voice, webAudio = true }) {
  const ear = (window.ear = { heard: [], contexts: [], loops: 0, locks: [], decoded: 0 });
  const ids = new WeakMap();
  const wrap = (type, name, wrapper) => {
    const original = type.prototype[name];
    type.prototype[name] = function (...args) {
      return wrapper.call(this, () => original.apply(this, args), ...args);
    };
  };
  wrap(Response, "arrayBuffer", async function (original) {
    const bytes = await original();
    ids.set(bytes, /say-(.*)\.mp3$/.exec(this.url)?.[1]);
    return bytes;
  });
  wrap(BaseAudioContext, "decodeAudioData", async (original, bytes) => {
    const buffer = await original();
    ids.set(buffer, ids.get(bytes));
    ear.decoded += 1;
    return buffer;
  });
  wrap(AudioBufferSourceNode, "start", function (original) {
    if (this.loop) ear.loops += 1;
    else {
      const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      const { duration } = this.buffer;
      ear.heard.push({ id: ids.get(this.buffer), at: this.context.currentTime, duration, peak });
      this.playbackRate.value = speed;
    }
    original();
  });
  wrap(WakeLock, "request", async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    ear.locks.push(lock);
    return lock;
  });

  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends AudioContext {
    constructor() {
      if (!webAudio) throw new DOMException("No output", "NotSupportedError");
      super();
      this.session = navigator.audioSession.type;
      this.madeIn = window.event?.type;
      // As on iOS after a call, when only a context made in a tap works.
      this.frozen = ear.needsTap && this.madeIn !== "click";
      ear.contexts.push(this);
    }
    get currentTime() {
      return this.frozen ? 0 : super.currentTime * speed;
    }
    get state() {
      return ear.inCall ? "interrupted" : super.state;
    }
  };

  // Headless Chromium has no voices.
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  const voices = voice ? [{ lang: "en_GB", localService: voice !== "remote", default: true }] : [];
  const events = { works: ["start", "end"], endless: ["start"], remote: ["start", "end"] };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    if (!utterance.text) return;
    ear.heard.push({ id: `device: ${utterance.text}` });
    for (const type of events[ear.voiceBroken ? "" : voice] ?? []) {
      setTimeout(() => utterance.dispatchEvent(new Event(type)), 20);
    }
  };
}

const button = (page, name) => page.getByRole("button", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const heard = (page) => page.evaluate(() => window.ear.heard.map(({ id }) => id));
const hears = (page, id) =>
  page.waitForFunction((id) => window.ear.heard.some((line) => line.id === id), id);
const dawn = (page) => expect(heading(page, "Dawn breaks")).toBeVisible({ timeout: 90_000 });
const soundIsOff = (page) =>
  page.waitForFunction(() => window.ear.contexts.every(({ state }) => state === "closed"));
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function openNarrator(page, options = {}) {
  await page.addInitScript(eavesdrop, options);
  await page.goto("./");
  await button(page, "Narrator only").tap();
}

async function begin(page, options) {
  await openNarrator(page, options);
  await button(page, "Begin the night").tap();
}

/** The night broke off in Merlin's step, and went on with `between` and that whole step. */
async function expectMerlinAgain(page, between) {
  await dawn(page);
  const [lines, ending] = [await heard(page), [...between, ...MERLIN, "dawn"]];
  expect(lines.slice(-ending.length)).toEqual(ending);
  const before = lines.slice(0, -ending.length);
  expect(before).toEqual(NIGHT.slice(0, before.length));
  expect(before).toContain("evil-thumbs");
}

test("the shipped clips are the ones that were checked", () => {
  const clips = [...readSite()].filter(([name]) => name.startsWith("audio/"));
  const shipped = clips.map(([name, mp3]) => [name, createHash("sha256").update(mp3).digest("hex")]);
  const checked = Object.entries(manifest.clips).map(([id, { sha256 }]) => [`audio/en/${id}.mp3`, sha256]);
  expect(Object.fromEntries(shipped)).toEqual(Object.fromEntries(checked));
});

test("two taps start the real clips, which play whole and in order", async ({ page }) => {
  await begin(page, { speed: 1 });
  await expect(page.getByText(textOf("dusk"))).toBeVisible();
  await dawn(page);
  expect(await heard(page)).toEqual(NIGHT);

  const { lines, decoded, loops } = await page.evaluate(() => {
    const { heard, decoded, loops } = window.ear;
    return { lines: heard, decoded, loops };
  });
  lines.forEach(({ id, at, duration, peak }, index) => {
    expect(peak, id).toBeGreaterThan(0.5);
    const gap = (lines[index + 1]?.at ?? Infinity) - at - duration;
    expect(gap, id).toBeGreaterThanOrEqual(/\d$/.test(id) ? 5 : 0.2);
  });
  expect(decoded).toBeLessThanOrEqual(NIGHT.length + ["hold", "resume"].length);
  expect(loops).toBe(1);
  await soundIsOff(page);
});

test("the sound starts in the tap, set to pass the silent switch", async ({ page }) => {
  await openNarrator(page);
  await button(page, "Sound check").tap();
  await hears(page, "sound-check");
  await button(page, "Begin the night").tap();
  await hears(page, "dusk");
  const made = await page.evaluate(() => window.ear.contexts.map((c) => [c.session, c.madeIn]));
  expect(made).toEqual(Array(2).fill(["playback", "click"]));
});

test("the pause length and the ambience are remembered and obeyed", async ({ page }) => {
  await openNarrator(page);
  await button(page, "Options").tap();
  await button(page, "12 s").tap();
  await page.getByRole("switch", { name: "Night wind" }).tap();
  await page.goto("./");
  await button(page, "Narrator only").tap();
  await button(page, "Begin the night").tap();
  await hears(page, "sleep");
  const [count, sleep] = await page.evaluate(() => window.ear.heard.slice(3));
  expect(sleep.at - count.at - count.duration).toBeGreaterThanOrEqual(12);
  expect(await page.evaluate(() => window.ear.loops)).toBe(0);
});

test("a pause lowers thumbs, and a blind tap anywhere starts the step again", async ({ page }) => {
  await begin(page);
  await hears(page, "evil-thumbs");
  await button(page, "Pause").tap();
  await soundIsOff(page);
  const stopped = button(page, "Tap anywhere");
  expect(await stopped.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await stopped.tap({ position: { x: 25, y: 25 } });
  await expectMerlinAgain(page, ["hold", "resume"]);
});

test("a double tap on Begin presses nothing behind it", async ({ page }) => {
  await begin(page);
  const covered = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 0;
    return [...document.querySelectorAll("button")].map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return !document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
    });
  });
  expect(new Set(covered)).toEqual(new Set([true]));
});

test("Repeat starts the step again, and Restart the night", async ({ page }) => {
  await begin(page);
  await hears(page, "evil-thumbs");
  await button(page, "Repeat").tap();
  await expectMerlinAgain(page, ["resume"]);

  await page.evaluate(() => (window.ear.heard = []));
  await button(page, "Play it again").tap();
  await hears(page, "evil-thumbs");
  await button(page, "Restart").tap();
  await dawn(page);
  const lines = await heard(page);
  expect(lines.slice(lines.indexOf("dusk", 1))).toEqual(NIGHT);
});

test("after a lock it goes on by itself, and takes the wake lock again", async ({ page }) => {
  await begin(page);
  await hears(page, "evil-thumbs");
  await setHidden(page, true);
  await page.evaluate(() => window.ear.locks.forEach((lock) => lock.release()));
  await page.waitForTimeout(3000);
  expect((await heard(page)).at(-1)).toBe("hold");
  await setHidden(page, false);
  await expectMerlinAgain(page, ["hold", "resume"]);
  expect(await page.evaluate(() => window.ear.locks.filter((l) => !l.released).length)).toBe(1);
});

test("after a call it goes on by itself", async ({ page }) => {
  await begin(page);
  await hears(page, "evil-thumbs");
  await page.evaluate(() => (window.ear.inCall = true));
  await expect(button(page, "Tap anywhere")).toBeVisible();
  await page.evaluate(() => (window.ear.inCall = false));
  await expectMerlinAgain(page, ["resume"]);
});

test("a frozen audio clock is replaced without a tap", async ({ page }) => {
  await begin(page);
  await hears(page, "evil-thumbs");
  await page.evaluate(() => (window.ear.contexts[0].frozen = true));
  await expectMerlinAgain(page, ["resume"]);
});

test("when only a tap can bring the sound back, it asks for one aloud", async ({ page }) => {
  const request = "device: Thumbs down. Keep your eyes closed, and tap the screen.";
  await begin(page, { voice: "works" });
  await hears(page, "evil-thumbs");
  await page.evaluate(() => (window.ear.needsTap = window.ear.contexts[0].frozen = true));
  await hears(page, request);
  await page.touchscreen.tap(340, 620);
  await expectMerlinAgain(page, [request, "resume"]);
});

for (const [fault, voice, answer] of [
  ["is missing", "works", (route) => route.fulfill({ status: 404 })],
  ["never arrives", "works", () => {}],
  ["is not sound, even if the voice never reports its end", "endless", (route) => route.fulfill({ body: "?" })],
]) {
  test(`the device's voice says a clip that ${fault}`, async ({ page }) => {
    await page.route("**/say-merlin-wakes.mp3", answer);
    await begin(page, { voice });
    await dawn(page);
    const night = NIGHT.map((id) => (id === "merlin-wakes" ? `device: ${textOf(id)}` : id));
    expect(await heard(page)).toEqual(["device: One moment, friends.", ...night]);
  });
}

test("with no Web Audio, the device's voice says it all", async ({ page }) => {
  await begin(page, { voice: "works", webAudio: false });
  await dawn(page);
  expect((await heard(page)).slice(1)).toEqual(NIGHT.map((id) => `device: ${textOf(id)}`));
});

for (const voice of [undefined, "remote", "mute"]) {
  test(`a lost clip and ${voice ?? "no"} voice: told before eyes close`, async ({ page }) => {
    await page.route("**/say-thumbs-2.mp3", (route) => route.abort());
    await begin(page, { voice });
    await expect(heading(page, "No sound")).toBeVisible();
    await expect(page.getByText("Keep your eyes open")).toBeVisible();
    expect(await heard(page)).toEqual(voice === "mute" ? ["device: One moment, friends."] : []);

    await button(page, "Read it out").tap();
    const lines = page.getByRole("listitem").locator("p:not(.direction)");
    await expect(lines).toHaveText(NIGHT.map(textOf));
    await expect(button(page, "Done")).toBeVisible();
  });
}

test("in a dealt game, no sound offers the night on the cards", async ({ page }) => {
  await page.addInitScript(eavesdrop, { webAudio: false });
  await page.goto("./");
  await button(page, /^Avalon/).tap();
  await button(page, "Deal to 5 players").tap();
  for (let seat = 1; seat <= 5; seat += 1) {
    await expect(heading(page, `Player ${seat}`)).toBeVisible();
    await button(page, "Hold to see your role").click({ delay: 900 });
    await button(page, "Done").tap();
  }
  await button(page, "Begin the night").tap();
  await expect(heading(page, "No sound")).toBeVisible();
  await button(page, "Show it on the cards instead").tap();
  await expect(heading(page, "Player 1")).toBeVisible();
  await expect(button(page, "Hold to see your role")).toBeVisible();
});

test("a voice that fails in mid-night has thumbs lowered before it gives up", async ({ page }) => {
  await page.route("**/say-merlin-wakes.mp3", (route) => route.abort());
  await begin(page, { voice: "works" });
  await hears(page, "dusk");
  await page.evaluate(() => (window.ear.voiceBroken = true));
  await expect(page.getByText("The narrator has lost its voice")).toBeVisible({ timeout: 60_000 });
  expect((await heard(page)).at(-1)).toBe("hold");
});

test("leaving stops the sound and lets the screen sleep", async ({ page }) => {
  await begin(page);
  await hears(page, "fists");
  await button(page, "Home").tap();
  await soundIsOff(page);
  const before = await heard(page);
  await page.waitForTimeout(2000);
  expect(await heard(page)).toEqual(before);
  const locks = await page.evaluate(() => window.ear.locks.map(({ released }) => released));
  expect(new Set(locks)).toEqual(new Set([true]));
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("auto");
});
