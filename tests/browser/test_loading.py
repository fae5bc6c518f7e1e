"""The first visit: its progress, its failures, and browsers that cannot play."""

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.browser import wait_for_engine, wait_until
from support.table import button, hand

NOTE_PROGRESS = """window.shown = new Set();
new MutationObserver(() => shown.add(document.querySelector("progress")?.value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });"""
# Each retry meets the next faults, so each message also shows that the last were got past.
GLUE = {"pyodide.asm.js": "wrong type"}
WORKER = GLUE | {"worker.js": "missing"}
SCRIPT_FAULTS = [
    (WORKER | {"main.js": "wrong type"}, "One of its files did not arrive"),
    (WORKER | {"index.css": "missing"}, "One of its files did not arrive"),
    (WORKER, "scripts did not arrive"),
    (GLUE, "pyodide.asm.js did not arrive as a script"),
]
WASM_FAULTS = [
    ({"*.wasm": "wrong type"}, "must be served as application/wasm"),
    ({"*.wasm": "cut off"}, "the connection was lost"),
    ({"*.wasm": "missing"}, "pyodide.asm.wasm is missing (error 404)"),
]


def begin_loading(page, address):
    """Load all but the WebAssembly, whose request is put in the list given back."""
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(address)
    wait_until(page, "document.querySelector('progress')?.value > 0.2")
    return held


def test_a_first_visit_shows_the_table_true_progress_and_the_way_to_the_rules(visit):
    page = visit.blank_page()
    page.add_init_script(NOTE_PROGRESS)
    held = begin_loading(page, visit.address)
    expect(page.get_by_role("group", name="Walter")).to_be_visible()
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.3
    assert violations(page) == []
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="how to play").click()
    expect(opened.value.get_by_role("heading", name="How to play")).to_be_visible()

    held[0].continue_()
    wait_for_engine(page)
    assert page.evaluate("shown.has(1)")
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("attempts", [SCRIPT_FAULTS, WASM_FAULTS], ids=["scripts", "wasm"])
def test_a_load_that_fails_says_why_and_a_retry_works(host, attempts):
    page = None
    for faults, message in attempts:
        host.faults = faults
        if page:
            with page.expect_navigation():
                button(page, "Try again").click()
        else:
            page = host.visit(wait=False)
        expect(page.get_by_role("alert")).to_contain_text(message)
    assert violations(page) == []
    host.faults = {}
    button(page, "Try again").click()
    expect(hand(page)).to_have_count(5)


def test_two_faults_in_one_load_give_one_message(host):
    page = host.visit.blank_page()
    held = begin_loading(page, host.visit.address)
    page.locator("link[rel=stylesheet]").dispatch_event("error")
    with page.workers[0].expect_event("close"):
        held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("One of its files did not arrive")
    expect(button(page, "Try again")).to_have_count(1)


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
