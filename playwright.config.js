import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { FONTS } from "./tests/browser/support/fonts.js";
import { FOLDER, PORT } from "./tests/browser/support/server.js";

const url = `http://127.0.0.1:${PORT}${FOLDER}`;

function findChromium() {
  const known = readFileSync(new URL("xtask/chromium-names.txt", import.meta.url), "utf8");
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : known.trim().split(/\r?\n/);
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => path.resolve(folder, name)))
    .find((program) => existsSync(program));
  if (!found) throw new Error("Chromium was not found: install it, or set CHROMIUM to its path");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  env: { ...process.env, FONTCONFIG_FILE: FONTS },
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    // Drawing in software is quicker than emulating a graphics card.
    "--disable-gpu",
    // A name that browsers do not trust as they do localhost, for tests of plain http.
    "--host-resolver-rules=MAP home-network.test 127.0.0.1",
  ],
};

/** These take a fifth off each page load. The benchmark leaves the browser as players have it. */
const FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface"];

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  // Playwright empties this folder, so runs on different ports each need their own.
  outputDir: `test-results/${PORT}`,
  grepInvert: process.env.FULL ? undefined : /@long/,
  fullyParallel: true,
  // More than a small machine has cores, because tests spend much of their time waiting for frames.
  workers: 4,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    ...phone,
    launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FEWER_PROCESSES] },
    baseURL: url,
    locale: "en-GB",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
  webServer: { command: "node tests/browser/support/server.js", url },
});
