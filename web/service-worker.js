// Serves one build from a cache. A newer one waits until a page asks for it, or all pages are closed.
// `tools/finish-site.mjs` puts BUILD in front of this.
const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = service.registration.scope;
// Several sites may share an origin.
const prefix = `katachi ${root} `;
const current = prefix + BUILD.folder;

/**
 * Fails unless the content is the build's: a host may answer for a missing file with a page, and status 200.
 * @param {string} path
 * @param {string} integrity
 * @returns {Promise<Response>}
 */
function fetchExact(path, integrity) {
  // The browser's cache saves a second download, unless the wrong answer is what it holds.
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/**
 * Caches the whole build or nothing. After a failure, the next visit tries again.
 * @returns {Promise<void>}
 */
async function install() {
  // The page has no hash, since some hosts add to it.
  const response = await fetch(`${root}index.html`, { cache: "no-cache" });
  const page = await response.text();
  // A host in the middle of an upload may still serve the page of another build.
  if (!response.ok || !page.includes(BUILD.folder)) throw new Error("the page is of another build");
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all(files.map(([path, integrity]) => fetchExact(path, integrity)));
  const cache = await caches.open(current);
  await Promise.all(files.map(([path], at) => cache.put(path, responses[at])));
  await cache.put(root, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

/** @returns {Promise<void>} */
async function activate() {
  // Pages of older builds each hold a lock, and may still start workers from their own files.
  const held = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current && !held.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * Keeps files from the share sheet until the page takes them.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receive(request) {
  const cache = await caches.open("katachi shared");
  for (const file of (await request.formData()).getAll("games")) {
    if (file instanceof File) await cache.put(`shared/${crypto.randomUUID()}/${encodeURIComponent(file.name)}`, new Response(file));
  }
  return Response.redirect(root, 303);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  if (request.method === "POST" && path === `${root}share`) return receive(request);
  const wanted = path === `${root}index.html` ? root : path;
  const options = { ignoreVary: true };
  return (await caches.match(wanted, { ...options, cacheName: current })) ?? (await caches.match(wanted, options)) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", () => service.skipWaiting());
service.addEventListener("fetch", (event) => {
  // Offered collections are large, and come straight from the host.
  if (!event.request.url.startsWith(`${root}games/`)) event.respondWith(answer(event.request));
});
