"""A real JupyterHub on loopback, with the extension in each user's server."""

import json
import os
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, free_port, new_page
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.hosts.hands import PlaywrightHand
from tests.hosts.servers import APP, run_in_lab, write_notebook
from tests.hosts.walk import walk
from tools.environment import ROOT


def configuration(home, port):
    return {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{port}",
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{free_port()}"},
        "Authenticator": {"allow_all": True},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{home}/{{username}}"},
        "Spawner": {
            "cmd": [sys.executable, "-m", "jupyterhub.singleuser"],
            "args": [
                "--allow-root",
                "--LabApp.expose_app_in_browser=True",
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                f"--config={ROOT / 'binder/jupyter_server_config.json'}",
            ],
            "env_keep": [name for name in os.environ if name.startswith(("PATH", "PYTHON"))],
            "http_timeout": FIRST_RENDER_MS // 1000,
        },
    }


def signed_in(browser, hub, name, then):
    page = new_page(browser, reduced_motion=True)
    page.goto(f"{hub}/hub/login?next={then}")
    page.fill("[name=username]", name)
    page.fill("[name=password]", "any")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "/hub/login" not in url)
    return page


@pytest.fixture(scope="module")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def hub(homes):
    port = free_port()
    (homes / "hub.json").write_text(json.dumps(configuration(homes, port)), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterhub", "--config=hub.json"]
    with Server(command, port, home=homes) as server:
        server.wait_for_log("JupyterHub is now running")
        yield server.url
        print(server.log[-4000:])


def test_a_learner_with_a_login_uses_the_page_and_a_notebook(browser, hub, homes):
    with signed_in(browser, hub, "learner", "/hub/user-redirect/acey/") as page:
        page.wait_for_url(f"{hub}/user/learner/acey/")
        walk(PlaywrightHand(page))
    write_notebook(homes / "learner/app.ipynb", APP)
    with signed_in(browser, hub, "learner", "/hub/home") as page:
        hand = PlaywrightHand(page)
        run_in_lab(hand, f"{hub}/user/learner/lab/tree/app.ipynb")
        walk(hand)


def test_guests_join_a_teacher_and_another_user_is_no_more_than_a_guest(browser, hub):
    home = f"{hub}/user/teacher/acey/"
    teacher = signed_in(browser, hub, "teacher", "/hub/user-redirect/acey/")
    teacher.wait_for_url(home)
    teacher.get_by_role("link", name="Teach a class").wait_for()
    guest = new_page(browser, viewport=(360, 640), touch=True, reduced_motion=True)
    for path in ("join/AAAA-AAAA", "files/page.js", "socket"):
        assert guest.request.get(home + path).status == 403, path

    teacher.locator("[data-page=anywhere]").click()
    teacher.locator("form").get_by_role("button", name="Invite").click()
    link = teacher.get_by_role("textbox", name="The link").input_value()
    assert link.startswith(f"{home}join/"), link
    guest.goto(link)
    guest.get_by_role("button", name="Play", exact=True).click()
    guest.get_by_role("button", name="Roll", exact=True).click()
    expect(teacher.locator(".acey[data-phase]")).not_to_have_attribute("data-phase", "opening")

    other = signed_in(browser, hub, "other", "/hub/home")
    for page in (guest, other):
        page.goto(home)
        expect(page.locator("[data-page=learn]")).to_be_visible()
        expect(page.get_by_role("link", name="Teach a class")).to_have_count(0)
        page.goto(f"{home}class")
        assert "/hub/" in page.url, page.url
        assert page.request.get(f"{hub}/user/teacher/api/kernels").status == 403

    teacher.goto(home)
    teacher.get_by_role("button", name="Back").click()
    teacher.get_by_role("link", name="Teach a class").click()
    teacher.get_by_role("button", name="Open the class").click()
    teacher.wait_for_url(f"{home}teach/*")
    guest.goto(home)
    guest.get_by_label("Code of a game or class").fill(teacher.url.rpartition("/")[2])
    guest.keyboard.press("Enter")
    guest.get_by_label("Your name").fill("Student")
    guest.keyboard.press("Enter")
    expect(teacher.get_by_text("Student", exact=True).first).to_be_attached()
