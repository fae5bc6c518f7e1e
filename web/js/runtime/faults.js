/** What to say and do when Python cannot start, or stops. */

import { assetUrl } from "../assets.js";
import { BUILD, FILES } from "./build.js";
import { showNotice } from "./notices.js";
import { ROOT } from "./site.js";

/** @import { Fault } from "./engine.js" */

/** Restarts in a row, with no move made between them, before the player is asked. */
const MOST_RESTARTS = 2;

const RESTARTED = "Something went wrong, so the game was restarted where you left it.";
const STOPPED = "The game keeps stopping, though nothing has been lost. Sorry about that.";

let restarts = 0;

/** A move was made, so the next fault is a new one. */
export function forgiveFaults() {
  restarts = 0;
}

/** Python stopped. @param {Fault} fault @param {string} command @param {() => void} restart */
export function onStopped(fault, command, restart) {
  const details = describe(fault, command);
  if (restarts++ >= MOST_RESTARTS) return showNotice("fault", STOPPED, [["Try again", restart]], details);
  showNotice("fault", RESTARTED, undefined, details);
  restart();
}

/** Python never started. @param {Fault} fault @param {() => void} retry */
export function onFailedToLoad(fault, retry) {
  const details = fault.details && describe(fault, "starting");
  showNotice("fault", `The game could not be loaded. ${fault.fault}`, [["Try again", retry]], details);
}

/** @param {Fault} fault @param {string} doing */
function describe({ fault, details }, doing) {
  return [`Euchre ${BUILD}`, navigator.userAgent, `During: ${doing}`, fault, details].join("\n");
}

/** Reload without any bad copy that the HTTP cache holds. Gives false if the host is out of reach. */
export async function reloadAfresh() {
  const modules = [FILES.loader, FILES.glue].map(({ path }) => new URL(path, ROOT));
  const scripts = [location.href, document.scripts[0].src, assetUrl("js/worker.js"), ...modules];
  const refreshed = scripts.map(async (url) => (await fetch(url, { cache: "reload" })).blob());
  const [page] = await Promise.allSettled(refreshed);
  if (page.status === "fulfilled") location.reload();
  return page.status === "fulfilled";
}
