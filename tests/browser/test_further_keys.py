"""The page's side of storage beside the save, and of work in the background."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from support.browser import PREFIX, wait_until
from support.saves import save_for
from support.storage import FILL_STORAGE
from support.table import HURRY, card, wait_for_turn

# Notes each request, and replaces Python's own wishes with the next of `extras` for that command.
EAVESDROP = """{
  window.asked = [];
  window.extras = {};
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (request) asked.push(JSON.parse(request));
    post.call(this, request);
  };
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
    set.call(this, hear && (({ data }) => {
      if (data.answer?.startsWith('{"needs"')) asked.pop();
      else if (data.answer) {
        const none = { store: null, background: false, notice: null };
        const extra = extras[asked.at(-1).command]?.shift();
        data.answer = JSON.stringify({ ...JSON.parse(data.answer), ...none, ...extra });
      }
      hear({ data });
    }));
  } });
}"""
FAR_EAST = "Pacific/Kiritimati"


def exchange(page, extras, commands, count):
    """The first `count` requests that follow from sending these commands all at once."""
    page.evaluate(
        """async ([added, commands]) => {
          const { runtime } = await import(document.querySelector("script[type=module]").src);
          [extras, asked] = [added, []];
          commands.forEach((command) => runtime.send(command));
        }""",
        [extras, commands],
    )
    return wait_until(page, f"asked.length >= {count} && asked.slice(0, {count})")


def test_python_reads_and_writes_keys_hears_of_a_full_store_and_works_behind_play(visit):
    page = visit(save_for("lead"), script=HURRY + EAVESDROP, timezone_id=FAR_EAST)
    wait_for_turn(page)
    opening = page.evaluate("asked[0]")
    assert "stored" not in opening
    assert opening["today"] == datetime.now(ZoneInfo(FAR_EAST)).date().isoformat()

    ask = {"command": "close_note"}
    writes = [{"store": {"shelf:a": "1", "shelf:b": "2", "other": "3"}}, {"needs": ["shelf"]}]
    _, report, _, again = exchange(page, {"close_note": writes}, [ask, ask], 4)
    assert (report["command"], report["failed"]) == ("stored", [])
    assert (again["command"], again["stored"]) == ("close_note", {"shelf:a": "1", "shelf:b": "2"})

    more = {"background": True}
    later = {"command": "hint", "later": True}
    extras = {"hint": [more], "background": [more]}
    requests = exchange(page, extras, [ask, later, ask], 5)
    order = [request["command"] for request in requests]
    assert order == ["close_note", "close_note", "hint", "background", "background"]
    assert len({request["entropy"] for request in requests}) == len(requests)

    page.evaluate(f"localStorage[{PREFIX} + 'shelf:a'] = 'x'.repeat(5000)")
    page.evaluate(FILL_STORAGE)
    makes_room = {"store": {"shelf:a": None}, "notice": "Room was made."}
    extras = {"play": [{"store": {"shelf:c": "3", "shelf:b": None}}], "stored": [makes_room]}
    exchange(page, extras, [], 0)
    card(page, "Ace of Spades").click()
    expect(page.get_by_role("alert")).to_have_text("Room was made.")
    reports = "asked.filter(({ command }) => command === 'stored').map(({ failed }) => failed)"
    assert page.evaluate(reports) == [["shelf:c", "shelf:b", "save"], []]
    assert "play AS" in page.evaluate(f"localStorage[{PREFIX} + 'save']")
