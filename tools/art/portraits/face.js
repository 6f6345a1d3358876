// The origin is between the eyes. The skull's top is at y = -43, the chin at 45, and the cheeks at x = ±28.
import { LEAD, disc, fine, flip, line, pair, pane, shade, stain, streak } from "./glass.js";

export const SKINS = {
  pale: "#e8c4b0",
  fair: "#e8b896",
  olive: "#d2a470",
  tan: "#c08652",
  brown: "#ac7044",
  dark: "#905a3a",
  ashen: "#bab0c4",
  mossy: "#a4b48a",
};

const EYE_WHITE = "#f1e6cc";

/** Left eyes: the upper lid, the lower lid, and the radius of the iris. */
const EYES = {
  open: { upper: "M-22 0Q-13-8-5 1", lower: "Q-14 7-22 0", iris: 3.3 },
  narrow: { upper: "M-22-2Q-12-5-5 2", lower: "Q-16 6-22-2", iris: 2.7 },
  hooded: { upper: "M-22 0Q-13-5-5 0", lower: "Q-13 7-22 0", iris: 2.9 },
  wide: { upper: "M-21 0C-20-9-6-9-5 0", lower: "C-6 8-20 8-21 0", iris: 2 },
  shut: { upper: "M-22 0Q-13 6-5 1", lower: "", iris: 0 },
};

/** Left eyebrows. */
const BROWS = {
  calm: "M-24-8Q-15-16-5-11V-9Q-15-12-24-8",
  arched: "M-24-10Q-17-21-5-11Q-16-17-24-10",
  level: "M-24-8L-19-13-4-11V-8L-18-10Z",
  worried: "M-24-7Q-12-10-5-17L-4-14Q-12-8-24-7",
  angry: "M-25-11L-19-15-3-7-4-4-18-11Z",
};

/** @type {Record<"smile" | "firm" | "smirk" | "frown" | "lips" | "grin" | "snarl" | "gape", (lip: string) => string>} */
const MOUTHS = {
  smile: (lip) => stain(lip, "M-7 30Q0 38 7 30Z") + line("M-10 27Q0 34 10 27", 1.7),
  firm: (lip) => stain(lip, "M-7 30Q0 37 7 30Z") + line("M-9 30Q0 28 9 30", 1.8),
  smirk: (lip) => stain(lip, "M-6 31Q3 37 8 29Z") + line("M-8 30Q4 32 11 26M10 24l3 3", 1.7),
  frown: (lip) => stain(lip, "M-7 30Q0 36 7 30L0 28Z") + line("M-10 32Q0 25 10 32", 1.8),
  lips: () => stain("#a82c40", "M-9 28L-3 25 0 26 3 25 9 28Q0 41-9 28") + line("M-10 28Q0 32 10 28"),
  grin: () => fine(pane(EYE_WHITE, "M-14 24Q0 30 14 24Q10 36 0 36T-14 24")),
  snarl: () => fine(pane(EYE_WHITE, "M-13 33Q-12 25 0 27T13 33Q0 36-13 33"), line("M-6 27v7M0 27v7M6 27v7", 1)),
  gape: () => fine(pane("#5c1424", "M-15 23Q0 29 16 21Q12 40 0 40T-15 23"), pane(EYE_WHITE, "M-9 26v4h6v-4M2 26v4h6v-5")),
};

/**
 * @typedef {object} Face
 * @property {keyof typeof SKINS} skin
 * @property {number} jaw From 0, pointed, to 14, square.
 * @property {(keyof typeof EYES)[]} eyes One for both sides, or the left and the right.
 * @property {(keyof typeof BROWS)[]} brows Likewise.
 * @property {keyof typeof MOUTHS} [mouth]
 * @property {number} [gaze] How far to the right the eyes look, up to 3 either way.
 * @property {boolean} [old]
 */

/**
 * @param {keyof typeof EYES} kind
 * @param {number} gaze
 */
function eye(kind, gaze) {
  const { upper, lower, iris } = EYES[kind];
  if (!iris) return line(upper, 2.2);
  const x = gaze - 13;
  return `<g stroke-width=".8">${pane(EYE_WHITE, upper + lower)}${disc(LEAD, x, 0, iris)}</g>${streak(EYE_WHITE, `M${x - 1}-1h.1`, 1.5)}${line(upper, 2.2)}`;
}

/** @param {Face} face */
export function drawFace({ skin, jaw, eyes, brows, mouth, gaze = 0, old }) {
  const colour = SKINS[skin];
  const cheek = `V4C28 ${24 + jaw} ${14 + jaw} 45 0 45`;
  const outline = `M-28-22C-28-50 28-50 28-22${cheek}S-28 ${24 + jaw}-28 4Z`;
  return [
    pair(pane(shade(colour, 0.85), "M-27-3C-38-10-36 14-26 16")),
    stain(colour, outline),
    stain(shade(colour, 0.85), `M12-41Q28-36 28-22${cheek}Q20 32 20 12Q12 8 6 4L7 19 0 21 2-8Q12-14 20-12Z`),
    line(outline, 2.2),
    eye(eyes[0], gaze),
    fine(pane(LEAD, BROWS[brows[0]])),
    flip(eye(eyes[1] ?? eyes[0], -gaze) + fine(pane(LEAD, BROWS[brows[1] ?? brows[0]]))),
    line("M3 0Q3 9 6 16Q6 19 3 19Q0 22-5 18", 1.4),
    old ? pair(line("M-20 7q6 3 11 0M-9 18q-5 4-6 10M0-21q-8-2-15 1", 0.9)) : "",
    mouth ? MOUTHS[mouth](shade(colour, 0.72)) : "",
  ].join("");
}
