"""What the value network is told about a position. The trainer compiles this same code.

A position is described for the side about to roll, as a list of *rows*: one for the number of
checkers on each place of each side, and those of `clues`, `side_clues`, `lead_clues` and
`entry_clue`. A row stands for a fixed mix of the network's inputs (`row_inputs`), so the first
layer is a sum of precomputed rows. The rules add one row more, and another sets each unit's gain.
"""

from functools import lru_cache
from math import sqrt
from operator import mul
from typing import NamedTuple

from acey_widgets.engine.rules import Rules

OFF, BAR, WAITING = 0, 25, 26
PLACES = 27
COUNTS = 16
PIPS = (*range(26), 25)
"""How far a checker on each place has to go."""

REAR_ROWS = 2 * PLACES * COUNTS
THEIR_REAR_ROWS = REAR_ROWS + 26
BLOCK_ROWS = THEIR_REAR_ROWS + 26
THEIR_BLOCK_ROWS = BLOCK_ROWS + 28
SHOT_ROWS = THEIR_BLOCK_ROWS + 28
LOSS_ROWS = SHOT_ROWS + 37
SIDE_ROWS = LOSS_ROWS + 49

# Among one side's rows, the escapes come first.
_PRIMES = 37
_MOBILITY = _PRIMES + 64
_BEHIND = _MOBILITY + 56

THEIR_SIDE_ROWS = SIDE_ROWS + _BEHIND + COUNTS
LEAD_ROWS = THEIR_SIDE_ROWS + _BEHIND + COUNTS

FREE, NEAR_SIDE, STILL = 0, 1, 2
"""How far a side's checkers may go while others wait."""
START_ROLLS = ("any", "six", "double")
ENTRY_ROWS = LEAD_ROWS + 64
THEIR_ENTRY_ROWS = ENTRY_ROWS + 9 * COUNTS
_SWITCHES = ("complement", "reroll", "named complement", "no named reroll", "points")
RULE_ROWS = THEIR_ENTRY_ROWS + 9 * COUNTS
GAIN_ROWS = RULE_ROWS + (1 << len(_SWITCHES))

POINTS_SCALE = 0.3
"""A share of the points moves less than a win chance does, so the output is scaled down for it."""
FAR_SIDE = (1 << 13) - 2

_POINTS = (1 << 25) - 2
_ENTRY = 1 << 25


class RuleClues(NamedTuple):
    """What a network is told of the rules. Each way of bearing off has a network of its own."""

    switches: int
    """Add it to `RULE_ROWS` and to `GAIN_ROWS`."""
    holding: int
    start_roll: int
    scale: float


def pips_of(counts: bytes) -> int:
    """One side's pip count, from its checkers on each place."""
    return sum(map(mul, PIPS, counts))


def plays_for_points(rules: Rules) -> bool:
    """Whether the expert plays for points.

    What it then values is not a win chance but a *share*: 0 for losing by fifteen checkers, a half
    for no points either way, and 1 for winning by fifteen.
    """
    return rules.scoring == "per_checker"


def rule_clues(rules: Rules) -> RuleClues:
    """The rules as numbers."""
    switches = (
        rules.doubles_complement,
        rules.doubles_reroll,
        rules.acey_deucey_complement,
        not rules.acey_deucey_reroll,
        plays_for_points(rules),
    )
    return RuleClues(
        sum(on << bit for bit, on in enumerate(switches)),
        STILL if rules.enter_all_first else NEAR_SIDE if rules.cross_after_entering else FREE,
        START_ROLLS.index(rules.start_roll),
        POINTS_SCALE if plays_for_points(rules) else 1.0,
    )


@lru_cache(maxsize=4096)
def shots(held: int, bar: int, waiting: int, closed: int, blots: int) -> tuple[int, int]:
    """Estimate how many of 36 rolls hit, and the pips they would cost, summed over the rolls.

    The arguments are sets of the roller's points, one bit a point. Later stages of a chain are
    left out: this is a clue for the network, and `odds.hit` is the exact figure.
    """
    free = _POINTS & ~closed
    others = held | _ENTRY if waiting else held
    first = _ENTRY if bar else others
    rolls = loss = 0
    for high in range(1, 7):
        by_high = (first >> high) & free
        reach = by_high
        if by_high:
            for _ in range(4 - max(bar, 1)):
                reach |= ((reach | others) >> high) & free
        if reach & blots:
            rolls += 1
            loss += (reach & blots).bit_length() - 1
        for low in range(1, high):
            by_low = (first >> low) & free
            reach = by_high | by_low
            if bar < 2:
                if by_high:
                    reach |= (by_high | others) >> low
                if by_low:
                    reach |= (by_low | others) >> high
            reach &= blots
            if reach:
                rolls += 2
                loss += 2 * reach.bit_length() - 2
    return rolls, loss


def clues(
    held: int,
    made: int,
    bar: int,
    waiting: int,
    their_held: int,
    their_made: int,
    their_bar: int,
    their_waiting: int,
    holding: int,
) -> tuple[bool, int, int, int, int, int, int]:
    """Whether the sides can still meet, then six rows: rear checkers, blockades and shots.

    `held` and `made` are the points with at least one and at least two checkers, one bit a point,
    in the roller's numbering for both sides.
    """
    rear = 25 if bar or waiting else (held | 1).bit_length() - 1
    theirs = their_held | _ENTRY
    their_rear = 0 if their_bar or their_waiting else (theirs & -theirs).bit_length() - 1
    state = 1 + min(bar, 2) if bar else min(waiting, 1)
    their_state = 1 + min(their_bar, 2) if their_bar else min(their_waiting, 1)
    blocked = ((their_made << 6 >> rear) & 63).bit_count()
    their_blocked = ((made >> (their_rear + 1)) & 63).bit_count()
    blots = their_held & ~their_made & ((1 << rear) - 1)
    rolls = loss = 0
    # The last waiting checker frees the others within the roll.
    if waiting > 1 and holding == NEAR_SIDE:
        blots &= ~FAR_SIDE
    elif waiting > 1 and holding == STILL:
        held = 0
    if blots:
        rolls, loss = shots(held, bar, waiting, their_made, blots)
    return (
        rear > their_rear,
        REAR_ROWS + rear,
        THEIR_REAR_ROWS + 25 - their_rear,
        BLOCK_ROWS + 7 * state + blocked,
        THEIR_BLOCK_ROWS + 7 * their_state + their_blocked,
        SHOT_ROWS + rolls,
        LOSS_ROWS + loss // 18,
    )


@lru_cache(maxsize=4096)
def escapes(ahead: int) -> int:
    """Of 36 ordered rolls, those that one checker can play in that order.

    `ahead` has a bit for each open point of the next twelve, the nearest highest.
    """
    rolls = 0
    for die in range(1, 7):
        rolls += (ahead >> (12 - die) & 1) * (ahead >> (6 - die) & 63).bit_count()
    return rolls


@lru_cache(maxsize=4096)
def longest_run(points: int) -> int:
    """The most neighbouring points in a set."""
    length = 0
    while points:
        points &= points >> 1
        length += 1
    return length


def side_clues(
    first: int, held: int, made: int, bar: int, closed: int, rear: int, passed: int, behind: int
) -> tuple[int, int, int, int]:
    """One side's rows from `first`: escapes, primes against it, dice and blots, checkers behind.

    All is in that side's numbering, and `held` has point 25 if a checker waits. `passed` is the
    point of the other side's rear checker, and `behind` how many checkers have yet to pass it.
    """
    movers = _ENTRY if bar else held & ~127
    dice = 0
    for die in range(1, 7):
        dice += (movers >> die) & ~closed != 0
    exposed = ((held & ~made & _POINTS) >> (passed + 1)).bit_count()
    return (
        first + escapes(~(closed << 12 >> rear) & 4095),
        first + _PRIMES + 8 * longest_run(closed) + longest_run(closed & ((1 << rear) - 1)),
        first + _MOBILITY + 8 * dice + min(exposed, 7),
        first + _BEHIND + behind,
    )


def lead_clues(pips: int, their_pips: int) -> tuple[int, int]:
    """The roller's lead against the spread of a race of this length, as a coarse and a fine row."""
    lead = int(512 + 48 * (their_pips - pips + 6) / sqrt(pips + their_pips + 10))
    lead = max(0, min(lead, 1023))
    return LEAD_ROWS + lead // 32, LEAD_ROWS + 32 + lead % 32


def entry_clue(first: int, rules: RuleClues, held: int, bar: int, waiting: int) -> int:
    """One side's row from `first`: what the rules ask of it while checkers wait."""
    needed = 0 if held or bar else rules.start_roll
    return first + (3 * rules.holding + needed) * COUNTS + waiting


def row_inputs() -> list[dict[str, int]]:
    """For each row, the inputs it switches on and by how much."""
    rows = [
        _place_inputs(side, place, count)
        for side in ("own", "their")
        for place in range(PLACES)
        for count in range(COUNTS)
    ]
    for side in ("own", "their"):
        rows += [{f"{side} rear is {point}": 1, f"{side} rear": point} for point in range(26)]
    for side in ("own", "their"):
        rows += [
            {f"{side} state {state} blocked {points}": 1, f"{side} state {state} blockade": points}
            for state in range(4)
            for points in range(7)
        ]
    rows += [{"bias": 1, "shots": rolls, "any shot": min(rolls, 1)} for rolls in range(37)]
    rows += [{"loss": loss} for loss in range(49)]
    rows += _side_inputs("own") + _side_inputs("their")
    rows += [{"lead": 32 * (coarse - 16)} for coarse in range(32)]
    rows += [{"lead": fine} for fine in range(32)]
    rows += [
        _entry_inputs(side, holding, needed, waiting)
        for side in ("own", "their")
        for holding in (FREE, NEAR_SIDE, STILL)
        for needed in START_ROLLS
        for waiting in range(COUNTS)
    ]
    for kind in ("rule", "gain"):
        rows += [_rule_inputs(kind, switches) for switches in range(1 << len(_SWITCHES))]
    return rows


def input_names() -> list[str]:
    """The network's inputs, in the order of a weights file."""
    return sorted({name for row in row_inputs() for name in row})


def _place_inputs(side: str, place: int, count: int) -> dict[str, int]:
    if count == 0:
        return {}
    steps = 15 if place in (OFF, WAITING) else 6 if place <= 6 else 4
    inputs = {f"{side} {place} has {n}": 1 for n in range(1, min(count, steps) + 1)}
    inputs[f"{side} {place} count"] = count
    inputs[f"{side} pips"] = count * min(place, 25)
    if place > 6:
        inputs[f"{side} outside"] = count
    if OFF < place < BAR:
        inputs[f"{side} {'blots' if count == 1 else 'points'} in quarter {(place - 1) // 6}"] = 1
    return inputs


def _entry_inputs(side: str, holding: int, needed: str, waiting: int) -> dict[str, int]:
    inputs = {f"{side} needs {needed}": 1} if waiting and needed != "any" else {}
    if waiting and holding != FREE:
        name = f"{side} {'still' if holding == STILL else 'near side'} until"
        inputs |= {f"{name} {mark}": 1 for mark in (1, 2, 3, 5) if waiting >= mark}
        inputs[f"{name} count"] = waiting
    return inputs


def _rule_inputs(kind: str, switches: int) -> dict[str, int]:
    on = [name for bit, name in enumerate(_SWITCHES) if switches >> bit & 1]
    # The complement changes the pace most, and with it what every other switch is worth.
    together = [f"complement and {name}" for name in on[1:] if on[0] == "complement"]
    return {f"{kind} {name}": 1 for name in on + together}


def _side_inputs(side: str) -> list[dict[str, int]]:
    def steps(name: str, amount: int, marks: range) -> dict[str, int]:
        reached = {f"{side} {name} reach {mark}": 1 for mark in marks if amount >= mark}
        return {f"{side} {name}": amount, **reached}

    rows = [steps("escapes", rolls, range(1, 10, 8)) for rolls in range(37)]
    rows += [
        steps("prime", anywhere, range(4, 7)) | steps("prime ahead", ahead, range(4, 7))
        for anywhere in range(8)
        for ahead in range(8)
    ]
    rows += [
        steps("dice", dice, range(1, 7, 5)) | steps("exposed", blots, range(1, 2))
        for dice in range(7)
        for blots in range(8)
    ]
    return rows + [steps("behind", checkers, range(2, 5)) for checkers in range(COUNTS)]
