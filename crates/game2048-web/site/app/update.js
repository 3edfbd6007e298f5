// Moves an open tab to the host's new version, with what the player was doing.

const HANDOVER_KEY = "game2048-handover";
/** Finds a version's folder in an address or in a page. */
const FOLDER = /(app-\w+)\/\w+\.js/;

/** Has the service worker take the host's new version, if there is one. */
async function installUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

async function wouldReloadChangeVersion() {
  // With no network this fails, but a version that was installed earlier still counts.
  await installUpdate().catch(() => {});
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const next = (await response.text()).match(FOLDER);
  return next !== null && !import.meta.url.includes(`/${next[1]}/`);
}

/**
 * Whether a reload would start another version than this one.
 *
 * @param {number} patience The milliseconds after which a silent host counts as having none.
 * @returns {Promise<boolean>}
 */
export function isOutdated(patience) {
  return new Promise((answer) => {
    setTimeout(answer, patience, false);
    wouldReloadChangeVersion().then(answer, () => answer(false));
  });
}

/** @param {string} handover What the next version gets from `takeHandover`. */
export function reloadWith(handover) {
  try {
    sessionStorage.setItem(HANDOVER_KEY, handover);
  } finally {
    location.reload();
  }
}

/** Returns what `reloadWith` was given, once only, or else `null`. */
export function takeHandover() {
  try {
    const handover = sessionStorage.getItem(HANDOVER_KEY);
    sessionStorage.removeItem(HANDOVER_KEY);
    return handover;
  } catch {
    // The browser forbids this page any storage.
    return null;
  }
}
