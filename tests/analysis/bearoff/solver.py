"""An exact solver of small endings. It knows only the state machine, and shares nothing with the
tables: each side plays to win, against the other's actual checkers."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

from acey_widgets import Phase, Position, Side
from acey_widgets.engine import turn
from acey_widgets.engine.state import State

ROLLS = list(combinations_with_replacement(range(1, 7), 2))


def white_wins(state):
    """White's chance. Under "per_checker" it is a share: 0 for -15 points, and 1 for 15."""
    if state.phase is Phase.OVER:
        won = _won(state.rules, _alone(state.position, state.winner.opponent))
        return won if state.winner == "white" else 1 - won
    own, their = (_alone(state.position, side) for side in (state.turn, state.turn.opponent))
    ends = _ends(replace(state, position=own, turn=Side.WHITE))
    chance = _best(state.rules, ends, their)
    return chance if state.turn == "white" else 1 - chance


def _won(rules, loser):
    return 1.0 if rules.scoring == "single" else 1 - loser.count("white", "off") / 30


def _alone(position, side):
    """The side's checkers as White's. The sides cannot meet, so any opponent will do."""
    return Position(position.checkers(side), {6: 15})


@cache
def _ends(state):
    """Where White's roll can end: each position, and whether White rolls next."""
    if state.phase in (Phase.ROLL, Phase.OVER):
        return {(state.position, state.turn is Side.WHITE)}
    if state.phase is Phase.NAME_DOUBLE:
        reached = [turn.name_double(state, number)[0] for number in range(1, 7)]
    else:
        reached = [turn.take(state, hop)[0] for hop in state.legal_hops()]
    return set().union(*map(_ends, reached))


@cache
def _rolls(rules, own):
    """The chance and the ends of each roll that moves a checker, and the chance of none."""
    start = State(rules, own, Side.WHITE, Phase.ROLL)
    rolls = [((1 if a == b else 2) / 36, _ends(turn.roll(start, (a, b))[0])) for a, b in ROLLS]
    moving = [(chance, ends) for chance, ends in rolls if ends != {(own, False)}]
    return moving, sum(chance for chance, ends in rolls if ends == {(own, False)})


def _best(rules, ends, their):
    return max(
        _roller_wins(rules, own, their) if again else 1 - _roller_wins(rules, their, own)
        for own, again in ends
    )


@cache
def _by_moving(rules, own, their):
    return sum(chance * _best(rules, ends, their) for chance, ends in _rolls(rules, own)[0])


@cache
def _roller_wins(rules, own, their):
    if own.count("white", "off") == 15:
        return _won(rules, their)
    if their.count("white", "off") == 15:
        return 1 - _won(rules, own)
    wins, stuck = _by_moving(rules, own, their), _rolls(rules, own)[1]
    if not stuck:
        return wins
    # Rolls that move nothing pass the same position back and forth: two equations, solved here.
    their_wins, their_stuck = _by_moving(rules, their, own), _rolls(rules, their)[1]
    return (wins + stuck * (1 - their_wins - their_stuck)) / (1 - stuck * their_stuck)


def random_ending(random, fewest, most):
    def home():
        points = random.choices(range(1, 7), k=random.randint(fewest, most))
        return {point: points.count(point) for point in points} | {"off": 15 - len(points)}

    return Position(home(), home())
