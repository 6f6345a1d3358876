import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import manifest from "../../tools/voice/manifest.en.json" with { type: "json" };
import { heard, hears, listenIn, soundIsOff } from "./support/ear.js";
import { paceTaps, Phone } from "./support/phone.js";
import { readSite } from "./support/server.js";

// A service worker would answer before the routes that take clips away.
test.use({ serviceWorkers: "block" });
test.beforeEach(({ context }) => paceTaps(context));

const DUSK = ["dusk", "fists"];
const EVIL = ["evil-wakes", "faces-1", "sleep"];
const MERLIN = ["evil-thumbs", "merlin-wakes", "thumbs-2", "sleep", "thumbs-down"];
const NIGHT = [...DUSK, ...EVIL, ...MERLIN, "dawn"];
const textOf = (id) => manifest.clips[`say-${id}`].text;

const button = (page, name) => page.getByRole("button", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const dawn = (page) => expect(heading(page, "Dawn breaks")).toBeVisible({ timeout: 90_000 });
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function openNarrator(page, options = {}) {
  await listenIn(page, options);
  await page.goto("./");
  await button(page, "Narrator only").tap();
}

async function begin(page, options) {
  await openNarrator(page, options);
  await button(page, "Begin the night").tap();
}

async function beginUntil(page, line, options) {
  await begin(page, { ...options, linger: line });
  await hears(page, line);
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
  const checked = [...new Set(clips.map(([name]) => name.split("/")[1]))].flatMap((tag) => {
    const { clips } = JSON.parse(readFileSync(new URL(`../../tools/voice/manifest.${tag}.json`, import.meta.url), "utf8"));
    return Object.entries(clips).map(([id, { sha256 }]) => [`audio/${tag}/${id}.mp3`, sha256]);
  });
  expect(shipped).not.toEqual([]);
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

test("Narrator only calls the further roles, in the order of the rules", async ({ page }) => {
  const characters = ["merlin", "cleric", "untrustworthy-servant", "tristan", "isolde", "good-lancelot"];
  characters.push("assassin", "trickster", "evil-lancelot", "evil-sorcerer");
  const plan = { players: Array(10).fill(""), characters, with: ["hidden-sorcerer"] };
  await listenIn(page);
  await new Phone(page).openWith({ "narrator-setup": plan }, "./#/narrator");
  await button(page, "Begin the night").tap();
  await dawn(page);
  const steps = (await heard(page)).join(" ").split(/ sleep (?:thumbs-down )?/);
  expect(steps).toEqual([
    "dusk fists trickster-may leader-thumb cleric-wakes",
    "sorcerer-hides lancelot-thumb other-evil-wakes faces-1 thumbs-1",
    "sorcerer-hides other-evil-thumbs lancelot-too untrustworthy-thumb merlin-wakes thumbs-4",
    "assassin-thumb untrustworthy-wakes thumbs-1",
    "lovers-wake faces-1",
    "dawn",
  ]);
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
  // Slow enough that a shorter pause could not overshoot to this length.
  await openNarrator(page, { speed: 10 });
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
  await beginUntil(page, "evil-thumbs");
  await button(page, "Pause").tap();
  await soundIsOff(page);
  const stopped = button(page, "Tap anywhere");
  expect(await stopped.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  // The second half of a blind double tap may land anywhere, such as on Home.
  await page.evaluate(() => (window.finger.pauses = [500, 130]));
  await stopped.tap({ position: { x: 180, y: 300 } });
  await page.touchscreen.tap(25, 25);
  await expectMerlinAgain(page, ["hold", "resume"]);
});

test("Repeat starts the step again, and Restart the night", async ({ page }) => {
  await beginUntil(page, "evil-thumbs");
  await button(page, "Repeat").tap();
  await expectMerlinAgain(page, ["resume"]);

  await page.evaluate(() => Object.assign(window.ear, { heard: [], linger: "evil-thumbs" }));
  await button(page, "Play it again").tap();
  await hears(page, "evil-thumbs");
  await button(page, "Restart").tap();
  await dawn(page);
  const lines = await heard(page);
  expect(lines.slice(lines.indexOf("dusk", 1))).toEqual(NIGHT);
});

test("the night outlasts a reload and a change of language, and Stop returns to dusk", async ({ page }) => {
  await beginUntil(page, "fists");
  await page.reload();
  await button(page, "Restart").tap();
  await hears(page, "fists");
  await button(page, "Home").tap();
  await button(page, "Settings").tap();
  await button(page, "Español").tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.goto("./#/narrator");
  await expect(page.locator(".night-stopped")).toBeVisible();
  await button(page, "Detener").tap();
  await expect(page.locator("main.night .night-actions .night-controls")).toBeVisible();
});

test("after a lock it goes on by itself, and takes the wake lock again", async ({ page }) => {
  await beginUntil(page, "evil-thumbs");
  await setHidden(page, true);
  await page.evaluate(() => window.ear.locks.forEach((lock) => lock.release()));
  await page.waitForTimeout(1500);
  expect((await heard(page)).at(-1)).toBe("hold");
  await setHidden(page, false);
  await expectMerlinAgain(page, ["hold", "resume"]);
  expect(await page.evaluate(() => window.ear.locks.filter((l) => !l.released).length)).toBe(1);
});

test("after a call it goes on by itself", async ({ page }) => {
  await beginUntil(page, "evil-thumbs");
  await page.evaluate(() => (window.ear.inCall = true));
  await expect(button(page, "Tap anywhere")).toBeVisible();
  await page.evaluate(() => (window.ear.inCall = false));
  await expectMerlinAgain(page, ["resume"]);
});

test("after a long call it goes on with the sound that the tap unlocked", async ({ page }) => {
  await beginUntil(page, "evil-thumbs");
  await page.evaluate(() => (window.ear.inCall = true));
  await page.waitForTimeout(5000);
  await page.evaluate(() => (window.ear.inCall = false));
  await expectMerlinAgain(page, ["resume"]);
  expect(await page.evaluate(() => window.ear.contexts.length)).toBe(1);
});

test("when only a tap can bring the sound back, it keeps asking for one aloud", async ({ page }) => {
  const request = "device: Thumbs down. Keep your eyes closed, and tap the screen.";
  await beginUntil(page, "evil-thumbs", { voice: "works" });
  await page.evaluate(() => (window.ear.contexts[0].frozen = true));
  await expect.poll(async () => (await heard(page)).slice(-2), { timeout: 60_000 }).toEqual([request, request]);
  await page.touchscreen.tap(340, 620);
  await expectMerlinAgain(page, [request, request, "resume"]);
});

test("a pause in the device's voice still lowers thumbs, in an ordinary voice", async ({ page }) => {
  await page.route("**/*.mp3", (route) => route.abort());
  await begin(page, { voice: "endless" });
  await hears(page, `device: ${textOf("dusk")}`);
  await button(page, "Pause").tap();
  await hears(page, `device: ${textOf("hold")}`);
  expect(new Set(await page.evaluate(() => window.ear.heard.map(({ voice }) => voice)))).toEqual(new Set(["Daniel"]));
});

for (const savesBattery of [false, true]) {
  test(`the advice on Auto-Lock follows the browser's answer: refused is ${savesBattery}`, async ({ page }) => {
    await openNarrator(page, { savesBattery });
    await page.waitForFunction((isRefused) => isRefused || window.ear.locks.length, savesBattery);
    await expect(page.getByText("Auto-Lock")).toHaveCount(Number(savesBattery));
  });
}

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
    await button(page, "Done").tap();
    await dawn(page);
  });
}

test("a voice that fails in mid-night has thumbs lowered before it gives up", async ({ page }) => {
  await page.route("**/say-merlin-wakes.mp3", (route) => route.abort());
  await beginUntil(page, "dusk", { voice: "works" });
  await page.evaluate(() => {
    window.ear.voiceBroken = true;
    window.ear.contexts[0].speed = 40;
  });
  await expect(page.getByText("The narrator has lost its voice")).toBeVisible({ timeout: 60_000 });
  expect((await heard(page)).at(-1)).toBe("hold");
});

test("leaving lowers thumbs, stops the sound and lets the screen sleep", async ({ page }) => {
  await beginUntil(page, "fists");
  await button(page, "Home").tap();
  await soundIsOff(page);
  await page.waitForTimeout(500);
  expect(await heard(page)).toEqual([...DUSK, "hold"]);
  const locks = await page.evaluate(() => window.ear.locks.map(({ released }) => released));
  expect(new Set(locks)).toEqual(new Set([true]));
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("auto");
});
