/** Settings. Python lists the controls; they are drawn once, so that the focus stays put. */

import { el } from "../dom.js";
import { icon } from "./icons.js";
import { button, buttonRow, section } from "./parts.js";

/** @import { Control, PanelCommand, Settings, SettingValue } from "../scene.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {{ element: HTMLElement, show: (value: SettingValue) => void }} Field
 * @typedef {(value: SettingValue) => void} OnChange
 */

/** @param {Desk} desk */
export async function openSettings(desk) {
  const dialog = desk.dialogs.open("Settings");
  const settings = await desk.load(dialog, { command: "settings" });
  if (!settings) return;
  /** @type {Map<string, Field>} */
  const fields = new Map();
  const rulesNote = el("p", { class: "callout" });
  const standard = button("Back to standard rules", () => change({ command: "standard_rules" }), {
    picture: "undo",
  });
  let unanswered = 0;

  /** @param {Settings} latest */
  function show(latest) {
    for (const { key, value } of latest.groups.flatMap(({ controls }) => controls)) {
      fields.get(key)?.show(value);
    }
    rulesNote.textContent = latest.rulesNote;
    standard.setAttribute("aria-disabled", String(latest.standard));
  }

  /** @param {Extract<PanelCommand, { command: "set" | "standard_rules" }>} command */
  async function change(command) {
    unanswered += 1;
    const latest = await desk.fetch(command);
    unanswered -= 1;
    if (!latest || unanswered > 0) return; // An earlier answer would undo a later tap.
    show(latest);
    // The note below the rules may be out of sight.
    const rules = latest.groups.find(({ id }) => id === "rules")?.controls ?? [];
    const isRule = command.command !== "set" || rules.some(({ key }) => key === command.key);
    dialog.say(isRule ? latest.rulesNote : "");
  }

  /** @param {Control} control */
  function fieldFor(control) {
    const make = control.options ? choiceField : switchField;
    const field = make(control, (value) => change({ command: "set", key: control.key, value }));
    fields.set(control.key, field);
    return field.element;
  }

  dialog.setBody(
    settings.groups.map(({ id, title, controls }) =>
      section(
        title,
        el("div", { class: "setting-group" }, controls.map(fieldFor)),
        id === "rules" && [rulesNote, buttonRow(standard)],
      ),
    ),
  );
  show(settings);
  let textSize = desk.scene?.preferences.text_size;
  dialog.onScene = ({ preferences: { sound, text_size } }) => {
    if (unanswered === 0) fields.get("sound")?.show(sound); // The M key works here too.
    // Larger text pushes its own control off the screen.
    if (text_size !== textSize)
      fields.get("text_size")?.element.scrollIntoView({ block: "center" });
    textSize = text_size;
  };
}

/**
 * @param {Control} control
 * @param {OnChange} onChange
 * @returns {Field}
 */
function switchField(control, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", ...naming(control) });
  input.addEventListener("change", () => onChange(input.checked));
  const track = el(
    "span",
    { class: "switch", "aria-hidden": true },
    el("span", {}, "On"),
    el("span", {}, "Off"),
  );
  return {
    element: el("label", { class: "setting setting-switch" }, wordsOf(control), input, track),
    show: (value) => (input.checked = value === true),
  };
}

/**
 * @param {Control} control
 * @param {OnChange} onChange
 * @returns {Field}
 */
function choiceField(control, onChange) {
  const { key } = control;
  const choices = (control.options ?? []).map(({ value, label }) => {
    const input = el("input", { type: "radio", name: key, onchange: () => onChange(value) });
    const felt = key === "felt" && String(value);
    const face = el("span", { class: "option", "data-felt": felt }, icon("tick"), label);
    return { value, input, element: el("label", {}, input, face) };
  });
  const row = el(
    "div",
    { class: "options" },
    choices.map(({ element }) => element),
  );
  return {
    element: el(
      "div",
      { class: "setting", role: "radiogroup", ...naming(control) },
      wordsOf(control),
      row,
    ),
    show: (chosen) => choices.forEach(({ value, input }) => (input.checked = value === chosen)),
  };
}

/** @param {Control} control */
function wordsOf({ key, label, help }) {
  const line = help && el("small", { id: `help-${key}` }, help);
  return el("span", { class: "setting-words" }, el("strong", {}, label), line);
}

/** @param {Control} control */
function naming({ key, label, help }) {
  return { "aria-label": label, "aria-describedby": help && `help-${key}` };
}
