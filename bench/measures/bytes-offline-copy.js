import { bytesSent } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Whole offline copy, gzipped",
  unit: "kB",
  limit: 2000,
  take: async ({ site }) => bytesSent(site, () => true),
};
