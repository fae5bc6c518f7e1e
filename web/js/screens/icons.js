/** Small line drawings for buttons and marks. Each stands beside words, or in a named button. */

import { svg } from "../dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  skipBack: "M18 5l-7 7 7 7M6 5v14",
  skipOn: "M6 5l7 7-7 7M18 5v14",
  cards:
    "M10 3h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM6 6.5L2.5 8l4 13 4-.5M14.5 8v5M12 10.5h5",
  dots: "M5 11a1 1 0 1 0 .1 0zM12 11a1 1 0 1 0 .1 0zM19 11a1 1 0 1 0 .1 0z",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  bars: "M4 20v-8h4v8zM10 20V4h4v16zM16 20V9h4v11z",
  sliders: "M3 6h10m4 0h4M3 12h4m4 0h10M3 18h12m4 0h2M17 3.5v5M7 9.5v5M15 15.5v5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6L12 18",
  save: "M12 3v12M7 10l5 5 5-5M4 17v3h16v-3",
  folder: "M3 5h6l2 3h10v11H3z",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  tick: "M5 13l4.5 4.5L19 7",
  level: "M5 9q3.5-4 7 0t7 0M5 16q3.5-4 7 0t7 0",
  warning: "M12 3l10 18H2zM12 10v4.5M12 18v.1",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  cap: "M2 9l10-5 10 5-10 5zM6 11v6q6 5 12 0v-6M22 9v6",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}
