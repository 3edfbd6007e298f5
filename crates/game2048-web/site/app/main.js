// Starts the game, and passes the browser's events to it.

import init, { Page } from "./game.js";
import { Canvas } from "./canvas.js";
import { Host } from "./host.js";

const board = document.getElementById("board");

/** The browser holds a lock for each tab while it lives, but only on https. */
async function livingTabs() {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held.map((lock) => lock.name);
}

async function describeVisit() {
  const [random, name] = crypto.getRandomValues(new BigUint64Array(2));
  const tab = `game2048 ${name}`;
  const forever = new Promise(() => {});
  navigator.locks?.request(tab, () => forever).catch(() => {});
  return {
    address: location.origin + location.pathname,
    seed: new URLSearchParams(location.search).get("seed"),
    languages: navigator.languages,
    random,
    tab,
    livingTabs: (await livingTabs()) ?? [],
  };
}

function followKeys(host) {
  let held;
  addEventListener("keydown", (event) => {
    if (event.isComposing || host.mirror.keeps(event) || !host.page?.hears(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    // A phone's own keyboard types only into a field.
    if (event.target.type !== "text") host.page.setKeyboard(true);
    held = event.code;
    host.page.hold(event);
  });
  addEventListener("keyup", (event) => {
    // A Mac reports no other key going up while Cmd is down.
    if (event.code === held || event.key === "Meta") host.page?.release();
  });
  addEventListener("blur", () => host.page?.away());
}

function followPointer(host) {
  for (const type of ["down", "move", "up", "cancel", "leave"]) {
    board.addEventListener(`pointer${type}`, (event) => {
      if (!event.isPrimary || event.button > 0) return;
      if (type === "down") board.setPointerCapture(event.pointerId);
      if (type === "up") board.focus();
      const scale = board.width / board.clientWidth;
      host.page?.point(event.type, event.pointerType === "mouse", event.offsetX * scale, event.offsetY * scale);
    });
  }
  // Safari would take a swipe from the edge for Back, and a long press for its magnifier.
  board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  const wheel = (event) => event.ctrlKey || host.page?.wheel(event.deltaY * devicePixelRatio);
  addEventListener("wheel", wheel, { passive: true });
}

function followFiles(host) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    host.page?.paste(event.clipboardData.getData("text/plain"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) host.openFile(file);
    else host.page?.paste(event.dataTransfer.getData("text/plain"));
  });
}

function followMedia(query, tell) {
  const media = matchMedia(query);
  media.addEventListener("change", () => tell(media.matches));
  tell(media.matches);
}

// All that does not need the game's code is done while that is on its way.
const canvas = new Canvas(board, () => host.draw());
const host = new Host(canvas);
const code = init({ module_or_path: new URL("game.wasm", import.meta.url) });
const [visit] = await Promise.all([describeVisit(), canvas.loadFonts(), code]);
host.page = new Page(host, canvas, visit);
host.history.takeLink();
followMedia("(prefers-color-scheme: dark)", (isDark) => host.page?.setDark(isDark));
followMedia("(prefers-reduced-motion: reduce)", (isReduced) => host.page?.setMotion(!isReduced));
followMedia("(any-pointer: fine)", (hasMouse) => host.page?.setKeyboard(hasMouse));
followKeys(host);
followPointer(host);
followFiles(host);
document.getElementById("failure").remove();

addEventListener("focus", async () => {
  const tabs = await livingTabs();
  if (tabs) host.page?.setLivingTabs(tabs);
});
addEventListener("pagehide", () => {
  host.page?.finish();
  host.page = null;
});
// Another tab may have played on while this one was away.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Without these the game still plays, so a refusal is no failure.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
host.coach.wakeIfKept().catch(() => {});
