// Downloads the collections that the site offers. What has arrived is kept, so that a download can go on after a cut.
import { say } from "./language.js";

/** @typedef {{ file: string, bytes: number, hash: string }} Offer */

const CACHE = "katachi downloads";
/** Bytes that are gathered before they are stored. */
const PIECE = 1 << 20;
/** A connection that brings nothing for so many milliseconds is taken to be dead. */
const SILENCE = 30_000;

/** @returns {Promise<string>} The site's list as JSON, or an empty one while that cannot be had. */
export async function listOffers() {
  const response = await fetch("games/index.json", { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response.text().catch(() => "[]") : "[]";
}

/** The part of one archive that has arrived. */
class Pieces {
  /** @type {Blob[]} */
  blobs = [];
  size = 0;

  /**
   * @param {Offer} offer
   * @param {Cache | undefined} cache Without one, the pieces last as long as the page.
   */
  constructor(offer, cache) {
    this.offer = offer;
    this.cache = cache;
  }

  /** @returns {string} Where the next piece is stored. */
  get nextKey() {
    return `downloads/${encodeURIComponent(this.offer.file)}?${this.offer.hash}-${this.size}`;
  }

  /** @returns {Promise<void>} */
  async load() {
    for (let stored; (stored = await this.cache?.match(this.nextKey)); ) {
      const blob = new Blob([await stored.arrayBuffer()]);
      this.blobs.push(blob);
      this.size += blob.size;
    }
  }

  /** @type {(blob: Blob) => Promise<void>} */
  add = async (blob) => {
    if (blob.size === 0) return;
    // On a full disk the download goes on, and only a reload would lose it.
    await this.cache?.put(this.nextKey, new Response(blob)).catch(() => {});
    this.blobs.push(blob);
    this.size += blob.size;
  };

  /** @returns {Promise<void>} */
  async clear() {
    await forgetDownload(this.offer.file);
    this.blobs = [];
    this.size = 0;
  }
}

/** @type {() => Promise<Cache | undefined>} */
const openCache = async () => window.caches?.open(CACHE).catch(() => undefined);

/**
 * Deletes the pieces of every version of an archive.
 * @param {string} file
 * @returns {Promise<void>}
 */
export async function forgetDownload(file) {
  await (await openCache())?.delete(`downloads/${encodeURIComponent(file)}`, { ignoreSearch: true });
}

/**
 * @param {Pieces} pieces
 * @param {(bytes: number, isCut: boolean) => void} report
 * @param {AbortSignal} signal
 * @returns {Promise<Response | null>} The answer if it was read to its end or is a refusal, and `null` after a cut.
 */
async function fetchRest(pieces, report, signal) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  signal.addEventListener("abort", abort);
  let watchdog = setTimeout(abort, SILENCE);
  /** @type {BlobPart[]} */
  const waiting = [];
  try {
    const headers = new Headers(pieces.size > 0 ? { range: `bytes=${pieces.size}-` } : {});
    const { file, hash } = pieces.offer;
    const response = await fetch(`games/${encodeURIComponent(file)}?${hash}`, { headers, cache: "no-store", signal: attempt.signal });
    if (!response.ok || !response.body) return response.status >= 500 ? null : response;
    if (response.status !== 206) await pieces.clear();
    const reader = response.body.getReader();
    let received = pieces.size;
    for (let read; !(read = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE);
      waiting.push(read.value);
      received += read.value.length;
      report(received, false);
      if (received - pieces.size >= PIECE) await pieces.add(new Blob(waiting.splice(0)));
    }
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", abort);
    await pieces.add(new Blob(waiting));
  }
}

/**
 * @param {Blob} blob
 * @param {string} hash
 * @returns {Promise<boolean>} True also where the browser cannot tell.
 */
async function hasHash(blob, hash) {
  const digest = await crypto.subtle?.digest("SHA-256", await blob.arrayBuffer());
  return !digest || Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

/**
 * Tries until it has the archive, the host refuses it, or `signal` stops it.
 * @param {string} json The offer.
 * @param {(bytes: number, isCut: boolean) => void} report
 * @param {AbortSignal} signal
 * @returns {Promise<File>}
 */
export async function downloadOffer(json, report, signal) {
  /** @type {Offer} */
  const offer = JSON.parse(json);
  const pieces = new Pieces(offer, await openCache());
  await pieces.load();
  for (let pause = 500; ; pause = Math.min(pause * 2, 15_000)) {
    if (signal.aborted) throw new Error(say("error-stopped"));
    const isResumed = pieces.size > 0;
    const response = pieces.size === offer.bytes ? new Response() : await fetchRest(pieces, report, signal);
    if (response?.ok) {
      const file = new File(pieces.blobs, offer.file);
      // Two parts may be of two versions. An archive that came in one piece has its own checksums.
      if (!isResumed || (await hasHash(file, offer.hash))) return file;
      await pieces.clear();
    } else if (response) {
      await pieces.clear();
      if (!isResumed) throw new Error(say("error-site-answered", { status: String(response.status), file: offer.file }));
    } else {
      report(pieces.size, true);
      await new Promise((resume) => {
        setTimeout(resume, pause);
        addEventListener("online", resume, { once: true });
      });
    }
  }
}
