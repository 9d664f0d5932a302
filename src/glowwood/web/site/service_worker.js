// Keeps one whole release for use offline. The builder puts `RELEASE` before this.

const worker = /** @type {any} */ (self);
/** @type {{name: string, pages: string[], files: Record<string, string>}} */
const release = worker.RELEASE;
/** @type {string} */
const root = worker.registration.scope;
// Several sites may share a host, and so its caches.
const RELEASE_CACHE = `${root} ${release.name}`;
const OPENED_CACHE = `${root} opened`;

/** Store the release, or fail and leave the one before in use. */
async function install() {
  const cache = await caches.open(RELEASE_CACHE);
  const files = Object.entries(release.files).map(async ([name, integrity]) => {
    const url = `${root}${release.name}/${name}`;
    await cache
      .add(new Request(url, { integrity, cache: "force-cache" }))
      .catch(() => cache.add(new Request(url, { integrity, cache: "reload" })));
  });
  const pages = release.pages.map(async (path) => {
    const response = await fetch(root + path, { cache: "no-cache" });
    // Some hosts add to a page, so it is not held to a digest.
    const isOurs = response.ok && (await response.clone().text()).includes(release.name);
    if (!isOurs) throw new Error(`${path} is not of this release`);
    await cache.put(root + path, response);
  });
  await Promise.all([...files, ...pages]);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${root} static-`) && name !== RELEASE_CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  const stored = await caches.match(url, { cacheName: RELEASE_CACHE, ignoreVary: true });
  if (stored) return stored;
  const isPage = release.pages.includes(`${url.slice(root.length)}/`);
  return isPage ? Response.redirect(`${url}/${search}`) : fetchAndKeep(request);
}

/**
 * Anything else, such as a published replay, is fetched afresh. Offline, the last copy is used.
 * @param {Request} request
 */
async function fetchAndKeep(request) {
  // A shipped pack goes when its release does.
  const isShipped = request.url.startsWith(`${root}${release.name}/`);
  const cache = await caches.open(isShipped ? RELEASE_CACHE : OPENED_CACHE);
  try {
    const response = await fetch(request);
    const isData = request.destination === "" && !request.url.includes("/runtime/");
    if (response.status === 200 && isData) cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request)) ?? Response.error();
  }
}

/** @param {MessagePort} asker */
async function takeOverIfAlone(asker) {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(root)).length === 1) await worker.skipWaiting();
  else asker.postMessage("another tab is open");
}

/** @type {Record<string, (event: any) => unknown>} */
const LISTENERS = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(activate()),
  message: (event) => event.waitUntil(takeOverIfAlone(event.source)),
  fetch(event) {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(root)) event.respondWith(answer(event.request));
  },
};
for (const [type, listener] of Object.entries(LISTENERS)) addEventListener(type, listener);
