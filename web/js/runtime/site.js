/** Where the site lives. Other sites may share its host, so every name that it stores is its own. */

import { assetUrl } from "../assets.js";
import { BUILD } from "./build.js";

export const ROOT = assetUrl("../");

/** Begins every storage key, lock and cache name. The service worker uses the same one. */
export const PREFIX = `euchre:${ROOT.pathname}:`;

/** The cache of this build's files, and the lock that says that a page still runs them. */
export const CACHE = PREFIX + BUILD;
