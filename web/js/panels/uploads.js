/** The two kinds of file that the player can hand in. */

import { readFile } from "./files.js";
import { tell } from "./messages.js";
import { showSheet } from "./scores.js";

/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {File} file
 */
export async function openRecord(desk, file) {
  const data = await read(desk, file);
  const sheet = data !== null && (await desk.fetch({ command: "open_record", data }));
  if (!sheet) return;
  desk.dialogs.closeAll(); // Python holds one file at a time, so an earlier one's sheet is stale.
  showSheet(desk, desk.dialogs.open("Recorded game"), sheet, sheet.title);
}

/**
 * @param {Desk} desk
 * @param {File} file
 */
export async function restoreBackup(desk, file) {
  const data = await read(desk, file);
  if (data !== null) await desk.act({ command: "restore", data });
}

/**
 * @param {Desk} desk
 * @param {File} file
 */
async function read(desk, file) {
  const data = await readFile(file);
  if (data === null) {
    const text = `The browser could not read ${file.name}. Is it a folder, or has it moved?`;
    tell(desk.dialogs, "That file cannot be opened", text);
  }
  return data;
}
