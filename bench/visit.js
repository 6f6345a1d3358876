// What the measures share: a first-time visitor with a phone, and a host to visit.

import { phone } from "../playwright.config.js";
import { asSent, startHost } from "../tests/browser/support/server.js";

/**
 * @typedef {import("../tests/browser/support/server.js").Site} Site
 * @typedef {{ browser: import("@playwright/test").Browser, site: Site }} Subject
 * @typedef {object} Visit
 * @property {import("@playwright/test").Page} page
 * @property {import("@playwright/test").CDPSession} devtools
 * @property {Awaited<ReturnType<typeof startHost>>} host
 * @property {() => Promise<number>} open Loads the site, and gives the milliseconds until it is usable.
 */

export const TIMED_RUNS = 7;
export const QUARTER_SPEED = { rate: 4 };

/**
 * Calls `measure` with a new browser profile, in which nothing is cached.
 * @template T
 * @param {Subject} subject
 * @param {(visit: Visit) => Promise<T>} measure
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
export async function visit({ browser, site }, measure, options = {}) {
  const host = await startHost(site);
  const context = await browser.newContext({ ...phone, ...options });
  try {
    const page = await context.newPage();
    await page.addInitScript(markUsable);
    const open = async () => {
      await page.goto(host.url, { waitUntil: "commit" });
      return startOf(page, "usable");
    };
    return await measure({ page, host, open, devtools: await context.newCDPSession(page) });
  } finally {
    await context.close();
    await host.close();
  }
}

/**
 * Times a start from the offline copy, with the host unplugged and the worker stopped.
 * @param {Visit} visit
 * @param {(page: Visit["page"]) => Promise<void>} [prepare] Runs during the earlier, online visit.
 */
export async function startOffline({ page, devtools, host, open }, prepare) {
  await open();
  // The empty app has the same worker, but no code to register it.
  await page.evaluate(() => navigator.serviceWorker.register("./sw.js").then(() => {}));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await prepare?.(page);
  host.reachable = false;
  await page.goto("about:blank");
  await devtools.send("Network.clearBrowserCache");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
  return open();
}

/**
 * Waits for an entry of the page's performance timeline, and gives its time.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export async function startOf(page, name) {
  const time = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime,
    name,
    { polling: 250 },
  );
  return Number(await time.jsonValue());
}

/**
 * Chromium's counters for the page, by name.
 * @param {Visit} visit
 */
export async function metrics({ devtools }) {
  await devtools.send("Performance.enable");
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/**
 * The bytes that cross the network for the chosen files.
 * @param {Site} site
 * @param {(name: string) => boolean} isChosen
 */
export function bytesSent(site, isChosen) {
  const files = [...site].filter(([name]) => isChosen(name));
  return files.reduce((sum, [name, contents]) => sum + asSent(name, contents).length, 0);
}

/** Runs in the page: marks the end of the first frame that shows a button. */
function markUsable() {
  requestAnimationFrame(function look() {
    const buttons = [...document.querySelectorAll("button")];
    if (buttons.some((button) => button.checkVisibility({ visibilityProperty: true }))) {
      setTimeout(() => performance.mark("usable"));
    } else {
      requestAnimationFrame(look);
    }
  });
}
