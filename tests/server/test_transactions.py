"""Each kind of change is stored whole or not at all, and is shown only once it is stored."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from acey_widgets.server.connection import SocketHandler
from tests.server.classes.support import LESSON_FILE, Pupil, Teacher
from tests.server.support import TABLES, friends, full_disk, invited

RIGHT, WRONG = "in/20 23/20", "in/20 in/22"
OF_A_SNAPSHOT = ("position", "dice", "phase", "names", "status")
CHANGES = {}
"""Each sets a scene, and returns the change to make in it."""


def change(scene):
    CHANGES[scene.__name__] = scene
    return scene


def class_of_two(server, *orders):
    teacher = Teacher(server)
    ann, bo = (Pupil(server, teacher.code, name) for name in ("Ann", "Bo"))
    for order in orders:
        teacher.do("question.use_exercise", exercise=0)
        assert teacher.do(order, short=True) is None
    return teacher, ann, bo


def order(command, *before, **fields):
    def scene(server):
        teacher, ann, _ = class_of_two(server, *before)
        if "question.ask" in before:
            ann.play(RIGHT)
        student = teacher.row("Ann")["id"]
        return lambda: teacher.channel.ask(command, student=student, **fields)

    CHANGES[command] = scene


order("student.rename", name="Anna")
order("student.new_code")
order("student.remove", "round.start", "question.ask")
order("question.ask")
order("question.show_answers", "question.ask")
order("question.end", "question.ask")
order("round.start", short=True)
order("round.end", "round.start")
order("class.set_open", is_open=False)
order("class.set_joining", locked=True, asks_number=True)
order("exercises.set", text=f'{LESSON_FILE}[[lesson]]\nid = "new"\ntask = "Tap."\nanswer = 5\n')
order("class.delete", "round.start")


@change
def open_class(server):
    teacher = Teacher(server)
    return lambda: teacher.classes.ask("class.open", variant="american", track="quick")


@change
def join(server):
    pupil = Pupil(server, Teacher(server).code)
    return lambda: pupil.channel.ask("student.join", name="Ann")


@change
def move_to_another_device(server):
    teacher, ann, bo = class_of_two(server, "round.start")
    ann.open_table(), bo.open_table()
    teacher.do("student.new_code", student=teacher.row("Ann")["id"])
    phone, code = Pupil(server, teacher.code), teacher.row("Ann")["rejoin"]
    return lambda: phone.channel.ask("student.join", name="Ann", rejoin=code)


@change
def give_number(server):
    teacher, ann, _ = class_of_two(server)
    teacher.do("class.set_joining", asks_number=True)
    return lambda: ann.channel.ask("student.number", number="007")


@change
def mend_the_open_exercise(server):
    teacher, ann, _ = class_of_two(server)
    ann.play(WRONG)
    return lambda: teacher.channel.ask("exercises.set", text=LESSON_FILE.replace("7(2)", "8(2)"))


@change
def pair_a_latecomer_with_the_teacher(server):
    teacher, *_ = class_of_two(server, "round.start")
    Pupil(server, teacher.code, "Cy")
    return lambda: teacher.channel.ask("round.start", short=True, with_teacher=True)


@change
def take_an_answer_back(server):
    _, ann, _ = class_of_two(server, "question.ask")
    ann.play(RIGHT)
    return lambda: ann.board.do("game.undo")


@change
def go_on_against_the_computer(server):
    _, ann, _ = class_of_two(server, "round.start")
    table = ann.open_table()
    return lambda: table.ask("table.go_on")


@change
def claim_a_game(server):
    _, ann, _ = class_of_two(server, "round.start")
    table = ann.open_table()
    return lambda: table.ask("table.claim")


@change
def sign_out(server):
    _, ann, _ = class_of_two(server)
    return lambda: ann.channel.ask("student.sign_out")


@change
def solve(server):
    _, ann, _ = class_of_two(server)
    return lambda: ann.board.do("game.play", text=RIGHT)


@change
def miss(server):
    _, ann, _ = class_of_two(server)
    return lambda: ann.board.do("game.play", text=WRONG)


@change
def guided_game(server):
    _, ann, _ = class_of_two(server)
    ann.do("lesson.go", index=2)
    return lambda: ann.board.do("game.roll")


@change
def answer(server):
    _, ann, _ = class_of_two(server, "question.ask")
    return lambda: ann.board.do("game.play", text=RIGHT)


@change
def class_game(server):
    _, ann, bo = class_of_two(server, "round.start")
    table, _ = ann.open_table(), bo.open_table()
    return lambda: table.do("match.resign", side=table["tableStatus"]["side"])


@change
def own_board(server):
    board = server.visitor().open("board:friend")
    return lambda: board.do("game.roll")


@change
def invite(server):
    lobby = server.visitor().open("lobby")
    form = {"name": "Ana", "variant": "american", "short": True, "hints": True}
    return lambda: lobby.ask("lobby.invite", **form)


@change
def sit(server):
    ben = server.visitor().open(invited(server.visitor()).name)
    return lambda: ben.ask("table.sit", name="Ben")


@change
def hints(server):
    ana, _ = friends(server)
    return lambda: ana.ask("table.hints", wanted=True)


@change
def roll_with_a_friend(server):
    ana, _ = friends(server)
    return lambda: ana.do("game.roll")


@change
def close_table(server):
    ana, _ = friends(server)
    return lambda: ana.ask("table.close")


@pytest.fixture
def server(serve):
    server = serve(seconds_between_reopenings=0, absence_seconds=0)
    server.clients, visitor = [], server.visitor

    def remembered(*arguments, **more):
        server.clients.append(visitor(*arguments, **more))
        return server.clients[-1]

    server.visitor = remembered
    return server


def rows_in(database):
    return {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}


def stored(server):
    return server.call(lambda: rows_in(server.site.database))


def facts(message):
    """What a message shows that is to be stored."""
    found = {key: message[key] for key in ("name", "open", "table", "ended") if key in message}
    if snapshot := message.get("snapshot"):
        found |= {key: snapshot[key] for key in OF_A_SNAPSHOT}
        found["solved"] = snapshot["panels"].get("course", {}).get("marks")
    if "view" in message:
        found["view"] = message["view"]
    if status := message.get("tableStatus"):
        found |= {key: status[key] for key in ("side", "free", "wantsHints")}
    return found


def on_show(server):
    """By visitor and channel, once every board has been opened again and every view is fresh."""
    for _ in range(2):
        for client in server.clients:
            for name in [name for name in client.channels if name.startswith("teacher:")]:
                client.send(name, intent="class.refresh")
            client.catch_up()
    return {
        (client.id, name): facts(latest)
        for client in server.clients
        for name, latest in client.channels.items()
    }


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_that_cannot_be_stored_is_refused_is_seen_by_nobody_and_works_later(server, name):
    act = CHANGES[name](server)
    notices = server.visitor(owner=True).open("storage")
    shown, rows = on_show(server), stored(server)
    for client in server.clients:
        client.heard.clear()

    with full_disk(server):
        assert "could not store" in act()["refused"]
        assert "disk is full" in notices.now("notice")
        assert on_show(server) == shown
        for client in server.clients:
            for message in filter(None, map(json.loads, client.heard)):
                assert facts(message).items() <= shown[client.id, message["to"]].items()
        assert stored(server) == rows

    again = act()
    assert "refused" not in again
    assert again.get("ok", True)
    assert stored(server) != rows
    server.call(server.site.sweep)
    assert notices.now("notice") is None


@pytest.fixture
def kills(server, tmp_path, monkeypatch):
    """Call it to begin. It lists what a kill would leave, before each statement and message."""
    source, moments = server.site.settings.database, []

    def left_behind(happening):
        folder = shutil.copytree(source.parent, tmp_path / str(len(moments)))
        with closing(sqlite3.connect(folder / source.name)) as database:
            moments.append((happening, rows_in(database)))

    def write_message(connection, text, write=SocketHandler.write_message):
        if text != "{}" and "view" not in json.loads(text):
            left_behind("message")
        return write(connection, text)

    def begin():
        monkeypatch.setattr(SocketHandler, "write_message", write_message)
        server.call(lambda: server.site.database.set_trace_callback(left_behind))
        return moments

    return begin


@pytest.mark.parametrize("name", CHANGES)
def test_a_kill_at_any_moment_leaves_all_of_a_change_or_none_and_all_if_anybody_heard(
    server, kills, name
):
    act = CHANGES[name](server)
    on_show(server)
    before, moments = stored(server), kills()
    assert "refused" not in act()
    after = stored(server)
    assert before != after
    assert all(rows in (before, after) for _, rows in moments)
    assert all(rows == after for happening, rows in moments if happening == "message")
    assert moments[0][1] == before


def credited(rows):
    return [json.loads(saved)["questions"] for *_, saved in rows["students"]]


def answered_by_two(server):
    teacher, ann, bo = class_of_two(server, "question.ask")
    ann.play(RIGHT), bo.play(WRONG)
    teacher.do("question.show_answers")
    return teacher, ann


def test_the_coachs_answer_and_everybodys_credit_are_stored_together(server, kills):
    teacher, _ = answered_by_two(server)
    moments = kills()
    teacher.do("question.show_coach")
    teacher.sees(lambda view: view["poll"]["stage"] == "coach")
    stored(server)
    seen = {
        (bool(json.loads(rows["classes"][0][2])["poll"]["coach"]), *credited(rows))
        for _, rows in moments
    }
    assert seen == {(False, 0, 0), (True, 1, 1)}


def test_a_coachs_answer_that_cannot_be_stored_is_not_shown_and_credits_nobody_twice(server):
    teacher, ann = answered_by_two(server)
    notices, run = teacher.client.open("storage"), server.site.pool.run
    disk = full_disk(server)

    async def fill_the_disk_meanwhile(*job):
        result = await run(*job)
        await server._loop.run_in_executor(None, disk.__enter__)
        return result

    server.site.pool.run = fill_the_disk_meanwhile
    assert "could not store" in teacher.do("question.show_coach")
    assert "disk is full" in notices["notice"]
    assert teacher.view["poll"]["stage"] == "answers"
    assert ann.snapshot["status"].startswith("Your answer is in")
    disk.__exit__(None, None, None)
    server.site.pool.run = run
    teacher.do("question.show_coach")
    teacher.sees(lambda view: view["poll"]["stage"] == "coach")
    assert credited(stored(server)) == [1, 1]


def test_a_computers_move_that_cannot_be_stored_is_taken_back_and_the_visitor_is_told(server):
    board, random = server.visitor().open("board:computer"), Random(1)
    while not (board.now()["bot"] and board["snapshot"]["phase"] == "move"):
        assert board.step(random)
    notices, before = board.client.open("storage"), facts({"snapshot": board["snapshot"]})
    with full_disk(server):
        board.start("game.bot")
        board.client.wait_for(lambda message: "epoch" in message)
        assert "taken back" in notices["notice"]
        assert facts({"snapshot": board["snapshot"]}) == before
    assert board.do("game.bot")["ok"]


def test_on_a_full_disk_boards_still_open_and_the_results_still_download(server):
    teacher, ann, _ = class_of_two(server)
    ann.play(RIGHT)
    server.restart()
    with full_disk(server):
        ann = Pupil(server, teacher.code, key=ann.key)
        assert ann.snapshot["panels"]["course"]["marks"]
        ann.do("lesson.restore", marks=[])
        assert '"Ann",3,1' in teacher.client.get(f"teach/{teacher.code}/results.csv").text
