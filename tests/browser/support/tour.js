// A way to every kind of screen, in any language, with the longest names. Each stretch of the tour
// is given `open`, which starts from stored items, `tap`, which takes a selector, and `look`.

import { expect } from "@playwright/test";
import { COUNTDOWN_MILLIS } from "./avalon.js";
import { atMerlins, GAMES, opening } from "./camelot.js";
import { History, lines, record } from "./history.js";
import { clericsTable, computersCard, FIVE, Position, TEN, WHOLE_BOX } from "./position.js";

/** Up to the limit of 24 characters, and with pairs that begin alike. */
export const NAMES = [
  "Maximiliana Wolstenholme",
  "Bartholomew Featherstone",
  "Christopher Montgomery B",
  "Christopher Montgomery M",
  "Anne-Marie Oyelaran-Webb",
  "MARGUERITE DE MONTGOMERY",
  "Александра Константинова",
  "Guðmundur Sveinbjörns",
  "สมชาย รักเรียนดีมาก",
  "欧阳韩梅梅",
];

const ten = (options = {}, roles = TEN) => new Position(roles, { names: NAMES, ...options });
const renamed = (game) => ({ ...game, players: NAMES.slice(0, game.players.length) });
const avalon = (position, more = {}) => ({ avalon: renamed({ ...position.save(), ...more }), page: "/avalon/game" });
const camelot = (game, events, more = {}) => ({
  camelot: { ...renamed(game), events, progress: { briefed: [...game.players.keys()] }, ...more },
  page: "/camelot/game",
});
const plays = (...seats) => seats.map((seat) => ({ play: { seat, card: "success" } }));

/** Opens each of these dialogs, unfolds it, looks, and closes it. */
async function dialogs({ phone, tap, look }, openers) {
  for (const [name, opener] of Object.entries(openers)) {
    await tap(opener);
    await look(name, "dialog[open]");
    await phone.tap(phone.dialog.locator("> header .button"));
  }
}

export const TOUR = {
  async "home and set-up"(guide) {
    const { phone, open, tap, look, named } = guide;
    const plan = { players: NAMES, computers: [9] };
    const saves = { ...avalon(ten()), ...camelot(GAMES["win-7"].record, opening(GAMES["win-7"].record)), page: "/" };
    await open({ ...saves, "avalon-setup": plan, "camelot-setup": { players: NAMES.slice(0, 7) } });
    await look("home", ".resume + .resume");
    await dialogs(guide, { rules: named("how-to-play"), about: named("about"), invitation: named("invite"), settings: named("settings") });
    await tap(named("settings"));
    await dialogs(guide, { "the device check": named("check-title") });
    // Closing a dialog steps back through the history, which would undo an address entered too soon.
    await expect.poll(() => phone.page.evaluate(() => history.state ?? 0)).toBe(0);
    await phone.page.goto("./#/avalon");
    await look("Avalon's set-up", ".setup");
    await dialogs(guide, { "a pasted list": named("paste-list"), "more roles": "section:has(.tile) > .button" });
    await phone.page.goto("./#/camelot");
    await look("Camelot's set-up", ".setup:not(:has(.tile))");
    await phone.page.goto("./#/narrator");
    await look("Narrator only", ".night");
    await tap(named("lesson-title"));
    for (const scene of [1, 2, 3]) {
      for (let step = 0; step < 3; step++) await tap(named("lesson-next"));
      await look(`lesson ${scene}`, ".lesson");
    }
    await phone.tap(phone.dialog.locator("> header .button"));
    await tap(named("score-title"));
    await look("the scoreboard", ".track");
  },

  async "Avalon's game"(guide) {
    const { phone, open, tap, look, named } = guide;
    await open(avalon(ten().at({ briefed: [] })));
    await look("a cover", ".cover-face");
    await phone.hold();
    await look("a role card", ".role-card");
    await phone.release();
    for (const hour of ["dusk", "dark", "dawn"]) {
      await open(avalon(ten().at({ narrated: true, hour })));
      await look(hour, ".night");
    }
    const third = () => ten().quest([0, 1, 2]).quest([0, 1, 2, 3], [3]);
    await open({ ...avalon(third().rejected(4, [0, 1, 2, 3])), settings: { timer_minutes: 5 } });
    await look("a proposal", ".seat");
    await dialogs(guide, { "the votes": named("grid-title"), "Avalon's help": named("help"), "Avalon's menu": named("menu") });
    await open({ ...avalon(third().proposed([0, 1, 2, 3])), settings: {} });
    await look("a vote", ".seat");
    await tap(".actions > .primary");
    await phone.wait(COUNTDOWN_MILLIS);
    await tap(".seat >> nth=1");
    await look("the count", ".result");
    await tap(".result");
    await look("a member's cover", ".cover-face");
    await phone.openPrivate();
    await tap(".offer >> nth=0");
    await look("a quest card", ".offer");
    await open(avalon(third().played([0, 1, 2, 3], [3])));
    await tap(".actions > .button");
    await tap(named("skip"));
    await look("a reveal", ".quest-card");
    const won = () => ten().quest([0, 1, 2]).quest([0, 1, 2, 3]).quest([0, 1, 2, 3]);
    await open(avalon(won()));
    await tap(".seat >> nth=1");
    await look("the shot", ".seat");
    await tap(".actions > .primary");
    await look("a question", "dialog[open]");
    await tap("dialog .primary");
    await phone.waitUntil(phone.page.locator(".seat.shown").nth(9));
    await look("the unmasking", ".unmasking");
    await tap(named("skip"));
    await look("Avalon's ending", ".ending");
  },

  async "Avalon's modules and computers"(guide) {
    const { phone, open, tap, look } = guide;
    const seats = [...TEN.slice(0, 6), "evil-lancelot", "good-lancelot", "servant", "servant"];
    const position = ten({ with: ["lady", "excalibur", "targeting", "plot", "trapper", "lancelot-foretold"] }, seats);
    const reach = async (name, events = []) => {
      await open(avalon(position.after(...events)));
      await look(name, ".prompt");
    };
    const cards = ["charge", "king-returns", "king-returns"];
    const vote = (seat) => ({ vote: { seat, approve: true } });
    position.after(...[0, 1, 2, 3, 4].map((index) => ({ allegiance: { switch: index > 2 } })));
    await reach("an allegiance card", [{ plots: { cards } }]);
    position.read();
    await reach("Plot cards");
    await reach("Targeting", cards.map((card, index) => ({ give: { seat: 0, card, target: index + 1 } })));
    position.after({ "choose-quest": { seat: 0, quest: 0 } }).proposed([0, 1, 2, 3]);
    await reach("giving Excalibur");
    await reach("an open vote", [{ arm: { seat: 0, target: 1 } }]);
    await reach("The King Returns", [1, 0, 2, 3, 4, 5, 6, 7, 8, 9].map(vote));
    await reach("using Excalibur", [{ pass: { seat: 2 } }, ...plays(0, 1, 2, 3)]);
    await reach("the Trapper", [{ excalibur: { seat: 1 } }]);

    await open(avalon(new Position(FIVE, { with: ["lady"] }).quest([0, 3]).quest([0, 3, 4]).after({ check: { seat: 4, target: 3 } })));
    await phone.hold();
    await look("a finding", ".finding");
    await phone.release();
    await open(avalon(clericsTable().at({ briefed: [1, 2, 3, 4, 5, 6, 0] })));
    await look("a side to show", ".cover-face");
    await open({ avalon: computersCard(NAMES), page: "/avalon/game" });
    await look("a computer's card", ".quest-card");
    await open(avalon(ten().quest([0, 1, 3], [3]).proposed([0, 1, 2, 3]), { computers: [1, 2, 3, 4, 5, 6, 7, 8], seed: 1 }));
    await phone.waitUntil(phone.page.locator(".said").first());
    await look("computers' talk", ".said");
    await dialogs(guide, { "the talk": ".talk-row > .aside" });
    await open({ ...avalon(ten().proposed([0, 1, 2])), settings: { secret_ballot: true } });
    await tap(".actions > .primary");
    await phone.openPrivate();
    await look("a ballot", ".offer");
  },

  async "the Rogues and the Messengers"(guide) {
    const { phone, open, tap, look, named } = guide;
    const roles = ["merlin-pure", "good-lancelot", "senior-messenger", "junior-messenger", "guinevere", "good-rogue", "evil-lancelot", "evil-messenger", "hitberon", "morgana"];
    const table = (seats) => ten({ dagger: "hitberon", with: ["anonymous-votes", "hidden-history", "senior-sees-junior", "lancelot-no-switch"] }, seats);
    await open(avalon(table(roles).at({ briefed: [] })));
    await phone.hold();
    await look("Merlin Pure's card", ".role-card");
    await phone.release();
    const watched = (position, leader, team) => position.approved(team).after({ watch: { seat: leader, target: team[0] } });
    await open(avalon(ten({}, WHOLE_BOX).approved([1, 2, 6]).read()));
    await look("the Watch", ".at-stake");
    await open(avalon(watched(ten({}, WHOLE_BOX), 0, [1, 2, 6]).read().at({ passing: true })));
    await phone.openPrivate();
    await tap(".offer >> nth=0");
    await look("seven quest cards", ".offer");

    const position = table(roles);
    const quests = [{ 0: "success", 2: "good-message", 3: "good-message" }, { 0: "success", 1: "success", 2: "good-message", 7: "evil-message" }, { 0: "success", 1: "success", 2: "success", 7: "fail" }, { 0: "success", 1: "success", 2: "success", 3: "success", 4: "success" }, { 0: "success", 2: "success", 3: "good-message", 5: "rogue-success", 7: "fail" }];
    for (const [leader, cards] of quests.entries()) {
      if (leader === 4) {
        await open(avalon(position.read()));
        await look("a tally of messages", ".messages");
      }
      watched(position, leader, Object.keys(cards).map(Number));
      position.after(...Object.entries(cards).map(([seat, card]) => ({ play: { seat: Number(seat), card } })));
    }
    await open(avalon(position.at({ told: 14 })));
    await tap(".actions > .button");
    await tap(named("skip"));
    await look("backup", ".quest-card");
    await tap(".actions > .button");
    await tap(".plot-chip >> nth=1");
    await look("a choice of shots", ".plot-chip");
    await open(avalon(position.after({ "name-messengers": { seat: 8, targets: [2, 4] } }).read()));
    await look("the Messengers' ending", ".ending");
  },

  async Camelot(guide) {
    const { phone, open, tap, look, named } = guide;
    const seven = GAMES["win-7"].record;
    await open(camelot(seven, seven.events.slice(0, 1), { progress: {} }));
    await look("the knights", "main");
    await open(camelot(seven, opening(seven), { progress: { briefed: [...seven.players.keys()], tips: true } }));
    await look("a first game's tip", ".tip:not(:empty)");
    await open(camelot(seven, opening(seven), { progress: { briefed: [...seven.players.keys()], tips: true }, computers: [0, 2, 3, 4], seed: 1 }));
    await look("a tip beside computers", ".tip:not(:empty)");
    const turn = seven.events.findIndex(({ act }, at) => at > 90 && act?.does === "draw-black");
    await open(camelot(seven, seven.events.slice(0, turn)));
    await look("the board", ".evils");
    await dialogs(guide, { "a quest's sheet": ".site.at-black-knight", "a knight's sheet": ".plate >> nth=0", "the log": named("camelot-table-log"), "Camelot's help": named("help"), "Camelot's menu": named("menu") });
    await tap(".evils > .move >> nth=-1");
    await look("a heroic action", ".heroic");
    await tap(".site.at-picts");
    await look("a ride", ".stakes");
    await tap(".question-head > .button");
    await phone.openPrivate();
    await tap(".held >> nth=-1");
    await look("a hand", ".held");
    await open(camelot(seven, atMerlins(seven)));
    await look("a Black card", ".drawn-card");
    const { record: scenes, scenes: at } = GAMES["scenes-1"];
    const sharing = scenes.events.findIndex(({ act }) => act?.does.give);
    for (const [name, index] of [["the sharing", sharing], ["a volunteer", at["Volunteer: Volunteer"]], ["a knighting", at["Knighting: Choose"]]]) {
      await open(camelot(scenes, scenes.events.slice(0, index)));
      await look(name, ".question");
    }
    await open(camelot(GAMES["unmasked-7"].record, GAMES["unmasked-7"].record.events));
    await look("Camelot's ending", ".finale");
  },

  async "the history"(guide) {
    const { phone, open, tap, look } = guide;
    await open({}, "./#/history");
    await look("an empty history", ".history-empty");
    const file = lines(["every-module", "camelot-hidden-traitor"].map(record).map(renamed));
    await phone.page.locator("input[type=file]").setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(file) });
    await look("the games", ".history-row");
    const { rows } = new History(phone);
    for (const index of [0, 1]) {
      await phone.tap(rows.nth(index));
      await look(`story ${index}`, ".chart");
      await tap(guide.named("replay-open"));
      await phone.page.getByRole("slider").fill("20");
      await look(`replay ${index}`, ".replay-words");
      await tap(".top-bar > .button >> nth=0");
      await tap(".top-bar > .button >> nth=0");
    }
    await tap(".chip >> nth=1");
    await look("the players", ".history-row");
    await phone.tap(rows.first());
    await look("a player's record", "main h1");
  },
};
