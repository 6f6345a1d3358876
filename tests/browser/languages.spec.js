import { expect } from "@playwright/test";
import { GAMES, opening } from "./support/camelot.js";
import { heard, listenIn } from "./support/ear.js";
import { nextBuild, test as hosted, withFewClips } from "./support/host.js";
import { TRANSLATIONS, wordsOf } from "./support/language.js";
import { spills } from "./support/measure.js";
import { clericsTable, lancelotsTable, Position, TEN, WHOLE_BOX } from "./support/position.js";
import { test } from "./support/test.js";
import { addThumb, play } from "./support/thumb.js";

const [en, es, th, zh] = ["en", "es", "th", "zh"].map(wordsOf);

const [{ record }] = Object.values(GAMES);
const SAVES = {
  avalon: new Position(TEN).quest([0, 1, 2]).rejected(2, [0, 1, 2, 3]).save(),
  camelot: { ...record, events: opening(record), progress: { briefed: [...record.players.keys()] } },
};

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

/** Switches language in the sheet that the button `opener` opens. */
async function choose(phone, opener, tag) {
  await phone.tap(opener);
  await phone.answer(wordsOf(tag)("language-name"));
  await expectLanguage(phone.page, tag);
}

for (const [languages, tag] of [
  [["es-MX", "en"], "es"],
  [["fi", "zh-Hans-CN", "en"], "zh"],
  [["zh-TW"], "zh-Hant"],
  [["zh-Hant-HK"], "zh-Hant"],
  [["pt-BR"], "pt"],
  [["fi"], "en"],
]) {
  test(`a device set to ${languages} loads only the text of ${tag}`, async ({ page, phone }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/(?:text|audio)\/[a-z]+(?:-[A-Z][a-z]+)?/) ?? [])));
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await phone.open();
    await phone.shows(wordsOf(tag)("tagline"));
    await expectLanguage(page, tag);
    expect(fetched).toEqual([`text/${tag}`]);
  });
}

for (const [game, save] of Object.entries(SAVES)) {
  test(`a switch in a game of ${game} keeps the game, and is remembered`, async ({ page, phone }) => {
    await phone.openWith({ [game]: save, page: `/${game}/game` });
    await expect(phone.button(en("menu"))).toBeVisible();
    const [stored, english] = [await phone.stored(game), await phone.read(phone.screen)];
    await choose(phone, en("menu"), "zh");
    await expect(phone.screen).toContainText(/\p{Script=Han}/u);
    const chinese = await phone.read(phone.screen);
    const words = chinese.match(/[a-z]{2,}/gi).filter((word) => !save.players.includes(word));
    expect(words, "left in English").toEqual([]);

    await phone.reload();
    await expect.poll(() => phone.read(phone.screen)).toBe(chinese);
    await expectLanguage(page, "zh");
    await choose(phone, zh("menu"), "en");
    await expect.poll(() => phone.read(phone.screen)).toBe(english);
    expect(await phone.stored(game)).toBe(stored);
  });
}

test("a switch keeps a half-picked team", async ({ page, phone }) => {
  await phone.openWith({ avalon: SAVES.avalon, page: "/avalon/game" });
  await phone.tap(page.locator(".seat", { hasText: "Eli" }));
  await choose(phone, en("menu"), "es");
  await expect(phone.button(es("menu"))).toBeVisible();
  await expect(page.locator(".seat[aria-pressed=true] bdi")).toHaveText(["Eli"]);
});

hosted("all text is kept offline, and clips from when they are chosen", async ({ page, phone, host }) => {
  host.site = withFewClips(host.site);
  const clipsIn = (names) => names.filter((name) => name.startsWith("audio/")).sort();
  const clipsOf = (...tags) => clipsIn([...host.site.keys()]).filter((name) => tags.includes(name.split("/")[1]));
  await phone.open(host.url);
  await phone.shows(en("offline-ready"));
  expect(clipsIn(host.sent)).toEqual(clipsOf("en"));

  await choose(phone, en("settings"), "es");
  await phone.shows(es("offline-ready"));
  expect(clipsOf("es")).not.toEqual([]);
  expect(clipsIn(host.sent)).toEqual(clipsOf("en", "es"));

  await choose(phone, es("settings"), "en");
  host.site = nextBuild(host.site);
  await phone.reload();
  await phone.tap(en("update-now"));
  await expect(page.locator("meta[name=next-build]")).toHaveCount(1);
  await phone.shows(en("offline-ready"));

  host.reachable = false;
  await (await phone.devtools()).send("Network.clearBrowserCache");
  await phone.reload();
  const served = await page.evaluate(
    (names) => Promise.all(names.map((name) => fetch(name).then(({ ok }) => (ok ? name : ""), () => ""))),
    [...clipsOf("en", "es"), clipsOf("zh")[0]],
  );
  expect(served).toEqual([...clipsOf("en", "es"), ""]);

  let words = en;
  for (const tag of TRANSLATIONS) {
    await choose(phone, words("settings"), tag);
    words = wordsOf(tag);
    await phone.shows(words("tagline"));
  }
});

test.describe("the night", () => {
  test.use({ realTime: true });

  async function begin(phone, language, voice) {
    await listenIn(phone.page, voice);
    const night = new Position().at({ narrated: true }).save();
    await phone.openWith({ language, avalon: night, page: "/avalon/game" });
    await phone.tap(wordsOf(language)("night-begin"));
  }
  const firstHeard = (page, count) => expect.poll(async () => (await heard(page)).slice(0, count));
  const clipFolders = (page) =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/audio\/\w+/) ?? [])),
    ]);

  test("in Chinese is spoken by its own clips", async ({ page, phone }) => {
    await begin(phone, "zh");
    await firstHeard(page, 2).toEqual(["dusk", "fists"]);
    expect(await clipFolders(page)).toEqual(["audio/zh"]);
  });

  test("in Thai is spoken by a Thai voice on the device", async ({ page, phone }) => {
    await begin(phone, "th", { voice: "works", voiceLanguage: "th_TH" });
    await firstHeard(page, 2).toEqual(["device-voice-trial", "say-dusk"].map((id) => `device: ${th(id)}`));
    expect(await clipFolders(page)).toEqual([]);
  });

  test("in Thai, with only an English voice on the device, can use the English clips", async ({ page, phone }) => {
    await begin(phone, "th", { voice: "works" });
    await phone.tap(th("night-english-voice"));
    await firstHeard(page, 2).toEqual(["dusk", "fists"]);
    expect(await clipFolders(page)).toEqual(["audio/en"]);
    await expectLanguage(page, "th");
  });

  test("in Thai, with only a voice on the network, can move to the cards", async ({ page, phone }) => {
    await begin(phone, "th", { voice: "remote", voiceLanguage: "th_TH" });
    await phone.shows(th("night-silent"));
    await phone.tap(th("night-on-cards"));
    await expect.poll(() => phone.holder()).toBe("Ana");
    expect(await heard(page)).toEqual([]);
  });
});

test.describe("role cards fit, and share one layout,", () => {
  test.use({ realTime: true });

  for (const language of TRANSLATIONS) {
    test(`in ${language}`, async ({ page, phone }) => {
      await addThumb(page, 1);
      const cleric = clericsTable().after({ show: { seat: 0, side: "good" } });
      for (const table of [new Position(TEN), lancelotsTable(), cleric, new Position(WHOLE_BOX)]) {
        await phone.openWith({ language, avalon: table.at({ briefed: [] }).save(), page: "/avalon/game" });
        await expect(phone.cover).toBeVisible();
        const layouts = new Set();
        // At these tables, only the last seats repeat a role.
        for (const role of new Set(table.setup.roles)) {
          await play(phone, 1);
          expect(await spills(page), role).toEqual([]);
          const tops = (parts) => parts.map((part) => Math.round(part.getBoundingClientRect().top)).join();
          layouts.add(await page.locator(".role-card > *, .place").evaluateAll(tops));
          // The finger lifts, and taps Done.
          await play(phone, 2);
        }
        expect([...layouts]).toEqual([expect.stringContaining(",")]);
      }
    });
  }
});

test("no line of Thai breaks inside a foreign name", async ({ phone }) => {
  await phone.openWith({ language: "th", ...SAVES }, "./#/camelot/game");
  await phone.tap(th("help"));
  await expect(phone.dialog).toBeVisible();
  const lineCounts = await phone.dialog.evaluate((dialog) => {
    for (const fold of dialog.querySelectorAll("details")) Object.assign(fold, { name: "", open: true });
    const name = new RegExp(["คาเมล็อต", "แลนสล็อต", "เอ็กซ์คาลิเบอร์"].map((word) => [...word].join("\u2060?")).join("|"), "g");
    const counts = [];
    for (const width of [260, 290, 320, 350]) {
      dialog.style.maxWidth = `${width}px`;
      const walker = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
      for (let text; (text = walker.nextNode()); ) {
        for (const found of text.parentElement.closest(".card") ? [] : text.data.matchAll(name)) {
          const range = new Range();
          range.setStart(text, found.index);
          range.setEnd(text, found.index + found[0].length);
          counts.push(new Set([...range.getClientRects()].map((box) => box.top)).size);
        }
      }
    }
    return counts.filter(Boolean);
  });
  expect(lineCounts.length).toBeGreaterThan(20);
  expect(Math.max(...lineCounts)).toBe(1);
});
