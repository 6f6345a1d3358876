// Starts the wasm of crates/worker, and answers each question in the order of asking.

/* global wasm_bindgen */
importScripts("counsel.js");

/** @type {((options: object) => Promise<unknown>) & {answer(question: string, record: string): string | undefined}} */
// @ts-expect-error The script above declares it.
const counsel = wasm_bindgen;
const ready = counsel({ module_or_path: "counsel_bg.wasm" });

self.onmessage = async ({ data: [question, record] }) => {
  try {
    await ready;
    self.postMessage(counsel.answer(question, record));
  } catch {
    self.postMessage(undefined);
  }
};
