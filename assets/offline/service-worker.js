// Keeps the site working offline. `scripts/stamp` puts BUILD and FILES above this line.
//
// Every file but the pages has an address that belongs to one build, and the last few builds are kept. So a page that is
// still open goes on getting its own files after a deployment, and a new page gets only new ones.
'use strict';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the list of caches. */
const PREFIX = `edgewise ${worker.registration.scope} `;
const BUILDS_KEPT = 3;
/** How long a host may take over the page, before the stored one is shown. */
const PATIENCE_MS = 3000;
/** An address names one file, whatever a host's `Vary` header says. */
const OWN = { cacheName: PREFIX + BUILD, ignoreVary: true };

/** @type {(bytes: ArrayBuffer) => Promise<string>} */
const sha256 = async (bytes) =>
  Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @type {(file: [string, string]) => Promise<[string, Response]>} */
async function download([address, hash]) {
  const response = await fetch(address, { cache: 'no-cache' });
  // In mid-deployment a host can serve parts of two builds. Failing here leaves the old one in charge.
  if ((await sha256(await response.clone().arrayBuffer())) !== hash) throw new Error(`${address} is from another build`);
  return [address, response];
}

/** @returns {Promise<void>} */
async function install() {
  const files = await Promise.all(Object.entries(FILES).map(download));
  // Making the cache anew puts it last in the list, even if this build has been here before.
  await caches.delete(PREFIX + BUILD);
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(builds.slice(0, -BUILDS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Stores this build's files again if they have gone, as when another site on the host clears every cache.
 * @returns {Promise<void>}
 */
async function refill() {
  for (const file of Object.entries(FILES)) {
    if (await caches.match(file[0], OWN)) continue;
    const [address, response] = await download(file);
    const cache = await caches.open(OWN.cacheName);
    await cache.put(address, response);
  }
}

/** @type {(request: Request) => Promise<Response>} */
async function fileFor(request) {
  const stored = (await caches.match(request, OWN)) ?? (await caches.match(request, { ignoreVary: true }));
  return stored ?? fetch(request);
}

/**
 * The host's page, once all of it has come, since a connection can also hang half-way.
 * @type {(request: Request) => Promise<Response>}
 */
async function wholePage(request) {
  const response = await fetch(request, { cache: 'no-cache' });
  await response.clone().arrayBuffer();
  return response;
}

/** @type {(request: Request, name: string) => Promise<Response>} */
async function pageFor(request, name) {
  const stored = await caches.match(name, OWN);
  if (!stored) return fetch(request, { cache: 'no-cache' });
  /** @type {Promise<null>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([wholePage(request).catch(() => null), timeUp]);
  return fresh && fresh.status < 500 ? fresh : stored;
}

/**
 * Which of FILES a visit asks for: the app, or a page of its Help. Other sites may lie in folders below this one.
 * @type {(request: Request) => string | undefined}
 */
function nameOfPage(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, '/');
  return Object.keys(FILES).find((name) => new URL(name, worker.registration.scope).href === address);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') {
    event.respondWith(fileFor(event.request));
    return;
  }
  const name = nameOfPage(event.request);
  if (name) {
    event.respondWith(pageFor(event.request, name));
    // Offline, or after a deployment, this fails. The next visit or the next build then sees to it.
    event.waitUntil(refill().catch(() => {}));
  }
});
