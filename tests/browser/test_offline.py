"""Playing with the server gone, and taking a new build."""

import pytest
from playwright.sync_api import expect

from support.browser import stored_save, wait_for_engine, wait_for_offline, wait_until
from support.dialogs import close_dialogs, open_menu
from support.saves import save_for
from support.table import HURRY, button, hand, take_turn, wait_for_turn
from tools import site as site_builder

LOOK_FOR_UPDATE = "dispatchEvent(new Event('online'))"
BUILDS_LOADED = """[...new Set(performance.getEntriesByType("resource")
  .flatMap(({ name }) => name.match(/app-[0-9a-f]+/) ?? []))]"""
NEIGHBOURS = ["another site", "euchre:/card-games/:0123456789ab"]


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_builder, "_notices", lambda: b"The next build")
        site_builder.build(folder)
    return folder


def build_of(site):
    return next(site.glob("app-*")).name


def reload(page):
    page.reload()
    wait_for_turn(page)


def test_one_load_fetches_each_file_once_and_then_the_server_is_not_needed(host, site):
    page = host.visit(script=HURRY)
    wait_for_offline(page)
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    assert host.sent == dict.fromkeys(["", *files], 1)

    host.stop()
    take_turn(page)
    save = stored_save(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page, closed = page.context.new_page(), page
    closed.close()
    page.goto(host.visit.address + "help.html")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.goto(host.visit.address + "?from=home-screen")
    wait_for_turn(page)
    assert stored_save(page) == save
    take_turn(page)


def test_how_to_play_alone_stores_the_game_even_where_a_folder_is_forbidden(host):
    host.forbids_folders = True
    page = host.visit.blank_page()
    page.goto(host.visit.address + "help.html")
    wait_for_offline(page)
    host.stop()
    page.get_by_role("link", name="Back to the game").click()
    assert page.url == host.visit.address + "index.html"
    button(page, "Deal the cards").click()
    expect(open_menu(page)).to_contain_text("Ready to play offline")
    close_dialogs(page)

    page.evaluate("async () => (await caches.keys()).forEach((name) => caches.delete(name))")
    expect(open_menu(page)).to_contain_text("Not yet stored")


def test_a_new_build_waits_for_the_player_and_the_game_carries_over(host, site, next_site):
    page = host.visit(save_for("lead"), script=HURRY)
    wait_for_offline(page)
    for name in NEIGHBOURS:
        page.evaluate("name => (localStorage[name] = 'theirs', caches.open(name))", name)

    # Half published: the old build must stay whole.
    host.publish(next_site)
    host.faults = {"main.js": "missing"}
    page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const coming = registration.installing;
      if (coming) await new Promise((ended) => coming.addEventListener("statechange", ended));
    }""")
    expect(button(page, "Update now")).to_have_count(0)

    host.faults = {}
    host.sent.clear()
    page.evaluate(LOOK_FOR_UPDATE)
    button(page, "Later").click()
    assert [path for path in host.sent if path.startswith(("py", "wheel"))] == []
    host.stop()
    take_turn(page)
    reload(page)
    assert page.evaluate(BUILDS_LOADED) == [build_of(site)]

    save = stored_save(page)
    with page.expect_navigation():
        button(page, "Update now").click()
    wait_for_engine(page)
    assert page.evaluate(BUILDS_LOADED) == [build_of(next_site)]
    assert stored_save(page) == save
    take_turn(page)
    expect(hand(page)).to_have_count(3)

    ours = f"euchre:/card-games/euchre/:{build_of(next_site).removeprefix('app-')}"
    page.evaluate("""void setInterval(async () => (window.kept = await caches.keys()), 50)""")
    wait_until(page, f"window.kept?.length === {len(NEIGHBOURS) + 1}")
    assert set(page.evaluate("kept")) == {ours, *NEIGHBOURS}
    assert page.evaluate("names => names.every((name) => name in localStorage)", NEIGHBOURS)
