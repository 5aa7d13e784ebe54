"""What an author is told of an exercise with no solution, with its likely causes."""

from __future__ import annotations

from collections.abc import Iterator

from acey_widgets.engine.position import blots_to_hit
from acey_widgets.engine.terms import CHECKERS
from acey_widgets.lessons.format import play_goals, position_goals
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed


def unsolvable(lesson: Exercise) -> Refused:
    """The checker's error when the search finds no solution."""
    if lesson.goal is None:
        fault = msg("it cannot be solved: no legal play will finish.")
    elif lesson.goal.uses(position_goals.reach):  # its wish does not give the position away
        fault = msg("it cannot be solved: no legal play meets the goal.")
    else:
        fault = msg("it cannot be solved: no legal play will {wish}.", wish=lesson.goal.wish)
    return Refused(joined([fault, *_likely_causes(lesson)]))


def _likely_causes(lesson: Exercise) -> Iterator[str]:
    """What its author may have overlooked, a sentence or two each."""
    goal, flow, position, side = lesson.goal, lesson.flow, lesson.position, lesson.side
    if goal is None:
        return
    if goal.uses(position_goals.reach):
        yield msg(
            "'reach' must list every checker of a side that it names, except those still waiting."
        )
        if flow.replies and position.count(side.opponent, "waiting") == CHECKERS:
            yield msg("To leave out an opponent who enters meanwhile, the file needs format = 2.")
    if goal.uses(play_goals.hit) and (blots := blots_to_hit(position, side)):
        points = listed(map(str, blots))
        yield msg(
            "In the learner's numbering, which goals use, the opponent's blots are on {points}.",
            points=points,
        )
    wants_all_in = any(
        map(goal.uses, (play_goals.bear_off, position_goals.all_home, position_goals.win))
    )
    if wants_all_in and position.count(side, "waiting"):
        yield msg(
            "Checkers that the position does not list are waiting. List the rest, like off(13)."
        )
    if flow.dice and not flow.replies and flow.state.dice_left:
        yield msg("The learner's next turn comes only after the opponent's: give it 'replies'.")
