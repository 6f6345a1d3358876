// The app in a language that the test cannot read.

import { readdirSync, readFileSync } from "node:fs";

const LOCALES = new URL("../../../locales/", import.meta.url);

/** @param {URL} folder */
const fluentFiles = (folder) => readdirSync(folder).filter((name) => name.endsWith(".ftl"));

/** Every language but English. */
export const TRANSLATIONS = fluentFiles(LOCALES).map((name) => name.replace(".ftl", ""));

/**
 * Looks up the messages that are one plain line.
 * @param {string} tag
 */
export function wordsOf(tag) {
  const english = fluentFiles(new URL("en/", LOCALES)).map((name) => `en/${name}`);
  const files = tag === "en" ? english : [`${tag}.ftl`];
  const source = files.map((name) => readFileSync(new URL(name, LOCALES), "utf8")).join("\n");
  return (/** @type {string} */ id) => {
    const text = new RegExp(`^${id} = ([^{\\r\\n]+)$`, "m").exec(source)?.[1];
    if (!text) throw new Error(`${tag} has no plain message ${id}`);
    return text;
  };
}
