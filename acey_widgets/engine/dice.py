"""Dice: reading them, and a game's own supply."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from acey_widgets.engine.terms import FACES, quoted, whole_number
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Roll: TypeAlias = tuple[int, int]

ROLLS = tuple((high, low) for high in FACES for low in range(1, high + 1))
"""The 21 different rolls, with the higher die first."""
PLAIN_ROLLS = tuple(roll for roll in ROLLS if roll[0] != roll[1] and roll != (2, 1))
"""Those that earn no later stage."""

SEED_LIMIT = 2**256
MAX_SCRIPT = 100_000
_TYPED_ROLL = re.compile(r"([0-9])(?: ?[-,/\u2010-\u2015\u2212])? ?([0-9])")


def as_die(die: object) -> int:
    """Read one die's number."""
    number = whole_number(die)
    if number is None or number not in FACES:
        raise Refused(msg("A die shows a whole number from 1 to 6, not {die}.", die=quoted(die)))
    return number


def as_roll(dice: object) -> Roll:
    """Read two dice: (6, 5), or typed as "6-5", "65" or "6 5"."""
    if type(dice) is tuple and len(dice) == 2:
        first, second = dice
        if type(first) is type(second) is int and 0 < first < 7 and 0 < second < 7:
            return dice  # the usual case, which searches meet millions of times
    if isinstance(dice, Iterable) and not isinstance(dice, str | Mapping):
        if len(pair := list(islice(dice, 3))) == 2:
            return as_die(pair[0]), as_die(pair[1])
    else:
        number = whole_number(dice)
        text = str(number) if number is not None and 0 < number < 100 else dice
        if isinstance(text, str) and (typed := _TYPED_ROLL.fullmatch(" ".join(text.split()))):
            return as_die(int(typed[1])), as_die(int(typed[2]))
    raise Refused(msg("A roll is two dice, like (6, 5) or '6-5', not {dice}.", dice=quoted(dice)))


def as_seed(seed: object) -> int:
    """Read a seed. Without one, pick one that nobody can guess."""
    number = secrets.randbits(63) if seed is None else whole_number(seed)
    if number is None or abs(number) >= SEED_LIMIT:
        raise Refused(
            msg("A seed is a whole number of up to 77 digits, not {seed}.", seed=quoted(seed))
        )
    return number


def write_roll(dice: Sequence[int]) -> str:
    """Dice as they are written: "6-5"."""
    return "-".join(map(str, dice))


def complement_of(number: int) -> int:
    """The number on the underside of a die."""
    return 7 - number


def stage_dice(roll: Roll) -> tuple[int, ...]:
    """The dice a roll gives to play: a double gives four."""
    return roll * 2 if roll[0] == roll[1] else roll


def is_acey_deucey(roll: Sequence[int]) -> bool:
    """Whether the roll is a 1 and a 2 together."""
    return sorted(roll) == [1, 2]


@dataclass(frozen=True, slots=True)
class DiceSupply:
    """A game's rolls: the script, then an endless seeded series.

    Each roll depends only on the seed and its own number. So undo gives the same dice again, and
    a saved game goes on alike on any machine and any Python. Records rely on this formula.
    """

    seed: int
    script: tuple[Roll, ...] = ()

    @classmethod
    def of(cls, seed: object, script: object) -> DiceSupply:
        """Check a user's seed and script."""
        number = as_seed(seed)
        if script is None:
            return cls(number)
        if isinstance(script, str) or not isinstance(script, Iterable):
            raise Refused(
                msg(
                    "Scripted dice are a list of rolls, like [(1, 2), (6, 6)], not {script}.",
                    script=quoted(script),
                )
            )
        rolls = tuple(map(as_roll, islice(script, MAX_SCRIPT + 1)))
        if len(rolls) > MAX_SCRIPT:
            raise Refused(msg("A script holds at most {most:,} rolls.", most=MAX_SCRIPT))
        return cls(number, rolls)

    def roll(self, number: int) -> Roll:
        """The game's roll of that number, counting from 0."""
        if number < len(self.script):
            return self.script[number]
        key = f"{self.seed}:{number - len(self.script)}".encode()
        first, second = divmod(int.from_bytes(hashlib.sha256(key).digest()[:8]) % 36, 6)
        return first + 1, second + 1
