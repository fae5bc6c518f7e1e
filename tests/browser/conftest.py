import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import PATIENCE_MS, Visitor, launch, serving

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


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
