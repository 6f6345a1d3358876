// The taps that make each move of a Camelot record, by the words that a player reads.

const ODD_NAMES = {
  "lady-of-the-lake": "Lady of the Lake",
  "black-knight": "Black Knight",
};
const PLACES = { grail: "Holy Grail", saxons: "Saxon War", picts: "Pict War" };

export const cardName = (id) =>
  ODD_NAMES[id] ?? id[0].toUpperCase() + id.slice(1).replace("-", " ");
const placeName = (id) => PLACES[id] ?? cardName(id);

/** A move's name and value. */
export const parts = (does) => (typeof does === "string" ? [does] : Object.entries(does)[0]);

/** What the uses of a special card are called. */
const USES = {
  merlin: placeName,
  heroism: placeName,
  fate: () => "Every knight draws a card",
  unmask: () => "Unmask as the Traitor",
  "lady-of-the-lake": () => /^(Bring Excalibur a step nearer|Gain 2 life)/,
  piety: (who) => (who === "self" ? "Gain 3 life" : "Every other knight gains 1 life"),
  reinforcements: (who) => (who === "self" ? "Draw 4 cards" : "Every other knight draws a card"),
  clairvoyance: () => "Play Clairvoyance",
  convocation: () => "Play Convocation",
};

async function travel(game, place, free) {
  await game.choose("Move");
  await game.usePower(free);
  await game.choose(placeName(place));
}

async function playSpecial(game, special, free) {
  const [use, value] = parts(special);
  await game.choose("Play a special card");
  await game.choose(`Play ${cardName(use === "unmask" ? "fate" : use)}`);
  await game.usePower(free);
  if (use !== "messenger") return game.choose(USES[use](value));
  await game.choose(game.names[value.to]);
  await game.pick(value.cards);
  await game.press(/^Send /);
}

/** The moves that cost a life as a turn's second. */
export const HEROIC = ["go", "draw-white", "fight", "play", "special", "heal", "accuse"];

/** Each takes the game, the move's value, and the mover's `name` and the Black cards `seen`. */
export const MOVES = {
  "draw-black": (game) => game.choose("Draw a Black card"),
  "add-engine": (game) => game.choose("Add a siege engine"),
  "lose-life": (game) => game.choose("Lose 1 life"),
  peek: (game) => game.choose("Look at the top Black card"),
  keep: (game, card, { seen }) => game.tap(game.moves.nth(seen.indexOf(card))),
  "face-up": (game) => game.choose("Face up"),
  "face-down": (game) => game.choose("Face down"),
  war: (game, place) => game.choose(placeName(place)),
  taunt: (game, seat) => game.press(game.names[seat]),

  go: (game, place) => travel(game, place, false),
  "free-go": (game, place) => travel(game, place, true),
  special: (game, special) => playSpecial(game, special, false),
  "free-special": (game, special) => playSpecial(game, special, true),
  "draw-white": (game) => game.choose(/^Draw .*White cards/),
  async fight(game, cards) {
    await game.choose("Fight a siege engine");
    await game.pick(cards);
    await game.press(/^Attack with/);
  },
  async play(game, card) {
    await game.chooseIfOffered("Play a card on this quest");
    await game.choose(new RegExp(`^(Play|Discard) .?${cardName(card)}`));
  },
  async heal(game, card) {
    await game.choose("Heal");
    await game.choose(`Heal with ${cardName(card)} × 3`);
  },
  async accuse(game, seat) {
    await game.choose("Accuse a knight");
    await game.choose(`Accuse ${game.names[seat]}`);
  },
  async trade(game, { to, card }) {
    await game.choose("Trade a card");
    await game.choose(cardName(card));
    await game.choose(game.names[to]);
  },
  "end-turn": (game) => game.press("End turn"),

  async cards(game, cards) {
    const isTrade = (await game.phone.page.locator("h1", { hasText: /^Give .* a card$/ }).count()) > 0;
    await game.pick(cards);
    await game.press(/^((Lay|Give|Add|Discard) this card|Discard these)/);
    if (isTrade) await game.press("Done");
  },
  async pledge(game, count, { name }) {
    await game.press(/^Offer Merlins/);
    await game.press(name);
    await game.openHand(name);
    await game.choose(["None", "One Merlin"][count] ?? `${count} Merlins`);
  },
  async spend(game, owners) {
    for (const [index, seat] of owners.entries()) {
      const earlier = owners.slice(0, index).filter((other) => other === seat).length;
      const chips = game.phone.page.locator(".action-bar .chip", { hasText: game.names[seat] });
      await game.tap(chips.nth(earlier));
    }
    await game.press("Spend these three");
  },
  sacrifice: (game, _, { name }) => game.press(`${name}: give up Excalibur`),
  volunteer: (game, _, { name }) => game.press(name),
  async order(game, wanted, { seen }) {
    const shown = [...seen];
    for (const card of wanted.toReversed()) {
      const position = shown.lastIndexOf(card);
      await game.tap(game.moves.nth(position));
      shown.unshift(...shown.splice(position, 1));
    }
    await game.press("Put them back");
  },
  choose: (game, seat) => game.press(new RegExp(`^(Save )?.?${game.names[seat]}`)),
  async give(game, { card, to }) {
    await game.tap(game.held(card).first());
    await game.press(game.names[to]);
  },
  scatter: (game) => game.press("Deal at random"),
  pass: (game) =>
    game.press(/^(Let it happen|Cancel the card|Nobody|Nobody else|Add no card|Keep the Grail)$/),
};
