// Someone who watches the holder's face and hands learns nothing.

import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";
import { glow, spread } from "./support/measure.js";
import { clericsTable, lancelotsTable, Position, TEN, WHOLE_BOX } from "./support/position.js";

/** The widest gap allowed between two secrets' mean brightness or colour, in percent of full scale. */
const GLOW_LIMIT = 1;

/** No table holds all eight roles, so the Minion takes the Assassin's place at a second one. */
const WITH_MINION = ["minion", ...TEN.filter((role) => role !== "assassin")];

function expectAlike(subject, sights) {
  const gaps = spread(sights.map((sight) => sight.glow));
  const figures = Object.entries(gaps).map(([name, gap]) => `${name} ${gap.toFixed(2)}`);
  console.log(`Spread over ${subject}, in % of full scale: ${figures.join(", ")}`);
  for (const [name, gap] of Object.entries(gaps)) expect.soft(gap, name).toBeLessThan(GLOW_LIMIT);
  for (const { name, rows, taps } of sights) {
    expect.soft({ rows, taps }, name).toEqual({ rows: sights[0].rows, taps: sights[0].taps });
  }
}

/** The screen's light, and the top and height of each of its parts. */
async function sight(page, parts) {
  await page.evaluate(() => document.fonts.ready);
  const rows = await page
    .locator(parts)
    .evaluateAll((all) =>
      all
        .map((part) => part.getBoundingClientRect())
        .map(({ top, height }) => [top, height].map(Math.round)),
    );
  expect(rows.length).toBeGreaterThan(3);
  return { rows, glow: await glow(page) };
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const complain = (what) => async () => {
      // The last card's screen is replaced in the same task in which the shuffle is heard.
      for (let tick = 0; tick < 50; tick++) await null;
      if (document.querySelector(".secret, .private")) console.error(`a private screen used ${what}`);
    };
    navigator.vibrate = complain("vibration");
    // An empty line only unlocks the device's voice.
    speechSynthesis.speak = ({ text }) => text && complain("speech")();
    HTMLMediaElement.prototype.play = AudioScheduledSourceNode.prototype.start = complain("sound");
    AudioBufferSourceNode.prototype.start = complain("sound");
  }),
);

for (const [cards, narrated] of [
  ["role cards with knowledge", false],
  ["role cards alone", true],
]) {
  test(`all eight ${cards} have one glow, layout and number of taps`, async ({
    page,
    phone,
    game,
  }) => {
    const sights = [];
    for (const [position, count] of [
      [new Position(TEN), 7],
      [new Position(WITH_MINION, { dagger: "morgana" }), 1],
    ]) {
      await game.resume(position.at({ briefed: [], narrated }));
      for (let seat = 0; seat < count; seat++) {
        const before = phone.taps;
        await phone.hold();
        const name = await phone.read(phone.prompt);
        const seen = await sight(page, ".role-card > *, .place, main button");
        await phone.release();
        await phone.tap("Done");
        await phone.expectCover(NAMES[seat + 1]);
        sights.push({ name, ...seen, taps: phone.taps - before });
      }
    }
    expect(new Set(sights.map(({ name }) => name)).size).toBe(8);
    expectAlike(`eight ${cards}`, sights);
  });
}

test("a quest card looks the same from outside, whoever picks whichever, swapped or not", async ({
  page,
  phone,
  game,
}) => {
  const sights = [];
  for (const [seats, card, result] of [
    [[1, 2], "Success", "Quest succeeded: no Fails"],
    [[1, 2], "Fail", "Quest succeeded: no Fails"],
    [[3, 4], "Success", "Quest succeeded: no Fails"],
    [[3, 4], "Fail", "Quest failed: 2 Fails"],
  ]) {
    await game.resume(new Position().approved(seats).at({ passing: true }));
    for (const seat of seats) {
      const before = phone.taps;
      await phone.expectCover(NAMES[seat]);
      await phone.openPrivate();
      expect((await phone.readAll(phone.offers)).sort()).toEqual(["Fail", "Success"]);
      await phone.pick(card);
      await phone.shows(`You have picked this card: ${card}.`);
      const seen = await sight(page, ".private > *, .offer");
      await phone.tap("Play this card");
      sights.push({ name: `${NAMES[seat]} picks ${card}`, ...seen, taps: phone.taps - before });
    }
    expect(await game.reveal()).toBe(result);
  }
  expectAlike("quest cards and swaps", sights);
});

for (const [name, table] of Object.entries({
  Lancelots: lancelotsTable,
  "Rogues and Messengers": () => new Position(WHOLE_BOX, { with: ["senior-sees-junior"] }),
  Cleric: () => clericsTable().after({ show: { seat: 0, side: "good" } }),
})) {
  test(`the further roles at the table of the ${name} look alike`, async ({ page, phone, game }) => {
    for (const narrated of [false, true]) {
      const position = table().at({ briefed: [], narrated });
      await game.resume(position);
      const sights = [];
      for (const name of position.players) {
        await phone.expectCover(name);
        await phone.hold();
        sights.push({ name, ...(await sight(page, ".role-card > *, .place, main button")) });
        await phone.release();
        await phone.tap("Done");
      }
      expectAlike(`${sights.length} further role cards`, sights);
    }
  });
}

test("a Lunatic, a Brute and the Sorcerers play their cards as anyone does", async ({
  page,
  phone,
  game,
}) => {
  const roles = ["lunatic", "brute", "evil-sorcerer", "good-sorcerer", "servant", "servant", "servant"];
  const position = new Position(roles).quest([4, 5]).quest([4, 5, 6]).quest([0, 4, 5], [0]);
  await game.resume(position.approved([0, 1, 2, 3]).at({ passing: true }));
  const sights = [];
  for (const [seat, pick] of [
    [3, "Magic"],
    [0, "Success"],
    [1, "Fail"],
    [2, "Fail"],
  ]) {
    const before = phone.taps;
    await phone.expectCover(NAMES[seat]);
    await phone.openPrivate();
    expect((await phone.readAll(phone.offers)).sort()).toEqual(["Fail", "Magic", "Success"]);
    await phone.pick(pick);
    await phone.shows(`You have picked this card: ${pick}.`);
    const seen = await sight(page, ".private > *, .offer");
    await phone.tap("Play this card");
    sights.push({ name: roles[seat], ...seen, taps: phone.taps - before });
  }
  expectAlike("the cards of further roles", sights);
  expect(await game.reveal()).toBe("Quest failed: 1 Fail, 1 Magic");
});

test("a Trickster shows a side as anyone does", async ({ page, phone, game }) => {
  const sights = [];
  for (const [role, pick, shown] of [
    ["trickster", "Good", "good"],
    ["trickster", "Evil", "evil"],
    ["troublemaker", "Good", "evil"],
    ["servant", "Evil", "good"],
  ]) {
    const others = ["trickster", "troublemaker", "servant", "cleric", "minion"];
    await game.resume(new Position([role, ...others.filter((other) => other !== role)]).at({ briefed: [0] }));
    const before = phone.taps;
    await phone.expectCover("Ana");
    await phone.openPrivate();
    await phone.pick(pick);
    await phone.shows(`You have picked this side: ${pick}.`);
    const seen = await sight(page, ".private > *, .offer");
    await phone.tap("Show this side");
    await phone.expectCover("Ben");
    expect(JSON.parse(await phone.stored("avalon")).events.at(-1)).toEqual({ show: { seat: 0, side: shown } });
    sights.push({ name: `${role} picks ${pick}`, ...seen, taps: phone.taps - before });
  }
  expectAlike("shown sides", sights);
});

test("a finding looks the same from outside, whatever is found", async ({ page, phone, game }) => {
  const roles = ["merlin", "good-sorcerer", "servant", "assassin", "evil-sorcerer"];
  const lady = (target) =>
    new Position(roles, { with: ["lady"] }).quest([0, 1]).quest([0, 1, 2]).after({ check: { seat: 4, target } });
  const trap = (target) => {
    const cards = ["magic", "success", "fail"].map((card, index) => ({ play: { seat: index + 1, card } }));
    return new Position(roles, { with: ["trapper"] }).approved([1, 2, 3]).after(...cards, { trap: { seat: 0, target } });
  };
  for (const [positions, found] of [
    [[2, 3].map(lady), ["Good", "Evil"]],
    [[1, 2, 3].map(trap), ["Magic", "Success", "Fail"]],
  ]) {
    const sights = [];
    for (const position of positions) {
      await game.resume(position);
      await phone.hold();
      const name = await phone.read(phone.prompt);
      sights.push({ name, ...(await sight(page, ".role-card > *, main button")) });
      await phone.release();
    }
    expect(sights.map(({ name }) => name.toLowerCase())).toEqual(found.map((name) => name.toLowerCase()));
    expectAlike(`findings of ${found.join(", ")}`, sights);
  }
});

test("a ballot looks the same from outside, whichever way it is cast", async ({
  page,
  phone,
  game,
}) => {
  await game.resume(new Position().proposed([0, 1]).at({ passing: true }));
  const sights = [];
  for (const name of ["Approve", "Reject"]) {
    const before = phone.taps;
    await phone.openPrivate();
    await phone.pick(name);
    const seen = await sight(page, ".private > *, .offer");
    await phone.tap("Cast this vote");
    sights.push({ name, ...seen, taps: phone.taps - before });
  }
  expectAlike("ballots", sights);
  expect(await game.grid()).toEqual([]);
});

test("the same measure does tell a public Success from a public Fail", async ({
  page,
  phone,
  game,
}) => {
  const glows = [];
  for (const failing of [[], [3, 4]]) {
    await game.resume(new Position().played([3, 4], failing));
    await phone.tap("Turn the cards");
    await phone.tap("Skip");
    glows.push(await glow(page));
  }
  expect(spread(glows).red).toBeGreaterThan(GLOW_LIMIT);
});

test("quest cards swap places at random", async ({ page, phone, game }) => {
  await game.resume(new Position().approved([2, 3]).at({ passing: true }));
  const orders = [];
  // Three runs rule out a fixed order, and a repeat rules out taking turns. Fair draws fall short
  // of that about once in ten billion tests.
  const isRandom = () => /SF.*S|FS.*F/.test(orders.join("")) && /SS|FF/.test(orders.join(""));
  while (!isRandom() && orders.length < 40) {
    await phone.openPrivate();
    orders.push((await phone.read(phone.offers.first()))[0]);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
  }
  expect(isRandom(), orders.join("")).toBe(true);
});

test("the covers and the assassination call on the same players, whoever has which role", async ({
  page,
  phone,
  game,
}) => {
  const views = [];
  for (const roles of [TEN, TEN.toReversed()]) {
    const position = new Position(roles).quest([0, 1, 2]).quest([0, 1, 2, 3]);
    await game.resume(position.approved([0, 3, 6, 9]));
    const seen = [];
    game.afterStep = async () => seen.push(await page.locator("body").ariaSnapshot());
    await game.playCards(["Ana", "Dev", "Gus", "Jon"]);
    await game.reveal();
    await expect(phone.prompt).toHaveText("Assassin, who is Merlin?");
    views.push(seen);
  }
  expect(views[0]).toEqual(views[1]);
});

test("seven kinds of quest card look the same from outside, whoever picks whichever", async ({ page, phone, game }) => {
  const kinds = ["Evil Message", "Fail", "Good Message", "Magic", "Rogue Fail", "Rogue Success", "Success"];
  const sights = [];
  for (const [index, card] of kinds.entries()) {
    const team = [index + 1, 8, 9];
    await game.resume(new Position(WHOLE_BOX).approved(team).after({ watch: { seat: 0, target: 9 } }).read().at({ passing: true }));
    const before = phone.taps;
    await phone.openPrivate();
    expect((await phone.readAll(phone.offers)).sort()).toEqual(kinds);
    await phone.tap(page.getByRole("button", { name: card, exact: true }));
    await expect(page.locator(".outcome > [aria-hidden]")).toHaveText("You have picked the ringed card.");
    await expect(page.locator(".offer:disabled")).toHaveCount(0);
    const seen = await sight(page, ".private > *, .offer");
    await phone.tap("Play this card");
    await phone.expectCover(NAMES[8]);
    sights.push({ name: card, ...seen, taps: phone.taps - before });
  }
  expectAlike("seven quest cards", sights);
});
