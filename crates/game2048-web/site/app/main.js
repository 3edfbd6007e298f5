// The life of a tab: its start, the other tabs, and its end.

import init, { Page, shelvesForStart } from "./game.js";
import { readShelves } from "./archive.js";
import { Canvas } from "./canvas.js";
import { guard } from "./guard.js";
import { Host } from "./host.js";
import { followInput } from "./input.js";

/** Holds a lock for as long as the tab lives. There are none on http. */
function showSignOfLife(tab) {
  const forever = new Promise(() => {});
  return new Promise((isHeld) => {
    const hold = () => {
      isHeld();
      return forever;
    };
    (navigator.locks?.request(tab, hold) ?? Promise.reject()).catch(isHeld);
  });
}

async function livingTabs() {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held.map((lock) => lock.name);
}

// All that does not need the game's code is done while that is on its way.
const canvas = new Canvas(document.getElementById("board"), () => host.draw());
const host = new Host(canvas);
const [random, number] = crypto.getRandomValues(new BigUint64Array(2));
const tab = `game2048 ${number}`;
const code = init({ module_or_path: new URL("game.wasm", import.meta.url) });
await Promise.all([showSignOfLife(tab), canvas.loadFonts(), code]);

const shelves = await readShelves(shelvesForStart());
const GuardedPage = guard(Page, () => (host.page = null));
host.page = new GuardedPage(host.deferred(), canvas, {
  address: location.origin + location.pathname,
  seed: new URLSearchParams(location.search).get("seed"),
  languages: navigator.languages,
  random,
  tab,
  livingTabs: (await livingTabs()) ?? [],
  isInstalledOnIos: navigator.standalone === true,
  canShare: "share" in navigator,
  shelf: (key) => shelves.get(key),
});
followInput(host);
host.history.takeLink();
document.getElementById("not-started").remove();

let hasOtherTabPlayed = false;
addEventListener("storage", () => (hasOtherTabPlayed = true));
for (const type of ["focus", "keydown", "pointerdown"]) {
  addEventListener(type, () => {
    if (hasOtherTabPlayed) host.page?.returned();
    hasOtherTabPlayed = false;
  });
}
addEventListener("focus", async () => {
  const tabs = await livingTabs();
  if (tabs) host.page?.setLivingTabs(tabs);
});
// The browser asks in its own words. A player who stays finds the game's code on offer.
addEventListener("beforeunload", (event) => {
  if (!host.page || host.page.isSaved()) return;
  event.preventDefault();
  host.page.leaving();
});
addEventListener("pagehide", () => {
  host.page?.finish();
  host.page = null;
});
// Another tab may have played on while this one was away.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Without it the game still plays, so a refusal is no failure.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
host.coach.takeOver();
host.coach.wakeIfKept();
