// The coach, its download, and the page with no network.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, HINT, PHONE, desktopSays, inWords, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const MOVES = "LDRDLDRDLULDRDLDRURDLDLDRDLLDRRDLDUDLDRD";

const isCoachs = ({ url }) => /\.weights|thinker|\/worker/.test(url);
const isInstalled = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);
const nameOf = (site, pattern) => [...site.files.keys()].find((name) => pattern.test(name));

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: a hint and a review are the desktop's, and then need no network`, async (t) => {
    const { open, site } = await visit(t, browser, device);
    const player = await open("?seed=7");
    await isInstalled(player);
    await player.play(MOVES);
    assert.deepEqual(site.requests.filter(isCoachs), []);
    const said = desktopSays(["--seed", "7"], [...inWords(MOVES), "hint", "review"]);
    const isAsOnTheDesktop = async () => said.includes(await player.page.locator("#speech p").nth(-1).textContent());
    await player.choose("Hint");
    await player.sees(HINT);
    assert.ok(await isAsOnTheDesktop());
    await player.shoot(`${name}-hint`);

    site.stop();
    await player.reload();
    await player.choose("Menu", "This game", "Review");
    await player.sees("for a player who makes");
    assert.ok(await isAsOnTheDesktop());
    await player.shoot(`${name}-review`);
  });
}

test("only the weights of the board in play are fetched, and each board's are kept", async (t) => {
  const { open, site } = await visit(t, browser);
  const fetched = () => site.requests.flatMap(({ url }) => url.match(/coach-(.x.)/)?.[1] ?? []);
  const player = await open("?seed=7");
  await isInstalled(player);
  const hintOn = async (size) => {
    const [code] = desktopSays(["--seed", "7", "--size", size], ["left", "down", "share"]).match(/2048\.\w+/);
    await player.page.goto("about:blank");
    await player.go(`${site.url}#${code}`, "Play on");
    await player.choose("Play on");
    await player.press("t");
    await player.sees(size === "5x5" ? /guesses/i : HINT);
  };
  await hintOn("3x4");
  assert.deepEqual(fetched(), ["4x3"]);
  const said = desktopSays(["--seed", "7", "--size", "3x4"], ["left", "down", "hint"]);
  assert.ok(said.includes(await player.page.locator("#speech p").nth(-1).textContent()));
  for (const size of ["5x5", "3x3", "4x3"]) await hintOn(size);
  assert.deepEqual(fetched(), ["4x3", "3x3"]);
  const versions = [...site.files.keys()].flatMap((name) => name.match(/(\w+)\.weights/)?.[1] ?? []);
  assert.equal(new Set(versions).size, 4);
});

test("a formation's drill is exact, and needs no weights", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.choose("Menu", "Learn", "Drills", "Block, build a 128");
  await player.sees("The scores are exact");
  await player.play("L");
  await player.sees("scores 95.1%");
  await player.shoot("desktop-drill");
  assert.ok(!site.requests.some(({ url }) => url.endsWith(".weights")));
});

test("the download shows its progress, delays no move, and can be tried again", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  const weights = site.files.get(nameOf(site, /4x4.*\.weights/));
  const request = new Promise((done) => {
    site.intercept = (name, response) => name.endsWith(".weights") && (done(response), true);
  });
  await player.press("t");
  await player.sees("Downloading the coach");
  const stalled = await request;
  stalled.write(weights.subarray(0, weights.length / 2 + 1));
  await player.sees("50%");
  await player.shoot("desktop-downloading");
  await player.play("L");
  await player.hears("Moved left");
  stalled.destroy();
  await player.hears("could not be downloaded");

  site.intercept = (name, response) => name.endsWith(".weights") && response.end(Buffer.alloc(weights.length));
  await player.press("t");
  await player.page.waitForFunction(() => document.getElementById("speech").textContent.split("could not be").length > 2);
  site.intercept = () => false;
  await player.press("t");
  await player.sees(HINT);
});

test("autoplay plays the desktop's moves, and a review can be left", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.press("p");
  for (const _ of "+++") await player.press("+");
  await player.page.waitForFunction(() => document.getElementById("board").dataset.score > 5000);
  await player.press("p");
  const { score } = await player.game();
  await player.choose("Menu", "This game");
  const moves = (await player.screen()).match(/([\d,]+) moves/)[1].replace(",", "");
  assert.ok(desktopSays(["--seed", "7"], [`autoplay ${moves}`]).includes(`score ${score}.`));
  await player.press("v");
  await player.sees(/[1-9]\d*%/);
  for (const key of ["Escape", "Escape", "Escape", "t"]) await player.press(key);
  await player.sees(HINT);
});

test("with warnings on, no move waits for the coach's code", async (t) => {
  const { open, site, context } = await visit(t, browser);
  await context.addInitScript(() => location.port && (localStorage["game2048/data.ini"] = "[coach]\nWarn=on"));
  site.intercept = (name) => name.endsWith("thinker.wasm");
  const player = await open("?seed=7");
  await player.play("LDR");
  await player.hears("Moved right");
  await player.sees("Downloading the coach");
});

test("it can be installed, and with no network it starts, plays and opens links", async (t) => {
  const { open, site } = await visit(t, browser, PHONE);
  const player = await open("?seed=7");
  await isInstalled(player);
  const { installabilityErrors } = await player.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await player.send("Network.clearBrowserCache");
  site.stop();
  await player.reload();
  await player.play("LD");
  await player.hears("Moved down");
  await player.choose("Hint");
  await player.hears("could not be downloaded");
  const code = desktopSays(["--seed", "7"], [...inWords(MOVES), "share"]).match(/2048\.A\w+/)[0];
  await (await open(`index.html#${code}`)).sees("Beat this");
});

test("an update is taken whole or not at all, and keeps the games and the coach", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await isInstalled(player);
  await player.play(MOVES);
  await player.press("t");
  await player.sees(HINT);
  const played = await player.game();
  const old = site.deploy();
  const versionsAfterUpdate = async () => {
    await player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      const isOver = () => !installing || /activated|redundant/.test(installing.state);
      while (!isOver()) await new Promise((done) => (installing.onstatechange = done));
    });
    await player.reload();
    const names = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [...new Set(names.flatMap((name) => name.match(/app-\w+/) ?? []))];
  };
  site.intercept = (name, response) => name.endsWith("game.wasm") && response.writeHead(503).end();
  assert.deepEqual(await versionsAfterUpdate(), [old]);
  site.intercept = () => false;
  assert.deepEqual(await versionsAfterUpdate(), ["app-new"]);
  site.stop();
  await player.reload();
  assert.deepEqual(await player.game(), played);
  await player.press("t");
  await player.sees(HINT);
});

test("a tab that an update has left without its coach starts the new version", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await isInstalled(player);
  await player.play(MOVES);
  await player.reload();
  const played = await player.game();
  site.deploy();
  await player.page.evaluate(async () => {
    const change = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await Promise.all([change, (await navigator.serviceWorker.ready).update()]);
  });
  await Promise.all([player.page.waitForEvent("load"), player.press("t")]);
  await player.sees(HINT);
  assert.deepEqual(await player.game(), played);
});

test("all that it fetches unasked is at most 850 kB, gzipped", async (t) => {
  const { open, site } = await visit(t, browser, PHONE);
  const player = await open();
  await isInstalled(player);
  await player.play("LDRD");
  const total = site.requests.reduce((sum, { length }) => sum + length, 0);
  assert.ok(total <= 850_000, `${total} bytes`);
});
