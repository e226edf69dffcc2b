// Keeps one whole version of the site for use offline. A new one takes over once the old one's tabs are closed.
const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other copies of mazebook may be in other folders of this origin.
const family = `mazebook ${service.registration.scope} `;
const own = family + SITE.version;

async function install() {
  // The hashes fail the installation if the site is replaced in the middle of it.
  const requests = Object.entries(SITE.hashes).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }));
  await (await caches.open(own)).addAll(requests);
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(\/index\.html)?([?#].*)?$/, (_, page) => (page ? "/" : ""));
  return (await caches.match(url, { cacheName: own, ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
