// Clothes, in the coordinates of `window.js`. The neck meets the shoulders at y = 186.
import * as g from "./glass.js";
import { disc, fine, flip, line, lit, pair, pane, shade, star, strip } from "./glass.js";

/** @typedef {(colour: string, trim: string) => string} Garment */

const TORSO = "M0 204Q-14 200-19 182Q-34 192-58 198Q-80 210-84 274H0";

/** @param {string} skin */
export const neck = (skin) => pane(shade(skin, 0.85), "M-15 150V182L-44 196 0 240 44 196 15 182V150");

/** @type {(colour: string, trim: string, under: string) => string} */
export const robe = (colour, trim, under) =>
  lit(
    pane(under, TORSO),
    pane(colour, "M-20 180Q-34 192-58 198Q-80 210-84 274H-14Z"),
    line("M-52 200Q-42 236-50 274M-76 228L-47 238M-46 250L-20 240", 1.8),
    pane(trim, "M-19 178L-31 188Q-28 236-20 274H-8Q-12 226-19 178"),
    line("M-29 210l13-3M-26 232l13-3M-23 254l13-3"),
  );

/** @type {Garment} */
export const cloak = (colour, under) =>
  lit(
    pane(under, TORSO),
    line("M0 240L-26 228M0 262L-34 248M0 210V274"),
    pane(colour, "M0 206Q-16 196-20 180Q-34 192-58 198Q-80 210-84 274H-40Q-30 228 0 206"),
    line("M-6 205Q-52 216-62 274M-14 198Q-54 204-77 234", 1.8),
  ) + disc(g.GOLD, 0, 207, 9) + fine(disc(under, 0, 207, 4));

/** @type {(metal: string, trim: string, surcoat: string) => string} */
export const armour = (metal, trim, surcoat) =>
  lit(
    pane(surcoat, TORSO),
    line("M-44 250L0 238", 1.8),
    pane(metal, "M0 186Q-12 186-20 176L-24 188-40 196Q-28 218 0 224Z"),
    pane(trim, "M0 218Q-26 212-36 194L-42 198Q-30 222 0 226"),
    line("M-24 188Q-14 200 0 202"),
    pane(shade(metal, 0.85), "M-82 228L-86 274H-52L-48 220Z"),
    pane(metal, "M-38 194C-68 184-88 208-86 240Q-48 240-38 194"),
    strip(trim, "M-85 238Q-48 238-39 196", 3),
    line("M-84 256Q-64 258-50 246", 1.8),
  );

/** @type {(colour: string, trim: string, sleeve: string) => string} */
export const gown = (colour, trim, sleeve) =>
  lit(
    pane(sleeve, "M-38 193Q-72 200-78 274H-30Z"),
    pane(colour, "M0 226Q-28 222-38 194Q-54 230-38 274H0"),
    line("M-44 236L0 250M-20 222L-14 274M-68 224L-46 232", 1.8),
  ) +
  strip(trim, "M-38 195Q-28 226 0 226T38 195", 5) +
  fine(line("M-15 184Q0 208 15 184"), pane(trim, "M0 195l6 8-6 10-6-10Z"));

/** @type {(left: string, right: string, trim: string) => string} */
export function tunic(left, right, trim) {
  const half = (/** @type {string} */ colour) =>
    pane(colour, `${TORSO}Z`) + line("M-56 200Q-46 236-54 274M-50 232L0 252M-79 238L-51 246", 1.8) + strip(trim, "M-20 183Q-16 202 0 208", 6);
  return half(left) + flip(half(right)) + fine(...[222, 238, 254].map((y) => disc(trim, 0, y, 4)));
}

/** @type {Garment} A collar of points: a jester's, or leaves, or rags. */
export const pointedCollar = (colour, other) =>
  lit(
    pane(colour, "M-18 178Q-48 184-70 210Q-40 212-12 192Z"),
    pane(other, "M-18 182Q-42 200-42 232Q-14 220-4 192Z"),
    pane(colour, "M0 192L-10 188Q-22 216 0 242Z"),
  );

export const bells = () => pair(disc(g.GOLD, -42, 233, 5)) + disc(g.GOLD, 0, 243, 5);

/** @type {Garment} */
export const furs = (fur, skin) =>
  lit(
    pane(skin, "M0 160H-28L-34 186-84 214V274H0"),
    line("M0 214V240Q-16 254-40 244M-28 200L-6 208", 1.8),
    pane(fur, "M-30 168L-46 164-48 172-66 170-66 180-88 184V250L-76 240-70 258-60 242-48 254-46 234-34 238-36 218-26 214-32 198Z"),
    line("M-48 186l-4 16M-68 196l-4 18M-54 214l-2 14"),
  ) + strip(g.UMBER, "M28 208L-24 268", 11) + line("M20 217h.1m-12 14h.1m-12 14h.1", 4);

/** @param {string} colour */
export const badge = (colour) => fine(star(colour, 0, 248, 4, 20, 7));
