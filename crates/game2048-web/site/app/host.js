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
  #picker = document.getElementById("picker");
  #canvas;
  #frame;
  #timer;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#picker.onchange = () => this.openFiles([...this.#picker.files]);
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

  /** A player who closes the sheet has changed their mind. Any other failure leaves the clipboard. */
  share(text) {
    navigator.share({ text }).catch((error) => error.name === "AbortError" || this.copy(text));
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

  async openFiles(files) {
    const read = (file) => file.arrayBuffer().catch((error) => this.page?.notRead(file.name, error.message));
    const admitted = files.filter((file) => this.page?.admits(file.name, file.size));
    const contents = await Promise.all(admitted.map(read));
    contents.forEach((bytes, index) => bytes && this.page?.addFile(admitted[index].name, new Uint8Array(bytes)));
    this.page?.openFiles();
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  play = (samples, rate) => this.#speaker.play(samples, rate);
  speak = (words) => this.mirror.speak(words);
  fetchCoach = (board) => this.coach.fetch(board);
  askCoach = (ticket, task, isLong) => this.coach.ask(ticket, task, isLong);
  stopCoach = () => this.coach.stop();
  serveArchive = () => serveArchive(() => this.page);
  // A refusal changes nothing, and on http there is nobody to ask.
  askToPersist = () => navigator.storage?.persist().catch(() => {});
}
