/** Draws the parts of src/euchre/ui/parts.py. A control carries its act in `data-do`. */

import { PIPS, RANKS } from "../art/glyphs.js";
import { assetUrl } from "../assets.js";
import { cardElement, indexElement, suitElement } from "../cards.js";
import { el, svg } from "../dom.js";
import { drawGrid } from "./grid.js";
import { icon } from "./icons.js";

/** @import { Child } from "../dom.js" */
/** @import { Act, Button, Face, Holding, Kinds, Parts, Point, Row, Words } from "./parts.js" */

/** @param {Parts} parts @returns {Child} */
export const drawParts = (parts) =>
  parts.map((part) => (part ? DRAW[part.kind](/** @type {never} */ (part)) : el("template")));

/** @param {Act} [act] */
const does = (act) => ({ "data-do": act && JSON.stringify(act) });

/** @param {string} name */
const picture = (name) => ({ role: "img", "aria-label": name });

/** @param {Words} words @returns {Child} */
function say(words) {
  if (typeof words === "string") return words;
  return words.map((span) => {
    if (typeof span === "string") return span;
    const { text, style, act, suit, card } = span;
    const signs = [span.icon && icon(span.icon), suit && [suitElement(suit), " "]];
    const attributes = { class: style && `span-${style}`, "data-term": Boolean(act), ...does(act) };
    return [card && indexElement(card), el(act ? "button" : "span", attributes, signs, text)];
  });
}

/** @param {Button} button */
function drawButton({ label, act, look, ...state }) {
  const attributes = {
    class: `button ${look ?? ""}`,
    href: act.kind === "Visit" && act.href,
    "aria-label": look === "bare" ? label : null,
    "aria-disabled": state.disabled || null,
    "aria-pressed": state.pressed,
    "data-focus": state.focus,
    ...does(act),
  };
  const words = look !== "bare" && label;
  return el(attributes.href ? "a" : "button", attributes, state.icon && icon(state.icon), words);
}

/** @param {Row} row @param {string[]} columns @param {boolean} isHeaded */
function drawRow({ cells: [first, ...cells], act, label, marked }, columns, isHeaded) {
  return el(
    "tr",
    { "aria-current": marked || null, ...does(act) },
    isHeaded ? el("th", { scope: "row" }, say(first)) : el("td", {}, say(first)),
    cells.map((cell, at) => el("td", { "data-column": columns[at + 1] }, say(cell))),
    act &&
      el(
        "td",
        { class: "opener" },
        drawButton({ label: label ?? "", act, icon: "next", look: "bare" }),
      ),
  );
}

/**
 * A card, with a second face of rank and suit alone for where room is short.
 * @param {Face} face
 * @param {string} [trump]
 */
function drawFace({ id, mark }, trump) {
  const card = cardElement(id, { mark, trump });
  const rank = svg("path", {
    class: "rank",
    transform: "translate(125 30) scale(1.45)",
    d: RANKS[id[0]],
  });
  const pip = svg("path", { transform: "translate(125 224) scale(1.22)", d: PIPS[id.slice(-1)] });
  card.prepend(svg("svg", { class: "plain-face", viewBox: "0 0 250 350" }, rank, pip));
  return card;
}

/**
 * @param {Holding} holding
 * @param {number | "kitty"} place
 * @param {string} [trump]
 */
function drawHolding({ name, label, faces, tag, portrait, moved, out, played }, place, trump) {
  const face = portrait && el("img", { src: assetUrl(`art/${portrait}.svg`).href, alt: "" });
  return [
    el(
      "div",
      { class: "board-holding", "data-seat": place, "data-moved": moved, "data-out": out },
      el("div", { class: "board-who" }, face, el("strong", {}, name), tag && el("small", {}, tag)),
      el(
        "div",
        { class: "board-cards", ...picture(label) },
        faces.map((each) => el("span", {}, drawFace(each, trump))),
      ),
    ),
    el(
      "div",
      {
        class: "board-played",
        "data-seat": place,
        "data-wins": played?.chosen,
        ...(played && picture(played.label)),
      },
      played && [drawFace(played, trump), played.chosen && icon("tick")],
    ),
  ];
}

/** @param {Point[]} points */
const placed = (points) => points.map(({ label, place }) => el("span", { "--at": place }, label));

/** @param {{ label: string, help?: string }} control */
const naming = ({ label, help }) => ({ "aria-label": label, "aria-description": help });

/** @param {{ label: string, help?: string }} control */
const caption = ({ label, help }) =>
  el("span", { class: "setting-words" }, el("strong", {}, label), help && el("small", {}, help));

/** @type {{ [Kind in keyof Kinds]: (part: Kinds[Kind]) => Child }} */
const DRAW = {
  Text: ({ words, tone }) => el("p", { class: tone }, say(words)),

  Section: ({ title, parts }) =>
    el("section", { class: "parts" }, el("h3", {}, title), drawParts(parts)),

  Fold: ({ title, parts, open }) =>
    el(
      "details",
      { class: "fold", open },
      el("summary", {}, title),
      el("div", { class: "parts" }, drawParts(parts)),
    ),

  Buttons: ({ buttons, look }) =>
    el(
      "div",
      { class: `button-${look}`, "data-repeats": look === "steps" },
      buttons.map((each) => (each ? drawButton(each) : el("template"))),
    ),

  Figures: ({ figures }) =>
    el(
      "dl",
      { class: "figure-tiles" },
      figures.map(({ label, value, note }) =>
        el(
          "div",
          {},
          el("dt", {}, label),
          el("dd", { class: "figure" }, value),
          note && el("dd", {}, note),
        ),
      ),
    ),

  Table({ caption: name, columns, rows, look }) {
    const headings = columns.map((text) => el(text ? "th" : "td", {}, text));
    const table = el(
      "table",
      { class: "figures", "data-look": look, "data-stacks": !look && columns.length > 2 },
      el("caption", {}, name),
      el("thead", {}, el("tr", {}, headings, rows.some(({ act }) => act) && el("td"))),
      el("tbody", {}, rows.map((row) => drawRow(row, columns, look !== "calendar"))),
    );
    return el("div", { class: "sliding", role: "group", "aria-label": name, tabindex: 0 }, table);
  },

  Items: ({ name, items, look }) =>
    el(
      "ul",
      { class: `items-${look}`, role: "list", "aria-label": name },
      items.map(({ words, act, badge, beside, current, parts, by_keys }) =>
        el(
          "li",
          { "data-current": current },
          el(
            act ? "button" : "div",
            {
              class: "item",
              tabindex: by_keys && -1,
              "aria-current": current || null,
              ...does(act),
            },
            el("span", {}, say(words)),
            badge && [" ", say([badge])],
          ),
          beside && drawButton(beside),
          parts.length > 0 && el("div", { class: "parts" }, drawParts(parts)),
        ),
      ),
    ),

  Cards: ({ name, faces, trump, look, act: whole }) =>
    el(
      whole ? "button" : "div",
      { class: `cards-${look}`, ...(whole ? does(whole) : { role: "group", "aria-label": name }) },
      whole && el("span", { class: "visually-hidden" }, name),
      faces.map((face) => {
        if (!face) return el("span", { class: "no-card" });
        const { label, act, chosen, disabled } = face;
        const isButton = act || disabled;
        const role = isButton
          ? { "aria-label": label, "aria-pressed": chosen, disabled }
          : picture(label);
        const attributes = { ...role, "data-chosen": chosen, ...does(act) };
        return el(isButton ? "button" : "span", attributes, drawFace(face, trump), face.caption);
      }),
    ),

  // Only the line is SVG, so that the words round it follow the size of the text.
  Chart({ name, points, ticks, across }) {
    const along = points.map(({ label }, at) => ({
      label,
      place: points.length > 1 ? at / (points.length - 1) : 0.5,
    }));
    const line = points.map(({ place }, at) => `${along[at].place},${1 - place}`).join(" ");
    const drawing = svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      points.length > 1 && svg("polygon", { class: "chart-area", points: `0,1 ${line} 1,1` }),
      svg("path", {
        class: "chart-rules",
        d: ticks.map(({ place }) => `M0 ${1 - place}h1`).join(""),
      }),
      svg("polyline", { class: "chart-line", points: line }),
    );
    const dots = points.map(({ place }, at) =>
      el("span", { "--x": along[at].place, "--at": place }),
    );
    return el(
      "div",
      { class: ticks.length > 0 ? "chart" : "chart compact", ...picture(name) },
      el("div", { class: "chart-ticks" }, placed(ticks)),
      el("div", { class: "chart-plot" }, drawing, dots),
      el("div", { class: "chart-labels" }, placed(along)),
      across && el("div", { class: "chart-across" }, across),
    );
  },

  Scale: ({ name, ticks, pointer, band }) =>
    el(
      "div",
      { class: "scale", ...picture(name) },
      el("div", {}, pointer && placed([pointer])),
      el("div", {}, band && el("b", { class: "scale-band", "--from": band[0], "--to": band[1] }), placed(ticks)),
    ),

  Progress: ({ label, done, total }) =>
    el("label", { class: "progress" }, label, el("progress", { max: total, value: done })),

  Choice(choice) {
    const options = choice.options.map(({ label, act, chosen, felt }) =>
      el(
        "label",
        {},
        el("input", { type: "radio", name: choice.label, checked: chosen, ...does(act) }),
        el(
          "span",
          { class: "option", "data-felt": felt },
          icon("tick"),
          el("span", {}, say(label)),
        ),
      ),
    );
    const attributes = { class: "setting", role: "radiogroup", ...naming(choice) };
    return el("div", attributes, caption(choice), el("div", { class: "options" }, options));
  },

  Switch: (control) =>
    el(
      "label",
      { class: "setting setting-switch" },
      caption(control),
      el("input", {
        type: "checkbox",
        role: "switch",
        checked: control.on,
        ...naming(control),
        ...does(control.act),
      }),
      el(
        "span",
        { class: "switch", "aria-hidden": true },
        el("span", {}, "On"),
        el("span", {}, "Off"),
      ),
    ),

  Field: ({ label, key, button, act }) =>
    el(
      "form",
      { class: "field-form", ...does(act) },
      el(
        "label",
        {},
        label,
        el("input", {
          class: "field",
          name: key,
          required: true,
          autocomplete: "off",
          spellcheck: "false",
        }),
      ),
      el("button", { class: "button" }, button),
    ),

  Form: ({ boxes, act }) =>
    el(
      "form",
      { class: "field-form", ...does(act) },
      boxes.map(({ label, key, value, placeholder, longest }) => {
        const box = { class: "field", name: key, value, placeholder, maxlength: longest, dir: "auto" };
        const oninput = (/** @type {Event} */ { target }) =>
          /** @type {HTMLInputElement} */ (target).form?.requestSubmit();
        return el("label", {}, label, el("input", { ...box, autocomplete: "off", spellcheck: "false", oninput }));
      }),
    ),

  Selected: ({ label, text }) =>
    el(
      "textarea",
      { class: "field", readonly: true, rows: 8, "aria-label": label, "data-focus": true },
      text,
    ),

  Grid: drawGrid,

  Board: ({ seats, kitty, played_heading, standing, trump }) =>
    el(
      "div",
      { class: "board" },
      seats.map((holding, seat) => drawHolding(holding, seat, trump)),
      drawHolding(kitty, "kitty", trump)[0],
      el("small", { class: "board-heading" }, played_heading),
      el("div", { class: "board-standing" }, say(standing)),
    ),
};
