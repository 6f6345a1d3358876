// A static host like GitHub Pages: the site sits in a folder, is gzipped, and may be cached for ten
// minutes. Run as a program, it serves SITE_DIR on PORT.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE_DIR = process.env.SITE_DIR || "dist";
export const PORT = Number(process.env.PORT || 8090);
export const FOLDER = "/games/round-table/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mp3": "audio/mpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};
const ALREADY_COMPRESSED = [".mp3", ".png", ".woff2"];

/** @typedef {Map<string, Buffer>} Site Each file's contents, by its path inside the site. */

/**
 * Reads a built site, without its hidden files, so that a rebuild cannot disturb a run.
 * @param {string} dir
 * @returns {Site}
 */
export function readSite(dir = SITE_DIR) {
  if (!existsSync(path.join(dir, "index.html"))) {
    throw new Error(`${dir} holds no site: run \`cargo xtask build\`, or set SITE_DIR`);
  }
  const names = readdirSync(dir, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => !/(^|\/)\./.test(name) && statSync(path.join(dir, name)).isFile());
  return new Map(names.sort().map((name) => [name, readFileSync(path.join(dir, name))]));
}

/** @type {WeakMap<Buffer, Buffer>} */
const gzipped = new WeakMap();

/**
 * A file as it crosses the network.
 * @param {string} name
 * @param {Buffer} contents
 */
export function asSent(name, contents) {
  if (ALREADY_COMPRESSED.includes(path.extname(name))) return contents;
  const sent = gzipped.get(contents) ?? gzipSync(contents);
  gzipped.set(contents, sent);
  return sent;
}

/**
 * Serves `site` until `close()`. The returned host's fields may be changed while it runs.
 * @param {Site} site
 * @param {number} port 0 picks a free one.
 */
export async function startHost(site, port = 0) {
  const host = {
    site,
    folder: FOLDER,
    url: "",
    /** While false, every connection is dropped. */
    reachable: true,
    /** Some hosts redirect `index.html` to its folder. */
    redirectsIndex: false,
    /** A plain file server knows no type for wasm. */
    knowsWasm: true,
    /** @type {string[]} The files sent so far. */
    sent: [],
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  const server = createServer((request, response) => {
    if (!host.reachable) return request.socket.destroy();
    const [pathname] = (request.url ?? "").split("?");
    if (host.redirectsIndex && pathname === `${host.folder}index.html`) {
      return response.writeHead(308, { location: host.folder }).end();
    }
    const name = pathname.slice(host.folder.length) || "index.html";
    const contents = pathname.startsWith(host.folder) && host.site.get(name);
    if (!contents) return response.writeHead(404).end();
    const body = asSent(name, contents);
    host.sent.push(name);
    response.writeHead(200, {
      "cache-control": "max-age=600",
      "content-length": body.length,
      "content-type": ((host.knowsWasm || !name.endsWith(".wasm")) && TYPES[path.extname(name)]) || "application/octet-stream",
      ...(body !== contents && { "content-encoding": "gzip", vary: "Accept-Encoding" }),
    });
    return response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.url = `http://127.0.0.1:${address.port}${FOLDER}`;
  return host;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const host = await startHost(readSite(), PORT);
  console.log(`Serving ${SITE_DIR} at ${host.url}`);
}
