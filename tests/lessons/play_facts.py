"""Facts about a line of play, counted from its moves with none of the lessons' own machinery."""

from collections import Counter
from functools import cache

from acey_widgets.engine.plays import legal_plays
from acey_widgets.engine.steps import Step
from tools.strategy import evidence
from tools.strategy.answers import Answer


class Play:
    """Both sides' checkers are in the learner's numbering."""

    def __init__(self, lesson, line, solving):
        self.lesson, self.state, self.solving = lesson, line.outcome.state, solving
        self.moves = [each for each in line.commands if isinstance(each, Step)]
        self.dice = [move.die for move in self.moves]
        self.named = next((each for each in line.commands if isinstance(each, int)), None)
        self.before = Counter(lesson.position.checkers(lesson.side))
        theirs = lesson.position.checkers(lesson.side.opponent).items()
        self.theirs = Counter({25 - at if isinstance(at, int) else at: n for at, n in theirs})
        self.mine, self.hits = self.before.copy(), []
        for move in self.moves:
            self.mine.update({move.source: -1, move.target: 1})
            if move.target != "off" and self.theirs[move.target]:
                self.theirs.update({move.target: -1, "bar": 1})
                self.hits.append(move.target)
        self.my_points, self.their_points = _points(self.mine), _points(self.theirs)
        self.blots = {at for at in self.my_points if self.mine[at] == 1}
        self.held = self.my_points - self.blots
        self.entered = self.before["waiting"] - self.mine["waiting"]
        self.borne_off = self.mine["off"] - self.before["off"]
        self.won = self.mine["off"] == 15
        self.rolls_again = not self.won and self.state.turn is lesson.side

    def made(self, moves):
        """Whether these single moves, such as "in/20 20/17", are among those made."""
        own = Counter(f"{m.source}/{m.target}".replace("waiting", "in") for m in self.moves)
        return Counter(moves.split()) <= own

    def ran(self, source, target):
        """Whether a checker can have gone all that way."""
        reached = {source}
        for move in self.moves:
            if move.source in reached:
                reached.add(move.target)
        return target in reached

    @property
    def my_pips(self):
        return sum(at * self.mine[at] for at in self.my_points) + 25 * _outside(self.mine)

    @property
    def their_pips(self):
        on_points = sum((25 - at) * self.theirs[at] for at in self.their_points)
        return on_points + 25 * _outside(self.theirs)

    @property
    def still_to_pass(self):
        last = 25 if _outside(self.mine) else max(self.my_points)
        return sum(self.theirs[at] for at in self.their_points if at < last)

    @property
    def doubles_that_solve(self):
        return {play.named for play in self.solving}


def _points(checkers):
    return {at for at, number in checkers.items() if isinstance(at, int) and number}


def _outside(checkers):
    return checkers["waiting"] + checkers["bar"]


def solutions(claim):
    """A claim about every right line."""
    verdicts = {}

    def holds(play):
        if play.lesson not in verdicts:
            verdicts[play.lesson] = all(map(claim, play.solving))
        return verdicts[play.lesson]

    return holds


def can_hit(play, point, rolls=None):
    """Whether one of these rolls, or else any plain roll, lets the opponent hit that blot."""
    other = play.lesson.side.opponent
    return any(
        not end.count(other.opponent, point)
        for dice in rolls or [(a, b) for a in range(1, 7) for b in range(1, a)]
        for end in (
            each.result for each in legal_plays(play.state.position, other, dice, play.lesson.rules)
        )
    )


def is_best(play):
    """By the stored rollouts and exact tables."""
    chances = _evidence()[play.lesson.id]
    own = chances[Answer(play.state, play.lesson.side).key]
    return own.percent == max(chance.percent for chance in chances.values())


_evidence = cache(evidence.read)
