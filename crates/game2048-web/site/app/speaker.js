// Plays the samples that the app makes.

const SILENCE_BEFORE_REST = 2000;

export class Speaker {
  #device;
  #timer;
  /** Whether the device was running when we suspended it, and so can be resumed with no touch. */
  #isResting = false;

  constructor() {
    // A browser allows sound only from a key or a touch. iOS takes a tap but not a swipe, and
    // locks the device again after a call, so every touch tries until the device runs.
    const unlock = () => {
      if (!this.#isUnlocked()) this.#wake();
    };
    for (const type of ["keyup", "pointerup", "touchend"]) addEventListener(type, unlock);
  }

  #isUnlocked() {
    return this.#isResting || this.#device?.state === "running";
  }

  /** A running device would use the processor at rest. */
  #wake() {
    this.#device ??= new AudioContext();
    this.#isResting = false;
    this.#device.resume();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rest(), SILENCE_BEFORE_REST);
  }

  #rest() {
    this.#isResting = this.#device.state === "running";
    this.#device.suspend();
  }

  play(samples, sampleRate) {
    // A locked device would queue the sounds, and play them all at once later.
    if (!this.#isUnlocked()) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.#device, { buffer });
    source.connect(this.#device.destination);
    source.start();
    this.#wake();
  }
}
