// What a phone's screen reader finds under a finger, keys on a busy page, and a page with no server.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { after, test } from "node:test";
import { HINT, PHONE, launch, visit } from "./player.js";
import { TARGET } from "./site.js";

const browser = await launch();
after(() => browser.close());

/** In the page: the name of the element that a finger finds at each point of a fine grid, row by row. */
function explore() {
  const names = new Set();
  for (let y = 0; y < innerHeight; y += 6) {
    for (let x = 0; x < innerWidth; x += 6) {
      const element = document.elementFromPoint(x, y);
      if (element.parentElement.id === "mirror") names.add(element.ariaLabel ?? element.textContent);
    }
  }
  return [...names];
}

const movesHeard = async (player) => (await player.page.getByRole("log").textContent()).match(/Moved|Nothing moves/g) ?? [];

test("a finger finds the scores, each row, each move and each button, from the top down", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=7");
  await player.play("LD");
  await player.choose("Hint");
  await player.sees(HINT);
  await player.page.waitForTimeout(500);
  const found = await player.page.evaluate(explore);
  const onScreen = (await player.screen()).split("\n");
  const wanted = onScreen.filter((name) => /^(2048|Score|Best|Next goal|Row|Move \w+(,|$)|Undo|Hint|New|Menu)/.test(name));
  assert.deepEqual(wanted.filter((name) => !found.includes(name)), []);
  const landmarks = found.flatMap((name) => name.match(/^(Score|Row \d|Menu)/)?.[0] ?? []);
  assert.deepEqual(landmarks, ["Score", "Row 1", "Row 2", "Row 3", "Row 4", "Menu"]);
});

for (const [path, answer] of [
  [["Keep the corner"], /^Moved left/],
  [["Drills", "Block, build a 128"], /Left scores/],
]) {
  test(`${path[0]}: a finger finds each move's button, and it plays`, async (t) => {
    const player = await (await visit(t, browser, PHONE)).open();
    await player.choose("Menu", /^Learn/, ...path);
    await player.hears("Row 4");
    const found = await player.page.evaluate(explore);
    assert.equal(found.filter((name) => /^Move \w+$/.test(name)).length, 4);
    await player.page.getByRole("button", { name: "Move left" }).dispatchEvent("click");
    await player.hears(answer);
  });
}

test("a move's unseen button works for a screen reader, and not for a finger or a mouse", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=7");
  const button = player.page.getByRole("button", { name: "Move left" });
  const { x, y } = await button.boundingBox();
  await player.page.touchscreen.tap(x + 10, y + 10);
  await player.page.mouse.click(x + 10, y + 10);
  await player.page.waitForTimeout(500);
  assert.deepEqual(await movesHeard(player), []);

  // In the page: presses as a screen reader does. A touch that the page has taken brings no click.
  const press = (element, pointer) => {
    const send = (event) => element.dispatchEvent(event);
    const options = { ...pointer, isPrimary: true, bubbles: true, cancelable: true };
    send(new PointerEvent("pointerdown", options));
    const isFree = send(new Event("touchstart", options));
    send(new PointerEvent("pointerup", options));
    if (isFree) element.click();
  };
  // VoiceOver's two kinds of pointer, and TalkBack's.
  const pointers = [{ pointerType: "touch", width: 0 }, { pointerType: "touch", width: 0.333 }, { pointerType: "mouse" }];
  for (const pointer of pointers) await button.evaluate(press, pointer);
  assert.equal((await movesHeard(player)).length, pointers.length);
});

test("on Android, a finger with no width swipes", async (t) => {
  const player = await (await visit(t, browser, { ...PHONE, userAgent: "Android" })).open("?seed=7");
  await player.page.getByText("Row 2").first().evaluate((row) => {
    document.getElementById("board").setPointerCapture = () => {};
    for (const [type, clientX] of [["pointerdown", 300], ["pointermove", 200], ["pointerup", 100]]) {
      const finger = { pointerType: "touch", width: 0, isPrimary: true, bubbles: true, clientX, clientY: 350 };
      row.dispatchEvent(new PointerEvent(type, finger));
    }
  });
  await player.hears("Moved left");
});

test("a tap on a painted button acts once", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=7");
  await player.play("L");
  const afterOneMove = await player.game();
  await player.play("D");
  await player.choose("Undo");
  await player.page.waitForTimeout(500);
  assert.deepEqual(await player.game(), afterOneMove);
});

test("the file input is in the document, as iOS needs", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open();
  await player.choose("Menu", "My games", "Backup");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Restore")]);
  assert.ok(await picker.element().evaluate((input) => input.isConnected));
});

test("a key whose release comes late moves once, and only the system's repeats move again", async (t) => {
  const player = await (await visit(t, browser)).open("?seed=7");
  await player.page.keyboard.down("ArrowLeft");
  await player.page.waitForTimeout(700);
  assert.equal((await movesHeard(player)).length, 1);
  // A key that is down already goes down again as a repeat.
  await player.page.keyboard.down("ArrowLeft");
  assert.equal((await movesHeard(player)).length, 2);
});

test("opened from a file, the page says at once that it needs a server", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(pathToFileURL(`${TARGET}/web/index.html`).href);
  assert.match(await page.locator("body").ariaSnapshot(), /cannot start this game from a file/);
});
