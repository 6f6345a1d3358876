import sharp from "sharp";
import { optimize } from "svgo";

/**
 * @typedef {object} Shape
 * @property {string} viewBox
 * @property {string} body SVG elements with no colour of their own.
 */

/**
 * Moves a drawing to whole coordinates and strips its colours.
 * @param {string} body
 */
export function shrink(body) {
  const { data } = optimize(`<svg>${body}</svg>`, {
    floatPrecision: 0,
    plugins: [
      { name: "removeAttrs", params: { attrs: "fill" } },
      // Curve fitting is off, because its tolerance grows as the precision falls.
      {
        name: "convertPathData",
        params: {
          makeArcs: { threshold: 0, tolerance: 0 },
          straightCurves: false,
          convertToQ: false,
          smartArcRounding: false,
        },
      },
    ],
  });
  return data.slice("<svg>".length, -"</svg>".length);
}

/**
 * The share of its square that a shape covers, from 0 to 1.
 * @param {Shape} shape
 */
export async function inkCoverage({ viewBox, body }) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${viewBox}">${body}</svg>`;
  const { channels } = await sharp(Buffer.from(svg)).stats();
  return channels[3].mean / 255;
}

/**
 * Pads shapes on the 512 grid until each covers as little as the lightest, so that the
 * glow of the screen on a player's face does not tell which one it shows.
 * @param {Shape[]} shapes
 */
export async function evenOutInk(shapes) {
  const coverages = await Promise.all(shapes.map(inkCoverage));
  const lightest = Math.min(...coverages);
  shapes.forEach((shape, index) => {
    const margin = Math.round(256 * (Math.sqrt(coverages[index] / lightest) - 1));
    const side = 512 + 2 * margin;
    shape.viewBox = `${-margin} ${-margin} ${side} ${side}`;
  });
}
