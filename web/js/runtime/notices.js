/** What the runtime itself has to tell the player: loading, saving, other tabs, faults, updates. */

import { el } from "../dom.js";

/**
 * @typedef {"loading" | "saving" | "storage" | "fault" | "update"} Topic  Each shows one notice at a time.
 * @typedef {[label: string, act: () => void]} Choice
 */

export class Notices {
  #container;
  /** @type {Map<Topic, { node: HTMLElement, text: string }>} */
  #shown = new Map();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  /**
   * Show a notice, unless it is there already. Any choice puts it away.
   * @param {Topic} topic
   * @param {string} text
   * @param {Choice[]} choices
   * @param {string} [details]  Technical words, to be copied into a report.
   */
  show(topic, text, choices, details) {
    if (this.#shown.get(topic)?.text === text && !details) return;
    const buttons = choices.map(([label, act]) =>
      button(label, () => {
        this.clear(topic);
        act();
      }),
    );
    const words = el("p", { role: "alert" }, text);
    const node = el("div", { class: "runtime-notice" }, words, ...buttons);
    if (details) node.append(detailsToCopy(details));
    this.#put(topic, node, text);
  }

  /**
   * @param {number} fraction  Of the download.
   * @param {boolean} quiet  Hold it back a while: the table is drawn, and the wait should be short.
   */
  showProgress(fraction, quiet) {
    if (!this.#shown.has("loading")) this.#put("loading", progressNotice(quiet), "");
    const bar = this.#container.querySelector("progress");
    const figure = this.#container.querySelector(".runtime-figure");
    if (!bar || !figure) return;
    bar.value = fraction;
    figure.textContent = fraction < 1 ? `${Math.floor(fraction * 100)}%` : "Nearly ready";
  }

  /** @param {Topic} topic */
  clear(topic) {
    this.#shown.get(topic)?.node.remove();
    this.#shown.delete(topic);
  }

  /**
   * Cover the page, dialogs and all, until the player makes the one choice there is.
   * @param {string} title
   * @param {string} text
   * @param {Choice} choice
   */
  block(title, text, [label, act]) {
    if (this.#container.querySelector("dialog")) return;
    const dialog = el(
      "dialog",
      { class: "runtime-block", "aria-label": title },
      el("h2", {}, title),
      el("p", {}, text),
      button(label, () => {
        dialog.remove();
        act();
      }),
    );
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    // A browser lets a second Escape through, whatever the page says.
    dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.#container.append(dialog);
    dialog.showModal();
  }

  /**
   * @param {Topic} topic
   * @param {HTMLElement} node
   * @param {string} text
   */
  #put(topic, node, text) {
    // A lost style sheet can be noticed after we start. guard.js then has the last word.
    if (document.documentElement.dataset.unfit) return;
    this.clear(topic);
    this.#shown.set(topic, { node, text });
    this.#container.append(node);
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return el("button", { type: "button", class: "button", onclick }, label);
}

/** @param {boolean} quiet */
function progressNotice(quiet) {
  return el(
    "div",
    { class: `runtime-notice runtime-loading${quiet ? " runtime-quiet" : ""}` },
    el("p", {}, "Loading the game… ", el("span", { class: "runtime-figure" })),
    el("progress", { "aria-label": "Loading the game", max: 1 }),
    !quiet && el("a", { href: "help.html", target: "_blank" }, "Read how to play meanwhile"),
  );
}

/** @param {string} details */
function detailsToCopy(details) {
  const box = el("textarea", { readonly: true, rows: 5, "aria-label": "Details" }, details);
  const copy = button("Copy details", async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(details);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: now copy it";
    }
  });
  return el("details", {}, el("summary", {}, "Details"), box, copy);
}
