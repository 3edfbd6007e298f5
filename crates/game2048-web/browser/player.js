// A player at the page, in the system's Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Site, TARGET } from "./site.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** A host with no https, where a browser withholds locks, caches and the clipboard. */
export const PLAIN_HOST = "plain.test";

/** The title over a hint's grades, with chances or without. */
export const HINT = /Chance of|grades/i;

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const SWIPES = { U: [0, -90], D: [0, 90], L: [-90, 0], R: [90, 0] };

export const launch = (flags) => chromium.launch(launchOptions(flags));

export function launchOptions(flags = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const hosts = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return { executablePath, args: [`--host-resolver-rules=${hosts}`, "--no-proxy-server", ...flags] };
}

/** What the terminal game says in its line mode, in an empty home. */
export function desktopSays(flags, lines) {
  const home = mkdtempSync(join(tmpdir(), "game2048-"));
  const options = { input: lines.join("\n"), encoding: "utf8", env: { GAME2048_HOME: home, LANG: "C.UTF-8" } };
  try {
    return execFileSync(join(TARGET, "debug/game2048-tty"), ["--plain", ...flags], options);
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The line mode's commands for moves such as `LURD`. */
export const inWords = (moves) => [...moves].map((letter) => KEYS[letter].slice(5).toLowerCase());

/** A fresh profile and its own site. The test fails on any error, or any request to another host. */
export async function visit(test, browser, device = DESKTOP) {
  const site = await Site.start();
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    const { protocol, port } = new URL(request.url());
    if (protocol !== "blob:" && port !== new URL(site.url).port) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    site.stop();
    assert.deepEqual(faults, []);
  });
  const open = async (rest = "", address = site.url, firstWords = "Move up") => {
    const player = new Player(await context.newPage(), device.hasTouch);
    await player.go(address + rest, firstWords);
    return player;
  };
  return { site, context, open, faults };
}

export class Player {
  #session;

  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async go(url, firstWords = "Move up") {
    await this.page.goto(url);
    await this.sees(firstWords);
  }

  async reload() {
    await this.page.reload();
    await this.sees("Move up");
  }

  async send(method, parameters) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    return this.#session.send(method, parameters);
  }

  /** Waits for words on the screen, as a screen reader would find them. */
  async sees(words) {
    await this.page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
  }

  async hears(words) {
    await this.page.getByRole("log").getByText(words).first().waitFor({ state: "attached" });
  }

  async screen() {
    await this.frame();
    return (await this.page.locator("#mirror > *").allTextContents()).join("\n");
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  game() {
    return this.page.locator("#board").evaluate(({ dataset }) => ({ board: dataset.board, score: dataset.score }));
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async play(moves) {
    for (const letter of moves) await (this.hasTouch ? this.swipe(...SWIPES[letter]) : this.press(KEYS[letter]));
  }

  async swipe(across, down, from = { x: 195, y: 330 }) {
    const at = (share) => [{ x: from.x + across * share, y: from.y + down * share }];
    await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.5, 1]) {
      await this.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    }
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Clicks or taps the canvas where each named thing is painted, one after another. */
  async choose(...names) {
    for (const name of names) {
      const element = this.page.locator("#mirror").getByRole("button", { name }).first();
      await element.focus();
      // Two quick clicks in one place would be a double click.
      await this.page.waitForTimeout(420);
      const { x, y, width, height } = await element.boundingBox();
      const hand = this.hasTouch ? this.page.touchscreen.tap : this.page.mouse.click;
      await hand.call(this.hasTouch ? this.page.touchscreen : this.page.mouse, x + width / 2, y + height / 2);
    }
  }

  /** The colour of the canvas's top left pixel. */
  async ground() {
    await this.frame();
    return this.page.locator("#board").evaluate((board) => [...board.getContext("2d").getImageData(0, 0, 1, 1).data]);
  }

  /** Into `target/web-screenshots`, to be looked at. */
  async shoot(name) {
    await this.page.waitForTimeout(700);
    await this.page.screenshot({ path: join(TARGET, "web-screenshots", `${name}.png`), scale: "css" });
  }
}
