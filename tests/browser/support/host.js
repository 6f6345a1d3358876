// Playwright's `test`, with a host of its own that it can redeploy or unplug.

import { createHash } from "node:crypto";
import { test as base } from "@playwright/test";
import { paceTaps, Phone } from "./phone.js";
import { readSite, startHost } from "./server.js";

/** Read once, so that each file is also gzipped once. */
const BUILT = readSite();

// eslint-disable-next-line no-empty-pattern
async function host({}, use) {
  const host = await startHost(new Map(BUILT));
  await use(host);
  await host.close();
}

export const test = base.extend({
  host,
  context: ({ context }, use) => paceTaps(context).then(() => use(context)),
  phone: ({ page }, use) => use(new Phone(page)),
});

/** Fixtures that let the `test` of test.js make an offline copy, from a host that it can then unplug. */
export const OWN_HOST = { host, serviceWorkers: "allow", baseURL: ({ host }, use) => use(host.url) };

export const hash = (contents, kind = "sha256") => createHash(kind).update(contents).digest("base64");

const inlineScripts = (page) => [...page.matchAll(/<script[^>]*>([^]+?)<\/script>/g)].map((match) => match[1]);

const renamed = new WeakMap();

/** The same site as a later build would have it: a mark in its page, and a new hash in each name that has one. */
export function nextBuild(site) {
  const hashed = /(parts-|round-table-|(?:style|text)\/[\w-]+-)([0-9a-f]{12,16})/g;
  const rename = (text) => text.replace(hashed, (_, start, id) => start + id.slice(1) + id[0]);
  const renameIn = (contents) => {
    if (!renamed.has(contents)) renamed.set(contents, Buffer.from(rename(contents.toString("latin1")), "latin1"));
    return renamed.get(contents);
  };
  const next = new Map();
  const changes = [];
  for (const [name, contents] of site) {
    next.set(rename(name), /\.(html|js|wasm)$/.test(name) ? renameIn(contents) : contents);
    if (name !== "index.html" && next.get(rename(name)) !== contents) changes.push([contents, next.get(rename(name))]);
  }
  const oldPage = site.get("index.html").toString();
  changes.push(...inlineScripts(oldPage).map((script) => [script, rename(script)]));

  // The page holds the hashes of its scripts, and the worker those of every file.
  const rehash = (text, [old, now]) =>
    ["sha256", "sha384"].reduce((text, kind) => text.replaceAll(hash(old, kind), hash(now, kind)), text);
  const page = changes.reduce(rehash, rename(oldPage).replace("<title>", "<meta name=next-build><title>"));
  const worker = [...changes, [oldPage, page]]
    .reduce(rehash, next.get("sw.js").toString())
    .replace('BUILD = { version: "', "$&next-");
  return next.set("index.html", Buffer.from(page)).set("sw.js", Buffer.from(worker));
}

/** The same site with one clip for each language, so that an offline copy takes a fraction of the time. */
export function withFewClips(site) {
  const isSpare = (name) => name.startsWith("audio/") && !name.endsWith("/say-dusk.mp3");
  const worker = site.get("sw.js").toString().replace(/"(audio\/[^"]+)": ?"[^"]+",?/g, (entry, name) => (isSpare(name) ? "" : entry));
  return new Map([...site].filter(([name]) => !isSpare(name))).set("sw.js", Buffer.from(worker));
}
