"""Loads that fail or stall, and browsers that cannot play or need care."""

from threading import Event

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.browser import WINDABLE_CLOCK, wait_for_engine, wait_until
from support.saves import save_for
from support.table import HURRY, button, hand, take_turn

# Each retry meets the next faults, so each message also shows that the last were got past.
WORKER = {"worker.js": "missing"}
PAGE_FAULT = "One of its files did not arrive"
FAULTS = [
    (WORKER | {"guard.js": "missing", "main.js": "missing"}, PAGE_FAULT),
    (WORKER | {"main.js": "a page"}, PAGE_FAULT),
    (WORKER | {"index.css": "a page"}, PAGE_FAULT),
    (WORKER | {"index.css": "missing"}, PAGE_FAULT),
    (WORKER | {"guard.js": "a page"}, PAGE_FAULT),
    (WORKER, "One of its scripts did not arrive"),
    ({"*.wasm": "wrong type"}, "must be served as application/wasm"),
    ({"*.wasm": "cut off"}, "the connection was lost"),
    ({"pyodide.asm.js": "wrong type"}, "pyodide.asm.js did not arrive as a script"),
    ({"*.whl": "a page"}, ".whl arrived damaged"),
]
# An iPad's pages say this, though its workers do not.
IPAD = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""
USES_WASM_GC = "typeof pyodide._module.error !== 'symbol'"


def test_any_broken_file_gets_a_message_and_a_retry_works(host):
    page = None
    for faults, message in FAULTS:
        host.faults = faults
        if page:
            with page.expect_navigation():
                button(page, "Try again").first.click()
        else:
            page = host.visit(wait=False)
        # Where two files are broken, each may have its message.
        expect(page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    assert violations(page) == []
    host.faults = {}
    button(page, "Try again").click()
    wait_for_engine(page)
    button(page, "Deal the cards").click()
    expect(hand(page)).to_have_count(5)
    host.visit.errors = [error for error in host.visit.errors if "SyntaxError" not in error]


@pytest.mark.parametrize("faults", [{"help.js": "missing"}, {"help.css": "missing"}], ids=str)
def test_how_to_play_has_its_own_message_and_retry(host, faults):
    host.faults = faults
    page = host.visit.blank_page(service_workers="block")
    page.goto(host.visit.address + "help.html")
    expect(page.get_by_role("alert")).to_contain_text("did not arrive")
    host.faults = {}
    with page.expect_navigation():
        page.get_by_role("link", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("data-fit", "")
    expect(page.get_by_role("alert")).to_have_count(0)


# One at a time, or the second cut may fall on the fetch that mends the first.
@pytest.mark.parametrize("name", ["index.css", "main.js"])
def test_a_page_with_a_cut_part_loads_again_unasked(host, name):
    host.faults = {name: "cut once"}
    page = host.visit(wait=False)
    expect(button(page, "Deal the cards")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not host.faults


def test_cut_files_are_fetched_again_unasked_and_a_stalled_one_is_waited_for(host):
    returned = Event()
    cut = ["pyodide.js", "*.bin", "*.whl"]
    host.faults = dict.fromkeys(cut, "cut once") | {"*.wasm": returned}
    page = host.visit(script=WINDABLE_CLOCK, wait=False)
    expect(button(page, "Deal the cards")).to_be_visible()
    slow = "document.querySelector('#notices [role=alert]')?.textContent"
    said = wait_until(page, f"() => {{ for (let s = 0; s < 600; s++) tick(); return {slow}; }}")
    assert "connection is slow" in said

    returned.set()
    wait_for_engine(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert list(host.faults) == ["*.wasm"]


def test_webassembly_that_will_not_start_is_reported_at_once(visit):
    page = visit.blank_page()
    # Pyodide first tries a small module of its own, which has no imports.
    refuse = """{
      const usual = WebAssembly.instantiate;
      WebAssembly.instantiate = (module, imports) => (imports ? Promise.reject() : usual(module));
    }"""

    def spoil(route):
        route.fulfill(body=refuse + route.fetch().text(), content_type="text/javascript")

    page.context.route("**/js/worker.js", spoil)
    page.goto(visit.address)
    expect(page.get_by_role("alert")).to_contain_text("met a fault")


def test_an_ipad_takes_the_path_that_avoids_its_fault_and_plays(visit):
    page = visit(save_for("lead"), script=HURRY)
    assert page.workers[-1].evaluate(USES_WASM_GC)
    page.add_init_script(IPAD)
    page.reload()
    take_turn(page)
    assert not page.workers[-1].evaluate(USES_WASM_GC)
    expect(hand(page)).to_have_count(4)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "WebAssembly, which is turned off"),
        ("delete Array.prototype.toSorted", "too old"),
    ],
)
def test_a_browser_that_cannot_play_is_told_why(visit, script, message):
    page = visit(script=script, wait=False)
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert page.workers == []
    expect(button(page, "Deal the cards")).to_have_count(0)


def test_a_page_opened_as_a_file_says_how_to_serve_it(browser, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot run from a file")


def test_the_page_itself_forbids_inline_script_on_any_host(host):
    page = host.visit(wait=False)
    page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.head.append(script);
    }""")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in host.visit.errors.pop()
