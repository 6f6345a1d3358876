import { bytesSent } from "../visit.js";

/** @type {import("../run.js").Measure} */
export default {
  title: "Offline copy with the English voice",
  unit: "kB",
  limit: 3000,
  take: async ({ site }) => bytesSent(site, (name) => !/^audio\/(?!en\/)|^previews\//.test(name)),
};
