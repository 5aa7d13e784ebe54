import json
import random
from pathlib import Path

import pytest

from acey_widgets import lessons
from acey_widgets.lessons import Progress, ProgressError
from acey_widgets.lessons.course import progress
from tests.lessons.support import built_in, lesson

SAMPLES = Path(__file__).parent / "samples"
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
    assert len(Progress.of(course).code) <= 40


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
        Progress.from_code("B00" + progress._digest("B00", 3))


def test_junk_gives_only_a_progress_error_even_with_the_right_check_letters():
    chance, refused = random.Random(3), 0
    for _ in range(2000):
        body = "A" + "".join(chance.choices("0000123ZU\u00df\u0663", k=chance.randrange(12)))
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
