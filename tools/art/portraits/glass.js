// Colours, and the shapes that everything else is drawn with. Each shape is a string of SVG.

export const LEAD = "#120e1a";

/**
 * Marks a colour as one that `recolourGlass` may change. Skin, lead and the frame are left unmarked.
 * @param {string} hex
 */
const glass = (hex) => `glass(${hex})`;

export const WHITE = glass("#ece6d6");
export const SILVER = glass("#b4c2d2");
export const STEEL = glass("#7689a6");
export const IRON = glass("#4d4c66");
export const JET = glass("#302a48");
export const STRAW = glass("#f0d488");
export const GOLD = glass("#e6b040");
export const AMBER = glass("#e8862a");
export const COPPER = glass("#c4552a");
export const OAK = glass("#96602f");
export const UMBER = glass("#5c3626");
export const ICE = glass("#9adcec");
export const AZURE = glass("#3590dc");
export const SAPPHIRE = glass("#2458c4");
export const NAVY = glass("#203a8c");
export const TEAL = glass("#12848e");
export const MINT = glass("#9ce0b0");
export const LIME = glass("#8cc63e");
export const EMERALD = glass("#1c9658");
export const FOREST = glass("#176446");
export const ROSE = glass("#ee8494");
export const SCARLET = glass("#dc3434");
export const RUBY = glass("#b01e3c");
export const WINE = glass("#741a3c");
export const MAGENTA = glass("#b02e88");
export const LILAC = glass("#bc98e8");
export const VIOLET = glass("#7a3cc0");
export const PLUM = glass("#52267c");

/**
 * @param {string} hex
 * @param {(rgb: number[]) => number[]} change Takes and gives channels from 0 to 1.
 */
function changeColour(hex, change) {
  const rgb = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255);
  const bytes = change(rgb).map((channel) => Math.round(255 * Math.min(1, channel)));
  return `#${Buffer.from(bytes).toString("hex")}`;
}

/**
 * Gives every glass colour its final value, which makes the drawing valid SVG.
 * @param {string} svg
 * @param {(rgb: number[]) => number[]} change
 */
export const recolourGlass = (svg, change) => svg.replace(/glass\((#\w{6})\)/g, (_, hex) => changeColour(hex, change));

/**
 * Darkens or lightens a colour, or every colour of a drawing but the lead.
 * @param {string} svg
 * @param {number} factor
 */
export const shade = (svg, factor = 0.78) =>
  svg.replace(/#\w{6}/g, (hex) => (hex === LEAD ? hex : changeColour(hex, (rgb) => rgb.map((channel) => channel * factor))));

/** @type {(colour: string, path: string) => string} Glass with lead around it. */
export const pane = (colour, path) => `<path fill="${colour}" d="${path}"/>`;

/** @type {(colour: string, path: string) => string} Colour with no lead around it. */
export const stain = (colour, path) => `<path stroke="none" fill="${colour}" d="${path}"/>`;

/** @type {(colour: string, x: number, y: number, radius: number) => string} */
export const disc = (colour, x, y, radius) => `<circle fill="${colour}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(path: string, width?: number) => string} A lead line. */
export const line = (path, width = 1.3) => `<path stroke-width="${width}" d="${path}"/>`;

/** @type {(colour: string, path: string, width: number) => string} A coloured line with no lead. */
export const streak = (colour, path, width) => `<path stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** @type {(colour: string, path: string, width: number) => string} A strip of glass along a path. */
export const strip = (colour, path, width) => line(path, width + 4) + streak(colour, path, width);

/** @type {(...shapes: string[]) => string} Gives small shapes a thinner lead. */
export const fine = (...shapes) => `<g stroke-width="1.3">${shapes.join("")}</g>`;

/** @type {(svg: string) => string} Mirrors about x = 0, with an overlap that hides the seam between two halves. */
export const flip = (svg) => `<g transform="matrix(-1 0 0 1 -.5 0)">${svg}</g>`;

/** @type {(...shapes: string[]) => string} A left half and its mirror image. */
export const pair = (...shapes) => shapes.join("") + flip(shapes.join(""));

/** @type {(...shapes: string[]) => string} A left half and its mirror image in shadow. */
export const lit = (...shapes) => shapes.join("") + flip(shade(shapes.join("")));

/** @type {(x: number, y: number, degrees: number, ...shapes: string[]) => string} */
export const at = (x, y, degrees, ...shapes) =>
  `<g transform="translate(${x} ${y})${degrees ? `rotate(${degrees})` : ""}">${shapes.join("")}</g>`;

/** @type {(radius: number, degrees: number) => number[]} The point at an angle clockwise from straight up. */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)].map(Math.round);
}

/** @type {(colour: string, x: number, y: number, points: number, outer: number, inner: number) => string} */
export function star(colour, x, y, points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, index) => polar(index % 2 ? inner : outer, (180 * index) / points));
  return at(x, y, 0, pane(colour, `M${corners.join(" ")}Z`));
}
