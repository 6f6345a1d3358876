import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} name A path inside `assets/`. */
export const asset = (name) => fileURLToPath(new URL(`../../assets/${name}`, import.meta.url));

/** @param {string} specifier A file beside this one, or inside a package. */
export const readSource = (specifier) => readFileSync(new URL(import.meta.resolve(specifier)));

/** @param {string} specifier */
export const readJson = (specifier) => JSON.parse(readSource(specifier).toString());
