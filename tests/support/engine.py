"""The site's own worker without the table, to be asked requests directly."""

from support.browser import BLANK_PAGE

_START = """async (script) => {
  const worker = new Worker(script, { type: "module" });
  window.ask = (request) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("fault" in data) reject(new Error(data.fault + data.details));
      if ("answer" in data) resolve(data.answer);
    };
    worker.postMessage(request);
  });
  await ask({ touchPoints: 0 });
}"""


def bare_engine(visit, site):
    """A page with `ask(request)`, which gives a promise of Python's answer."""
    page = visit.blank_page()
    page.goto(visit.address + BLANK_PAGE)
    script = next(site.glob("app-*/js/runtime/worker.js")).relative_to(site).as_posix()
    page.evaluate(_START, visit.address + script)
    return page


def answers(page, requests):
    """Python's answer to each request in turn, with the milliseconds that it took."""
    return page.evaluate(
        """async (requests) => {
          const results = [];
          for (const request of requests) {
            const asked = performance.now();
            results.push([await ask(request), performance.now() - asked]);
          }
          return results;
        }""",
        requests,
    )
