// Draws what `src/canvas.rs` sends, in the device's own pixels.

const MEASURED_SIZE = 100;

const css = (color) => `#${color.toString(16).padStart(6, "0")}`;

export class Canvas {
  #screen;
  /** The option keeps the sprites off the GPU, so that they outlive the loss of its process. */
  #sprite = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  #pageColor;

  constructor(element, draw) {
    this.element = element;
    this.#screen = element.getContext("2d", { alpha: false });
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry.contentRect;
      const [exact] = entry.devicePixelContentBoxSize ?? [];
      // The exact size is missing in Safari, and wrong on an emulated device.
      const pixels = (length, exact) => (Math.abs(exact - length) <= 1 ? exact : Math.round(length));
      element.width = pixels(width * devicePixelRatio, exact?.inlineSize);
      element.height = pixels(height * devicePixelRatio, exact?.blockSize);
      this.#screen.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
      this.#screen.fillRect(0, 0, element.width, element.height);
      draw();
    });
    // Another screen, or a zoom, may change the density alone.
    const observe = () => {
      observer.disconnect();
      observer.observe(element);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, { once: true });
    };
    observe();
    element.addEventListener("contextrestored", draw);
  }

  /** Text is measured only once, so it must wait for them. If they fail, the system's will do. */
  async loadFonts() {
    await Promise.allSettled([500, 700].map((weight) => document.fonts.load(`${weight} 1px Inter`)));
    // A font's first use is slow.
    for (const isBold of [false, true]) this.write("2048", 16, isBold, 0, [0, 0]);
    this.endSprite().close();
  }

  #useFont(size, isBold) {
    this.#sprite.font = `${isBold ? 700 : 500} ${size}px Inter, sans-serif`;
    // So that a line's width is in proportion to its size.
    this.#sprite.textRendering = "geometricPrecision";
  }

  measure(text, isBold) {
    this.#useFont(MEASURED_SIZE, isBold);
    return this.#sprite.measureText(text).width / MEASURED_SIZE;
  }

  beginSprite(width, height, pixels) {
    Object.assign(this.#sprite.canvas, { width, height });
    if (pixels.length > 0) this.#sprite.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  write(text, size, isBold, ink, place) {
    this.#useFont(size, isBold);
    this.#sprite.fillStyle = css(ink);
    this.#sprite.fillText(text, ...place);
  }

  endSprite() {
    return this.#sprite.canvas.transferToImageBitmap();
  }

  label(board, score, language) {
    const { dataset } = this.element;
    if (dataset.board !== board || dataset.score !== score) Object.assign(dataset, { board, score });
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }

  /** The same colour goes round the notch, and on the browser's own bars. */
  clear(color) {
    this.fill(color, 1, [0, 0, this.element.width, this.element.height]);
    if (color === this.#pageColor) return;
    this.#pageColor = color;
    dispatchEvent(new CustomEvent("ground", { detail: css(color) }));
  }

  fill(color, opacity, target) {
    this.#screen.globalAlpha = opacity;
    this.#screen.fillStyle = css(color);
    this.#screen.fillRect(...target);
  }

  draw(bitmap, opacity, place) {
    this.#screen.globalAlpha = opacity;
    this.#screen.drawImage(bitmap, ...place);
  }
}
