import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { MARK } from "./mark.js";
import { asset, readJson } from "./paths.js";
import { evenOutInk, inkCoverage, shrink } from "./shapes.js";

/**
 * @typedef {object} Emblem A row of `emblems.json`.
 * @property {string} sprite
 * @property {string} id
 * @property {string} icon Its name on game-icons.net.
 * @property {string} author
 * @property {string} [inkGroup] Emblems that stand for alternative secrets share a group.
 * @property {boolean} [upsideDown]
 *
 * @typedef {import("./shapes.js").Shape & { sprite: string, id: string, inkGroup?: string }} SpriteSymbol
 */

/** @type {Emblem[]} */
const emblems = readJson("./emblems.json");
/** @type {Record<string, string>} Our own path data on a 48 grid, filled by the even-odd rule. */
const glyphs = readJson("./glyphs.json");
/** @type {Record<string, { body: string }>} */
const gameIcons = readJson("@iconify-json/game-icons/icons.json").icons;

/**
 * @param {Emblem} emblem
 * @returns {SpriteSymbol}
 */
function borrowed({ sprite, id, icon, author, inkGroup, upsideDown }) {
  if (!Object.hasOwn(gameIcons, icon)) throw new Error(`${id}: game-icons has no icon "${icon}"`);
  if (!author) throw new Error(`${id}: the author is missing`);
  const upright = gameIcons[icon].body;
  const body = upsideDown ? upright.replaceAll("<path", '<path transform="matrix(1 0 0 -1 0 512)"') : upright;
  return { sprite, id, inkGroup, viewBox: "0 0 512 512", body: shrink(body) };
}

/**
 * @param {string} id
 * @param {string} path
 * @param {number} grid
 * @returns {SpriteSymbol}
 */
function drawn(id, path, grid) {
  const body = shrink(`<path fill-rule="evenodd" d="${path}"/>`);
  return { sprite: "common", id, viewBox: `0 0 ${grid} ${grid}`, body };
}

/**
 * @param {string} name
 * @param {SpriteSymbol[]} symbols
 */
function writeSprite(name, symbols) {
  // `<use>` inherits nothing from the sprite's root, so each symbol carries the fill.
  const lines = symbols.map(
    ({ id, viewBox, body }) => `<symbol id="${id}" viewBox="${viewBox}" fill="currentColor">${body}</symbol>\n`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">\n${lines.join("")}</svg>\n`;
  writeFileSync(asset(`emblems/${name}.svg`), svg);
  console.log(`${name}.svg: ${gzipSync(svg).length} bytes gzipped`);
}

/** Writes every sprite, and the list of authors that the About page shows. */
export async function writeSprites() {
  const symbols = [
    drawn("round-table", MARK, 512),
    ...emblems.map(borrowed),
    ...Object.entries(glyphs).map(([id, path]) => drawn(id, path, 48)),
  ];
  for (const group of new Set(emblems.flatMap(({ inkGroup }) => inkGroup ?? []))) {
    const members = symbols.filter(({ inkGroup }) => inkGroup === group);
    await evenOutInk(members);
    for (const member of members) {
      console.log(`${group} ${member.id}: ${(100 * (await inkCoverage(member))).toFixed(1)}% ink`);
    }
  }
  for (const name of new Set(symbols.map(({ sprite }) => sprite))) {
    writeSprite(name, symbols.filter(({ sprite }) => sprite === name));
  }
  const authors = [...new Set(emblems.map(({ author }) => author))].sort();
  writeFileSync(asset("emblems/authors.txt"), `${authors.join("\n")}\n`);
}
