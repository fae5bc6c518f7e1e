/** The sentences in `root` that are not half as large again as at the normal text size. */
(root) => {
  const { dataset } = document.documentElement;
  const sentences = new Set();
  const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const { data, parentElement } = words.currentNode;
    const isSentence = /\S+ \S+.*[.?!]\s*$/.test(data) && !parentElement.closest(".button, .bubble, .visually-hidden");
    if (isSentence && parentElement.checkVisibility()) sentences.add(parentElement);
  }
  const sizes = () => [...sentences].map((each) => parseFloat(getComputedStyle(each).fontSize));
  const [size, large] = [dataset.text, sizes()];
  dataset.text = "normal";
  const normal = sizes();
  dataset.text = size;
  return [...sentences].flatMap((each, at) =>
    large[at] < 1.5 * normal[at] ? [`${large[at]} px from ${normal[at]}: ${each.textContent.slice(0, 40)}`] : [],
  );
};
