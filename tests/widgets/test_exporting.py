"""What a notebook shows when it is run to make a page."""

import subprocess
import sys
from html import unescape
from types import SimpleNamespace

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient

from acey_widgets import Board
from acey_widgets.widgets.stored_output import NOT_LIVE

CELLS = [
    "from acey_widgets import *\nBoard(caption='<b>Mine</b>')",
    "Course()",
    "Compare('white: 13(5)', dice='3-3')",
    "App()",
    "Demo('hitting', step=2)",
]
UNATTENDED = {"allow_stdin": False, "store_history": True}


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("ACEY_BOARDS", "VOILA_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


def test_nbconvert_gives_every_board_a_picture_and_a_replay_its_player(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(each) for each in CELLS])
    nbformat.write(notebook, tmp_path / "lesson.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "lesson.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    page = (tmp_path / "lesson.html").read_text("utf-8")
    assert '<script type="application/vnd.jupyter.widget-view+json">' not in page
    assert page.count(f"{NOT_LIVE}</text>") == 5
    assert "&lt;b&gt;Mine&lt;/b&gt;</text>" in page
    assert '"step":2,' in unescape(page.partition("srcdoc=")[2])


@pytest.mark.skipif(ipywidgets.__version__ < "8", reason="its boxes display themselves")
def test_a_board_in_a_box_or_an_output_is_exported_among_its_neighbours():
    sources = [
        "from acey_widgets import *\nimport ipywidgets as w\nb = Board(controls=False)\n"
        "w.HBox([b, w.Label('<i>'), WinBar(b)])",
        "w.Tab([w.VBox([b, Dice(b), MoveList(b)]), w.AppLayout(center=b)])",
        "with w.Output(): display(b)",
        "w.HBox([w.Label('no board')])",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    *ours, plain = (cell.outputs[0].data for cell in NotebookClient(notebook).execute().cells)
    assert [each["text/html"].count(f"{NOT_LIVE}</text>") for each in ours] == [1, 2, 1]
    assert all(words in ours[0]["text/html"] for words in ("&lt;i&gt;", "White: about"))
    view = "application/vnd.jupyter.widget-view+json"
    assert [view in each for each in (*ours, plain)] == [False, False, False, True]


@pytest.mark.parametrize(
    ("request_", "environment", "live"),
    [
        (UNATTENDED, {}, False),
        (UNATTENDED, {"VOILA_BASE_URL": "/"}, True),
        (UNATTENDED, {"ACEY_BOARDS": "live"}, True),
        (UNATTENDED | {"allow_stdin": True}, {}, True),
        (UNATTENDED | {"store_history": False}, {}, True),
        ({}, {}, True),
        ({}, {"ACEY_BOARDS": "pictures"}, False),
    ],
)
def test_a_board_is_live_wherever_somebody_may_be_there(monkeypatch, request_, environment, live):
    shell = SimpleNamespace(parent_header={"content": request_})
    monkeypatch.setattr("builtins.get_ipython", lambda: shell, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    data, _ = Board()._repr_mimebundle_()
    assert ("application/vnd.jupyter.widget-view+json" in data) is live


def test_a_misspelt_setting_is_refused(monkeypatch):
    monkeypatch.setenv("ACEY_BOARDS", "picture")
    with pytest.raises(ValueError, match="'live' or 'pictures'"):
        Board()._repr_mimebundle_()
