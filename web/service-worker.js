/** Serves one build of the site from its own cache, so that the game plays with the server gone. */

/** The build fills these in. A page has no `integrity`, as some hosts add to a page. */
const BUILD = "";
/** @type {Record<string, { type: string, integrity: string }>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const PREFIX = `euchre:${ROOT.pathname}:`;
const CACHE = PREFIX + BUILD;

/** Folders whose names hold their digest: the same address is the same file in every build. */
const NAMED_BY_CONTENT = /^[a-z]+-[0-9a-f]{12}\//;

// A new build then waits until the player takes it, or has closed every page of the old one.
worker.addEventListener("install", (event) => event.waitUntil(stockUp()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const answer = (/** @type {string | boolean} */ value) => event.ports[0].postMessage(value);
  if (event.data === "build") answer(BUILD);
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "stock up") {
    const stocked = stockUp(() => answer(false)).then(clearOldBuilds);
    event.waitUntil(stocked.then(() => answer(true), () => answer(false)));
  }
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET" || path === null) return;
  if (Object.hasOwn(FILES, path) || NAMED_BY_CONTENT.test(path)) {
    const kept = find(path).catch(() => undefined); // Storage may fail while the network works.
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

/** The file that an address asks for, or null if it is outside the site. @param {string} url */
function pathOf(url) {
  const { origin, pathname } = new URL(url);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return null;
  const path = pathname.slice(ROOT.pathname.length);
  // Some hosts send "help.html" on to "help".
  if (Object.hasOwn(FILES, `${path}.html`)) return `${path}.html`;
  return path || "index.html";
}

/** Our copy of a file. A page of an older build still finds its own. @param {string} path */
async function find(path) {
  const url = new URL(path, ROOT);
  const ours = await caches.match(url, { cacheName: CACHE });
  if (ours || !NAMED_BY_CONTENT.test(path)) return ours;
  for (const cacheName of await otherBuilds()) {
    const theirs = await caches.match(url, { cacheName });
    if (theirs) return theirs;
  }
  return undefined;
}

/** Put into the cache every file that it lacks. Rejects if one cannot be had. */
async function stockUp(onLacking = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => pathOf(url)));
  const lacking = Object.keys(FILES).filter((path) => !kept.has(path));
  if (lacking.length > 0) onLacking();
  await Promise.all(lacking.map(async (path) => cache.put(new URL(path, ROOT), await obtain(path))));
}

/** A file of this build, from the nearest place that has it. @param {string} path */
async function obtain(path) {
  const { type, integrity } = FILES[path];
  const download = async (/** @type {RequestCache} */ cache) => {
    const body = await (await fetch(new URL(path, ROOT), { cache, integrity })).blob();
    if (!integrity && !(await body.text()).includes(BUILD)) throw new Error(`${path} is of another build`);
    return new Response(body, { headers: { "Content-Type": type } });
  };
  return (await find(path)) ?? download("force-cache").catch(() => download("reload"));
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Delete the caches of our other builds, but for any that a page or a coming worker is using. */
async function clearOldBuilds() {
  const names = await otherBuilds();
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = names.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
