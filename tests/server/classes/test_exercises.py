"""A teacher's exercises are checked, tried and changed, and outlast a change of the course."""

import sqlite3
from contextlib import closing
from pathlib import Path

from acey_widgets import lessons
from acey_widgets.session.modes.attempting import Attempting
from tests.server.classes.support import LESSON_FILE, Pupil, Teacher
from tests.server.classes.test_class import RIGHT, WRONG, ask, miss, pupils, results

UNSOLVABLE = LESSON_FILE.replace("make = 20", "make = 3")
SAMPLES = Path(__file__).with_name("samples")


def test_each_fault_is_told_with_its_line_and_nothing_is_handed_out(teacher):
    text = UNSOLVABLE.replace("answer = [6]", "answer = [66]")
    report = teacher.classes.ask("exercises.check", text=text)["data"]
    assert [each.split(":")[0] for each in report["faults"]] == [
        "The file, line 2",
        "The file, line 10",
    ]
    faults = "\n".join(report["faults"])
    assert teacher.open_class(text=text) == teacher.do("exercises.set", text=text) == faults
    assert teacher.client.open(f"trial:{report['key']}")["ended"] == faults
    assert teacher.do("exercises.read")["text"] == LESSON_FILE


def test_a_file_is_tried_as_a_student_and_nothing_counts(teacher):
    trial = teacher.client.open(f"trial:{teacher.do('exercises.check', text=LESSON_FILE)['key']}")
    assert trial.do("game.play", text=RIGHT)["ok"]
    assert trial["snapshot"]["panels"]["lesson"]["status"] == "solved"
    assert teacher.view["students"] == []


def test_results_stay_through_new_words_leave_with_a_new_problem_and_come_back(server, teacher):
    ann, bo = pupils(server, teacher, "Ann", "Bo")
    ann.play(RIGHT)
    bo.play("in/20")
    half_played = bo.snapshot["position"]
    first = '[[lesson]]\nid = "new"\ntask = "Tap."\nanswer = 5\n[[lesson]]'
    assert teacher.do("exercises.set", text=LESSON_FILE.replace("[[lesson]]", first, 1)) is None
    assert (bo.snapshot["position"], teacher.row("Bo")["at"]) == (half_played, 1)
    assert len(teacher.channel["exercises"]) == 4
    solved = []
    for old, new in (("Make a point", "Two on 20"), ("7(2)", "8(2)"), ("", "")):
        assert teacher.do("exercises.set", text=LESSON_FILE.replace(old, new)) is None
        marks = ann.snapshot["panels"]["course"]["marks"]
        solved.append((results(teacher)["pair solved"]["Ann"], len(marks)))
    assert solved == [(1, 1), (0, 0), (1, 1)]


def test_removing_the_open_exercise_moves_students_on_and_ends_its_question(server, teacher):
    [ann] = pupils(server, teacher, "Ann")
    ask(teacher)
    rest = "[[lesson]]".join(["format = 1\n", *LESSON_FILE.split("[[lesson]]")[2:]])
    teacher.do("exercises.set", text=rest)
    assert (ann.snapshot["panels"]["lesson"]["id"], teacher.view["poll"]) == ("six", None)


def test_a_question_stays_on_the_boards_while_the_exercise_under_it_is_mended(server, teacher):
    [ann] = pupils(server, teacher, "Ann")
    teacher.do("question.ask")
    teacher.do("exercises.set", text=LESSON_FILE.replace("Make a point", "Two on 20"))
    assert "Your teacher asks" in ann.snapshot["status"]
    teacher.do("question.end")
    assert ann.snapshot["panels"]["lesson"]["title"] == "Two on 20"


def test_built_in_exercises_are_added_and_removed_one_by_one(server):
    teacher = Teacher(server, track="quick")
    choices = teacher.do("exercises.read")["exercises"]
    given, others = ([row for row in choices if row[3] == is_set] for is_set in (True, False))
    wanted = [*given[1:], others[0]]
    assert teacher.do("exercises.set", ids=[row[0] for row in wanted]) is None
    assert [each["title"] for each in teacher.channel["exercises"]] == [row[1] for row in wanted]
    assert teacher.do("exercises.set", ids=["none such"]) == "Tick at least one exercise."


def test_a_class_keeps_its_exercises_when_a_release_changes_its_track(server, monkeypatch):
    teacher = Teacher(server, track="quick")
    [ann] = pupils(server, teacher, "Ann")
    ann.do("lesson.show")
    before = results(teacher)
    monkeypatch.setattr(lessons, "track", lambda *_: lessons.catalog("bear-off", "american"))
    server.restart()
    assert results(Teacher(server, teacher.code)).equals(before)


def stored_class(serve, tmp_path, sample, edit=""):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript((SAMPLES / sample).read_text("utf-8") + edit)
        [code] = old.execute("SELECT code FROM classes").fetchone()
    return Teacher(serve({"database": tmp_path / "old.sqlite"}), code)


def test_a_class_of_version_1_keeps_a_result_that_its_track_has_since_lost(serve, tmp_path):
    in_track = {each.id for each in lessons.track("quick")}
    lost = next(
        each.id for each in lessons.catalog("hitting", "american") if each.id not in in_track
    )
    edit = f"""UPDATE students SET saved = replace(saved, '"pair"', '"{lost}"');
        UPDATE classes SET assignment = json_set(assignment, '$.file', null, '$.track', 'quick');"""
    table = results(stored_class(serve, tmp_path, "class-1.sql", edit))
    assert table.loc["Ann", ["exercises", f"{lost} solved"]].tolist() == [len(in_track) + 1, 1]


def test_a_class_of_version_1_keeps_its_results_through_a_change(serve, tmp_path):
    teacher = stored_class(serve, tmp_path, "class-1.sql")
    teacher.do("exercises.set", text=LESSON_FILE.replace("answer = [6]", "answer = [7]"))
    assert results(teacher)[["pair tries", "six tries"]].values.tolist() == [[2, 0], [0, 0]]


def test_a_class_stored_in_version_2_opens_whole(serve, tmp_path):
    view = stored_class(serve, tmp_path, "class-2.sql").view
    assert [(row["name"], row["number"], row["cells"][0]) for row in view["students"]] == [
        ("Ann", "007", [True, 1, 0, 0, 0]),
        ("Zoë", "", None),
    ]
    assert (view["locked"], view["standings"]) == (True, [["Zoë", 1, 1], ["Ann", 1, 0]])
    assert (view["poll"]["task"], view["poll"]["answered"]) == ("Make your 20-point.", 1)


def test_a_result_is_taken_back_with_a_board_whose_handler_fails(server, teacher, monkeypatch):
    def fail_afterwards(mode, intent, hint=Attempting.on_hint):
        hint(mode, intent)
        raise ValueError("a bug")

    ann = Pupil(server, teacher.code, "Ann")
    miss(ann, WRONG)
    with monkeypatch.context() as broken:
        broken.setattr(Attempting, "on_hint", fail_afterwards)
        assert "a bug" in ann.board.do("lesson.hint")["failure"]
    assert teacher.row("Ann")["cells"][0] == [False, 1, 0, 0, 0]
    ann.do("lesson.hint")
    assert teacher.row("Ann")["cells"][0] == [False, 1, 0, 1, 0]
