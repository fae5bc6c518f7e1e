/** What would make part of a page hard to use: small targets, and things cut off at the side. */
(root) => {
  const UNSEEN =
    ".visually-hidden, .span-unseen, [data-look=sheet] caption, [data-look=keys] thead";
  const shown = (element) => element.checkVisibility() && !element.closest(UNSEEN);
  const name = (element) =>
    (element.ariaLabel ?? element.textContent).slice(0, 40) || element.tagName;
  const frame = root.getBoundingClientRect();
  const faults = [];
  if (frame.left < 0 || frame.right > innerWidth) faults.push("wider than the screen");
  if (root.matches("dialog") && (frame.top < 0 || frame.bottom > innerHeight + 0.5)) {
    faults.push("taller than the screen");
  }
  const body = root.querySelector(".dialog-body");
  if (body) {
    const below = body.scrollHeight - body.scrollTop - body.clientHeight;
    if (below > 12 !== root.hasAttribute("data-more")) faults.push("wrong about what lies below");
    const twoLines = 2.7 * parseFloat(getComputedStyle(body).fontSize);
    if (body.clientHeight < Math.min(twoLines, body.scrollHeight)) faults.push("no room to read");
  }
  // A term is a word in a sentence, so it is only as large as the text.
  const targets = root.querySelectorAll("a, button:not([data-term]), input, summary, textarea");
  for (const target of [...targets].filter(shown)) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`${width} by ${height}: ${name(target)}`);
    target.scrollIntoView({ block: "center", inline: "nearest" });
    const box = target.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + width / 2, box.top + height / 2);
    if (!target.contains(hit)) faults.push(`cannot be reached: ${name(target)}`);
  }
  const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (words.nextNode()) {
    const parent = words.currentNode.parentElement;
    // A table may slide sideways, and a long name in Look back ends in an ellipsis.
    if (!shown(parent) || parent.closest(".sliding, .board-who, .grid thead")) continue;
    range.selectNodeContents(words.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const holder = (parent.closest(".button, .option") ?? root).getBoundingClientRect();
    const sticksOut =
      left < Math.max(holder.left, frame.left) || right > Math.min(holder.right, frame.right);
    if (width > 0 && sticksOut) faults.push(`sticks out: ${name(parent)}`);
  }
  return faults;
};
