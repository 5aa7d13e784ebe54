"""Every answer that a strategy exercise can be given, as the state of the game that it leads to."""

import re
from typing import Literal, NamedTuple

from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side, mirror
from acey_widgets.lessons import Kind, Lesson, search
from acey_widgets.lessons.format.scenario import Scenario

Verdict = Literal["accepted", "rejected", "not offered"]

_MOVE = re.compile(r"enter on (\d+)|(\d+) to (\d+)|(double \d)")


class Answer(NamedTuple):
    """It is as good as `side`'s chance to win from `state`."""

    state: State
    side: Side

    @property
    def key(self) -> str:
        """All that the chance depends on, so that evidence for one answer fits no other."""
        state = self.state
        stages = [stage.dice or stage.kind.value for stage in state.chain[state.stage + 1 :]]
        rest = "" if state.phase is Phase.ROLL else f" {[state.dice_left, *stages]}"
        action = f"{state.turn} to {state.phase.value}{rest}"
        return f"{state.rules} | {state.position} | {action} | for {self.side}"


def after(lesson: Lesson, script: list[str]) -> Answer:
    """The answer that these lines of play give."""
    return Answer(lesson.flow.follow(script)[1].state, lesson.side)


def script_of(choice: str) -> list[str]:
    """The play that a choice describes, read from the very words that the learner sees."""
    found = _MOVE.findall(choice.lower())
    if not found:
        raise ValueError(f"The choice {choice!r} describes no play.")
    return [double or (f"in/{entry}" if entry else f"{a}/{b}") for entry, a, b, double in found]


def endings(state: State, side: Side) -> list[State]:
    """Every state in which the rest of the roll can end."""
    return [line.outcome.state for line in search.lines(Scenario(state, side), 10**6)]


def answers(lesson: Lesson) -> dict[str, tuple[Answer, Verdict]]:
    """By key. Plays that a question does not offer are here too, since none may beat its answer."""
    found: list[tuple[Answer, Verdict]] = []
    flow, learner = lesson.flow, lesson.side
    if lesson.kind is Kind.POINT:
        for side in Side:
            places = lesson.position.checkers(side)
            points = {p if side is learner else mirror(p) for p in places if isinstance(p, int)}
            picked = points == {place for _, place in lesson.answer}
            found.append((Answer(flow.state, side), "accepted" if picked else "rejected"))
    elif lesson.kind is Kind.PREDICT:
        for line in (
            search.lines(Scenario(flow.state, learner, until="stage"))
            if flow.state.dice_left
            else ()
        ):
            found.append((Answer(line.outcome.state, learner), "not offered"))
        if flow.state.phase is Phase.NAME_DOUBLE:
            found += [(after(lesson, [f"double {n}"]), "not offered") for n in range(1, 7)]
        for choice in lesson.choices:
            answer = after(lesson, script_of(choice.text))
            found.append((answer, "accepted" if choice.right else "rejected"))
    else:
        for line in search.lines(flow):
            verdict: Verdict = "accepted" if search.meets(lesson, line.outcome) else "rejected"
            found.append((Answer(line.outcome.state, learner), verdict))
    return {answer.key: (answer, verdict) for answer, verdict in found}
