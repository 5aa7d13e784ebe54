"""Students' notebooks, moves as text, and the limit on a move."""

import time
from concurrent.futures import ThreadPoolExecutor

import nbformat
import pytest

from acey_widgets import players, round_robin, simulate

SCORE = "def score(position, side):\n    return -position.pips(side)\n"
WORKED_ON = [
    "%pip install acey-widgets\nfrom acey_widgets import *\nimport not_installed as plt",
    "def score(position, side):\n    return 1 / 0",
    "WEIGHTS = {}\nfor name in ['pips']:\n    WEIGHTS[name] = 1\nWEIGHTS.update(sign=-1)",
    "%%time\ndef lead(position, side):\n    return WEIGHTS['sign'] * position.pips(side)",
    "def score(position, side):\n    return (WEIGHTS['pips']\n% 2) * lead(position, side)",
    "position = input()\nresult = simulate(score, games=10**6)\nplt.plot(result)\n!ls\nscore?",
    "this cell is just my notes",
]


def save(path, cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    v4 = nbformat.v4
    made = [v4.new_markdown_cell("def score("), *map(v4.new_code_cell, cells)]
    made[1].outputs = [v4.new_output("display_data", {"image/png": "A" * 2_000_000})]
    nbformat.write(v4.new_notebook(cells=made), path)


def test_a_notebook_that_was_worked_in_plays_as_the_clean_file_does(tmp_path):
    save(tmp_path / "worked/ada/homework/bot.ipynb", WORKED_ON)
    save(tmp_path / "worked/ada/homework/.ipynb_checkpoints/bot.ipynb", ["old"])
    (tmp_path / "ada.py").write_text(SCORE)
    worked, clean = (
        round_robin([entry, "random"], games=2, seed=1)
        for entry in (tmp_path / "worked", tmp_path / "ada.py")
    )
    assert worked.broken == {}
    assert worked.game_rows == clean.game_rows


def test_every_student_has_a_row_with_the_reason(tmp_path):
    save(tmp_path / "ada.ipynb", [SCORE])
    save(tmp_path / "bo.ipynb", [SCORE, "def score(position, side)\n    return 1"])
    save(tmp_path / "cy.ipynb", ["1 + 1"])
    save(tmp_path / "di.ipynb", ["def score(position, side):\n    raise NotImplementedError()"])
    (tmp_path / "ed.ipynb").write_text("<html>")
    table = round_robin([tmp_path, "random"], games=1, seed=1)
    problems = {row["name"]: row["problem"] for row in table.rows}
    assert problems["ada"] == problems["random"] == ""
    assert "syntax error in code cell 2, on line 1" in problems["bo"]
    assert "has no function `score" in problems["cy"]
    assert "raised NotImplementedError" in problems["di"]
    assert "is not a notebook" in problems["ed"]
    assert str(table).count("taken out") == 4


class First(players.Player):
    def choose_play(self, situation):
        return situation.plays[0]

    def choose_double(self, situation):
        return 6


class InWriting(players.Player):
    def choose_play(self, situation):
        return str(situation.plays[0])

    def choose_double(self, situation):
        return "6-6"


@pytest.mark.parametrize("rules", ["american", "european"])
def test_moves_as_text_play_the_same_games(rules):
    first, second = (
        simulate("random", bot("same"), rules, games=3, seed=1).rows for bot in (First, InWriting)
    )
    assert first == second


@pytest.mark.parametrize(
    ("text", "why"), [("13/8", "no checker"), ("hello", "hello"), ("in/24", "")]
)
def test_text_that_is_no_whole_play_is_reported_with_the_rule(text, why):
    bot = InWriting()
    bot.choose_play = lambda situation: text
    with pytest.raises(players.BotError, match=f"answered '{text}' to .*{why}"):
        simulate(bot, games=1, seed=1)


def loops(position, side):
    while True:
        pass


def sleeps(position, side):
    time.sleep(0.3)
    return 0


@pytest.mark.parametrize("bot", [loops, sleeps])
def test_a_match_and_a_tournament_have_the_same_limit_on_a_move(bot):
    limit, words = {"games": 1, "seconds_a_move": 0.05}, "took over 0.05 seconds on one play"
    with pytest.raises(players.BotError, match=words):
        simulate(bot, **limit)
    with ThreadPoolExecutor(1) as no_timers:
        table = no_timers.submit(round_robin, [bot, "random"], **limit).result()
    assert words in table.broken[bot.__name__]
