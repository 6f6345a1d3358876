import { expect } from "@playwright/test";
import manifest from "../../tools/voice/manifest.en.json" with { type: "json" };
import { heard, hears, listenIn, soundIsOff } from "./support/ear.js";
import { test } from "./support/test.js";

// The narrator keeps time with timers.
test.use({ realTime: true });

const PLAYERS = ["Ana", "Ben", "Cho"];
// Another address for the same page, so that going there loads it anew.
const GAME = "./index.html#/camelot/game";
const OMENS = ["morgan-2", "mists-of-avalon", "vivien", "guinevere"];

/** Starts a game by tapping, and gives its save. */
async function begin(phone, ear) {
  await listenIn(phone.page, ear);
  await phone.openWith({ "camelot-setup": { players: PLAYERS, guided: false } }, "./#/camelot");
  await phone.tap("Begin with 3 knights");
  await expect(phone.button("Mute the narrator")).toBeVisible();
  return JSON.parse(await phone.stored("camelot"));
}

/** The same deal, with Morgan just drawn and about to bring three more special cards. */
function atMorgan(save) {
  const [{ deal }, white, black] = save.events;
  const onTop = (pile, top) => [
    ...top.flatMap((card) => pile.filter((other) => other === card)),
    ...pile.filter((card) => !top.includes(card)),
  ];
  const act = (seat, does) => ({ act: { seat, does } });
  const events = [
    { deal },
    { "shuffle-white": onTop(white["shuffle-white"], ["grail"]) },
    { "shuffle-black": onTop(black["shuffle-black"], OMENS) },
    ...PLAYERS.map((_, seat) => act(seat, { cards: ["grail"] })),
    ...PLAYERS.map((_, to) => act(deal.first, { give: { card: "grail", to } })),
    act(deal.first, "draw-black"),
  ];
  return { ...save, events, progress: {} };
}

const reloadAtMorgan = (phone, save) => phone.openWith({ camelot: atMorgan(save) }, GAME);

test("the knights are introduced in order, and after a reload only news is said", async ({
  phone,
  page,
}) => {
  const save = await begin(phone, { speed: 10 });
  const { knights, first } = save.events[0].deal;
  const company = [...knights.slice(first), ...knights.slice(0, first)];
  await hears(page, company[2]);
  expect(await heard(page)).toEqual(["opening", ...company]);
  const ear = await page.evaluate(() => ({
    lines: window.ear.heard,
    madeIn: window.ear.contexts.map(({ madeIn }) => madeIn),
  }));
  expect(ear.madeIn).toEqual(["click"]);
  ear.lines.forEach(({ at, peak }, index) => {
    const before = ear.lines[index - 1];
    expect(peak).toBeGreaterThan(0.5);
    if (before) expect(at).toBeGreaterThanOrEqual(before.at + before.duration);
  });

  await reloadAtMorgan(phone, save);
  await phone.tap("Let it happen");
  await hears(page, "guinevere");
  expect(await heard(page)).toEqual(["mists", "vivien", "guinevere"]);

  await page.evaluate(() => (location.hash = "#/"));
  await soundIsOff(page);
});

test("muting stops the voice, and is remembered", async ({ phone, page }) => {
  const save = await begin(phone, { linger: "opening" });
  await hears(page, "opening");
  await phone.tap("Mute the narrator");
  await soundIsOff(page);
  expect(await heard(page)).toEqual(["opening"]);

  await reloadAtMorgan(phone, save);
  await phone.tap("Let it happen");
  await expect(phone.button("Let it happen")).toHaveCount(0);
  await expect(phone.button("Unmute the narrator")).toBeVisible();
  expect(await page.evaluate(() => window.ear.contexts.length)).toBe(0);
  expect(await heard(page)).toEqual([]);
});

test("the device's voice stands in for a damaged clip", async ({ phone, page }) => {
  await page.route("**/say-opening.mp3", (route) => route.fulfill({ body: "not sound" }));
  const { knights, first } = (await begin(phone, { voice: "works" })).events[0].deal;
  await hears(page, knights[first]);
  const opening = `device: ${manifest.clips["say-opening"].text}`;
  expect((await heard(page)).slice(0, 2)).toEqual([opening, knights[first]]);
});

test("every turn is told by its knight's name, with sounds, unless only the great moments are wanted", async ({ phone, page }) => {
  const save = await begin(phone);
  const { knights, first } = save.events[0].deal;
  const camelot = { ...atMorgan(save), progress: { briefed: [0, 1, 2] } };
  camelot.events.pop();
  const ride = async () => {
    await phone.tap(/^Add a siege engine/);
    await phone.tap(page.locator(".site.at-grail"));
    await phone.tap("Ride and end turn");
  };
  await phone.openWith({ camelot }, GAME);
  await ride();
  await hears(page, "rides-grail");
  expect(await heard(page)).toEqual([`name-${knights[first]}`, "rides-grail"]);
  expect(await page.evaluate(() => window.ear.sounds)).toBe(2);

  await phone.tap("Menu");
  await phone.answer("Great moments");
  await phone.reload();
  await ride();
  await phone.tap(/^Draw a Black card/);
  await hears(page, "morgan");
  expect(await heard(page)).toEqual(["morgan"]);
  expect(await page.evaluate(() => window.ear.sounds)).toBe(1);
});
