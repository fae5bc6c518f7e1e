/** The worker's large downloads: counted as they arrive, checked, and kept for offline play. */

import { FILES } from "./build.js";
import { CACHE, ROOT } from "./site.js";

/** @import { Download } from "./build.js" */

const { fetch } = self; // worker.js replaces it.
const WASM = "application/wasm";
const TOTAL = Object.values(FILES).reduce((sum, { bytes }) => sum + bytes, 0);
const RETRY_AFTER_MS = [250, 1000, 2000];

/** A file did not arrive as it should. The message is fit to show. */
export class DownloadError extends Error {}

/** @param {Download} file */
export const nameOf = ({ path }) => path.replace(/.*\//, "");

/**
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} isServed  Whether the service worker answers requests.
 */
export function downloader(onProgress, isServed) {
  const arrived = new Map();
  // There are no caches over plain HTTP, or with storage blocked.
  const opened = (async () => caches.open(CACHE))().catch(() => undefined);

  /** @param {Download} file @param {number} bytes */
  function count(file, bytes) {
    arrived.set(file, Math.min(bytes, file.bytes));
    onProgress([...arrived.values()].reduce((sum, some) => sum + some) / TOTAL);
  }

  /** @param {Download} file */
  async function obtain(file) {
    const url = new URL(file.path, ROOT);
    const cache = await opened;
    const kept = await cache?.match(url).catch(() => undefined);
    if (kept) {
      count(file, file.bytes);
      // Chromium keeps the compiled code between visits only if the same copy comes by a fetch.
      return file === FILES.wasm && isServed ? fetch(url).catch(() => kept) : kept;
    }
    const body = await persevere(file, () => download(file, url));
    const type = file === FILES.wasm ? WASM : "application/octet-stream";
    const respond = () => new Response(body, { headers: { "Content-Type": type } });
    // The service worker will find it here, and need not fetch it again. A full disk is no fault.
    await cache?.put(url, respond()).catch(() => undefined);
    return respond();
  }

  /** @param {Download} file @param {URL} url */
  async function download(file, url) {
    // Past the HTTP cache, which could only hold a bad copy, or a second one.
    const response = await fetch(url, { cache: "no-store" });
    if (!response.ok) throw new DownloadError(`is missing (error ${response.status})`);
    const type = response.headers.get("Content-Type") ?? "no type";
    if (file === FILES.wasm && !type.startsWith(WASM)) {
      throw new DownloadError(`came as ${type}, and must be served as ${WASM}`);
    }
    let bytes = 0;
    const counter = new TransformStream({
      transform(piece, stream) {
        count(file, (bytes += piece.length));
        stream.enqueue(piece);
      },
    });
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (!(await isIntact(file, body))) throw new DownloadError("arrived damaged");
    return body;
  }

  /** @param {Download} file */
  async function obtainModule(file) {
    // A browser remembers that an address failed to import.
    const load = (/** @type {number} */ tries) =>
      import(new URL(file.path, ROOT) + (tries ? `?${tries}` : "")).catch(() => {
        throw new DownloadError("did not arrive as a script");
      });
    const module = await persevere(file, load);
    count(file, file.bytes);
    return module;
  }

  return { obtain, obtainModule };
}

/**
 * Try a few times, and for as long as the device is offline.
 * @template T @param {Download} file @param {(tries: number) => Promise<T>} attempt
 */
async function persevere(file, attempt) {
  const waits = [...RETRY_AFTER_MS];
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch (error) {
      const wait = navigator.onLine ? waits.shift() : RETRY_AFTER_MS.at(-1);
      const cause = error instanceof DownloadError ? error.message : "did not arrive: the connection was lost";
      if (!wait) throw new DownloadError(`The file ${nameOf(file)} ${cause}.`);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** @param {Download} file @param {ArrayBuffer} body */
async function isIntact(file, body) {
  if (!crypto.subtle) return body.byteLength === file.bytes; // Plain HTTP has no digests.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...digest)) === file.digest;
}
