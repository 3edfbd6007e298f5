// Unseen elements for all that the canvas shows, and a log of what happens, for a screen reader.

// Orca would read a `p` twice when it takes the focus.
const TAGS = { title: "h1", heading: "h2", text: "div", slider: "input", field: "input", code: "textarea" };
const MOST_SPOKEN = 8;
/** Long enough for the browser to notice that the focus has left. */
const FOCUS_GAP = 50;
/** A screen reader drops what is said while the page loads. */
const GREETING_DELAY = 1000;

function create(kind, activate) {
  const element = document.createElement(TAGS[kind] ?? "button");
  // A listener on the parent would make a screen reader call every text clickable.
  if (element.tagName === "BUTTON") element.onclick = () => activate(element);
  if (kind === "switch") element.setAttribute("role", "switch");
  if (kind === "slider") element.type = "range";
  if (kind === "field") Object.assign(element, { type: "text", inputMode: "numeric", enterKeyHint: "go" });
  if (kind === "code") Object.assign(element, { readOnly: true, onclick: () => element.select() });
  return element;
}

function update(element, { kind, name, isOn, range, text, isDisabled, hasPlace, hasFocus, isTarget, area }) {
  if (range || text) element.setAttribute("aria-label", name);
  else if (element.textContent !== name) element.textContent = name;
  if (isOn !== null) element.setAttribute(kind === "switch" ? "aria-checked" : "aria-pressed", isOn);
  if (kind === "button") element.setAttribute("aria-disabled", isDisabled);
  if (range) Object.assign(element, { max: range[1], value: range[0], ariaValueText: range[2] });
  if (text && element.value !== text.join("")) element.value = text.join("");
  if (text && hasFocus) element.setSelectionRange(text[0].length, text[0].length);
  // Tab stops once at a choice, and never at what is not seen.
  const isStop = hasPlace || hasFocus || (isTarget && (kind !== "option" || isOn));
  element.tabIndex = isStop && !isDisabled ? 0 : -1;
  element.className = hasPlace || hasFocus ? "" : "unpainted-focus";
  const [left, top, width, height] = (area ?? [0, 0, 1, 1]).map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

export class Mirror {
  #root = document.getElementById("mirror");
  #speech = document.getElementById("speech");
  #json;
  #items = [];
  #elements = new Map();
  #focused;
  #activate;
  /** The element for all that one input makes the app say. Orca would read several last first. */
  #utterance;

  constructor(host) {
    this.#activate = (button) => host.page?.activate(this.#index(button));
    this.#root.addEventListener("focusin", ({ target }) => host.page?.focus(this.#index(target)));
    this.#root.addEventListener("input", ({ target }) => {
      const { value, selectionEnd } = target;
      // The app may refuse it, and then the element must be put back.
      this.#json = null;
      if (target.type === "range") host.page?.slide(this.#index(target), Number(value));
      else host.page?.typed(value.slice(0, selectionEnd), value.slice(selectionEnd));
    });
  }

  #index(element) {
    return [...this.#root.children].indexOf(element);
  }

  /** Whether a key is for the element that has the browser's focus, and not for the app. */
  keeps({ key, target }) {
    if (target.type === "text") return target.selectionStart !== target.selectionEnd && !["Enter", "Escape"].includes(key);
    const isPress = target.tagName === "BUTTON" && (key === "Enter" || key === " ");
    return isPress && !this.#items[this.#index(target)].hasFocus;
  }

  show(json) {
    if (json === this.#json) return;
    this.#json = json;
    this.#items = JSON.parse(json);
    // An element that stays keeps the reader's place. Text changes, so it is known by its order.
    const old = this.#elements;
    const [title] = this.#items;
    this.#elements = new Map();
    for (const { kind, name } of this.#items) {
      let key = `${title.name} ${kind} ${kind === "text" ? "" : name}`;
      while (this.#elements.has(key)) key += "+";
      this.#elements.set(key, old.get(key) ?? create(kind, this.#activate));
    }
    old.forEach((element, key) => this.#elements.has(key) || element.remove());
    [...this.#elements.values()].forEach((element, index) => {
      update(element, this.#items[index]);
      const there = this.#root.children[index] ?? null;
      if (there !== element) this.#root.insertBefore(element, there);
    });
    if (old.size > 0 && !old.has(`${title.name} title ${title.name}`)) this.speak(title.name);
    if (old.size === 0) setTimeout(() => this.#greet(), GREETING_DELAY);
    this.#followFocus();
  }

  /** Chromium tells a screen reader of no change of focus while the history is going back. */
  focusAgain() {
    const element = document.activeElement;
    if (element.matches("input, textarea")) return;
    element.blur();
    setTimeout(() => document.activeElement === document.body && element.focus({ preventScroll: true }), FOCUS_GAP);
  }

  #followFocus() {
    const focused = this.#root.children[this.#items.findIndex((item) => item.hasFocus)];
    if ((focused && focused !== this.#focused) || document.activeElement === document.body) {
      (focused ?? document.getElementById("board")).focus({ preventScroll: true });
    }
    this.#focused = focused;
  }

  /** A screen reader reads a page out when it has loaded, but not an application. */
  #greet() {
    if (navigator.userActivation?.hasBeenActive) return;
    const missed = [...this.#speech.children].map((words) => words.textContent);
    const texts = this.#items.filter(({ kind }) => ["heading", "text"].includes(kind)).map(({ name }) => name);
    const unsaid = texts.filter((text) => !missed.some((words) => words.includes(text)));
    document.getElementById("greeting").textContent = [...missed, ...unsaid].join("\n");
  }

  speak(words) {
    if (this.#utterance) {
      this.#utterance.textContent += `\n${words}`;
      return;
    }
    this.#utterance = Object.assign(document.createElement("p"), { textContent: words });
    queueMicrotask(() => (this.#utterance = null));
    this.#speech.append(this.#utterance);
    if (this.#speech.children.length > MOST_SPOKEN) this.#speech.firstChild.remove();
    document.getElementById("greeting").textContent = "";
  }
}
