// Whether a figure meets its limit, and whether it has fallen behind the one in the manual.

import { readFileSync } from "node:fs";

/** By unit: how far a figure differs from run to run, as a share of it, and in the unit itself. */
const NOISE = {
  kB: { share: 0.01, amount: 0 },
  MB: { share: 0.05, amount: 0 },
  ms: { share: 0.35, amount: 0 },
  "": { share: 0.35, amount: 3 },
};

/**
 * The app's figure and its ratio, as docs/performance.md has them.
 * @param {string} title
 */
export function documented(title) {
  const page = readFileSync(new URL("../docs/performance.md", import.meta.url), "utf8");
  const row = page.split("\n").find((line) => line.startsWith(`| ${title} |`));
  const [figure, , ratio] = (row?.split("|").slice(2) ?? []).map((cell) => parseFloat(cell.replace(",", "")));
  return { figure, ratio };
}

/**
 * The limit, and a word: `met`; `missed`, if the figure is no worse than the documented one by more
 * than the noise; or else `BEHIND`. A size or a count has no noise to excuse it once its limit has been met.
 * @param {Pick<import("./run.js").Measure, "unit" | "limit" | "ratioLimit">} measure
 * @param {number} app
 * @param {number} baseline
 * @param {{figure?: number, ratio?: number}} before
 */
export function judge({ unit, limit, ratioLimit }, app, baseline, before) {
  const [score, most, was = NaN, label] =
    ratioLimit === undefined
      ? [app, limit, before.figure, `${limit} ${unit}`]
      : [app / baseline, ratioLimit, before.ratio, `× ${ratioLimit}`];
  if (most === undefined) return [];
  if (score <= most) return [label, "met"];
  const { share, amount } = NOISE[unit];
  const isExact = unit === "kB" || unit === "";
  const allowed = isExact && was <= most ? most : was * (1 + share) + amount;
  return [label, score <= allowed ? "missed" : "BEHIND"];
}
