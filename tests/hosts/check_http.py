"""Plain HTTP under a name, as on a school's network, where a browser withholds some powers."""

import pytest

from tests.browser.harness import acey, new_page
from tests.hosts.hands import PlaywrightHand
from tests.hosts.servers import SCHOOL, jupyter_lab, run_in_lab
from tests.hosts.walk import come_back, from_the_menu, walk


@pytest.fixture
def hand(browser):
    with new_page(browser) as page:
        yield PlaywrightHand(page)
        assert not page.evaluate("isSecureContext")


def test_the_page_with_no_code_where_there_is_no_clipboard(hand, tmp_path):
    with acey(tmp_path, "play") as server:
        url = server.url.replace("127.0.0.1", SCHOOL)
        hand.open(url)
        walk(hand)
        come_back(hand, url)
        from_the_menu(hand, "Progress")
        hand.press(".acey-drawer button", "Copy the code")
        hand.sees(".acey-drawer button", "Select the code to copy it")


def test_jupyterlab(hand, tmp_path):
    with jupyter_lab(tmp_path, options=[f"--ServerApp.local_hostnames={SCHOOL}"]) as url:
        run_in_lab(hand, url.replace("127.0.0.1", SCHOOL))
        walk(hand)
