"""Fixtures for real hosts. Each server starts on first use; a test's tabs close when it ends."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Bare, Lab, Marimo, Notebook, chromium
from tests.browser.harness.browser import PATIENCE_MS
from tests.browser.harness.play import Play

expect.set_options(timeout=PATIENCE_MS)

HOSTS = {host.name: host for host in (Lab, Notebook, Bare, Marimo)}


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def running_host(browser):
    started = {}
    with ExitStack() as stack:

        def start_once(name):
            if name not in started:
                started[name] = stack.enter_context(HOSTS[name](browser))
            return started[name]

        yield start_once


def _lend(host):
    yield host
    host.close_tabs()


@pytest.fixture(scope="session")
def running_play(browser):
    with Play(browser) as running:
        yield running


@pytest.fixture
def play(running_play):
    """The page with no kernel, which loads far sooner than any Jupyter host."""
    yield from _lend(running_play)


@pytest.fixture
def lab(running_host):
    yield from _lend(running_host("lab"))


@pytest.fixture
def notebook(running_host):
    yield from _lend(running_host("notebook"))


@pytest.fixture
def bare(running_host):
    """Widgets on a real kernel, with no cells around them."""
    yield from _lend(running_host("bare"))


@pytest.fixture
def marimo(running_host):
    yield from _lend(running_host("marimo"))


@pytest.fixture(params=HOSTS)
def host(request, running_host):
    """Each of the four hosts in turn."""
    yield from _lend(running_host(request.param))
