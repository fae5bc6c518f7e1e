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
  // Page zoom makes a pixel larger, so fewer of them make a target.
  const [short, long] = [innerWidth, innerHeight].sort((one, other) => one - other);
  const target = 43.9 * Math.min(1, short / 320, long / 568);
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
    all(`.team-name, .tally > *, .score-cards, .chat, .cover > *, .plaque, .portrait img, .backs .card, .plate > *, .bubble, .pile,
    .laid-down, .kitty, .kitty .caption, .played, .note, .prompt, .bids > *, .result,
    .held > .card, .tools > *, #notices`);
  const group = (element) =>
    element.closest(".hand, .kitty") ??
    (element.matches("img, .card, .plate > *") && element.closest(".seat"));
  const boxes = new Map(things.map((thing) => [thing, box(thing)]));
  things.forEach((thing, place) => {
    const { left, right, top, bottom } = boxes.get(thing);
    const spare = Math.min(
      left - insets.left,
      top - insets.top,
      innerWidth - insets.right - right,
      innerHeight - insets.bottom - bottom,
    );
    if (spare < -0.5) faults.push(`${name(thing)} is clipped by ${-spare}`);
    for (const other of things.slice(place + 1)) {
      const depth = overlap(boxes.get(thing), boxes.get(other));
      const isApart = depth <= 1 || other.contains(thing) || thing.contains(other) || (group(thing) && group(thing) === group(other));
      if (!isApart) faults.push(`${name(thing)} and ${name(other)} overlap by ${depth}`);
    }
  });

  for (const element of all(".button, .alone, .status, .plaque, .team, .slim, .result, .scrolling, .sliding")) {
    const spill = element.scrollWidth - element.clientWidth;
    if (spill > 1) faults.push(`${name(element)} spills by ${spill}`);
  }

  for (const control of all("button:not(p *), a, summary, label")) {
    const { x, y, width, height } = box(control);
    if (Math.min(width, height) < target) faults.push(`${name(control)} is ${width} by ${height}`);
    if (control.closest(".has-more, #notices")) continue;
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit)) faults.push(`${name(control)} is covered`);
  }

  const status = document.getElementById("status");
  const isReplaced = all(".note.long, .result").length > 0;
  if (!isReplaced && !all(".status").length) faults.push(`${name(status)} is hidden`);

  const [felt, tray] = all(".felt, .tray").map(box);
  for (const words of all(".scrolling")) {
    if (words.scrollHeight <= words.clientHeight + 4) continue;
    const lines = words.clientHeight / parseFloat(getComputedStyle(words).fontSize) / 1.22;
    if (lines < 2) faults.push(`${name(words)} shows ${lines} lines`);
    if (!words.matches(".has-more")) faults.push(`${name(words)} scrolls without a sign`);
    if (felt.bottom <= tray.top + 1 && felt.height > 0.28 * innerHeight)
      faults.push(`${name(words)} scrolls while the felt has room`);
    // Only a long sentence may: never the names under the last trick.
    const cards = words.querySelector(":scope > .corner + .cards-hand");
    if (cards && box(cards).bottom > box(words).bottom + 1) faults.push(`${name(words)} is cut off`);
  }
  return faults;
};
