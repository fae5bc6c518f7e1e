/** Redrawing in place, so that the focus, the scroll, typed text and open folds all stay. */

/**
 * Give `parent` children like those of `wanted`, keeping each node that is of the right kind.
 * @param {Element} parent
 * @param {Element} wanted
 */
export function morph(parent, wanted) {
  const children = [...wanted.childNodes];
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((fresh, place) => {
    const old = parent.childNodes[place];
    if (!old) return parent.append(fresh);
    if (old.isEqualNode(fresh)) return;
    const isAlike =
      old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName;
    if (!isAlike) return old.replaceWith(fresh);
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (name === "open" || value === old.getAttribute(name)) continue;
      if (value === null) old.removeAttribute(name);
      else if (name === "style")
        old.style.cssText = value; // The security policy bars the attribute.
      else old.setAttribute(name, value);
    }
    morph(old, fresh);
  });
}
