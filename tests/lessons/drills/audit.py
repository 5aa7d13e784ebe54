"""Holds a dealt exercise to its own words, on every answer that a learner can give."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from acey_widgets import legal_plays
from acey_widgets.engine.terms import PLACES as EVERY_PLACE
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.audit import judged_lines
from tests.lessons.drills import claims
from tests.lessons.drills.facts import Case, Line
from tests.lessons.support import play, solved

_NO_LIMIT = 10**9
_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_LIST = r"\d+(?:-point)?(?:(?:, | and | or )\d+(?:-point)?)*"
_SLOTS = {
    "#": rf"(\d+\.\d|\d+|{'|'.join(_COUNTS)})",
    "@": f"({_LIST})",
    "*": r"([^.?]*?)",
}
_READERS = {
    "#": lambda text: (
        _COUNTS.index(text) if text in _COUNTS else float(text) if "." in text else int(text)
    ),
    "@": lambda text: [int(number) for number in re.findall(r"\d+", text)],
    "*": str,
}
_ASKS = claims.PLAYS | claims.PLACES | claims.CHOICES
_BROAD = ("Hop by hop", "Share the four moves", "Name your shot", "Name the builder")
"""With a complement these have tens of thousands of ends, too many to play each in an attempt."""


@cache
def _patterns():
    return [
        (pattern, re.compile("".join(_SLOTS.get(x, re.escape(x)) for x in pattern) + "(?: |$)"))
        for pattern in sorted(claims.STATEMENTS | _ASKS, key=len, reverse=True)
    ]


@lru_cache(maxsize=10_000)
def read(text):
    """The patterns that make up a text, each with its arguments. Nothing may be left over."""
    if not text:
        return []
    for pattern, expression in _patterns():
        if match := expression.match(text):
            slots = [letter for letter in pattern if letter in _SLOTS]
            values = [_READERS[x](given) for x, given in zip(slots, match.groups(), strict=True)]
            return [(pattern, values), *read(text[match.end() :])]
    raise AssertionError(f"No claim is listed for: {text}")


class Audit:
    """Raises AssertionError at the first fault. `heard` has the patterns that were checked."""

    def __init__(self, lesson, *, whole_tree=False):
        self.lesson, self.case, self.heard = lesson, Case(lesson), set()
        self._whole_tree = whole_tree
        ((self._task, self._values),) = (each for each in read(lesson.task) if each[0] in _ASKS)
        {Kind.DO: self._plays, Kind.POINT: self._places, Kind.PREDICT: self._choices}[lesson.kind]()
        for text in (lesson.text, lesson.task, *lesson.hints):
            self._hear(text)

    def _asked(self, *line):
        return _ASKS[self._task](self.case, *line, *self._values)

    def _require(self, holds, fault):
        if holds:
            return
        case, lesson = self.case, self.lesson
        answer = " ".join(map(str, case.line.commands)) if case.line else case.picked
        raise AssertionError(f"{fault}\n{lesson.task}\n{case.start}; {case.dice}: {answer}")

    def _hear(self, text):
        for pattern, values in read(text.replace("**", "")):
            self.heard.add(pattern)
            if pattern not in _ASKS and not claims.STATEMENTS[pattern](self.case, *values):
                self._require(False, f"Not true: {pattern} {values}")

    def _places(self):
        asked = self._asked()
        for place in EVERY_PLACE:
            self.case.picked, attempt = place, self.lesson.start()
            attempt.point(place)
            self._require((attempt.feedback.tone == "right") == (place in asked), "Wrong verdict")
            if place not in asked:
                self._hear(attempt.feedback.text)
        self.case.picked = None
        self._hear(solved(self.lesson).feedback.text)

    def _choices(self):
        asked = str(self._asked())
        self._require(asked in [choice.text for choice in self.lesson.choices], f"No {asked}")
        for index, choice in enumerate(self.lesson.choices):
            self.case.picked, attempt = choice.text, self.lesson.start()
            attempt.choose(index)
            self._require((attempt.status == "solved") == (choice.text == asked), "Wrong verdict")
            self._hear(attempt.feedback.text)

    def _plays(self):
        case = self.case
        broad = self.lesson.title in _BROAD and (
            case.rules.doubles_complement if case.dice else case.rules.acey_deucey_complement
        )
        case.lines = [*(self._by_stages() if broad and not self._whole_tree else self._judged())]
        for line in case.lines:
            case.line = line
            self._require(bool(self._asked(line)) == line.accepted, "Wrong verdict")
            self._hear(line.feedback)
        case.line = case.solution
        self._require(self._asked(case.solution), "The solution does not do the task")
        case.line = None

    def _judged(self):
        start = self.case.start
        for each in judged_lines(self.lesson, _NO_LIMIT, by_moves=len(self.case.dice) == 2):
            end = each.outcome.position
            self.case.line = Line(start, end, each.commands, each.accepted, each.feedback)
            state = each.outcome.state
            self._require(state.turn == "black" or state.phase == "roll", "Judged too early")
            yield self.case.line

    def _complements(self, outcome):
        """By whether the task is then done, one play of the complement, if that is still due."""
        state, start = outcome.state, self.case.start
        if state.turn != "white" or state.phase != "move":
            return {}
        plays = legal_plays(state.position, "white", state.dice_left[:2], state.rules)
        return {bool(self._asked(Line(start, x.result))): x for x in plays}

    def _by_stages(self):
        """Every end is held to the task. Of each double's ends, one that does it and one that
        does not are played in an attempt."""
        for first in search.lines(replace(self.lesson.flow, until="stage"), _NO_LIMIT):
            rests = self._complements(first.outcome).values()
            for steps, end in [(x.steps, x.result) for x in rests] or [
                ((), first.outcome.position)
            ]:
                commands, attempt = (*first.commands, *steps), self.lesson.start()
                play(attempt, first.commands)
                self._require(not steps or attempt.status == "trying", "Judged too early")
                play(attempt, steps)
                accepted, feedback = attempt.status == "solved", attempt.feedback.text
                yield Line(self.case.start, end, commands, accepted, feedback)
