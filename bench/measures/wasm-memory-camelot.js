import { expectBoard, saveLongGame } from "../long-game.js";
import { keepMemory, memoryOf } from "../memory.js";
import { visit } from "../visit.js";
import atHome from "./wasm-memory.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Wasm memory in Camelot, against home",
  unit: "MB",
  limit: 32,
  take: (subject) =>
    visit(subject, async ({ page, open }) => {
      await page.addInitScript(keepMemory);
      await open();
      await saveLongGame(page);
      await page.goto("about:blank");
      await open();
      await expectBoard(page);
      await page.getByRole("button", { name: "What has happened" }).tap();
      await page.getByRole("dialog").waitFor();
      return memoryOf(page);
    }),
  against: atHome.take,
};
