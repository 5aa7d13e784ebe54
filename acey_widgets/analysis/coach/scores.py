"""Each choice of a game as a few numbers, which can be kept while the game goes on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from acey_widgets.analysis.bearoff import solved
from acey_widgets.analysis.bearoff.endings import is_solving_near
from acey_widgets.analysis.bearoff.homes import bearing_off
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach.choices import Choice, Planner, choices_by_roll
from acey_widgets.analysis.coach.decisions import WORTH_RETRYING, Judgement, judge_roll
from acey_widgets.analysis.coach.habits import habit_of
from acey_widgets.analysis.coach.piecemeal import RollInPieces
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import DECIDING, Side

_FEW_ROLLS = 16


class Score(NamedTuple):
    """One choice. The chances are the mover's."""

    action: int
    """How many actions of the game came before it."""
    side: Side
    best: float
    played: float
    cost: float | None
    """As a decision's. None if the play was forced, or the figures are too rough to count."""
    habit: str | None = None
    mistake: Judgement | None = None
    """The whole judgement, if it is of a mistake and has been kept."""

    @property
    def is_costly(self) -> bool:
        """Whether it is worth a place in a review."""
        return (self.cost or 0) >= WORTH_RETRYING


def score_game(game: Game) -> list[Score]:
    """Every finished choice of both sides, in order."""
    return [score for roll in _score_rolls([*choices_by_roll(game.history)]) for score in roll]


def _score_rolls(rolls: Sequence[list[Choice]]) -> list[list[Score]]:
    return [[*map(_score_of, judge_roll(roll, Planner()))] for roll in rolls]


def _score_of(choice: Judgement) -> Score:
    is_real = choice.played.named or PendingStages.of(choice.state).results()[0][1:]
    cost = choice.cost if is_real and choice.is_measured else None
    # The best play for points need not be the one that wins most often.
    best = choice.best.win_chance
    score = Score(choice.index, choice.side, best, min(best, choice.played.win_chance), cost)
    return score._replace(habit=habit_of(choice), mistake=choice) if score.is_costly else score


class _ScoredRoll(NamedTuple):
    end: int
    """How many actions of the game had been made when it was over."""
    last: Action
    scores: list[Score]


class ScoreSheet:
    """The scores of a game in play. A roll is judged once, unless it is undone."""

    def __init__(self) -> None:
        self._rolls: list[_ScoredRoll] = []
        self._begun: RollInPieces | None = None
        self._prepared_for: Rules | None = None

    def work_ahead(self, game: Game) -> Job[None] | None:
        """The job that judges more of the rolls that are over, or None if nothing is to do."""
        rules = bearing_off(game.rules)
        # In a browser's Python, the first hint of the ending would wait seconds for its table.
        if rules != self._prepared_for and is_solving_near(game.position, game.rules):
            whole, piece = partial(solved.prepare, rules), partial(solved.prepare_a_little, rules)
            return Job(whole, partial(self._note_preparing, rules), True, piece)
        history = game.history
        due = [*islice(self._due(history), _FEW_ROLLS)]
        if due and not game.winner and due[-1][-1].after.phase in DECIDING:
            due.pop()
        if not due:
            return None
        note = partial(self._note, self._rolls.copy(), history, due)
        return Job(partial(_score_rolls, due), note, True, partial(self._piece_of, due[0]))

    def scores(self, game: Game) -> Slow[list[Score]]:
        """As `score_game`, of the game as it is now. Only what is not yet known takes a job."""
        history = game.history
        due = [*self._due(history)]
        rolls = self._rolls.copy()
        known = [score for roll in rolls for score in roll.scores]

        def whole(scored: list[list[Score]]) -> list[Score]:
            self._note(rolls, history, due, scored)
            return known + [score for roll in scored for score in roll]

        # Someone is waiting, so a little must not queue behind other people's long work.
        return Job(partial(_score_rolls, due), whole, len(due) > _FEW_ROLLS) if due else known

    def _due(self, history: Sequence[Action]) -> Iterator[list[Choice]]:
        while self._rolls and not _still_stands(self._rolls[-1], history):
            self._rolls.pop()
        return choices_by_roll(history, self._end)

    def _piece_of(self, roll: list[Choice]) -> list[list[Score]]:
        if self._begun is None or self._begun.roll != roll:
            self._begun = RollInPieces(roll)
        if (judged := self._begun.next_piece()) is None:
            return []
        self._begun = None
        return [[*map(_score_of, judged)]]

    def _note_preparing(self, rules: Rules, is_done: bool) -> None:
        self._prepared_for = rules if is_done else None

    def _note(
        self,
        known: list[_ScoredRoll],
        history: Sequence[Action],
        due: list[list[Choice]],
        scored: list[list[Score]],
    ) -> None:
        """Another job may have got further meanwhile. What was undone goes at the next look."""
        rolls = known.copy()
        for roll, scores in zip(due, scored, strict=False):
            end = roll[-1].first_action + max(len(roll[-1].steps), 1)
            rolls.append(_ScoredRoll(end, history[end - 1], scores))
        self._rolls = max(self._rolls, rolls, key=len)

    @property
    def _end(self) -> int:
        return self._rolls[-1].end if self._rolls else 0


def _still_stands(roll: _ScoredRoll, history: Sequence[Action]) -> bool:
    """A roll that was judged halfway stands until another of its choices is finished."""
    if roll.end > len(history) or history[roll.end - 1] is not roll.last:
        return False
    if roll.last.after.phase not in DECIDING:
        return True
    return next(choices_by_roll(history, roll.end), None) is None
