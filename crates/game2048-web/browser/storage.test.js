// A whole history fits, tabs leave each other's records alone, and a backup takes it all elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { backUp, desktopBackup, longHistory, restore } from "./backups.js";
import { PHONE, desktopSays, inWords, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const MOVES = "LDRDLDRDLULDRD";
const FRIENDS_CODE = desktopSays(["--seed", "1"], [...inWords(MOVES), "share"]).match(/2048\.A\w+/)[0];
const VERSION_1 = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url)));
const VERSION_2 = JSON.parse(readFileSync(new URL("fixtures/storage-v2.json", import.meta.url)));

function storedText(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Waits until the small store holds no game but the one in play. */
function finishesArchiving(player) {
  return player.page.waitForFunction(() => {
    const keys = Object.keys(localStorage);
    const games = keys.filter((key) => key.startsWith("game2048/games/"));
    return games.length <= 1 && !keys.some((key) => key.startsWith("game2048/records"));
  });
}

async function savedScores(player) {
  await player.choose("Menu", "My games");
  await player.sees(/points/);
  return [...(await player.screen()).matchAll(/(\d+) points/g)].map((match) => match[1]);
}

/** In the page: every shelf of the archive as text, by key. */
function readShelves() {
  return new Promise((done) => {
    const request = indexedDB.open("game2048");
    request.onsuccess = () => {
      const store = request.result.transaction("shelves").objectStore("shelves");
      const [keys, shelves] = [store.getAllKeys(), store.getAll()];
      const entry = (key, index) => [key, new TextDecoder().decode(shelves.result[index])];
      shelves.onsuccess = () => done(Object.fromEntries(keys.result.map(entry)));
      request.result.close();
    };
  });
}

/** A page of the site's own that runs no game, from which the storage can be set and read. */
async function blankPage({ context, site }) {
  const page = await context.newPage();
  await page.goto(`${site.url}icon-192.png`);
  return page;
}

test("20,000 games of 1,000 moves fit, and a start waits for none of them", async (t) => {
  const { open, context } = await visit(t, browser);
  const player = await open();
  await player.choose("Menu", "My games", "Backup");
  await restore(player, longHistory(20_000));
  await player.sees("Going through your games");
  await player.hears("new here: 20,000");
  await player.play("UD");
  const played = await player.game();
  assert.ok(JSON.stringify(await storedText(player.page)).length < 20_000);

  await context.addInitScript(() => {
    const get = IDBObjectStore.prototype.get;
    globalThis.shelvesRead = [];
    IDBObjectStore.prototype.get = function (key) {
      globalThis.shelvesRead.push({ key, hasStarted: "board" in document.getElementById("board").dataset });
      return get.call(this, key);
    };
  });
  await player.reload();
  assert.deepEqual(await player.game(), played);
  await player.page.waitForFunction(() => globalThis.shelvesRead.length >= 3);
  // These are read for any moves that a power cut has taken, and only once play can begin.
  const shelvesRead = await player.page.evaluate(() => globalThis.shelvesRead);
  assert.ok(shelvesRead.length <= 4 && shelvesRead.every(({ hasStarted }) => hasStarted), JSON.stringify(shelvesRead));
  await player.choose("Menu");
  await player.sees("20,000");
  await player.choose("My games", "Backup");
  const said = desktopSays([], [`restore ${await backUp(player)}`]);
  assert.ok(said.includes("new here: 20,000") && said.includes("Moves 1002."), said);
});

test("a desktop's backup restores on a phone, and a cut one changes nothing", async (t) => {
  const backup = desktopBackup(["--seed", "7"], inWords(MOVES));
  const { open } = await visit(t, browser, PHONE);
  const player = await open();
  await player.choose("Menu", "My games", "Backup");
  await player.shoot("phone-backup");
  const before = await storedText(player.page);
  await restore(player, backup.subarray(0, -20));
  await player.hears("damaged or cut short");
  assert.deepEqual(await storedText(player.page), before);
  await restore(player, backup);
  await player.hears("new here: 1");
  await player.reload();
  assert.equal((await player.game()).score, "68");
});

test("moves that a power cut takes from localStorage come back", async (t) => {
  const visited = await visit(t, browser);
  const player = await visited.open("?seed=7");
  await player.play("LDRD");
  const onDisk = await storedText(player.page);
  await player.play(MOVES);
  const played = await player.game();
  const watcher = await blankPage(visited);
  while (!(await watcher.evaluate(readShelves)).spares?.includes(`"score":${played.score},`)) await player.frame();
  await player.page.close();
  await watcher.evaluate((texts) => Object.assign(localStorage, texts), onDisk);
  const later = await visited.open();
  await later.page.waitForFunction((board) => document.getElementById("board").dataset.board === board, played.board);
});

test("closing two tabs at once writes nothing that they share", async (t) => {
  const visited = await visit(t, browser);
  const tabs = [await visited.open("?seed=7"), await visited.open("?seed=8")];
  for (const tab of tabs) await tab.play(MOVES);
  const scores = [(await tabs[1].game()).score, (await tabs[0].game()).score];
  const watcher = await blankPage(visited);
  const files = async () => Object.entries(await storedText(watcher)).filter(([key]) => key.startsWith("game2048/"));
  const before = Object.fromEntries(await files());
  await Promise.all(tabs.map((tab) => tab.page.goto("about:blank")));
  await watcher.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("game2048-lock/")));
  assert.deepEqual(Object.fromEntries(await files()), before);
  assert.deepEqual(await savedScores(await visited.open()), scores);
});

test("the best score follows another tab", async (t) => {
  const { open } = await visit(t, browser);
  const first = await open("?seed=1");
  const second = await open("?seed=7");
  await second.play(MOVES.repeat(3));
  const { score } = await second.game();
  await first.play("LD");
  await first.sees(new RegExp(`^Best\\D+${score}$`));
});

test("the page asks for persistent storage once there is a game to keep", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(() => {
    globalThis.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++globalThis.requests > 0;
  });
  const player = await open("?seed=7");
  assert.equal(await player.page.evaluate(() => globalThis.requests), 0);
  await player.play(MOVES);
  assert.equal(await player.page.evaluate(() => globalThis.requests), 1);
});

test("an app that is installed on an iPhone, and so starts empty, offers the backup", async (t) => {
  const { open, context } = await visit(t, browser, PHONE);
  await context.addInitScript(() => (navigator.standalone = true));
  await (await open()).hears("Make a backup there");
});

test("a reload with unsaved moves asks first, and a player who stays is offered the code", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.play(MOVES);
  const question = player.page.waitForEvent("dialog");
  await player.page.evaluate(() => setTimeout(() => location.reload()));
  assert.equal((await question).type(), "beforeunload");
  await (await question).dismiss();
  await player.sees("Copy the code of the game with 68 points");
  await player.shoot("desktop-unsaved");
});

test("a friend's link survives a reload, but not the tab, and three tabs make one copy", async (t) => {
  const { open } = await visit(t, browser, PHONE);
  const player = await open("?seed=7");
  await player.play(MOVES);
  const own = await player.game();
  await player.page.close();
  const tabs = await Promise.all([0, 1, 2].map(() => open(`#${FRIENDS_CODE}`)));
  const friends = await tabs[0].game();
  await tabs[0].reload();
  await tabs[0].sees("Beat this");
  await tabs[0].sees("My game");
  await tabs[0].shoot("phone-visit");
  await Promise.all(tabs.map((tab) => tab.page.close()));
  const later = await open();
  assert.deepEqual(await later.game(), own);
  assert.deepEqual(await savedScores(later), [friends.score, own.score]);
});

/** Each makes one step of the migration fail. The app's own tests cut it off at every write. */
const INTERRUPTIONS = {
  "the database does not open": () => {
    indexedDB.open = () => {
      globalThis.isInterrupted = true;
      throw new DOMException("denied", "SecurityError");
    };
  },
  "the transaction is aborted": () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      put.apply(this, values);
      globalThis.isInterrupted = true;
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "the tab dies after the commit": () => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set() {
        this.addEventListener("complete", () => (globalThis.isInterrupted = true));
      },
    });
  },
};

for (const [step, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`what version 1 stored is migrated whole, though at first ${step}`, async (t) => {
    const visited = await visit(t, browser);
    await (await blankPage(visited)).evaluate((stored) => Object.assign(localStorage, stored), VERSION_1);
    const interrupted = await visited.context.newPage();
    await interrupted.addInitScript(interrupt);
    await interrupted.goto(visited.site.url);
    await interrupted.waitForFunction(() => globalThis.isInterrupted);
    await interrupted.close();

    const player = await visited.open();
    await finishesArchiving(player);
    assert.deepEqual(await savedScores(player), ["24", "68"]);
    await player.choose("68 points", "Resume");
    await player.sees("Move up");
    assert.equal((await player.game()).board, "0 0 0 0/0 0 0 0/0 2 0 4/0 4 16 8");
  });
}

test("what version 2 stored opens whole", async (t) => {
  const visited = await visit(t, browser);
  const store = ({ localStorage: texts, shelves }) =>
    new Promise((done) => {
      Object.assign(localStorage, texts);
      const request = indexedDB.open("game2048", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("shelves");
        for (const [key, text] of Object.entries(shelves)) store.put(new TextEncoder().encode(text), key);
      };
      request.onsuccess = () => done(request.result.close());
    });
  await (await blankPage(visited)).evaluate(store, VERSION_2);
  const player = await visited.open();
  assert.deepEqual(await savedScores(player), ["20", "56", "68"]);
  await player.choose("68 points", "Resume");
  await player.sees("Move up");
  assert.equal((await player.game()).score, "68");
});

test("where IndexedDB is forbidden, games stay in the small store and are listed", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(INTERRUPTIONS["the database does not open"]);
  const player = await open("?seed=7");
  await player.play(MOVES);
  await player.press("n");
  assert.deepEqual(await savedScores(player), ["68"]);
});
