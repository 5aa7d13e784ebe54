"""The lower bounds of pyproject.toml, under the oldest JupyterLab and under Colab's own pins."""

import os
import secrets
import shutil
import subprocess
import tomllib
from contextlib import contextmanager

import pytest

from tests.browser.harness import Server, free_port, new_page
from tests.browser.harness.server import private_environment
from tests.browser.own_tools import NOTEBOOK, TALL, click_through
from tests.hosts.environments import python_with
from tests.hosts.hands import PlaywrightHand
from tests.hosts.servers import APP, jupyter_lab, run_in_lab, write_notebook
from tests.hosts.walk import walk
from tools.environment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
FLOOR = [need.replace(">=", "==") for need in PROJECT["dependencies"]]
SET_UPS = {
    "colab": [
        *FLOOR,
        *("notebook==6.5.7", "ipykernel==6.17.1", "ipython==7.34.0"),
        *("jupyter-client==7.4.9", "jupyter-server==2.14.0"),
    ],
    # JupyterLab 4 cannot draw ipywidgets 7.
    "lab": [
        *(pin for pin in FLOOR if not pin.startswith("ipywidgets")),
        *("ipywidgets==8.1.5", "jupyterlab==4.2.5", "ipykernel==6.29.5"),
    ],
}
OTHERS = [
    "from acey_widgets import *\nBoard()",
    "Compare('white: 13(5)', dice='3-3')",
    "Course()",
    "Replay(Game(seed=1))",
]


def python_of(name):
    return python_with(name, *SET_UPS[name], "pytest", "hypothesis", "babel")


@pytest.fixture
def hand(browser):
    with new_page(browser) as page:
        yield PlaywrightHand(page)


@pytest.mark.parametrize("name", SET_UPS)
def test_the_doctor_finds_no_problem(name, tmp_path):
    python = python_of(name)
    variables = private_environment(tmp_path) | {"PATH": os.path.dirname(python)}
    subprocess.run([python, "-m", "acey_widgets.cli", "doctor"], env=variables, check=True)


def test_the_widgets_own_tests_pass_on_colabs_pins():
    tests = ["-m", "pytest", "-q", "tests/widgets", "tests/text"]
    subprocess.run([python_of("colab"), *tests], cwd=ROOT, check=True)


def test_the_oldest_jupyterlab(hand, tmp_path):
    with jupyter_lab(tmp_path, python_of("lab")) as url:
        run_in_lab(hand, url)
        walk(hand)


@contextmanager
def classic_notebook(hand, path):
    port, token = free_port(), secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--NotebookApp.token={token}"]
    command = [python_of("colab"), "-m", "notebook", f"--port={port}", *options]
    with Server(command, port, home=path.parent) as server:
        hand.open(f"{server.url}/notebooks/{path.name}?token={token}")
        hand.wait("() => window.Jupyter?.notebook?.kernel?.widget_manager")
        hand.wait("() => Jupyter.notebook.kernel.info_reply?.status")
        yield


def test_the_parts_work_on_the_oldest_ipywidgets(browser, tmp_path):
    shutil.copy(NOTEBOOK, tmp_path)
    with new_page(browser, viewport=TALL) as page:
        hand = PlaywrightHand(page)
        with classic_notebook(hand, tmp_path / NOTEBOOK.name):
            hand.run("() => { Jupyter.notebook.execute_all_cells() }")
            click_through(page)


def test_the_classic_notebook_on_colabs_pins_plays_and_stores_every_picture(hand, tmp_path):
    write_notebook(tmp_path / "app.ipynb", APP, *OTHERS)
    with classic_notebook(hand, tmp_path / "app.ipynb"):
        hand.run("() => { Jupyter.notebook.execute_cells([0]) }")
        walk(hand)
        hand.run("() => { Jupyter.notebook.execute_cell_range(1, Jupyter.notebook.ncells()) }")
        # The app's two boards, a pair, and one in each other cell.
        hand.wait("(n) => document.querySelectorAll('.acey-board').length === n", len(OTHERS) + 3)
        hand.sees(".acey-pair .acey-compare", "European")
        cells = hand.run("() => Jupyter.notebook.toJSON().cells")
    for cell in cells:
        [output] = cell["outputs"]
        assert "<svg" in output["data"]["image/svg+xml"], cell["source"]
