// node bench/run.js APP_DIR BASELINE_DIR [NAME...]: runs the files of measures/ on both sites.
// With - for the baseline, it measures the app alone.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config.js";
import { readSite } from "../tests/browser/support/server.js";
import { documented, judge } from "./verdict.js";

/**
 * @typedef {object} Measure The default export of a file in measures/, or one of a list there.
 * @property {string} title Also its row in docs/performance.md.
 * @property {keyof typeof UNITS} unit
 * @property {number} [runs] How many runs the median is taken of; one if absent.
 * @property {number} [limit] The most that the app may score, in `unit`.
 * @property {(subject: import("./visit.js").Subject) => Promise<number>} take In bytes or milliseconds.
 * @property {Measure["take"]} [against] Taken on the app, it stands in for the empty app's figure.
 * @property {Measure["take"]} [takeEmpty] For the empty app, where `take` cannot serve.
 * @property {boolean} [alone] Whether there is nothing to compare it with.
 * @property {number} [ratioLimit] The most that the ratio of the two figures may be.
 */

const UNITS = {
  kB: { size: 1e3, digits: 1 },
  MB: { size: 1e6, digits: 1 },
  ms: { size: 1, digits: 0 },
  "": { size: 1, digits: 0 },
};

/**
 * @param {string[]} names Parts of the files' names. None means all.
 * @returns {Promise<Measure[]>}
 */
async function loadMeasures(names) {
  const folder = new URL("measures/", import.meta.url);
  const isChosen = (/** @type {string} */ file) => !names.length || names.some((name) => file.includes(name));
  const files = readdirSync(folder).filter(isChosen).sort();
  const modules = await Promise.all(files.map((file) => import(`${folder}${file}`)));
  return modules.flatMap((module) => module.default);
}

/**
 * Takes the subjects in turn, so that a busy spell of the machine falls on both.
 * @param {Measure} measure
 * @param {import("./visit.js").Subject[]} subjects
 */
async function medians(measure, subjects) {
  const { take, against, takeEmpty = take, alone } = measure;
  const [app, empty] = subjects;
  const takers = [() => take(app)];
  if (!alone && (against || empty)) takers.push(() => (against ? against(app) : takeEmpty(empty)));
  const samples = takers.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < (measure.runs ?? 1); run++) {
    for (const [index, taker] of takers.entries()) {
      samples[index].push((await taker()) / UNITS[measure.unit].size);
    }
  }
  return samples.map((values) => values.sort((a, b) => a - b)[values.length >> 1]);
}

/** @param {string[]} cells */
function printRow([title, ...figures]) {
  console.log(title.padEnd(52) + figures.map((cell) => cell.padStart(13)).join(""));
}

const [dirs, names] = [process.argv.slice(2, 4), process.argv.slice(4)];
if (dirs.length !== 2) throw new Error("usage: node bench/run.js APP_DIR BASELINE_DIR [NAME...]");
const sites = dirs.filter((dir) => dir !== "-").map((dir) => readSite(dir));
const browser = await chromium.launch(launchOptions);
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  printRow(["", "Round Table", "yardstick", "ratio", "limit"]);
  const subjects = sites.map((site) => ({ browser, site }));
  for (const measure of await loadMeasures(names)) {
    const { title, unit } = measure;
    const [app, baseline] = await medians(measure, subjects);
    const figures = [app, baseline].map((value) =>
      value === undefined ? "" : `${value.toFixed(UNITS[unit].digits)} ${unit}`,
    );
    const verdict = judge(measure, app, baseline, documented(title));
    printRow([title, ...figures, baseline ? (app / baseline).toFixed(2) : "", ...verdict]);
    if (verdict.includes("BEHIND")) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
