"""Every route stores the whole game: its moves, its seats, its match and its pending Done."""

import json
import pickle
from base64 import b64encode
from pathlib import Path

import pytest

from acey_widgets import Board, Game, Match, Side, players
from acey_widgets.session import boards
from acey_widgets.session.saved_board import restore_board, save_board
from acey_widgets.session.saved_table import restore_table, save_table
from tests.widgets.support import do

SAMPLES = Path(__file__).parent / "samples"


def sample(version):
    return json.loads((SAMPLES / f"table-{version}.json").read_text("utf-8"))


def as_the_browser_has_it(board):
    return "\n".join(do(board, "record.text")["lines"]) + "\n"


def through_a_file(board, folder):
    board.game.save(folder / "first.txt")
    Game.load(folder / "first.txt").save(folder / "second.txt")
    return Board(Game.load(folder / "second.txt"))


def through_a_download(board, folder):
    file = b64encode(as_the_browser_has_it(board).encode()).decode()
    do(there := Board(), "record.open", file=file)
    return there


def through_the_browser(board, folder):
    do(there := Board(white="novice"), "record.resume", text=as_the_browser_has_it(board))
    return there


def through_a_table(board, folder):
    return Board(restore_table(json.loads(json.dumps(save_table(board._viewer.table)))).game)


def through_a_servers_board(board, folder):
    viewer = boards.viewer_of(Game())
    restore_board(viewer, json.loads(json.dumps(save_board(board._viewer))))
    return Board(viewer.table.game)


def through_another_process(board, folder):
    return Board(pickle.loads(pickle.dumps(board.game)))


@pytest.mark.parametrize("confirmed", [False, True])
@pytest.mark.parametrize(
    "route",
    [
        through_a_file,
        through_a_download,
        through_the_browser,
        through_a_table,
        through_a_servers_board,
        through_another_process,
    ],
)
def test_a_game_comes_back_whole(route, confirmed, tmp_path):
    game = Game(turn="white", dice=["6-5"], seed=7)
    game.match = Match(5, 2, 1)
    board = Board(game, black="expert")
    do(board, "game.roll")
    do(board, "game.play", text="in/19 in/20")
    if confirmed:
        do(board, "game.confirm")
    there = route(board, tmp_path)
    assert there.game is not game
    assert (there.white, there.black, there.match_to) == ("human", "expert", 5)
    assert there.match_score == {"white": 2, "black": 1}
    assert there.snapshot["phase"] == ("roll" if confirmed else "confirm")
    assert there.game.dumps() == game.dumps()


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_a_saved_table_opens_whole(version):
    table = restore_table(sample(version))
    assert (table.held, table.side, table.match) == (True, "white", Match(5, 2, 1))
    assert [seat.word for seat in table.seats.values()] == ["human", "expert"]
    assert save_table(table) == sample(2)


def test_two_people_resume_as_two_people_and_a_player_from_python_keeps_its_seat():
    people, own = Board(), Board(black=players.named("random"))
    there = Board(black="expert")
    do(there, "record.resume", text=as_the_browser_has_it(people))
    assert there.black == "human"
    there.black = bot = players.named("novice")
    do(there, "record.resume", text=as_the_browser_has_it(own))
    assert (there.black, there.snapshot["panels"].get("seating")) == (bot, None)


def test_a_copy_from_an_earlier_moment_belongs_to_no_match():
    game = Game.loads(sample(2)["record"])
    whole, earlier = game.copy(), game.copy(2)
    assert (whole.match, whole.awaits_done) == (Match(5, 2, 1), True)
    assert (earlier.match, earlier.seats[Side.BLACK]) == (None, "expert")
