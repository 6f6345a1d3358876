// Draws the built portraits at 200 x 280 and 30 x 42, in colour and as the private card shows them, to judge them by eye.
import sharp from "sharp";
import { asset } from "../paths.js";
import { ROLES } from "./roles.js";
import { HEIGHT, WIDTH } from "./window.js";

const COLUMNS = 7;
const [CELL_WIDTH, CELL_HEIGHT] = [WIDTH + 76, HEIGHT + 8];
/** @type {import("sharp").Matrix3x3} CSS `grayscale(1) sepia(1) brightness(.6)`. */
const PRIVATE = [
  [0.172, 0.58, 0.059],
  [0.153, 0.516, 0.052],
  [0.12, 0.402, 0.041],
];
const VIEWS = [
  { width: WIDTH, x: 4, y: 4, greyed: false },
  { width: 30, x: WIDTH + 8, y: 4, greyed: false },
  { width: 30, x: WIDTH + 8, y: 54, greyed: true },
  { width: 65, x: WIDTH + 8, y: 104, greyed: true },
];

const output = process.argv[2];
if (!output) {
  console.error("Usage: npm run portrait-sheet -- OUTPUT.png");
  process.exit(2);
}

const ids = Object.keys(ROLES);
const pictures = ids.flatMap((id, index) =>
  VIEWS.map(async ({ width, x, y, greyed }) => {
    const card = sharp(asset(`art/roles/${id}.svg`)).resize(width);
    const input = await (greyed ? card.recomb(PRIVATE) : card).png().toBuffer();
    return { input, left: (index % COLUMNS) * CELL_WIDTH + x, top: Math.floor(index / COLUMNS) * CELL_HEIGHT + y };
  }),
);
const size = { width: COLUMNS * CELL_WIDTH, height: Math.ceil(ids.length / COLUMNS) * CELL_HEIGHT };
await sharp({ create: { ...size, channels: 3, background: "#1c2440" } })
  .composite(await Promise.all(pictures))
  .toFile(output);
