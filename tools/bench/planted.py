"""Does a report name a planted bad habit first, and find none in the expert?

python -m tools.bench.planted --reports 5 --games 10
"""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from acey_widgets import Game, Play, Position, Side, coach, players
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.bots.situation import Situation
from acey_widgets.engine.position import LANE, blots_of, to_packed
from acey_widgets.engine.terms import mirror, pips_from_off

Liking = Callable[[Position, Side], float]

ENDING = "white: 6(2) 5 4 3 2 1 off(8); black: 6(2) 5 4 3 2 1 off(8)"
"""Few whole games have a close bear-off, so that habit is tried from here."""


def _exposure(end: Position, side: Side) -> float:
    """Whether a blot stands within one die of an opposing checker."""
    theirs = [
        mirror(pips_from_off(place)) for place in end.checkers(side.opponent) if place != "off"
    ]
    return any(0 < blot - other <= 6 for blot in blots_of(end, side) for other in theirs)


LIKINGS: dict[str, Liking] = {
    "missed-hits": lambda end, side: -end.count(side.opponent, "bar"),
    "needless-blots": _exposure,
    "entering": lambda end, side: end.count(side, "waiting"),
    "bearing-off": lambda end, side: -end.count(side, "off"),
    "double-named": lambda end, side: 0,
}
"""By habit, what such a player wants of a position, whatever it costs."""


class Planted(players.Player):
    """Of the plays that its habit likes most, it takes the best."""

    def __init__(self, habit: str) -> None:
        super().__init__(habit)
        self._expert = players.named("expert")

    def choose_play(self, situation: Situation) -> Play:
        side, liking = situation.side, LIKINGS[self.name]
        best = self._expert.choose_play(situation)
        assert isinstance(best, Play)
        if situation.later:
            return best
        likings = {play: liking(play.result, side) for play in situation.plays}
        most, search = max(likings.values()), ChainSearch(situation.rules, LANE[side])
        if likings[best] == most:
            return best
        liked = (play for play in likings if likings[play] == most)
        again = situation.rolls_again
        return max(liked, key=lambda play: search.value(to_packed(play.result), to_roll=again))

    def choose_double(self, situation: Situation) -> int:
        return 1 if self.name == "double-named" else self._expert.choose_double(situation)


def game_of(white: players.Player, seed: int, **setting: Any) -> Game:
    """A whole game against the intermediate player."""
    game, black = Game(seed=seed, **setting), players.named("intermediate", seed)
    while not game.winner:
        (black if game.turn is Side.BLACK else white).act(game)
    return game


def first_named(habit: str | None, seeds: range) -> str | None:
    player = Planted(habit) if habit else players.named("expert")
    setting = {"position": ENDING} if habit == "bearing-off" else {}
    weaknesses = coach.report(game_of(player, seed, **setting) for seed in seeds).weaknesses
    return weaknesses[0].habit if weaknesses else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=5, help="for each player")
    parser.add_argument("--games", type=int, default=10, help="in each report")
    given, wrong = parser.parse_args(), 0
    for habit in (*LIKINGS, None):
        starts = range(1000, 1000 + given.reports * given.games, given.games)
        named = [first_named(habit, range(start, start + given.games)) for start in starts]
        wrong += len(named) - named.count(habit)
        print(
            f"{habit or 'expert'}: right in {named.count(habit)} of {len(named)}: {named}",
            flush=True,
        )
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
