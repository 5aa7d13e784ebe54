"""`acey learn` and `acey play`, as their users meet them."""

import secrets
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import acey, new_page, visits
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.browser.harness.hosts import jupyter_options
from tests.browser.harness.site import stay_on
from tests.browser.harness.tabs import JupyterTab


def test_learn_opens_a_start_page_that_keeps_its_picture_if_run_early_and_then_plays(
    browser, tmp_path
):
    token = secrets.token_hex(16)
    page = new_page(browser, reduced_motion=True)
    with acey(tmp_path, "learn", *jupyter_options(token)) as server, page.context:
        held = []
        page.route(
            "**/api/sessions*",
            lambda route: (
                held.append(route) if route.request.method == "POST" else route.continue_()
            ),
        )
        page.goto(f"{server.url}/?token={token}")
        expect(page.get_by_text("| Initializing")).to_be_visible(timeout=FIRST_RENDER_MS)
        page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
        JupyterTab(page).command("notebook:run-cell")
        expect(page.get_by_text("still initializing")).to_be_visible()
        page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(0)")
        held[0].continue_()
        page.locator(".Toastify button").click()
        visits.take_the_course_link(page)


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_play_allows_itself_enough_open_files_for_a_school(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        server = acey(tmp_path, "play")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    with server:
        assert psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE)[0] > 1000


def test_play_serves_a_phone_on_loopback_with_no_code_and_no_outside_request(browser, tmp_path):
    page = new_page(browser, viewport=(360, 740), touch=True, is_mobile=True, reduced_motion=True)
    with acey(tmp_path, "play") as server, page.context:
        outside = stay_on(page, server.url)
        page.goto(server.url)
        visits.take_the_play_link(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert "import" not in page.inner_text("body").split()
        assert outside == []
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
