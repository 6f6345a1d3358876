// Draws every symbol of the built sprites at 160, 48 and 24 px, to judge them by eye.
import { readdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { GOLD, NIGHT } from "./mark.js";
import { asset } from "./paths.js";

const COLUMNS = 7;
const [CELL_WIDTH, CELL_HEIGHT] = [228, 190];

const output = process.argv[2];
if (!output) {
  console.error("Usage: npm run sheet -- OUTPUT.png");
  process.exit(2);
}

const symbols = readdirSync(asset("emblems"))
  .filter((name) => name.endsWith(".svg"))
  .flatMap((name) => [...readFileSync(asset(`emblems/${name}`), "utf8").matchAll(/<symbol id="(.+?)"(.+)<\/symbol>/g)]);

const cells = symbols.map(
  ([, id, rest], index) => `<symbol id="s${index}"${rest}</symbol>
<g transform="translate(${(index % COLUMNS) * CELL_WIDTH + 6} ${Math.floor(index / COLUMNS) * CELL_HEIGHT + 6})">
<use href="#s${index}" width="160" height="160"/>
<use href="#s${index}" x="164" y="30" width="48" height="48"/>
<use href="#s${index}" x="176" y="100" width="24" height="24"/>
<text y="176" font-size="14" fill="#fff">${id}</text></g>`,
);
const height = Math.ceil(cells.length / COLUMNS) * CELL_HEIGHT;
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${COLUMNS * CELL_WIDTH}" height="${height}" color="${GOLD}">${cells.join("")}</svg>`;
await sharp(Buffer.from(svg)).flatten({ background: NIGHT }).toFile(output);
