"""A round-robin of students' files, and its games on the projector."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from acey_widgets import Game, players, round_robin

SCORE = "def score(position, side):\n    # Zoë's café, déjà vu\n    return -position.pips(side)\n"
CLASS = """
from __future__ import annotations
import dataclasses, random
from acey_widgets.players import Player

@dataclasses.dataclass
class Note:
    text: str

class Mine(Player):
    def choose_play(self, situation):
        print("thinking")
        return random.SystemRandom().choice(situation.plays)

if __name__ == "__main__":
    raise SystemExit
"""
LOOP = "def score(position, side):\n    while True:\n        pass\n"


def folder_of(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return tmp_path


def names(table):
    return {each.name for each in table.standings}


def test_files_play_however_they_were_saved_and_named(tmp_path, capsys):
    files = {
        "notepad.py.txt": SCORE.replace("\n", "\r\n").encode("utf-8-sig"),
        "powershell.py": SCORE.encode("utf-16"),
        "Zoe\u0308 (1).PY": SCORE.encode("cp1252"),
        "random.py": CLASS,
        "expert.py": SCORE.replace("score", "my_bot") + "def helper(x):\n    pass\n",
        "._random.py": b"\0\5\26\7",
    }
    (tmp_path / "__pycache__").mkdir()
    table = round_robin(str(folder_of(tmp_path, files)), games=1, seed=1)
    assert table.broken == {}
    assert names(table) == {"notepad", "powershell", "Zoë (1)", "random", "expert"}
    assert capsys.readouterr().out == ""


BROKEN = {
    "syntax.py": ("\ndef score(position, side)\n", "syntax.py has a syntax error on line 2"),
    "imports.py": ("import no_such_module\n", "imports.py raised ModuleNotFoundError"),
    "quits.py": ("raise SystemExit\n", "quits.py raised SystemExit"),
    "asks.py": ("name = input('Name?')\n", "cannot ask for input, in `name = input"),
    "empty.py": ("", "empty.py has no function `score"),
    "two.py": ("def a(p, s): pass\ndef b(p, s): pass\n", "several bots: a and b"),
    "half.py": (CLASS.replace("choose_play", "choose"), "choose_play"),
    "binary.py": (b"PK\3\4\0\0\xff\xfe\0\1" * 9, "binary.py is not plain text"),
    "huge.py": ("#" * 1_000_001, "huge.py is too large"),
    "essay.docx": (b"PK", "essay.docx is not a Python file"),
    "late.py": (
        "def score(p, s):\n    return 1 / (p.count(s, 'off') < 3)\n",
        "ZeroDivisionError: division by zero, in `return 1 / (p.count",
    ),
}


def test_each_broken_file_is_reported_by_name_and_changes_nothing_for_the_rest(tmp_path):
    folder_of(tmp_path, {"ada.py": SCORE, "bo.py": SCORE})
    sound = round_robin(tmp_path, games=2, seed=1)
    folder_of(tmp_path, {name: content for name, (content, _) in BROKEN.items()})
    (tmp_path / "cy").mkdir()
    table = round_robin(tmp_path, games=2, seed=1)
    assert table.game_rows == sound.game_rows
    assert "cy is a folder" in table.broken["cy"]
    for file, (_, message) in BROKEN.items():
        assert message in table.broken[file.removesuffix(".py")]
    with pytest.raises(ValueError, match="'late' was taken out"):
        table.replay("ada", "late")


@pytest.mark.parametrize("in_a_thread", [False, True], ids=["with timers", "without"])
@pytest.mark.parametrize(
    ("source", "message"),
    [
        (LOOP, "needed over 0.2 seconds for one game"),
        ("import time\ndef score(p, s):\n    time.sleep(0.002)\n    return 0\n", "needed over"),
        ("while True:\n    pass\n", "slow.py took over 0.2 seconds to load"),
    ],
)
def test_a_slow_file_is_taken_out(tmp_path, source, message, in_a_thread):
    bots = [folder_of(tmp_path, {"slow.py": source}), "random", "novice"]
    arguments = {"games": 2, "seed": 1, "seconds_a_game": 0.2}
    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(round_robin, bots, **arguments) if in_a_thread else None
        table = run.result() if run else round_robin(bots, **arguments)
    assert message in table.broken["slow"]
    assert [each.games for each in table.standings] == [2, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_odd_names_stay_text(tmp_path):
    odd = {"<img src=x>$a$.py": SCORE, "two\nlines\udcff.py": SCORE, "<b>.py": "1 / 0"}
    table = round_robin(folder_of(tmp_path, odd), games=1, seed=1)
    assert names(table) == {"<img src=x>$a$", "two\ufffdlines\ufffd"}
    html = table._repr_html_().encode().decode()
    assert "<img src=x>" not in html
    assert "<b>" not in html
    game = table.replay(*names(table))
    assert set(Game.loads(game.dumps()).names.values()) == names(table)


@pytest.mark.parametrize("rules", ["american", "european"])
def test_every_game_replays_as_it_went_even_if_a_bot_cannot_repeat_itself(tmp_path, rules):
    table = round_robin([folder_of(tmp_path, {"dice.py": CLASS}), "random"], rules, games=3)
    assert [row["game"] for row in table.game_rows] == [0, 1, 2]
    for row in table.game_rows:
        game = table.replay(row["black"], row["white"], row["game"])
        turns = 1 + sum(type(event).__name__ == "TurnEnded" for event in game.events)
        assert (game.names[game.winner], turns) == (row["winner"], row["turns"])
        assert game.names["white"] == row["white"]
    with pytest.raises(ValueError, match="no game 3 among the 3"):
        table.replay("dice", "random", 3)
    with pytest.raises(ValueError, match="Did you mean 'dice'"):
        table.replay("dise", "random")


def test_files_give_the_same_games_in_worker_processes(tmp_path):
    seeded = CLASS.replace("random.SystemRandom()", "self.random")
    folder_of(tmp_path, {"ada.py": SCORE, "bo.py": seeded})
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        shared = round_robin(tmp_path, games=2, seed=1, executor=pool)
    assert shared.game_rows == round_robin(tmp_path, games=2, seed=1).game_rows != []


def test_one_file_makes_a_player_and_an_edit_is_seen(tmp_path):
    file = folder_of(tmp_path, {"ada.py": SCORE}) / "ada.py"
    players.load(file).play_turn(game := Game(turn="white", dice=[(6, 5)]))
    assert game.position.pips("white") == 375 - 11
    file.write_text("def score(")
    with pytest.raises(ValueError, match="syntax error"):
        players.load(file)
    with pytest.raises(ValueError, match=r"There is no file bo\.py"):
        players.load(tmp_path / "bo.py")


def test_an_error_quotes_its_own_file_when_another_student_has_the_same_name(tmp_path):
    bots = {}
    for student, line in {"first": "return 1 / 0", "second": "return [][0]"}.items():
        (tmp_path / student).mkdir()
        (tmp_path / student / "bot.py").write_text(f"def score(position, side):\n    {line}\n")
        bots[line] = players.load(tmp_path / student)
    for line, bot in bots.items():
        with pytest.raises(players.BotError) as raised:
            bot.play_turn(Game(turn="white", dice=[(6, 5)]))
        assert f"in `{line}`" in str(raised.value)
