// The address, and one entry of the history for each of our open pages, so that Back closes it.

export class History {
  #host;
  #wanted = 0;
  #isTravelling = false;

  constructor(host) {
    this.#host = host;
    addEventListener("popstate", () => this.#arrive());
  }

  get #depth() {
    return history.state?.depth ?? 0;
  }

  /** Opens the code in the address. That and any seed are dropped, so that a reload plays on. */
  takeLink() {
    const fragment = location.hash.slice(1);
    history.replaceState(history.state, "", location.pathname);
    if (fragment) this.#host.page?.openLink(fragment);
  }

  follow(depth) {
    this.#wanted = depth;
    if (this.#isTravelling) return;
    for (let next = this.#depth + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    if (this.#depth > depth) {
      this.#isTravelling = true;
      history.go(depth - this.#depth);
    }
  }

  #arrive() {
    const closed = this.#isTravelling ? 0 : this.#wanted - this.#depth;
    // Nothing is pushed until all of them have closed.
    this.#isTravelling = true;
    for (let count = 0; count < closed; count++) this.#host.page?.back();
    this.#isTravelling = false;
    this.takeLink();
    this.follow(this.#wanted);
  }
}
