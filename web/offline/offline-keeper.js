// The service worker. It answers from its cache only when the server does not, so it never holds an upgrade back.

const CACHE = 'sandglass';
const API_KEPT = ['/api/content', '/api/server'];

/** @type {unknown} */
const scope = self;
const worker = /** @type {ServiceWorkerGlobalScope} */ (scope);

/**
 * Stores all of the files or none, so that the cache never mixes two versions of the client.
 * @param {string[]} paths
 */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  await cache.addAll(paths);
  const isStale = (/** @type {Request} */ request) => !paths.includes(new URL(request.url).pathname);
  await Promise.all((await cache.keys()).filter(isStale).map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const response = await fetch(request).catch(() => Response.error());
  const isDown = response.type === 'error' || response.status >= 502;
  // Every screen's address is the same page.
  const key = request.mode === 'navigate' ? '/' : new URL(request.url).pathname;
  return (isDown ? await caches.match(key, { ignoreVary: true }) : undefined) ?? response;
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('activate', (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener('message', (event) => {
  /** @type {unknown} */
  const paths = event.data;
  event.waitUntil(keep(/** @type {string[]} */ (paths)).then(() => event.ports[0]?.postMessage('kept')));
});

worker.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method === 'GET' && (!pathname.startsWith('/api/') || API_KEPT.includes(pathname))) {
    event.respondWith(answer(event.request));
  }
});
