import io
import itertools
import subprocess
import sys
from types import SimpleNamespace

import pytest

from acey_widgets import round_robin, simulate

RUNS = {
    "simulate": lambda **options: simulate(games=2, seed=1, **options),
    "round_robin": lambda **options: round_robin(["random", "novice"], games=2, seed=1, **options),
}


@pytest.fixture(autouse=True)
def _a_second_passes_at_each_look_at_the_clock(monkeypatch):
    monkeypatch.setattr("tqdm.std.time", itertools.count().__next__)


@pytest.fixture
def cell(monkeypatch):
    """Each text that the output of a notebook's cell has held."""
    shown = []

    def update(data, **_):
        shown.append(data["text/plain"])

    def display(data, **_):
        assert not shown, "A bar takes one output."
        update(data)
        return SimpleNamespace(update=update)

    shell = SimpleNamespace(kernel=object())
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=display))
    return shown


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize(("terminal", "show"), [(True, True), (True, False), (False, True)])
def test_the_bar_shows_only_on_a_terminal_that_wants_it(monkeypatch, run, terminal, show):
    screen = type("Screen", (io.StringIO,), {"isatty": lambda self: terminal})()
    monkeypatch.setattr(sys, "stderr", screen)
    RUNS[run](progress=show)
    written = screen.getvalue()
    if terminal and show:
        assert "1 of 2 games" in written
        assert "\n" not in written
        assert written.rstrip("\r").rpartition("\r")[2].isspace()
    else:
        assert written == ""


def test_a_program_with_no_console_still_simulates(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert simulate(games=2, seed=1).games == 2


@pytest.mark.parametrize("run", RUNS)
def test_in_a_notebook_the_bar_is_blank_at_both_ends(cell, run):
    RUNS[run]()
    assert any("1 of 2 games" in text for text in cell)
    assert cell[0] == cell[-1] == ""


def test_in_a_notebook_a_bar_that_is_turned_off_takes_no_output(cell):
    simulate(games=2, seed=1, progress=False)
    assert cell == []


def test_in_a_notebook_an_interrupted_bar_vanishes_too(cell):
    def interrupted(position, side):
        raise KeyboardInterrupt

    simulate(interrupted, games=2, seed=1)
    assert any("0 of 2 games" in text for text in cell)
    assert cell[-1] == ""


def test_a_bar_starts_no_thread_and_leaves_the_start_method_open():
    script = """
import multiprocessing, threading
from acey_widgets import simulate
simulate(games=1, seed=1)
print(threading.active_count(), multiprocessing.get_start_method(True))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 None\n"
