// Keeps the site for use offline. A version's code has a folder of its own, so none can mix.

const APP = "{{app}}";
const FILES = ["manifest.webmanifest", "icon-192.png", ...{{files}}];
/** These are kept only once the coach has been asked for. */
const COACH_FILES = {{coach_files}};
const PREFIX = `game2048 ${registration.scope} `;
const CACHE = PREFIX + APP;
const PAGE = new URL("index.html", location).href;

async function install() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(APP)) throw new Error("the host has another version's page");
  const cache = await caches.open(CACHE);
  const hasCoach = await caches.has(`{{coach_cache}} ${registration.scope}`);
  try {
    await cache.addAll(hasCoach ? [...FILES, ...COACH_FILES] : FILES);
    await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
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
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
