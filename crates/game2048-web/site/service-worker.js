// Keeps the site for use offline. A version's code has a folder of its own, so none can mix.

const APP = "{{app}}";
const FILES = ["manifest.webmanifest", "icon-192.png", ...{{files}}];
/** These are kept only once the coach has been asked for. */
const COACH_FILES = {{coach_files}};
const PREFIX = `game2048 ${registration.scope} `;
const CACHE = PREFIX + APP;
const PAGE = new URL("index.html", location).href;

/** Fetches whatever this version's cache lacks. The page goes in last, since it needs the rest. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  const isMissing = (name) => !kept.includes(new URL(name, location).href);
  const page = isMissing(PAGE) ? await fetchPage() : null;
  const hasCoach = await caches.has(`{{coach_cache}} ${registration.scope}`);
  const wanted = hasCoach ? [...FILES, ...COACH_FILES] : FILES;
  await cache.addAll(wanted.filter(isMissing));
  if (page) await cache.put(PAGE, page);
}

async function fetchPage() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(APP)) throw new Error("the host has another version's page");
  return new Response(page, { headers: { "Content-Type": "text/html" } });
}

async function install() {
  try {
    await fill();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

// An open tab may still need the version before this one, for its coach.
async function activate() {
  await Promise.all((await otherVersions()).slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === registration.scope ? PAGE : address;
  const keptIn = (cacheName) => caches.match(file, { cacheName, ignoreVary: true });
  const own = await keptIn(CACHE);
  return own ?? (await Promise.all((await otherVersions()).map(keptIn))).find(Boolean) ?? fetchAndKeep(request);
}

async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && COACH_FILES.some((name) => request.url.endsWith(name))) {
    const copy = response.clone();
    await caches.open(CACHE).then((cache) => cache.put(request, copy)).catch(() => {});
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  // Any site on this host can delete our cache, so each visit checks it. If filling it fails, as
  // with no network, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
});
