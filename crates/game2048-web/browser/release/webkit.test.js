// The page in WebKit, compared with the terminal game.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktopBackup } from "../backups.js";
import { HINT, desktopSays, inWords } from "../player.js";
import { Site } from "../site.js";
import { Desktop, eventually } from "./desktop.js";
import { WebKit } from "./webkit.js";

const MOVES = "LDRDLDRDLULDRDLDRURDLDLDRDLLDRRDLDUDLDRD";
/** These lose the game of seed 7 at its 73rd move, with 548 points. The last move is to the right. */
const LOSING_MOVES = "LDRU".repeat(19).slice(0, -1);
const afterMoves = (...commands) => desktopSays(["--seed", "7"], [...inWords(MOVES), ...commands]);
const BOARD = afterMoves("board").trim().split("\n").slice(-4).join("\n");

/** A new site and browser. The site's page notes each error of its scripts, and any fails the test. */
async function visit(t) {
  const site = await Site.start();
  const desktop = await Desktop.start();
  const faults = [];
  const reporter = `for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => fetch("fault?" + (event.message ?? event.reason)));
  }`;
  const firstScript = [...site.files.keys()].find((name) => name.endsWith("/ground.js"));
  site.files.set(firstScript, Buffer.from(`${reporter}\n${site.files.get(firstScript)}`));
  t.after(async () => {
    desktop.shoot(`webkit-${t.name.split(" ", 3).join("-")}`);
    faults.push(...site.requests.filter(({ url }) => url.includes("fault?")));
    site.stop();
    await desktop.stop();
    assert.deepEqual(faults, []);
  });
  const browser = await WebKit.start(desktop);
  await browser.go(`${site.url}?seed=7`);
  return { site, desktop, browser };
}

/** Checks that the page's last words begin as `start` does, and are among what the line mode `said`. */
async function assertHeard(browser, start, said) {
  const heard = await browser.texts("#speech p:last-child");
  assert.match(heard, start);
  assert.ok(said.includes(heard), heard);
}

test("a seeded game is the desktop's, and survives a reload", async (t) => {
  const { browser } = await visit(t);
  await browser.press(...MOVES);
  await browser.sees(BOARD);
  await browser.reload();
  await browser.sees(BOARD);
  await browser.choose("Undo");
  await browser.choose("Redo");
  await browser.sees(BOARD);
});

test("the coach's answers are the desktop's, and then need no network", async (t) => {
  const { site, browser } = await visit(t);
  const said = afterMoves("hint", "review");
  await eventually(() => browser.evaluate(() => !!navigator.serviceWorker.controller), () => "no service worker");
  await browser.press(...MOVES, "t");
  await browser.sees(HINT);
  await assertHeard(browser, /^Best: /, said);

  site.stop();
  await browser.reload();
  await browser.choose("Menu", "This game", "Review");
  await browser.sees("for a player who makes");
  await assertHeard(browser, /^\w+ game; for a player/, said);
});

test("a shared link is the desktop's code, and opens the game", async (t) => {
  const { site, browser } = await visit(t);
  await browser.press(...MOVES);
  await browser.choose("Menu", "This game", "Share");
  await browser.sees("Save as a file");
  const link = await browser.texts("#mirror > textarea");
  assert.equal(link, `${site.url}#${afterMoves("share").match(/2048\.\w+/)}`);

  const friend = (await visit(t)).browser;
  await friend.go(link, "Play on");
  await friend.sees(BOARD);
});

test("a backup goes from the desktop to the page, and back", async (t) => {
  const { desktop, browser } = await visit(t);
  const file = join(desktop.home, "mine.2048backup");
  writeFileSync(file, desktopBackup(["--seed", "7"], inWords(MOVES)));
  await browser.choose("Menu", "My games", "Backup");
  await browser.pick(file);
  await browser.sees(BOARD);

  // A driven browser saves no download, so the bytes are taken on their way to one.
  await browser.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((globalThis.download = blob));
  });
  await browser.choose("Menu", "My games", "Backup", "^Back up$");
  const backup = await eventually(() => browser.evaluate(() => globalThis.download?.text()), () => "no download");
  writeFileSync(file, backup);
  assert.ok(desktopSays([], [`restore ${file}`, "resume 1", "board"]).includes(BOARD));
});

test("a lost game is timed, listed, counted and replayed, and then deleted", async (t) => {
  const { browser } = await visit(t);
  await browser.choose("Menu", "Settings", "Clock and split times", "^Back$", "^Back$");
  await browser.press(...LOSING_MOVES);
  await browser.sees(/\d:\d\d\.\d, [\d.]+ moves\/s[^]*No move is left/);
  await browser.choose("Menu", "Statistics");
  await browser.sees(/best score: 548[^]*Moves, 73/);
  await browser.choose("^Back$", "My games", "548 points", "Replay", "Next");
  await browser.sees("Before move 2 of 73");
  await browser.choose("^Back$", "Delete", "^Delete");
  await browser.sees(/^My games(?![^]*548 points)/);
  await browser.reload();
  await browser.choose("Menu");
  await browser.sees(/My games, 0[^]*best 548/);
});

test("a lesson, puzzles and a drill are played, and the coach warns", async (t) => {
  const { browser } = await visit(t);
  await browser.press(...LOSING_MOVES);
  await browser.choose("Menu", "^Learn", "Keep the corner");
  await browser.press("L", "U");
  await browser.sees("Well done");
  await browser.choose("^Back$", "Puzzles");
  await browser.sees("Which move is best");
  await browser.press(..."LURD");
  await browser.sees("Your choice");

  await browser.choose("^Back$", "Drills", "Block, build a 128");
  await browser.sees("The scores are exact");
  await browser.press("L");
  await browser.sees("Left ← scores 95.1%");

  await browser.choose("^Back$", "^Back$", "Play with the coach", "Warn of risky");
  // That has dealt a new game. One undo brings the lost game back, and the next its last move.
  await browser.sees("Score: 0");
  await browser.press("u");
  await browser.sees("No move is left");
  await browser.press("u");
  await browser.sees("Moves, 72");
  await browser.press("R");
  await browser.sees("end the game");
});

test("the daily game is the desktop's, and its calendar keeps the result", async (t) => {
  const { browser } = await visit(t);
  await browser.choose("Menu", "Daily game", "Start");
  await browser.sees("Move up");
  await browser.press(...MOVES);
  await browser.sees(desktopSays([], ["daily", ...inWords(MOVES), "board"]).trim().split("\n").slice(-4).join("\n"));
  await browser.reload();
  await browser.choose("Menu", "Daily game");
  await browser.sees(/in a row: 1[^]*Today/);
});

test("no long line of text is wider than its room", async (t) => {
  const { browser } = await visit(t);
  await browser.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    globalThis.lines = [];
    prototype.fillText = function (text, left, baseline, mostWidth = Infinity) {
      const right = left + Math.min(this.measureText(text).width, mostWidth);
      globalThis.lines.push({ text, isCut: right > this.canvas.width });
      fillText.call(this, text, left, baseline, mostWidth);
    };
  });
  await browser.choose("Menu", "Learn", "Keep the corner");
  await browser.sees("In a corner");
  const lines = await browser.evaluate(() => globalThis.lines);
  assert.ok(lines.some(({ text }) => text.length > 35));
  assert.deepEqual(lines.filter(({ isCut }) => isCut), []);
});
