import { keepMemory, memoryOf } from "../memory.js";
import { visit } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Wasm memory on the home screen",
  unit: "MB",
  limit: 32,
  take: (subject) =>
    visit(subject, async ({ page, open }) => {
      await page.addInitScript(keepMemory);
      await open();
      return memoryOf(page);
    }),
};
