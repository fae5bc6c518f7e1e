"""The site's own worker without the table, to be asked requests directly."""

import json

from support.browser import BLANK_PAGE
from support.saves import Player

_START = """async (script) => {
  const worker = new Worker(script, { type: "module" });
  window.ask = (request) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("fault" in data) reject(new Error(data.fault + data.details));
      if ("answer" in data) resolve(data.answer);
    };
    worker.postMessage(request);
  });
  await ask(null);
}"""


def bare_engine(visit, site):
    """A page with `ask(request)`, which gives a promise of Python's answer."""
    page = visit.blank_page()
    page.goto(visit.address + BLANK_PAGE)
    script = next(site.glob("app-*/js/worker.js")).relative_to(site).as_posix()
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


class Recording(Player):
    """Games under CPython with Expert opponents and every hint taken, kept to be asked again."""

    def __init__(self, games):
        self.requests, self.replies = [], []
        super().__init__()
        self.set("opponents", "expert")
        for _ in range(games):
            self.play_game(pick=self._as_hinted)

    def send(self, command, **fields):
        fields["entropy"] = f"{len(self.requests):032x}"
        self.requests.append(json.dumps({"command": command, **fields}))
        self.replies.append(super().send(command, **fields))
        return self.replies[-1]

    def _as_hinted(self, choices):
        if self.scene["pause"] is not None or self.scene["result"]:
            return choices[0]
        return self.hinted()
