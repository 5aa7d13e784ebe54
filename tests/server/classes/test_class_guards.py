"""Who may reach what in a class, and its limits."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

from acey_widgets.server.limits import Rate
from tests.server.classes.support import Pupil, Teacher


def test_a_student_reaches_none_of_the_teachers_pages_or_channels(server, teacher):
    ann, code = Pupil(server, teacher.code, "Ann"), teacher.code
    for path in ("class", f"teach/{code}", f"teach/{code}/projector", f"teach/{code}/results.csv"):
        assert (ann.client.get(path).status, teacher.client.get(path).status) == (403, 200)
    for channel in (
        "classes",
        f"teacher:{code}",
        f"projector:{code}",
        f"question:{code}",
        "trial:x",
    ):
        assert ann.client.open(channel)["ended"] == "Only the teacher can see this."
    for command in ("class.delete", "round.end", "question.show_answers", "exercises.read"):
        assert "does not understand" in ann.channel.ask(command)["refused"]


def test_neither_a_student_nor_the_projector_is_sent_anybody_elses_name(server, teacher):
    ann, zoe = (Pupil(server, teacher.code, name) for name in ("Ann", "Xanthippe"))
    projector = server.visitor(owner=True).open(f"projector:{teacher.code}")
    zoe.play("in/20 in/22")
    teacher.do("question.ask")
    zoe.play("in/21 in/22")
    projector.ask("question.show_answers")
    assert projector["view"]["poll"]["answered"] == 1
    assert "lesson" not in ann.snapshot["panels"]
    for secret in ("Xanthippe", teacher.row("Xanthippe")["id"]):
        assert secret in "".join(teacher.client.heard)
        assert secret not in "".join(ann.client.heard + projector.client.heard)


def test_a_code_alone_gives_no_board_and_does_not_show_whether_it_is_right(server, teacher):
    stranger, codes = server.visitor(), (teacher.code, "AAAA-AAAA")
    right, wrong = (stranger.open(f"work:{code}")["ended"] for code in codes)
    assert right == wrong == "You have no place in an open class with this code."
    right, wrong = (stranger.get(f"class/{code}").text.replace(code, "") for code in codes)
    assert right == wrong


def test_thirty_join_at_once_from_one_address_though_each_mistypes_twice(server, teacher):
    def join(number):
        device = server.visitor()
        for _ in range(2):
            assert "No game or class" in device.open("class:AAAA-AAAA")["ended"]
        assert device.get(f"join/{teacher.code.lower()}").status == 302
        return Pupil(server, teacher.code, f"Student {number}", device.key).snapshot["phase"]

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(join, range(30))) == ["move"] * 30
    assert teacher.view["here"] == 30


def test_guessing_is_stopped_and_those_who_have_joined_still_get_in(serve):
    server = serve(wrong_codes_per_address=Rate(3, 1e-6))
    teacher = Teacher(server)
    ann = Pupil(server, teacher.code, "Ann")
    for _ in range(3):
        server.visitor().open("class:AAAA-AAAA")
    assert "Too many wrong codes" in server.visitor().open(ann.channel.name)["ended"]
    assert Pupil(server, teacher.code, key=ann.key).channel.now("name") == "Ann"
    scanned = f"join/{teacher.code}"
    assert (ann.client.get(scanned).status, server.visitor().get(scanned).status) == (302, 429)
    assert ann.client.open("lobby").ask("lobby.find", code=teacher.code)["data"]
    server.restart()
    for _ in range(3):
        server.visitor().get("join/AAAA-AAAA")
    assert (ann.client.get(scanned).status, server.visitor().get(scanned).status) == (302, 429)


def test_guessing_a_rejoin_code_is_stopped_and_a_new_code_works_at_once(serve):
    server = serve(wrong_rejoin_codes=Rate(3, 1e-6))
    teacher = Teacher(server)
    code = Pupil(server, teacher.code, "Ann").channel["rejoin"]
    for guess in "123":
        assert "not right" in Pupil(server, teacher.code).join("Ann", guess)
    other = Pupil(server, teacher.code)
    assert "Too many wrong codes" in other.join("Ann", code)
    assert code not in "".join(other.client.heard)
    teacher.do("student.new_code", student=teacher.row("Ann")["id"])
    assert other.join("Ann", teacher.row("Ann")["rejoin"]) is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "Type a name"),
        ("\u200d", "Type a name"),
        ("\u3164", "Type a name"),
        ("\u115f\u1160 \ufe0f", "can be seen"),
        ("\u200b\u0301", "can be seen"),
        ("x" * 25, "at most 24"),
        ("A\u202enn", "invisible"),
        (["Ann"], "valid 'name'"),
    ],
)
def test_a_name_that_could_not_be_shown_is_refused(server, teacher, name, cause):
    assert cause in Pupil(server, teacher.code).join(name)


def test_students_classes_exercises_and_tables_have_limits(serve):
    server = serve(classes=2, students_per_class=3, tables=1)
    teacher = Teacher(server)
    many = "".join(f'[[lesson]]\nid = "e{n}"\ntask = "Tap."\nanswer = 6\n' for n in range(201))
    file = b64encode(f"format = 1\n{many}".encode()).decode()
    assert teacher.open_class(file=file) == "A class has at most 200 exercises, not 201."
    teacher.open_class(track="quick")
    assert "at most 2 classes" in teacher.open_class(track="quick")
    pupils = [Pupil(server, teacher.code, name) for name in "ABC"]
    assert Pupil(server, teacher.code).join("D") == "This class is full: it has 3 students."
    assert "limit of 1 tables" in teacher.do("round.start", short=True)
    assert [each.channel.now("table") for each in pupils] == [None] * 3
    count = "SELECT count(*) FROM tables"
    assert server.call(lambda: server.site.database.execute(count).fetchone()) == (0,)


def test_with_a_token_strangers_are_answered_only_while_a_class_is_open(serve):
    server = serve({"is_public": False, "prefix": "/user/kim/acey/"})
    teacher = Teacher(server)
    ann = Pupil(server, teacher.code, "Ann")
    assert ann.client.get(f"class/{teacher.code}")[0] == 200
    invitation = teacher.channel["invitation"]
    assert invitation["link"] == f"{server.url}join/{teacher.code}"
    teacher.do("class.set_open", is_open=False)
    assert ann.client.get(f"class/{teacher.code}")[0] == 403
    assert server.owner_token not in "".join(ann.client.heard + teacher.client.heard)
