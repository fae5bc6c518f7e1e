/** Where the build's own files are. Every bundle lies in js/, as this module does. */

/** @param {string} path  As in web/: "art/rosa.svg". */
export function assetUrl(path) {
  return new URL(`../${path}`, import.meta.url);
}
