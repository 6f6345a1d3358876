// Whole games, and a scene for each kind of move that they lack. Every move is made by tapping, and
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

/** From the home screen to the ending. */
async function playWhole(game, fixture, beforeMove = async () => {}) {
  test.setTimeout(400_000);
  const { phone } = game;
  const { players, events } = fixture.record;
  await game.start(players);
  for (const index of movesOf(fixture)) {
    await beforeMove(index);
    await game.play(fixture, index);
  }
  expect(await game.events()).toEqual(events);

  const { loyalties } = events[0].deal;
  for (const [name, read] of Object.entries(game.loyalties)) {
    expect(read.toLowerCase(), name).toContain(loyalties[players.indexOf(name)]);
  }
  if (players.length > 3) expect(Object.keys(game.loyalties).sort()).toEqual(players);
  const won = fixture.outcome.winner === "good";
  const traitor = players[loyalties.indexOf("traitor")];
  await expect(phone.prompt).toHaveText(won ? "Camelot stands" : "Camelot falls");
  await phone.shows(REASONS[fixture.outcome.ending]);
  const everyone = won ? "Everyone was Loyal" : "There was no Traitor";
  await phone.shows(traitor ? `${traitor} was the Traitor` : everyone);
}

async function playUnmasking(game, fixture) {
  await game.fixChance(fixture.seed);
  await game.phone.open();
  await playWhole(game, fixture);
  await game.phone.shows("· unmasked");
}

test("seven on a phone unmask the Traitor", ({ game }) => playUnmasking(game, GAMES["unmasked-7"]));

test("three on a phone lose, reloading throughout", async ({ phone, game }) => {
  const fixture = GAMES["loss-3"];
  const midEffect = ["pass", "pledge", "face-up", "face-down", "war", "keep", "order", "cards"];
  await game.fixChance(fixture.seed);
  await phone.open();
  await playWhole(game, fixture, async (index) => {
    const [kind] = parts(fixture.record.events[index].act.does);
    if (index % 4 && !midEffect.includes(kind)) return;
    await phone.reload();
    await expect(phone.secret).toHaveCount(0);
  });
  await phone.reload();
  await expect(phone.prompt).toHaveText("Camelot falls");
});

test.describe("on a tablet", { tag: "@long" }, () => {
  test.use({ viewport: TABLET });

  test("three unmask the Traitor", ({ game }) => playUnmasking(game, GAMES["unmasked-3"]));

  const offline = test.extend(OWN_HOST);

  offline("seven win, offline", async ({ page, phone, game, host }) => {
    await game.fixChance(GAMES["win-7"].seed);
    await phone.open();
    await expect(page.getByText("Ready to play offline")).toBeVisible();
    host.reachable = false;
    await (await phone.devtools()).send("Network.clearBrowserCache");
    await phone.reload();
    await playWhole(game, GAMES["win-7"]);
    await expect(phone.prompt).toHaveText("Camelot stands");
  });
});

for (const fixture of Object.values(GAMES)) {
  for (const [kind, at] of Object.entries(fixture.scenes ?? {})) {
    test(`scene: ${kind}`, async ({ game }) => {
      const { record, seed } = fixture;
      const moves = movesOf(fixture);
      const position = moves.indexOf(at);
      const [first, end] = [moves[Math.max(position - 1, 0)], moves[position + 2] ?? Infinity];
      await game.fixChance(seed);
      await game.resume(record, record.events.slice(0, first));
      for (const index of moves.filter((index) => index >= first && index < end)) {
        await game.play(fixture, index);
      }
      expect(await game.events()).toEqual(record.events.slice(0, end));
    });
  }
}
