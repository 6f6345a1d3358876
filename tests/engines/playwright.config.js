// Playwright only runs these tests. The browsers are the system's, and are driven over WebDriver.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/engines",
  projects: [{ name: "webkit" }, { name: "firefox" }],
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
