// Keeps a complete, checked copy of one build of the site, and serves it with or without a network.
// crates/device/src/offline.rs is the page's side of the messages.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in after each build: a digest of it all, and each file's integrity hash by its name.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, which other sites and other copies of this one may share.
const PREFIX = `round-table ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + BUILD.version;
const NAMES = Object.keys(BUILD.files);

// No skipWaiting() here: an update waits until a player asks for it.
worker.addEventListener("install", (event) => event.waitUntil(spokenSoFar().then(fill)));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") {
    event.waitUntil(worker.skipWaiting());
  } else if (String(event.data).startsWith("check ")) {
    const [, language] = event.data.split(" ");
    event.waitUntil(check(language).then((verdict) => event.source?.postMessage(verdict)));
  }
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length) || "index.html";
  if (NAMES.includes(name)) event.respondWith(respond(name, event));
  else if (/^(parts-|style\/|text\/)/.test(name)) event.respondWith(ofEarlierBuild(event.request));
});

/** @param {string} name Gives the language of a clip, and nothing for any other file. */
const languageOf = (name) => /^audio\/([^/]+)/.exec(name)?.[1];

/** @type {Map<string, Promise<string>>} The checks under way, so that asking twice fetches once. */
const checks = new Map();

/** @param {string} language */
function check(language) {
  const withVoice = () => fill([language]).then(() => "complete", () => "voiceless");
  const verdict =
    checks.get(language) ??
    fill([])
      .then(withVoice, () => "incomplete")
      .then((state) => `${state} ${language}`)
      .finally(() => checks.delete(language));
  checks.set(language, verdict);
  return verdict;
}

/** The languages whose clips any version holds. An update keeps them. */
async function spokenSoFar() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const held = await Promise.all(own.map(async (name) => (await caches.open(name)).keys()));
  return held.flat().map((request) => languageOf(request.url.slice(SCOPE.length)));
}

/**
 * Fetches whatever the cache lacks. It stores nothing unless every file arrives intact.
 * @param {(string | undefined)[]} languages Whose clips are wanted.
 */
async function fill(languages) {
  const wanted = NAMES.filter((name) => [undefined, ...languages].includes(languageOf(name)));
  const held = await Promise.all(wanted.map(cached));
  const missing = wanted.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(download));
  await Promise.all(missing.map((name, index) => store(name, responses[index])));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One tab asked for the update, and reloads. Any other plays on, and may yet need its own parts.
  const tabs = await worker.clients.matchAll();
  if (tabs.length <= 1) await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request For a file whose name holds its hash, so that any copy is the right one. */
async function ofEarlierBuild(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {string} name
 * @param {FetchEvent} event
 */
async function respond(name, event) {
  try {
    const held = await cached(name);
    if (held) return held;
    const response = await download(name);
    event.waitUntil(store(name, response.clone()));
    return response;
  } catch {
    // The copy is gone and the host has moved on to another build: serve that, but do not keep it.
    return fetch(event.request);
  }
}

/** @param {string} name */
function cached(name) {
  return caches.match(SCOPE + name, { cacheName: CACHE, ignoreVary: true });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(SCOPE + name, { cache: "reload", integrity: BUILD.files[name] });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function store(name, response) {
  const cache = await caches.open(CACHE);
  await cache.put(SCOPE + name, response);
}
