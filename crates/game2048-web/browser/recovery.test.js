// The page gets over a slow download, an update, a lost GPU, a deleted cache and a locked speaker.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { HINT, PHONE, PLAIN_HOST, desktopSays, inWords, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

/** Waits for a condition in the page. Unlike `waitForFunction`, it awaits an async one. */
async function until(player, condition) {
  while (!(await player.page.evaluate(condition))) await player.frame();
}

test("a hint asked for before the download is for the board after it", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  const download = new Promise((done) => {
    site.intercept = (name, response) => {
      const isWeights = name.endsWith(".weights");
      if (isWeights) done(() => response.end(site.files.get(name)));
      return isWeights;
    };
  });
  await player.press("t");
  const finishDownload = await download;
  await player.play("LDR");
  finishDownload();
  await player.sees(HINT);
  const hint = await player.page.locator("#speech p").last().textContent();
  assert.ok(desktopSays(["--seed", "7"], [...inWords("LDR"), "hint"]).includes(hint), hint);
});

test("a followed game is reloaded with no word of a download", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open();
  await player.choose("Menu", "New game", "Follow a game");
  await player.page.keyboard.type("2 2o");
  await player.hears("Downloading the coach");
  await player.sees(HINT);
  await player.reload();
  await player.sees(HINT);
  assert.doesNotMatch(await player.page.getByRole("log").textContent(), /Downloading/);
});

for (const [kind, host] of Object.entries({ "a service worker": "127.0.0.1", "plain http": PLAIN_HOST })) {
  test(`with ${kind}, a board in Set up gets its hint from a version that has come since`, async (t) => {
    const { open, site } = await visit(t, browser);
    const player = await open("", site.url.replace("127.0.0.1", host));
    await player.page.waitForFunction(() => !navigator.serviceWorker || navigator.serviceWorker.controller);
    await player.choose("Menu", "New game", "Set up a board");
    await player.page.keyboard.type("64 32 8");
    site.deploy();
    await Promise.all([player.page.waitForEvent("load"), player.press("t")]);
    await player.sees(HINT);
    assert.match(await player.screen(), /Row 1: 64, 32, 8, empty/);
  });
}

test("the board is drawn again after the GPU's process is lost", async (t) => {
  // These flags put the canvas on an emulated GPU, where the machine has no real one.
  const accelerated = await launch(["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"]);
  const { open } = await visit(t, accelerated, { viewport: { width: 400, height: 600 }, reducedMotion: "reduce" });
  t.after(() => accelerated.close());
  const player = await open("?seed=7");
  await player.play("LDR");
  await player.sees("Score: ");
  const picture = async () => {
    await player.frame();
    return player.page.locator("#board").evaluate((board) => board.toDataURL());
  };
  const before = await picture();
  await player.page.locator("#board").evaluate((board) => {
    board.addEventListener("contextrestored", () => (globalThis.isRestored = true));
  });
  const session = await accelerated.newBrowserCDPSession();
  await session.send("Browser.crashGpuProcess");
  await player.page.waitForFunction(() => globalThis.isRestored);
  assert.ok((await picture()) === before, "the picture has changed");
  await player.choose("Menu");
  await player.sees("Statistics");
});

/** In the page: makes a script throw that the game calls after every input. */
function breakLabel() {
  Object.defineProperty(HTMLCanvasElement.prototype, "dataset", {
    get() {
      throw new Error("broken canvas");
    },
  });
}

const FAULTS = {
  "at the start": async (player) => {
    await player.page.addInitScript(() => {
      Date.now = () => {
        throw new Error("broken clock");
      };
    });
    await player.page.reload();
  },
  "at a key": async (player) => {
    await player.page.evaluate(breakLabel);
    await player.play("L");
  },
  "in a promise": async (player) => {
    await player.page.evaluate(breakLabel);
    await player.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["2 2/0 0"], "board.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
  },
};

for (const [when, cause] of Object.entries(FAULTS)) {
  test(`an exception ${when} shows the stopped page, and nothing else`, async (t) => {
    const { open, faults } = await visit(t, browser);
    const player = await open("?seed=7");
    const logged = [];
    player.page.on("console", (message) => /has stopped/.test(message.text()) && logged.push(message.text()));
    await cause(player);
    await player.page.locator("#stopped").waitFor();
    await player.play("D");
    await player.frame();
    assert.equal(await player.page.locator("#stage > :not([hidden])").count(), 1);
    assert.equal(logged.length, 1, logged.join("\n"));
    assert.match(logged[0], /broken/);
    // The exception is uncaught too, unless it came inside a transaction, which it aborts.
    const reported = faults.splice(0);
    assert.ok(reported.length <= 1, reported.join("\n"));
    assert.deepEqual(reported.filter((fault) => !/broken/.test(fault)), []);
  });
}

test("the next visit fills a cache that another site has deleted", { timeout: 120_000 }, async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await player.reload();
  await until(player, async () => Boolean(await caches.match("index.html")));
  await player.send("Network.clearBrowserCache");
  site.stop();
  await player.reload();
  await player.play("LD");
  await player.hears("Moved down");
});

/** In the page: a device that only a tap unlocks, as on iOS, and a count of the sounds given to it. */
function imitateIos() {
  const ios = { isLocked: true, isTap: false, sounds: 0 };
  globalThis.ios = ios;
  addEventListener("touchstart", () => (ios.isTap = true), { capture: true });
  addEventListener("touchmove", () => (ios.isTap = false), { capture: true });
  globalThis.AudioContext = class extends AudioContext {
    get state() {
      return ios.isLocked ? "suspended" : "running";
    }

    async resume() {
      if (ios.isTap && globalThis.event?.type === "touchend") ios.isLocked = false;
    }

    async suspend() {}
  };
  AudioBufferSourceNode.prototype.start = () => ios.sounds++;
}

test("no sound is queued while the device is locked, and any tap unlocks it", async (t) => {
  const { open, context } = await visit(t, browser, PHONE);
  await context.addInitScript(imitateIos);
  const player = await open("?seed=7");
  const sounds = () => player.page.evaluate(() => globalThis.ios.sounds);
  await player.play("LDRD");
  assert.equal(await sounds(), 0);
  await player.page.touchscreen.tap(195, 330);
  await player.play("LDRD");
  assert.ok((await sounds()) > 0);
});
