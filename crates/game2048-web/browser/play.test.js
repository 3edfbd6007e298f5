// Playing, at a phone's size with touch and at a desktop's with keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, HINT, PHONE, desktopSays, inWords, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const MOVES = "LDRDLDRDLULDRDLDRURDLDLDRDLLDRRDLDUDLDRD";

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: a seed gives the desktop's game, in the line mode's sentences`, async (t) => {
    const { open } = await visit(t, browser, device);
    const player = await open("?seed=7");
    await player.shoot(`${name}-start`);
    await player.play(MOVES);
    const said = desktopSays(["--seed", "7"], [...inWords(MOVES), "board", "score"]).trim().split("\n");
    const rows = said.slice(-5, -1);
    const cells = (row) => row.slice(7, -1).replaceAll("empty", "0").replaceAll(",", "");
    const score = said.at(-1).match(/^Score (\d+)/)[1];
    assert.deepEqual(await player.game(), { board: rows.map(cells).join("/"), score });
    assert.deepEqual((await player.page.locator("#speech p").allTextContents()).slice(-6), said.slice(-11, -5));
    assert.ok((await player.screen()).includes(rows.join("\n")));
    await player.shoot(`${name}-play`);
  });

  test(`${name}: Back closes one page at a time, and leaves none behind`, async (t) => {
    const { open } = await visit(t, browser, device);
    const player = await open();
    await player.choose("Menu", "Settings");
    await player.sees("Animation");
    await player.shoot(`${name}-settings`);
    await player.page.goBack();
    await player.sees("Statistics");
    await player.page.goBack();
    await player.sees("Move up");
    await player.choose("Menu", "New game", "Start");
    await player.page.waitForFunction(() => !history.state?.depth);
    await player.page.goBack();
    assert.equal(player.page.url(), "about:blank");
  });
}

test("a swipe moves once, and never scrolls or zooms", async (t) => {
  const { open } = await visit(t, browser, PHONE);
  const player = await open("?seed=1");
  await player.swipe(0, 700, { x: 195, y: 20 });
  assert.match(await player.page.getByRole("log").textContent(), /^With a keyboard, G reads the board\.Moved down[^.]*\.$/);
  await player.send("Input.synthesizePinchGesture", { x: 195, y: 400, scaleFactor: 3, gestureSourceType: "touch" });
  const view = await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop]);
  assert.deepEqual(view, [0, 0, 1, 0]);
});

test("the canvas has the device's pixels, either way up, and keeps clear of a notch", async (t) => {
  const { open } = await visit(t, browser, { ...PHONE, deviceScaleFactor: 2.5 });
  const player = await open("?seed=7");
  const pixels = async () => {
    await player.frame();
    return player.page.locator("#board").evaluate((board) => [board.width, board.height]);
  };
  assert.deepEqual(await pixels(), [975, 2110]);
  await player.play(MOVES.slice(0, 20));
  await player.page.setViewportSize({ width: 844, height: 360 });
  await player.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 20 } });
  assert.deepEqual(await pixels(), [1875, 850]);
  assert.deepEqual(await player.page.locator("#board").boundingBox(), { x: 47, y: 0, width: 750, height: 340 });
  await player.choose("Hint");
  await player.sees(HINT);
  await player.shoot("phone-on-its-side");
});

test("the browser keeps its shortcuts, and the game its undo", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=1");
  const start = await player.game();
  await player.play("L");
  const isTaken = (key) =>
    player.page.evaluate((key) => {
      const isFree = dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }));
      dispatchEvent(new KeyboardEvent("keyup", key));
      return !isFree;
    }, key);
  const letters = [..."rtnlfvc+"].flatMap((key) => [{ key, ctrlKey: true }, { key, metaKey: true }]);
  const others = [{ key: "ArrowLeft", altKey: true }, { key: "PageDown", ctrlKey: true }];
  for (const key of [...letters, ...others, ...["F1", "F5", "F11", "F12", "Tab"].map((key) => ({ key }))]) {
    assert.equal(await isTaken(key), false, JSON.stringify(key));
  }
  await player.press("Control+z");
  assert.deepEqual(await player.game(), start);
});

test("it follows the system's language, dark mode and reduced motion", async (t) => {
  const { context, site } = await visit(t, browser, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: "菜单" }).waitFor({ state: "attached" });
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");

  const player = await (await visit(t, browser, { ...DESKTOP, colorScheme: "dark" })).open();
  assert.ok((await player.ground())[1] < 80);
  await player.page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  await player.choose("Menu", "Settings");
  assert.ok((await player.ground())[1] > 200);
  assert.equal(await player.page.getByRole("button", { name: "Animation: Off" }).getAttribute("aria-pressed"), "true");
});

test("sound starts after the first key, and at rest nothing runs", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.heard = { peaks: [], frames: 0 };
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      heard.device = this;
      this.addEventListener("statechange", () => (heard.hasRun = true));
      return resume.call(this);
    };
    AudioBufferSourceNode.prototype.start = function () {
      heard.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const schedule = globalThis[name];
      globalThis[name] = (...all) => (heard.frames++, schedule(...all));
    }
  });
  const player = await open("?seed=1");
  await player.play("L");
  await player.page.waitForFunction(() => heard.hasRun);
  // Moves that come closer together are heard as one.
  await player.page.waitForTimeout(100);
  await player.play("D");
  const peaks = await player.page.evaluate(() => heard.peaks);
  assert.ok(peaks.length === 1 && peaks[0] > 0.02, `${peaks}`);
  await player.page.waitForTimeout(3000);
  const state = () => player.page.evaluate(() => [heard.device.state, heard.frames]);
  const [, frames] = await state();
  await player.page.waitForTimeout(1000);
  assert.deepEqual(await state(), ["suspended", frames]);
});

test("a tap on the seed gives a real field, for the phone's keyboard", async (t) => {
  const { open } = await visit(t, browser, PHONE);
  const player = await open("?seed=42");
  const seeded = await player.game();
  await player.play("LD");
  await player.choose("Menu", "New game", "Change the rules");
  const field = player.page.getByRole("textbox", { name: "Seed" });
  await field.tap();
  assert.equal(await field.evaluate((field) => field === document.activeElement && field.inputMode), "numeric");
  await player.page.setViewportSize({ width: 390, height: 420 });
  await player.page.keyboard.insertText("42");
  await player.shoot("phone-typing");
  const { y, height } = await field.boundingBox();
  assert.ok(height > 30 && y + height <= 420, "the keyboard covers the field");
  await player.press("Enter");
  assert.deepEqual(await player.game(), seeded);
});

test("a screen reader reaches and works every kind of control", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=1");
  const named = (role, name) => player.page.getByRole(role, { name }).first();
  await named("button", "Move left").dispatchEvent("click");
  await player.hears("Moved left");
  const stops = [];
  while (stops.at(-1) !== "Menu" && stops.length < 10) {
    await player.press("Tab");
    stops.push(await player.page.evaluate(() => document.activeElement.textContent));
  }
  assert.deepEqual(stops, ["Known tiles", "Undo", "Hint", "New", "Menu"]);
  await player.press("Enter");
  await player.hears("Menu");
  await player.press("ArrowDown");
  await player.frame();
  assert.match(await player.page.evaluate(() => document.activeElement.textContent), /^Daily game/);
  await named("button", "Settings").dispatchEvent("click");
  await named("switch", "Sound").dispatchEvent("click");
  await named("slider", "Volume").fill("2");
  await named("button", "Animation: Fast").dispatchEvent("click");
  await player.frame();
  assert.equal(await named("switch", "Sound").getAttribute("aria-checked"), "false");
  assert.equal(await named("slider", "Volume").getAttribute("aria-valuetext"), "20%");
  const settings = await player.page.evaluate(() => localStorage["game2048/data.ini"]);
  assert.match(settings, /Mute=on[^]*Volume=\d0[^]*Animation=fast/);
});

test("a flicked page glides on", async (t) => {
  const { open } = await visit(t, browser, { ...PHONE, viewport: { width: 390, height: 400 }, deviceScaleFactor: 1 });
  const player = await open();
  await player.choose("Menu", "Settings");
  await player.page.waitForTimeout(500);
  const top = async () => (await player.page.getByRole("button", { name: "Animation: Off" }).boundingBox()).y;
  const before = await top();
  // In one go, since a slow machine would make a flick of real touches into a drag.
  await player.page.locator("#board").evaluate((board) => {
    board.setPointerCapture = () => {};
    for (const [type, clientY] of [["down", 400], ["move", 365], ["move", 340], ["up", 340]]) {
      board.dispatchEvent(new PointerEvent(`pointer${type}`, { clientX: 200, clientY, bubbles: true, isPrimary: true, pointerType: "touch" }));
    }
  });
  await player.page.waitForTimeout(1000);
  assert.ok(before - (await top()) > 100);
});
