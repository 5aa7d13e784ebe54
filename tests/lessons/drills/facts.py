"""What is so in a dealt exercise and in a line of play, worked out with no goal and no drill.

The learner is White, and every point is White's.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from acey_widgets import Position, odds
from acey_widgets.analysis.bearoff.endings import mean_turns
from acey_widgets.engine import packed
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.steps import Step
from tests.engine import naive

POINTS = range(1, 25)
FACES = range(1, 7)


def mine(position, place):
    return position.count("white", place)


def theirs(position, point):
    return packed.counts(to_packed(position), 1)[25 - point] if point in POINTS else 0


def blots(position):
    return {point for point in POINTS if mine(position, point) == 1}


def outside(position):
    return {place for place in position.checkers("white") if place not in (*FACES, "off")}


def wall(position):
    counts = packed.counts(to_packed(position), 0)[1:25]
    return max(map(len, re.findall(b"[\x02-\x0f]+", counts)), default=0)


def anchors(position):
    return [point for point in range(19, 25) if mine(position, point) > 1]


def pips(position, side):
    return sum(point * count for point, count in position.checkers(side).items())


@lru_cache(maxsize=1000)
def shots(position, rules):
    return 36 * odds.hit(position, "black", rules=rules)


def turns(position, rules):
    return mean_turns(to_packed(position), 0, rules)


@dataclass
class Line:
    """One way to play, and what the learner is told of it."""

    start: Position
    end: Position
    commands: tuple = ()
    accepted: bool | None = None
    feedback: str = ""

    @property
    def steps(self):
        return [command for command in self.commands if isinstance(command, Step)]

    @property
    def named(self):
        return self.commands[0]

    @property
    def hits(self):
        return [step.target for step in self.steps if step.hit]

    def gained(self, place):
        return mine(self.end, place) - mine(self.start, place)

    def has(self, **wanted):
        """Whether one of its steps is like this."""
        return any(wanted.items() <= _described(step).items() for step in self.steps)


def _described(step):
    return {"source": step.source, "target": step.target, "die": step.die, "hit": step.hit}


@dataclass
class Case:
    """An exercise, and the answer that a sentence is said to, if any."""

    lesson: object
    lines: list[Line] = field(default_factory=list)
    line: Line | None = None
    picked: object = None
    """A place, or the text of a choice."""

    def __post_init__(self):
        flow = self.lesson.flow
        self.start, self.rules = flow.state.position, flow.state.rules
        self.dice = flow.state.dice_left or (flow.dice[0] if flow.dice else ())

    def mine(self, place):
        return mine(self.start, place)

    def theirs(self, point):
        return theirs(self.start, point)

    def closed(self, point):
        return self.theirs(point) > 1

    def is_roll(self, *dice):
        return sorted(dice) == sorted(self.dice[:2])

    @cached_property
    def right(self):
        return [line for line in self.lines if line.accepted]

    @cached_property
    def solution(self):
        commands, outcome = self.lesson.flow.follow(self.lesson.script)
        return Line(self.start, outcome.position, commands)

    @cached_property
    def sequences(self):
        """Each legal order of moves for the roll, by the plain copy of the rules."""
        first, second = self.dice[:2]
        dice = [first] * 4 if first == second else [first, second]
        return naive.legal_sequences(naive.board_of(self.start, "white"), dice, self.rules)

    @property
    def orders(self):
        return [moves for moves, _ in self.sequences]

    @property
    def dice_played(self):
        return max(map(len, self.orders), default=0)

    def most(self, place):
        """The greatest change that a play can make there."""
        return max((abs(end[0][place] - self.mine(place)) for _, end in self.sequences), default=0)

    def runs(self, source):
        """Each (first die, point reached) for a checker from there, with one die or with both."""
        origin, found = 25 if source == "waiting" else source, set()
        for (place, die), *rest in self.orders:
            if place == source:
                found.add((die, origin - die))
                found |= {(die, at - other) for at, other in rest if at == origin - die}
        return found

    @cached_property
    def played_out(self):
        """The script on the plain copy of the rules: the dice played, and if White rolls again."""
        game = naive.NaiveGame(self.rules, self.start, "white")
        game.roll(*self.dice[:2])
        for command in self.solution.commands:
            if isinstance(command, Step):
                assert (command.source, command.die) in game.legal_moves()
                game.move(command.source, command.die)
            elif isinstance(command, int):
                game.name_double(command)
        assert game.phase == "roll"
        return [step.die for step in self.solution.steps], game.turn == "white"
