// Passes the mouse and the fingers to the page.

/**
 * The page's side. `src/page/events.rs` describes each call.
 *
 * @typedef {object} Page
 * @property {(type: string, device: string, x: number, y: number) => void} point
 * @property {() => void} cancelGesture
 * @property {(pixels: number) => void} wheel
 */

/**
 * Whether VoiceOver made `event`. Its touches are less than a pixel wide, but so are the real ones of
 * some Android phones. Android's own screen reader needs no test here, since it claims to be a mouse.
 *
 * @param {PointerEvent} event
 */
const isVoiceOvers = (event) => event.width < 1 && !navigator.userAgent.includes("Android");

/**
 * @param {HTMLCanvasElement} board
 * @param {{ page: Page | null }} host
 */
export function followPointer(board, host) {
  const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  /** Whether the pointer that went down last is the canvas's alone. */
  let isCaptured = false;

  /** @param {PointerEvent} event */
  function pass(event) {
    const { target } = event;
    // The mirror's unseen elements lie over the canvas, for a screen reader's finger to find.
    // They must get that reader's presses, but no real finger's.
    const isFinger = event.pointerType !== "mouse" && !isVoiceOvers(event);
    if (event.type === "pointermove") mirror.classList.toggle("under-mouse", event.pointerType !== "touch");
    // The text fields are real. A mouse selects their text, but a finger that lands on one may have
    // come to scroll.
    const isOnField = target instanceof Element && target.matches("input[type=text], textarea");
    const isOnMirror = target instanceof Element && target.parentElement === mirror;
    const isOnBoard = target === board || (isFinger && isOnMirror && !isOnField);
    if (event.type === "pointerdown") isCaptured = isOnBoard;
    if (event.button > 0 || !(isOnBoard || (isOnField && isFinger))) return;
    const isPinch = !event.isPrimary && event.type === "pointerdown";
    if (isPinch || event.type === "pointercancel") return host.page?.cancelGesture();
    if (!event.isPrimary) return;

    if (isOnBoard && event.type === "pointerdown") board.setPointerCapture(event.pointerId);
    if (isOnBoard && event.type === "pointerup") board.focus();
    const { left, top, width } = board.getBoundingClientRect();
    const scale = board.width / width;
    host.page?.point(event.type, event.pointerType, (event.clientX - left) * scale, (event.clientY - top) * scale);
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, pass);
  }
  board.addEventListener("pointerleave", pass);
  // Otherwise a tap would also click the mirror's button. And Safari would take a swipe from the edge
  // for Back, and a long press for its magnifier.
  addEventListener("touchstart", (event) => isCaptured && event.preventDefault(), { passive: false });
  /** @param {WheelEvent} event */
  const wheel = (event) => event.ctrlKey || host.page?.wheel(event.deltaY * devicePixelRatio);
  addEventListener("wheel", wheel, { passive: true });
}
