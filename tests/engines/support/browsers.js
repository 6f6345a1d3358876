// Starts each engine with a home folder of its own, and with nothing that reaches past this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { FONTS } from "../../browser/support/fonts.js";
import { Session } from "./webdriver.js";

/** Fewer frames leave a small machine more time to play. */
const FRAME_RATE = 20;

const QUIET_FIREFOX = {
  // No name resolves, so whatever the rest miss cannot call home either.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
};

/** The programs that one browser needs, and their files. */
export class Rig {
  home = mkdtempSync(path.join(tmpdir(), "round-table-"));
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", FONTCONFIG_FILE: FONTS };
  log = "";
  #started = [];

  write(name, text) {
    const file = path.join(this.home, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  async start(program, args) {
    // In a group of its own, so that a browser that hangs is stopped with its driver.
    const child = spawn(program, args, { env: this.env, detached: true });
    await once(child, "spawn");
    this.#started.unshift({ child, exit: once(child, "exit") });
    for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (this.log += text));
    return child;
  }

  async stop() {
    for (const { child, exit } of this.#started) {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid);
      await exit;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** WebKitGTK's MiniBrowser has no updater or telemetry to switch off. It needs a display. */
async function webkit(rig, port) {
  const display = await rig.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const [number] = await once(display.stdout, "data");
  rig.env.DISPLAY = `:${String(number).trim()}`;
  // Drawing in software is quicker than emulating a graphics card.
  rig.env.WEBKIT_SKIA_ENABLE_CPU_RENDERING = "1";
  rig.env.WEBKIT_DISPLAY_REFRESH_THROTTLE_FPS = String(FRAME_RATE);
  // Compiling on another thread suspends the page's by a signal, whose handler leaves `errno` set.
  // If GLib is checking `errno` just then, it aborts with "getauxval () failed".
  rig.env.JSC_useConcurrentJIT = "false";
  // Its toolbar would keep the window wider than a phone.
  rig.write(".config/gtk-3.0/gtk.css", "button, entry { min-width: 0; padding: 0 }");
  await rig.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`]);
  return Session.open(port, {});
}

async function firefox(rig, port) {
  // Without a sound card, its audio clock never starts.
  const speakers = ["--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix"];
  await rig.start("pulseaudio", ["-n", "--exit-idle-time=-1", "--realtime=no", ...speakers]);
  const profile = path.join(rig.home, "profile");
  // Its toolbars would keep the window wider than a phone.
  rig.write(
    "profile/chrome/userChrome.css",
    ":root { min-width: 0 !important } #navigator-toolbox { visibility: collapse }",
  );
  const ports = [`--port=${port}`, `--marionette-port=${port + 1}`];
  await rig.start("geckodriver", ["--host=127.0.0.1", ...ports]);
  return Session.open(port, {
    "moz:firefoxOptions": {
      args: ["-headless", "-profile", profile],
      prefs: {
        ...QUIET_FIREFOX,
        "toolkit.legacyUserProfileCustomizations.stylesheets": true,
        "layout.frame_rate": FRAME_RATE,
      },
    },
  });
}

/** Each takes `port` and the next. */
export const ENGINES = {
  webkit: { open: webkit, pointer: "mouse" },
  firefox: { open: firefox, pointer: "touch" },
};
