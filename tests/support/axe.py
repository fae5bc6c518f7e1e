"""axe-core, run on the page as it stands."""

from pathlib import Path

_SOURCE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_RUN = """async tags => {
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page):
    """One line for each breach of WCAG 2.2 AA, or of axe's best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{_SOURCE.read_text(encoding='utf-8')}; null")
    return page.evaluate(_RUN, _TAGS)
