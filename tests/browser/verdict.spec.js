// The benchmark fails on falling behind, and not on a limit that the manual admits to missing.

import { expect, test } from "@playwright/test";
import { documented, judge } from "../../bench/verdict.js";

test("a figure is judged by its limit, and then by the manual", () => {
  const size = (now, figure) => judge({ unit: "kB", limit: 500 }, now, 50, { figure })[1];
  expect([size(499, 600), size(604, 600), size(610, 600), size(501, 499), size(501, undefined)]).toEqual(["met", "missed", "BEHIND", "BEHIND", "BEHIND"]);
  const time = (now, ratio) => judge({ unit: "ms", ratioLimit: 2 }, now, 100, { ratio })[1];
  expect([time(200, 4), time(500, 4), time(560, 4), time(210, 1.9)]).toEqual(["met", "missed", "BEHIND", "missed"]);
  expect(documented("Offline copy with the English voice").figure).toBeGreaterThan(1000);
});
