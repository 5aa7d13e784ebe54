"""Latecomers, leavers and twins."""

import pytest

from acey_widgets import Game, lessons
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.poll_view import arrows_of
from acey_widgets.server.classes.views import question_in
from acey_widgets.server.names import folded
from acey_widgets.session.question import exercises_answer, is_task_of
from tests.server.classes.support import Pupil, Teacher, until
from tests.server.classes.test_class import (
    ASKED,
    RIGHT,
    SAME_WRONG,
    WRONG,
    ask,
    miss,
    pupils,
    resign,
    results,
)
from tests.server.support import friends

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("José", "jose"),
        ("O'Neil", "O\u2019Neil"),
        ("Ann", "A\u200bn\u00adn\u200d"),
        ("Ann", "Ann\u3164"),
        ("Łukasz", "Lukasz"),
        (PERSIAN, PERSIAN.replace("\u200c", "")),
    ],
)
def test_names_that_look_alike_are_one_and_are_stored_as_typed(server, teacher, one, other):
    assert Pupil(server, teacher.code, one).channel["name"] == one
    assert "Somebody here has that name" in Pupil(server, teacher.code).join(other)


@pytest.mark.parametrize(("one", "other"), [("कमल", "कोमल"), ("カン", "ガン"), ("Ann", "Ann B")])
def test_a_mark_that_makes_another_name_counts(one, other):
    assert folded(one) != folded(other)


def test_names_are_in_a_persons_order_in_the_grid_and_the_results(server, teacher):
    names = ["Álvaro", "Berta", "Łucja", "Øyvind", "Table 2", "table 10", "Zoe"]
    pupils(server, teacher, *reversed(names))
    assert (
        [row["name"] for row in teacher.view["students"]] == list(results(teacher).index) == names
    )


def test_one_browser_cannot_fill_the_class_and_a_locked_class_takes_only_its_own(server, teacher):
    device, codes = Pupil(server, teacher.code), {}
    for name in "ABC":
        assert device.join(name) is None
        codes[name] = device.channel.now("rejoin")
        device.channel.ask("student.sign_out")
    assert "joined on this device" in device.join("D")
    teacher.do("class.set_joining", locked=True)
    assert "no new names" in Pupil(server, teacher.code).join("D")
    assert "not right" in device.join("A", codes["B"])
    assert device.join("A", codes["A"]) is None


def test_a_student_number_is_asked_of_all_and_is_text_in_the_results(server, teacher):
    ann, bo = Pupil(server, teacher.code, "Ann"), Pupil(server, teacher.code)
    teacher.do("class.set_joining", asks_number=True)
    assert ann.channel.now("asksNumber")
    ann.channel.ask("student.number", number="007")
    assert not ann.channel.now("asksNumber")
    assert (bo.join("Bo"), bo.join("Bo", number="=1")) == ("Type your student number.", None)
    lines = teacher.client.get(f"teach/{teacher.code}/results.csv").text.splitlines()
    assert [line.split(",")[1] for line in lines] == ['"student_number"', '"007"', '"\'=1"']


def test_a_classs_name_has_a_stated_limit(teacher):
    assert teacher.open_class(title="x" * 60, track="quick")["code"]
    assert "at most 60 characters" in teacher.open_class(title="x" * 61, track="quick")


def test_being_stuck_outlasts_a_reload_and_a_restart_but_time_away_is_not_counted(
    server, teacher, clock
):
    ann, bo, cy = pupils(server, teacher, "Ann", "Bo", "Cy")
    miss(bo, WRONG, WRONG, WRONG)
    cy.client.close()
    teacher.sees(lambda view: view["here"] == 2 and len(view["students"]) == 3)
    clock.seconds += 200
    expected = ["3 minutes on it", "3 wrong or refused tries", None]
    ann.open_board()
    assert [row["stuck"] for row in teacher.view["students"]] == expected
    server.call(server.site.sweep)
    server.restart()
    teacher, ann = Teacher(server, teacher.code), Pupil(server, teacher.code, key=ann.key)
    assert [row["stuck"] for row in teacher.view["students"]] == expected
    ann.do("lesson.go", index=1)
    assert teacher.row("Ann")["stuck"] is None


def test_an_exercises_question_has_its_task_and_goal_and_counts_everybody(server, teacher):
    ann, bo, cy, di = pupils(server, teacher, "Ann", "Bo", "Cy", "Di")
    di.client.close()
    teacher.sees(lambda view: view["here"] == 3 and len(view["students"]) == 4)
    ask(teacher)
    assert ann.snapshot["status"] == "Your teacher asks: Make your 20-point."
    ann.play(RIGHT), bo.play(WRONG), cy.play(RIGHT)
    cy.do("game.undo")
    view = teacher.view
    assert [view["poll"][key] for key in ("answered", "thinking", "away")] == [2, 1, 1]
    assert [row["answered"] for row in view["students"]] == [True, True, False, False]
    teacher.do("question.show_coach")
    assert ann.snapshot["status"] == "Your play does what was asked."
    assert "does not do" in bo.snapshot["status"]
    assert list(results(teacher)["good_answers"]) == [1, 0, 0, 0]


def played(question, text):
    answer = question.copy()
    answer.play(text)
    return answer


def test_each_move_has_one_arrow_as_thick_as_its_count():
    plays = [WRONG, SAME_WRONG, WRONG, RIGHT]
    answers = {str(n): played(ASKED, play).dumps() for n, play in enumerate(plays)}
    tally = Poll(ASKED.dumps(), answers).tally()
    assert [(a.source, a.target, a.weight, a.label) for a in arrows_of(tally, tally)] == [
        ("waiting", 20, 4, "4"),
        ("waiting", 22, 3, "3"),
        (23, 20, 1, "1"),
    ]


@pytest.mark.wide
def test_every_built_in_task_that_can_be_asked_passes_its_own_solution():
    asked = [(each, question_in(each)) for each in lessons.catalog()]
    asked = [
        (each, question) for each, question in asked if question and is_task_of(question, each)
    ]
    assert len(asked) > 20
    for lesson, question in asked:
        record = exercises_answer(lesson, question.dumps(), []).record
        attempt = lesson.start()
        attempt.show()
        verdict = exercises_answer(lesson, question.dumps(), [record])
        assert verdict.grade_of(Game.loads(record)) == "right"
        if not lesson.flow.replies:
            assert Game.loads(record).position == attempt.game.position, lesson.id


@pytest.mark.parametrize("order", ["table.go_on", "table.claim"])
def test_a_friend_who_is_left_alone_may_go_on_after_two_minutes(server, clock, order):
    ana, ben = friends(server)
    assert "not been away" in ana.ask(order)["refused"]
    ben.client.close()
    until(ana, "tableStatus", lambda status: status["wait"] == 120)
    clock.seconds += 119
    assert ana.client.connect().open(ana.name)["tableStatus"]["wait"] == 1
    assert "not been away" in ana.ask(order)["refused"]
    clock.seconds += 1
    assert "not been away" in server.visitor().open(ana.name).ask(order)["refused"]
    assert "data" in ana.ask(order)
    back = ben.client.open(ben.name)
    if order == "table.claim":
        assert (ana.now()["phase"], back["tableStatus"]["side"]) == ("over", "black")
    else:
        assert (ana.now()["names"]["black"], back["tableStatus"]["side"]) == ("Novice", None)
        assert ana.do("game.roll")["ok"]


def test_a_leavers_seat_goes_to_the_computer_and_they_can_be_paired_again(server, teacher, clock):
    ann, bo = pupils(server, teacher, "Ann", "Bo")
    teacher.do("round.start", short=True)
    table = ann.open_table()
    clock.seconds += 120
    assert "data" in table.ask("table.go_on")
    assert (bo.channel.now("table"), teacher.view["free"]) == (None, 1)
    assert ann.channel.now("seat").endswith("against the computer.")
    resign(ann)
    assert list(results(teacher)["games"]) == [1, 0]


def test_latecomers_and_finished_players_are_paired_and_standings_add_up(server, teacher):
    ann, bo = pupils(server, teacher, "Ann", "Bo")
    teacher.do("round.start", short=True)
    first = ann.channel.now("table")
    assert teacher.do("round.start", short=True) == "Everyone who is here is playing."
    [cy] = pupils(server, teacher, "Cy")
    teacher.do("round.start", short=True, with_teacher=True)
    assert cy.channel.now("seat") == "You play White, against your teacher."
    assert ann.channel.now("table") == first
    own = teacher.client.open(f"table:{teacher.view['ownTable']}")
    assert own.do("match.resign", side="black")["ok"]
    resign(ann)
    teacher.do("round.start", short=True)
    assert bo.channel.now("table") not in (None, first)
    assert [len(games) for games in teacher.view["rounds"]] == [4]
    teacher.do("round.end")
    cy.client.close()
    teacher.sees(lambda view: view["here"] == 2)
    teacher.do("round.start", short=True)
    resign(ann)
    assert teacher.view["standings"] == [["Bo", 2, 2], ["Cy", 1, 1], ["Ann", 2, 0]]
