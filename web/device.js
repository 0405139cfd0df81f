// What the page asks of the browser beyond drawing: saving, copying, storage, updates and opened files.
import { say } from "./language.js";

/**
 * @param {Blob | string} content
 * @param {string} name
 * @returns {void}
 */
export function download(content, name) {
  // With another type, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} svg
 * @returns {string}
 */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function toPng(svg) {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * 2, height: image.height * 2 });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(say("error-picture-too-large"))))));
}

/**
 * @param {string} text
 * @param {boolean} asPng Whether the text is SVG that is to be copied as a picture.
 * @returns {Promise<void>}
 */
export async function copy(text, asPng) {
  if (!navigator.clipboard) throw new Error(say("error-needs-https"));
  await (asPng ? navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(text) })]) : navigator.clipboard.writeText(text));
}

/**
 * @param {boolean} ask Whether to ask for persistent storage first.
 * @returns {Promise<[persistent: number, used: number, quota: number]>}
 */
export async function storage(ask) {
  const persistent = await (ask ? navigator.storage.persist() : navigator.storage.persisted());
  const { usage = 0, quota = 0 } = await navigator.storage.estimate();
  return [Number(persistent), usage, quota];
}

/**
 * Makes the page work offline.
 * @param {(reload: () => void) => void} offer Is called once a newer build is ready.
 * @returns {Promise<void>}
 */
export async function keepOffline(offer) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const folder = new URL(import.meta.url).pathname.split("/").at(-2);
  navigator.locks?.request(`katachi ${new URL(".", location.href)} ${folder}`, { mode: "shared" }, () => new Promise(() => {}));
  const registration = await workers.register("service-worker.js");
  const reload = () => {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage(null);
  };
  const check = () => {
    if (registration.waiting && registration.active) offer(reload);
    registration.installing?.addEventListener("statechange", check);
  };
  check();
  registration.addEventListener("updatefound", check);
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/**
 * Hands on files that were opened with the app from a file manager or the share sheet.
 * @param {(file: File) => void} open
 * @returns {Promise<void>}
 */
export async function receiveFiles(open) {
  let isRunning = false;
  setTimeout(() => (isRunning = true), 1000);
  window.launchQueue?.setConsumer(({ files, targetURL }) => {
    for (const handle of files) handle.getFile().then(open);
    // A window that is open already is only brought to the front. The launch that is waiting at the start is in the
    // address already, or after a reload, is an old one.
    const { hash } = new URL(targetURL ?? "", location.href);
    if (hash && isRunning) location.hash = hash;
  });
  if (!(await window.caches?.has("katachi shared"))) return;
  const shared = await caches.open("katachi shared");
  for (const request of await shared.keys()) {
    const content = await (await shared.match(request))?.arrayBuffer();
    await shared.delete(request);
    if (content) open(new File([content], decodeURIComponent(request.url.split("/").at(-1) ?? "")));
  }
}
