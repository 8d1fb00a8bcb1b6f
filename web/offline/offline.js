// Notes the files that the page loads. On the event `keep-offline` it has the service worker keep them, and then
// answers with `kept-offline`. Browsers allow a service worker only over HTTPS and on their own machine.

/** What the page needs without having loaded it itself, and the two replies that it starts from. */
const ALWAYS = [
  '/',
  '/start-worker.js',
  '/worker.js',
  '/worker_bg.wasm',
  '/assets/icons.svg',
  '/api/content',
  '/api/server',
];

const paths = new Set(ALWAYS);

/** @param {PerformanceEntryList} entries */
function note(entries) {
  for (const { name } of entries) {
    const { origin, pathname } = new URL(name);
    if (origin === location.origin && !pathname.startsWith('/api/')) paths.add(pathname);
  }
}

const observer = new PerformanceObserver((list) => {
  note(list.getEntries());
});
observer.observe({ type: 'resource', buffered: true });

async function keep() {
  await navigator.serviceWorker.register('/offline-keeper.js');
  const { active } = await navigator.serviceWorker.ready;
  await document.fonts.ready;
  note(observer.takeRecords());
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => dispatchEvent(new Event('kept-offline'));
  active?.postMessage([...paths], [port2]);
}

// A page that cannot be kept is played all the same.
addEventListener('keep-offline', () => void keep().catch(() => undefined));

export {};
