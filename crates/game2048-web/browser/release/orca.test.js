// The page, used by keys alone, and checked against what the screen reader Orca says of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktopSays, inWords, launchOptions } from "../player.js";
import { Site } from "../site.js";
import { Desktop } from "./desktop.js";
import { Orca } from "./orca.js";

const CHROMIUM_FLAGS = [
  "--force-renderer-accessibility",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  // Chromium does not start as root without the first of these. The second hides its warning of that.
  ...(process.getuid() === 0 ? ["--no-sandbox", "--test-type"] : []),
];

/** Each key, and the move that it makes. In its browse mode, Orca would keep all of them for itself. */
const MOVES = { Left: "L", Down: "D", d: "R", s: "D", h: "L", Up: "U" };

/** Starts Orca, and then a browser on seed 7. `press` sends a key, and waits for each of Orca's answers. */
async function visit(t) {
  const site = await Site.start();
  const desktop = await Desktop.start();
  t.after(async () => {
    site.stop();
    await desktop.stop();
  });
  const orca = await Orca.start(desktop);
  const press = async (key, ...answers) => {
    desktop.run("xdotool", "key", key);
    for (const answer of answers) await orca.says(answer);
  };
  const { executablePath, args } = launchOptions(CHROMIUM_FLAGS);
  desktop.launch(executablePath, [...args, `${site.url}?seed=7`]);
  return { site, desktop, orca, press };
}

test("with Orca, keys play from the page's load, through a hint, the menu and a lesson", async (t) => {
  const { site, desktop, orca, press } = await visit(t);
  const lineMode = desktopSays(["--seed", "7"], [...inWords(Object.values(MOVES)), "board", "hint"]).split("\n");
  const rows = lineMode.filter((line) => line.startsWith("Row"));
  await orca.says(new RegExp(`G reads the board[^]*${rows.slice(0, 4).join("\\s+")}`));

  const sentences = lineMode.filter((line) => line.startsWith("Moved"));
  assert.equal(sentences.length, Object.keys(MOVES).length);
  for (const key of Object.keys(MOVES)) await press(key, sentences.shift());
  await press("g", new RegExp(rows.slice(-4).join("\\s+")));
  await press("t", new RegExp(`^${lineMode.find((line) => line.startsWith("Best:"))}`));

  await press("Escape", /^New game.* button/);
  await press("Down", /^Daily game.* button/);
  await press("Down", /^Learn.* button/);
  await press("Return", /^Keep the corner.* button/);
  await press("Return", /^Lesson 1[^]*Exercise 1[^]*Row 1/);
  await press("Left", /^Moved left/);
  await press("Up", /^Moved up[^]*Well done[^]*Press Enter/);
  await press("Escape", /^Keep the corner.* button/);
  await press("Escape", /^Learn.* button/);
  await press("Escape", "2048");

  // In browse mode, the arrows read the page line by line.
  await press("Insert+a", "Browse mode");
  await press("h", /^2048 heading/);
  await press("Down", /^Next goal/);
  for (const row of rows.slice(-4)) await press("Down", row);
  await press("Down", /^Move up.* button/);
  assert.doesNotMatch(orca.utterances().join("\n"), /clickable/);

  // What the page says while it loads must not be lost.
  await press("ctrl+l");
  desktop.run("xdotool", "type", `${site.url}?seed=seven\n`);
  await orca.says(/seven[^]*Row 4/);
});

test("with Orca, a lost game leads to its review, puzzles, a drill, the statistics and the daily game", async (t) => {
  const { orca, press } = await visit(t);
  /** Presses Down until the focus is on the row whose name matches. */
  const goDownTo = async (name) => {
    do await press("Down");
    while (!name.test(await orca.says(/button|switch/)));
  };
  const open = async (name, ...answers) => {
    await goDownTo(name);
    await press("Return", ...answers);
  };
  await orca.says(/Row 4/);

  const roundAndRound = ["Left", "Down", "Right", "Up"];
  let said = "";
  for (let count = 0; !said.includes("No move is left"); count++) {
    await press(roundAndRound[count % 4]);
    said = await orca.says(/^Moved|^No tile/);
  }
  await orca.says(/^Review.* button/);
  await press("Return", /game; for a player[^]*What ended it/);
  await press("Escape", "2048");

  await press("Escape", "Menu");
  await open(/^Learn/, "Learn");
  await open(/^Puzzles/, /^Puzzle 1 of 5[^]*Row 4/);
  await press("Left", /The coach's grades: [^]*Press Enter/);
  await press("Return", /^Puzzle 2 of 5/);
  await press("Escape", "Learn");
  await open(/^Drills/, "Drills");
  await open(/^Block, build a 128/, /^Build another 128[^]*Row 4/);
  await press("Left", /Left scores 95.1%/);
  await press("u", /^You took back left/);
  await press("Up", /^Moved up/);
  await press("Return", /Press Enter to try again/);
  for (const page of ["Drills", "Learn", "Menu"]) await press("Escape", page);

  await open(/^My games/, /^548 points/, "My games");
  await press("Escape", "Menu");
  await open(/^Statistics/, /^Your level/, "Statistics");
  await press("Down", /button/);
  await press("Down", /^Recent scores\.?$/);
  await press("Escape", "Menu");
  await open(/^Settings/, "Settings");
  await open(/^Clock and split times/, "on");
  await press("Escape", "Menu");
  await press("Escape", "2048");

  await press("Escape", "Menu");
  await open(/^Daily game/, /^\d+: not played/, "Daily game");
  await press("Return", /^Row 1[^]*The daily game/);
});
