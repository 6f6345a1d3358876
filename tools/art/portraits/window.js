// The arch, the halo and the background panes. Here x runs from -100 to 100, and y from 0 to 280.
import { GOLD as FRAME, NIGHT } from "../mark.js";
import { LEAD, WHITE, at, disc, line, pair, pane, polar, shade, stain, star, streak } from "./glass.js";

export const [WIDTH, HEIGHT] = [200, 280];
const HALO_Y = 116;
const CARD = "M-90 0H90q10 0 10 10V270q0 10-10 10H-90q-10 0-10-10V10q0-10 10-10Z";
const ROUND_ARCH = "M-93 273V100a93 93 0 0 1 186 0V273Z";
const ROUND_BORDER = "M-87 273V100a87 87 0 0 1 174 0V273";
const POINTED_ARCH = "M-93 273V122C-93 60-50 26 0 5C50 26 93 60 93 122V273Z";
const POINTED_BORDER = "M-87 273V122C-87 63-47 32 0 12C47 32 87 63 87 122V273";

/**
 * Panes that fan out from the halo to the edge of the card.
 * @param {string} sky
 * @param {string} accent
 * @param {string} ring The lead that crosses the rays. The glass outside it is darker.
 */
function rays(sky, accent, ring) {
  return (
    stain(sky, "M-94 6H94V274H-94Z") +
    pair(pane(shade(sky, 0.74), "M0 116L-14 6H-44ZM0 116L-80 6H-94V44ZM0 116L-94 88V126ZM0 116L-94 160V210Z")) +
    pane(shade(accent, 0.7), "M0 116L-14 6H14ZM0 116L-94 44V88ZM0 116L94 44V88ZM0 116L-94 126V160ZM0 116L94 126V160Z") +
    `<path fill="${LEAD}" fill-opacity=".25" d="${ring}H94V6H-94Z"/>`
  );
}

/** @param {string} colour */
function roundHalo(colour) {
  const spokes = [12, 36, 60, 84, 108, 132].map((angle) => `M0 0L${polar(69, -angle)}`).join("");
  const beads = [24, 48, 72, 96, 120].map((angle) => `M${polar(63, -angle)}h.1`).join("");
  const rim = disc(shade(colour, 0.8), 0, 0, 69) + pair(line(spokes, 2), streak(WHITE, beads, 4));
  return at(0, HALO_Y, 0, rim, disc(colour, 0, 0, 57), pair(line(spokes, 0.7)));
}

/** @param {string} colour */
function spikedHalo(colour) {
  const spokes = [15, 45, 75, 105, 135].map((angle) => `M0 0L${polar(60, -angle)}`).join("");
  return at(0, HALO_Y, 0, star(shade(colour, 0.8), 0, 0, 12, 84, 61), disc(colour, 0, 0, 60), pair(line(spokes, 0.7)));
}

/**
 * Covers all that is outside the arch, and edges it with small panes and gold.
 * @param {string} arch
 * @param {string} border
 * @param {string} colour
 */
function frame(arch, border, colour) {
  const joints = `<path stroke-width="9" stroke-linecap="butt" stroke-dasharray="2 19" d="${border}"/>`;
  const jewels = `<path stroke="${FRAME}" stroke-width="4" stroke-dasharray="0 42" stroke-dashoffset="-11.5" d="${border}"/>`;
  const wall = `<path stroke="none" fill-rule="evenodd" fill="${NIGHT}" d="${CARD}${arch}"/>`;
  return line(border, 11) + streak(colour, border, 6) + joints + jewels + wall + line(arch, 6) + streak(FRAME, arch, 3);
}

const SIDES = {
  good: {
    ring: "M-94 190Q-76 170-74 76Q-50 32 0 32T74 76Q76 170 94 190",
    halo: roundHalo,
    /** @param {string} colour */
    front: (colour) =>
      frame(ROUND_ARCH, ROUND_BORDER, colour) +
      pair(streak(FRAME, "M-87 14a5 5 0 1 1 9 0a5 5 0 1 1 0 9a5 5 0 1 1-9 0a5 5 0 1 1 0-9", 1.5), disc(colour, -82.5, 18.5, 5)),
  },
  evil: {
    ring: "M-94 190L-73 158-84 116-73 74-42 43 0 32 42 43 73 74 84 116 73 158 94 190",
    halo: spikedHalo,
    /** @param {string} colour */
    front: (colour) =>
      frame(POINTED_ARCH, POINTED_BORDER, colour) +
      pair(
        stain(FRAME, "M-87 87Q-88 74-95 64Q-86 70-81 73ZM-70 56Q-70 40-77 28Q-68 36-58 44ZM-42 30Q-42 18-46 8Q-38 17-29 21Z"),
        pane(colour, "M-95 5L-72 11-81 17-89 30Z"),
      ),
  },
};

/**
 * A whole card.
 * @param {{ side: keyof typeof SIDES, sky: string, halo: string, border: string }} role
 * @param {string} figure
 */
export function inWindow({ side, sky, halo, border }, figure) {
  const style = SIDES[side];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">` +
    `<g transform="translate(100)" fill="none" stroke="${LEAD}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">` +
    `${rays(sky, border, style.ring)}${style.halo(halo)}${figure}${style.front(border)}</g></svg>`
  );
}
