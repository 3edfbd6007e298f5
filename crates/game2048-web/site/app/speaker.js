// Plays the samples that the app makes.

const SILENCE_BEFORE_REST = 2000;

export class Speaker {
  #device;
  #timer;

  constructor() {
    // A browser allows sound only from a key or a touch.
    const unlock = () => this.#device ?? this.#wake();
    addEventListener("keyup", unlock);
    addEventListener("pointerup", unlock);
  }

  /** A running device would use the processor at rest. */
  #wake() {
    this.#device ??= new AudioContext();
    this.#device.resume();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#device.suspend(), SILENCE_BEFORE_REST);
  }

  play(samples, sampleRate) {
    if (!this.#device) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.#device, { buffer });
    source.connect(this.#device.destination);
    source.start();
    this.#wake();
  }
}
