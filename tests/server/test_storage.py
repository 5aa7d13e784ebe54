"""What the database brings back."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from acey_widgets import App, lessons
from tests.server.support import seated
from tools.bench.records import long_game

SAMPLE = Path(__file__).with_name("samples") / "database-1.sql"
ANA, BEN = "a" * 32, "b" * 32


def test_a_database_of_version_1_opens_whole(serve, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript(SAMPLE.read_text(encoding="utf-8"))
    server = serve({"database": tmp_path / "old.sqlite"})
    own = server.visitor(key=ANA).open("board:computer")
    assert (own["snapshot"]["phase"], own["options"]["show_pips"]) == ("confirm", True)
    assert own["snapshot"]["names"] == {"black": "Expert"}
    ben = server.visitor(key=BEN)
    [[code, *names]] = ben.open("lobby").ask("lobby.read")["data"]["tables"]
    table = ben.open(f"table:{code}")
    assert (names, table["tableStatus"]["side"]) == (["Ana", "Ben"], "black")
    assert table["tableStatus"]["allowsHints"]
    assert table["snapshot"]["panels"]["match"]["score"] == [3, 1, 0]


def test_the_courses_guided_game_comes_back_with_its_pending_done(serve):
    server = serve({"lessons": lessons.track("quick", "european")})
    board, random = server.visitor().open("board:learn"), Random(1)
    board.do("lesson.go", index=len(server.site.settings.lessons) - 1)
    while board.now()["phase"] != "confirm":
        assert board.step(random)
    shown = [board["snapshot"][key] for key in ("position", "dice", "phase")]
    server.restart()
    board.client.connect().open(board.name)
    assert [board["snapshot"][key] for key in ("position", "dice", "phase")] == shown
    assert board.do("game.confirm")["ok"]


def test_a_game_that_the_browser_stored_under_voila_is_offered_on_the_same_page(server):
    app, client = App(), server.visitor()
    for page in ("computer", "friend"):
        here = client.open(f"board:{page}")["snapshot"]["panels"]["record"]["storage"]
        assert here["kind"] == app.board(page).snapshot["panels"]["record"]["storage"]["kind"]
        assert here["unused"]


def test_a_long_game_comes_back_whole_on_an_own_board_and_at_a_table(server):
    game = long_game(200)
    own = server.visitor().open("board:friend")
    assert own.do("record.resume", text=game.dumps(), seats={})["ok"]
    channels = [own, *seated(server, game)]
    before = [(each.now()["position"], each["snapshot"]["log"]) for each in channels]
    server.restart()
    for each in channels:
        each.client.connect().open(each.name)
    assert [(each.now()["position"], each["snapshot"]["log"]) for each in channels] == before
    assert own.do("game.roll")["ok"]
