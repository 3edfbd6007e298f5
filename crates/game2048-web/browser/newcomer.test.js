// What a phone's player meets in the first minutes: the first paint, a lost game, a race, sharing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, PLAIN_HOST, desktopSays, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

test("a dark page is dark before the game has loaded, by the system's choice or the player's", async (t) => {
  for (const colorScheme of ["dark", "light"]) {
    const player = await (await visit(t, browser, { ...PHONE, colorScheme })).open();
    if (colorScheme === "light") {
      await player.choose("Menu", "Settings", /Dark/);
      await player.frame();
    }
    await player.page.route("**/main*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await player.send("Network.enable");
    await player.send("Network.setBypassServiceWorker", { bypass: true });
    await player.page.reload();
    assert.equal(await player.page.locator("#mirror > *").count(), 0);
    const ground = await player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    assert.ok(Math.max(...ground.match(/\d+/g).map(Number)) < 80 && !ground.includes("rgba"), ground);
  }
});

test("tapping on where Undo was at the end only takes moves back", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open("?seed=7");
  for (const key of "asdw".repeat(40)) await player.press(key);
  await player.sees("No move is left");
  await player.shoot("phone-lost");
  const { x, y, width, height } = await player.page.getByRole("button", { name: /^Undo/ }).boundingBox();
  for (let tap = 0; tap < 3; tap++) {
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    await player.page.waitForTimeout(450);
  }
  const heard = await player.page.locator("#speech p").allTextContents();
  assert.equal(heard.filter((words) => words.startsWith("Undid")).length, 3, `${heard}`);
});

test("the clock goes on through a reload", async (t) => {
  const player = await (await visit(t, browser, PHONE)).open();
  const seconds = async () => Number((await player.screen()).match(/\b0:(\d\d)/)[1]);
  await player.choose("Menu", "Settings");
  await player.page.getByRole("switch", { name: /^Clock/ }).dispatchEvent("click");
  await player.choose("Back", "Back");
  assert.equal(await seconds(), 0);
  await player.play("LDRU");
  await player.page.waitForTimeout(2000);
  await player.shoot("phone-clock");
  await player.reload();
  assert.ok((await seconds()) >= 2);
});

test("a link goes to the system's share sheet, where there is one", async (t) => {
  const { open, context } = await visit(t, browser, PHONE);
  await context.addInitScript(() => (navigator.share = async (data) => (globalThis.shared = data)));
  const player = await open("?seed=7");
  await player.play("LDRD");
  await player.choose("Menu", "This game", "Share", "Send");
  await player.shoot("phone-share");
  assert.match(await player.page.evaluate(() => globalThis.shared.text), /points.*\nhttp.*#2048\.A\w+$/);
});

test("with no clipboard, the link is shown and can be selected", async (t) => {
  const { open, site } = await visit(t, browser, PHONE);
  const player = await open("?seed=7", site.url.replace("127.0.0.1", PLAIN_HOST));
  await player.play("LDRD");
  await player.choose("Menu", "This game", "Share");
  const link = player.page.locator("textarea");
  await link.tap();
  await player.shoot("phone-link-selected");
  const selected = await link.evaluate((link) => link.value.slice(link.selectionStart, link.selectionEnd));
  assert.match(selected, /^http:.*#2048\.A\w+$/);
});

test("files that are dropped together all open, and the same game twice is one", async (t) => {
  const player = await (await visit(t, browser)).open();
  const code = (seed) => desktopSays(["--seed", seed], ["left", "down", "right", "share"]).match(/2048\.A\w+/)[0];
  await player.page.evaluate((codes) => {
    const dataTransfer = new DataTransfer();
    codes.forEach((text, index) => dataTransfer.items.add(new File([text], `${index}.txt`)));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, ["1", "2", "1", "3"].map(code));
  await player.hears("3 games");
});
