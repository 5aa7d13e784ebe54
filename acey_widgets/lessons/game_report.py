"""The report over many games. It stands here, above the coach, because it makes lessons."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from acey_widgets.analysis.arguments import as_count, as_game
from acey_widgets.analysis.coach.findings import Findings, Weakness
from acey_widgets.analysis.coach.review import decision_of
from acey_widgets.analysis.coach.scores import score_game
from acey_widgets.analysis.coach.tallies import tally_of
from acey_widgets.display.reports import findings_html
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side, as_side, quoted
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.own_games import clear_mistakes, puzzle_of


class Report(Findings):
    """One player over many games: the error rate, luck, weaknesses, and puzzles to work on."""

    def __init__(self, games: Sequence[Game], sides: Sequence[Side]) -> None:
        self._played = [(g, side, score_game(g)) for g, side in zip(games, sides, strict=True)]
        super().__init__([tally_of(*each) for each in self._played])

    @cached_property
    def weaknesses(self) -> tuple[Weakness, ...]:
        """The habits behind three mistakes or more, in two games or more, costliest first."""
        return tuple(map(self._with_example, super().weaknesses))

    def puzzles(self, most: int | None = None) -> list[Lesson]:
        """An exercise for each mistake whose answer is clear, costliest first."""
        most = None if most is None else as_count(most, "most")
        mistakes = [
            (game, mistake)
            for game, side, scores in self._played
            for mistake in clear_mistakes(scores, side)
        ]
        mistakes.sort(key=lambda each: each[1].cost or 0, reverse=True)
        distinct = {(puzzle := puzzle_of(*each)).id: puzzle for each in mistakes}
        return [puzzle.lesson() for puzzle in [*distinct.values()][:most]]

    def _with_example(self, weakness: Weakness) -> Weakness:
        number, action = weakness.costliest
        game, _, scores = self._played[number]
        score = next(each for each in scores if each.action == action)
        return replace(weakness, example=decision_of(score, game))

    def __repr__(self) -> str:
        habits = (f"{number}. {each!r}" for number, each in enumerate(self.weaknesses, 1))
        lines = (self.about_skill, self.about_luck, self.about_habits, *habits, self.caveat)
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        return findings_html(self)


def report(
    games: Iterable[Game] | Game, side: Side | str | Iterable[Side | str] = Side.WHITE
) -> Report:
    """How one player did in some games, oldest first. `side` may be a list, with one for each."""
    if isinstance(games, str | bytes) or not isinstance(games, Iterable | Game):
        raise ValueError(f"Expected games, such as [Game.load('one.txt')], not {quoted(games)}.")
    copies = [as_game(game).copy() for game in ([games] if isinstance(games, Game) else games)]
    is_list = isinstance(side, Iterable) and not isinstance(side, str)
    sides = [*map(as_side, side)] if is_list else [as_side(side)] * len(copies)
    if len(sides) != len(copies):
        raise ValueError(f"Give one side, or one for each of the {len(copies)} games.")
    return Report(copies, sides)
