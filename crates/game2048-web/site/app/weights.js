// Downloads the coach's weights for one board, such as "4x4", and keeps them.

const FILES = {{weights}};
const addressOf = (board) => new URL(`../${FILES[board].name}`, import.meta.url).href;
const CACHE = `{{coach_cache}} ${new URL("..", import.meta.url)}`;
export const LONGEST_STALL = 20_000;

/** There is no cache on http, or where storage is forbidden. Then they last for one visit. */
const ifAble = (work) => work().catch(() => null);

export const kept = (board) => ifAble(async () => (await caches.match(addressOf(board), { cacheName: CACHE }))?.blob());
export const forget = (board) => ifAble(async () => (await caches.open(CACHE)).delete(addressOf(board)));

export async function keptBoards() {
  const boards = Object.keys(FILES);
  const found = await Promise.all(boards.map(kept));
  return boards.filter((_, index) => found[index]);
}

/** Keeps `weights`, and drops any that only an earlier version of the page could use. */
async function keep(board, weights) {
  const cache = await caches.open(CACHE);
  const current = Object.keys(FILES).map(addressOf);
  const outdated = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await cache.put(addressOf(board), new Response(weights));
}

export async function download(board, tellPercent) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), LONGEST_STALL);
  let timer = watch();
  const response = await fetch(addressOf(board), { cache: "no-store", signal: stall.signal });
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    chunks.push(next.value);
    length += next.value.length;
    tellPercent(Math.floor((100 * length) / FILES[board].length));
  }
  if (length !== FILES[board].length) throw new Error("these are not the weights");
  const weights = new Blob(chunks);
  await ifAble(() => keep(board, weights));
  return weights;
}
