// The story and the replay of one finished game.

import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { History, lines, record } from "./support/history.js";
import { misfits, smallTargets } from "./support/measure.js";
import { test as base } from "./support/test.js";

const test = base.extend({ history: ({ phone }, use) => use(new History(phone)) });

test("Avalon's story reads ten players at any moment, by keyboard too", async ({ page, phone, history }) => {
  await history.show(record("merlin-assassinated"));
  const readings = () => phone.readAll(page.locator(".chart-lane > p"));
  await expect(page.locator(".chart-lane.evil small")).toHaveCount(4);
  await expect(page.locator(".chart-marks :is(.success, .fail)")).toHaveText(["1", "2", "3", "4"]);
  for (const words of ["Turning point", "Who gave Merlin away", "Who hid best", "These are estimates"]) {
    await phone.shows(words);
  }
  const chart = await page.locator(".chart-lanes").boundingBox();
  expect(chart.height).toBeLessThan(400);
  expect(await page.locator(".scroll").evaluate((box) => box.scrollWidth)).toBe(360);
  expect(await smallTargets(page)).toEqual([]);

  const slider = page.getByRole("slider");
  await expect(slider).toHaveAttribute("aria-valuetext", "Quest 4 succeeded");
  expect(new Set(await readings()).size).toBeGreaterThan(3);
  const pad = page.locator(".chart-marks");
  await pad.scrollIntoViewIfNeeded();
  const { x, y, width } = await pad.boundingBox();
  await phone.touch("touchStart", [{ x: x + width - 5, y: y + 60 }]);
  for (const part of [0.8, 0.5, 0.25]) await phone.touch("touchMove", [{ x: x + width * part, y: y + 60 }]);
  await phone.release();
  await expect(slider).toHaveAttribute("aria-valuetext", "Quest 1 succeeded");
  await slider.press("Home");
  await expect.poll(readings).toEqual(Array(10).fill("40%"));
  await slider.press("End");
  for (const button of ["Later", "Earlier", "Earlier"]) await phone.tap(button);
  await expect(slider).toHaveAttribute("aria-valuetext", "Quest 3 failed");
  await phone.tap("Watch this moment");
  await expect(history.words).toContainText("Ben played Fail.");
  await phone.tap("Back");
  await expect(slider).toHaveAttribute("aria-valuetext", "Quest 3 failed");
  await expect(phone.button("Watch this moment")).toBeInViewport();
});

test("Avalon's replay shows roles and cards only when asked", async ({ page, phone, history }) => {
  await history.show(record("merlin-assassinated"));
  await phone.tap("Replay move by move");
  await expect(history.words).toContainText("Zoë leads first.");
  await phone.tap("Later");
  await expect(history.words).toContainText("The team: Ana, Cho and Dev");
  await phone.tap("Later");
  await expect(history.words).toContainText("Approved, 6 to 4");
  await expect(page.getByRole("img", { name: "Rejected" })).toHaveCount(4);
  await page.getByRole("slider").fill("9");
  await expect(history.words).toContainText("Quest failed: 1 Fail");
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/Mordred|Ben played/);

  await phone.tap("Everything revealed");
  await expect(history.words).toContainText("Ben played Fail.");
  await expect(page.getByRole("img", { name: "Ben: Mordred, Evil" })).toBeVisible();
  for (const size of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    expect(await misfits(page, ".seat, .track, .replay-words, .replay .stepper-row")).toEqual([]);
    expect(await smallTargets(page)).toEqual([]);
  }
  await page.getByRole("slider").press("End");
  await expect(history.words).toContainText("Ben named Cho, who was Merlin");
});

test("Camelot's story marks the Traitor's secret moves, and its replay opens the hands", async ({ page, phone, history }) => {
  await history.show(record("camelot-hidden-traitor"));
  const [white, black] = await phone.readAll(page.locator(".chart-lane > p"));
  await expect(page.locator(".finale-white")).toHaveCount(Number(white));
  await expect(page.locator(".finale-black")).toHaveCount(Number(black));
  const listed = await page.locator(".finale-deed small").allTextContents();
  const turns = [...new Set(listed.map((turn) => Number(turn.replace("Turn ", ""))))].sort((a, b) => a - b);
  const marks = page.locator(".chart-marks .deed");
  expect(turns.length).toBeGreaterThan(1);
  expect(await marks.evaluateAll((all) => all.map((mark) => Number(mark.style.getPropertyValue("--at"))))).toEqual(turns);

  await page.getByRole("slider").fill(String(turns[0]));
  await expect(page.locator(".chart .stepper-row")).toContainText("unseen:");
  await phone.tap("Watch this moment");
  await expect(history.words).toContainText(`Turn ${turns[0]} ·`);
  await expect(page.locator(".replay-hand small")).toHaveText(["Traitor", "Loyal", "Loyal", "Loyal"]);
  await expect(page.locator(".replay-hand .card").first()).toBeVisible();
  await phone.tap("As the table saw it");
  await expect(page.locator(".replay-hand, .replay-secret")).toHaveCount(0);
});

test("a reload keeps a replay, a story and a record as they were, and Back closes one at a time", async ({ page, phone, history }) => {
  await history.open();
  await history.import(lines([record("merlin-assassinated")]), "Added 1 game.");
  await history.showPlayer("Ben");
  await phone.tap(history.rows);
  await phone.tap("Earlier");
  const moment = await page.getByRole("slider").getAttribute("aria-valuetext");
  await phone.tap("Watch this moment");
  await expect(history.words).toContainText("Approved");
  const words = await history.words.textContent();

  await phone.reload();
  await expect(history.words).toHaveText(words);
  await expect(page.getByRole("img", { name: "Ben: Mordred, Evil" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", moment);
  await page.goBack();
  await expect(phone.prompt).toHaveText("Ben");
  await page.goBack();
  await expect(history.rows).toHaveCount(10);
  await page.goBack();
  await expect(phone.button("History")).toBeVisible();
});

test("a run of looks is one line for each player", async ({ page, phone, history }) => {
  const game = record("merlin-survived");
  const looks = Array.from({ length: 3000 }, (_, index) => ({ look: { seat: index % 2 } }));
  await history.show({ ...game, events: game.events.toSpliced(1, 0, ...looks) });
  const lines = [/^Ana checked their role 1500 times/, /^Ben checked their role 1500 times/];
  await expect(page.getByText(/times\.$/)).toHaveText(lines);
  await phone.tap("Replay move by move");
  await phone.tap("Later");
  await expect(history.words.getByText(/checked/)).toHaveText(lines);
});

test("every kind of ending has a story, and a replay in words", async ({ page, phone, history }) => {
  const files = readdirSync(new URL("../fixtures/format-1/records/", import.meta.url));
  const names = files.map((file) => file.replace(".json", "")).filter((name) => !/unfinished|late-joiner|no-rejection-limit/.test(name));
  await history.open();
  await history.import(lines(names.map(record)), `Added ${names.length} games.`);
  for (const [index, name] of names.entries()) {
    await history.rows.nth(index).dispatchEvent("click");
    await expect(page.locator(".chart"), name).toBeVisible();
    await phone.button("Replay move by move").dispatchEvent("click");
    await phone.button("Everything revealed").dispatchEvent("click");
    const told = await page.getByRole("slider").evaluate(async (slider) => {
      const told = [];
      for (let step = Number(slider.max); step >= 0; step -= Math.ceil(slider.max / 12)) {
        slider.value = step;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        // The app redraws in microtasks. Waiting for a paint would be many times slower.
        for (let turn = 0; turn < 20; turn++) await null;
        told.push(document.querySelector(".replay-words").textContent);
      }
      return told;
    });
    expect(told, name).not.toContain("");
    expect(new Set(told).size, name).toBeGreaterThan(told.length / 3);
    await phone.button("Back").dispatchEvent("click");
    await expect(page.locator(".chart")).toBeVisible();
    await phone.button("Back").dispatchEvent("click");
  }
});

test("the story tells of a flipped card, and of what moved the table's opinion", async ({ page, phone, history }) => {
  await history.show(record("every-module"));
  await expect(page.locator(".review-card .evidence").first()).toContainText(/played Fail|voted (for|against)|That left|No Fail/);
  const told = [];
  await page.getByRole("slider").first().focus();
  await page.keyboard.press("Home");
  for (let moment = 0; moment < 20; moment++) {
    told.push(await phone.read(page.locator(".review")));
    await page.keyboard.press("ArrowRight");
  }
  expect(told.join()).toContain(" went. Excalibur flipped P");
});

test("Camelot's story has a turning point and the Traitor's part, and its replay ends on the winner", async ({ page, phone, history }) => {
  await history.show(record("camelot-hidden-traitor"));
  await expect(page.locator(".review-card")).toHaveText([/did Camelot more harm.*After it: swords/s, /who was never unmasked/]);
  await phone.tap("Replay move by move");
  await page.getByRole("slider", { name: /^Step|^Move|^Position/ }).press("End");
  await expect(history.words).toContainText("Camelot falls");
});
