"""A game's choices, kept so that it can be shown again without asking its bots."""

from __future__ import annotations

import zlib
from typing import NamedTuple

from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine import packed
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Phase

_BYTES = 2 * packed.SLOTS


class KeptChoices(NamedTuple):
    """About a kilobyte. A bot that calls `random` itself would not choose the same again."""

    named: bytes
    """Each double named."""
    boards: bytes
    """The position after each stage that moved a checker, compressed."""

    @classmethod
    def of(cls, named: list[int], boards: list[packed.Packed]) -> KeptChoices:
        """Keep these."""
        return cls(bytes(named), zlib.compress(b"".join(map(packed.both_counts, boards))))

    def play_out(self, game: Game) -> Game:
        """Make the choices in a new game that has the same start and the same dice."""
        named, counts = iter(self.named), zlib.decompress(self.boards)
        boards = (counts[start : start + _BYTES] for start in range(0, len(counts), _BYTES))
        while game.winner is None:
            if game.phase is Phase.NAME_DOUBLE:
                game.name_double(next(named))
            elif game.phase is Phase.MOVE:
                board = next(boards)
                result = packed.pack(board[: packed.SLOTS], board[packed.SLOTS :])
                game.play(PendingStages.of(game.state).steps_to(result))
            else:
                game.roll()
        return game
