"""A finished game as the browser keeps it: docs/formats.md, "My games". Nothing read is trusted.

Figures are whole hundredths of a percentage point, so that fifty summaries fit in one message.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypedDict

from acey_widgets.analysis.bots import players
from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.coach.choices import choices_by_roll
from acey_widgets.analysis.coach.habits import HABITS
from acey_widgets.analysis.coach.scores import Score
from acey_widgets.analysis.coach.tallies import Shares, Slips, Tally, tally_of
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import MAX_NAME, Side
from acey_widgets.lessons.own_games import Puzzle, clear_mistakes, puzzle_of
from acey_widgets.text.messages import msg

MOST_GAMES = 50
PUZZLES_OF_A_GAME = 3
SUMMARY_VERSION = 1

_UNIT = 10_000
_LARGEST = 10**9
_UNCOUNTED = -1


class Analysis(TypedDict):
    """What the coach found in a game. The browser stores it, and looks at none of it."""

    summary: object
    scores: list[int]


class Summary(NamedTuple):
    """All that the list, the report and practice need of a game."""

    rules: Rules
    winner: Side
    names: Mapping[Side, str]
    tally: Tally | None
    """None where two people played at one screen: the game is nobody's alone."""
    puzzles: tuple[Puzzle, ...]

    def title(self, side: Side | None) -> str:
        """The result in a few words, for someone who played that side."""
        winner, loser = (
            self.names[each] or each.label for each in (self.winner, self.winner.opponent)
        )
        if side is None:
            return msg(
                "{winner} beat {loser} ({rules})", winner=winner, loser=loser, rules=self.rules
            )
        if side is self.winner:
            return msg("Won against {who} ({rules})", who=loser, rules=self.rules)
        return msg("Lost to {who} ({rules})", who=winner, rules=self.rules)


Games: TypeAlias = dict[str, tuple[Side | None, Summary | None]]
"""By key: the side that the person played, and the summary if it can be read."""


def analysis_of(game: Game, side: Side | None, scores: Sequence[Score]) -> Analysis:
    """For a finished game, in which the person played `side`, or both sides."""
    summary: dict[str, object] = {
        "version": SUMMARY_VERSION,
        "rules": game.rules.code,
        "winner": game.winner,
        "players": [[game.seats.get(each, ""), game.names.get(each, "")] for each in Side],
    }
    if side:
        tally, mistakes = tally_of(game, side, scores), clear_mistakes(scores, side)
        puzzles = (puzzle_of(game, each) for each in mistakes[:PUZZLES_OF_A_GAME])
        summary |= {
            "choices": [tally.choices, _whole(tally.cost)],
            "shares": tally.shares and [*map(_whole, tally.shares)],
            "habits": [
                [
                    each.habit,
                    each.times,
                    _whole(each.cost),
                    each.worst_action,
                    _whole(each.worst_cost),
                ]
                for each in tally.slips
            ],
            "puzzles": [
                [each.id, each.position, each.dice, each.habit, *each.played] for each in puzzles
            ],
        }
    numbers = [
        (
            _whole(each.best),
            _whole(each.played),
            _UNCOUNTED if each.cost is None else _whole(each.cost),
        )
        for each in scores
    ]
    return {"summary": summary, "scores": [number for three in numbers for number in three]}


def read_scores(game: Game, numbers: Sequence[int]) -> list[Score] | None:
    """The scores of `analysis_of`, or None if they are not this game's."""
    choices = [choice for roll in choices_by_roll(game.history) for choice in roll]
    if len(numbers) != 3 * len(choices) or not all(-1 <= each <= 3 * _UNIT for each in numbers):
        return None
    return [
        Score(
            choice.first_action,
            choice.before.mover,
            best / _UNIT,
            played / _UNIT,
            None if cost == _UNCOUNTED else cost / _UNIT,
        )
        for choice, best, played, cost in zip(
            choices, *(numbers[n::3] for n in range(3)), strict=True
        )
    ]


def read_games(listed: Sequence[object]) -> Games:
    """Read [key, side, summary] for each game, newest first."""
    games: Games = {}
    for entry in listed[:MOST_GAMES]:
        match entry:
            case [str(key), "white" | "black" | None as word, stored]:
                side = Side(word) if word else None
                games[key] = side, _read_summary(stored, side)
    return games


def puzzles_in(games: Games) -> dict[str, Puzzle]:
    """By their ids: the newest game's first, and the costliest of each game first."""
    return {each.id: each for _, summary in games.values() if summary for each in summary.puzzles}


def _read_summary(stored: object, side: Side | None) -> Summary | None:
    """The summary of `analysis_of`, or None if it has to be worked out again from the record."""
    try:
        return _summary(stored, side)
    except (ValueError, TypeError, LookupError):
        return None


def _summary(stored: Any, side: Side | None) -> Summary | None:
    if stored["version"] != SUMMARY_VERSION:
        return None
    rules = as_rules(stored["rules"])
    names = {each: _name(*player) for each, player in zip(Side, stored["players"], strict=True)}
    if side is None:
        return Summary(rules, Side(stored["winner"]), names, None, ())
    choices, cost = stored["choices"]
    shares = Shares(*map(_share, stored["shares"])) if stored["shares"] else None
    slips = tuple(
        Slips(habit, _count(times), _share(cost), _count(action), _share(worst))
        for habit, times, cost, action, worst in stored["habits"][: len(HABITS)]
    )
    tally = Tally(_count(choices), abs(_share(cost)), shares, slips, plays_for_points(rules))
    puzzles = tuple(
        Puzzle(rules, side, str(position), str(dice), tuple(map(str, played)), habit and str(habit))
        for _, position, dice, habit, *played in stored["puzzles"][:PUZZLES_OF_A_GAME]
    )
    return Summary(rules, Side(stored["winner"]), names, tally, puzzles)


def _name(seat: object, name: object) -> str:
    if seat in players.LEVELS:
        return players.title_of(players.named(str(seat)))
    return str(name)[:MAX_NAME]


def _whole(share: float) -> int:
    return round(share * _UNIT)


def _count(number: object) -> int:
    if type(number) is not int or not 0 <= number <= _LARGEST:
        raise ValueError(number)
    return number


def _share(number: int) -> float:
    _count(abs(number))
    return number / _UNIT
