// The address, and one entry of the history for each of our open pages, so that Back closes it.

const depthOfEntry = () => history.state?.depth ?? 0;

export class History {
  #host;
  #isTravelling = false;

  constructor(host) {
    this.#host = host;
    addEventListener("popstate", () => host.page && this.#arrive(host.page));
  }

  /** Opens the code in the address. That and any seed are dropped, so that a reload plays on. */
  takeLink() {
    const fragment = location.hash.slice(1);
    history.replaceState(history.state, "", location.pathname);
    if (fragment) this.#host.page.openLink(fragment);
  }

  follow() {
    if (this.#isTravelling || !this.#host.page) return;
    const depth = this.#host.page.depth();
    for (let next = depthOfEntry() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    if (depthOfEntry() > depth) {
      history.go(depth - depthOfEntry());
      this.#isTravelling = true;
    }
  }

  #arrive(page) {
    const closed = this.#isTravelling ? 0 : page.depth() - depthOfEntry();
    this.#isTravelling = false;
    for (let count = 0; count < closed; count++) page.back();
    if (location.hash) this.takeLink();
    this.follow();
  }
}
