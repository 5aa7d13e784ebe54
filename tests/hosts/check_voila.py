"""Voilà, for whoever installs it. It has an environment of its own, since it opens a route."""

from urllib.request import urlopen

import pytest

from tests.browser import test_app, test_board_hosts, test_one_screen, test_slow_start
from tests.browser.harness import Server, Voila, free_port
from tests.browser.harness.hosts import jupyter_options
from tests.browser.harness.stranger import Stranger
from tests.hosts.environments import python_with
from tools.environment import ROOT


@pytest.fixture(scope="module")
def python():
    return python_with("voila", "voila>=0.5.13", "jupyterlab", "ipykernel", "segno", "ifaddr")


@pytest.fixture(scope="module")
def running_voila(browser, python):
    with Voila(browser, python) as running:
        yield running


@pytest.fixture
def voila(running_voila):
    yield running_voila
    running_voila.close_tabs()


@pytest.mark.parametrize("screen", [{}, test_app.PHONE], ids=["desktop", "dark-phone"])
def test_a_newcomer_uses_the_app(voila, screen):
    test_app.test_a_newcomer_learns_plays_switches_and_comes_back_after_a_reload(voila, screen)


@pytest.mark.parametrize(
    "check",
    [
        test_one_screen.test_the_app_in_a_window_of_its_own_is_one_screen_at_every_size,
        test_board_hosts.test_a_chain_is_played_by_mouse_and_keys_in_every_host,
        test_slow_start.test_boards_and_the_menu_answer_after_missing_the_time_limit,
    ],
)
def test_as_in_the_other_hosts(voila, check):
    check(voila)


@pytest.mark.parametrize(
    ("command", "leaks"),
    [
        (["jupyterlab"], True),  # which shows that the walk can find a leak
        (["jupyterlab", f"--config={ROOT / 'binder/jupyter_server_config.json'}"], False),
        (["acey_widgets.cli", "learn", "."], False),
    ],
    ids=["plain", "with our extension", "acey learn"],
)
def test_beside_voila_our_servers_give_a_stranger_no_file(python, tmp_path, command, leaks):
    served, port = tmp_path / "served", free_port()
    stranger = Stranger(tmp_path, served)
    start = [python, "-m", *command, "--no-browser", f"--port={port}", *jupyter_options("t")]
    variables = {"PYTHONPATH": stranger.import_path}
    with Server(start, port, home=tmp_path, cwd=served, env=variables) as server:
        found = stranger.leaks(server)
        assert "GET /voila/files/marks.png" in found if leaks else found == []
        if "learn" not in command:
            with urlopen(f"{server.url}/voila/files/marks.png?token=t") as picture:
                assert picture.read() == (served / "marks.png").read_bytes()
