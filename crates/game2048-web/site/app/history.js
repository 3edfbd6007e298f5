// The address, and one entry of the history for each step that the app can go back.

const depthOfEntry = () => history.state?.depth ?? 0;

export class History {
  #host;
  #isTravelling = false;
  /** The depth of the last entry seen, after which the browser would add a link's. */
  #lastDepth = 0;

  constructor(host) {
    this.#host = host;
    addEventListener("popstate", () => host.page && this.#arrive(host.page));
  }

  /** Opens the code in the address. That and any seed are dropped, so that a reload plays on. */
  takeLink() {
    const fragment = location.hash.slice(1);
    history.replaceState({ depth: depthOfEntry() }, "", location.pathname);
    if (fragment) this.#host.page.openLink(fragment);
  }

  follow() {
    if (this.#isTravelling || !this.#host.page) return;
    const depth = this.#host.page.depth();
    for (let next = depthOfEntry() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    this.#lastDepth = depthOfEntry();
    if (depthOfEntry() > depth) {
      history.go(depth - depthOfEntry());
      this.#isTravelling = true;
    }
  }

  #arrive(page) {
    // Only a link followed in this tab makes an entry with no state. Unless that entry is counted
    // as one of ours, Back would later stop at it and do nothing.
    const isLink = history.state === null;
    if (isLink) history.replaceState({ depth: this.#lastDepth + 1 }, "");
    const closed = this.#isTravelling || isLink ? 0 : page.depth() - depthOfEntry();
    this.#isTravelling = false;
    this.#host.mirror.focusAgain();
    for (let count = 0; count < closed; count++) page.back();
    if (location.hash) this.takeLink();
    this.follow();
  }
}
