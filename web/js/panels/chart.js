/** A line graph. Only the line is SVG, so that the words round it follow the size of the text. */

import { el, svg } from "../dom.js";

/** @import { Chart } from "../scene.js" */

const MOST_LABELS = 6;

/**
 * @param {Chart} chart
 * @param {{ unit?: string, compact?: boolean }} [options]  A compact graph is the picture alone.
 */
export function chartElement(chart, { unit = "", compact = false } = {}) {
  const { points, max, title, text } = chart;
  const places = points.map(({ value }, index) => ({
    x: points.length > 1 ? (100 * index) / (points.length - 1) : 50,
    y: 100 - (100 * Math.min(value, max)) / max,
  }));
  const dots = places.map(({ x, y }) => el("span", { class: "chart-dot", "--x": x, "--y": y }));
  const plot = el("div", { class: "chart-plot" }, lineThrough(places), dots);
  const picture = { role: "img", "aria-label": `${title}. ${text}` };
  if (compact) return el("div", { class: "chart compact", ...picture }, plot);

  const scale = [max, max / 2, 0].map((value) =>
    el("span", {}, `${Number(value.toFixed(3))}${unit}`),
  );
  const every = Math.ceil(points.length / MOST_LABELS);
  const labels = points.map(
    ({ label }, index) => index % every === 0 && el("span", { "--x": places[index].x }, label),
  );
  const figures = el(
    "ul",
    {},
    points.map((point) => el("li", {}, point.text)),
  );
  return el(
    "div",
    {},
    el(
      "div",
      { class: "chart", ...picture },
      el("div", { class: "chart-scale" }, scale),
      plot,
      el("div", { class: "chart-labels" }, labels),
    ),
    el("details", { class: "chart-figures" }, el("summary", {}, "Show the figures"), figures),
  );
}

/** @param {{ x: number, y: number }[]} places  In hundredths, from the top left. */
function lineThrough(places) {
  const line = places.map(({ x, y }) => `${x},${y}`).join(" ");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    places.length > 1 && svg("polygon", { class: "chart-area", points: `0,100 ${line} 100,100` }),
    svg("path", { class: "chart-rules", d: "M0 0h100M0 50h100M0 100h100" }),
    svg("polyline", { class: "chart-line", points: line }),
  );
}
