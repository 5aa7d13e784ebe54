"""Downloading, opening and resuming games."""

from __future__ import annotations

import binascii
from collections.abc import Mapping

from acey_widgets.engine.game import Game
from acey_widgets.engine.match import Match
from acey_widgets.engine.records.match import read_match
from acey_widgets.engine.records.seats import read_seats
from acey_widgets.engine.terms import Side
from acey_widgets.session.handler import refuse_if
from acey_widgets.session.modes.retrying import Retrying
from acey_widgets.session.modes.seating import Seating
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels, RecordPatch, Storage
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.stored_kind import kind_of_board
from acey_widgets.session.table import Seat, Table, is_seat_word
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.record_copy import RecordCopy
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.textfile import TextFileError, decode_with_notice


class RecordPanel(Panel):
    """Keeps the browser's copy of the record up to date, so that it outlives the kernel.

    Args:
        stores: whether the browser stores unfinished games. It does not store demonstrations.
        opens: whether another game may take this one's place.
    """

    name = "record"

    def __init__(self, viewer: Viewer, *, stores: bool = True, opens: bool = True) -> None:
        super().__init__(viewer)
        self._stores, self._opens = stores, opens
        self._copy = RecordCopy()
        self._as_given = viewer.table.game, viewer.table.latest
        # Running the same cell again gives the same kind, and so the offer to resume.
        self._kind = kind_of_board(viewer.table.game.start, self._seat_words())

    def view(self) -> Panels:
        if self._why_secret():
            return {}
        storage = self._storage(self._kind, unused=not self.viewer.used) if self._stores else None
        return {"record": {**self._update(), "storage": storage}}

    def on_text(self, intent: intents.ReadRecord) -> RecordPatch:
        refuse_if(self._why_secret())
        return self._copy.whole()

    def on_open(self, intent: intents.OpenFile) -> str | None:
        failure = msg("That file cannot be opened, and your game is unchanged.")
        try:
            data = binascii.a2b_base64(intent.file, strict_mode=True)
            text, notice = decode_with_notice(data, msg("The record"))
        except TextFileError as error:
            raise Refused(joined([failure, error])) from error
        except ValueError:
            raise Refused(msg("The file did not arrive whole, so nothing changed.")) from None
        game = self._read(text, failure)
        words = {side: word for side, word in read_seats(text).items() if is_seat_word(word)}
        self._take(game, words, read_match(text))
        return notice

    def on_resume(self, intent: intents.Resume) -> None:
        game = self._read(
            intent.text, msg("That game cannot be resumed, and your game is unchanged.")
        )
        words = {side: word for side, word in intent.seats.items() if word}
        if not all(map(is_seat_word, words.values())):
            raise Refused(msg("That game has an unknown player, so nothing changed."))
        # A player from Python is not stored, so the one that this board has there stays.
        own = {side for side, seat in self.viewer.table.seats.items() if seat.word is None}
        self._take(game, words, read_match(intent.text), known=own)

    def _read(self, record: str, failure: str) -> Game:
        if not self._opens:
            raise Refused(
                msg("This table keeps its own game. Open the file on a board of your own.")
            )
        try:
            return self.viewer.think(Game.loads, record)
        except ValueError as error:
            raise Refused(joined([failure, error])) from error

    def _take(
        self,
        game: Game,
        words: Mapping[Side, str],
        match: Match | None,
        known: set[Side] | None = None,
    ) -> None:
        viewer = self.viewer
        viewer.replace_game(game)
        if viewer.table.game is not game:  # a demonstration, which keeps its own players
            return
        viewer.table.set_match(match)
        unsaid = set(Side) - words.keys() - (known or set())
        viewer.seat({side: Seat.of(word) for side, word in words.items()})
        computers = [side for side in unsaid if side in viewer.table.bots]
        if len(viewer.table.bots) == 1 and computers and not game.winner:
            viewer.enter(Seating(viewer, viewer.table, computers[0]))

    def _update(self) -> RecordPatch:
        """The record names the seats if a computer has one, and if they are the game's own."""
        viewer = self.viewer
        words = {side: word for side, word in self._seat_words().items() if word}
        named = self._stores and viewer.table.bots and not isinstance(viewer.mode, Seating)
        return self._copy.update(
            viewer.mode.recorded, words if named else {}, viewer.table.match_before
        )

    def _storage(self, kind: str, *, unused: bool) -> Storage:
        modes, table = self.viewer.modes, self.viewer.table
        game, owner = table.game, next(mode for mode in modes if mode.table is table)
        changed = game is not self._as_given[0] or table.latest is not self._as_given[1]
        unfinished = game.action_count > 0 and game.winner is None
        if match := table.match:  # which is kept between its games too
            unfinished = match.winner is None and (unfinished or any(match.score.values()))
        undecided = isinstance(self.viewer.mode, Seating)
        return {
            "key": table.key,
            "open": list(dict.fromkeys(mode.table.key for mode in modes)),
            "aside": owner is not modes[0],
            "keep": changed and unfinished and not isinstance(owner, Retrying),
            "kind": kind,
            "unused": unused,
            "rules": _about(table),
            "seats": dict.fromkeys(Side) if undecided else self._seat_words(),
        }

    def _seat_words(self) -> dict[Side, str | None]:
        return {side: seat.word for side, seat in self.viewer.table.seats.items()}

    def _why_secret(self) -> str | None:
        if self.viewer.may_see_dice:
            return None
        return msg(
            "A record gives away the dice to come, so it can be saved once the game is over."
        )


def _about(table: Table) -> str:
    start, match = table.game.start, table.match
    rules = msg("{rules}, short game", rules=start.rules) if start.left_out else str(start.rules)
    if match is None:
        return rules
    return msg(
        "{rules}, a match to {target} at {white}-{black}",
        rules=rules,
        target=match.target,
        white=match.white,
        black=match.black,
    )
