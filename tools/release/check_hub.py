"""Check the extension on a real JupyterHub, on loopback.

    pip install jupyterhub
    npm install --global configurable-http-proxy
    python -m tools.release.check_hub

A teacher signs in and invites a friend who has no account. Another user of the hub, who is signed
in, must be no more than a stranger on the teacher's server.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from tests.browser.harness import Server, chromium, free_port, new_page
from tests.browser.harness.browser import FIRST_RENDER_MS
from tools.environment import ROOT


def configuration(home: Path, port: int) -> dict[str, object]:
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
            "args": ["--allow-root", f"--config={ROOT / 'binder/jupyter_server_config.json'}"],
            "env_keep": [name for name in os.environ if name.startswith(("PATH", "PYTHON"))],
            "http_timeout": FIRST_RENDER_MS // 1000,
        },
    }


def signed_in(browser: Browser, hub: str, name: str, then: str) -> Page:
    page = new_page(browser, reduced_motion=True)
    page.goto(f"{hub}/hub/login?next={then}")
    page.fill("[name=username]", name)
    page.fill("[name=password]", "any")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "/hub/login" not in url)
    return page


def check(browser: Browser, hub: str) -> None:
    home = f"{hub}/user/teacher/acey/"
    teacher = signed_in(browser, hub, "teacher", "/hub/user-redirect/acey/")
    teacher.wait_for_url(home)
    teacher.get_by_role("link", name="Teach a class").wait_for()
    guest = new_page(browser, viewport=(360, 640), touch=True, reduced_motion=True)
    for path in ("join/AAAA-AAAA", "files/page.js", "socket"):
        assert guest.request.get(home + path).status == 403, path
    print("The teacher is the owner, and nothing answers a stranger.")

    teacher.locator("[data-page=anywhere]").click()
    teacher.locator("form").get_by_role("button", name="Invite").click()
    link = teacher.get_by_role("textbox", name="The link").input_value()
    assert link.startswith(f"{home}join/"), link
    guest.goto(link)
    guest.get_by_role("button", name="Play", exact=True).click()
    guest.get_by_role("button", name="Roll", exact=True).click()
    expect(teacher.locator(".acey[data-phase]")).not_to_have_attribute("data-phase", "opening")
    print("A friend with no account plays by the link.")

    other = signed_in(browser, hub, "other", "/hub/home")
    for page in (guest, other):
        page.goto(home)
        expect(page.locator("[data-page=learn]")).to_be_visible()
        expect(page.get_by_role("link", name="Teach a class")).to_have_count(0)
        page.goto(f"{home}class")
        assert "/hub/" in page.url, page.url
        assert page.request.get(f"{hub}/user/teacher/api/kernels").status == 403
    print("Neither the friend nor another user reaches the teacher's page or the kernels.")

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
    print("A student joins the teacher's class by its code.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home, port = Path(folder), free_port()
        (home / "hub.json").write_text(json.dumps(configuration(home, port)), encoding="utf-8")
        command = [sys.executable, "-m", "jupyterhub", "--config=hub.json"]
        with Server(command, port, home=home) as hub, chromium() as browser:
            hub.wait_for_log("JupyterHub is now running")
            try:
                check(browser, hub.url)
            except BaseException:
                print(hub.log[-4000:])
                raise


if __name__ == "__main__":
    main()
