"""Checks of other hosts. They are named check_*, so only tools/check_hosts.py collects them."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import chromium
from tests.browser.harness.browser import PATIENCE_MS
from tests.hosts.servers import SCHOOL

pytest.register_assert_rewrite("tests.hosts.walk")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium(f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1") as running:
        yield running
