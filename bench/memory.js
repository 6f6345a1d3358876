// Reads the size of the wasm memory.

/** Runs in the page: keeps the memory of the app that Trunk announces. */
export function keepMemory() {
  addEventListener("TrunkApplicationStarted", (event) => {
    Reflect.set(window, "wasmMemory", /** @type {CustomEvent} */ (event).detail.wasm.memory);
  });
}

/** @param {import("@playwright/test").Page} page One that opened with `keepMemory`. */
export const memoryOf = (page) =>
  page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
