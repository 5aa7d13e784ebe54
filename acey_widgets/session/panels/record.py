"""Downloading, opening and resuming games."""

from __future__ import annotations

import binascii
from collections.abc import Container
from functools import partial
from typing import TypedDict

from acey_widgets.analysis.jobs import Job
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.session.handler import refuse_if
from acey_widgets.session.modes.seating import Seating
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.panels import RecordPatch
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.stored_kind import kind_of_board
from acey_widgets.session.table import HUMAN, OWN_BOT, Table, is_seat_word, recorded_seats
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.record_copy import RecordCopy
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.textfile import TextFileError, decode_with_notice


class Storage(TypedDict):
    """How the browser is to store the game on show.

    `open` holds the keys of the games that the board can still go back to. A game `aside` is
    forgotten once it is not among them. An `unused` board offers a stored game of its `kind`.
    """

    key: str
    open: list[str]
    aside: bool
    keep: bool
    kind: str
    unused: bool
    rules: str


class RecordView(RecordPatch):
    storage: Storage | None


class ReadRecord(Intent[RecordPatch], name="record.text", query=True): ...


class OpenFile(Intent[str | None], name="record.open"):
    """The file comes as bytes in base 64. The answer says so if its encoding was guessed."""

    file: str


class Resume(Intent[None], name="record.resume"):
    """A game from the browser's storage. An older entry has `seats` beside its record."""

    text: str
    seats: dict[Side, str | None] | None = None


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
        self._kind = kind_of_board(viewer.table)

    def view(self) -> RecordView | None:
        if self._why_secret():
            return None
        storage = self._storage(self._kind, unused=not self.viewer.used) if self._stores else None
        return {**self._update(), "storage": storage}

    def on_text(self, intent: ReadRecord) -> RecordPatch:
        refuse_if(self._why_secret())
        return self._copy.whole()

    def on_open(self, intent: OpenFile) -> Job[str | None]:
        failure = msg("That file cannot be opened, and your game is unchanged.")
        try:
            data = binascii.a2b_base64(intent.file, strict_mode=True)
            text, notice = decode_with_notice(data, msg("The record"))
        except TextFileError as error:
            raise Refused(joined([failure, error])) from error
        except ValueError:
            raise Refused(msg("The file did not arrive whole, so nothing changed.")) from None

        def take(game: Game) -> str | None:
            self._take(game)
            return notice

        return self._read(text, failure).then(take)

    def on_resume(self, intent: Resume) -> Job[None]:
        beside = {side: word or OWN_BOT for side, word in (intent.seats or {}).items()}
        if not all(word == OWN_BOT or is_seat_word(word) for word in beside.values()):
            raise Refused(msg("That game has an unknown player, so nothing changed."))
        # A player from Python is not stored, so the one that this board has there stays.
        own = {side for side, seat in self.viewer.table.seats.items() if seat.word == OWN_BOT}

        def take(game: Game) -> None:
            game.seats = beside or game.seats or dict.fromkeys(Side, HUMAN)
            self._take(game, known=own)

        failure = msg("That game cannot be resumed, and your game is unchanged.")
        return self._read(intent.text, failure).then(take)

    def _read(self, record: str, failure: str) -> Job[Game]:
        if not self._opens:
            raise Refused(
                msg("This table keeps its own game. Open the file on a board of your own.")
            )
        return reading(record, failure)

    def _take(self, game: Game, known: Container[Side] = ()) -> None:
        """Put the game on the board, and ask for any seat that neither it nor `known` settles."""
        viewer, said = self.viewer, recorded_seats(game)
        viewer.replace_game(game)
        if viewer.table.game is not game:  # a demonstration, which keeps its own players
            return
        computers = [side for side in viewer.table.bots if side not in said and side not in known]
        if len(viewer.table.bots) == 1 and computers and not game.winner:
            viewer.enter(Seating(viewer, viewer.table, computers[0]))

    def _update(self) -> RecordPatch:
        return self._copy.update(self.viewer.mode.recorded.dumps())

    def _storage(self, kind: str, *, unused: bool) -> Storage:
        modes, table = self.viewer.modes, self.viewer.table
        game, owner = table.game, next(mode for mode in modes if mode.table is table)
        changed = game is not self._as_given[0] or table.latest is not self._as_given[1]
        unfinished = game.action_count > 0 and game.winner is None
        if match := table.match:  # which is kept between its games too
            unfinished = match.winner is None and (unfinished or any(match.score.values()))
        return {
            "key": table.key,
            "open": list(dict.fromkeys(mode.table.key for mode in modes)),
            "aside": owner is not modes[0],
            "keep": changed and unfinished and owner.is_stored,
            "kind": kind,
            "unused": unused,
            "rules": _about(table),
        }

    def _why_secret(self) -> str | None:
        if self.viewer.may_see_dice:
            return None
        return msg(
            "A record gives away the dice to come, so it can be saved once the game is over."
        )


def reading(record: str, failure: str) -> Job[Game]:
    """The job that reads a record. A refusal begins with `failure`."""
    return Job.of(partial(_load, record, failure))


def _load(record: str, failure: str) -> Game:
    try:
        return Game.loads(record)
    except Refused as error:
        raise Refused(joined([failure, error])) from error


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
