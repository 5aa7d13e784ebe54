"""The kind "point": pick places on the board."""

from __future__ import annotations

import re
from collections.abc import Callable

from acey_widgets.display.marks import Spot, seen_by
from acey_widgets.engine.position import blots_of, blots_to_hit
from acey_widgets.engine.routes import legal_routes
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import (
    HOME,
    POINTS,
    Place,
    Side,
    as_place,
    as_side,
    mirror,
    quoted,
    suggestion,
)
from acey_widgets.lessons.format import fields, values
from acey_widgets.lessons.format.exercise import MISTAKES, SHOW, Exercise, Key
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import (
    KindDefinition,
    Paper,
    PaperAnswer,
    PaperQuestion,
    Presentation,
)
from acey_widgets.lessons.kinds.question import QuestionAttempt, prove_script
from acey_widgets.lessons.phrases import spot_name, spot_names, what_is_at
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_NOT_A_PLACE = re.compile(r"[0-9.,]+ ?%|[0-9]* ?[/.] ?[0-9]+")


def _closed(state: State, side: Side) -> list[Place]:
    return [p for p in POINTS if state.position.count(side.opponent, mirror(p)) > 1]


_FOUND_BY_THE_ENGINE: dict[str, Callable[[State, Side], list[Place]]] = {
    "my home": lambda state, side: [*HOME],
    "their home": lambda state, side: [mirror(point) for point in HOME],
    "my blots": lambda state, side: [*reversed(blots_of(state.position, side))],
    "their blots": lambda state, side: [*blots_to_hit(state.position, side)],
    "closed points": _closed,
    "movable checkers": lambda state, side: [route.source for route in legal_routes(state)],
    "landings": lambda state, side: [route.target for route in legal_routes(state)],
}


def _read_answer(value: object, scenario: Scenario) -> tuple[Spot, ...]:
    """Places, or the name of a set of them that the engine works out."""
    state, side = scenario.state, scenario.side
    if isinstance(value, float) or (isinstance(value, str) and _NOT_A_PLACE.fullmatch(value)):
        raise Refused(
            msg(
                "expected places. To ask for a number, write number = {given}. To ask for a play, "
                "give the lesson a 'goal'.",
                given=quoted(value),
            )
        )
    if isinstance(value, str):
        name = fields.spelt(value).replace("_", " ")
        if name in _FOUND_BY_THE_ENGINE:
            places = dict.fromkeys(_FOUND_BY_THE_ENGINE[name](state, side))
            return tuple((side, place) for place in places)
        if hint := suggestion(name, _FOUND_BY_THE_ENGINE):
            try:
                return values.read_spots(value, side)
            except ValueError:
                raise Refused(msg("there is no answer {name!r}.", name=name) + hint) from None
    return values.read_spots(value, side)


ANSWER = Key[tuple[Spot, ...]]("answer", _read_answer, (), sets_the_problem=True)
NEED = Key(
    "need", lambda value, _: fields.one_of(value, ("all", "any")), "all", sets_the_problem=True
)


class PointAttempt(QuestionAttempt):
    """Point at every place of the answer, or at any one."""

    def _set_up(self) -> None:
        super()._set_up()
        self.found: list[Spot] = []

    @property
    def highlights(self) -> tuple[Spot, ...]:
        return (*self.lesson.highlights, *self.found)

    @property
    def tally(self) -> str:
        wanted = len(ANSWER.of(self.lesson)) if NEED.of(self.lesson) == "all" else 1
        trying = self.status is Status.TRYING
        tally = msg("Found {found} of {all}.", found=len(self.found), all=wanted)
        return self.lesson._worded(tally) if wanted > 1 and trying else ""

    def point(self, place: Place | str, side: Side | str | None = None) -> None:
        lesson, learner = self.lesson, self.lesson.side
        spot = seen_by(learner, (as_side(side or learner), as_place(place)))
        if self.status is not Status.TRYING:
            return
        if spot not in ANSWER.of(lesson):
            advice = next((each.say for each in lesson.mistakes if spot in each.at), "")
            there = what_is_at(spot, learner, lesson.position)
            self._conclude(Status.TRYING, "miss", self._why_missed(there, advice))
        elif spot in self.found:
            self._conclude(
                Status.TRYING,
                "note",
                msg("You have found {place}.", place=spot_name(spot, learner)),
            )
        elif NEED.of(lesson) == "any" or len(self.found) + 1 == len(ANSWER.of(lesson)):
            self.found = list(ANSWER.of(lesson))
            self._play_out()
            self._succeed()
        else:
            self.found.append(spot)
            self._conclude(
                Status.TRYING,
                "right",
                msg("Yes, {place}. Keep going.", place=spot_name(spot, learner)),
            )

    def _demonstrate(self) -> str:
        self.found = list(ANSWER.of(self.lesson))
        return msg("The answer is lit up: {places}.", places=_answer_in_words(self.lesson))


def _answer_in_words(lesson: Exercise) -> str:
    return spot_names(ANSWER.of(lesson), lesson.side, "and" if NEED.of(lesson) == "all" else "or")


def _prove(lesson: Exercise, limit: int) -> list[str]:
    prove_script(lesson)
    if not ANSWER.of(lesson):
        raise Refused(msg("it cannot be solved: there is no place to point at."))
    return []


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    return PaperAnswer(
        msg("**Answer:** {answer}.", answer=_answer_in_words(lesson)), highlights=ANSWER.of(lesson)
    )


POINT = KindDefinition(
    keys=(ANSWER, NEED, MISTAKES, SHOW),
    required=ANSWER.name,
    attempt=PointAttempt,
    prove=_prove,
    paper=Paper(
        lambda _: PaperQuestion(instruction=msg("Circle your answer on the board.")), _paper_answer
    ),
    present=lambda _: Presentation("pointing", msg("Answer by picking a place on the board.")),
)
