// Nothing is lost, and games come and go as links and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, HINT, PHONE, PLAIN_HOST, desktopSays, inWords, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const MOVES = "LDRDLDRDLULDRD";

async function savedGames(player) {
  await player.choose("Menu", "My games");
  await player.sees(/points/);
  return (await player.screen()).split("\n").filter((line) => /points/.test(line));
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: a reload and a closed tab lose no move, nor the undo`, async (t) => {
    const { open } = await visit(t, browser, device);
    const first = await open("?seed=7");
    await first.play(MOVES.slice(0, -1));
    const beforeLast = await first.game();
    await first.reload();
    assert.deepEqual(await first.game(), beforeLast);
    await first.play(MOVES.at(-1));
    const last = await first.game();
    await first.page.close();
    const second = await open();
    assert.deepEqual(await second.game(), last);
    await second.choose("Undo");
    assert.deepEqual(await second.game(), beforeLast);
  });

  test(`${name}: a link opens the game that was shared, here and on the desktop`, async (t) => {
    const { open, site } = await visit(t, browser, { ...device, permissions: ["clipboard-read", "clipboard-write"] });
    const sender = await open("?seed=7");
    await sender.play(MOVES);
    await sender.choose("Menu", "This game", "Share");
    await sender.sees("Anyone with this link");
    const link = (await sender.page.evaluate(() => navigator.clipboard.readText())).split("\n")[1];
    const [address, code] = link.split("#");
    const sent = await sender.game();
    assert.equal(address, site.url);
    assert.ok(desktopSays(["--seed", "7"], [...inWords(MOVES), "share"]).includes(code));
    assert.ok(desktopSays([], [`open ${link}`]).includes(`Score ${sent.score}.`));

    const friend = await visit(t, browser, device);
    const receiver = await friend.open(`index.html#${code}`);
    assert.deepEqual(await receiver.game(), sent);
    await receiver.shoot(`${name}-link`);
    await receiver.reload();
    await receiver.go(`${friend.site.url}#${code}`);
    await receiver.choose("Play on");
    assert.equal((await savedGames(receiver)).length, 1);
    assert.ok(friend.site.requests.every(({ url }) => !url.includes(code)));
  });
}

test("a tab that crashes loses no move", async (t) => {
  const { open, context, site } = await visit(t, browser);
  const first = await open("?seed=7");
  await first.play(MOVES);
  const played = await first.game();
  await first.frame();
  first.send("Page.crash").catch(() => {});
  await first.page.waitForEvent("crash");
  const watcher = await context.newPage();
  await watcher.goto(`${site.url}icon-192.png`);
  await watcher.evaluate(async () => {
    for (const { name } of (await navigator.locks.query()).held) await navigator.locks.request(name, () => {});
  });
  assert.deepEqual(await (await open()).game(), played);
});

test("a tab that is slow to load leaves alone one that has started meanwhile", async (t) => {
  const { open, site } = await visit(t, browser, { ...DESKTOP, serviceWorkers: "block" });
  const request = new Promise((done) => {
    site.intercept = (name, response) => name.endsWith("game.wasm") && (done(response), true);
  });
  // Under another path, or the browser would make the second tab wait for the same file.
  site.files = new Map([...site.files].flatMap(([name, bytes]) => [[name, bytes], [`slow/${name}`, bytes]]));
  const slow = open("slow/index.html");
  const stalled = await request;
  site.intercept = () => false;
  await (await open("?seed=7")).play(MOVES);
  stalled.end([...site.files].find(([name]) => name.endsWith("game.wasm"))[1]);
  await (await slow).hears("open in another tab");
});

test("a second tab gets another game, a reload keeps each with its own, and both are kept", async (t) => {
  const { open } = await visit(t, browser);
  const first = await open("?seed=7");
  await first.play(MOVES);
  const second = await open();
  await second.hears("open in another tab");
  await second.play(MOVES);
  await first.play(MOVES);
  const scores = [(await first.game()).score, (await second.game()).score];
  for (const player of [second, first]) await player.reload();
  assert.deepEqual([(await first.game()).score, (await second.game()).score], scores);
  await Promise.all([first.page.close(), second.page.close()]);
  const games = await savedGames(await open());
  assert.deepEqual(games.map((game) => game.match(/(\d+) points/)[1]), scores);
});

test("on http, where tabs cannot see each other, two lines of one game are both kept", async (t) => {
  const { open, site } = await visit(t, browser);
  const address = site.url.replace("127.0.0.1", PLAIN_HOST);
  const first = await open("?seed=7", address);
  await first.play(MOVES);
  const second = await open("", address);
  assert.deepEqual(await second.game(), await first.game());
  await second.play("LDRDLD");
  await first.play("RU");
  await first.hears("Both versions are kept");
  await first.play("LDRULDRULD");
  const scores = [(await first.game()).score, (await second.game()).score];
  assert.deepEqual((await savedGames(second)).map((game) => game.match(/(\d+) points/)[1]), scores);
});

test("with storage full, play goes on and says so, and deleting a game makes room", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.play(MOVES);
  const { score } = await player.game();
  await player.go(`${site.url}?seed=1`);
  await player.play("LDRD");
  await player.page.evaluate(() => {
    for (let length = 1 << 22; length > 0; length >>= 1) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(length);
      } catch {}
    }
  });
  await player.play("LDRDLD");
  await player.hears("the browser has no more room");
  await player.sees("Not saved");
  await player.shoot("desktop-full");
  const played = await player.game();
  await player.choose("Menu", "My games", `${score} points`, "Delete", "Delete for good");
  await player.hears("Saving works again");
  await player.reload();
  assert.deepEqual(await player.game(), played);
});

test("with storage forbidden, play goes on and says so", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches"]) Object.defineProperty(globalThis, name, { get });
  });
  const player = await open("?seed=7");
  await player.hears("does not let this page store");
  await player.play(MOVES);
  await player.sees("Not saved");
  assert.notEqual((await player.game()).score, "0");
  await player.press("t");
  await player.sees(HINT);
});

test("a game downloads as a file that opens here and on the desktop", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.play(MOVES);
  const played = await player.game();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose("Menu", "This game", "Share", "Save as a file")]);
  assert.match(download.suggestedFilename(), RegExp(`^20\\d\\d-\\d\\d-\\d\\d-4x4-${played.score}-points.2048$`));
  assert.ok(desktopSays([await download.path()], []).includes(`Score ${played.score}.`));

  const other = await (await visit(t, browser)).open();
  const pick = async (name, buffer) => {
    const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.choose("Choose a file")]);
    await picker.setFiles({ name, buffer, mimeType: "text/plain" });
  };
  await other.press("o");
  await pick("<img src=x onerror=alert(1)>.txt", Buffer.from("<script>alert(1)</script>"));
  await other.hears("Nothing was opened: <img src=x");
  assert.equal(await other.page.locator("body img, body script").count(), 0);
  await pick("game.2048", readFileSync(await download.path()));
  await other.sees("Move up");
  assert.deepEqual(await other.game(), played);
});

test("a paste or a dropped file opens its game, and pasted markup stays text", async (t) => {
  const { open } = await visit(t, browser, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const player = await open("?seed=7");
  await player.play(MOVES);
  const played = await player.game();
  const code = desktopSays(["--seed", "7"], [...inWords(MOVES), "share"]).match(/2048\.A\w+/)[0];

  const paster = await open("?seed=1");
  const paste = async (text) => {
    await paster.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await paster.press("Control+v");
  };
  await paste("2 <b>4\n8 16");
  await paster.hears("'<b>4' is not a tile");
  assert.equal(await paster.page.locator("body b").count(), 0);
  await paste(`Beat this: ${code}`);
  await paster.sees("Play on");
  assert.deepEqual(await paster.game(), played);

  const dropper = await open("?seed=1");
  await dropper.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, code);
  await dropper.sees("Play on");
  assert.deepEqual(await dropper.game(), played);
});

test("a bad link gets a plain message, and leaves the game as it was", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.play(MOVES);
  const played = await player.game();
  const code = desktopSays(["--seed", "1"], ["left", "share"]).match(/2048\.A\w+/)[0];
  for (const [rest, words] of [
    [`#${code.slice(0, -3)}`, "cut short or mistyped"],
    ["#<img src=x onerror=alert(1)>", "the link holds no game"],
    [`#${code}${"A".repeat(1 << 20)}`, "the link is too long"],
    ["?seed=<b>1", "'<b>1' is not a seed"],
  ]) {
    await player.go(site.url + rest);
    await player.hears(words);
    assert.deepEqual(await player.game(), played);
  }
});

test("what version 1 stored opens whole", async (t) => {
  const { open, context } = await visit(t, browser);
  const stored = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url)));
  await context.addInitScript((stored) => location.port && Object.assign(localStorage, stored), stored);
  const player = await open();
  assert.deepEqual(await player.game(), { board: "0 0 0 0/0 0 0 0/0 2 2 0/0 4 8 4", score: "24" });
  assert.ok((await player.ground())[1] < 80);
  assert.equal((await savedGames(player)).length, 2);
});
