/** The player's figures, and backing them up, restoring them and clearing them. */

import { el, fill } from "../dom.js";
import { chartElement } from "./chart.js";
import { pickFile } from "./files.js";
import { button, buttonRow, gridElement, note, section } from "./parts.js";
import { isSecondTap } from "./taps.js";
import { restoreBackup } from "./uploads.js";

/** @import { Stats } from "../scene.js" */
/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export async function openStats(desk) {
  const dialog = desk.dialogs.open("Stats");
  const stats = await desk.load(dialog, { command: "stats" });
  if (!stats) return;
  const figures = el("div", {}, figuresOf(stats));
  const reset = async () => {
    const cleared = await desk.fetch({ command: "reset_stats" });
    if (!cleared) return;
    fill(figures, figuresOf(cleared));
    dialog.say("Your stats are cleared.");
  };
  /** @param {File} file */
  const restore = (file) => restoreBackup(desk, file);
  dialog.onFile = restore;
  dialog.setBody(
    figures,
    section(
      "Keep it safe",
      note("A backup is one file with your game, stats and settings. It opens in any browser."),
      buttonRow(
        button("Back up", () => desk.saveFile("back_up"), { picture: "save" }),
        button("Restore", () => pickFile(restore), { picture: "folder" }),
      ),
    ),
    section(
      "Start afresh",
      note("This clears every figure for good. Your settings and the game in play stay."),
      resetButtons(reset, (text) => dialog.say(text)),
    ),
  );
}

/** @param {Stats} stats */
function figuresOf({ figures, cost, deals, dealsNote }) {
  const tiles = figures.map(({ label, value, note: remark }) =>
    el(
      "div",
      {},
      el("dt", {}, label),
      el("dd", { class: "stat-value" }, value),
      remark && el("dd", {}, remark),
    ),
  );
  return [
    el("dl", { class: "stat-tiles" }, tiles),
    section(cost.title, note(cost.text), cost.points.length > 0 && chartElement(cost)),
    section("Is the deal fair?", gridElement(deals), note(dealsNote)),
  ];
}

/**
 * A button that acts only on a second, separate tap.
 * @param {() => void} reset
 * @param {(text: string) => void} say
 */
function resetButtons(reset, say) {
  /** @param {boolean} armed */
  const arm = (armed) => {
    trigger.textContent = armed ? "Tap again to reset progress" : "Reset progress";
    trigger.classList.toggle("danger", armed);
    cancel.hidden = !armed;
    say(armed ? "This cannot be undone." : "");
    trigger.focus();
    row.scrollIntoView({ block: "nearest" });
  };
  const trigger = button("Reset progress", (click) => {
    if (cancel.hidden) return arm(true);
    if (isSecondTap(click)) return; // An unsteady hand's double tap is one tap.
    arm(false);
    reset();
  });
  const cancel = button("Cancel", () => arm(false));
  cancel.hidden = true;
  const row = buttonRow(trigger, cancel);
  return row;
}
