"""A game and its players. Any number of viewers sit at one table."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, TypeAlias
from weakref import WeakValueDictionary

from acey_widgets.analysis.bots import players
from acey_widgets.analysis.coach.scores import ScoreSheet
from acey_widgets.engine.events import Event, Undone
from acey_widgets.engine.game import Game, share_lock
from acey_widgets.engine.journal import Action
from acey_widgets.engine.listeners import call_all
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import SHORT_GAME, Position
from acey_widgets.engine.terms import Side
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

HUMAN = "human"
OWN_BOT = "own"
"""Stands for a player from Python, which can be kept at a table but not stored or made."""

Watcher: TypeAlias = Callable[["Table", tuple[Event, ...]], None]


@dataclass(frozen=True)
class Seat:
    """Who plays a side: `given` as the user said it, and the computer player that this means."""

    given: object = HUMAN
    bot: players.Player | None = None

    @classmethod
    def of(cls, given: Any) -> Seat:
        """Read "human", a level, a player or a score function."""
        if isinstance(given, str) and given.strip().lower() == HUMAN:
            return cls()
        return cls(given, players.resolve(given))

    @property
    def word(self) -> str:
        """The seat as it is stored: "human", a level, or `OWN_BOT`."""
        return self.given.strip().lower() if isinstance(self.given, str) else OWN_BOT


def is_seat_word(word: str) -> bool:
    """Whether the browser or a file may ask for this seat."""
    return word == HUMAN or word in players.LEVELS


def recorded_seats(game: Game) -> dict[Side, Seat]:
    """The seats that a game names, but for any that cannot be made from their word."""
    return {side: Seat.of(word) for side, word in game.seats.items() if is_seat_word(word)}


class Table:
    """The engine passes the turn by itself. The table holds it, so that moves can be undone.

    The game itself carries the seats, the match and the pending Done, so its record has them all.
    The next game of a match, or a rematch, takes the place of `game` at the same table.
    """

    # By the game's id, which is not reused while its table holds it.
    _in_use: ClassVar[WeakValueDictionary[int, Table]] = WeakValueDictionary()

    def __init__(self, game: Game, seats: Mapping[Side, Seat] | None = None) -> None:
        self.game = game
        self.key = secrets.token_hex(8)
        """Names this table's game in the browser's storage."""
        self.game_number = 1
        """Counts the games at this table."""
        self.undos = 0
        """Counts the changes that took something back."""
        self.just_undone = False
        """Whether the latest change did. Nothing then plays itself until somebody has acted."""
        self.score_sheet = ScoreSheet()
        """What the coach has worked out of the game so far, for its review."""
        self._ready: frozenset[Side] = frozenset()
        self._set_seats(dict.fromkeys(Side, Seat()) | recorded_seats(game) | dict(seats or {}))
        self._watchers: list[Watcher] = []
        self._stop_listening: Callable[[], None] = lambda: None

    @classmethod
    def of(cls, game: Game, seats: Mapping[Side, Seat] | None = None) -> Table:
        """The table at which this game is watched, or a new one with `seats` where it has none."""
        return cls._in_use.get(id(game)) or cls(game, dict(seats or {}) | recorded_seats(game))

    def beside(self, game: Game) -> Table:
        """A table for a game played on the side: same seats, and same lock."""
        if table := self._in_use.get(id(game)):
            return table
        share_lock(self.game, game)
        return Table(game, self._seats)

    def watch(self, watcher: Watcher) -> None:
        """Call `watcher(table, events)` after each change. Only the game's own have events."""
        if not self._watchers:
            self._listen()
        self._watchers = [*self._watchers, watcher]

    def unwatch(self, watcher: Watcher) -> None:
        """Stop that. When the last watcher has gone, the game is left alone."""
        self._watchers = [each for each in self._watchers if each != watcher]
        if not self._watchers:
            self._stop_listening()

    @property
    def seats(self) -> dict[Side, Seat]:
        """Who plays each side."""
        return dict(self._seats)

    @property
    def bots(self) -> dict[Side, players.Player]:
        """The sides that the computer plays."""
        return {side: seat.bot for side, seat in self._seats.items() if seat.bot}

    @property
    def names(self) -> dict[Side, str]:
        """Each side's name: its computer player's, or the one the game has for it."""
        bots = {side: players.title_of(bot) for side, bot in self.bots.items()}
        return self.game.names | bots

    @property
    def latest(self) -> Action | None:
        """The game's last action."""
        count = self.game.action_count
        return self.game.history_from(count - 1)[0] if count else None

    @property
    def held(self) -> bool:
        """Whether a person's turn is played out but not yet confirmed."""
        return self.game.awaits_done

    @property
    def side(self) -> Side | None:
        """Whose turn the players take it to be."""
        return self.game.state.mover.opponent if self.held else self.game.turn

    @property
    def match(self) -> Match | None:
        """The match with this game counted, so that undoing a win takes its points back."""
        return self.game.match and self.game.match.after(self.game.state)

    @property
    def is_staged(self) -> bool:
        """Whether it is one set-up game, which is played again with the same dice."""
        start = self.game.start
        usual = start.turn is None and start.position in (Position(), SHORT_GAME)
        return not (usual or self.game.match)

    @property
    def ready(self) -> frozenset[Side]:
        """The sides that have asked for the next game, and wait for the other."""
        return self._ready

    def set_match(self, match: Match | None) -> None:
        """Make this game the next one of a match, or a game by itself."""
        self.game.match = match
        self._announce(())

    def ask_for_next_game(self, sides: Iterable[Side]) -> None:
        """Once every person who plays has asked, the table goes on, and all its viewers with it."""
        if self.game.winner is None:
            raise Refused(msg("This game is not over yet."))
        self._ready |= frozenset(sides)
        if self._ready | self.bots.keys() == set(Side):
            self._begin_next_game()
        self._announce(())

    def seat(self, seats: Mapping[Side, Seat]) -> None:
        """Change who plays these sides."""
        self._set_seats(self._seats | dict(seats))
        self._announce(())

    def hold(self) -> None:
        """If the action just made by a person ended the turn, wait for them to confirm it.

        Call it before that action is announced, so that watchers hear of both at once.
        """
        self.game.wait_for_done()

    def confirm(self) -> None:
        """Let the turn pass."""
        self.game.wait_for_done(False)
        self._announce(())

    def checkpoint(self) -> Callable[[], None]:
        """A function that puts the seats, the match and the Done back as they are now."""

        def terms() -> tuple[Any, ...]:
            return self.seats, self.game.match, self.held, self._ready

        def restore() -> None:
            if terms() != before:
                seats, self.game.match, held, self._ready = before
                self._set_seats(seats)
                self.game.wait_for_done(held)
                self._announce(())

        before = terms()
        return restore

    def _set_seats(self, seats: dict[Side, Seat]) -> None:
        """A game between two people names no seats, so its record is one that any release reads."""
        self._seats = seats
        self.game.seats = {side: seat.word for side, seat in seats.items()} if self.bots else {}

    def _begin_next_game(self) -> None:
        last, start, match = self.game, self.game.start, self.match
        self.game = Game(start.rules, position=start.position, turn=start.turn, names=last.names)
        share_lock(last, self.game)
        self.game.match = Match(match.target) if match and match.winner else match
        self._set_seats(self._seats)
        self.game_number += 1
        self._ready = frozenset()
        if self._watchers:
            self._stop_listening()
            self._listen()

    def _listen(self) -> None:
        key, unsubscribe = id(self.game), self.game.subscribe(self._game_changed)
        self._in_use[key] = self

        def stop() -> None:
            self._in_use.pop(key, None)
            unsubscribe()

        self._stop_listening = stop

    def _game_changed(self, events: tuple[Event, ...]) -> None:
        self._ready = frozenset()
        self.just_undone = isinstance(events[-1], Undone)
        self.undos += self.just_undone
        self._announce(events)

    def _announce(self, events: tuple[Event, ...]) -> None:
        call_all(partial(watcher, self, events) for watcher in self._watchers)
