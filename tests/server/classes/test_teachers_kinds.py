"""A class works through pages, demos, numbers, the coach's goal and scripted replies."""

from base64 import b64encode

from tests.lessons.support import KINDS_SAMPLE
from tests.server.classes.support import Pupil, Teacher
from tests.server.test_worker_pool import hold_jobs
from tests.widgets.test_teachers_kinds import ANSWERS

FILE = b64encode(KINDS_SAMPLE.read_bytes()).decode()


def test_every_kind_is_counted_and_outlasts_a_restart(server):
    teacher = Teacher(server, file=FILE)
    pupil = Pupil(server, teacher.code, "Ada")
    for name, intents in ANSWERS.items():
        if name == "enter":
            pupil.do("lesson.write", text="12 of 36")
            assert "12/36" in str(teacher.view["mistake"])
            server.restart()
            pupil = Pupil(server, teacher.code, key=pupil.key)
        assert pupil.snapshot["panels"]["lesson"]["id"] == name
        for intent, fields in intents:
            pupil.do(intent, **fields)
    assert pupil.snapshot["panels"]["lesson"]["steps"] == "1" * len(ANSWERS)


def test_the_coach_judges_and_shows_in_another_process_while_others_go_on(server):
    teacher = Teacher(server, file=FILE)
    ada, bob, eve = (Pupil(server, teacher.code, name) for name in ("Ada", "Bob", "Eve"))
    for pupil in (ada, bob):
        pupil.do("lesson.go", index=list(ANSWERS).index("best"))
        pupil.play("6/off")
    release = hold_jobs(server)
    asked = ada.board.start("game.play", text="4/3"), bob.board.start("lesson.show")
    eve.do("lesson.turn", forward=True)
    assert [each.snapshot["panels"]["lesson"]["status"] for each in (ada, bob)] == ["trying"] * 2
    release()
    for pupil, key, said in zip((ada, bob), asked, ("wins 60%", "move 2 to 1"), strict=True):
        assert pupil.board.reply_to(key)["ok"]
        assert said in str(pupil.snapshot["panels"]["lesson"]["feedback"])
