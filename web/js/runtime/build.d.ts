/** What the build knows and the page needs. The build writes build.js beside this file. */

export interface Download {
  /** Relative to the site's root. */
  path: string;
  bytes: number;
  /** SHA-256, in base64. */
  digest: string;
}

/** Names this build. It changes whenever any file of the site does. */
export const BUILD: string;

/** What the worker fetches to start Python. */
export const FILES: Record<"wasm" | "library" | "wheel" | "loader" | "glue", Download>;

/** The `info` of Pyodide's lock file. The site uses none of the packages that it lists. */
export const PYODIDE_INFO: import("pyodide").LockfileInfo;

declare global {
  interface Window {
    /** A worker that is already starting Python. */
    headStart?: Worker;
    /** Set by guard.js. */
    newWorker(): Worker;
  }
}
