"""A class's games, at the server's tables."""

from __future__ import annotations

import random
from collections.abc import Collection

from acey_widgets.engine.game import Game
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.terms import Side
from acey_widgets.server.classes.classroom import ClassGame, Classroom
from acey_widgets.server.classes.pairing import Pair, pair_up
from acey_widgets.server.classes.student import Student
from acey_widgets.server.tables import TableManager
from acey_widgets.session.table import Seat, Table
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_COMPUTER = "novice"


class RoundManager:
    """Call these inside a class's `change()`. A student with no device holds a seat by their id."""

    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    def start(self, room: Classroom, here: Collection[str], *, short: bool) -> None:
        """Seat the students with these ids."""
        room.require_open()
        if room.playing:
            raise Refused(msg("The class is playing already. End those games first."))
        if not here:
            raise Refused(msg("No student is here to play."))
        earlier = [(game.white, game.black) for games in room.rounds for game in games]
        pairs = pair_up(sorted(here), earlier, random.Random())
        room.rounds.append([self._open_game(room, pair, short) for pair in pairs])
        room.playing = True

    def end(self, room: Classroom) -> None:
        """The results stay, and the tables go."""
        for game in room.games_on:
            self._tables.delete(game.table)
        room.playing = False

    def close_table_of(self, room: Classroom, student: Student) -> None:
        """For a student who is to be removed, since the table has their name."""
        if game := room.game_in_hand(student):
            self._tables.delete(game.table)

    def follow(self, room: Classroom, student: Student) -> None:
        """Give a student's seat to the device that now holds their place."""
        game = room.game_in_hand(student)
        if game and (shared := self._tables.get(game.table)):
            side = Side.WHITE if game.white == student.id else Side.BLACK
            self._tables.move_seat(shared, side, student.visitor or student.id)

    def _open_game(self, room: Classroom, pair: Pair, short: bool) -> ClassGame:
        students = {side: room.students[key] for side, key in zip(Side, pair, strict=True) if key}
        names = {side: each.name for side, each in students.items()}
        game = Game(room.assignment.variant, position=SHORT_GAME if short else None, names=names)
        computer = {side: Seat.of(_COMPUTER) for side in Side if side not in students}
        seated = {side: each.visitor or each.id for side, each in students.items()}
        return ClassGame(self._tables.open(Table(game, computer), seated).code, *pair)
