// The figures for a long history in `docs/performance.md`, in a profile that is on a real disk.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { longHistory } from "./backups.js";
import { DESKTOP, Player, launchOptions } from "./player.js";
import { Site } from "./site.js";

const STARTS = 21;
const site = await Site.start();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function milliseconds(work) {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

/** In the page: notes when there is a board to play on. */
function timeStart() {
  const observer = new MutationObserver(() => {
    globalThis.startTime = performance.now();
    observer.disconnect();
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-board"] });
}

/** Works a button as a screen reader would, which involves no pause. */
function press(player, name) {
  return player.page.locator("#mirror").getByRole("button", { name }).first().dispatchEvent("click");
}

async function restore(player, path, count) {
  await player.choose("Menu", "My games", "Backup");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Restore")]);
  await picker.setFiles(path);
  return milliseconds(() => player.hears(`new here: ${count.toLocaleString("en")}`));
}

/**
 * In the page: opens the menu, and asks for the list after `pause`. Gives the milliseconds from then
 * until the list is drawn, with any time that the page was too busy to take the press.
 */
async function timeOpening(pause) {
  const mirror = document.getElementById("mirror");
  const press = async (name, words) => {
    [...mirror.children].find((element) => element.textContent.startsWith(name)).click();
    while (!mirror.textContent.includes(words)) await new Promise(requestAnimationFrame);
  };
  const asked = performance.now() + pause;
  await press("Menu", "My games");
  await new Promise((done) => setTimeout(done, asked - performance.now()));
  await press("My games", "points");
  return performance.now() - asked;
}

/** In the page: turns the wheel in each of 300 frames, and gives the milliseconds of script in each. */
async function timeScrolling() {
  const frames = [];
  const nextFrame = requestAnimationFrame;
  const timed = (draw) => (time) => {
    const started = performance.now();
    draw(time);
    frames.push(performance.now() - started);
  };
  globalThis.requestAnimationFrame = (draw) => nextFrame(timed(draw));
  for (let frame = 0; frame < 300; frame++) {
    dispatchEvent(new WheelEvent("wheel", { deltaY: 60 }));
    await new Promise(nextFrame);
  }
  globalThis.requestAnimationFrame = nextFrame;
  return frames;
}

/** Opens the list straight after a move and the menu, and after a pause in the menu such as a player makes. */
async function timeList(player, count) {
  for (const pause of [0, 300]) {
    const times = [];
    for (let run = 0; run < 7; run++) {
      await player.reload();
      await player.page.waitForTimeout(1500);
      await player.play("LR");
      times.push(await player.page.evaluate(timeOpening, pause));
    }
    console.log(`${count} games: the list opens in ${median(times).toFixed(0)} ms, after ${pause} ms in the menu`);
  }
  const frames = await player.page.evaluate(timeScrolling);
  const figures = `${median(frames).toFixed(1)} ms, and ${Math.max(...frames).toFixed(1)} at worst`;
  console.log(`${count} games: a frame of scrolling takes ${figures}`);
}

async function withHistory(count) {
  const profile = mkdtempSync(join(tmpdir(), "game2048-"));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...DESKTOP, locale: "en-GB" });
  await context.addInitScript(timeStart);
  const player = new Player(await context.newPage(), false);
  await player.go(site.url);
  writeFileSync(join(profile, "backup"), longHistory(count));
  const restoring = await restore(player, join(profile, "backup"), count);
  await player.play("UD");
  await player.choose("Menu", "My games", "Backup");
  const backingUp = await milliseconds(() => Promise.all([player.page.waitForEvent("download"), press(player, /^Back up$/)]));
  console.log(`${count} games: restore ${restoring} ms, backup ${backingUp} ms`);
  await timeList(player, count);
  const close = () => context.close().then(() => rmSync(profile, { recursive: true }));
  return { count, player, starts: [], close };
}

const profiles = [await withHistory(1), await withHistory(10_000), await withHistory(20_000)];
// The profiles take turns, so that a busy moment slows them alike.
for (let run = 0; run < STARTS; run++) {
  for (const { player, starts } of profiles) {
    await player.reload();
    starts.push(await player.page.evaluate(() => globalThis.startTime));
  }
}
for (const { count, starts, close } of profiles) {
  console.log(`${count} games: a start takes ${median(starts).toFixed(0)} ms`);
  await close();
}
site.stop();
