"""Two sets of rules side by side, on one position and roll."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import traitlets as t

from acey_widgets.display.side_by_side import side_by_side
from acey_widgets.engine.dice import Roll, as_roll, as_seed
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import Side, as_side, quoted
from acey_widgets.session import boards
from acey_widgets.session.modes.comparing import Comparison, Start
from acey_widgets.session.panel import Panel
from acey_widgets.text.languages import as_language
from acey_widgets.text.wording import listed
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.board_box import BoardBox
from acey_widgets.widgets.marimo_box import in_marimo
from acey_widgets.widgets.mirror import Checked, Mirror


class Compare(Mirror, BoardBox):
    """Both variants on one position and roll. Play on either board, and the other follows.

    At the moment the rules part, each board names the rule and says its side of it.

    Args:
        position: where the checkers start. By default all are waiting.
        side: who rolls first.
        dice: the first roll, already made. Without it the boards wait for a roll.
        rules: the two to compare, as names or `Rules`.
        seed: makes the later rolls repeatable. Both boards get the same ones.
        **traits: for both boards, such as `show_pips=True`.
    """

    position = t.Any(
        help="The starting position, by default with all waiting. Assigning another starts both "
        "boards again."
    )
    side = t.Any(help="Who rolls first, by default White. Assigning it starts both again.")
    dice = t.Any(help="The first roll, by default None. Assigning it starts both again.")
    language = Checked("en", help="The language of both boards, as a `Board` has it.")
    parted_by = t.Tuple(
        read_only=True,
        help="The names of the `Rules` options that part the boards just now. Read-only.",
    )

    def __init__(
        self,
        position: Position | str | None = None,
        side: Side | str = "white",
        dice: Roll | str | None = None,
        *,
        rules: Sequence[Rules | str] = ("american", "european"),
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        if isinstance(rules, str) or not isinstance(rules, Sequence) or len(rules) != 2:
            raise ValueError(f"Give two sets of rules to compare, not {quoted(rules)}.")
        self._rules = tuple(map(as_rules, rules))
        self.position = Position() if position is None else position
        self.side, self.dice = side, dice
        self.language = traits.get("language")
        self._comparison = comparison = Comparison(self._rules, self._start(), as_seed(seed))
        self.boards = tuple(_Half(comparison, game, traits) for game in comparison.pair.games)
        """The two boards, each a `Board`."""
        layout = {"flex_flow": "row wrap", "grid_gap": "8px", "align_items": "flex-start"}
        super().__init__(self.boards, layout=layout)
        self.add_class("acey-pair")
        for board in self.boards:
            board.layout.flex, board.layout.min_width = "1 1 320px", "0"
        comparison.listener = self._show
        self._show()
        if in_marimo():
            self._display_()

    def restart(self) -> None:
        """Put both boards back to the starting position and roll."""
        self._comparison.restart(self._start())

    def _start(self) -> Start:
        return Start(self.position or Position(), self.side or Side.WHITE, self.dice)

    def _show(self) -> None:
        self._mirror(self._comparison.start._asdict() | {"parted_by": self._comparison.pair.causes})

    def _assigned(self, name: str, value: Any) -> None:
        self.restart()

    @t.validate("position")
    def _read_position(self, proposal: Any) -> Position:
        position = as_position(proposal.value)
        for rules in self._rules:
            if winner := Game(rules, position=position).winner:
                raise ValueError(f"{winner.title()} has already won, so there is nothing to play.")
        return position

    @t.validate("language")
    def _read_language(self, proposal: Any) -> str:
        return as_language(proposal.value)

    @t.observe("language")
    def _translate(self, change: Any) -> None:
        for board in getattr(self, "boards", ()):
            board.language = self.language

    @t.validate("side")
    def _read_side(self, proposal: Any) -> Side:
        return as_side(proposal.value)

    @t.validate("dice")
    def _read_dice(self, proposal: Any) -> Roll:
        return as_roll(proposal.value)

    def __repr__(self) -> str:
        return f"<Compare: {listed(map(str, self._rules))}. Run this cell to play.>"

    def _picture(self, note: str) -> str:
        return side_by_side(self._comparison.pair, note)


class _Half(Board):
    """One of the two boards."""

    def __init__(self, comparison: Comparison, game: Game, traits: dict[str, Any]) -> None:
        self._comparison = comparison
        super().__init__(game, **traits)

    def _open(self) -> Sequence[Panel]:
        return boards.comparing(self._viewer, self._comparison)
