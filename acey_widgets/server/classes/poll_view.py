"""A question and its answers, as the teacher and the projector see them. It has no names."""

from __future__ import annotations

from collections import Counter

from acey_widgets.display.marks import MAX_WEIGHT, PaintedArrow
from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.terms import Place
from acey_widgets.server.classes import protocol
from acey_widgets.server.classes.poll import Poll, Votes
from acey_widgets.session.question import play_in, steps_in
from acey_widgets.text.messages import msg

MOST_PLAYS = 5
_RIGHT, _OTHER = "#19b35a", "#b9bec6"
_THINNEST = 0.6


def poll_view(poll: Poll, everyone: set[str], here: set[str]) -> protocol.PollView:
    """Each student has answered, is thinking or is away. Both sets have students' ids."""
    question = Game.loads(poll.question)
    high, low = question.dice_left[:2]
    tally = poll.tally() if poll.shown else []
    best = [votes for votes in tally if votes.grade in ("best", "right")][:1]
    listed = [*best, *(votes for votes in tally if votes not in best)][:MOST_PLAYS]
    usual = msg(
        "How would you play {high}-{low} for {side}?",
        high=high,
        low=low,
        side=question.state.mover.noun,
    )
    unanswered = everyone - poll.answers.keys()
    return {
        "stage": "coach" if poll.coach else "answers" if poll.shown else "asking",
        "task": poll.task or usual,
        "hasGoal": poll.exercise is not None,
        "picture": str(diagram(question, arrows=arrows_of(tally, listed), caption="")),
        "answered": len(poll.answers),
        "thinking": len(unanswered & here),
        "away": len(unanswered - here),
        "plays": [
            {
                "students": votes.students,
                "words": in_words(play_in(votes.answer)),
                "grade": votes.grade,
            }
            for votes in listed
        ],
        "others": sum(votes.students for votes in tally if votes not in listed),
        "reasons": poll.coach.reasons if poll.coach else [],
    }


def arrows_of(tally: list[Votes], listed: list[Votes]) -> list[PaintedArrow]:
    """One for each move of the listed plays, as thick as the share of all who made that move."""
    students = Counter[tuple[Place, Place]]()
    for votes in tally:
        students.update(dict.fromkeys(_moves(votes), votes.students))
    right = {move for votes in listed if votes.grade in ("best", "right") for move in _moves(votes)}
    everyone = max(1, sum(votes.students for votes in tally))
    moves = dict.fromkeys(move for votes in listed for move in _moves(votes))
    return [
        PaintedArrow(
            listed[0].answer.start.mover,
            *move,
            color=(_RIGHT if move in right else _OTHER) if right else None,
            weight=max(_THINNEST, MAX_WEIGHT * students[move] / everyone),
            label=str(students[move]),
        )
        for move in sorted(moves, key=lambda move: -students[move])  # a thin one lies on top
    ]


def _moves(votes: Votes) -> list[tuple[Place, Place]]:
    return [(step.source, step.target) for step in steps_in(votes.answer)]
