"""Every rule and ruling is exercised: solving a lesson that claims it makes the rule act."""

from dataclasses import replace
from itertools import chain

import pytest

from acey_widgets import Position, events, lessons
from acey_widgets.lessons.course.catalog import entries
from acey_widgets.lessons.kinds.illegal_move import MOVE, expected_refusal
from tests.lessons.support import EXERCISES, solved, versions_of


class Seen:
    """What a learner meets in solving one exercise."""

    def __init__(self, lesson):
        attempt = solved(lesson)
        self.lesson, self.game, self.outcome = lesson, attempt.game, attempt.outcome
        self.start, self.variant = lesson.flow.state, lesson.variant
        self.refused = getattr(expected_refusal(lesson), "reason", None)
        self.steps = [e.step for e in self.events(events.Moved) if e.side is lesson.side]
        self.lost = self.outcome.lost
        self.before = lesson.position.checkers(lesson.side)
        self.home = lesson.position.all_home(lesson.side)
        self.dice = sorted(self.start.dice_left)
        self.double = len(self.start.chain[0].dice) == 4 if self.start.chain else False
        self.acey = bool(self.start.chain) and sorted(self.start.chain[0].dice) == [1, 2]

    def events(self, kind):
        return [event for event in self.game.events if isinstance(event, kind)]

    def moved(self, source=None, target=None, hit=None):
        wanted = {"source": source, "target": target, "hit": hit}
        given = {name: value for name, value in wanted.items() if value is not None}
        return any(replace(step, **given) == step for step in self.steps)

    def points_at(self, places):
        return {place for _, place in self.lesson.answer} == set(places)

    def earned(self, stage):
        return stage in self.outcome.earned


def inside_home(seen):
    return any(step.source in range(2, 7) and step.target != "off" for step in seen.steps)


EVIDENCE = {
    "numbering": lambda s: "Black calls the 5-point" in s.lesson.task and s.points_at([25 - 5]),
    "direction": lambda s: s.refused == "backwards",
    "home-board": lambda s: s.points_at(range(19, 25)),
    "all-wait": lambda s: s.variant == "european" and s.lesson.position == Position(),
    "who-starts": lambda s: [e.starter for e in s.events(events.OpeningRolled)] == [None, "white"],
    "fresh-roll": lambda s: s.events(events.OpeningRolled) and s.events(events.Rolled),
    "entry": lambda s: s.moved("waiting"),
    "move-before-all-in": lambda s: s.moved(20) and s.outcome.count("waiting"),
    "one-die-one-move": lambda s: len({step.source for step in s.steps}) == 2,
    "closed-point": lambda s: s.refused == "closed_point",
    "open-route": lambda s: s.refused == "blocked_route",
    "no-stack-limit": lambda s: s.outcome.count(8) > 5,
    "both-dice": lambda s: s.refused == "both_dice",
    "larger-die": lambda s: s.refused == "larger_die",
    "no-pass": lambda s: len(s.steps) == 2 and 1 in s.game.position.checkers("white").values(),
    "within-a-stage": lambda s: s.earned("complement") and s.lost,
    "hit": lambda s: s.moved(hit=True),
    "hit-entering": lambda s: s.moved("waiting", hit=True),
    "bar-first": lambda s: s.refused == "bar_first",
    "bar-blocked": lambda s: s.lost and s.outcome.count("bar"),
    "bar-is-not-waiting": lambda s: (
        s.refused == "bar_first" and MOVE.of(s.lesson).source == "waiting"
    ),
    "hit-bearing-off": lambda s: s.moved(target="off") and s.outcome.was_hit,
    "doubles": lambda s: s.double and len(s.steps) == 4,
    "plain-doubles": lambda s: s.double and len(s.steps) == 4 and s.game.turn == "black",
    "complement": lambda s: s.double and len(s.steps) == 8,
    "doubles-reroll": lambda s: s.double and s.earned("roll_again"),
    "acey-deucey": lambda s: s.dice == [1, 2] and s.outcome.named,
    "one-and-two": lambda s: [c.text for c in s.lesson.choices if c.right] == ["2-1"],
    "acey-deucey-reroll": lambda s: s.acey and s.earned("roll_again"),
    "named-complement": lambda s: s.outcome.named and s.earned("complement"),
    "chains": lambda s: s.acey and s.events(events.Rolled) and s.earned("named_double"),
    "forfeit": lambda s: s.outcome.forfeited,
    "blocked-double": lambda s: s.outcome.named and not s.steps and s.outcome.forfeited,
    "all-home": lambda s: s.refused == "not_all_home",
    "bear-off": lambda s: s.moved(target="off"),
    "move-inside": lambda s: s.home and inside_home(s),
    "high-die": lambda s: any(step.target == "off" and step.die > step.source for step in s.steps),
    "exact-number": lambda s: s.refused == "exact_number",
    "lost-die": lambda s: s.lost and s.lost.why.reason == "exact_number" and s.moved(target="off"),
    "lost-die-forfeits": lambda s: s.home and s.outcome.forfeited,
    "freeze": lambda s: s.refused == "frozen",
    "freeze-begins": lambda s: s.before == {7: 1, 6: 14} and s.refused == "both_dice",
    "freeze-lifts": lambda s: s.variant == "european" and "off" in s.before and inside_home(s),
    "win": lambda s: s.game.winner == "white" and len(s.steps) < len(s.dice),
    "one-point": lambda s: s.game.score == 1 and not s.game.position.count("black", "off"),
    "no-lock": lambda s: s.lost and s.moved("bar"),
    "enter-all-first": lambda s: s.refused == "enter_first",
    "cross-after-entering": lambda s: s.refused == "cross_after_entering",
    "start-roll": lambda s: s.lost and s.lost.why.reason == "start_roll",
    "plain-acey-deucey": lambda s: s.acey and not s.lost and s.game.turn == "black",
    "per-checker": lambda s: s.game.score == 4,
}


@pytest.mark.parametrize("rule", lessons.RULES)
def test_the_rule_acts_in_an_exercise_that_claims_to_teach_it(rule):
    every = chain(EXERCISES, (each for entry in entries() for each in versions_of(entry)))
    claimants = (lesson for lesson in every if rule in lesson.teaches)
    assert any(EVIDENCE[rule](Seen(lesson)) for lesson in claimants)
