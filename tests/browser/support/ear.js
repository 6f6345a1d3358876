// Listens to the narrator, and hurries it: it keeps time by the audio clock, which runs fast here.

/** Runs in the page. Notes all that is sounded, and plays it `speed` times as fast. */
function eavesdrop({ speed = 40, linger, voice, voiceLanguage = "en_GB", webAudio = true, savesBattery = false }) {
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
    if (savesBattery) throw new DOMException("Battery saver is on", "NotAllowedError");
    const lock = { released: false, release: () => (lock.released = true) };
    ear.locks.push(lock);
    return lock;
  });

  const isTap = () => ["click", "keydown"].includes(window.event?.type);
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
      // WebKit starts a context only in a tap, however often the page has been tapped before.
      this.isLocked = !isTap();
      ear.contexts.push(this);
    }
    resume() {
      this.isLocked &&= !isTap();
      return super.resume();
    }
    get currentTime() {
      const real = super.currentTime;
      this.#hurried += (real - this.#real) * this.speed;
      this.#real = real;
      return this.frozen || this.isLocked ? 0 : this.#hurried;
    }
    get state() {
      if (super.state === "closed") return "closed";
      return ear.inCall ? "interrupted" : this.isLocked ? "suspended" : super.state;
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
  // As in Safari, every voice is the default, and jokes come first.
  const named = (name, voiceURI) => ({ name, voiceURI, lang: voiceLanguage, localService: voice !== "remote", default: true });
  const voices = [named("Bubbles", "com.apple.speech.synthesis.voice.Bubbles"), named("Daniel", "com.apple.voice.compact.en-GB.Daniel")];
  const events = { works: ["start", "end"], endless: ["start"], remote: ["start", "end"] };
  let [speaking, cancelledAt] = [null, -Infinity];
  Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(speaking) });
  speechSynthesis.getVoices = () => (voice ? voices : []);
  speechSynthesis.cancel = () => ([speaking, cancelledAt] = [null, performance.now()]);
  speechSynthesis.speak = (utterance) => {
    // WebKit drops a line that comes straight after cancel().
    if (!utterance.text || performance.now() - cancelledAt < 20) return;
    ear.heard.push({ id: `device: ${utterance.text}`, voice: utterance.voice.name });
    speaking = utterance;
    for (const type of events[ear.voiceBroken ? "" : voice] ?? []) {
      setTimeout(() => {
        if (type === "end" && speaking === utterance) speaking = null;
        utterance.dispatchEvent(new Event(type));
      }, 20);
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
 * @param {boolean} [options.savesBattery] Wake locks are refused.
 */
export const listenIn = (page, options = {}) => page.addInitScript(eavesdrop, options);

export const heard = (page) => page.evaluate(() => window.ear.heard.map(({ id }) => id));
export const hears = (page, id) =>
  page.waitForFunction((id) => window.ear.heard.some((line) => line.id === id), id);
export const soundIsOff = (page) =>
  page.waitForFunction(() => window.ear.contexts.every(({ state }) => state === "closed"));
