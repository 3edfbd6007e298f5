// Lessons and puzzles in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

const asset = (name) => readFileSync(new URL(`../../../assets/${name}`, import.meta.url), "utf8");
const letterOf = (direction) => direction[0].toUpperCase();

/** Each lesson's exercises, with the id of its goal and the fields of its steps. */
function lessons() {
  const withoutComments = asset("lessons.txt").replace(/^#.*$/gm, "");
  const exercise = (text) => {
    const [goal, ...lines] = text.trim().split("\n");
    return { goal, steps: lines.filter((line) => line.includes("|")).map((line) => line.split(" | ")) };
  };
  const lesson = (text) => text.split(/^exercise /m).slice(1).map(exercise);
  return withoutComments.split(/^lesson /m).slice(1).map(lesson);
}

for (const [tag, device] of [
  ["en", PHONE],
  ["zh-CN", { ...DESKTOP, locale: "zh-CN" }],
]) {
  test(`every lesson is played in ${tag} with no download, and stays done`, async (t) => {
    const file = asset(`languages/${tag}.ftl`);
    const words = (id) => file.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
    const { open, site } = await visit(t, browser, device);
    const player = await open("", site.url, words("label-move-up"));
    await player.choose(words("label-menu"), words("label-learn"), words("lesson-corner"));
    for (const [index, exercises] of lessons().entries()) {
      for (const { goal, steps } of exercises) {
        await player.sees(words(goal));
        const [wrong, why] = steps[0][2].split(" ");
        await player.play(letterOf(wrong));
        await player.sees(words(why));
        if (goal === exercises[0].goal) await player.shoot(`lesson-${index + 1}-${tag}`);
        // Any move takes the wrong one back.
        await player.play(letterOf(wrong) + steps.map(([, right]) => letterOf(right)).join(""));
        await player.sees(words(goal === exercises.at(-1).goal ? "coach-lesson-done" : "coach-well-done"));
        await player.choose(new RegExp(["label-next", "label-next-lesson", "label-finish"].map(words).join("|")));
      }
    }
    assert.ok(!site.requests.some(({ url }) => url.includes("thinker")));

    await player.page.reload();
    await player.choose(words("label-menu"), words("label-learn"));
    await player.sees(words("label-done"));
    assert.equal((await player.screen()).split(words("label-done")).length - 1, lessons().length);
  });
}

test("a lost game's mistakes become puzzles, once the coach has been downloaded", async (t) => {
  const { open } = await visit(t, browser);
  const player = await open("?seed=7");
  while (!(await player.screen()).includes("A two-minute lesson")) await player.play("LDRU".repeat(5));
  await player.choose("Menu", /^Learn/, "Puzzles");
  await player.sees("From your games");
  await player.play("LURD");
  await player.sees("Your choice");
  await player.shoot("puzzle");
});
