"""Questions whose answer is a number."""

from fractions import Fraction
from itertools import product
from operator import add, mul, sub, truediv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_widgets import lessons
from acey_widgets.lessons import LessonError
from acey_widgets.lessons.format.quantities import read_quantity
from tests.lessons.support import findings, lesson, sample

ENTER = sample("enter")


def tone(exercise, typed):
    attempt = exercise.start()
    attempt.write(typed)
    assert (attempt.status == "solved") == (attempt.feedback.tone == "right")
    return attempt.feedback.tone


@pytest.mark.parametrize(
    "typed",
    [
        *("11/36", " 11 / 36 ", "22/72", "11 of 36", "11 Out Of 36 rolls.", "11 in 36"),
        *("11 over 36", "11\u00f736", "11/36ths", "\u00b9\u00b9\u2044\u2083\u2086", "11\\36"),
        *("0.31", "0,31", ".31", ",306", "0.305", "0.3055555", "0.31.", "~0.31", "\u22480.31"),
        *("31%", "31 %", "31\u202f%", "%31", "30,6 %", "30,556%", "31 percent", "31 per cent"),
        *("About 31%", "a 31% chance", "11/36 = 31%", "1 - 25/36 = 11/36", "31% (11/36)"),
        *("Eleven out of thirty-six", "eleven over thirty six", "Thirty-one percent."),
        *("zero point three one", "11 rolls out of 36", "\u200f\u0663\u0661\u066a"),
        *("\uff11\uff11\uff0f\uff13\uff16", "396/1,296", 0.31, Fraction(11, 36)),
        *("1-(5/6)^2", "1 \u2212 (5/6)\u00b2", "1-(5/6)**2", "1-(5/6)(5/6)", "1 - 5/6 x 5/6"),
        *("2(1/6) - 1/36", "1/6+1/6-1/6\u00d71/6", "(36-25) out of 36", "11/6\u00b2", "11*6^-2"),
        *("1 - 0,69", "100% - 69.4%", "(1100/36)%", "11/36 * 100%", "1 - 900/1,296", "[11/36]"),
        *("one minus 25 over 36", "1 - (5/6) squared", "P(enter) = 11/36", "0.3 = 11/36"),
        *(
            "22/72 (11/36)",
            "0.31(11/36)",
            "13/36 - 2(1/36)",
            "11/36(31%)",
            "1-(5/6)^2 (31%)",
            "2.376/7.776",
        ),
    ],
)
def test_eleven_in_thirty_six_is_right_as_people_type_or_dictate_it(typed):
    assert tone(ENTER, typed) == "right"


@pytest.mark.parametrize("typed", ["10/36", "1/3", "0.32", "30%", "0.304", "0.31%", "-11/36", "1"])
def test_a_neighbour_is_a_miss(typed):
    assert tone(ENTER, typed) == "miss"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "Type a number first"),
        ("no idea", "Cannot read 'no idea'"),
        ("11 36", "Cannot read"),
        ("31", "as a fraction, or add the sign %"),
        ("0.3", "more exactly"),
        ("25:11", "two ways"),
        ("11 to 25", "two ways"),
        ("1,296", "Write 1296 or 1.296"),
        ("11/0", "0 below the line"),
        ("9" * 5000, "at most 100 characters"),
        ("9^9^9", "more than 1,000 digits"),
        ("9^999*9^999", "more than 1,000 digits"),
        ("(1/9)^-9^9", "more than 1,000 digits"),
        ("4^0.5", "power must be a whole"),
        ("11/(6-6)", "0 below the line"),
        ("0^-1", "0 below the line"),
        ("11/36 = 25/36", "11/36 and 25/36 are not the same"),
        ("1/3 (31%)", "1/3 and 31% are not the same"),
        ("11/36 (or not)", "Cannot read"),
        ("sqrt(11/36)", "Cannot read"),
        ("(11/36", "Cannot read"),
        ("11/36 +", "Cannot read"),
        ("1/2 of 36", "Cannot read"),
        ("1100/36%", "Cannot read"),
        ("11//36", "Cannot read"),
        ("11/36(11/36)", "Cannot read"),
        ("(" * 49 + "1" + ")" * 50, "Cannot read"),
    ],
)
def test_an_answer_in_a_doubtful_form_gets_advice_and_is_no_miss(typed, advice):
    attempt = ENTER.start()
    attempt.write(typed)
    assert (attempt.status, attempt.feedback.tone) == ("trying", "note")
    assert advice in attempt.feedback.text


def test_a_sum_is_judged_whole_and_never_on_a_part():
    exercise = lesson(number="27/36")
    assert tone(exercise, "1-(3/6)^2") == "right"
    assert tone(lesson(number="1-(3/6)^2"), "3/4") == "right"
    for typed in ("(3/4)^2", "(3/4)\u00b2", "1-(3/4)", "2(3/4)", "(3/4)(3/4)", "(27/36)%"):
        assert tone(exercise, typed) == "miss", typed
    assert tone(lesson(number=27), "1-(3/6)^2") == "note"
    assert tone(lesson(number="49%"), "1-(35/36)^24") == "right"


def _joined(sums):
    def operation(left, sign, right):
        value = {"+": add, "-": sub, "*": mul, "/": truediv}[sign](left[1], right[1])
        return f"({left[0]}{sign}{right[0]})", value

    return st.builds(operation, sums, st.sampled_from("+-*/"), sums.filter(lambda each: each[1]))


@given(st.recursive(st.integers(0, 99).map(lambda n: (str(n), Fraction(n))), _joined, max_leaves=8))
def test_any_sum_of_whole_numbers_is_read_exactly(written):
    text, value = written
    assert read_quantity(text).value == value


@pytest.mark.parametrize(
    ("text", "value"),
    [("2+3*4", 14), ("2^3^2", 512), ("-2^2", -4), ("12/2/3", 2), ("8\u00bd*2", 17), ("9-2-3", 4)],
)
def test_operations_come_in_their_usual_order(text, value):
    assert read_quantity(text).value == value


def test_a_remark_beside_an_authors_number_is_passed_over_with_a_note():
    exercise = lesson(number="11/36 (one point is open)")
    assert tone(exercise, "11/36") == "right"
    assert findings(exercise) == [
        "note: lesson 'test': only 11/36 is read of a number that has more beside it."
    ]


def test_of_all_thirty_sixths_just_the_right_one_passes_in_every_form():
    for wanted in range(37):
        exercise = lesson(number=f"{wanted}/36")
        for count in range(max(wanted - 2, 0), min(wanted + 3, 37)):
            for typed in (f"{count}/36", f"{count / 36:.2f}", f"{count / 36:.0%}"):
                assert (tone(exercise, typed) == "right") == (count == wanted), (wanted, typed)


@pytest.mark.parametrize(
    ("keys", "right", "not_right"),
    [
        ({"number": 11}, ["11", "11 rolls", "eleven", "11 of 36", "11.0"], ["11.2", "31%", "12"]),
        ({"number": "31%"}, ["11/36", "0.31", "30.6%"], ["12/36", "0.3"]),
        ({"number": 0.5}, ["1/2", "\u00bd", "50%"], ["0.54", "19/36"]),
        ({"number": "1/1296"}, ["0.08%"], ["0%", "0.00"]),
        ({"number": "49/6"}, ["8.17", "8 1/6", "8\u2159", "8,17 pips"], ["8", "8.2", "81/6"]),
        ({"number": -4}, ["\u22124"], ["4"]),
        ({"number": "2/3", "tolerance": "5%"}, ["62%", "0.7"], ["61%", "3/4"]),
    ],
)
def test_counts_means_and_rounded_answers(keys, right, not_right):
    exercise = lesson(**keys)
    assert [typed for typed in right + not_right if tone(exercise, typed) == "right"] == right


@given(st.text("0123456789/.,%-+*^#| =():\u00bd\u0663\u00b2ofinxt", max_size=12))
def test_any_text_is_read_to_a_form_that_reads_the_same_or_gets_a_sentence(text):
    attempt = ENTER.start()
    attempt.write(text)
    assert attempt.feedback.text.endswith(".")
    if attempt.written:
        assert read_quantity(attempt.written) == read_quantity(text)


def test_a_foreseen_mistake_is_answered_in_any_form_and_show_me_gives_both_forms():
    attempt = ENTER.start()
    attempt.write("33%")
    assert attempt.feedback.text == "You have counted 6-6 twice."
    attempt.show()
    assert attempt.feedback.text == "The answer is 11/36, or about 30.6%."
    attempt.write("11/36")
    assert attempt.status == "shown"


def sixes_away():
    """The rolls that carry a checker exactly six points over an open board, counted naively."""
    return sum(
        6 in ({a, 2 * a, 3 * a, 4 * a} if a == b else {a, b, a + b})
        for a, b in product(range(1, 7), repeat=2)
    )


def test_the_checker_verifies_a_shot_given_in_the_learners_numbering():
    shot = {"hit": 10, "by": "black", "chain": False}
    exercise = lesson(position="white: 10 off(14); black: 21 off(14)", number=0, odds=shot)
    assert sixes_away() == 17
    for number in (17, "17/36", "47%", 0.472):
        assert findings(exercise.replace(number=number)) == []
    for number in (16, "16/36", "48%", 0.5):
        assert "finds 17 of the 36 rolls" in findings(exercise.replace(number=number))[0]
    assert findings(exercise.replace(number=19, odds=shot | {"hit": False})) == []
    assert "finds 19 of" in findings(exercise.replace(odds=shot | {"chain": True}))[0]
    assert (
        "no blot on the learner's 15-point"
        in findings(exercise.replace(odds=shot | {"hit": 15}))[0]
    )


def test_the_checker_verifies_entering_and_bearing_off():
    assert findings(ENTER) == findings(ENTER.replace(number="25/36", odds={"enter": False})) == []
    # One checker on the 6-point fails with 1-1, 1-3, 1-4 and 2-3. A 1-2 earns a double.
    last = lesson(position="white: 6 off(14); black: 6", number="29/36", odds={"off_within": 1})
    assert findings(last) == findings(last.replace(number="43/36", odds="mean_turns")) == []
    assert "finds 0.8056, not 27/36" in findings(last.replace(number="27/36"))[0]
    assert "not bearing off yet" in findings(last.replace(position="white: 9"))[0]


def test_the_checker_notices_a_mistake_that_is_right_and_a_tolerance_that_passes_everything():
    assert (
        "counts as a right" in findings(ENTER.replace(mistakes={"number": 0.31, "say": "No."}))[0]
    )
    assert "cannot be failed" in findings(ENTER.replace(tolerance=2, mistakes=[]))[0]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"number": "many"}, "number: Cannot read 'many'"),
        ({"number": [1]}, "number: expected a number"),
        ({"number": float("nan")}, "number: Cannot read"),
        ({"number": 1, "tolerance": -1}, "tolerance: it cannot be less than 0"),
        ({"number": 1, "odds": "hits"}, "Did you mean 'hit'"),
        ({"number": 1, "odds": {"hit": True, "enter": 1}}, "exactly one of"),
        ({"answer": "11/36"}, "write number = '11/36'"),
        ({"kind": "number"}, "needs the key 'number'"),
        ({"odds": "hit"}, "needs the key 'number'"),
    ],
)
def test_a_bad_key_names_its_cause(keys, cause):
    with pytest.raises(LessonError, match=cause):
        lesson(**keys)


def test_only_the_answer_key_prints_the_number():
    assert "11/36" not in lessons.worksheet([ENTER])
    assert "a fraction, a decimal or a percentage" in lessons.worksheet([ENTER])
    assert "11/36, or about 30.6%" in lessons.worksheet([ENTER], answers=True)
    assert "within 0.1 of it" in lessons.worksheet([sample("turns")], answers=True)


def test_two_weeks_first_questions_differ_in_progress_though_their_answers_agree():
    first, second = (
        lessons.Lesson(id="1", task=task, number="1/6") for task in ("A 6?", "A pair?")
    )
    assert second not in lessons.Progress.of([first])
