// Runs before the wasm arrives: names the storage, picks the language, fetches its text, and says so
// if the app cannot start. It keeps to old syntax, since old browsers must be able to run it.
// crates/device/src/language.rs is the app's side.

(function () {
  /** @typedef {{tag: string, file: string, loading: string, failed: string, tooOld: string, noWasm: string}} Language */

  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Language[]} */
  const all = JSON.parse(element("languages").textContent || "");

  /**
   * @template T
   * @param {(storage: Storage) => T} read
   */
  function stored(read) {
    try {
      return read(localStorage);
      // eslint-disable-next-line no-unused-vars
    } catch (blocked) {
      return null;
    }
  }

  // Keys hold the app's folder, so that two copies on one host keep apart. But itch.io gives each
  // upload a new numbered folder, so there the app goes on with the latest that has any keys.
  const UPLOAD = /^round-table:[/]html[/][0-9-]+[/]:/;
  const ownPrefix = "round-table:" + location.pathname.replace(/[^/]*$/, "") + ":";
  const keys = (UPLOAD.test(ownPrefix) && stored(Object.keys)) || [];
  const uploads = keys.map((key) => (UPLOAD.exec(key) || [""])[0]).filter(Boolean);
  const storagePrefix = uploads.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).pop() || ownPrefix;

  /** @param {string | null} tag `es-MX` gives `es`, unless there is an `es-MX`. */
  function find(tag) {
    // These regions write in traditional characters, and devices seldom say so.
    const written = String(tag).replace(/^zh-(TW|HK|MO)\b/i, "zh-Hant");
    const fits = all.filter((known) => (written + "-").toLowerCase().indexOf(known.tag.toLowerCase() + "-") === 0);
    return fits.sort((a, b) => b.tag.length - a.tag.length)[0];
  }

  /** @param {string} tag */
  function load(tag) {
    return fetch(find(tag).file).then((response) => (response.ok ? response.text() : Promise.reject()));
  }

  const chosen = stored((storage) => storage.getItem(storagePrefix + "language"));
  const language = [chosen].concat(navigator.languages).map(find).filter(Boolean)[0] || all[0];
  const note = element("splash-note");
  document.documentElement.lang = language.tag;
  note.textContent = language.loading;

  // Of all that the app needs, these came last: see docs/browsers.md.
  const isRecent =
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("container-type: size") &&
    CSS.supports("selector(:has(a))");
  const isAble = isRecent && typeof WebAssembly === "object";
  if (!isAble) note.textContent = isRecent ? language.noWasm : language.tooOld;

  /** @param {unknown} [cause] */
  function explain(cause) {
    if (isAble) note.textContent = cause instanceof WebAssembly.CompileError ? language.tooOld : language.failed;
  }
  addEventListener("error", (event) => explain(event.error), true);
  addEventListener("unhandledrejection", (event) => explain(event.reason));
  // The splash is all that is on the page, so nothing is lost.
  addEventListener("online", () => note.isConnected && location.reload());

  const first = isAble ? load(language.tag).catch(explain) : Promise.resolve();
  Object.assign(window, { storagePrefix, languages: { first: () => first, load } });
})();
