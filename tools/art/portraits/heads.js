// Hair, beards and headgear, in the coordinates of `face.js`.
import * as g from "./glass.js";
import { at, disc, fine, line, lit, pair, pane, shade, stain, star, streak, strip } from "./glass.js";

/** @typedef {(colour: string) => string} Part */
/** @typedef {(colour: string, trim: string) => string} TrimmedPart */

// Behind the head.

/** @type {Part} */
export const longHair = (colour) =>
  lit(pane(colour, "M0-50C-32-50-42-26-41 0S-54 36-50 56-60 84-44 98L0 70"), line("M-34 10C-34 34-46 44-41 62S-48 80-42 90M-26 30Q-36 50-30 76"));

/** @type {Part} */
export const shoulderHair = (colour) =>
  lit(pane(colour, "M0-48C-34-50-42-22-40 2Q-38 22-47 34Q-40 38-35 34Q-32 48-18 44H0"), line("M-33 8Q-31 22-35 34"));

/** @type {Part} */
export const curls = (colour) =>
  lit(
    pane(colour, "M0-54a13 13 0 0 0-22 4a13 13 0 0 0-17 17a13 13 0 0 0-7 22a13 13 0 0 0 2 22a12 12 0 0 0 14 17H0"),
    line("M-36-20q-6 6-1 11M-39 4q-2 8 5 10"),
  );

/** @type {Part} */
export const wildHair = (colour) =>
  lit(
    pane(colour, "M0-76Q-4-62-12-56Q-18-68-34-70Q-28-58-31-47Q-44-56-60-48Q-48-42-45-30Q-58-30-68-16Q-54-16-47-8Q-58 0-62 18Q-52 10-43 12Q-48 26-44 42Q-36 30-24 30H0"),
    line("M-12-56L-6-36M-31-47L-18-30M-45-30L-26-18M-47-8L-28-4M-43 12L-28 8"),
  );

/** @type {Part} */
export const veil = (colour) => lit(pane(colour, "M0-52C-44-52-42-10-50 24T-68 96H0"), line("M-38 4Q-42 50-54 90"));

/** @type {TrimmedPart} */
export const highCollar = (colour, trim) =>
  lit(pane(colour, "M0 70L-30 66Q-38 44-58 34Q-50 14-64-6Q-50-18-54-46Q-34-26 0-22"), line("M-58 34L-20 44M-64-6L-20 30M-54-46L-20 10", 2), disc(trim, -54, -46, 4));

/** @type {Part} */
export const antlers = (colour) =>
  lit(strip(colour, "M-20-34Q-54-34-54-54M-32-37Q-44-60-22-80M-35-54Q-20-54-14-66M-34-62l-6-6M-44-39Q-58-26-66-32", 6));

// Over the face.

/** @type {Part} */
export const partedHair = (colour) =>
  lit(pane(colour, "M0-50C-30-52-42-24-35 18Q-27 6-26-12Q-8-18 0-34Z"), line("M-4-43Q-14-26-31-20"));

/** @type {Part} */
export const sweptHair = (colour) =>
  pane(colour, "M-29 4C-44-24-32-54-6-50C24-60 44-30 29 4Q28-14 20-22Q2-18-10-31Q-26-24-29 4") +
  pane(shade(colour), "M-10-31Q14-44 33-20L29 4Q28-14 20-22Q2-18-10-31") +
  line("M-10-31Q-4-48 20-44M-10-31Q-18-42-30-30");

/** @type {Part} */
export const fringe = (colour) => pane(colour, "M-30 6C-44-62 44-62 30 6L24-20 17-16 13-27 4-18-1-28-12-18-14-27-24-16Z");

/** @type {Part} */
export const widowsPeak = (colour) =>
  lit(pane(colour, "M0-50C-30-52-40-26-31 8L-25-14Q-26-38 0-24"), line("M-6-32Q-10-42-18-44"));

/** @type {Part} */
export const braids = (colour) =>
  lit(...[96, 82, 68, 54, 40, 26, 12].map((y) => at(-31, y, 0, pane(colour, "M0-10Q-15 0 0 12Q14 0 0-10"), line("M5-4L-5 6"))));

/** @type {Part} */
export const moustache = (colour) => lit(pane(colour, "M0 21Q-12 18-21 35Q-6 33 0 26"));

/** @type {Part} */
export const longBeard = (colour) =>
  lit(
    pane(colour, "M0 30L-12 22Q-24 20-28 6C-40 44-24 62-20 80Q-6 94 0 116"),
    line("M-25 34Q-24 56-12 76M-13 42Q-12 66-3 88"),
  ) + line("M-5 33h10", 2.4) + moustache(colour);

/** @type {Part} */
export const shortBeard = (colour) =>
  lit(pane(colour, "M0 22Q-10 20-15 26Q-25 22-28 6C-34 38-16 54 0 57V38Q-10 38-11 30Q-6 26 0 27"), line("M-20 34l4 8M-8 43l2 6"));

/** @type {Part} */
export const goatee = (colour) => lit(fine(pane(colour, "M0 38L-8 37Q-9 54 0 70"), pane(colour, "M0 22Q-16 18-18 46Q-12 26 0 26")));

export const blush = () => `<path stroke="#d03c3c" stroke-opacity=".16" stroke-width="11" d="M-17 14h1M16 14h1"/>`;

export const freckles = () => pair(streak("#a8583a", "M-20 11h.1m4 3h.1m3-4h.1m-8 6h.1", 1.8));

export const scar = () => streak("#8c2434", "M-19-20L-16-6M-15 7L-12 18", 1.7);

export const eyepatch = () => line("M-28-24L28 2", 3) + pane(g.JET, "M3-7L24-3Q24 11 13 11T3-7");

/** @type {Part} */
export const pointedEars = (colour) => lit(pane(colour, "M-27-6Q-40-8-54-20Q-48 10-27 16Z"), line("M-44-8L-31 6"));

/** @type {Part} */
export const earrings = (colour) => pair(strip(colour, "M-32 16a6 6 0 1 0 1 0", 2));

/** @type {Part} */
export const facePaint = (colour) => pair(stain(colour, "M-17 6H-9L-13 19Z"));

/** @type {TrimmedPart} */
export const wizardHat = (colour, trim) =>
  pane(colour, "M-30-28Q-22-58-6-80Q12-94 38-68Q22-74 16-68Q20-46 30-28Z") +
  pane(shade(colour), "M8-30Q2-64 8-80Q22-82 38-68Q22-74 16-68Q20-46 30-28Z") +
  lit(pane(colour, "M0-36Q-36-36-56-12Q-30-20 0-19")) +
  strip(trim, "M-27-33Q0-42 27-33", 4) +
  fine(star(trim, -6, -56, 5, 10, 4));

/** @type {TrimmedPart} */
export const plumedHelm = (colour, plume) =>
  pane(plume, "M-4-50C-18-86 26-96 46-66Q58-48 54-24Q46-32 42-44L38-36Q30-60 6-50Z") +
  line("M0-54C4-76 34-74 42-44M14-68l2-12M30-64l8-9") +
  lit(pane(colour, "M0-56C-26-52-38-34-36 0L-38 30-20 40Q-28 14-26-14L0-18"), pane(g.GOLD, "M0-28L-36-22V-12L0-17"), line("M0-56V-28M-31 6v1m0 10v1", 2.4));

/** @type {Part} */
export const mailCoif = (colour) =>
  lit(
    pane(colour, "M0-46C-44-46-38 10-36 36L-46 62Q-24 78 0 78V46C-16 44-28 24-26-20H0"),
    line("M-34 18q3 4 6 0M-32 32q4 5 8 0M-34 46q4 5 8 0t8 0M-38 58q4 5 8 1t9 0t9-1t9 0M-22 68q4 4 8 0t9 0", 1.1),
  );

/** @type {TrimmedPart} */
export const kettleHat = (colour, trim) =>
  lit(pane(colour, "M0-62Q-32-58-33-28H0Z"), pane(colour, "M0-32H-33L-56-10Q-30-20 0-19"), pane(trim, "M0-39L-32-36-34-28 0-30"));

/** @type {TrimmedPart} */
export const wingedCirclet = (colour, gem) =>
  lit(pane(colour, "M-30-16Q-52-16-56-32L-50-32Q-62-40-61-52L-54-50Q-60-62-54-76Q-46-54-30-42Z"), line("M-50-32L-32-24M-54-50L-32-32")) +
  strip(g.GOLD, "M-31-22Q0-32 31-22", 5) +
  pane(gem, "M0-38L7-27 0-17-7-27Z");

/** @type {TrimmedPart} */
export const hornedHelm = (colour, horn) =>
  lit(
    pane(horn, "M-30-16C-64-20-62-56-30-74Q-48-44-24-40Z"),
    line("M-44-22l9-20M-53-40l14-7"),
    pane(colour, "M0-56Q-36-50-35-8L-34 26-21 36Q-28 10-26-18L0-10Z"),
    pane(g.SCARLET, "M0-42L-6-30 0-20"),
  );

/** @type {TrimmedPart} */
export const mitre = (colour, trim) =>
  lit(pane(colour, "M0-90Q-42-64-31-22H0"), pane(trim, "M0-90L-6-85V-32L-32-30-30-18 0-21")) + fine(star(g.SAPPHIRE, 0, -54, 4, 16, 6));

/** @type {TrimmedPart} */
export const featheredCap = (colour, feather) =>
  pane(feather, "M14-40Q14-76 52-80Q52-48 14-40") +
  line("M18-44L44-72M30-57l12-1M30-57l-2-10") +
  pane(colour, "M-34-26Q-20-58 4-64Q28-52 34-22Z") +
  pane(shade(colour), "M-52-18Q-6-30 30-46L40-14Q0-30-52-18");

/** @type {TrimmedPart} */
export const chaperon = (colour, drape) =>
  pane(drape, "M-24-40Q-10-70 22-62Q52-58 52-20L58 36 48 30 44 42 36 32 30-20Z") +
  line("M6-56Q40-52 42-10L46 22") +
  strip(colour, "M-33-25Q-4-44 31-29", 19) +
  line("M-28-38q8 6 8 16M-12-43q8 6 7 17M5-44q7 8 5 18M21-42q6 8 2 19", 1.8);

/** @type {TrimmedPart} */
export const headWrap = (colour, trim) =>
  pane(trim, "M-26-50C-34-88 34-88 26-50Z") +
  line("M-20-68Q0-66 12-50M-4-78Q14-72 22-54") +
  lit(pane(colour, "M0-56C-40-76-54-30-30-4Q-24-22 0-26Z"), line("M0-36Q-24-42-38-22M0-46Q-22-58-40-40")) +
  disc(g.GOLD, 0, -34, 9) +
  fine(disc(g.ICE, 0, -34, 4));

/** @type {Part} */
export const wreath = (colour) =>
  lit(...[[-32, -14, -30], [-29, -26, -10], [-21, -34, 20], [-10, -38, 50]].map(([x, y, angle]) =>
    at(x, y, angle, fine(pane(colour, "M0 4Q-14-2-12-15Q0-10 0 4Q-2-10 8-15Q12-2 0 4")))));

/** @type {Part} */
export const queensCrown = (gem) =>
  lit(pane(g.GOLD, "M0-68L-10-48-20-60-24-44-36-52-30-26Q-16-33 0-33"), fine(disc(g.WHITE, -20, -62, 3), disc(g.WHITE, -37, -54, 3))) +
  fine(pane(gem, "M0-54L6-44 0-35-6-44Z"));

/** @type {Part} */
export const hood = (colour) =>
  lit(
    pane(colour, "M0-72C-26-58-52-26-50 16Q-48 34-58 48Q-30 70 0 80V56Q-34 36-31-2Q-22-20 0-14"),
    pane(shade(colour, 1.4), "M0-30Q-30-34-40 0Q-42 42 0 66V56Q-34 36-31-2Q-22-20 0-14"),
    line("M0-72V-30M-50 16L-40 6M-30-46L-22-26", 1.8),
  );

/** @type {Part} */
export const scarf = (colour) => lit(pane(colour, "M0 9L-31 14Q-28 42 0 60"), line("M-26 24L0 32M-18 40L0 46"));

/** @type {Part} */
export const crescentDiadem = (colour) =>
  strip(colour, "M-30-20Q-12-34 0-28Q12-34 30-20", 2) +
  lit(pane(colour, "M0-33C-30-34-36-66-16-80C-24-62-14-50 0-50")) +
  fine(pane(g.MAGENTA, "M0-36L5-27 0-17-5-27Z"));

/** @type {TrimmedPart} */
export const spikedCrown = (colour, gem) =>
  lit(pane(colour, "M0-88L-9-46-22-76-24-42-44-64-32-20 0-24Z"), line("M-35-33L0-37", 2), fine(pane(gem, "M-20-36l5 7-5 6-5-6Z"))) +
  pane(gem, "M0-44L7-31 0-19-7-31Z");

/** @type {Part} */
export const nasalHelm = (colour) =>
  lit(
    pane(g.UMBER, "M-35-14L-42 40-22 46Q-29 20-27-14"),
    pane(colour, "M0-70Q-34-50-35-18H0Z"),
    pane(g.OAK, "M0-24H-36V-12H-5L-4 12 0 15"),
    line("M-29-18h.1m10 0h.1m10 0h.1", 3),
  );

/** @type {(left: string, middle: string, right: string) => string} */
export function jesterCap(left, middle, right) {
  const horn = (/** @type {string} */ colour) =>
    pane(colour, "M0-24C-8-62-58-72-62-14Q-48-38-34-24L-29-8Z") + line("M-34-24L-26-52") + disc(g.GOLD, -62, -9, 6);
  return (
    pane(middle, "M-18-36Q-18-82 18-78Q4-66 18-36L0-20Z") +
    disc(g.GOLD, 21, -75, 6) +
    horn(left) +
    g.flip(horn(right)) +
    strip(g.GOLD, "M-30-11Q-20-27 0-22Q20-27 30-11", 5)
  );
}

/** @type {TrimmedPart} */
export const hornedHeaddress = (colour, trim) =>
  lit(
    pane(colour, "M0-40Q-14-66-44-70Q-54-30-30 6Q-28-24 0-26"),
    line("M-46-50L-22-26M-30-66L-8-30M-44-30L-16-56M-38-14L-4-44"),
    strip(trim, "M-44-70Q-16-66-3-42", 4),
  ) +
  strip(trim, "M-30 4Q-30-26 0-26T30 4", 3) +
  pane(g.WHITE, "M0-50L8-34 0-18-8-34Z");

/** @param {string} colour */
export const eyeMask = (colour) =>
  pair(pane(colour, "M0-9Q-16-18-33-10Q-34 12-12 11Q-4 10 0 4Z"), pane(g.WHITE, "M-22-2Q-14-8-7-1Q-14 4-22-2"), line("M-14-2h.1", 5));

/** @param {string} colour */
export const blindfold = (colour) => pane(colour, "M-33-12Q0-18 33-12V7Q0 12-33 7Z") + line("M-30-3Q0 1 30-5");
