// The little of W3C WebDriver that the tests use. Selenium's and WebdriverIO's clients are far
// larger than this need.

import { expect } from "@playwright/test";

async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(40_000);
  const response = await fetch(url, { method, headers, signal, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

export class Session {
  /** Waits for the driver that is starting on `port`, and has it open its browser. */
  static async open(port, capabilities) {
    const driver = `http://127.0.0.1:${port}`;
    await expect(() => request("GET", `${driver}/status`)).toPass({ timeout: 30_000 });
    const body = { capabilities: { alwaysMatch: capabilities } };
    const opened = await request("POST", `${driver}/session`, body);
    return new Session(`${driver}/session/${opened.sessionId}`, opened.capabilities.browserVersion);
  }

  constructor(url, version) {
    this.url = url;
    this.version = version;
  }

  send(command, body = {}) {
    return request("POST", `${this.url}/${command}`, body);
  }

  /** @param {Function | string} script A function to run in the page. */
  run(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @param {string} pointerType @param {object[]} actions */
  point(pointerType, actions) {
    const pointer = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    return this.send("actions", { actions: [pointer] });
  }

  /** Sizes the window so that the page gets `width` and `height`. */
  async resize({ width, height }) {
    const size = () => this.run(() => ({ width: innerWidth, height: innerHeight }));
    const [outer, inner] = [await request("GET", `${this.url}/window/rect`), await size()];
    await this.send("window/rect", {
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
    await expect.poll(size).toEqual({ width, height });
  }

  async screenshot() {
    return Buffer.from(await request("GET", `${this.url}/screenshot`), "base64");
  }

  close() {
    return request("DELETE", this.url);
  }
}
