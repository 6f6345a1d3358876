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
  "lady-of-the-lake": () => /^(Bring Excalibur a step nearer|Gain .* life|Play it, and gain)/,
  piety: (who) => (who === "self" ? /^(Gain .* life|Play it, and gain)/ : "Give the others 1 life"),
  reinforcements: (who) => (who === "self" ? "Draw 4 cards" : "Every other knight draws a card"),
  clairvoyance: () => "Play Clairvoyance",
  convocation: () => "Play Convocation",
};

async function ride(game, place, button) {
  await game.tap(game.place(place));
  await game.press(button);
}

async function playSpecial(game, special, free) {
  const [use, value] = parts(special);
  await game.pick([use === "unmask" ? "fate" : use]);
  await game.usePower(free);
  if (use !== "messenger") return game.choose(USES[use](value));
  await game.choose(`Send to ${game.names[value.to]}`);
  await game.pick(value.cards);
  await game.choose(/^Send /);
}

/** Picks `cards`, and then chooses what to do with them. */
const fromHand = async (game, cards, ...moves) => {
  await game.pick(cards);
  for (const move of moves) await game.choose(move);
};

/** The moves that are made in the tray. */
export const PRIVATE = "peek keep face-up face-down special free-special fight play heal trade cards order".split(" ");

/**
 * Each takes the game, the move's value, and the mover's `name`, the Black cards `seen` and the
 * moves that come `later`. Some taps make those too.
 */
export const MOVES = {
  "draw-black": (game) => game.choose("Draw a Black card"),
  "add-engine": (game) => game.choose("Add a siege engine"),
  "lose-life": (game) => game.choose("Lose 1 life"),
  // Opening the tray is the peek.
  peek: () => {},
  keep: (game, card, { seen }) => game.tap(game.moves.nth(seen.indexOf(card))),
  "face-up": (game) => game.choose("Face up"),
  "face-down": (game) => game.choose("Face down"),
  war: (game, place) => game.choose(placeName(place)),
  taunt: (game, seat) => game.press(game.names[seat]),

  async go(game, place, { later }) {
    if (later[0] === "end-turn") return ride(game, place, "Ride and end turn");
    await ride(game, place, /^(Ride and go on|Ride for free)/);
  },
  "free-go": (game, place) => ride(game, place, "Ride for free"),
  special: (game, special) => playSpecial(game, special, false),
  "free-special": (game, special) => playSpecial(game, special, true),
  "draw-white": (game) => game.press(/^Draw .*White cards/),
  fight: (game, cards) => fromHand(game, cards, /^Attack with/),
  // A special card goes to a quest only as a discard for Excalibur.
  play(game, card) {
    const verb = /^(fight|grail)/.test(card) ? "(Play|Discard)" : "Discard";
    return fromHand(game, [card], new RegExp(`^${verb} .?${cardName(card)}`));
  },
  heal: (game, card) => fromHand(game, [card], `Heal with ${cardName(card)} × 3`),
  async accuse(game, seat) {
    await game.press("Accuse");
    await game.press(game.names[seat]);
  },
  trade: (game, { to, card }) => fromHand(game, [card], "Trade it", game.names[to]),
  "end-turn": (game) => game.press("End turn"),

  async cards(game, cards) {
    const isTrade = (await game.phone.page.locator(".tray h1", { hasText: /^Give .* a card$/ }).count()) > 0;
    await fromHand(game, cards, /^((Lay|Give|Add|Discard) this card|Discard these)/);
    if (isTrade) await game.press("Done");
  },
  async pledge(game, count, { name }) {
    for (let laid = 0; laid < Math.max(count, 1); laid++) await game.layMerlin(name);
    if (count > 0 || !(await game.merlinPad(name).and(game.phone.page.locator(".offering")).count())) return;
    await game.tap(game.merlinPad(name));
    await game.phone.answer("Take them back");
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
    await game.choose("Put them back");
  },
  choose: (game, seat) => game.press(new RegExp(`^(Save )?.?${game.names[seat]}`)),
  async give(game, first, { later }) {
    const gifts = [first, ...later.slice(0, later.findIndex((move) => !move?.give)).map(({ give }) => give)];
    const picked = game.phone.page.locator(".held[aria-pressed=true] .held-name");
    while (gifts.length) {
      const name = await picked.textContent();
      const [{ to }] = gifts.splice(gifts.findIndex(({ card }) => cardName(card) === name), 1);
      await game.press(game.names[to]);
    }
    await game.press("Agree this split");
  },
  scatter: (game) => game.press("Deal all at random"),
  pass: (game) =>
    game.press(/^(Let it happen|Spend three Merlins|Nobody|Nobody else|Add no card|Take the win|Keep the Grail)$/),
};
