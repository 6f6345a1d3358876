import { expect } from "@playwright/test";
import { hash, nextBuild, test as whole, withFewClips } from "./support/host.js";
import { Position } from "./support/position.js";

const test = whole.extend({ host: ({ host }, use) => use(Object.assign(host, { site: withFewClips(host.site) })) });

const readyMark = (page) => page.getByText("Ready to play offline");
const updateButton = (page) => page.getByRole("button", { name: "Update now" });
const homeButton = (page) => page.getByRole("button", { name: "Narrator only" });
const nextBuildMark = (page) => page.locator("meta[name=next-build]");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const offlineFiles = (site) => [...site].filter(([name]) => name !== "sw.js" && !name.startsWith("previews/"));

async function visitUntilReady(page, host) {
  await page.goto(host.url);
  await expect(readyMark(page)).toBeVisible();
}

/** Unplugs the host, and empties the HTTP cache so that only the offline copy can answer. */
async function goOffline(page, host) {
  host.reachable = false;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

async function expectEveryFileServed(page, site) {
  // Another language's clips come only when it is chosen.
  const files = offlineFiles(site).filter(([name]) => !/^audio\/(?!en\/)/.test(name));
  const served = await page.evaluate(
    (names) => {
      const hashed = async (name) => {
        const digest = await crypto.subtle.digest("SHA-256", await (await fetch(name)).arrayBuffer());
        return [name, btoa(String.fromCharCode(...new Uint8Array(digest)))];
      };
      return Promise.all(names.map(hashed));
    },
    files.map(([name]) => name),
  );
  expect(served).toEqual(files.map(([name, contents]) => [name, hash(contents)]));
}

/** Looks for an update, and gives the state in which the new worker ends. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing.state;
  });
}

whole("after one visit the app starts offline, with every file", async ({ page, host }) => {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await visitUntilReady(page, host);
  expect(errors).toEqual([]);

  await goOffline(page, host);
  await expectEveryFileServed(page, host.site);
  for (const address of ["", "index.html", "?from=a-link"]) {
    await page.goto(host.url + address);
    await expect(homeButton(page)).toBeVisible();
    await expect(readyMark(page)).toBeVisible();
  }
});

test("it starts offline from a host that redirects index.html", async ({ page, host }) => {
  host.redirectsIndex = true;
  await visitUntilReady(page, host);
  await goOffline(page, host);
  await page.reload();
  await expect(homeButton(page)).toBeVisible();
});

test("an update waits for its button, and reloads only that tab", async ({
  page,
  context,
  host,
}) => {
  await visitUntilReady(page, host);
  const [oldCache] = await cacheNames(page);
  await page.evaluate(() => caches.open("a neighbouring site"));

  host.site = nextBuild(host.site);
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  const otherTab = await context.newPage();
  await otherTab.goto(host.url);
  await page.reload();
  for (const tab of [otherTab, page]) {
    await expect(updateButton(tab)).toBeVisible();
    await expect(nextBuildMark(tab)).toHaveCount(0);
  }

  let loads = 0;
  page.on("load", () => loads++);
  await updateButton(page).click();
  await expect(nextBuildMark(page)).toHaveCount(1);
  await expect(readyMark(page)).toBeVisible();
  expect(loads).toBe(1);
  expect(await cacheNames(page)).toContain(oldCache);

  await expect(nextBuildMark(otherTab)).toHaveCount(0);
  await updateButton(otherTab).click();
  await expect(nextBuildMark(otherTab)).toHaveCount(1);

  // With no other tab to need them, the next update clears the old copies.
  await otherTab.close();
  host.site = nextBuild(host.site);
  await page.reload();
  await updateButton(page).click();
  await expect(readyMark(page)).toBeVisible();
  expect(await cacheNames(page)).toEqual(["a neighbouring site", expect.stringContaining("next-next-")]);
});

const HALF_UPLOADS = {
  "a stale file": (next, old) => next.set("index.html", old.get("index.html")),
  "a missing file": (next) => next.delete("icons/icon-512.png"),
};
for (const [fault, spoil] of Object.entries(HALF_UPLOADS)) {
  test(`a deploy with ${fault} leaves the old version whole`, async ({ page, host }) => {
    const old = host.site;
    await visitUntilReady(page, host);
    host.site = nextBuild(old);
    spoil(host.site, old);
    expect(await tryUpdate(page)).toBe("redundant");
    expect(await cacheNames(page)).toHaveLength(1);

    await goOffline(page, host);
    await page.reload();
    await expect(readyMark(page)).toBeVisible();
    await expect(updateButton(page)).toHaveCount(0);
    await expectEveryFileServed(page, old);

    host.site = nextBuild(old);
    host.reachable = true;
    await page.reload();
    await expect(updateButton(page)).toBeVisible();
  });
}

test("a first copy that fails says so, and is retried online", async ({
  page,
  context,
  host,
}) => {
  const sound = host.site;
  host.site = new Map(sound).set("icons/icon-512.png", Buffer.from("cut short"));
  await page.goto(host.url);
  await expect.poll(() => host.sent).toContain("sw.js");
  const registered = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()));
  await expect.poll(registered).toBe(false);
  await expect(homeButton(page)).toBeVisible();
  await expect(page.getByText("could not be saved")).toBeVisible();

  await context.setOffline(true);
  host.site = sound;
  await context.setOffline(false);
  await expect(readyMark(page)).toBeVisible();
});

test("a copy without its voice says so, and can be tried again", async ({ page, phone, host }) => {
  const whole = host.site;
  host.site = new Map([...whole].filter(([name]) => !name.startsWith("audio/")));
  await page.goto(host.url);
  await phone.shows("without the narrator’s voice");
  host.site = whole;
  await phone.tap("Try again");
  await expect(readyMark(page)).toBeVisible();
});

test("an update is looked for on coming back to the app, and offered only between games", async ({ page, phone, host }) => {
  await phone.openWith({ avalon: new Position().save() }, host.url);
  await expect(readyMark(page)).toBeVisible();
  host.site = nextBuild(host.site);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await phone.reload();
  await expect(phone.button(/^Resume/)).toBeVisible();
  await expect(readyMark(page)).toBeVisible();
  await expect(updateButton(page)).toHaveCount(0);
  await phone.openWith({ avalon: new Position().rejected(5).save() }, `${host.url}index.html`);
  await expect(updateButton(page)).toBeVisible();
});

test("once the copy is ready, both games are compiled before they are opened", async ({ page, host }) => {
  await visitUntilReady(page, host);
  const parts = () => page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/split_\w+/) ?? []));
  await expect.poll(async () => (await parts()).sort()).toEqual(["split_avalon", "split_camelot"]);
});

test("a copy that another site deletes is fetched again", async ({ page, host }) => {
  await visitUntilReady(page, host);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await visitUntilReady(page, host);
  await goOffline(page, host);
  await expectEveryFileServed(page, host.site);
});

test("over plain http, with no service worker, the app still runs", async ({ page, host }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(host.url.replace("127.0.0.1", "home-network.test"));
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await expect(homeButton(page)).toBeVisible();
  await expect(readyMark(page)).toHaveCount(0);
  await homeButton(page).click();
  await expect(homeButton(page)).toBeHidden();
  expect(errors).toEqual([]);
});
