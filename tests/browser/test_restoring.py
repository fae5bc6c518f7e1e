"""The page's own part in a restore. Every kill and every size of store is tried in tests/app."""

import json

from playwright.sync_api import expect

from support.browser import stored_save
from support.dialogs import dialog, from_menu, pick_file, veterans_save
from support.history import Regular, Storage, history_of, store_history
from support.saves import save_for
from support.storage import FILL_STORAGE
from support.table import button

EVERYTHING = "({ ...localStorage })"
# Each write is followed by a copy of storage, which is what a kill just then would leave.
NOTE_WRITES = """() => {
  window.moments = [];
  for (const name of ["setItem", "removeItem"]) {
    const usual = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      usual.apply(this, given);
      moments.push({ ...this });
    };
  }
}"""


def found_in(stored):
    """The games won and the past games that a visit would find."""
    ours = {key.split(":", 2)[2]: text for key, text in stored.items() if key.startswith("euchre:")}
    visit = Regular(storage=Storage(ours))
    return visit.state.statistics.won, len(visit.storage.games)


def test_a_restore_is_refused_in_a_full_store_and_is_whole_after_any_write(visit):
    backup = json.loads(veterans_save("game_won")) | {"history": history_of(5)}
    page = visit(save_for("lead"))
    store_history(page, history_of(3))

    from_menu(page, "Back up or restore")
    page.evaluate(FILL_STORAGE)
    before = page.evaluate(EVERYTHING)
    pick_file(button(page, "Restore"), json.dumps(backup).encode())
    button(dialog(page, "Restore this backup?"), "Restore").click()
    refusal = dialog(page, "That file cannot be opened")
    expect(refusal).to_contain_text("nothing has been changed")
    assert page.evaluate(EVERYTHING) == before

    button(refusal, "OK").click()
    page.evaluate("""localStorage.removeItem("another site's")""")
    page.evaluate(NOTE_WRITES)
    button(dialog(page, "Restore this backup?"), "Restore").click()
    expect(dialog(page, "Done")).to_contain_text("restored")
    moments = [found_in(each) for each in page.evaluate("moments")]
    assert (set(moments), moments) == ({(0, 3), (9, 5)}, sorted(moments))
    assert json.loads(stored_save(page))["statistics"]["won"] == 9
