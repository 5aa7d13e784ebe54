"""A class's games, at the server's tables."""

from __future__ import annotations

import random
from collections.abc import Collection

from acey_widgets.engine.game import Game
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.terms import Side
from acey_widgets.server.classes.classroom import TEACHER, ClassGame, Classroom
from acey_widgets.server.classes.pairing import Pair, least_met, pair_up
from acey_widgets.server.classes.student import Student
from acey_widgets.server.tables import COMPUTER, TableManager
from acey_widgets.session.table import Seat, Table
from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused


class RoundManager:
    """Call these inside a class's `change()`. A student with no device holds a seat by their id."""

    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    def pair(
        self, room: Classroom, here: Collection[str], *, short: bool, teacher: str | None
    ) -> None:
        """Seat those of these students who are in no game, in the round that is on or a new one.

        `teacher` is her browser, if she is to have a seat.
        """
        room.require_open()
        if not (free := room.free_of(here)):
            busy = msg("Everyone who is here is playing.")
            raise Refused(busy if here else msg("No student is here to play."))
        if not room.playing:
            room.rounds.append([])
            room.playing, room.short_games = True, short
        earlier = [(game.white, game.black) for games in room.rounds for game in games]
        chance, pairs = random.Random(), list[Pair]()
        rivals = [key for key in free if room.students[key].visitor != teacher]
        if teacher and rivals and room.is_free(TEACHER):
            pairs.append((rival := least_met(TEACHER, rivals, earlier, chance), TEACHER))
            free.remove(rival)
        pairs += pair_up(free, earlier, chance)
        seated = {key for pair in pairs for key in pair if key}
        for game in room.games_on:
            if seated & {game.white, game.black}:
                self._close(game)
        room.rounds[-1] += [self._open_game(room, pair, teacher) for pair in pairs]

    def end(self, room: Classroom) -> None:
        """The results stay, and the tables go."""
        for game in room.games_on:
            self._close(game)
        room.playing = False

    def close_tables_of(self, room: Classroom, student: Student) -> None:
        """For a student who is to be removed, since their tables have their name."""
        for game in room.games_on:
            if student.id in (game.white, game.black, game.left):
                self._close(game)

    def follow(self, room: Classroom, student: Student) -> None:
        """Give a student's seat to the device that now holds their place."""
        game = room.game_in_hand(student.id)
        if game and (shared := self._tables.get(game.table)):
            side = Side.WHITE if game.white == student.id else Side.BLACK
            self._tables.move_seat(shared, side, student.visitor or student.id)

    def _close(self, game: ClassGame) -> None:
        if not game.closed:
            game.closed = True
            self._tables.delete(game.table)

    def _open_game(self, room: Classroom, pair: Pair, teacher: str | None) -> ClassGame:
        names, seated, computer = {}, {}, {}
        for side, key in zip(Side, pair, strict=True):
            if key is None:
                computer[side] = Seat.of(COMPUTER)
            elif key == TEACHER:
                names[side], seated[side] = shown(msg("Teacher")), str(teacher)
            else:
                names[side], seated[side] = (
                    room.students[key].name,
                    room.students[key].visitor or key,
                )
        position = SHORT_GAME if room.short_games else None
        game = Game(room.assignment.variant, position=position, names=names)
        return ClassGame(self._tables.open(Table(game, computer), seated).code, *pair)
