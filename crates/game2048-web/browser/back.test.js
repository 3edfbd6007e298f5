// The browser's Back undoes one thing at a time, and then leaves the site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktopSays, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());
const CODE = desktopSays(["--seed", "1"], ["left", "down", "share"]).match(/2048\.A\w+/)[0];

function reachesDepth(player, depth) {
  return player.page.waitForFunction((depth) => (history.state?.depth ?? 0) === depth, depth);
}

async function assertBackLeaves(player) {
  await reachesDepth(player, 0);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
}

test("Back stops autoplay", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.press("p");
  await player.sees("Take over");
  await player.page.goBack();
  await player.sees("Hint");
  await assertBackLeaves(player);
});

test("Back cancels a followed move whose tile is still to be placed", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open();
  await player.choose("Menu", "New game", "Follow a game");
  await player.page.keyboard.type("2 2o");
  await reachesDepth(player, 0);
  const before = await player.game();
  await player.play("D");
  await player.sees("Another move");
  await player.page.goBack();
  await player.sees("Hint");
  assert.deepEqual(await player.game(), before);
  await assertBackLeaves(player);
});

for (const [where, choices] of Object.entries({ "the board": [], "the settings": ["Menu", "Settings"] })) {
  test(`Back returns to the player's game after a link is followed from ${where}`, async (t) => {
    const { open, site } = await visit(t, browser);
    const player = await open("?seed=7");
    await player.play("LDRD");
    const own = await player.game();
    await player.choose(...choices);
    await player.go(`${site.url}#${CODE}`);
    await player.sees("Beat this");
    await reachesDepth(player, 1);
    await player.page.goBack();
    await player.sees("Hint");
    assert.deepEqual(await player.game(), own);
    await assertBackLeaves(player);
  });
}

test("a link that opens nothing leaves Back no empty step", async (t) => {
  const { open, site } = await visit(t, browser);
  const player = await open("?seed=7");
  await player.go(`${site.url}#nonsense`);
  await player.hears("the link holds no game");
  await assertBackLeaves(player);
});
