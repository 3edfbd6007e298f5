// What the page asks of the browser. `src/page.rs` lists the calls.

import { serveArchive } from "./archive.js";
import { Coach } from "./coach.js";
import { History } from "./history.js";
import { Mirror } from "./mirror.js";
import { Speaker } from "./speaker.js";

export class Host {
  /** `null` before the start, and after the tab is left. */
  page = null;
  coach = new Coach(this);
  history = new History(this);
  mirror = new Mirror(this);
  #speaker = new Speaker();
  #picker = Object.assign(document.createElement("input"), { type: "file" });
  #canvas;
  #frame;
  #timer;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#picker.onchange = () => this.openFile(this.#picker.files[0]);
  }

  /** The same host, for the page. A call that threw, or called back, would leave that locked. */
  deferred() {
    const later = (name) => (...values) => queueMicrotask(() => this[name](...values));
    return new Proxy({}, { get: (_, name) => later(name) });
  }

  draw() {
    const { element } = this.#canvas;
    if (!this.page) return;
    const elements = this.page.draw(element.width, element.height, devicePixelRatio);
    element.style.cursor = this.page.cursor();
    this.mirror.show(elements);
  }

  requestFrame() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      this.draw();
    });
    this.history.follow();
  }

  tickAfter(milliseconds) {
    clearTimeout(this.#timer);
    if (milliseconds !== undefined) this.#timer = setTimeout(() => this.page?.tick(), Math.ceil(milliseconds));
  }

  async copy(text) {
    // On http there is no clipboard at all.
    const write = async () => navigator.clipboard.writeText(text);
    await write().catch(() => this.page?.notCopied());
  }

  async paste() {
    const read = async () => navigator.clipboard.readText();
    await read().then((text) => this.page?.paste(text), () => this.page?.notPasted());
  }

  pickFile() {
    // Otherwise the same file could not be picked twice.
    this.#picker.value = "";
    this.#picker.click();
  }

  async openFile(file) {
    if (!file || !this.page?.admits(file.name, file.size)) return;
    const open = (bytes) => this.page?.openFile(file.name, new Uint8Array(bytes));
    await file.arrayBuffer().then(open, (error) => this.page?.notRead(file.name, error.message));
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  play = (samples, rate) => this.#speaker.play(samples, rate);
  speak = (words) => this.mirror.speak(words);
  fetchCoach = () => this.coach.fetch();
  askCoach = (ticket, task, isLong) => this.coach.ask(ticket, task, isLong);
  stopCoach = () => this.coach.stop();
  serveArchive = () => serveArchive(() => this.page);
  // A refusal changes nothing, and on http there is nobody to ask.
  askToPersist = () => navigator.storage?.persist().catch(() => {});
}
