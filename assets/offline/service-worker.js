// Keeps the site working offline. `scripts/stamp` puts BUILD and FILES above this line.
//
// Every file but the page has an address that belongs to one build, and the last few builds are kept. So a page that is
// still open goes on getting its own files after a deployment, and a new page gets only new ones.
'use strict';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the list of caches. */
const PREFIX = `edgewise ${worker.registration.scope} `;
const BUILDS_KEPT = 3;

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

/** @type {(request: Request) => Promise<Response>} */
async function respond(request) {
  if (request.mode !== 'navigate') {
    const own = await caches.match(request, { cacheName: PREFIX + BUILD });
    return own ?? (await caches.match(request)) ?? fetch(request);
  }
  const fresh = await fetch(request, { cache: 'no-cache' }).catch(() => null);
  if (fresh && fresh.status < 500) return fresh;
  return (await caches.match('./', { cacheName: PREFIX + BUILD })) ?? fresh ?? Response.error();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => event.respondWith(respond(event.request)));
