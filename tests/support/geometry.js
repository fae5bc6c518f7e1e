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
    all(`.team > *, .plaque, .portrait img, .backs .card, .plate, .bubble, .pile,
    .laid-down, .reminder, .kitty, .kitty .caption, .played, .note, .status, .bidding-note, .bids > *, .result,
    .held > .card, .tools > *, #notices`);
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

  for (const element of all(".button, .alone, .status, .plaque, .team, .slim, .result, .scrolling")) {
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

  const [felt, tray] = all(".felt, .tray").map(box);
  for (const words of all(".scrolling")) {
    if (words.scrollHeight <= words.clientHeight + 4) continue;
    const lines = words.clientHeight / parseFloat(getComputedStyle(words).fontSize) / 1.22;
    if (lines < 2) faults.push(`${name(words)} shows ${lines} lines`);
    if (!words.matches(".has-more")) faults.push(`${name(words)} scrolls without a sign`);
    if (felt.bottom <= tray.top + 1 && felt.height > 0.25 * innerHeight)
      faults.push(`${name(words)} scrolls while the felt has room`);
    // Only a long sentence may: never the points, or the names under the last trick.
    const fixed = words.querySelectorAll("h2 + *, .cards-hand");
    if ([...fixed].some((each) => box(each).bottom > box(words).bottom + 1))
      faults.push(`${name(words)} is cut off`);
  }
  return faults;
};
