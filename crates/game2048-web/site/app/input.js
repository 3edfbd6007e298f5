// Passes the keys, the pointer, pastes, drops and the system's settings to the page.

import { followPointer } from "./pointer.js";

const board = document.getElementById("board");

function followKeys(host) {
  addEventListener("keydown", (event) => {
    if (event.isComposing || host.mirror.keeps(event) || !host.page?.hears(event)) return;
    event.preventDefault();
    // A phone's own keyboard types only into a field.
    if (event.target.type !== "text") host.page.setKeyboard(true);
    host.page.keyDown(event);
  });
  addEventListener("blur", () => host.page?.away());
}

function followFiles(host) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    host.page?.paste(event.clipboardData.getData("text/plain"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const { files } = event.dataTransfer;
    if (files.length > 0) host.openFiles([...files]);
    else host.page?.paste(event.dataTransfer.getData("text/plain"));
  });
}

function followMedia(query, tell) {
  const media = matchMedia(query);
  media.addEventListener("change", () => tell(media.matches));
  tell(media.matches);
}

export function followInput(host) {
  followMedia("(prefers-color-scheme: dark)", (isDark) => host.page?.setDark(isDark));
  followMedia("(prefers-reduced-motion: reduce)", (isReduced) => host.page?.setMotion(!isReduced));
  followMedia("(any-pointer: fine)", (hasMouse) => host.page?.setKeyboard(hasMouse));
  followKeys(host);
  followPointer(board, host);
  followFiles(host);
}
