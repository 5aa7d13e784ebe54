"""One visitor's board at a shared table: their seat, and who else is there."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping
from functools import partial

from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.rules import house_rules_in_words
from acey_widgets.engine.terms import Side
from acey_widgets.server import protocol
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.channel import Link, Visitor
from acey_widgets.server.invitation import Invitation
from acey_widgets.server.names import read_name
from acey_widgets.server.site import Site
from acey_widgets.server.tables import SharedTable
from acey_widgets.session import boards
from acey_widgets.session.modes.sharing import Sharing
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import joined, msg, nmsg
from acey_widgets.text.refused import Refused


async def open_table_board(site: Site, visitor: Visitor, code: str) -> TableBoard:
    """Those who have a seat come back to it however many wrong codes others have tried."""
    seated = code in site.tables.codes_of(visitor.id)
    if not seated:
        code, _ = site.codes.look_up(code, visitor, "table")
    record = site.tables.record_to_read(code)
    game = await site.boards.read_game(record) if record else None
    if (shared := site.tables.get(code, game)) is None:
        raise Refused(msg("This table has been closed."))
    watching = sum(len(each.links) for each in boards_at(shared) if each.side is None)
    if watching >= site.limits.watchers and not (seated or visitor.is_owner):
        raise Refused(
            msg("This table has its limit of {most} watchers.", most=site.limits.watchers)
        )
    make = partial(TableBoard, site, shared, visitor.id)
    return site.boards.get(visitor.id, f"table:{code}", make)


class TableBoard(BoardChannel):
    """Besides a board's own intents it takes the requests about the table."""

    fixed_options = frozenset({"hand_dice"})

    def __init__(self, site: Site, shared: SharedTable, visitor_id: str) -> None:
        self._site, self.shared, self._visitor_id = site, shared, visitor_id
        self._alone_since: float | None = None
        viewer = Viewer(lambda viewer: Sharing(viewer, shared.table, shared), self._sides)
        viewer.set_options(flipped=self.side is Side.BLACK)
        super().__init__(viewer, boards.sharing(viewer))
        shared.boards[visitor_id] = self

    @property
    def side(self) -> Side | None:
        """The visitor's seat, or None if they watch."""
        return self.shared.side_of(self._visitor_id)

    def join(self, link: Link) -> None:
        link.send({"tableStatus": self._status()})
        super().join(link)
        self._tell_everyone()

    def leave(self, link: Link) -> None:
        super().leave(link)
        self._tell_everyone()

    def close(self) -> None:
        super().close()
        self.shared.boards.pop(self._visitor_id, None)

    def receive(self, link: Link, message: Mapping[str, object]) -> object:
        self._site.database.on_rollback(self._site.tables.take_back, self.shared)
        return super().receive(link, message)

    def on_invitation(self, intent: protocol.ReadInvitation, visitor: Visitor) -> Invitation:
        if self.shared.host is None:
            raise Refused(msg("A class's table has no invitation."))
        return self._site.settings.invitation(self.shared.code, visitor.origin)

    def on_sit(self, intent: protocol.TakeSeat, visitor: Visitor) -> None:
        name = read_name(intent.name, self._site.limits)
        shared, side = self.shared, self.shared.free_side
        if self.side:
            raise Refused(msg("You have a seat at this table already."))
        if side is None:
            raise Refused(msg("Someone else has taken the seat. You can watch the game."))
        shared.seat_guest(self._visitor_id, name, wants_hints=intent.hints)
        self.viewer.seated_as = frozenset(self._sides)
        self.viewer.set_options(flipped=side is Side.BLACK)
        for board in boards_at(shared):
            board.viewer.begin(Sharing(board.viewer, shared.table, shared))
        self._tell_everyone()

    def on_hints(self, intent: protocol.WantHints, visitor: Visitor) -> None:
        shared, before = self.shared, self.shared.allows_hints
        if self.side is None:
            raise Refused(msg("Only the players decide about hints."))
        (shared.wants_hints.add if intent.wanted else shared.wants_hints.discard)(self.side)
        shared.save()
        if shared.allows_hints != before:
            for board in boards_at(shared):
                board.viewer.leave_all()  # a retry has a coach of its own
        self._tell_everyone()

    def on_go_on(self, intent: protocol.GoOnWithComputer, visitor: Visitor) -> None:
        shared, side = self.shared, self._deserted_side()
        if board := shared.boards.get(shared.players[side]):
            self._site.database.after_commit(board.close)  # they come back to watch
        shared.seat_computer(side)
        self._tell_everyone()

    def on_claim(self, intent: protocol.ClaimGame, visitor: Visitor) -> None:
        side, game = self._deserted_side(), self.shared.table.game
        if game.winner:
            raise Refused(msg("This game is over already."))
        game.resign(side)

    def _deserted_side(self) -> Side:
        if self.side is None or self._seconds_to_wait() != 0:
            raise Refused(msg("The other player has not been away for long enough."))
        return self.side.opponent

    def _seconds_to_wait(self) -> int | None:
        """It counts from when this player was first left alone, so their reload loses nothing."""
        if self._alone_since is None:
            return None
        waited = time.monotonic() - self._alone_since
        return max(0, math.ceil(self._site.limits.absence_seconds - waited))

    def _note_company(self) -> None:
        other = self.shared.players.get(self.side.opponent) if self.side else None
        board = self.shared.boards.get(other or "")
        if other is None or (board and board.links):
            self._alone_since = None
        elif self._alone_since is None and self.links:
            self._alone_since = time.monotonic()

    def on_close(self, intent: protocol.CloseTable, visitor: Visitor) -> None:
        game = self.shared.table.game
        if self._visitor_id != self.shared.host:
            raise Refused(msg("Only the player who sent the invitation can close the table."))
        if game.action_count and not game.winner:
            raise Refused(msg("Finish this game or resign it, and then close the table."))
        self._site.tables.delete(self.shared.code)

    @property
    def _sides(self) -> list[Side]:
        return [self.side] if self.side else []

    def _tell_everyone(self) -> None:
        for board in boards_at(self.shared):
            board._note_company()
            if board.links:
                board.broadcast({"tableStatus": board._status()})

    def _status(self) -> protocol.TableStatus:
        shared = self.shared
        present = {each for each, board in shared.boards.items() if board.links}
        present.add(self._visitor_id)
        return {
            "side": self.side,
            "free": shared.free_side,
            "away": [side for side, each in shared.players.items() if each not in present],
            "wait": self._seconds_to_wait(),
            "watchers": len(present - set(shared.players.values())),
            "wantsHints": sorted(shared.wants_hints),
            "allowsHints": shared.allows_hints,
            "mayInvite": shared.host is not None,
            "mayClose": shared.host == self._visitor_id,
            "about": describe(shared),
        }


def boards_at(shared: SharedTable) -> list[TableBoard]:
    """The boards in memory that show a table."""
    return [board for board in shared.boards.values() if isinstance(board, TableBoard)]


def describe(shared: SharedTable) -> str:
    """What is being played, in a sentence or two."""
    game, match = shared.table.game, shared.table.match
    sentences = [msg("The rules are {variant}.", variant=game.rules)]
    if not game.rules.name:
        sentences.append(house_rules_in_words(game.rules))
    if game.start.position == SHORT_GAME:
        sentences.append(msg("It is a short game, with five checkers each."))
    if match:
        sentences.append(
            nmsg(
                "The first to {count} point wins the match.",
                "The first to {count} points wins the match.",
                match.target,
            )
        )
    return joined(sentences)
