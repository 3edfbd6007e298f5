// Starts the coach's worker, and passes tasks and replies between it and the page.

import { isOutdated, reloadWith, takeHandover } from "./update.js";
import { LONGEST_STALL, download, forget, kept, keptBoards } from "./weights.js";

export class Coach {
  #host;
  /** The board whose weights the worker has, such as "4x4". Most sizes have none. */
  #board;
  #weights = new Map();
  #worker;
  #ready;
  /** The ticket of a long task that the worker is on. */
  #longTask;

  constructor(host) {
    this.#host = host;
  }

  /** So that the first hint of a visit is as quick as the rest. */
  async wakeIfKept() {
    const boards = await keptBoards();
    const board = this.#host.page?.coachKeeps(boards);
    if (!board || this.#ready) return;
    this.#board = board;
    await this.#wake();
  }

  /** Carries on with what the player asked of the version before, if that one reloaded the tab. */
  takeOver() {
    const handover = takeHandover();
    if (handover) this.#host.page?.takeOver(handover);
  }

  fetch(board) {
    this.#board = board;
    this.#start((worker) => this.#updateOrFail(worker));
  }

  ask(ticket, task, isLong) {
    this.stop();
    this.#longTask = isLong ? ticket : null;
    // By the time it is ready, this worker may have given way to one for another board.
    const worker = this.#worker;
    this.#ready.then(() => worker?.postMessage({ ticket, task }));
  }

  /** A worker hears nothing while it thinks, so only its end can stop a long task. */
  stop() {
    if (this.#longTask) this.#wake();
  }

  #wake() {
    this.#host.page?.coachIs("waking");
    return this.#start();
  }

  #start(onFailure = (worker) => this.#fail(worker)) {
    this.#worker?.terminate();
    this.#longTask = null;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    this.#ready = this.#load(worker).catch(() => onFailure(worker));
    return this.#ready;
  }

  async #load(worker) {
    const answer = () =>
      new Promise((done, fail) => {
        worker.onmessage = ({ data }) => done(data);
        worker.onerror = fail;
        setTimeout(fail, LONGEST_STALL);
      });
    const tellPercent = (percent) => worker === this.#worker && this.#host.page?.coachIs("coming", percent);
    const board = this.#board;
    const findWeights = async () => {
      const found = board && (this.#weights.get(board) ?? (await kept(board)));
      if (board && !found) tellPercent(0);
      return found;
    };
    // The code comes first, since without it the weights would be no use.
    const [, found] = await Promise.all([answer(), findWeights()]);
    const weights = board && (found ?? (await download(board, tellPercent)));
    this.#weights.set(board, weights);
    worker.postMessage({ weights });
    if ((await answer()) === "damaged") {
      this.#weights.delete(board);
      await forget(board);
      return this.#fail(worker);
    }
    worker.onerror = () => this.#fail(worker);
    worker.onmessage = ({ data: { ticket, reply } }) => {
      if (reply) this.#host.page?.hearCoach(ticket, reply);
      else if (ticket === this.#longTask) this.#longTask = null;
    };
    this.#host.page?.coachIs("ready");
  }

  /** A host that has a new version no longer has this one's coach, so the new one must answer. */
  async #updateOrFail(worker) {
    if (worker !== this.#worker) return;
    const canUpdate = (await isOutdated(LONGEST_STALL)) && this.#host.page?.isSaved();
    if (canUpdate) reloadWith(this.#host.page.handover());
    else this.#fail(worker);
  }

  #fail(worker) {
    if (worker !== this.#worker) return;
    worker.terminate();
    this.#worker = null;
    this.#longTask = null;
    this.#host.page?.coachIs("unreachable");
  }
}
