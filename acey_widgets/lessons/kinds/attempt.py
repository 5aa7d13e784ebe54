"""A learner's go at one exercise: its game, its feedback, hints, "show me" and retry."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from acey_widgets.analysis.jobs import Slow
from acey_widgets.display.marks import PlainArrow, Spot
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.events import Event, Moved, Undone
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.terms import Place, Side
from acey_widgets.lessons.format.commands import ROLL, Command, perform
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

E = TypeVar("E", bound=Exercise)


class Status(StrEnum):
    """How an attempt stands."""

    TRYING = "trying"
    FOUND = "found"
    """One of several ways has been found, and `retry` sets up the board for the next."""
    MISSED = "missed"
    SHOWN = "shown"
    SOLVED = "solved"


@dataclass(frozen=True, slots=True)
class Feedback:
    """What to tell the learner. A "miss" is legal but wrong; refusals are the board's to show."""

    tone: Literal["right", "miss", "note"]
    text: str

    def __str__(self) -> str:
        return self.text


class _ExerciseGame(Game):
    """Starts where the learner takes over, so that undo cannot go back into the set-up."""

    @classmethod
    def of(cls, flow: Scenario) -> Game:
        game = cls(flow.state.rules, dice=flow.dice)
        game._start = flow.state
        return game

    def dumps(self) -> str:
        if self.start.chain:
            raise Refused(
                msg("This exercise starts in the middle of play, so it has no game record.")
            )
        return super().dumps()


class Attempt(ABC, Generic[E]):
    """Get one from `lesson.start()`. Play on `game`, and read `status` and `feedback`."""

    def __init__(self, lesson: E, hosted: bool = False) -> None:
        """A host calls `notice` after each change to the game, and plays a game's opponent."""
        self.lesson = lesson
        self._hosted = hosted
        self.hints: list[str] = []
        """The hints given so far."""
        self.written = ""
        """The latest number that was given as an answer."""
        self._stop_listening: Callable[[], None] = lambda: None
        self._set_up()

    def _set_up(self) -> None:
        self._adopt(_ExerciseGame.of(self.lesson.flow))

    def _adopt(self, game: Game) -> None:
        self._stop_listening()
        self.game = game
        self._judged = self._last_action()
        self.status = Status.TRYING
        self.feedback: Feedback | None = None
        if not self._hosted:
            self._stop_listening = self.game.subscribe(self.notice)

    @property
    def outcome(self) -> PlaySummary:
        """What has come of the game so far.

        :meta private:
        """
        return self.lesson.flow.begin().after(self.game.state, self.game.events)

    @property
    def hints_left(self) -> int:
        """How many more hints there are."""
        return len(self.lesson.hints) - len(self.hints)

    @property
    def arrows(self) -> tuple[PlainArrow, ...]:
        """The arrows to draw now. Each of the lesson's own goes once it has been followed."""
        if self.status is not Status.TRYING and self.game.action_count:
            return ()
        steps = [event.step for event in self.game.events if isinstance(event, Moved)]
        followed = {(step.source, step.target) for step in steps}
        return tuple(
            (side, source, target)
            for side, source, target in self.lesson.arrows
            if (source, target) not in followed
            and (self.game.position.count(side, source) or not steps)
        )

    @property
    def highlights(self) -> tuple[Spot, ...]:
        """The places to light up now."""
        return self.lesson.highlights

    @property
    def tally(self) -> str:
        """How much of a task with several answers is done."""
        return ""

    def hint(self) -> str | None:
        """Give the next hint, if there is one."""
        if not self.hints_left:
            return None
        self.hints.append(self.lesson.hints[len(self.hints)])
        return self.hints[-1]

    def retry(self) -> None:
        """Set the board up again, in a new `game`. Hints stay."""
        self._set_up()

    def show(self) -> None:
        """Give a solution away, on the board where there is one to play. It does not count."""
        if self.game.action_count or self.status is not Status.TRYING:
            self._set_up()
        with self._acting():
            text = self._demonstrate()
        self._conclude(Status.SHOWN, "note", text)

    def point(self, place: Place | str, side: Side | str | None = None) -> None:
        """Answer a "point" exercise. The place is `side`'s: by default the learner's."""
        raise self._wrong_kind("pointing")

    def choose(self, index: int) -> None:
        """Answer a "predict" exercise with one of `lesson.choices`, counting from 0."""
        raise self._wrong_kind("choosing")

    def try_move(self, source: Place | str, target: Place | str | None = None) -> Refusal | None:
        """Answer a "try" exercise. Without a target, the checker is only picked up."""
        raise self._wrong_kind("trying an illegal move")

    def write(self, text: str | float | Fraction) -> None:
        """Answer a "number" exercise. What cannot be read gets a note, and is not a miss."""
        raise self._wrong_kind("typing a number")

    def turn_page(self, forward: bool = True) -> None:
        """Go a step on or back in a "demo". Going on from its end, or from a "page", solves it."""
        raise self._wrong_kind("reading on")

    def prepare_verdict(self, play: Callable[[Game], None]) -> Slow[None]:
        """For a host: the slow work of judging a play that is about to be made.

        :meta private:
        """
        return None

    def prepare_hint(self) -> Slow[None]:
        """For a host: the slow work of `hint`, which otherwise does it itself.

        :meta private:
        """
        return None

    def prepare_show(self) -> Slow[None]:
        """The same for `show`.

        :meta private:
        """
        return None

    def _wrong_kind(self, answer: str) -> Refused:
        return Refused(f"A '{self.lesson.kind}' exercise is not answered by {answer}.")

    @abstractmethod
    def _demonstrate(self) -> str:
        """Play or mark a solution, and say what it is."""

    @abstractmethod
    def _react(self) -> None:
        """Judge the game, which the learner has just changed."""

    def notice(self, events: tuple[Event, ...]) -> None:
        """React to a change in the game. One that has been judged already is passed over.

        :meta private:
        """
        if self._last_action() is self._judged:
            return
        with self._acting():
            if isinstance(events[-1], Undone):
                self._take_back()
            if self.status is Status.TRYING:
                self._react()

    def _take_back(self) -> None:
        while self.game.turn is self.lesson.side.opponent and self.game.history:
            self.game.undo()
        if self.status in (Status.MISSED, Status.FOUND):
            self.status, self.feedback = Status.TRYING, None

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """One change by the attempt itself. It counts as judged before anyone hears of it."""
        with self.game.atomic():
            yield
            self._judged = self._last_action()

    def _last_action(self) -> Action | None:
        return next(iter(self.game.history_from(-1)), None)

    def _play(self, commands: Iterable[Command]) -> None:
        for command in commands:
            perform(self.game, command)
            self._reply()

    def _reply(self) -> None:
        flow, outcome = self.lesson.flow, self.outcome
        rolls = iter(flow.replies[outcome.replies :])
        for command in flow.reply(outcome)[0]:
            if command == ROLL:
                self.game.roll(next(rolls))
            else:
                perform(self.game, command)

    def _conclude(self, status: Status, tone: Literal["right", "miss", "note"], *text: str) -> None:
        self.status, self.feedback = status, Feedback(tone, self.lesson._worded(joined(text)))

    def _why_missed(self, account: str, foreseen: str = "") -> str:
        """The author's words for a miss stand alone, unless they ask for our account as well."""
        words = foreseen or self.lesson.miss
        return joined([account, words]) if self.lesson.explain or not words else words

    def _succeed(self, *text: str) -> None:
        words = joined([*text, self.lesson.success])
        self._conclude(Status.SOLVED, "right", words or msg("That is right."))

    def __repr__(self) -> str:
        return f"<Attempt at {self.lesson.id}: {self.status}>"
