import re

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import PATIENCE_MS, Visitor, serving
from support.host import Host
from tools.browsers import lightest_chromium

NETWORK_ERROR = re.compile("Failed to load|MIME type|fetching the script|integrity|Integrity")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Optimising Pyodide’s WebAssembly takes a third of each start, and few tests last to gain.
        flags = ["--js-flags=--liftoff-only"]
        yield playwright.chromium.launch(executable_path=lightest_chromium(), args=flags)


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as server:
        yield server.address


def _visitor(browser, address):
    visitor = Visitor(browser, address)
    yield visitor
    visitor.close()
    assert visitor.errors == []
    assert visitor.outside_requests == []


@pytest.fixture
def visit(browser, address):
    """`visit(save)` opens the game. A console error or an outside request fails the test."""
    yield from _visitor(browser, address)


@pytest.fixture(scope="module")
def module_visit(browser, address):
    """The same, for a page that a whole file of tests shares."""
    yield from _visitor(browser, address)


@pytest.fixture
def host(browser, site):
    """A host of the site, with its own `visit`. Its faults put errors on the console."""
    running = Host(browser, site)
    yield running
    running.visit.close()
    running.stop()
    assert [error for error in running.visit.errors if not NETWORK_ERROR.search(error)] == []
    assert running.visit.outside_requests == []
