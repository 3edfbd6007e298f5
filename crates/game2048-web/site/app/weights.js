// Downloads the coach's weights, and keeps them.

const ADDRESS = new URL("../{{weights}}", import.meta.url).href;
const LENGTH = {{weights_length}};
const CACHE = `{{coach_cache}} ${new URL("..", import.meta.url)}`;
export const LONGEST_STALL = 20_000;

/** There is no cache on http, or where storage is forbidden. Then they last for one visit. */
const ifAble = (work) => work().catch(() => null);

export const kept = () => ifAble(async () => (await caches.match(ADDRESS, { cacheName: CACHE }))?.blob());
export const forget = () => ifAble(async () => caches.delete(CACHE));

export async function download(tellPercent) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), LONGEST_STALL);
  let timer = watch();
  const response = await fetch(ADDRESS, { cache: "no-store", signal: stall.signal });
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    chunks.push(next.value);
    length += next.value.length;
    tellPercent(Math.floor((100 * length) / LENGTH));
  }
  if (length !== LENGTH) throw new Error("these are not the weights");
  const weights = new Blob(chunks);
  await forget();
  await ifAble(async () => (await caches.open(CACHE)).put(ADDRESS, new Response(weights)));
  return weights;
}
