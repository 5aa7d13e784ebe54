"""Each kind of exercise has one home, and tells a board how to present it."""

import copy
import pickle
import re
from enum import StrEnum
from pathlib import Path

import pytest

from acey_widgets import Game, lessons
from acey_widgets.lessons import Attempt, Kind, Progress, Status, kinds
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Key
from acey_widgets.lessons.kinds import Presentation, attempt_at, presentation
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperAnswer, PaperQuestion
from acey_widgets.lessons.kinds.point import NEED
from tests.lessons.support import built_in, lesson

BLOTS = Key("blots", lambda value, _: fields.count(value, 0), 0)
FILE = """format = 1
[[lesson]]
id = "how-many"
position = "white: 13 8 6(2)"
task = "How many blots have you?"
blots = 2
"""


class MoreKinds(StrEnum):
    COUNT = "count"


class CountAttempt(Attempt):
    def choose(self, index):
        if index == BLOTS.of(self.lesson):
            self._succeed()

    def _react(self):
        pass

    def _demonstrate(self):
        return f"There are {BLOTS.of(self.lesson)}."


def prove_count(exercise, limit):
    there = [*exercise.position.checkers(exercise.side).values()].count(1)
    if there != BLOTS.of(exercise):
        raise ValueError(f"there are {there} blots.")
    return ["it is easy."]


COUNT = KindDefinition(
    keys=(BLOTS,),
    required="blots",
    attempt=CountAttempt,
    prove=prove_count,
    paper=Paper(
        lambda _: PaperQuestion(instruction="Write a number."),
        lambda exercise: PaperAnswer(f"Exactly {BLOTS.of(exercise)}."),
    ),
    present=lambda _: Presentation("choosing", "Count them."),
)


def test_a_kind_registered_in_one_place_is_loaded_checked_attempted_and_printed(monkeypatch):
    with pytest.raises(lessons.LessonError, match="there is no key 'blots'"):
        lessons.loads(FILE)
    monkeypatch.setitem(kinds.KINDS, MoreKinds.COUNT, COUNT)

    (count,) = lessons.loads(FILE)
    assert count.kind == count.replace(kind="Count").kind == "count"
    with pytest.raises(lessons.LessonError, match="blots: expected a whole number"):
        count.replace(blots="many")
    with pytest.raises(lessons.LessonError, match=r"'need' has no use in .* kind 'count'"):
        count.replace(need="any")

    assert "note: lesson 'how-many': it is easy." in str(lessons.check(count))
    assert "error: lesson 'how-many': there are 2" in str(lessons.check(count.replace(blots=3)))

    attempt = count.start()
    assert presentation(attempt).instruction == "Count them."
    attempt.choose(3)
    assert attempt.status is Status.TRYING
    attempt.choose(2)
    assert attempt.status is Status.SOLVED
    assert count in Progress.from_code(Progress.of([count]).code)

    sheet, key = lessons.worksheet([count]), lessons.worksheet([count], answers=True)
    assert ("Write a number." in sheet, "Exactly 2." in sheet) == (True, False)
    assert ("Write a number." in key, "Exactly 2." in key) == (False, True)


def test_only_the_registry_names_a_kind():
    folder = Path(lessons.__file__).parent
    naming = [
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*.py")
        if re.search(r"\bKind\.[A-Z]", path.read_text(encoding="utf-8"))
    ]
    assert naming == ["kinds/__init__.py"]
    assert list(kinds.KINDS) == list(Kind)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"goal": {"hit": 9}}, Presentation("moving")),
        ({"kind": "find"}, Presentation("moving")),
        ({"answer": 9}, Presentation("pointing", "Answer by picking a place on the board.")),
        ({"choices": {"text": "a"}}, Presentation("choosing", "Pick one of the answers.")),
        ({"move": "13/9"}, Presentation("trying")),
        ({"kind": "game", "opponent": "expert"}, Presentation("moving", opponent="expert")),
    ],
)
def test_each_kind_says_how_a_board_presents_it(keys, expected):
    assert presentation(attempt_at(lesson(**keys), hosted=True)) == expected


def test_a_presentation_has_the_choices_picked_and_the_move_to_be_refused():
    attempt = built_in("off-european-lost-die").start()
    attempt.choose(1)
    attempt.choose(0)
    assert presentation(attempt).picked == (1, 0)
    source, target, refusal = presentation(lesson(move="13/17").start()).refused_move
    assert (source, target, refusal.reason) == (13, 17, "backwards")


def test_only_a_whole_game_can_be_resumed():
    attempt, saved = lessons.Lesson(id="g", kind="game", task="Play.").start(), Game(turn="white")
    saved.roll(6, 5)
    kinds.resume(attempt, saved)
    assert attempt.game is saved
    with pytest.raises(ValueError, match="Only a guided game"):
        kinds.resume(lesson(goal={"hit": 9}).start(), saved)


def test_a_host_may_pass_on_changes_late_or_twice_without_the_attempt_judging_its_own():
    attempt, heard = attempt_at(lesson(kind="find", goal={"hit": 9}), hosted=True), []
    attempt.game.subscribe(heard.append)
    attempt.game.play("13/9*/6")
    for events in heard * 2:
        attempt.notice(events)
    assert attempt.feedback.text.startswith("That is one way.")

    attempt, heard = attempt_at(built_in("hit-stay-safe"), hosted=True), []
    attempt.game.subscribe(heard.append)
    attempt.game.play("in/20 in/21")
    attempt.notice(heard[0])
    attempt.game.undo()
    attempt.notice(heard[-1])
    attempt.game.play("in/21")
    attempt.notice(heard[-1])
    attempt.notice(heard[2])  # the undo, again
    assert attempt.status is Status.MISSED


def test_a_copied_or_pickled_lesson_keeps_its_kinds_own_keys():
    original = lesson(answer=[9, 13], need="any")
    for twin in (copy.deepcopy(original), pickle.loads(pickle.dumps(original))):
        assert (twin.answer, NEED.of(twin)) == ((("white", 9), ("white", 13)), "any")
