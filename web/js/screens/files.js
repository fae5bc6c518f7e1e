/** Files in and out: the picker, a drop on the page, and downloads. */

import { el } from "../dom.js";

/** One byte over what Python accepts, so that it can tell a file that is too large. */
const MOST_BYTES = 8 * 1024 * 1024 + 1;
const DOWNLOAD_MS = 60_000;

// It has no `accept`: an iPhone would grey out every file of a kind that it does not know.
const picker = el("input", { type: "file", hidden: true });

/** @param {(file: File) => void} onFile */
export function pickFile(onFile) {
  document.body.append(picker); // iOS may send no `change` from outside the document.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && onFile(picker.files[0]);
  picker.click();
}

/** @param {(file: File) => void} onFile */
export function watchDrops(onFile) {
  /** @param {boolean} over */
  const show = (over) => document.documentElement.classList.toggle("file-over", over);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    show(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || show(false));
  addEventListener("drop", (event) => {
    show(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault(); // Or the browser would leave the game to show the file.
    onFile(file);
  });
}

/**
 * The start of a file, in base64; null if it cannot be read, as with a folder.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });
}

/** Given a type that it knows, iOS adds that type's ending to the name. @param {{ name: string, text: string }} file */
export const fileOf = ({ name, text }) => new File([text], name, { type: "application/octet-stream" });

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(fileOf({ name, text }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
