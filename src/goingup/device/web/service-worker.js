// Keeps one whole version of the site, so that it works with no network (docs/device.md).

/** @type {{version: string, files: Record<string, [sha256: string, size: number]>}} */
const SITE = JSON.parse("{}"); // filled in by the build
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share this origin, each under its own path.
const PREFIX = `goingup ${scope} `;
const CACHE = PREFIX + SITE.version;
const PAGE = "index.html";
const PATIENCE_MS = 20_000;

/** The host's answer is not the file that the site lists. */
class WrongFile extends Error {}

/** By its contents, so that an update finds what has not changed. @param {string} name */
const keyOf = (name) => `${scope}?sha256=${SITE.files[name][0]}`;

const tabs = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    [scope, scope + PAGE].includes(url.split(/[?#]/)[0]),
  );

/** @param {{percent: number} | {hopeless: true}} news */
async function tellTabs(news) {
  for (const tab of await tabs()) tab.postMessage(news);
}

/** @param {string} name @param {(bytes: number) => void} onBytes @param {AbortSignal} [signal] */
async function download(name, onBytes, signal) {
  const response = await fetch(name === PAGE ? scope : scope + name, { cache: "no-cache", signal });
  if (!response.ok || !response.body) throw new WrongFile(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Servers and hosts add to the page, so it need only be of this version.
  const whole =
    name === PAGE
      ? new TextDecoder().decode(body).includes(SITE.version)
      : hex === SITE.files[name][0];
  if (!whole) throw new WrongFile(`${name} is not of version ${SITE.version}`);
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  // A new response has no address, so its imports are found beside whichever version asks.
  return new Response(body, { headers });
}

/** Fetches every file, except those that a broken download has kept. */
async function install() {
  // One deadline for all the files, since most of them wait in the browser's queue.
  const stop = new AbortController();
  const startDeadline = () => setTimeout(() => stop.abort(), PATIENCE_MS);
  let deadline = startDeadline();
  const total = Object.values(SITE.files).reduce((sum, [, size]) => sum + size, 0);
  let [done, told] = [0, -1];
  const onBytes = (/** @type {number} */ bytes) => {
    clearTimeout(deadline);
    deadline = startDeadline();
    const percent = Math.min(Math.floor((100 * (done += bytes)) / total), 100);
    if (percent > told) tellTabs({ percent: (told = percent) });
  };
  const kept = Object.entries(SITE.files).map(async ([name, [, size]]) => {
    const held = await caches.match(keyOf(name));
    if (held) onBytes(size);
    const response = held ?? (await download(name, onBytes, stop.signal));
    await (await caches.open(CACHE)).put(keyOf(name), response);
  });
  try {
    await Promise.all(kept);
  } catch (error) {
    // The page tries again after a failure of the network, but that would not mend these.
    const refusedByBrowser =
      error instanceof DOMException && /Quota|Security|Unknown/.test(error.name);
    if (error instanceof WrongFile || refusedByBrowser) await tellTabs({ hopeless: true });
    throw error;
  }
}

async function activate() {
  await worker.clients.claim();
  // A newer version may be arriving in a cache of its own, and caches are listed oldest first.
  const names = await caches.keys();
  const newer = worker.registration.installing ? names.indexOf(CACHE) : names.length;
  for (const name of names.slice(0, newer)) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {string} name @param {Request} request */
async function serve(name, request) {
  const held = await caches.match(keyOf(name)).catch(() => undefined);
  if (held) return held;
  // The browser has cleared it.
  try {
    const response = await download(name, () => {});
    await (await caches.open(CACHE)).put(keyOf(name), response.clone());
    return response;
  } catch {
    return fetch(request);
  }
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());

// A page between games asks for the update. Any other tab may be in a game of the old version.
worker.onmessage = (event) =>
  event.waitUntil(tabs().then((open) => void (open.length <= 1 && worker.skipWaiting())));

worker.onfetch = (event) => {
  const { url, method } = event.request;
  const name = url.split(/[?#]/)[0].slice(scope.length) || PAGE;
  if (method === "GET" && url.startsWith(scope) && Object.hasOwn(SITE.files, name)) {
    event.respondWith(serve(name, event.request));
  }
};
