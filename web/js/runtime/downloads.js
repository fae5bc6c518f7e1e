/** The worker's large downloads: counted as they arrive, checked, and kept for offline play. */

import { DOWNLOADS, MODULES } from "./build.js";
import { CACHE, ROOT } from "./site.js";

/** @import { Download } from "./build.js" */

const WASM = "application/wasm";
const TOTAL = [...Object.values(DOWNLOADS), ...Object.values(MODULES)].reduce(
  (sum, { bytes }) => sum + bytes,
  0,
);

/** A file did not arrive as it should. The message is fit to show. */
export class DownloadError extends Error {
  /**
   * @param {Download} file
   * @param {string} problem
   */
  constructor(file, problem) {
    super(`The file ${file.path.split("/").pop()} ${problem}.`);
  }
}

export class Downloader {
  /** Bytes so far, by file. @type {Map<Download, number>} */
  #arrived = new Map();
  /** Undefined where the browser keeps no caches: over plain HTTP, or with storage blocked. */
  #cache = openCache();
  #onProgress;
  #isServed;

  /**
   * @param {(fraction: number) => void} onProgress
   * @param {boolean} isServed  Whether the service worker answers requests.
   */
  constructor(onProgress, isServed) {
    this.#onProgress = onProgress;
    this.#isServed = isServed;
  }

  /** @param {Download} file */
  async fetch(file) {
    const url = new URL(file.path, ROOT);
    const cache = await this.#cache;
    const kept = await cache?.match(url).catch(() => undefined);
    if (kept) {
      this.#count(file, file.bytes);
      // Chromium keeps the compiled code between visits only if the same copy comes by a fetch.
      return file === DOWNLOADS.wasm && this.#isServed ? fetch(url).catch(() => kept) : kept;
    }
    const body = await this.#download(file, url);
    const type = file === DOWNLOADS.wasm ? WASM : "application/zip";
    const respond = () => new Response(body, { headers: { "Content-Type": type } });
    // The service worker will find it here, and need not fetch it again. A full disk is no fault.
    await cache?.put(url, respond()).catch(() => undefined);
    return respond();
  }

  /** @param {Download} file */
  async import(file) {
    const module = await import(new URL(file.path, ROOT).href).catch(() => {
      throw new DownloadError(file, "did not arrive as a script");
    });
    this.#count(file, file.bytes);
    return module;
  }

  /**
   * @param {Download} file
   * @param {URL} url
   */
  async #download(file, url) {
    const cutOff = () => {
      throw new DownloadError(file, "did not arrive: the connection was lost");
    };
    // Past the HTTP cache, which could only hold a bad copy, or a second one.
    const response = await fetch(url, { cache: "no-store" }).catch(cutOff);
    if (!response.ok) throw new DownloadError(file, `is missing (error ${response.status})`);
    const type = response.headers.get("Content-Type") ?? "no type";
    if (file === DOWNLOADS.wasm && !type.startsWith(WASM)) {
      throw new DownloadError(file, `came as ${type}, and must be served as ${WASM}`);
    }
    const body = await this.#read(file, response).catch(cutOff);
    if (!(await isIntact(file, body))) throw new DownloadError(file, "arrived damaged");
    return body;
  }

  /**
   * @param {Download} file
   * @param {Response} response
   */
  #read(file, response) {
    let arrived = 0;
    const counter = new TransformStream({
      transform: (piece, stream) => {
        this.#count(file, (arrived += piece.length));
        stream.enqueue(piece);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }

  /**
   * @param {Download} file
   * @param {number} bytes
   */
  #count(file, bytes) {
    this.#arrived.set(file, Math.min(bytes, file.bytes));
    this.#onProgress([...this.#arrived.values()].reduce((sum, some) => sum + some) / TOTAL);
  }
}

async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {Download} file
 * @param {ArrayBuffer} body
 */
async function isIntact(file, body) {
  if (!crypto.subtle) return body.byteLength === file.bytes; // Plain HTTP has no digests.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...digest)) === file.digest;
}
