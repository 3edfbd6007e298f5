// The page's figures in `docs/performance.md`. Each stands beside a baseline from the same run.

import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, Player, launch } from "./player.js";
import { Site } from "./site.js";

const RUNS = 9;
const TEN_MEGABITS = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
/** It does the least that a game could: a key changes the board, and each frame fills the canvas. */
const BARE_PAGE = `<meta name=viewport content="width=device-width"><canvas id=board
  style="position:fixed;inset:0;width:100%;height:100%"></canvas><script>
  board.width = innerWidth * devicePixelRatio; board.height = innerHeight * devicePixelRatio;
  const paint = () => board.getContext("2d", { alpha: false }).fillRect(0, 0, board.width, board.height);
  onkeydown = () => { board.dataset.board += "a"; requestAnimationFrame(paint); };
  board.dataset.board = "a";</script>`;

const browser = await launch();
const site = await Site.start();
site.files.set("bare.html", Buffer.from(BARE_PAGE));

const share = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];
const spread = (values) => `median ${share(values, 0.5).toFixed(1)}, 95% ${share(values, 0.95).toFixed(1)}, most ${share(values, 1).toFixed(1)} ms`;

async function withPlayer(device, work) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const result = await work(new Player(await context.newPage(), false));
  await context.close();
  return result;
}

/** In the page: presses Left as soon as there is a board, and times the move and then its frame. */
function moveAtOnce() {
  globalThis.firstMove = new Promise((done) => {
    const observer = new MutationObserver(() => {
      const { dataset } = document.getElementById("board");
      const before = dataset.board;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      if (dataset.board === before) throw new Error("the key made no move");
      const made = performance.now();
      requestAnimationFrame(() => setTimeout(() => done({ made, painted: performance.now() })));
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-board"] });
  });
}

async function start(page) {
  return withPlayer(PHONE, async (player) => {
    // A new profile keeps the browser busy for a moment.
    await player.page.waitForTimeout(1000);
    await player.send("Network.enable");
    await player.send("Network.emulateNetworkConditions", TEN_MEGABITS);
    await player.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await player.page.addInitScript(moveAtOnce);
    await player.page.goto(site.url + page);
    return player.page.evaluate(() => firstMove);
  });
}

/** In the page: times each frame's script, and the browser's layout and painting after it. */
function timeFrames() {
  const request = requestAnimationFrame;
  const channel = new MessageChannel();
  globalThis.frames = { script: [], whole: [] };
  channel.port1.onmessage = ({ data }) => frames.whole.push(performance.now() - data);
  globalThis.requestAnimationFrame = (draw) =>
    request(() => {
      const started = performance.now();
      draw();
      frames.script.push(performance.now() - started);
      channel.port2.postMessage(started);
    });
}

async function frames(device, page) {
  return withPlayer(device, async (player) => {
    await player.page.addInitScript(timeFrames);
    await player.page.goto(site.url + page);
    await player.page.waitForTimeout(1000);
    for (const move of "LDRD".repeat(20)) {
      await player.play(move);
      await player.page.waitForTimeout(150);
    }
    const { script, whole } = await player.page.evaluate(() => frames);
    await player.page.waitForTimeout(3000);
    await player.send("Performance.enable");
    const busy = async () => (await player.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const before = await busy();
    await player.page.waitForTimeout(5000);
    return `script ${spread(script)}; with painting ${spread(whole)}; 5 s of rest ${(1000 * ((await busy()) - before)).toFixed(1)} ms`;
  });
}

/** In the page: from the key to the frame with the hint. */
function timeHint() {
  const started = performance.now();
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: "t" }));
  const mirror = document.getElementById("mirror");
  const check = (done) => /Chance of|grades/i.test(mirror.textContent) && done(performance.now() - started);
  return new Promise((done) => new MutationObserver(() => check(done)).observe(mirror, { childList: true }));
}

async function hints() {
  return withPlayer(PHONE, async (player) => {
    await player.go(`${site.url}?seed=7`);
    await player.page.evaluate(timeHint);
    const times = [];
    for (let count = 0; count < 40; count++) {
      // The coach plays on, so that the positions are those of a whole game.
      for (const key of ["p", "+", "+", "+"]) await player.press(key);
      await player.page.waitForTimeout(40);
      await player.press("p");
      await player.page.waitForTimeout(100);
      times.push(await player.page.evaluate(timeHint));
    }
    await player.reload();
    await player.page.waitForTimeout(1000);
    const first = await player.page.evaluate(timeHint);
    return `${spread(times)}, up to ${(await player.game()).score} points; the first after a reload ${first.toFixed(0)} ms`;
  });
}

await withPlayer(PHONE, async (player) => {
  await player.go(site.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
});
const fetched = site.requests.reduce((sum, { length }) => sum + length, 0);
console.log(`Chromium ${browser.version()}\nFetched unasked: ${fetched} bytes in ${site.requests.length} requests`);
const coach = [...site.files].filter(([name]) => /thinker|\/worker|weights/.test(name));
console.log(`The coach, gzipped: ${coach.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0)} bytes`);
for (const [name, page] of Object.entries({ game: "?seed=1", "bare page": "bare.html" })) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await start(page));
  for (const step of ["made", "painted"]) {
    console.log(`First move ${step}, throttled, ${name}: ${spread(times.map((time) => time[step]))}`);
  }
  console.log(`Frames, desktop, ${name}: ${await frames(DESKTOP, page)}`);
  console.log(`Frames, phone, ${name}: ${await frames(PHONE, page)}`);
}
console.log(`Hint: ${await hints()}`);
await browser.close();
site.stop();
