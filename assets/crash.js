// After a panic or a trap nothing in the app can be trusted, so this notice, which needs none of it,
// takes the page and any secret on it. crates/device/src/crash.rs is the app's side.

(function () {
  let prefix = "";
  /** @type {string[]} */
  let words = [];

  /** @type {Map<string, string>} The games whose newest text `localStorage` lacks. */
  const refused = new Map();
  /** Whether IndexedDB lacks one of them too. */
  let isUnsaved = false;
  const isGame = (/** @type {string} */ key) => /^(avalon|camelot)(\.\d)?$/.test(key);

  /** @returns {[string, string][]} */
  function stored() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
      return own.map(([key, text]) => [key.slice(prefix.length), text]);
    } catch {
      return [];
    }
  }

  /** Every game at its last move, one to a line. */
  function records() {
    const games = [...new Map([...stored(), ...refused])].filter(([key]) => isGame(key)).sort();
    // Trunk's minifier doubles the backslash of an escape in a string.
    const lineEnd = String.fromCharCode(10);
    return games.map(([, text]) => text + lineEnd).join("");
  }

  /** @type {(tag: string, className: string, textContent: string, more?: object) => HTMLElement} */
  const make = (tag, className, textContent, more) =>
    Object.assign(document.createElement(tag), { className, textContent }, more);

  function saveRecords() {
    const file = new File([records()], "round-table-bug-report.jsonl", { type: "application/octet-stream" });
    // An app installed on an iPhone or iPad cannot download. Closing its share sheet is no error.
    if (Reflect.get(navigator, "standalone")) navigator.share({ files: [file] }).catch(() => {});
    else make("a", "", "", { href: URL.createObjectURL(file), download: file.name }).click();
  }

  /** The way out of a game that fails each time it opens. */
  function goHome() {
    history.replaceState(null, "", "#/");
    location.reload();
  }

  function show() {
    if (!words.length) return;
    const [title, saved, notSaved, reload, home, record, secrets] = words;
    const heading = make("h1", "", title, { tabIndex: -1 });
    const notice = make("main", "screen centred crash", "");
    notice.append(
      heading,
      make("p", "", isUnsaved ? notSaved : saved),
      make("button", "button primary", reload, { onclick: () => location.reload() }),
      make("button", "button", home, { onclick: goHome }),
    );
    if (records()) {
      notice.append(make("p", "note", secrets), make("button", "button", record, { onclick: saveRecords }));
    }
    document.body.replaceChildren(notice);
    heading.focus();
    words = [];
  }

  // Running out of memory is a trap, and calls no panic hook.
  const onTrap = (/** @type {unknown} */ cause) => words.length && cause instanceof WebAssembly.RuntimeError && show();
  addEventListener("error", (event) => onTrap(event.error));
  addEventListener("unhandledrejection", (event) => onTrap(event.reason));

  /** @type {(storagePrefix: string, said: string[]) => void} */
  const prepare = (storagePrefix, said) => void ([prefix, words] = [storagePrefix, said]);

  /** @type {(key: string, text: string | undefined, isDurable: boolean) => void} */
  function noteRefused(key, text, isDurable) {
    if (!text || !isGame(key)) return;
    refused.set(key, text);
    if (!isDurable) isUnsaved = true;
  }

  function forgetRefused() {
    refused.clear();
    isUnsaved = false;
  }

  Object.assign(window, { crashNotice: { prepare, show, noteRefused, forgetRefused } });
})();
