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
 * @param {HTMLCanvasElement} board
 * @param {{ page: Page | null }} host
 */
export function followPointer(board, host) {
  /** @param {PointerEvent} event */
  function pass(event) {
    // The text fields are real elements over the canvas. A mouse selects their text, but a finger
    // that lands on one may have come to scroll.
    const isOnBoard = event.target === board;
    const isOnField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.button > 0 || !(isOnBoard || (isOnField && event.pointerType !== "mouse"))) return;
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
  // Safari would take a swipe from the edge for Back, and a long press for its magnifier.
  board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  /** @param {WheelEvent} event */
  const wheel = (event) => event.ctrlKey || host.page?.wheel(event.deltaY * devicePixelRatio);
  addEventListener("wheel", wheel, { passive: true });
}
