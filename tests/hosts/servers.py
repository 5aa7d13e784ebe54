"""Jupyter as its users start it, on any Python, for any browser."""

import secrets
import sys
from contextlib import contextmanager

import nbformat

from tests.browser.harness import Server, free_port
from tests.browser.harness.hosts import KERNELSPEC, jupyter_options
from tests.browser.harness.tabs import KERNEL_IS_READY

APP = "from acey_widgets import App\nApp()"
SCHOOL = "school.test"
"""A name that our Chromium takes for this computer, but does not trust as it does localhost."""


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), path)


@contextmanager
def jupyter_lab(home, python=sys.executable, options=()):
    """Gives the address of a notebook that holds an `App`."""
    write_notebook(home / "app.ipynb", APP)
    port, token = free_port(), secrets.token_hex(16)
    command = [python, "-m", "jupyterlab", "--no-browser", f"--port={port}", *options]
    with Server([*command, *jupyter_options(token)], port, home=home) as server:
        yield f"{server.url}/lab/tree/app.ipynb?token={token}"


def run_in_lab(hand, url):
    hand.open(url)
    hand.wait(KERNEL_IS_READY)
    hand.wait("() => !document.querySelector('#jupyterlab-splash')")
    hand.run("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
