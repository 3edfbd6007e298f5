// Fingers on a phone, through the browser's own touch events.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const MIDDLE = { x: 195, y: 400 };

const touch = (player, type, touchPoints = []) => player.send("Input.dispatchTouchEvent", { type, touchPoints });

/** Puts a finger down at `from`, and moves it through `corners`, which are measured from there. */
async function trace(player, from, corners) {
  await touch(player, "touchStart", [from]);
  let [lastX, lastY] = [0, 0];
  for (const [x, y] of corners) {
    const steps = Math.ceil(Math.hypot(x - lastX, y - lastY) / 16);
    for (let step = 1; step <= steps; step++) {
      const along = (start, end) => start + ((end - start) * step) / steps;
      await touch(player, "touchMove", [{ x: from.x + along(lastX, x), y: from.y + along(lastY, y) }]);
    }
    [lastX, lastY] = [x, y];
  }
}

/** The directions of the moves that were made or tried, as a screen reader heard them. */
async function moves(player) {
  await player.frame();
  const heard = await player.page.getByRole("log").textContent();
  return heard.toLowerCase().match(/\b(left|right|up|down)\b/g) ?? [];
}

const STROKES = {
  long: { corners: [[10, -350]], whileDown: ["up"], inAll: ["up"] },
  hooked: { corners: [[-32, 0], [-32, -200]], whileDown: ["up"], inAll: ["up"] },
  short: { corners: [[22, 0]], whileDown: [], inAll: ["right"] },
  diagonal: { corners: [[-120, 100]], whileDown: [], inAll: ["left"] },
  trembling: { corners: [[6, 5]], whileDown: [], inAll: [] },
};

for (const [name, { corners, whileDown, inAll }] of Object.entries(STROKES)) {
  test(`a ${name} stroke moves ${inAll[0] ?? "nothing"}`, async (t) => {
    const player = await (await visit(t, browser, PHONE)).open("?seed=1");
    await trace(player, MIDDLE, corners);
    assert.deepEqual(await moves(player), whileDown);
    await touch(player, "touchEnd");
    assert.deepEqual(await moves(player), inAll);
  });
}

test("a pinch is no move, and the next stroke is one", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=1");
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ id, x: MIDDLE.x + offset, y: MIDDLE.y }));
  await touch(player, "touchStart", fingers(20).slice(0, 1));
  await touch(player, "touchStart", fingers(20));
  for (const apart of [40, 80, 150]) await touch(player, "touchMove", fingers(apart));
  await touch(player, "touchEnd");
  assert.deepEqual(await moves(player), []);
  await player.play("L");
  assert.deepEqual(await moves(player), ["left"]);
});

test("a swipe steps through a replay", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=7");
  await player.play("LDRDLDRD");
  await player.choose("Menu", "This game", "Replay");
  const position = async () => {
    await player.frame();
    return Number(await player.page.getByRole("slider").inputValue());
  };
  const start = await position();
  const [away, back] = start === 0 ? "RL" : "LR";
  await player.play(away + away + back);
  assert.equal(Math.abs((await position()) - start), 1);
});

/** In the page: each element of the mirror, with its kind, its state and its place if it is in view. */
function describe(elements) {
  return elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isOn = element.ariaPressed ?? element.ariaChecked;
    return {
      kind: [element.tagName, element.type, element.role, isOn === null].join(" "),
      name: element.ariaLabel ?? element.textContent,
      state: `${element.value} ${isOn}`,
      middle: width > 1 ? { x: x + width / 2, y: y + height / 2 } : null,
    };
  });
}

async function parts(player) {
  await player.frame();
  return player.page.locator("#mirror > *").evaluateAll(describe);
}

/** Drags from `from` by `down` pixels, and returns how far the page went. Nothing else may change. */
async function drag(player, from, down) {
  const before = await parts(player);
  await trace(player, from, [[2, down]]);
  // A finger that rests before it lifts does not flick the page.
  await player.page.waitForTimeout(150);
  await touch(player, "touchEnd");
  const now = await parts(player);
  const states = (all) => all.map(({ name, state }) => name + state);
  assert.deepEqual(states(now), states(before));
  const shifts = now.map(({ middle }, index) => middle && before[index].middle && middle.y - before[index].middle.y);
  // The heading and pinned buttons stand still, and the middle of a part that is cut off moves less.
  return shifts.reduce((most, shift) => (Math.abs(shift) > Math.abs(most) ? shift : most), 0);
}

const PAGES = [["Settings"], ["New game", "Change the rules"], ["Daily game"], ["This game", "Share"], ["This game", "Review"]];

for (const path of PAGES) {
  test(`${path.at(-1)}: the page follows a finger from each kind of part, and from its edge`, async (t) => {
    // So low that the page does not fit.
    const low = { ...PHONE, viewport: { width: 390, height: path.includes("Share") ? 220 : 300 }, deviceScaleFactor: 1 };
    const player = await (await visit(t, browser, low)).open("?seed=7");
    for (const key of "asdw".repeat(60)) await player.press(key);
    await player.choose("Menu", ...path);
    if (path.includes("Review")) await player.sees("for a player who makes");
    await player.shoot(`phone-low-${path.at(-1)}`);

    const assertFollows = async (from, name) => {
      // A page that is at its end can only go the other way.
      const up = await drag(player, from, -32);
      const down = await drag(player, { ...from, y: from.y + up }, 32);
      assert.ok(up <= 0 && down >= 0 && Math.abs(Math.max(-up, down) - 32) <= 3, `${name}: ${up}, ${down}`);
    };
    await assertFollows({ x: 386, y: 150 }, "the scroll bar");
    await assertFollows({ x: 195, y: 120 }, "the top of the page");
    const lastOfEachKind = new Map((await parts(player)).map(({ kind }, index) => [kind, index]));
    for (const index of lastOfEachKind.values()) {
      await player.page.locator("#mirror > *").nth(index).focus();
      await player.page.waitForTimeout(300);
      const { middle, name } = (await parts(player))[index];
      if (middle) await assertFollows(middle, name);
    }
  });
}

test("My games: the list follows a finger from a row, and opens no game", async (t) => {
  const low = { ...PHONE, viewport: { width: 390, height: 400 }, deviceScaleFactor: 1 };
  const player = await (await visit(t, browser, low)).open("?seed=7");
  await player.play("LDRDLDRDLDRD");
  for (const key of "nasd".repeat(8)) await player.press(key);
  await player.choose("Menu", "My games");
  await player.page.waitForTimeout(500);
  const rows = async () => (await parts(player)).filter(({ name, middle }) => middle && /points/.test(name));
  const [, , { middle }] = await rows();
  await trace(player, middle, [[2, -16]]);
  await player.page.waitForTimeout(150);
  await touch(player, "touchEnd");
  assert.ok(Math.abs((await rows())[2].middle.y - (middle.y - 16)) <= 1);
  assert.match(await player.screen(), /^My games/);
});

test("a finger that rests before it lifts leaves the page still", async (t) => {
  const low = { ...PHONE, viewport: { width: 390, height: 300 }, deviceScaleFactor: 1 };
  const player = await (await visit(t, browser, low)).open("?seed=7");
  await player.choose("Menu", "Settings");
  await trace(player, { x: 386, y: 150 }, [[0, -48]]);
  await player.page.waitForTimeout(300);
  const rested = await parts(player);
  await touch(player, "touchEnd");
  await player.page.waitForTimeout(300);
  assert.deepEqual(await parts(player), rested);
});
