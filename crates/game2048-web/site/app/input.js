// Passes the keys, the pointer, pastes, drops and the system's settings to the page.

const board = document.getElementById("board");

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
      host.page?.point(event.type, event.pointerType, event.offsetX * scale, event.offsetY * scale);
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

export function followInput(host) {
  followMedia("(prefers-color-scheme: dark)", (isDark) => host.page?.setDark(isDark));
  followMedia("(prefers-reduced-motion: reduce)", (isReduced) => host.page?.setMotion(!isReduced));
  followMedia("(any-pointer: fine)", (hasMouse) => host.page?.setKeyboard(hasMouse));
  followKeys(host);
  followPointer(host);
  followFiles(host);
}
