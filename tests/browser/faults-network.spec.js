// A network that fails during the first visit, and a new version in the middle of a game.

import { expect } from "@playwright/test";
import { nextBuild, test, withFewClips } from "./support/host.js";
import { Phone, skipAnimations } from "./support/phone.js";
import { play, sitDown, TABLES } from "./support/thumb.js";

const nextBuildMark = (page) => page.locator("meta[name=next-build]");

/** Takes files off the host, and gives the function that puts them back. */
function withhold(host, pattern) {
  const whole = host.site;
  host.site = new Map([...whole].filter(([name]) => !pattern.test(name)));
  expect(host.site.size).toBeLessThan(whole.size);
  return () => (host.site = whole);
}

/** Drops the connection of each request for such a file, until the function that it gives is called. */
async function cutAt(context, pattern) {
  await context.route(pattern, (route) => route.abort("internetdisconnected"));
  return () => context.unroute(pattern);
}

test.describe("with no offline copy yet", () => {
  test.use({ serviceWorkers: "block" });

  const FIRST_LOAD = { script: /round-table-\w+\.js/, loader: /loader\.js/, wasm: /round-table-\w+\.wasm/, text: /\/text\// };
  for (const [stage, pattern] of Object.entries(FIRST_LOAD)) {
    test(`a start that loses its ${stage} says so, and goes on when the network is back`, async ({ context, page, phone }) => {
      const mend = await cutAt(context, pattern);
      await page.goto("./");
      await phone.shows("Round Table could not be loaded");
      await context.setOffline(true);
      await mend();
      await context.setOffline(false);
      await expect(phone.button(/^Narrator only/)).toBeVisible();
    });
  }

  test("each part that does not arrive can be tried again", async ({ context, page, phone }) => {
    await skipAnimations(context);
    await phone.open();
    for (const [name, pattern] of [[/^Avalon/, /chunk_/], [/^Shadows/, /style\/camelot/], [/^History/, /split_history/]]) {
      const mend = await cutAt(context, pattern);
      await phone.tap(name);
      await phone.shows("A part of the app could not be loaded");
      await mend();
      await phone.tap("Try again");
      await expect(page.locator(".absent")).toHaveCount(0);
      await phone.tap("Home");
    }
    const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href?.match(/style\/(\w+)/)[1]));
    expect(sheets.filter(Boolean).sort()).toEqual(["avalon", "camelot", "evening", "history", "seating"]);
  });

  test("Camelot plays on without one clip, picture or font", async ({ host, phone }) => {
    withhold(host, /^(audio|fonts|icons)\//);
    await sitDown(phone, TABLES.Camelot, 1, host.url);
    await play(phone, 80);
    expect(JSON.parse(await phone.stored("camelot")).events.length).toBeGreaterThan(20);
  });

  test("after a deploy, a part that is gone leads to the new version with the game kept", async ({ host, page, phone }) => {
    await sitDown(phone, TABLES.Avalon, 1, host.url);
    await play(phone, 40);
    const save = await phone.stored("avalon");
    host.site = nextBuild(host.site);
    await page.goBack();
    await phone.tap(/^History/);
    await phone.tap("Reload and continue");
    await expect(nextBuildMark(page)).toHaveCount(1);
    await phone.tap("Home");
    await phone.tap(/^Resume/);
    await expect(phone.screen).toBeVisible();
    await expect(phone.secret).toHaveCount(0);
    expect(await phone.stored("avalon")).toBe(save);
  });

  test("a worker that cannot answer this version leads to a reload, and the game goes on", async ({ host, page, phone }) => {
    const next = nextBuild(host.site);
    host.site = new Map(host.site).set("worker.js", Buffer.from("onmessage = () => postMessage('another shape')"));
    await sitDown(phone, TABLES["Avalon with computers"], 1, host.url);
    await play(phone, 80);
    // The newcomer keeps trying again, which takes the notice down for a step.
    if (!(await phone.button("Try again").count())) await play(phone, 1);
    await phone.shows("A part of the app could not be loaded");
    host.site = next;
    await (await phone.devtools()).send("Network.clearBrowserCache");
    await phone.tap("Reload and continue");
    await expect(nextBuildMark(page)).toHaveCount(1);
    expect(await play(phone, 3000)).toBe(false);
  });
});

test("a game plays on offline in its own version while another tab updates", async ({ context, host, page, phone }) => {
  host.site = withFewClips(host.site);
  const other = new Phone(await context.newPage());
  await other.open(host.url);
  await other.shows("Ready to play offline");
  await sitDown(phone, TABLES["Avalon with computers"], 1, host.url);
  await play(phone, 3);

  host.site = nextBuild(host.site);
  await other.open(`${host.url}index.html#/`);
  // No update is offered beside the unfinished game, so this does what its button would.
  const activate = async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    waiting?.postMessage("activate");
    return Boolean(waiting) && new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true)));
  };
  await expect.poll(() => other.page.evaluate(activate)).toBe(true);
  await other.reload();
  await expect(nextBuildMark(other.page)).toHaveCount(1);
  await other.shows("Ready to play offline");
  host.reachable = false;
  await (await phone.devtools()).send("Network.clearBrowserCache");

  // The worker, and the History page's part, are both needed for the first time.
  expect(await play(phone, 3000)).toBe(false);
  await phone.tap(/story/);
  await expect(phone.button("Replay move by move")).toBeVisible();
  await expect(nextBuildMark(page)).toHaveCount(0);

  await other.tap(/^History/);
  await expect(other.page.locator(".history-row")).toHaveCount(1);
});
