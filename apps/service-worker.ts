// Keeps both pages, their scripts and the built-ins, so that after one visit everything works with no network.
// It never reloads a page, and an open page keeps the files of its own version for as long as it lives.

/** Put in by the build: a digest of all the files, and their paths. */
declare const OFFLINE: { readonly version: string; readonly files: readonly string[] };

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends LastingEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(name: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(name: 'fetch', listener: (event: FetchEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const cacheName = `elc-app-${OFFLINE.version}`;
const files = new Set(OFFLINE.files);
/** How long to wait for a network that neither answers nor fails, in milliseconds. */
const patience = 3000;

/** Its name holds a hash of its content, so a copy from any version will do. */
const isImmutable = (path: string) => /^\/(assets\/|content\/[0-9a-f]{64}\.)/.test(path);

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  const queue = files.values();
  async function work(): Promise<void> {
    for (const path of queue) {
      const kept = path.startsWith('/assets/') ? await caches.match(path) : undefined;
      await (kept ? cache.put(path, kept) : cache.add(path));
    }
  }
  await Promise.all([work(), work(), work()]);
  await worker.skipWaiting();
}

/** Each open page holds a lock named after one of its scripts. Only caches older than this worker's are looked at. */
async function dropUnusedVersions(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const scripts = held
    .flatMap(({ name = '' }) => /^elc-page (.*)/.exec(name)?.[1] ?? [])
    .filter((path) => !files.has(path));
  const names = (await caches.keys()).filter((name) => name.startsWith('elc-app-'));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName)))) {
    const found = await Promise.all(scripts.map((path) => caches.match(path, { cacheName: name })));
    if (!found.some(Boolean)) await caches.delete(name);
  }
}

async function fetchAndKeepFont(request: Request, path: string): Promise<Response> {
  const response = await fetch(request);
  // A full store must not cost the page its font.
  if (response.ok) await (await caches.open('elc-fonts')).put(path, response.clone()).catch(() => undefined);
  return response;
}

async function answer(request: Request, path: string): Promise<Response> {
  const kept = (await caches.match(path, { cacheName })) ?? (await caches.match(path));
  if (!kept) return path.endsWith('.woff2') ? fetchAndKeepFont(request, path) : fetch(request);
  if (isImmutable(path)) return kept;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(() => resolve(kept), patience))]);
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim().then(dropUnusedVersions)));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = pathname.replace(/\/index\.html$/, '/');
  if (request.method !== 'GET' || origin !== location.origin || !(files.has(path) || isImmutable(path))) return;
  event.respondWith(answer(request, path));
  if (request.mode === 'navigate') event.waitUntil(dropUnusedVersions());
});

export {};
