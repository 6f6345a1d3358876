import { writeFileSync } from "node:fs";
import sharp from "sharp";
import { GOLD, MARK, NIGHT } from "./mark.js";
import { asset } from "./paths.js";
import { shrink } from "./shapes.js";

/**
 * @param {number} scale The mark's share of the width.
 * @param {number} cornerRadius Zero where the system cuts the corners itself.
 */
function iconSvg(scale, cornerRadius) {
  const margin = Math.round(256 * (1 - scale));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<linearGradient id="gold" x2="0" y2="1"><stop stop-color="#f6dc94"/><stop offset=".5" stop-color="${GOLD}"/><stop offset="1" stop-color="#bd8b33"/></linearGradient>
<rect width="512" height="512" rx="${cornerRadius}" fill="${NIGHT}"/>
<g fill="url(#gold)" fill-rule="evenodd" transform="translate(${margin} ${margin}) scale(${scale})">${shrink(`<path d="${MARK}"/>`)}</g>
</svg>
`;
}

/**
 * @param {string} name
 * @param {number} side
 * @param {string} svg
 */
async function writePng(name, side, svg) {
  const { size } = await sharp(Buffer.from(svg))
    .resize(side)
    .png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(asset(`icons/${name}`));
  console.log(`${name}: ${size} bytes`);
}

/** Writes the favicon and the home-screen icons. */
export async function writeIcons() {
  const rounded = iconSvg(0.875, 104);
  writeFileSync(asset("icons/icon.svg"), rounded);
  await writePng("icon-192.png", 192, rounded);
  await writePng("icon-512.png", 512, rounded);
  // A mask may hide everything outside a circle of 80% of the width.
  await writePng("maskable-512.png", 512, iconSvg(0.75, 0));
  await writePng("apple-touch-icon.png", 180, iconSvg(0.84, 0));
}
