/** The browser's Back. Each thing that is open has an entry in the history, so Back closes it. */

/** WebKit throws after 100 calls in 30 seconds, and Chromium ignores those past 200 in 10. */
const MOST_RETURNS = 30;
const PERIOD_MS = 30_000;

/** How many of a kind are open, and how to leave only so many. @type {{ count: number, cutTo(count: number): void }} */
const NONE = { count: 0, cutTo() {} };
/** Dialogs lie over the table's note. */
const layers = { dialogs: NONE, note: NONE };
let isTravelling = false;
let recentReturns = 0;

/**
 * @param {keyof typeof layers} kind
 * @param {number} count
 * @param {(count: number) => void} cutTo
 */
export function setOpen(kind, count, cutTo) {
  const hasChanged = count !== layers[kind].count;
  layers[kind] = { count, cutTo };
  if (hasChanged) matchHistory();
}

/** Entries are given up only so often, which limits the new ones too. A spare one does no harm. */
export function matchHistory() {
  if (isTravelling) return;
  const wanted = layers.dialogs.count + layers.note.count;
  for (let next = depth() + 1; next <= wanted; next++) history.pushState({ open: next }, "");
  if (depth() <= wanted || recentReturns >= MOST_RETURNS) return;
  isTravelling = true;
  recentReturns += 1;
  setTimeout(() => ((recentReturns -= 1), matchHistory()), PERIOD_MS);
  history.go(wanted - depth());
}

/** @returns {number} */
const depth = () => history.state?.open ?? 0;

addEventListener("popstate", () => {
  const wasOurs = isTravelling;
  isTravelling = false;
  if (wasOurs) return matchHistory();
  const { dialogs, note } = layers;
  const left = Math.min(depth(), dialogs.count + note.count - 1);
  if (dialogs.count > 0) dialogs.cutTo(Math.max(left - note.count, 0));
  if (note.count > left) note.cutTo(0);
  if (left < 0) matchHistory();
});
