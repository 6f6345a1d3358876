import { visit } from "../visit.js";

/** Runs in the page: keeps the memory of the app that Trunk announces. */
function keepMemory() {
  addEventListener("TrunkApplicationStarted", (event) => {
    Reflect.set(window, "wasmMemory", /** @type {CustomEvent} */ (event).detail.wasm.memory);
  });
}

/** @type {import("../run.js").Measure} */
export default {
  title: "Wasm memory on the home screen",
  unit: "MB",
  limit: 32,
  take: (subject) =>
    visit(subject, async ({ page, open }) => {
      await page.addInitScript(keepMemory);
      await open();
      return page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    }),
};
