"""One person's place at a table: their sides, their options and their stack of modes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from acey_widgets.analysis.chains import Say, in_sequence, stages_in_words
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.display.drawing import Drawing
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game, lock_of, with_fresh_dice
from acey_widgets.engine.listeners import call_all
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side
from acey_widgets.lessons.activity import Activity, refused
from acey_widgets.lessons.drills.history import History
from acey_widgets.session.mode import Mode
from acey_widgets.session.protocol.options import SHAPE_THE_SNAPSHOT, Options
from acey_widgets.session.table import Seat, Table
from acey_widgets.session.tutor import Tutor
from acey_widgets.session.views.history import News
from acey_widgets.text.languages import ENGLISH
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MOST_MODES = 16


class Viewer:
    """This is all that modes and panels are given. It knows nothing of messages or widgets.

    Args:
        first_mode: makes the lowest mode.
        sides: the sides that this viewer plays where no computer does: both, one or none.
    """

    def __init__(self, first_mode: Callable[[Viewer], Mode], sides: Iterable[Side] = Side) -> None:
        self.seated_as = frozenset(sides)
        """The sides that this person has at the board's own table."""
        self.options = Options()
        self.language = ENGLISH
        """What the session translates into. Modes and panels deal in messages, and ignore it."""
        self.drawing = Drawing()
        self.sketches: dict[State, Drawing] = {}
        """What the person has drawn by hand, by the moment that it belongs to."""
        self.movable = True
        """Whether the person may move checkers at all."""
        self.tutor = Tutor()
        self.dice_are_secret = False
        """Whether the dice to come are kept even from someone who plays only the computer."""
        self.used = False
        """Whether the person has done anything on this board yet."""
        self.jumps = 0
        """Counts the changes to another game or picture, which are not animated as moves are."""
        self.listener: Callable[[News], None] = lambda news: None
        """Called once for all that a batch has changed."""
        self.repaint_listener: Callable[[], None] = lambda: None
        """Called in its place when nothing but the drawing has changed."""
        self.event_listener: Callable[[tuple[Event, ...]], None] = lambda events: None
        """Told what has happened in the game on show, after the snapshot that shows it."""
        self.activity_listeners: list[Callable[[Activity], None]] = []
        """Each is told what the person has done, after the snapshot that shows it."""
        self.history = History()
        """How the person has fared on each rule."""
        self._unreported: list[Activity] = []
        self._depth = 0
        self._dirty = self._repainted = False
        self._watched: dict[Table, Game] = {}
        """Each table of the stack, with the game that was last seen at it."""
        self._modes = [first_mode(self)]
        self._shown = self.mode, self.table.game
        self._news = News.none(self.table.game)
        self._watch_tables()

    @property
    def modes(self) -> tuple[Mode, ...]:
        """The stack, lowest first."""
        return tuple(self._modes)

    @property
    def mode(self) -> Mode:
        """The mode in force."""
        return self._modes[-1]

    @property
    def table(self) -> Table:
        """The table of the mode in force."""
        return self.mode.table

    @property
    def marks(self) -> Drawing:
        """All that is drawn over the board now."""
        by_hand = self.sketches.get(self.mode.state) if self.sketches else None
        return self.mode.drawing.over(by_hand.over(self.drawing) if by_hand else self.drawing)

    @property
    def sides(self) -> frozenset[Side]:
        """The sides that this person has at the table in force, where no computer does."""
        return self.sides_at(self.table)

    def sides_at(self, table: Table) -> frozenset[Side]:
        """Nobody else comes along to a game on the side, so there they have both."""
        return self.seated_as if table is self._modes[0].table else frozenset(Side)

    @property
    def own_sides(self) -> list[Side]:
        """The sides that this person plays at the table in force."""
        return [side for side in Side if side in self.sides and side not in self.table.bots]

    @property
    def plays_alone(self) -> bool:
        """Whether no other person plays at the table in force."""
        return bool(self.sides) and self.sides | self.table.bots.keys() == set(Side)

    @property
    def may_see_dice(self) -> bool:
        """Whether the dice to come are no secret: nobody else plays, or the game is over.

        The board's own game decides, since a game on the side is a copy of it.
        """
        table = self._modes[0].table
        alone = bool(self.seated_as) and self.seated_as | table.bots.keys() == set(Side)
        return (alone and not self.dice_are_secret) or table.game.winner is not None

    def copy_of(self, game: Game) -> Game:
        """A copy to play on the side. It has dice of its own while the game's are secret."""
        return game.copy() if self.may_see_dice else with_fresh_dice(game)

    @property
    def say(self) -> Say:
        """How the coach puts a play to this person."""
        return in_sequence if self.options.notation else stages_in_words

    @property
    def stopped_mistake(self) -> Decision | None:
        """The mistake at which the tutor has stopped the turn."""
        return self.tutor.mistake_at(self.table) if self.options.tutor else None

    @property
    def lock(self) -> AbstractContextManager[object]:
        """The game's own: with a second lock, a cell and a click could wait for each other."""
        return lock_of(self._modes[0].table.game)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Tell the listener once of all that a block changes, even if it raises."""
        with self.lock:
            self._depth += 1
            try:
                yield
            finally:
                try:
                    if self._depth == 1:
                        call_all(self._calls_due())
                finally:
                    self._depth -= 1

    def refresh(self) -> None:
        """Something on show has changed. Say so now, or at the end of the batch."""
        with self.batch():
            self._watch_tables()
            self._dirty = True

    def report(self, activity: Activity | None) -> None:
        """Tell every mode now, and the activity listeners at the end of the batch."""
        if activity:
            with self.batch():
                self._unreported.append(activity)
                self.history.note(activity)
                for mode in self.modes:
                    mode.note_activity(activity)

    def report_refusal(self, reason: str) -> None:
        """Report that a move was refused, for this rule."""
        self.report(refused(reason, self.mode.exercise))

    def set_modes(self, modes: Sequence[Mode]) -> None:
        """Make these the stack."""
        with self.batch():
            before, self._modes = self._modes, list(modes)
            for mode in reversed(before):
                if mode not in modes:
                    mode.left()
            self.refresh()

    def begin(self, mode: Mode) -> None:
        """Put one mode in the place of the whole stack."""
        self.set_modes([mode])

    def enter(self, mode: Mode) -> None:
        """Put a mode on top."""
        if len(self._modes) >= MOST_MODES:
            raise Refused(
                msg("Too many replays and retries are open. Go back from some of them first.")
            )
        self.set_modes([*self._modes, mode])

    def leave(self) -> None:
        """Go back to the mode below."""
        if len(self._modes) == 1:
            raise Refused(msg("There is nothing to go back to."))
        self.set_modes(self._modes[:-1])

    def leave_all(self) -> None:
        """Go back to the lowest mode."""
        self.set_modes(self._modes[:1])

    def replace_game(self, game: Game) -> None:
        """Leave every mode but the lowest, and give that one another game."""
        with self.batch():
            self.leave_all()
            self.mode.replace_game(game)
            self.refresh()

    def seat(self, seats: Mapping[Side, Seat]) -> None:
        """Change who plays, here and in every game that this viewer can go back to."""
        with self.batch():
            for table in dict.fromkeys(mode.table for mode in self._modes):
                table.seat(seats)

    def set_options(self, **changes: Any) -> None:
        """Change some of the options."""
        with self.batch():
            self.options = replace(self.options, **changes)
            self._dirty |= not SHAPE_THE_SNAPSHOT.isdisjoint(changes)

    def set_language(self, language: str) -> None:
        """Say all that is on show again, in this language."""
        with self.batch():
            self._dirty |= language != self.language
            self.language = language

    def draw(self, **changes: Any) -> None:
        """Change some parts of the drawing."""
        with self.batch():
            self.drawing = replace(self.drawing, **changes)
            self._repainted = True

    def close(self) -> None:
        """Get up from every table."""
        while self._watched:
            self._watched.popitem()[0].unwatch(self._table_changed)

    def _watch_tables(self) -> None:
        wanted = {mode.table: mode.table.game for mode in self._modes}
        for table in self._watched.keys() - wanted.keys():
            table.unwatch(self._table_changed)
        for table in wanted.keys() - self._watched.keys():
            table.watch(self._table_changed)
        self._watched = wanted

    def _table_changed(self, table: Table, events: tuple[Event, ...]) -> None:
        with self.batch():
            self._dirty = True
            if self._watched.get(table, table.game) is not table.game:
                self.leave_all()
            if table.game is self._shown[1]:
                self._news = self._news.after(events)
            for mode in self.modes:
                if events and mode.table is table and mode in self._modes:
                    mode.game_changed(events)

    def _calls_due(self) -> Iterator[Callable[[], object]]:
        """A listener may play on, which is told in its turn and not inside that call."""
        while self._dirty or self._repainted or self._unreported:
            is_repainted, self._repainted = self._repainted, False
            if self._dirty:
                events = self._news.events if self._shown[1] is self.table.game else ()
                yield self._tell_listener
                yield partial(self.event_listener, events)
            elif is_repainted:
                yield self.repaint_listener
            else:
                activity = self._unreported.pop(0)
                yield from (partial(listener, activity) for listener in self.activity_listeners)

    def _tell_listener(self) -> None:
        (mode, game), news = self._shown, self._news
        self._dirty, self._shown = False, (self.mode, self.table.game)
        self._news = News.none(self.table.game)
        self.jumps += game is not self.table.game or mode.is_still or self.mode.is_still
        self.listener(news if game is self.table.game else self._news)
