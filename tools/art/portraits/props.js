// Things that are held. The origin is the middle of the fist.
import * as g from "./glass.js";
import { at, disc, fine, line, lit, pair, pane, shade, star, streak, strip } from "./glass.js";

/** @typedef {(colour: string) => string} Prop */

/** @param {string} skin */
export const fist = (skin) =>
  pane(skin, "M-8-11Q-18-8-17 4T-6 14H7Q12 12 10 7Q13 4 11 1Q13-3 10-5Q12-11 5-11Z") + line("M10 7H-2M11 1H-2M10-5H0Q-6-4-9-7");

/** @type {Prop} */
export const crystalStaff = (colour) =>
  strip(g.OAK, "M0 40V-60Q-5-76 0-88M0-88Q-12-92-14-104M0-88Q12-92 14-104", 6) + lit(pane(colour, "M0-142L-13-118 0-92Z"), line("M-13-118H0"));

/** @type {Prop} */
export const skullStaff = (flame) =>
  strip(g.IRON, "M0 40V-40", 6) +
  pane(flame, "M-14-44Q-26-66-13-84L-9-74Q-10-94 4-106Q2-88 10-78L15-86Q26-64 14-44Z") +
  lit(pane(g.WHITE, "M0-68C-18-68-18-46-9-42V-32H0")) +
  pair(line("M-6-51h.1", 8), line("M-3-38v6M0-45l-1 3"));

export const crozier = () =>
  strip(g.GOLD, "M0 40V-116C0-140 28-138 28-118C28-104 12-104 12-116", 5) + disc(g.EMERALD, 0, -88, 7);

/** @type {(blade: string, hilt: string) => string} */
export const sword = (blade, hilt) =>
  lit(pane(blade, "M0-140L-8-122V-18H0Z")) + strip(hilt, "M0-14V20M-19-22Q0-12 19-22", 5) + disc(hilt, 0, 22, 6);

/** @type {Prop} */
export const axe = (blade) =>
  strip(g.UMBER, "M0 40V-84", 5) +
  lit(pane(blade, "M0-74Q-10-74-14-88Q-32-66-14-44Q-10-58 0-58Z")) +
  pane(blade, "M0-104L5-84H-5Z");

export const dagger = () =>
  pane(g.WHITE, "M-8-18C-14-50-6-76 12-94Q4-56 9-18Z") + pane(g.SILVER, "M0-18Q-4-60 12-94Q4-56 9-18Z") +
  strip(g.GOLD, "M0-14V18M-17-12Q-10-20 0-17T17-22", 5) + disc(g.SCARLET, 0, 21, 6);

export const grail = () =>
  fine(star(g.WHITE, 0, -56, 8, 24, 11)) +
  lit(pane(g.GOLD, "M0-52H-21Q-22-26-4-20V14L-16 24H0"), line("M-21-45H0")) + fine(disc(g.SCARLET, 0, -34, 5));

/** @type {Prop} */
export const shield = (colour) =>
  lit(pane(g.SILVER, "M0-44L-32-36Q-36 14 0 36"), pane(colour, "M0-37L-26-31Q-28 10 0 28")) +
  pane(g.GOLD, "M-14 2L-18-20-8-12 0-26 8-12 18-20 14 2Z");

/** @type {Prop} */
export const spear = (pennon) =>
  strip(g.OAK, "M0 40V-96", 4) + pane(pennon, "M-3-88H-18V-44L-10-54-3-44Z") + lit(pane(g.WHITE, "M0-132Q-16-102 0-92Z"));

export const slingshot = () =>
  strip(g.OAK, "M0 22V-22Q-16-30-16-56M0-22Q16-30 16-56", 6) + strip(g.STRAW, "M-16-51Q0-36 16-51", 1.5) + disc(g.SCARLET, 0, -46, 6);

export const key = () => pane(g.GOLD, "M0-78H-21V-70H-13V-64H-21V-55H0Z") + strip(g.GOLD, "M0-82V-36a11 11 0 1 0 1 0M0-14V16", 5);

/** @type {Prop} */
export const orb = (colour) =>
  star(g.GOLD, 0, -44, 8, 32, 20) + disc(colour, 0, -44, 18) + fine(star(g.WHITE, 0, -44, 4, 15, 5)) + strip(g.GOLD, "M0 26V-22", 5);

export const harp = () =>
  pane(g.NAVY, "M-18-62L26-54 2 10Z") +
  streak(g.STRAW, "M-11-62V-8M-3-58V2M5-54V-4M13-54V-24", 1.3) +
  strip(g.GOLD, "M-18-68Q-30-24 0 14L26-56Q10-48 2-58T-18-68", 6);

/** @type {Prop} */
export const rose = (colour) =>
  strip(g.EMERALD, "M0 26V-40", 2) +
  pane(g.LIME, "M0-16Q16-14 20-32Q4-32 0-16") +
  pane(colour, "M-8-62a9 9 0 0 1 16 0a9 9 0 0 1 6 16a9 9 0 0 1-14 9a9 9 0 0 1-14-9a9 9 0 0 1 6-16") +
  fine(disc(shade(colour), 0, -51, 8), line("M-3-50q0-6 6-2t-4 6"));

/** @type {(outer: string, inner: string) => string} */
export const torch = (outer, inner) =>
  strip(g.OAK, "M0 30V-36", 6) +
  pane(outer, "M-10-42Q-26-60-12-80L-8-70Q-10-92 6-106Q2-88 14-76Q24-58 10-42Z") +
  fine(pane(inner, "M-4-42Q-14-56 2-74Q2-62 8-56Q10-48 4-42")) +
  pane(g.IRON, "M-13-44H13L7-28H-7Z");

export const apple = () =>
  pane(g.LIME, "M0-40Q4-56 18-54Q16-40 0-40") +
  pane(g.SCARLET, "M0-38C-24-50-24-8-4-9H4C24-8 24-50 0-38") +
  streak(g.WHITE, "M-11-26q-1-7 4-8", 2.5);

export const cards = () =>
  [{ angle: -20, suit: g.SAPPHIRE }, { angle: 16, suit: g.SCARLET }]
    .map(({ angle, suit }) => at(0, 0, angle, pane(g.WHITE, "M-13-4V-48H13V-4Z"), fine(pane(suit, "M0-41L8-29 0-17-8-29Z"))))
    .join("");

export const moonWand = () =>
  strip(g.OAK, "M0 30V-30", 4) + pane(g.WHITE, "M6-72A23 23 0 1 0 22-38A18 18 0 0 1 6-72") + line("M-12-52q3 3 6 0M-6-38q4 3 8 1");

export const club = () =>
  pair(pane(g.SILVER, "M-10-98L-24-98-12-86ZM-12-76L-26-72-10-64ZM-8-54L-20-48-6-43Z")) +
  lit(pane(g.OAK, "M0-112C-26-110-10-50-5-20V28H0")) +
  strip(g.IRON, "M-13-81H13M-10-59H10", 4);

export const mask = () =>
  strip(g.GOLD, "M0 30V-50", 3) +
  lit(pane(g.WHITE, "M0-96Q-22-98-22-76Q-22-48 0-40"), pane(g.GOLD, "M0-84Q-14-90-27-86Q-26-62-8-66L0-70"), pane(g.LEAD, "M-17-77Q-11-80-6-74Q-13-72-17-77")) +
  streak(g.RUBY, "M-7-55Q0-49 7-55", 3);

/** @type {(paper: string, seal: string) => string} */
export const letter = (paper, seal) =>
  at(0, 0, -8, pane(paper, "M-22-6V-40H22V-6Z"), line("M-22-40L0-21 22-40"), fine(disc(seal, 0, -21, 6)));

export const scroll = () =>
  strip(g.OAK, "M0 24V-72", 4) + lit(pane(g.STRAW, "M0-64H-10V-8H0")) + strip(g.SAPPHIRE, "M-10-36H10", 4) + fine(disc(g.SCARLET, 0, -36, 5));

/** @type {Prop} */
export const purse = (colour) =>
  lit(pane(colour, "M0-58H-10L-5-46C-30-34-24-8 0-8")) + strip(g.GOLD, "M-7-46H7", 3) + fine(disc(g.GOLD, 0, -26, 7));

/** @type {Prop} */
export const lantern = (flame) =>
  strip(g.IRON, "M0 26V-20", 4) + lit(pane(flame, "M0-62H-15L-11-24H0")) + pane(g.IRON, "M-18-62L0-80 18-62Z") + fine(star(g.WHITE, 0, -43, 4, 11, 4));
