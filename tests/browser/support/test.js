// Playwright's `test`, with a phone in hand. Every test also fails on an error in the console, or on
// a request for anything but the app's own files.

import { test as base, expect } from "@playwright/test";
import { paceTaps, Phone, skipAnimations, stopClock } from "./phone.js";
import { FOLDER, readSite } from "./server.js";

const ownPaths = new Set(["", ...readSite().keys()].map((name) => FOLDER + name));

export const test = base.extend({
  // Otherwise every test would fetch the whole offline copy.
  serviceWorkers: "block",
  /** Leaves timers and animations running as they do for players. */
  realTime: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern
  expectedErrors: ({}, use) => use([]),
  /** Lets the console show the errors that a test causes on purpose. */
  expectErrors: ({ expectedErrors }, use) => use((pattern) => expectedErrors.push(pattern)),

  context: async ({ context, realTime, baseURL, expectedErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(`uncaught: ${error.error()}`));
    context.on("console", (message) => {
      const isExpected = expectedErrors.some((pattern) => pattern.test(message.text()));
      if (message.type() === "error" && !isExpected) faults.push(`console: ${message.text()}`);
    });
    context.on("request", (request) => {
      const { origin, pathname, search } = new URL(request.url());
      const isOwn = origin === new URL(baseURL).origin && ownPaths.has(pathname) && !search;
      if (!isOwn || request.method() !== "GET") faults.push(`request: ${request.url()}`);
    });
    await paceTaps(context);
    if (!realTime) await Promise.all([stopClock(context), skipAnimations(context)]);
    await use(context);
    expect(faults).toEqual([]);
  },

  phone: ({ page }, use) => use(new Phone(page)),
});
