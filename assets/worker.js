// Starts the wasm of crates/worker, and answers each question in the order of asking.

/* global wasm_bindgen */
importScripts("computers.js");

/** @type {((options: object) => Promise<unknown>) & {answer(question: string, record: string): string | undefined}} */
// @ts-expect-error The script above declares it.
const computers = wasm_bindgen;
/** @type {Promise<unknown> | undefined} Begun by the first question, so that a failure is always caught. */
let ready;

self.onmessage = async ({ data: [question, record] }) => {
  try {
    await (ready ??= computers({ module_or_path: "computers_bg.wasm" }));
    self.postMessage(computers.answer(question, record));
  } catch {
    self.postMessage(undefined);
  }
};
