// A player at the page in WebKitGTK, which has Safari's engine. It is driven through WebDriver.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./desktop.js";

/** WebDriver's codes for the keys that are no letters. */
const KEYS = { L: "\uE012", U: "\uE013", R: "\uE014", D: "\uE015", Escape: "\uE00C" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #url;

  /** Starts a browser that has nothing stored. */
  static async start(desktop) {
    // With no graphics card, WebKit's own choice takes several times as long for a frame.
    desktop.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
    desktop.env.WEBKIT_SKIA_ENABLE_CPU_RENDERING = "1";
    const port = await freePort();
    desktop.launch("WebKitWebDriver", [`--port=${port}`]);
    const browser = new WebKit();
    browser.#url = `http://127.0.0.1:${port}`;
    const isListening = () => fetch(`${browser.#url}/status`).catch(() => false);
    await eventually(isListening, () => "WebKitWebDriver did not start");
    const { sessionId } = await browser.#post("/session", { capabilities: {} });
    browser.#url += `/session/${sessionId}`;
    return browser;
  }

  async #post(path, body = {}) {
    const response = await fetch(this.#url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }

  /** Calls `inPage` in the page, and returns its result. */
  evaluate(inPage, ...args) {
    return this.#post("/execute/sync", { script: `return (${inPage})(...arguments)`, args });
  }

  async go(url, firstWords = "Move up") {
    await this.#post("/url", { url: "about:blank" });
    await this.#post("/url", { url });
    await this.sees(firstWords);
  }

  async reload() {
    await this.#post("/refresh");
    await this.sees("Move up");
  }

  /** The text of each element that `selector` finds, with a line for each. */
  texts(selector) {
    const inPage = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent).join("\n");
    return this.evaluate(inPage, selector);
  }

  /** Waits for words on the screen, as a screen reader would find them. */
  async sees(words) {
    const screen = () => this.texts("#mirror > *");
    await eventually(async () => (await screen()).match(words), async () => `no ${words} in:\n${await screen()}`);
  }

  game() {
    return this.evaluate(() => ({ ...document.getElementById("board").dataset }));
  }

  /** Presses each key: `L`, `U`, `R` or `D` for an arrow, `Escape`, or a small letter. */
  press(...keys) {
    const strokes = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    return this.#post("/actions", { actions: [{ type: "key", id: "keyboard", actions: strokes }] });
  }

  /** Clicks the canvas where each button is painted whose name matches, one after another. */
  async choose(...names) {
    const middleOf = (name) => {
      const button = [...document.querySelectorAll("#mirror > button")].find((button) => button.textContent.match(name));
      button?.focus();
      const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
      return width > 1 && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    for (const name of names) {
      const describe = async () => `no button ${name} in:\n${await this.texts("#mirror > *")}`;
      const find = () => eventually(() => this.evaluate(middleOf, name), describe);
      await find();
      // Two quick clicks in one place would be a double click.
      await sleep(500);
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", ...(await find()) }, ...presses];
      await this.#post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  /** Gives the file at `path` to the page's file input, as the system's dialog would. */
  async pick(path) {
    const [id] = Object.values(await this.#post("/element", { using: "css selector", value: "input[type=file]" }));
    await this.#post(`/element/${id}/value`, { text: path });
  }
}
