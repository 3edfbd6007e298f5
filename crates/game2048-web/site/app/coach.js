// Fetches and keeps the coach's weights, and gives its worker one task at a time.

const WEIGHTS = new URL("../{{weights}}", import.meta.url).href;
const WEIGHTS_LENGTH = {{weights_length}};
const CACHE = `game2048-coach ${new URL("..", import.meta.url)}`;
const LONGEST_STALL = 20_000;

/** There is no cache on http, or where storage is forbidden. Then they last for one visit. */
const ifAble = (work) => work().catch(() => null);
const kept = () => ifAble(async () => (await caches.match(WEIGHTS, { cacheName: CACHE }))?.blob());
const keep = (weights) => ifAble(async () => (await caches.open(CACHE)).put(WEIGHTS, new Response(weights)));
const forget = () => ifAble(async () => caches.delete(CACHE));

async function download(tell) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), LONGEST_STALL);
  let timer = watch();
  const response = await fetch(WEIGHTS, { cache: "no-store", signal: stall.signal });
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    chunks.push(next.value);
    length += next.value.length;
    tell(Math.floor((100 * length) / WEIGHTS_LENGTH));
  }
  if (length !== WEIGHTS_LENGTH) throw new Error("these are not the weights");
  const weights = new Blob(chunks);
  await forget();
  await keep(weights);
  return weights;
}

export class Coach {
  #host;
  #weights;
  #worker;
  #running;
  #waiting;

  constructor(host) {
    this.#host = host;
  }

  /** So that the first hint of a visit is as quick as the rest. */
  async wakeIfKept() {
    const weights = await kept();
    if (weights) this.#take(weights);
  }

  async fetchWeights() {
    try {
      this.#take((await kept()) ?? (await download((percent) => this.#host.page?.weightsAreComing(percent))));
    } catch {
      this.#fail();
    }
  }

  #take(weights) {
    this.#weights = weights;
    this.#worker?.postMessage({ weights });
    this.#worker ??= this.#startWorker();
    this.#host.page?.weightsAreHere();
    this.#next();
  }

  /** A worker hears nothing while it thinks, so only its end can stop a long task. */
  ask(job) {
    this.#waiting = job;
    if (this.#running?.isLong) {
      this.#endWorker();
      this.#worker = this.#startWorker();
    }
    this.#next();
  }

  #next() {
    const job = this.#waiting;
    if (!job || this.#running || (job.needsWeights && !this.#weights)) return;
    this.#waiting = null;
    this.#running = job;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ task: job.task });
  }

  #startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => worker === this.#worker && this.#fail();
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.postMessage({ weights: this.#weights });
    return worker;
  }

  #hear(message) {
    if (message === "damaged") return forget().then(() => this.#fail());
    if (message === "unreachable") return this.#fail();
    if (message !== "done") return this.#host.page?.hearCoach(this.#running.ticket, message);
    this.#running = null;
    this.#next();
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#running = null;
  }

  #fail() {
    this.#endWorker();
    this.#weights = null;
    this.#waiting = null;
    this.#host.page?.weightsAreUnreachable();
  }
}
