// Gives every card the same brightness, so that the glow of a greyed card does not tell its role.
import sharp from "sharp";
import { NIGHT } from "../mark.js";
import { recolourGlass } from "./glass.js";

/** @typedef {{ grey: number, light: number }} Levels Means, from 0 to 1, of the sRGB grey and of its linear light. */

/** @type {Levels} */
const TARGET = { grey: 0.3, light: 0.135 };
/** @type {Levels} How far the brightest card may exceed the darkest. */
const CARD_TOLERANCE = { grey: 0.01, light: 0.06 };
/** @type {Levels} The same for the averages of the two sides. */
const SIDE_TOLERANCE = { grey: 0.003, light: 0.015 };
const ROUNDS = 16;

/** @param {ArrayLike<number>} rgb */
const greyOf = (rgb) => 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2];

/** @param {number} grey */
const lightOf = (grey) => (grey <= 0.04045 ? grey / 12.92 : ((grey + 0.055) / 1.055) ** 2.4);

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @param {number[]} values */
const spread = (values) => Math.max(...values) / Math.min(...values) - 1;

/**
 * @param {string} svg
 * @returns {Promise<Levels>}
 */
export async function measure(svg) {
  // Twice the card's size is near a phone's pixels. Fewer would blur the lead into the glass and lower the light.
  const pixels = await sharp(Buffer.from(svg), { density: 144 }).flatten({ background: NIGHT }).raw().toBuffer();
  const greys = [];
  for (let i = 0; i < pixels.length; i += 3) greys.push(greyOf([pixels[i], pixels[i + 1], pixels[i + 2]]) / 255);
  return { grey: mean(greys), light: mean(greys.map(lightOf)) };
}

/**
 * Scales the glass colours to reach the target: a gain sets the grey, and a contrast sets the light.
 * @param {string} drawing
 */
export async function evenOut(drawing) {
  let [gain, contrast] = [1, 1];
  let svg = "";
  for (let round = 0; round < ROUNDS; round++) {
    svg = recolourGlass(drawing, (rgb) => {
      const factor = gain * (greyOf(rgb) / 0.45) ** (contrast - 1);
      // A channel that clipped would shift the hue.
      return rgb.map((channel) => channel * Math.min(factor, 1 / Math.max(...rgb)));
    });
    const { grey, light } = await measure(svg);
    const [greyError, lightError] = [TARGET.grey / grey, TARGET.light / light];
    if (Math.abs(greyError - 1) < 0.0015 && Math.abs(lightError - 1) < 0.008) break;
    gain *= greyError ** 1.3;
    contrast = Math.max(0.5, Math.min(1.6, contrast + 2 * Math.log(lightError / greyError ** 1.7)));
  }
  return svg;
}

/**
 * Prints the levels, and throws if the cards or the sides differ too much.
 * @param {(Levels & { side: string })[]} cards
 */
export function checkLevels(cards) {
  for (const level of /** @type {const} */ (["grey", "light"])) {
    const all = cards.map((card) => card[level]);
    const [good, evil] = ["good", "evil"].map((side) => mean(cards.filter((card) => card.side === side).map((card) => card[level])));
    const summary = `${level}: good ${good.toFixed(4)}, evil ${evil.toFixed(4)}, cards within ${(100 * spread(all)).toFixed(2)}%`;
    if (!(spread(all) <= CARD_TOLERANCE[level] && spread([good, evil]) <= SIDE_TOLERANCE[level])) {
      throw new Error(`The portraits differ in ${summary}. Give the outliers lighter or darker glass.`);
    }
    console.log(`portraits' ${summary}`);
  }
}
