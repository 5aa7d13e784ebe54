import json
from base64 import b64encode
from xml.etree import ElementTree

import pytest

from acey_widgets import Board, Game, Replay, players
from tests.widgets.support import do, refusal, rolled

RECORD = "Acey-Deucey record 1\r\nRules: European\r\nWhite: Zoë\r\n\r\nWhite 6-5: in/19\r\n"


def view(board):
    return board.snapshot["panels"]["record"]["storage"]


def as_file(data):
    return b64encode(data).decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_in_any_usual_encoding(encoding):
    board = Board()
    do(board, "record.open", file=as_file(RECORD.encode(encoding)))
    assert (board.game.names, board.variant) == ({"white": "Zoë"}, "european")
    assert board.dice_left == (5,)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (as_file(RECORD.replace("in/19", "in/18").encode()), "Line 5"),
        (as_file(RECORD.replace("record 1", "record 3").encode()), "format version 3"),
        (as_file(b"#" * 1_000_001), "too large"),
        ("not base 64!", "did not arrive whole"),
        ("é", "did not arrive whole"),
    ],
    ids=["illegal", "newer", "large", "garbled", "not-ascii"],
)
def test_a_bad_file_is_explained_and_the_game_is_kept(file, words):
    assert words in refusal(rolled("white: 13", "6-5"), "record.open", file=file)


def test_resuming_brings_back_the_players_and_leaves_the_first_game_alone():
    game = Game()
    board = Board(game)
    first_key = view(board)["key"]
    assert "unknown player" in refusal(board, "record.resume", text=RECORD, seats={"white": "x"})
    do(board, "record.resume", text=RECORD, seats={"white": None, "black": "expert"})
    assert (board.white, board.black, board.dice_left) == ("human", "expert", (5,))
    assert game.action_count == 0
    assert view(board)["key"] != first_key


def test_boards_set_up_alike_are_of_one_kind_but_never_share_a_key():
    first, second, other = Board(), Board(), Board(black="expert")
    assert view(first)["kind"] == view(second)["kind"] != view(other)["kind"]
    assert view(first)["key"] != view(second)["key"]


def test_only_a_game_that_was_played_here_and_is_unfinished_is_kept():
    game = Game(position="white: 1(2) off(13)", turn="white", dice=["6-5"])
    game.roll()
    board = Board(game)
    assert (view(board)["keep"], view(board)["unused"]) == (False, True)
    do(board, "game.move", source="1", dice=[6])
    assert (view(board)["keep"], view(board)["unused"]) == (True, False)
    do(board, "game.move", source="1", dice=[5])
    assert not view(board)["keep"]


def test_the_record_adds_little_to_a_snapshot_however_long_the_game():
    board, bot = Board(Game("european", seed=3)), players.named("random", seed=1)
    while not board.winner:
        bot.act(board.game)
        assert len(json.dumps(board.snapshot["panels"]["record"])) < 450
    assert len(board.game.dumps()) > 3000
    assert do(board, "record.text")["lines"] == board.game.dumps().splitlines()


def test_a_replay_offers_its_whole_game_and_stores_nothing():
    game = Game.loads(RECORD)
    replay = Replay(game)
    assert do(replay, "record.text")["lines"] == game.dumps().splitlines()
    assert view(replay) is None


def test_the_picture_is_standalone_svg_of_what_is_on_show():
    board = rolled("white: 13", "6-5", caption="<script>&")
    do(board, "editor.open")
    do(board, "editor.set", position="white: 8(3)")
    picture = ElementTree.fromstring(do(board, "record.picture"))
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert "White has 3 on the 8-point" in picture[0].text
    assert picture[-1].text == "<script>&"


def download(board):
    return "\n".join(do(board, "record.text")["lines"]).encode()


def mid_chain_as_black():
    board = Board(Game(turn="black", dice=["1-2"]), white="expert")
    do(board, "game.roll")
    do(board, "game.play", text="in/24")
    return board


def test_a_download_brings_its_seats_to_another_board():
    there = Board(black="novice")
    do(there, "record.open", file=as_file(download(mid_chain_as_black())))
    assert (there.white, there.black, there.dice_left) == ("expert", "human", (2,))
    assert there.snapshot["offers"]


@pytest.mark.parametrize(
    ("side", "seats"),
    [("white", ("novice", "human")), ("black", ("human", "novice")), (None, ("human", "human"))],
)
def test_a_record_with_no_seats_asks_before_the_computer_plays(side, seats):
    there, game = Board(black="novice"), mid_chain_as_black().game
    game.seats = {}
    do(there, "record.open", file=as_file(game.dumps().encode()))
    assert (there.snapshot["bot"], there.status) == (
        False,
        "Black is to play. Which side is yours?",
    )
    refusal(there, "game.bot")
    do(there, "seating.choose", side=side)
    assert (there.white, there.black, there.snapshot["bot"]) == (*seats, side == "black")
