"""The Play link, on a server that binder/postBuild has set up."""

import subprocess
import sys

import pytest

from tests.browser.harness import Server, free_port, new_page
from tests.browser.harness.browser import FIRST_RENDER_MS
from tests.browser.harness.server import private_environment
from tools.environment import ROOT


@pytest.mark.wide
def test_the_voila_link_opens_where_other_sites_never_answer(browser, tmp_path):
    subprocess.run(
        ROOT / "binder/postBuild", cwd=ROOT, env=private_environment(tmp_path), check=True
    )
    port, outside = free_port(), []
    options = [f"--port={port}", "--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=t"]
    command = [sys.executable, "-m", "jupyter_server", *options]
    with Server(command, port, home=tmp_path, cwd=ROOT) as server, new_page(browser) as page:
        page.route(lambda url: url.startswith("https:"), lambda route: outside.append(route))
        link = f"{server.url}/voila/render/notebooks/play-page.ipynb?token=t"
        page.goto(link, wait_until="commit")
        page.locator("[data-page=learn]").click(timeout=FIRST_RENDER_MS)
        page.locator("[data-pick=full]").wait_for()
        assert "stylesheet" not in [route.request.resource_type for route in outside]
        assert page.locator(".acey-menu").get_attribute("data-fill") == "true"
