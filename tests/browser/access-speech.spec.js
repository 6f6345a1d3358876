// What a screen reader says unasked, and what a deaf player reads in place of the narrator.

import { expect } from "@playwright/test";
import { overhear } from "./support/access.js";
import { Avalon } from "./support/avalon.js";
import { Camelot, GAMES, opening } from "./support/camelot.js";
import { hears, listenIn } from "./support/ear.js";
import { FIVE, Position, TEN } from "./support/position.js";
import { test as base } from "./support/test.js";

const REMINDER = "What follows is secret. Read on only with earphones.";
const SEVEN = GAMES["win-7"].record;

const test = base.extend({ spoken: async ({ page }, use) => use(await overhear(page)) });

const avalon = (position) => (phone) => new Avalon(phone).resume(position);
const camelot = (events, briefed) => (phone) => new Camelot(phone).resume(SEVEN, events, briefed);
const checked = new Position(FIVE, { with: ["lady"] }).quest([0, 3]).quest([0, 3, 4]).after({ check: { seat: 4, target: 3 } });

/** How each is reached, something that it says, and the seconds that it waits if asked for time. */
const SECRETS = {
  "a role card": [avalon(new Position().at({ briefed: [] })), /Merlin/, 80],
  "a finding": [avalon(checked), /Evil/, 80],
  "a quest card": [avalon(new Position().approved([0, 1]).at({ passing: true })), /Fail/, 150],
  "a loyalty": [camelot(SEVEN.events.slice(0, 3), []), /heading "(Loyal|Traitor)"/, 80],
  "a Camelot hand": [camelot([...opening(SEVEN), { act: { seat: SEVEN.events[0].deal.first, does: "add-engine" } }]), /Fight|Grail/, 200],
};

for (const [secret, [reach, words, seconds]] of Object.entries(SECRETS)) {
  test(`${secret} is not spoken until it is asked for, and then waits`, async ({ page, phone, spoken }) => {
    await reach(phone);
    await spoken();
    await phone.hold();
    expect(await spoken()).toBe(REMINDER);
    await phone.release();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(phone.secret).toHaveCount(0);
    await spoken();

    await expect(phone.pad).toHaveAccessibleDescription(/screen reader, use the next button/);
    await phone.tap("Can’t hold?");
    expect(await spoken()).toContain("put on earphones first");
    await phone.answer("Show me, with more time");
    expect(await spoken()).toBe(`Show me, with more time ${REMINDER}`);
    const [first, ...rest] = (await phone.secret.ariaSnapshot()).replace("- main:\n", "").split("\n");
    expect(first).toContain(REMINDER);
    expect(rest.join()).toMatch(words);

    await phone.wait(seconds * 1000 - 1000);
    await expect(phone.secret).toBeVisible();
    await phone.wait(1000);
    await expect(phone.secret).toHaveCount(0);
    expect(await spoken()).toMatch(/Pass to|tap Done|Take an action/i);
  });
}

test("more time is for one player, and not the next", async ({ phone, spoken }) => {
  await new Avalon(phone).resume(new Position().approved([0, 1]).at({ passing: true }));
  await phone.tap("Can’t hold?");
  await phone.answer("Show me, with more time");
  await phone.pick("Fail");
  await spoken();
  await phone.button("Play this card").focus();
  expect(await spoken()).toContain(await phone.read(phone.page.locator(".outcome")));
  await phone.tap("Play this card");
  await phone.openPrivate();
  await phone.wait(15_000);
  await phone.expectCover("Ben");
});

test("someone who plays alone is not told their role unasked", async ({ phone, spoken }) => {
  const save = { ...new Position().at({ briefed: [] }).save(), computers: [1, 2, 3, 4] };
  await phone.openWith({ avalon: save, page: "/avalon/game" });
  await expect(phone.secret).toContainText("Merlin");
  expect(await spoken()).toBe(REMINDER);
});

test("Avalon's table is told each result, and whose move it is", async ({ phone, spoken }) => {
  const game = new Avalon(phone);
  await game.resume(new Position().proposed([0, 1]));
  await game.showHands("rejected", ["Ana"]);
  expect(await spoken()).toMatch(/Ben, pick 2.*rejected.*4 to 1/is);
  await expect(game.seat("Ben")).toHaveAccessibleName("Ben Leader Rejected");

  await game.resume(new Position().played([0, 3], [3]));
  await spoken();
  await phone.tap("Turn the cards");
  expect(await spoken()).not.toContain("Fail");
  await phone.wait(3600);
  expect(await spoken()).toContain("Quest failed: 1 Fail");
});

test("Camelot's table is told what a turn did, and who is next", async ({ phone, spoken }) => {
  const game = new Camelot(phone);
  await game.resume(SEVEN, opening(SEVEN));
  await game.choose("Add a siege engine");
  await game.tap(game.place("grail"));
  await spoken();
  await game.press("Ride and end turn");
  expect(await spoken()).toMatch(new RegExp(`siege engine.*Grail.*${await game.nextPlayer.innerText()}`));
});

test("at dusk the night moves to the cards, which show all that thumbs and eyes would", async ({ phone }) => {
  const game = new Avalon(phone);
  await game.resume(new Position(TEN).at({ narrated: true }));
  await phone.tap("Options");
  await phone.answer("Show it on the cards instead");
  await game.deal(["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"]);
  expect(Object.fromEntries(game.cards.map(({ name, sees }) => [name, sees.join()]))).toEqual({
    Ana: "Dev,Eli,Gus",
    Ben: "Ana,Eli",
    Cho: "",
    Dev: "Eli,Fay",
    Eli: "Dev,Fay",
    Fay: "Dev,Eli",
    Gus: "",
  });
});

test("what Camelot's narrator announces is also a headline on the board", async ({ page, phone }) => {
  const [game, fixture] = [new Camelot(phone), GAMES["unmasked-3"]];
  const { record } = fixture;
  await listenIn(page);
  await page.clock.resume();
  const at = record.events.findIndex(({ act }) => act?.does.accuse !== undefined);
  await game.resume(record, record.events.slice(0, at));
  await game.play(fixture, at);
  await hears(page, "unmasked");
  await expect(page.locator(".news-feed .moment")).toContainText([/is unmasked as the Traitor/]);
});

test("a refusal that tells a loyalty is not an alert, and leaves the moves in sight", async ({ page, phone }) => {
  const [game, { record }] = [new Camelot(phone), GAMES["unmasked-7"]];
  const fate = record.events.findIndex(({ act }) => act?.does.special === "fate");
  await game.resume(record, record.events.slice(0, fate));
  await game.openHand(await game.nextPlayer.innerText());
  await game.pick(["fate"]);
  await game.choose("Unmask as the Traitor");
  await phone.answer("Go ahead");
  await phone.wait(20);
  await expect(page.getByText("Only a knight who knows they are the Traitor can.")).toBeFocused();
  await expect(page.locator("[role=alert], [role=status], [aria-live]").filter({ hasText: "Traitor can" })).toHaveCount(0);
  for (const move of await page.locator(".tray .move").all()) await expect(move).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".tray .move")).toHaveCount(2);
});
