// Listens to the narrator, and hurries it: it keeps time by the audio clock, which runs fast here.

/** Runs in the page. Notes all that is sounded, and plays it `speed` times as fast. */
function eavesdrop({ speed = 40, linger, voice, voiceLanguage = "en_GB", webAudio = true }) {
  if (location.href === "about:blank") return;
  const ear = (window.ear = { heard: [], contexts: [], loops: 0, sounds: 0, noises: [], vibrations: [], locks: [], decoded: 0, linger });
  const ids = new WeakMap();
  const wrap = (type, name, wrapper) => {
    const original = type.prototype[name];
    type.prototype[name] = function (...args) {
      return wrapper.call(this, () => original.apply(this, args), ...args);
    };
  };
  wrap(Response, "arrayBuffer", async function (original) {
    const bytes = await original();
    ids.set(bytes, /say-(.*)\.mp3$/.exec(this.url)?.[1]);
    return bytes;
  });
  wrap(BaseAudioContext, "decodeAudioData", async (original, bytes) => {
    const buffer = await original();
    ids.set(buffer, ids.get(bytes));
    ear.decoded += 1;
    return buffer;
  });
  wrap(AudioBufferSourceNode, "start", function (original) {
    if (this.loop) ear.loops += 1;
    else if (!ids.has(this.buffer)) ear.sounds = ear.noises.push({ samples: this.buffer.length, at: Date.now() });
    else {
      const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      const { duration } = this.buffer;
      const id = ids.get(this.buffer);
      ear.heard.push({ id, at: this.context.currentTime, duration, peak });
      this.playbackRate.value = speed;
      this.context.speed = id === ear.linger ? 0.01 : speed;
      if (id === ear.linger) ear.linger = undefined;
    }
    original();
  });
  wrap(WakeLock, "request", async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    ear.locks.push(lock);
    return lock;
  });

  navigator.vibrate = (millis) => ear.vibrations.push(millis) > 0;
  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends AudioContext {
    speed = speed;
    #real = 0;
    #hurried = 0;
    constructor() {
      if (!webAudio) throw new DOMException("No output", "NotSupportedError");
      super();
      this.session = navigator.audioSession.type;
      this.madeIn = window.event?.type;
      // As on iOS after a call, when only a context made in a tap works.
      this.frozen = ear.needsTap && this.madeIn !== "click";
      ear.contexts.push(this);
    }
    get currentTime() {
      const real = super.currentTime;
      this.#hurried += (real - this.#real) * this.speed;
      this.#real = real;
      return this.frozen ? 0 : this.#hurried;
    }
    get state() {
      return ear.inCall ? "interrupted" : super.state;
    }
  };

  if (!webAudio) {
    // With no audio clock, the pauses between lines are timers.
    const later = setTimeout;
    window.setTimeout = (run, millis) => later(run, millis / 10);
  }

  // Headless Chromium has no voices.
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  const voices = voice ? [{ lang: voiceLanguage, localService: voice !== "remote", default: true }] : [];
  const events = { works: ["start", "end"], endless: ["start"], remote: ["start", "end"] };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    if (!utterance.text) return;
    ear.heard.push({ id: `device: ${utterance.text}` });
    for (const type of events[ear.voiceBroken ? "" : voice] ?? []) {
      setTimeout(() => utterance.dispatchEvent(new Event(type)), 20);
    }
  };
}

/**
 * Call before the page opens.
 * @param {import("@playwright/test").Page} page
 * @param {object} options
 * @param {number} [options.speed] 1 is real time.
 * @param {string} [options.linger] A clip that all but stops the clock when first heard, until
 *   another starts. A test can then break in at that line, however slow the machine.
 * @param {"works" | "endless" | "remote" | "mute"} [options.voice] The device's own, if any.
 * @param {string} [options.voiceLanguage]
 * @param {boolean} [options.webAudio]
 */
export const listenIn = (page, options = {}) => page.addInitScript(eavesdrop, options);

export const heard = (page) => page.evaluate(() => window.ear.heard.map(({ id }) => id));
export const hears = (page, id) =>
  page.waitForFunction((id) => window.ear.heard.some((line) => line.id === id), id);
export const soundIsOff = (page) =>
  page.waitForFunction(() => window.ear.contexts.every(({ state }) => state === "closed"));
