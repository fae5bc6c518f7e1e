/** Lists all that is clipped, covered, crowded or too small at the table. `insets` are notches. */
globalThis.layoutFaults = (insets) => {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(`#table :is(${selector})`)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !isForReaders(element),
    );
  const isForReaders = (element) =>
    element &&
    (getComputedStyle(element).clipPath !== "none" || isForReaders(element.parentElement));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.className} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}"`;
  const overlap = (one, other) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );

  for (const scroller of [document.documentElement, document.getElementById("table")]) {
    const extra = Math.max(scroller.scrollHeight - innerHeight, scroller.scrollWidth - innerWidth);
    if (extra > 0) faults.push(`the table scrolls by ${extra}`);
  }

  // Things in one group may touch: the cards of the hand, or a face and its name.
  const things =
    all(`.team > :not(.visually-hidden), .plaque, .portrait img, .backs .card, .plate, .bubble, .pile,
    .laid-down, .reminder, .kitty, .kitty .caption, .played, .slip, .status, .bidding-note, .bids > *, .result,
    .held > .card, .tools > *`);
  const group = (element) =>
    element.closest(".hand, .kitty") ??
    (element.matches("img, .card, .plate") && element.closest(".seat"));
  things.forEach((thing, place) => {
    const { left, right, top, bottom } = box(thing);
    const spare = Math.min(
      left - insets.left,
      top - insets.top,
      innerWidth - insets.right - right,
      innerHeight - insets.bottom - bottom,
    );
    if (spare < -0.5) faults.push(`${name(thing)} is clipped by ${-spare}`);
    for (const other of things.slice(place + 1)) {
      const depth = overlap(box(thing), box(other));
      const isApart = depth <= 1 || (group(thing) && group(thing) === group(other));
      if (!isApart) faults.push(`${name(thing)} and ${name(other)} overlap by ${depth}`);
    }
  });

  for (const element of all(".button, .alone, .status, .plaque, .team, .slim, .result")) {
    const spill = element.scrollWidth - element.clientWidth;
    if (spill > 1) faults.push(`${name(element)} spills by ${spill}`);
  }

  for (const target of all("button, a, summary, label")) {
    const { x, y, width, height } = box(target);
    if (Math.min(width, height) < 43.9) faults.push(`${name(target)} is ${width} by ${height}`);
    if (target.closest(".long")) continue; // A long note scrolls inside itself.
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!target.contains(hit)) faults.push(`${name(target)} is covered`);
  }

  for (const words of all(".long, .result-words")) {
    const lines = words.clientHeight / parseFloat(getComputedStyle(words).fontSize) / 1.25;
    if (lines < 2 && words.scrollHeight > words.clientHeight + 1)
      faults.push(`${name(words)} shows ${lines} lines`);
  }
  return faults;
};
