"""What someone with no token gets from the Jupyter servers that the kit sets up."""

import json
import os
import sys
import tomllib
from contextlib import ExitStack, closing

from tests.browser.harness import Server, free_port
from tests.browser.harness.hosts import jupyter_options
from tests.browser.harness.stranger import Stranger
from tests.server.client import Client
from tests.server.support import invited
from tools.environment import ROOT

# Like Voilà's, it is turned on by being installed, and has a route that asks for no login.
LIKE_VOILA = """
from tornado.web import StaticFileHandler
def _jupyter_server_extension_points():
    return [{"module": __name__}]
def _load_jupyter_server_extension(server):
    route = server.base_url + "voila/files/(.*)", StaticFileHandler, {"path": server.root_dir}
    server.web_app.add_handlers(".*$", [route])
"""


def serve_beside_a_leftover_voila(stack, home, *command):
    stranger, port = Stranger(home, home / "served"), free_port()
    (home / "old/voila").mkdir(parents=True)
    (home / "old/voila/__init__.py").touch()
    (home / "old/voila/server_extension.py").write_text(LIKE_VOILA, "utf-8")
    turned_on = {"ServerApp": {"jpserver_extensions": {"voila.server_extension": True}}}
    (home / "jupyter_config_dir/jupyter_server_config.d/voila.json").write_text(
        json.dumps(turned_on)
    )
    path = os.pathsep.join([stranger.import_path, str(home / "old"), str(ROOT)])
    start = [sys.executable, "-m", *command, "--no-browser", f"--port={port}"]
    start += jupyter_options("t")
    server = Server(start, port, home=home, cwd=home / "served", env={"PYTHONPATH": path})
    return stranger, stack.enter_context(server)


def test_acey_learn_has_no_route_for_a_stranger_and_none_of_voilas(tmp_path):
    with ExitStack() as stack:
        command = "acey_widgets.cli", "learn", "."
        stranger, server = serve_beside_a_leftover_voila(stack, tmp_path, *command)
        routes = stranger.routes(server)
        assert any(route.startswith("/api/contents") for route in routes)
        assert [route for route in routes if "voila" in route] == []
        assert stranger.leaks(server) == []


def test_a_guest_of_the_extension_gets_its_pages_alone(tmp_path):
    with ExitStack() as stack:
        command = "jupyterlab", f"--config={ROOT / 'binder/jupyter_server_config.json'}"
        prefix = "/user/teacher-1/"
        stranger, server = serve_beside_a_leftover_voila(
            stack, tmp_path, *command, f"--ServerApp.base_url={prefix}"
        )
        invited(stack.enter_context(closing(Client(f"{server.url}{prefix}acey/", token="t"))))
        assert f"{prefix}voila/files/(.*)$" in stranger.routes(server)
        assert stranger.leaks(server, prefix) == []


def test_no_install_brings_voila():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [project["dependencies"], project["optional-dependencies"]]
    assert "voila" not in f"{needs} {(ROOT / 'binder/requirements.txt').read_text()}".lower()
