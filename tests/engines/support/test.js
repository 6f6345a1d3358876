// `test`, with the app open at a phone's size in the project's engine. Any error in the page fails it.

import { test as base, expect } from "@playwright/test";
import { PORT, readSite, startHost } from "../../browser/support/server.js";
import { ENGINES, Rig } from "./browsers.js";
import { Player } from "./player.js";
import { withProbe } from "./probe.js";

const PHONE = { width: 360, height: 640 };
const PORTS_EACH = 3;

export const test = base.extend({
  /** The first of this worker's ports: for the host, and then two for the driver. */
  // eslint-disable-next-line no-empty-pattern
  port: [({}, use, { parallelIndex }) => use(PORT + PORTS_EACH * parallelIndex), { scope: "worker" }],

  host: async ({ port }, use) => {
    const host = await startHost(withProbe(readSite()), port);
    await use(host);
    await host.close();
  },

  // eslint-disable-next-line no-empty-pattern
  rig: async ({}, use, info) => {
    const rig = new Rig();
    await use(rig);
    await rig.stop();
    if (info.status !== "passed") console.log(rig.log);
  },

  player: async ({ host, port, rig }, use, info) => {
    const engine = ENGINES[info.project.name];
    const page = await engine.open(rig, port + 1);
    try {
      console.log(`Playing in ${info.project.name} ${page.version}`);
      const player = new Player(page, engine.pointer, (name) => info.outputPath(name));
      await page.send("url", { url: host.url });
      await page.resize(PHONE);
      await use(player);
      if (info.status !== "passed") await player.photograph("failure");
      expect(await player.noted("faults")).toEqual([]);
    } finally {
      await page.close();
    }
  },
});
