import contextlib
import pickle
import random
from pathlib import Path

import pytest

from acey_widgets import lessons
from acey_widgets.lessons import Lesson, LessonError
from acey_widgets.lessons.lesson import known_keys
from tests.lessons.support import lesson, solved

SAMPLE = Path(__file__).parent / "samples" / "format-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
SHORT = 'format = 1\n\n[[lesson]]\nid = "hit"\nposition = "white: 13; black: 16"\ndice = "4-3"\n'
GOOD = SHORT + "goal = { hit = 9 }\n"


def essence(loaded):
    return [
        (x.id, x.title, x.kind, x.flow, x.text, x.task, x.hints, x.answer, x.goal and x.goal.wish)
        for x in loaded
    ]


def test_the_stored_sample_of_format_1_still_opens_and_means_the_same():
    loaded = lessons.load(SAMPLE)
    assert [each.kind for each in loaded] == ["do", "find", "point", "predict", "try", "game"]
    assert loaded[0].text == "Zo\u00eb\u2019s **blot** is in reach.\n\nGo for it."
    assert solved(loaded[0]).game.position.count("white", 5) == 2
    assert (loaded[4].variant, loaded[4].flow.state.dice_left) == ("european", (4, 4, 4, 4))
    assert lessons.check(SAMPLE).findings == ()
    later = SAMPLE.with_name("format-1-theme.toml")
    assert (loaded[0].theme, lessons.load(later)[0].theme) == (None, "anchors")


def test_every_key_is_in_a_stored_sample():
    samples = "".join(each.read_text("utf-8") for each in SAMPLE.parent.glob("format-*.toml"))
    assert [key for key in known_keys() if key not in samples] == []


def test_the_stored_sample_of_format_2_still_opens_and_means_the_same():
    path = SAMPLE.with_name("format-2.toml")
    first, second = lessons.load(path)
    assert (first.course_title, first.explain, second.explain) == ("Week 1: Entering", False, True)
    assert solved(first).game.position.count("black", "waiting") < 15
    assert lessons.check(path).findings == ()


@pytest.mark.parametrize("second", ["[[Lesson]]", "[[lessons]]", "[lesson]", "[[lesson 2]]"])
def test_lessons_keep_their_order_however_their_headings_are_typed(second):
    text = GOOD + "".join(
        f'{heading}\nid = "{name}"\ntask = "Go."\nanswer = 6\n'
        for heading, name in [(second, "b"), ("[[lesson]]", "c")]
    )
    assert [each.id for each in lessons.loads(text)] == ["hit", "b", "c"]


def test_every_lesson_can_be_pickled():
    joined = ~lessons.goals.safe() & (lessons.goals.on(9, checkers=1) | lessons.goals.win())
    made = [lesson(goal=joined), lesson(goal=lessons.goals.custom("do anything", bool))]
    made += [lessons.practice("hitting", seed=1), *lessons.load(SAMPLE.with_name("format-2.toml"))]
    made.append(lessons.from_state(made[0].flow.state, ["white: 13(2) 6; black: 16"]))
    copies = pickle.loads(pickle.dumps(made + lessons.catalog()))
    assert essence(copies) == essence(made + lessons.catalog())
    assert lessons.Progress.of(copies) == lessons.Progress.of(made + lessons.catalog())
    assert copies[3].course_title == "Week 1: Entering"
    solved(copies[0])


def test_python_takes_the_same_keys():
    made = Lesson(id="hit", position="white: 13; black: 16", dice=(4, 3), goal=lessons.goals.hit(9))
    assert essence([made]) == essence(lessons.loads(GOOD))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_from_notepad_reads_the_same(tmp_path, encoding):
    path = tmp_path / "lesson.toml"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert essence(lessons.load(path)) == essence(lessons.load(SAMPLE))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (" = ", "\u00a0=\t"),
        ("\n", " \u00a0\n\n"),
        ('"4-3"', '"4\u20133"'),
        ('"4-3"', "43"),
        ('"4-3"', '"4 3"'),
        ('"4-3"', "[4, 3]"),
        ('"4-3"', "\u201c4-3\u201d"),
        ('"4-3"', "\u20184-3\u2019"),
        ("dice", "Dice"),
        ("dice", 'kind = "\uff44\uff4f"\ndice'),
        (GOOD, f"```toml\n{GOOD}```\n"),
        ("[[lesson]]", "[[Lesson]]"),
        ("[[lesson]]", "[[lessons]]"),
        ("[[lesson]]", "[lesson]"),
        ("[[lesson]]", "[[Lesson 1]]"),
        ("[[lesson]]", "[[lesson]"),
        ("goal = { hit = 9 }", "[Lesson.goal]\nhit = 9"),
        ("format = 1", 'format = "1"'),
        ("white:", "WHITE :"),
        ("hit = 9", 'Hit = "9"'),
        ("dice", 'variant = " AMERICAN "\nside = "White"\nkind = "Do"\ndice'),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(clean, typed):
    assert essence(lessons.loads(GOOD.replace(clean, typed))) == essence(lessons.loads(GOOD))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            GOOD + 'hnits = ["a"]',
            "line 3: lesson 'hit': there is no key 'hnits'. Did you mean 'hints'",
        ),
        (SHORT + "goal = { saef = true }", "goal: there is no key 'saef'. Did you mean 'safe'"),
        (SHORT + "goal = { hit = 25 }", "goal: hit: There is no place 25"),
        (SHORT + "goal = {}", "the goal is empty"),
        (SHORT, "needs the key 'goal'"),
        (GOOD + 'variant = "europaen"', "variant: .* Did you mean 'european'"),
        (GOOD + 'aids = ["numbres"]', "aids: .* Did you mean 'numbers'"),
        (GOOD + "house_rules = { exact = true }", "house_rules: there is no key 'exact'"),
        (GOOD + 'played = "13/5"', "played: '13/5': That is a move of 8"),
        (GOOD + 'need = "any"', "'need' has no use in a lesson of the kind 'do'"),
        (GOOD + 'Dice = "6-5"', "'dice' is given twice"),
        (SHORT + 'task = "?"\nanswer = "closd points"', "Did you mean 'closed points'"),
        (GOOD.replace("13;", "13(16);"), "position: White has 16 checkers"),
        (GOOD.replace('"4-3"', '"7-3"'), "dice: A die shows a whole number from 1 to 6"),
        (GOOD.replace('"4-3"', "4-3"), "not valid TOML.*line 6.*'dice = 4-3'"),
        (GOOD.replace("format = 1", ""), "starts with the line: format = 2"),
        (
            GOOD.replace("format = 1", "format = 3"),
            "format 3, and this release reads up to format 2",
        ),
        (GOOD.replace("[[lesson]]", ""), r"'id' belongs under a line that reads \[\[lesson\]\]"),
        (GOOD + GOOD.replace("format = 1", ""), "line 10: .* an earlier lesson has the same id"),
        ("format = 1", "it has no lessons"),
        ("\n", "it is empty"),
        ('side = "red"\n' + GOOD, "^The text: at the top of the file: side"),
        (GOOD.replace("dice", "Roll"), "Did you mean 'dice'"),
        (SHORT + 'goal = "13/9"', "goal is written like"),
        (SHORT + 'task = "?"\nanswer = "13/9 9/6"', "places, not moves"),
        (SHORT + 'task = "?"\nchoices = ["Yes", "No"]', "right = true"),
        (GOOD + GOOD, "the format stands only once"),
        (GOOD.replace("[[lesson]]", "[[exercise]]"), r"\[\[lesson\]\], not with 'exercise'"),
        (SHORT + "[goal]\nhit = 9", r"written like \[lesson.goal\]"),
        (SHORT + '[lesson.goal]\nhit = 9\nhints = "a"', "'hints' has ended up inside 'goal'"),
        (GOOD + 'puzzle = "true"', "write true without quotes"),
        ("title = true\n" + GOOD, "title: expected text"),
        (GOOD + "#" * 1_000_000, "too large"),
        (GOOD + "x = " + "[" * 5000, "nested too deeply"),
        (GOOD + "a." * 100_000 + "a = 1", "full stops"),
        (GOOD + "x = " + "9" * 5000, "digits"),
        ("format = 1\n" + "[[lesson]]\n" * 1001, "at most 1,000 lessons"),
        (SHORT + "goal = " + "{not = " * 20 + "{hit = 9}" + "}" * 20, "nested 8 deep"),
        (GOOD + f'text = "{"a" * 10_001}"', "at most 10,000 characters"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named_with_its_place_and_a_remedy(text, message):
    with pytest.raises(LessonError, match=message):
        lessons.loads(text)


VALUES = [
    "true",
    "0",
    "-1",
    "1.5",
    "nan",
    "99",
    '""',
    '"6-6"',
    '"roll"',
    '"bar"',
    "[]",
    "{}",
    "[[]]",
]
VALUES += ["1979-05-27", "[{}]", '["double 9"]', "{ on = {} }", '"white: off(15)"', "[[1, 2, 3]]"]


def mutated(chance):
    lines = TEXT.splitlines()
    at = chance.randrange(len(lines))
    line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
    lines[at] = chance.choice(
        [
            "",
            f"{line}\n{chance.choice(known_keys())} = {chance.choice(VALUES)}",
            f"{line.partition('=')[0]}= {chance.choice(VALUES)}",
            line[:cut] + chance.choice('0169-/*(":[{ \u0663\u00b2') + line[cut + 1 :],
        ]
    )
    return "\n".join(lines)


def test_a_damaged_file_gives_a_lesson_error_or_lessons_that_can_be_checked_and_shown():
    chance, opened = random.Random(1), 0
    for _ in range(300):
        with contextlib.suppress(LessonError):
            loaded = lessons.loads(mutated(chance))
            opened += 1
            lessons.check(*loaded, limit=200)
            for each in loaded[:5]:
                each.start().show()
            lessons.worksheet(loaded, answers=True)
    assert 30 < opened < 270


@pytest.mark.parametrize(
    ("position", "dice"),
    [("white: 13(2)", "6-5"), ("white: 13(2)", None), ("white: 6(2) 5(2); black: bar", (6, 5))],
)
def test_a_template_opens_at_its_position_and_passes_the_check(position, dice):
    rules = lessons.load(SAMPLE)[4].rules
    (lesson,) = lessons.loads(lessons.template(position, "black", dice, rules))
    assert (lesson.side, lesson.rules) == ("black", rules)
    assert lesson.position == lesson.position.parse(position)
    assert lessons.check(lesson).ok
