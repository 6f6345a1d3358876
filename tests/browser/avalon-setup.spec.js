import { expect } from "@playwright/test";
import { NAMES } from "./support/avalon.js";
import { test } from "./support/avalon-test.js";

const FIVE_NAMES = NAMES.slice(0, 5);
const dealButton = (phone) => phone.button(/^Deal to/);
const problemBeside = (phone, number) =>
  phone.page
    .getByRole("listitem")
    .filter({ has: phone.nameField(number) })
    .locator(".problem");

test.beforeEach(({ game }) => game.openSetup());

test.describe("names", () => {
  test("a duplicate is refused beside its field, whatever its case, spacing or Unicode form", async ({
    phone,
  }) => {
    for (const [first, twin] of [
      ["Ana", "aNA"],
      ["Mary Jo", "  mary   jo "],
      ["Mary Jo", "MaryJo"],
      ["Zo\u00eb", "Zoe\u0308"],
      ["Ben", "Ｂｅｎ"],
      ["Ben", "B\u200ben"],
      ["", "player 1"],
    ]) {
      await phone.nameField(1).fill(first);
      await phone.nameField(3).fill(twin);
      await expect(problemBeside(phone, 3), twin).toHaveText(
        "Player 1 has this name. Add an initial.",
      );
      await expect(dealButton(phone)).toBeDisabled();
      await phone.nameField(3).fill(`${twin} B`);
      await expect(problemBeside(phone, 3)).toBeEmpty();
      await expect(dealButton(phone)).toBeEnabled();
    }
  });

  test("a name may have 24 characters as people count them, and no more", async ({ phone }) => {
    for (const character of ["a", "e\u0301", "น้", "👨‍👩‍👧‍👦", "🇳🇿"]) {
      await phone.nameField(2).fill(character.repeat(25));
      await expect(problemBeside(phone, 2), character).toHaveText(
        "25 characters is too long. The most is 24.",
      );
      await phone.shows("Fix the name of player 2 first.");
      await expect(dealButton(phone)).toBeDisabled();
      await phone.nameField(2).fill(character.repeat(24));
      await expect(dealButton(phone)).toBeEnabled();
    }
  });

  test("typing key by key keeps the field and its caret", async ({ page, phone }) => {
    await phone.tap(phone.nameField(1));
    await page.keyboard.type("Mary o");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("Jo-J");
    await expect(phone.nameField(1)).toHaveValue("Mary Jo-Jo");
  });

  test("Thai, Arabic, emoji and markup are just names", async ({ page, phone, game }) => {
    const names = ["สมชาย", "ليلى", "🦊🎲", "<script>x()</script>", "<img src=x> { $name }"];
    await phone.pasteNames(names.join("\n"));
    await phone.tap("On the cards");
    await phone.tap(dealButton(phone));
    await game.deal(names);
    await phone.reload();
    await expect(game.seats).toHaveText(names);
    const team = await game.propose(names.slice(3));
    await game.showHands();
    await game.playCards(team);
    for (const name of team) await phone.shows(name);
    await phone.tap("Votes so far");
    await expect(phone.dialog.getByRole("columnheader")).toHaveText([...names, "For–against"]);
    await expect(page.locator("body img:not(.portrait), main script, dialog script")).toHaveCount(0);
  });

  test("a pasted list may use lines, commas, semicolons or numbering", async ({ phone }) => {
    const lists = [
      (names) => names.join("\r\n"),
      (names) => names.join(", "),
      (names) => `${names.join(";")};`,
      (names) => names.map((name, seat) => `${seat + 1}. ${name}`).join("\n"),
    ];
    for (const [extra, list] of lists.entries()) {
      const names = NAMES.slice(0, 6 + extra);
      await phone.pasteNames(list(names));
      await phone.expectNames(names);
    }
  });

  test("a list pasted into a name field fills the seats from there", async ({
    context,
    page,
    phone,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await phone.nameField(1).fill("Ana");
    await phone.tap(phone.nameField(2));
    await page.evaluate(() => navigator.clipboard.writeText("Ben, Cho, Dev, Eli, Fay"));
    await page.keyboard.press("ControlOrMeta+V");
    await phone.answer("Add 5 to the table");
    await phone.expectNames(NAMES.slice(0, 6));
  });

  test("eleven players are refused until one leaves", async ({ phone }) => {
    await phone.pasteNames([...NAMES, "Kit"].join());
    await phone.shows("This game takes 5 to 10 players, and you have 11.");
    await expect(dealButton(phone)).toBeDisabled();
    await phone.tap("Remove player 11");
    await expect(phone.button("Deal to 10 players")).toBeEnabled();
    await expect(phone.button("Add player")).toBeDisabled();
  });

  test("names can be reordered and removed, and are remembered", async ({ phone, game }) => {
    await phone.pasteNames(NAMES.slice(0, 6).join());
    for (const move of ["Move player 2 up", "Move player 4 down", "Remove player 3"])
      await phone.tap(move);
    const order = ["Ben", "Ana", "Eli", "Dev", "Fay"];
    await phone.expectNames(order);
    await game.openSetup();
    await phone.expectNames(order);
    await phone.tap(dealButton(phone));
    await phone.expectCover("Ben");
  });
});

test.describe("line-ups", () => {
  test("a line-up that cannot start says why", async ({ phone, game }) => {
    await expect(phone.button("First game")).toHaveAttribute("aria-pressed", "true");
    await phone.tap(game.tile("Morgana"));
    await phone.tap(game.tile("Mordred"));
    await phone.shows("Evil: 3 of 2");
    await phone.shows("Good: 3 of 3");
    await phone.shows("5 players have only 2 evil roles. Take out 1.");
    await expect(dealButton(phone)).toBeDisabled();

    await phone.tap("First game");
    await expect(dealButton(phone)).toBeEnabled();
    await phone.tap(game.tile("Assassin"));
    await phone.shows("Someone must be able to name Merlin.");
    await expect(dealButton(phone)).toBeDisabled();
  });

  test("a role that has lost its point gets a hint, and may still play", async ({ phone, game }) => {
    for (const [roles, hint] of [
      [["Percival"], "Percival knows Merlin for certain"],
      [["Morgana"], "Morgana’s disguise is for Percival"],
      [["Merlin"], "good knows nothing"],
      [["Merlin", "Percival"], "Percival has no Merlin to find"],
      [["Merlin", "Mordred"], "Mordred hides from Merlin"],
    ]) {
      await phone.tap("First game");
      await expect(phone.screen).not.toContainText(hint);
      for (const role of roles) await phone.tap(game.tile(role));
      await phone.shows(hint);
      await expect(dealButton(phone)).toBeEnabled();
    }
  });

  test("good's win rate follows the line-up and the table, where it is known", async ({
    phone,
  }) => {
    await phone.shows("Good won 43%");
    await phone.tap("Classic");
    await phone.shows("Good won 45%");
    await phone.tap("Add player");
    await phone.shows("Good won 49%");
    await phone.tap("With Oberon");
    await expect(phone.screen).not.toContainText("Good won");
  });

  test("with no Assassin, the chosen role carries the dagger", async ({ page, phone }) => {
    await phone.tap("With Mordred");
    await phone.tap(
      page
        .getByRole("group", { name: "Who names Merlin?" })
        .getByRole("button", { name: "Morgana" }),
    );
    await phone.tap(dealButton(phone));
    await phone.tap("Help");
    await expect(phone.dialog).toContainText("Then Morgana names one other player");
  });

  test("house rules chosen here reach the game", async ({ page, phone }) => {
    await phone.pasteNames(FIVE_NAMES.join());
    await phone.tap(page.getByText("House rules"));
    await phone.tap("No limit");
    await phone.tap("Rejection fails the quest");
    await phone.tap(page.getByRole("switch", { name: "Unmask evil" }));
    await phone.tap(dealButton(phone));
    await phone.tap("Help");
    await expect(phone.dialog).toContainText("Five rejections in a row fail the quest.");
    await expect(phone.dialog).toContainText("evil is unmasked");
  });
});

test.describe("Narrator only", () => {
  const visit = async (phone, ...steps) => {
    for (const step of ["Home", ...steps]) await phone.tap(step);
  };

  test("follows the game's line-up until it is given its own", async ({ phone }) => {
    await phone.tap("Add player");
    await visit(phone, /^Narrator only/);
    await phone.shows("6 players: Merlin, Loyal");
    await visit(phone, /^Avalon/, "Add player", "Classic");
    await visit(phone, /^Narrator only/);
    await phone.shows("7 players: Merlin, Percival");

    for (const step of ["Change line-up", "9", "Done"]) await phone.tap(step);
    await visit(phone, /^Avalon/, "First game");
    await expect(phone.button("Deal to 9 players")).toBeEnabled();
    await visit(phone, /^Narrator only/);
    await phone.shows("9 players: Merlin, Percival");
  });

  test("stops listening to other tabs once it is closed", async ({ page, phone }) => {
    const devtools = await phone.devtools();
    const listeners = async () => {
      const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
      const found = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
      return found.listeners.filter(({ type }) => ["storage", "pageshow"].includes(type)).length;
    };
    await visit(phone);
    await expect(phone.prompt).toHaveText("Round Table");
    const atHome = await listeners();
    await phone.tap(/^Narrator only/);
    await expect.poll(listeners).toBeGreaterThan(atHome);
    await visit(phone);
    await expect.poll(listeners).toBe(atHome);

    await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
    await phone.tap(/^Narrator only/);
    await expect(phone.prompt).toHaveText("Night falls");
  });
});
