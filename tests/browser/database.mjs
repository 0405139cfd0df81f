// The page's IndexedDB as JSON: for each store, its keys and values, with buffers in base 64.

export function readDatabase(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [database, stored] = [await done(indexedDB.open("katachi")), {}];
    for (const name of ["meta", "originals", "index", "papers"]) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      stored[name] = keys.map((key, at) => [key, typeof values[at] === "string" ? values[at] : { bytes: new Uint8Array(values[at]).toBase64() }]);
    }
    database.close();
    return stored;
  });
}

/** Replaces the database, and opens the page on it. */
export async function writeDatabase(page, site, stored, version = 1) {
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(async ({ stored, version }) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await done(indexedDB.deleteDatabase("katachi"));
    const opening = indexedDB.open("katachi", version);
    opening.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries({ handles: [], ...stored })) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(typeof value === "string" ? value : Uint8Array.fromBase64(value.bytes).buffer, key);
      }
    };
    (await done(opening)).close();
  }, { stored, version });
  await page.goto(site.url);
}
