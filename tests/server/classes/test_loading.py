"""A class is in memory only while it is in use."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.store import ClassStore
from tests.server.classes.support import LESSON_FILE, Pupil, Teacher, until
from tests.server.classes.test_class import RIGHT, ask, pupils, results


@pytest.fixture
def loads(monkeypatch):
    """The code of a class, for each time that its students are read."""
    codes, read = [], ClassStore.students_of

    def students_of(store, room):
        codes.append(room.code)
        return read(store, room)

    monkeypatch.setattr(ClassStore, "students_of", students_of)
    return codes


def test_only_the_class_that_is_opened_is_read_and_once_for_all_who_come_together(server, loads):
    first, second = Teacher(server), Teacher(server)
    keys = [each.key for each in pupils(server, first, *"ABCDEF")]
    pupils(server, second, "Zed")
    server.restart()
    loads.clear()
    listed = server.visitor(owner=True).open("classes")["classes"]
    assert ([each["students"] for each in listed], loads) == ([1, 6], [])
    with ThreadPoolExecutor(6) as pool:
        back = list(pool.map(lambda key: Pupil(server, first.code, key=key), keys))
    assert [each.channel["name"] for each in back] == list("ABCDEF")
    assert loads == [first.code]


def test_a_class_that_nobody_uses_is_unloaded_and_still_gets_its_games_result(serve, loads):
    server = serve(idle_boards=0)
    teacher = Teacher(server)
    [ann] = pupils(server, teacher, "Ann")
    ann.play(RIGHT)
    teacher.do("round.start", short=True)
    table = ann.open_table()
    server.call(server.site.sweep)
    assert (teacher.view["here"], len(loads)) == (1, 1)
    for channel in (teacher.channel, ann.channel, ann.board):
        channel.client.send(channel.name, close=True)
        channel.client.catch_up()
    server.call(server.site.sweep)
    assert table.do("match.resign", side="white")["ok"]
    assert results(teacher).loc["Ann", ["solved", "games", "wins"]].tolist() == [1, 1, 0]
    assert len(loads) == 2


def test_a_long_lesson_file_is_read_elsewhere_with_the_same_outcome(teacher):
    def open_class(text):
        padding = "# A teacher's note.\n" * 2000
        return teacher.open_class(title="", file=b64encode(f"{text}{padding}".encode()).decode())

    assert "line 2" in open_class("format = 1\n[[lesson]]\ndice = 9\n")
    code = open_class(f'title = "Week 1"\n{LESSON_FILE}')["code"]
    assert teacher.client.open(f"teacher:{code}")["view"]["title"] == "Week 1"


def test_an_order_reaches_every_board_of_a_large_class(server, teacher):
    everyone = pupils(server, teacher, *(f"Student {number}" for number in range(20)))
    ask(teacher)
    for pupil in everyone:
        until(pupil.board, "snapshot", lambda shown: "Your teacher asks" in shown["status"])


def test_a_board_that_an_order_has_yet_to_reach_takes_no_move_from_before_it(
    server, teacher, monkeypatch
):
    [ann] = pupils(server, teacher, "Ann")
    monkeypatch.setattr(LiveClass, "_tell_students", lambda *_: None)
    ask(teacher)
    assert ann.board.do("game.play", text=RIGHT)["stale"]
    assert "Your teacher asks" in ann.snapshot["status"]
