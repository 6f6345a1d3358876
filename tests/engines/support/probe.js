// WebDriver cannot report a page's errors or its sound, so the site is served with a script that does.

import { createHash } from "node:crypto";
import { dice } from "../../browser/support/newcomer.js";

/** Runs in the page, before the app. Its notes outlast a reload. */
function probe(dice) {
  const note = (list, entry) => {
    sessionStorage[list] = JSON.stringify([...JSON.parse(sessionStorage[list] ?? "[]"), entry]);
  };
  const wrap = (owner, name, wrapper) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return wrapper.call(this, original.apply(this, args), ...args);
    };
  };

  const fault = (text) => note("faults", text);
  addEventListener("error", (event) => fault(event.message ?? `no ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => fault(`rejected: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => fault(`blocked: ${event.blockedURI}`));
  wrap(console, "error", (_, ...words) => fault(`console: ${words.join(" ")}`));

  // Every run gets the same deal, so that a failure can be played again.
  const luck = dice(7919);
  wrap(crypto, "getRandomValues", (bytes) => Object.assign(bytes, bytes.map(() => luck() * 256)));

  const clips = new WeakMap();
  wrap(Response.prototype, "arrayBuffer", async function (bytes) {
    clips.set(await bytes, /say-(.*)\.mp3$/.exec(this.url)?.[1]);
    return bytes;
  });
  wrap(BaseAudioContext.prototype, "decodeAudioData", async (sound, bytes) => {
    clips.set(await sound, clips.get(bytes));
    return sound;
  });
  wrap(AudioBufferSourceNode.prototype, "start", function () {
    if (this.loop) return;
    const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
    note("heard", { clip: clips.get(this.buffer), peak });
  });

  // The narrator keeps time by the audio clock, which must still run for the night to pass.
  window.AudioContext = class extends AudioContext {
    get currentTime() {
      return super.currentTime * 10;
    }
  };
}

const integrity = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** @param {import("../../browser/support/server.js").Site} site */
export function withProbe(site) {
  const script = `(${probe})(${dice})`;
  const tag = `<script src="probe.js"></script>`;
  const page = String(site.get("index.html")).replace("<script", `${tag}<script`);
  // The offline copy takes only files whose hashes it knows.
  const hashes = `"index.html":"${integrity(page)}","probe.js":"${integrity(script)}"`;
  const worker = String(site.get("sw.js")).replace(/"index\.html":"[^"]+"/, hashes);
  const changed = Object.entries({ "index.html": page, "probe.js": script, "sw.js": worker });
  return new Map([...site, ...changed.map(([name, text]) => [name, Buffer.from(text)])]);
}
