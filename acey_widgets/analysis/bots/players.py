"""The four levels, `Greedy`, and how a name or a function becomes a player."""

from __future__ import annotations

import inspect
from abc import abstractmethod
from collections.abc import Callable, Sequence

from acey_widgets.analysis.bots.features import pips_of
from acey_widgets.analysis.bots.player import PackedPlayer
from acey_widgets.analysis.bots.player import Player as Player
from acey_widgets.analysis.bots.score_functions import (
    ScoreFunction,
    checked_scores,
    name_of,
)
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine import packed
from acey_widgets.engine.position import LANE, Position, to_packed
from acey_widgets.engine.terms import (
    FACES,
    MAX_NAME,
    Side,
    as_side,
    quoted,
    suggestion,
)
from acey_widgets.text.messages import pmsg

_SIDES = tuple(LANE)


class _Random(PackedPlayer):
    """Takes the dice in the order they fell, and a random checker for each."""

    def _play(self, pending: PendingStages) -> tuple[packed.Packed, bool]:
        position, lane, rules, (dice, *_), _ = pending
        draw = self.random.random
        if packed.misses_start(position, lane, dice, rules):
            return position, False
        for die in dice:
            if not (hops := [*packed.hops(position, lane, die, rules)]):
                # Only a play of every die is sure to be legal without looking at the others.
                results, complete = pending.results()
                return self.random.choice(results) if results[1:] else results[0], complete
            position = hops[int(draw() * len(hops))][packed.AFTER]
        return position, True

    def _name_double(self, pending: PendingStages) -> int:
        return 1 + int(self.random.random() * 6)


class _StageByStage(PackedPlayer):
    """Takes the best-scoring result of each stage, with no thought for the next."""

    @abstractmethod
    def _scores(self, pending: PendingStages, results: list[packed.Packed]) -> list[float]:
        """A score for each result; higher is better."""

    def _play(self, pending: PendingStages) -> tuple[packed.Packed, bool]:
        results, complete = pending.results()
        if len(results) == 1:
            return results[0], complete
        return self._highest(results, self._scores(pending, results)), complete

    def _name_double(self, pending: PendingStages) -> int:
        doubles = map(pending.naming, FACES)
        return self._highest(FACES, [max(self._scores(d, d.results()[0])) for d in doubles])

    def _highest(self, choices: Sequence[int], scores: list[float]) -> int:
        top = max(scores)
        tied = [choice for choice, score in zip(choices, scores, strict=True) if score == top]
        return tied[int(self.random.random() * len(tied))]


class Greedy(_StageByStage):
    """A bot made from one function, `score(position, side)`, where higher is better for `side`.

    In each stage it makes the play whose result scores highest, and it names the double whose best
    play scores highest. Ties are broken at random; `seed` makes that repeatable.
    """

    def __init__(
        self, score: ScoreFunction, *, name: str | None = None, seed: int | None = None
    ) -> None:
        if not callable(score):
            raise ValueError(
                f"A bot is made from a function score(position, side), not {quoted(score)}."
            )
        super().__init__(name_of(score)[:MAX_NAME] if name is None else name, seed)
        try:
            inspect.signature(score).bind(None, None)
        except TypeError:
            raise ValueError(
                f"The bot {self.name!r} must take two arguments, like `def score(position, side)`."
            ) from None
        except ValueError:
            pass  # Some built-in functions do not tell their arguments.
        self.score = score

    def _scores(self, pending: PendingStages, results: list[packed.Packed]) -> list[float]:
        return checked_scores(self.name, self.score, results, _SIDES[pending.lane])


def rule_of_thumb(position: Position, side: Side | str) -> float:
    """The lead in pips, +4 for each point made, -4 for each blot and +6 for each checker off."""
    return _rule_of_thumb(to_packed(position), LANE[as_side(side)])


def _rule_of_thumb(position: packed.Packed, lane: int) -> int:
    own, their = packed.counts(position, lane), packed.counts(position, 1 - lane)
    lead = pips_of(their) - pips_of(own)
    blots = own.count(1, 1, 25)
    made = 24 - own.count(0, 1, 25) - blots
    return lead + 4 * (made - blots) + 6 * own[packed.OFF]


class _Novice(_StageByStage):
    """The rule of thumb, misjudged by a few pips."""

    _BLUR = 16.0

    def _scores(self, pending: PendingStages, results: list[packed.Packed]) -> list[float]:
        blur = self.random.random
        return [_rule_of_thumb(each, pending.lane) + self._BLUR * blur() for each in results]


class _Intermediate(_StageByStage):
    """The expert's network, blurred, and blind to the rest of a chain."""

    _BLUR = 0.25

    def _scores(self, pending: PendingStages, results: list[packed.Packed]) -> list[float]:
        value, blur = ChainSearch(pending.rules, pending.lane).value, self.random.random
        return [value(each, to_roll=False) + self._BLUR * blur() for each in results]


class _Expert(PackedPlayer):
    """The value network, with a search through the rest of the chain."""

    def _play(self, pending: PendingStages) -> tuple[packed.Packed, bool]:
        results, complete = pending.results()
        if len(results) == 1:
            return results[0], complete
        return ChainSearch(pending.rules, pending.lane).plans(pending)[0].choices[0], complete

    def _name_double(self, pending: PendingStages) -> int:
        return ChainSearch(pending.rules, pending.lane).plans(pending)[0].choices[0]


_LEVELS: dict[str, Callable[[str, int | None], Player]] = {
    "random": _Random,
    "novice": _Novice,
    "intermediate": _Intermediate,
    "expert": _Expert,
}
LEVELS = tuple(_LEVELS)
"""The names that `named` takes, weakest first."""
_TITLES = {
    "random": pmsg("a computer player's name", "Random"),
    "novice": pmsg("a computer player's name", "Novice"),
    "intermediate": pmsg("a computer player's name", "Intermediate"),
    "expert": pmsg("a computer player's name", "Expert"),
}


def title_of(player: Player) -> str:
    """What a board calls a player. A level's name is translated, and a user's own is not."""
    name = player.name
    return _TITLES[name] if _LEVELS.get(name) is type(player) else name[:1].upper() + name[1:]


def named(name: str, seed: int | None = None) -> Player:
    """The "random", "novice", "intermediate" or "expert" player. `seed` makes it repeatable."""
    level = name.strip().lower() if isinstance(name, str) else None
    if level not in _LEVELS:
        raise ValueError(
            f"There is no player {quoted(name)}: choose 'random', 'novice', 'intermediate' or "
            f"'expert'.{suggestion(name, LEVELS)}"
        )
    return _LEVELS[level](level, seed)


def resolve(player: Player | ScoreFunction | str, seed: int | None = None) -> Player:
    """Read a level's name, a score function or a player. `seed` goes to one that is made here."""
    if isinstance(player, Player):
        return player
    if isinstance(player, str):
        return named(player, seed)
    if Player in getattr(player, "__mro__", ()):
        name = name_of(player)
        raise ValueError(f"{name} is a class. Make a player of it first, like this: {name}().")
    if callable(player):
        return Greedy(player, seed=seed)
    raise ValueError(
        "A player is a level such as 'expert', or a function score(position, side), "
        f"not {quoted(player)}."
    )
