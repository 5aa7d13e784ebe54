"""What a lobby, a table and a class are asked: bad input is refused, and a bug is no refusal."""

import pytest

from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.tables import SharedTable
from acey_widgets.session.protocol.reading import REQUESTS, fields_of
from tests.server.classes.support import Pupil, Teacher
from tests.server.support import invited

JUNK = [None, True, -99, 10**30, 1.5, "", "x", "\x00\ud800", "x" * 3000, [], ["x"], {}, {"a": "b"}]
SOUND = {
    "variant": "american",
    "name": "Zed",
    "track": "quick",
    "number": "7",
    "short": True,
    "exercise": 0,
    "is_open": True,
    "wanted": True,
    "code": "AAAA-AAAA",
}


def test_every_request_has_a_handler_and_no_bad_field_is_taken_for_a_bug(serve):
    server = serve(classes=200, tables_per_visitor=200)
    teacher = Teacher(server)
    ann = Pupil(server, teacher.code, "Ann")
    sound, handled = SOUND | {"student": teacher.row("Ann")["id"]}, set()
    table = invited(server.visitor(owner=True))
    channels = (table.client.open("lobby"), table, teacher.classes, ann.channel, teacher.channel)
    # The one is slow, and the other would end the test.
    names = [name for name in REQUESTS if name not in ("question.suggest", "class.delete")]
    for channel in channels:
        for name in names:
            fields = {field: sound.get(field) for field in fields_of(name)}
            answer = channel.ask(name, **fields)
            if "does not understand" in answer.get("refused", ""):
                continue
            handled.add(name)
            assert "failure" not in answer, name
            for field in fields:
                for junk in JUNK:
                    assert "failure" not in channel.ask(name, **fields | {field: junk}), (
                        name,
                        field,
                    )
            if name == "table.close":
                break
    assert handled == {name for name in names if not name.startswith("page.")}


def failing_after(method):
    def fail(*arguments, **more):
        method(*arguments, **more)
        raise ValueError("list.remove(x): x not in list")

    return fail


def assert_is_a_logged_bug(answer, caplog):
    assert answer["failure"] == "Something went wrong on the server, so nothing changed."
    assert "refused" not in answer
    assert "Traceback" in caplog.text
    assert "x not in list" in caplog.text


@pytest.mark.parametrize(
    ("order", "method"),
    [("student.remove", "remove"), ("student.rename", "rename"), ("question.ask", "ask")],
)
def test_a_bug_in_an_order_is_rolled_back_and_logged(server, monkeypatch, caplog, order, method):
    teacher = Teacher(server)
    ann = Pupil(server, teacher.code, "Ann")
    teacher.do("round.start", short=True)
    before = teacher.view
    monkeypatch.setattr(Classroom, method, failing_after(getattr(Classroom, method)))
    answer = teacher.channel.ask(order, student=teacher.row("Ann")["id"], name="Anna")
    assert_is_a_logged_bug(answer, caplog)
    assert teacher.view == before
    assert ann.open_table()["tableStatus"]["side"] == "white"


def test_a_bug_at_a_table_is_rolled_back_and_logged(server, monkeypatch, caplog):
    ben = server.visitor().open(invited(server.visitor()).name)
    with monkeypatch.context() as broken:
        broken.setattr(SharedTable, "save", failing_after(lambda shared: None))
        assert_is_a_logged_bug(ben.ask("table.sit", name="Ben"), caplog)
    ben.client.wait_for(lambda message: "epoch" in message)
    assert (ben["tableStatus"]["free"], ben["snapshot"]["names"]) == ("black", {"white": "Ana"})
    assert "data" in ben.ask("table.sit", name="Ben")
