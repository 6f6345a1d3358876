import { writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { asset, readSource } from "./paths.js";

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡¿«»·Œœ‘’“”–—…`;

/** Writes the display face, cut down to Western European text, and its licence. */
export async function writeFont() {
  const whole = readSource("@fontsource/cinzel/files/cinzel-latin-700-normal.woff2");
  const subset = await subsetFont(whole, CHARACTERS, { targetFormat: "woff2" });
  writeFileSync(asset("fonts/cinzel-700.woff2"), subset);
  writeFileSync(asset("fonts/OFL.txt"), readSource("@fontsource/cinzel/LICENSE"));
  console.log(`cinzel-700.woff2: ${subset.length} bytes`);
}
