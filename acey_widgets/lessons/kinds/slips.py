"""The slips that most often leave an exercise with no solution."""

from __future__ import annotations

from collections.abc import Iterator

from acey_widgets.engine.position import blots_to_hit
from acey_widgets.engine.terms import CHECKERS
from acey_widgets.lessons.format import goals
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.text.messages import msg
from acey_widgets.text.wording import listed


def likely_causes(lesson: Exercise) -> Iterator[str]:
    """What its author may have overlooked, a sentence or two each."""
    goal, flow, position, side = lesson.goal, lesson.flow, lesson.position, lesson.side
    if goal is None:
        return
    if goal.uses(goals.reach):
        yield msg(
            "'reach' must list every checker of a side that it names, except those still waiting."
        )
        if flow.replies and position.count(side.opponent, "waiting") == CHECKERS:
            yield msg("To leave out an opponent who enters meanwhile, the file needs format = 2.")
    if goal.uses(goals.hit) and (blots := blots_to_hit(position, side)):
        points = listed(map(str, blots))
        yield msg(
            "In the learner's numbering, which goals use, the opponent's blots are on {points}.",
            points=points,
        )
    wants_all_in = any(map(goal.uses, (goals.bear_off, goals.all_home, goals.win)))
    if wants_all_in and position.count(side, "waiting"):
        yield msg(
            "Checkers that the position does not list are waiting. List the rest, like off(13)."
        )
    if flow.dice and not flow.replies and flow.state.dice_left:
        yield msg("The learner's next turn comes only after the opponent's: give it 'replies'.")
