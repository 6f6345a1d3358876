// A whole game, and a scene for each kind of move that it lacks. Every move is made by tapping, and
// what the app stores must be the fixture's record.

import { expect } from "@playwright/test";
import { parts } from "./support/camelot-moves.js";
import { GAMES, TABLET, test } from "./support/camelot.js";
import { OWN_HOST } from "./support/host.js";

const REASONS = {
  "white-swords": "the white swords lead",
  "tied-swords": "do not outnumber",
  "hidden-traitor": "until the hidden Traitor turned two of them black",
  "black-swords": "black swords lie on the Round Table",
  "twelve-engines": "The twelfth siege engine broke the walls",
  "knights-dead": "No Loyal knight is left alive",
};

const movesOf = ({ record }) => [...record.events.keys()].filter((at) => record.events[at].act);

/** A stored game may hold a split that was begun and then dealt, which the table can no longer enter. */
function partSplit({ events }, index) {
  const end = events.findIndex((event, at) => at >= index && !event.act?.does.give);
  return end > index && events[end].act?.does === "scatter" ? end : undefined;
}

/** From the home screen to the ending, with a reload now and then. */
async function playWhole(game, fixture) {
  test.setTimeout(400_000);
  const { players, events } = fixture.record;
  await game.start(players);
  for (const index of movesOf(fixture)) {
    const end = partSplit(fixture.record, index);
    if (end) await game.resume(fixture.record, events.slice(0, end), Object.keys(game.loyalties).map((name) => players.indexOf(name)));
    else await game.play(fixture, index);
    if (index % 29 === 0 && index + 1 < events.length) await game.phone.reload();
  }
  expect(await game.events()).toEqual(events);
  await game.press("Skip");

  const { loyalties } = events[0].deal;
  for (const [name, read] of Object.entries(game.loyalties)) {
    expect(read.toLowerCase(), name).toContain(loyalties[players.indexOf(name)]);
  }
  if (players.length > 3) expect(Object.keys(game.loyalties).sort()).toEqual(players);
  await expectEnding(game.phone, fixture);
}

async function expectEnding(phone, { record: { players, events }, outcome }) {
  const { loyalties } = events[0].deal;
  const won = outcome.winner === "good";
  const traitor = players[loyalties.indexOf("traitor")];
  await expect(phone.prompt).toHaveText(won ? "Camelot stands" : "Camelot falls");
  await phone.shows(REASONS[outcome.ending]);
  const everyone = won ? "Everyone was Loyal" : "There was no Traitor";
  await phone.shows(traitor ? `${traitor} was the Traitor` : everyone);
}

const offline = test.extend(OWN_HOST);

async function playOffline({ phone, game, host }, fixture) {
  await game.fixChance(fixture.seed);
  await phone.open();
  await phone.shows("Ready to play offline");
  host.reachable = false;
  await (await phone.devtools()).send("Network.clearBrowserCache");
  await phone.reload();
  await playWhole(game, fixture);
}

offline("three on a phone lose, offline", async ({ phone, game, host }) => {
  await playOffline({ phone, game, host }, GAMES["loss-3"]);
  await phone.reload();
  await expect(phone.prompt).toHaveText("Camelot falls");
});

offline("seven on a phone unmask the Traitor", { tag: "@long" }, ({ phone, game, host }) =>
  playOffline({ phone, game, host }, GAMES["unmasked-7"]),
);

test.describe("on a tablet", { tag: "@long" }, () => {
  test.use({ viewport: TABLET });
  for (const [title, name] of [["three unmask the Traitor", "unmasked-3"], ["seven win", "win-7"]]) {
    offline(title, ({ phone, game, host }) => playOffline({ phone, game, host }, GAMES[name]));
  }
});

test("each of seven reads their own loyalty, and the ending names the unmasked Traitor", async ({ phone, game }) => {
  const fixture = GAMES["unmasked-7"];
  const { players, events } = fixture.record;
  await game.fixChance(fixture.seed);
  await game.resume(fixture.record, events.slice(0, 3), []);
  for (const index of movesOf(fixture).slice(0, 7)) await game.play(fixture, index);
  const read = players.map((name) => game.loyalties[name].toLowerCase());
  expect(read).toEqual(events[0].deal.loyalties.map((loyalty) => expect.stringContaining(loyalty)));

  await game.resume(fixture.record, events);
  await expectEnding(phone, fixture);
  await phone.shows("· unmasked");
  await game.resume(GAMES["win-7"].record, GAMES["win-7"].record.events);
  await expectEnding(phone, GAMES["win-7"]);
});

/** Such as `special merlin`. A pass answers many questions, so it goes by the move before it too. */
function kindOf({ events }, index) {
  const [kind, value] = parts(events[index].act?.does ?? "chance");
  if (kind === "pass") return `pass after ${kindOf({ events }, index - 1).split(" ")[0]}`;
  return kind === "special" ? `special ${parts(value)[0]}` : kind;
}

const played = new Set(movesOf(GAMES["loss-3"]).map((index) => kindOf(GAMES["loss-3"].record, index)));
const scenes = [];
// The fixture's own scenes come first: they tell moves apart by the question that they answer.
for (const fixture of Object.values(GAMES)) {
  for (const [kind, index] of Object.entries(fixture.scenes ?? {})) {
    scenes.push({ kind, fixture, index });
    played.add(kindOf(fixture.record, index));
  }
}
for (const fixture of Object.values(GAMES)) {
  for (const index of movesOf(fixture)) {
    const kind = kindOf(fixture.record, index);
    if (partSplit(fixture.record, index)) continue;
    if (!played.has(kind)) scenes.push({ kind, fixture, index });
    played.add(kind);
  }
}

const SCENES_TO_A_TEST = 8;
for (let first = 0; first < scenes.length; first += SCENES_TO_A_TEST) {
  const batch = scenes.slice(first, first + SCENES_TO_A_TEST);
  test(`scenes: ${batch.map(({ kind }) => kind).join(", ")}`, async ({ game }) => {
    for (const { kind, fixture, index } of batch) {
      await test.step(kind, async () => {
        const { record, seed } = fixture;
        const chance = await game.fixChance(seed);
        await game.resume(record, record.events.slice(0, index));
        await game.play(fixture, index);
        // One tap may make several moves.
        const made = await game.events();
        expect(made).toEqual(record.events.slice(0, movesOf(fixture).find((next) => next > index && next >= made.length)));
        await chance.dispose();
      });
    }
  });
}
