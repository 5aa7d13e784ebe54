"""Checks of other hosts. They are named check_*, so only tools/check_hosts.py collects them."""

import pytest
from playwright.sync_api import expect

from acey_widgets.cli import static_site
from tests.browser.harness import chromium
from tests.browser.harness.browser import PATIENCE_MS
from tests.browser.harness.site import Site
from tests.hosts.servers import SCHOOL

pytest.register_assert_rewrite("tests.hosts.walk")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium(f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1") as running:
        yield running


@pytest.fixture(scope="session")
def static_page(tmp_path_factory):
    """The address of the static site's page with no code."""
    folder = tmp_path_factory.mktemp("site")
    static_site.build(folder / "built", notebooks=False)
    with Site(None, folder / "built", folder) as site:
        yield f"{site.root}play.html"
