import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

const PROGRAM = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/roundtable`;

/** @type {Buffer | undefined} */
let games;

/** @param {number} copies How often the command line replays the same 2,000 games. */
async function replay(copies) {
  games ??= execFileSync(PROGRAM, "simulate avalon --players 7 --games 2000 --seed 1".split(" "), { maxBuffer: 1e8 });
  const start = performance.now();
  const child = spawn(PROGRAM, ["replay", "-"], { stdio: ["pipe", "ignore", "inherit"] });
  for (let copy = 0; copy < copies; copy++) await new Promise((resolve) => child.stdin.write(games, resolve));
  // Linux alone gives this, and only while the program runs.
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
  child.stdin.end();
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error("the replay failed");
  return { millis: performance.now() - start, bytes: 1024 * Number(peak?.[1]) };
}

/** @type {(title: string, unit: "ms" | "MB", figure: "millis" | "bytes", ratioLimit: number) => import("../run.js").Measure} */
const measure = (title, unit, figure, ratioLimit) => ({
  title: `Replaying ten times the games: ${title}`,
  unit,
  runs: 5,
  ratioLimit,
  take: async () => (await replay(10))[figure],
  against: async () => (await replay(1))[figure],
});

// The same program's peak varies by a few pages from run to run.
export default [measure("time", "ms", "millis", 11), measure("memory", "MB", "bytes", 1.05)];
