// The app's mark on a 512 grid: a round table from above, laid with eight swords, and its seats.

export const GOLD = "#e2b857";
export const NIGHT = "#0b1020";

const PLACES = 8;

/** One side of a sword, as [distance from its axis, distance from the table's centre]. */
const HALF_SWORD = [[0, 16], [11, 48], [12, 122], [33, 122], [33, 133], [6, 133], [6, 158], [11, 164], [7, 173]];
const SWORD = [...HALF_SWORD, ...HALF_SWORD.slice(1).map(([across, out]) => [-across, out]).reverse()];

/**
 * @param {number[]} centre
 * @param {number} radius
 */
const disc = ([x, y], radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/**
 * One knight's sword, and the seat behind it.
 * @param {number} angle
 */
function place(angle) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  /** @param {number[]} point */
  const turn = ([across, out]) => [256 + across * cos + out * sin, 256 + across * sin - out * cos].map(Math.round);
  const [left, right] = [turn([-43, 203]), turn([43, 203])].map((point) => point.join(" "));
  return `M${SWORD.flatMap(turn).join(" ")}zM${left}A43 43 0 0 1 ${right}A207 207 0 0 0 ${left}z`;
}

const places = Array.from({ length: PLACES }, (_, index) => place((2 * Math.PI * index) / PLACES));

/** Path data, to be filled by the even-odd rule. */
export const MARK = disc([256, 256], 192) + places.join("");
