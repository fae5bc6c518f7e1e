/** The save in localStorage, which may be blocked, full, or written by another tab. */

import { BUILD } from "./build.js";
import { PREFIX } from "./site.js";

/** @import { Reply, Scene, Tries } from "../scene.js" */

export const SAVE_KEY = `${PREFIX}save`;
const SCENE_KEY = `${PREFIX}scene`;

/**
 * "overtaken": another tab has saved since we last did. "found": storage was unreadable at the
 * start and now turns out to hold a game. Nothing is written in either case.
 * @typedef {"saved" | "failed" | "overtaken" | "found"} Outcome
 */

/** The Scene that went with the last save, if this build wrote it. @returns {Scene | null} */
export function storedScene() {
  try {
    const { build, digest, scene } = JSON.parse(localStorage.getItem(SCENE_KEY) ?? "");
    return build === BUILD && digest === digestOf(localStorage.getItem(SAVE_KEY), scene)
      ? JSON.parse(scene)
      : null;
  } catch {
    return null;
  }
}

/** A player who has been here before has a save. */
export function hasSave() {
  try {
    return SAVE_KEY in localStorage;
  } catch {
    return false;
  }
}

export class Store {
  /** The stored text as we last saw it; undefined until it can be read. @type {string | null | undefined} */
  #seen;
  /** Progress that storage has not taken yet. @type {string | null} */
  #unsaved = null;
  /** @type {Scene | null} */
  #scene = null;
  /** Whether the stored text must be kept under another key before it is replaced. */
  #mustSetAside = false;

  /** The text to resume from: the stored save, unless we hold progress beyond it. */
  read() {
    try {
      const stored = localStorage.getItem(SAVE_KEY);
      const holdsMore = this.#unsaved !== null && (this.#seen === undefined || !this.#differs(stored));
      if (holdsMore) return this.#unsaved;
      this.#unsaved = null;
      this.#mustSetAside = false;
      return (this.#seen = stored);
    } catch {
      return this.#unsaved ?? this.#seen ?? null;
    }
  }

  /** Every key that has one of these beginnings; null if they cannot be read. @param {string[]} beginnings */
  readShelf(beginnings) {
    try {
      if (this.#differs(localStorage.getItem(SAVE_KEY))) return null;
      const keys = Object.keys(localStorage).filter((key) => beginnings.some((it) => key.startsWith(PREFIX + it)));
      return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
    } catch {
      return null;
    }
  }

  /** Store what a reply changed, and anything still owed. @param {Reply} reply */
  keep(reply) {
    this.#mustSetAside ||= reply.setAside;
    this.#unsaved = reply.save ?? this.#unsaved;
    this.#scene = reply.resting ?? reply.scene;
    const outcome = this.flush();
    const failed = reply.store ? this.#shelve(reply.store) : [];
    return { outcome: outcome === "failed" && reply.store ? this.flush() : outcome, failed };
  }

  /**
   * Write these keys and then the save, or else none: the keys mean nothing until the save names them.
   * @param {Tries} tries
   */
  writeAll({ tries, save }) {
    try {
      if (this.#differs(localStorage.getItem(SAVE_KEY))) return false;
      localStorage.removeItem(SCENE_KEY);
      if (this.#shelve(tries).length === 0) {
        this.#write(save);
        return true;
      }
    } catch {
      // Full or blocked.
    }
    this.#shelve(Object.fromEntries(Object.keys(tries).map((key) => [key, null]).reverse()));
    return false;
  }

  /** @param {string} save */
  #write(save) {
    const stored = localStorage.getItem(SAVE_KEY);
    if (this.#mustSetAside && stored !== null) setAside(stored);
    this.#mustSetAside = false;
    writeSave(save);
    this.#seen = save;
    this.#unsaved = null;
  }

  /** Write in order, and give the keys from the first that fails. @param {Record<string, string | null>} texts */
  #shelve(texts) {
    const keys = Object.keys(texts);
    try {
      if (this.#differs(localStorage.getItem(SAVE_KEY))) return keys;
      for (; keys.length > 0; keys.shift()) {
        const text = texts[keys[0]];
        if (text === null) localStorage.removeItem(PREFIX + keys[0]);
        else localStorage.setItem(PREFIX + keys[0], text);
      }
    } catch {
      // Full or blocked.
    }
    return keys;
  }

  /** @returns {Outcome} */
  flush() {
    if (this.#unsaved === null) return "saved";
    try {
      const stored = localStorage.getItem(SAVE_KEY);
      if (this.#differs(stored)) return this.#seen === undefined ? "found" : "overtaken";
      this.#write(this.#unsaved);
    } catch {
      return "failed";
    }
    this.rememberScene();
    return "saved";
  }

  /** Store the latest Scene for the next visit. Only speed depends on it. */
  rememberScene() {
    if (this.#unsaved !== null || !this.#seen) return;
    const scene = JSON.stringify(this.#scene);
    const digest = digestOf(this.#seen, scene);
    try {
      localStorage.setItem(SCENE_KEY, JSON.stringify({ build: BUILD, digest, scene }));
    } catch {
      // The older Scene no longer matches the save, so it will not be drawn.
    }
  }

  /** After "found": play on, and keep the stored game under another key. */
  preferOurs() {
    this.#seen = localStorage.getItem(SAVE_KEY);
    this.#mustSetAside = true;
  }

  /** After "found": go back to the stored game. */
  preferStored() {
    this.#unsaved = null;
  }

  /** Storage that was cleared holds nothing to protect. @param {string | null} stored */
  #differs(stored) {
    return stored !== null && stored !== this.#seen;
  }
}

/** Write the save, giving up the stored Scene's room if it is needed. @param {string} text */
function writeSave(text) {
  try {
    localStorage.setItem(SAVE_KEY, text);
  } catch {
    localStorage.removeItem(SCENE_KEY);
    localStorage.setItem(SAVE_KEY, text);
  }
}

/** Keep the stored text under the first free key. @param {string} text */
function setAside(text) {
  for (let place = 1; ; place++) {
    const key = `${PREFIX}aside:${place}`;
    const kept = localStorage.getItem(key);
    if (kept === null) return localStorage.setItem(key, text);
    if (kept === text) return;
  }
}

/**
 * FNV-1a, to tie a Scene to its save: if either is damaged or replaced, the Scene is not drawn.
 * @param {string | null} save
 * @param {string} scene
 */
function digestOf(save, scene) {
  const text = save + scene;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
