import json
import random
from pathlib import Path

import pytest

from acey_widgets import lessons
from acey_widgets.lessons import Progress, ProgressError
from acey_widgets.lessons.course import progress
from acey_widgets.lessons.course.catalog import FOLDER
from tests.lessons.support import built_in, lesson

SAMPLES = Path(__file__).parent / "samples"
RELEASED = json.loads((SAMPLES / "marks-8c32fab.json").read_text())
SOME = Progress.of([*lessons.catalog()[::3], lesson(goal={"hit": 9})])


def test_every_stored_code_still_means_the_same_exercises():
    known = [*lessons.catalog(), *lessons.load(SAMPLES / "format-1.toml")]
    for code, ids in json.loads((SAMPLES / "progress-codes.json").read_text()).items():
        assert {each.id for each in known if each in Progress.from_code(code)} == set(ids)


def test_any_progress_comes_back_from_its_code_and_the_whole_course_fits_on_a_line():
    chance, course = random.Random(1), lessons.catalog()
    for size in range(len(course) + 1):
        solved = Progress.of(chance.sample(course, size))
        assert Progress.from_code(solved.code) == solved
    assert len(Progress.of(course).code) == 41  # 132 exercises, at five to a letter


def test_a_code_does_not_depend_on_the_order_of_a_course_or_on_what_else_is_in_it():
    a, b, c = (lesson(id=name, goal={"hit": 9}) for name in "abc")
    carried = Progress.from_code(Progress.of([b, a]).code)
    assert [each in carried for each in (c, a.replace(text="Reworded."), b)] == [False, True, True]


def test_exercises_from_a_later_release_are_carried_along():
    later = Progress.from_marks(["#0", "#500"])
    assert Progress.from_code(later.code).marks == {"#0", "#500"}


def test_a_shared_exercise_counts_in_both_variants_but_a_namesake_does_not():
    solved = Progress.of([built_in("hit-first")])
    assert built_in("hit-first").replace(variant="european") in solved
    assert lesson(id="hit-first", goal={"hit": 9}) not in solved


def reworded(exercise):
    words = {"title": "New", "text": "New.", "task": "New.", "hints": "New.", "success": "New."}
    if exercise.choices:
        words["choices"] = [{"text": "New", "right": each.right} for each in exercise.choices]
    return exercise.replace(**words, miss="New.", topic="new")


def test_a_built_in_exercise_has_the_mark_that_the_first_release_gave_it_however_it_is_worded():
    for name, stored in RELEASED["built in"].items():
        assert Progress.of([built_in(name), reworded(built_in(name))]).marks == {stored}


def test_a_teachers_exercise_counts_by_its_first_mark_and_its_long_one_however_it_is_worded():
    long = json.loads((SAMPLES / "long-marks.json").read_text())
    for each in lessons.load(SAMPLES / "format-1.toml"):
        old = Progress.from_marks([RELEASED["format-1.toml"][each.id]])
        assert each in old
        assert old.mark_of(reworded(each)) in old.marks
        assert each not in Progress(old.marks - progress.every_mark([each]))
        assert Progress.of([each, reworded(each)]).marks == {long[each.id]}


YES_NO = [{"text": "Yes", "right": True}, {"text": "No"}]


@pytest.mark.parametrize(
    ("one", "change"),
    [
        ({"dice": "6-5", "goal": {"enter": 2}}, {"dice": "4-3"}),
        ({"dice": "6-5", "goal": {"enter": 2}}, {"goal": {"on": 14}}),
        ({"dice": "6-5", "goal": {"enter": 2}}, {"variant": "european"}),
        ({"dice": "6-5", "goal": {"enter": 2}}, {"house_rules": {"enter_all_first": True}}),
        ({"dice": "6-5", "goal": {"enter": 2}}, {"side": "black"}),
        ({"dice": "6-5", "goal": lessons.goals.on(19)}, {"goal": ~lessons.goals.on(19)}),
        ({"answer": "my home"}, {"answer": "their home"}),
        ({"choices": YES_NO, "dice": "6-5"}, {"choices": YES_NO[::-1]}),
        ({"choices": YES_NO}, {"task": "May you hit a pair?"}),
    ],
)
def test_two_files_first_exercises_are_told_apart(one, change):
    first = lessons.Lesson(id="1", task="May you enter?", **one)
    second = first.replace(**change)
    carried = Progress.from_code(Progress.of([first]).code)
    assert (first.replace() in carried, second in carried) == (True, False)


def test_a_question_with_a_name_for_its_id_may_be_put_into_another_language():
    question = lessons.Lesson(id="entering", task="May you enter?", choices=YES_NO)
    assert reworded(question) in Progress.of([question])


def test_a_goal_may_be_typed_another_way():
    typed = lesson(goal={"Safe": True, "hit": ["9"]}, hints="Look.", course_title="Week 2")
    assert typed in Progress.of([lesson(goal={"hit": 9, "safe": True})])


def test_an_accent_in_an_id_may_be_stored_either_way():
    assert lesson(id="Zoe\u0308", answer=9) in Progress.of([lesson(id="Zo\u00eb", answer=9)])


def test_a_teachers_exercise_for_both_variants_counts_in_both():
    shared = lesson(goal={"hit": 9}, both=True)
    assert shared.replace(variant="european") in Progress.of([shared])


def test_two_templates_of_one_position_are_two_exercises():
    one, other = (lessons.loads(lessons.template("white: 13", dice="6-5"))[0] for _ in "ab")
    assert other not in Progress.of([one])


def test_the_largest_file_has_a_mark_for_each_exercise_and_they_fit_in_a_code():
    many = [lessons.Lesson(id=f"q{number}", task="Go.", answer=6) for number in range(1000)]
    solved = Progress.of(many) | Progress.from_marks(["#3", *RELEASED["format-1.toml"].values()])
    assert len(solved) == 1000 + 1 + 6
    assert Progress.from_code(solved.code) == solved


def test_a_built_in_exercise_has_one_mark_in_either_variants_course():
    for variant in ("american", "european"):
        for each in lessons.catalog(variant=variant):
            assert progress.mark(each) == progress.mark(built_in(each.id))


def test_a_teachers_reworded_copy_of_a_course_file_keeps_the_classs_progress():
    text = (FOLDER / "hitting.toml").read_text(encoding="utf-8")
    copied = lessons.loads(text.replace('task = "', 'task = "Class 7b: '))
    assert any(each.task.startswith("Class 7b") for each in copied)
    assert Progress.of(copied) == Progress.of(lessons.catalog("hitting"))


def test_what_the_first_release_stored_for_a_reworded_copy_counts_until_it_is_forgotten():
    for name, stored in RELEASED["copied, with another task"].items():
        copy, solved = reworded(built_in(name)), Progress.from_marks([stored])
        assert copy in solved
        assert solved.for_course([copy]) == solved
        assert copy not in Progress(solved.marks - progress.every_mark([copy]))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("hit-first", {"goal": {"enter": 2}}),
        ("hit-first", {"dice": "6-5"}),
        ("hit-first", {"position": "white: 13; black: 16"}),
        ("hit-first", {"kind": "find", "solution": None}),
        ("board-home", {"answer": "their home"}),
        ("move-backwards", {"move": "14/8"}),
    ],
)
def test_another_problem_with_a_built_in_id_is_not_the_built_in_one_in_any_words(name, change):
    original = built_in(name)
    for other in (original.replace(**change), reworded(original).replace(**change)):
        assert other not in Progress.of([original])
        assert original not in Progress.of([other])


def test_a_code_reads_the_same_however_it_was_copied():
    code = SOME.code
    for typed in (
        code.lower(),
        f" {code.replace('-', ' ')}\r\n",
        code.replace("-", "\u2013"),
        code.replace("-", ""),
        code.replace("0", "O").replace("1", "l"),
    ):
        assert Progress.from_code(typed) == SOME


def test_a_mistyped_or_shortened_code_is_refused():
    chance, letters = random.Random(2), SOME.code.replace("-", "")
    for at in range(len(letters)):
        other = chance.choice("23456789ABCDEFGH".replace(letters[at], ""))
        for typed in (letters[:at] + other + letters[at + 1 :], letters[:at] + letters[at + 1 :]):
            with pytest.raises(ProgressError, match="has a mistake"):
                Progress.from_code(typed)


def test_a_newer_kind_of_code_is_refused_by_name():
    with pytest.raises(ProgressError, match="newer release"):
        Progress.from_code("C00" + progress._digest("C00", 3))


def test_junk_gives_only_a_progress_error_even_with_the_right_check_letters():
    chance, refused = random.Random(3), 0
    for _ in range(2000):
        rest = chance.choices("0000123ZU\u00df\u0663", k=chance.randrange(16))
        body = chance.choice("AB") + "".join(rest)
        try:
            read = Progress.from_code(body + progress._digest(body, 3))
        except ProgressError:
            refused += 1
        else:
            assert Progress.from_code(read.code) == read
    assert 0 < refused < 2000
    for junk in (None, 7, "", "A" * 20_001):
        with pytest.raises(ProgressError):
            Progress.from_code(junk)
