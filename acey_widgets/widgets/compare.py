"""Two sets of rules side by side, on one position and roll."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets
import traitlets as t

from acey_widgets.analysis.comparison.paired_games import PairedGames
from acey_widgets.display.scene import Json
from acey_widgets.display.side_by_side import side_by_side
from acey_widgets.engine.dice import Roll, as_roll, as_seed
from acey_widgets.engine.events import Event, Rolled
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position, as_position
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import Side, as_side, quoted
from acey_widgets.text.wording import listed
from acey_widgets.widgets.board import RUN_TO_PLAY, Board
from acey_widgets.widgets.editor_panel import EditorPanel
from acey_widgets.widgets.panel import Message, Panel
from acey_widgets.widgets.record_panel import RecordPanel
from acey_widgets.widgets.tools_panel import ToolsPanel


class Compare(ipywidgets.Box):  # type: ignore[misc]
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

    position = t.Any(help="The starting position. Assigning another starts both boards again.")
    side = t.Any(help="Who rolls first. As `position`.")
    dice = t.Any(help="The first roll, or None. As `position`.")
    parted_by = t.Tuple(read_only=True, help="The `Rules` options that part the boards just now.")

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
        self._seed = as_seed(seed)
        self._busy = True
        self.position = Position() if position is None else position
        self.side, self.dice = side, dice
        self._twins = self._new_twins()
        self.boards = tuple(_Half(self, game, traits) for game in self._twins.games)
        """The two `Board`s."""
        layout = {"flex_flow": "row wrap", "grid_gap": "8px", "align_items": "flex-start"}
        super().__init__(self.boards, layout=layout)
        for board in self.boards:
            board.layout.flex, board.layout.min_width = "1 1 320px", "0"
        self._busy = False
        self.restart()

    def restart(self) -> None:
        """Put both boards back to the starting position and roll."""
        with self._arranging():
            self._twins = self._new_twins()
            for board, game in zip(self.boards, self._twins.games, strict=True):
                with board._session.batch():
                    board.game = game
                    board._table.hold()
        self.set_trait("parted_by", self._twins.causes)

    def _new_twins(self) -> PairedGames:
        return PairedGames(
            self._rules, self.position, self.side or Side.WHITE, self.dice, self._seed
        )

    @contextmanager
    def _arranging(self) -> Iterator[None]:
        """What happens to a board in this block is not passed on to the other."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    @t.validate("position")
    def _read_position(self, proposal: Any) -> Position:
        position = as_position(proposal.value)
        for rules in self._rules:
            if winner := Game(rules, position=position).winner:
                raise ValueError(f"{winner.title()} has already won, so there is nothing to play.")
        return position

    @t.validate("side")
    def _read_side(self, proposal: Any) -> Side:
        return as_side(proposal.value)

    @t.validate("dice")
    def _read_dice(self, proposal: Any) -> Roll:
        return as_roll(proposal.value)

    @t.observe("position", "side", "dice")
    def _start_changed(self, change: Any) -> None:
        if not self._busy:
            self.restart()

    def _other(self, board: Board) -> Board:
        return self.boards[board is self.boards[0]]

    def _start_from(self, game: Game) -> None:
        """One board was given another game, so both start where that one does."""
        rolls = (event.dice for event in game.events if isinstance(event, Rolled))
        try:
            with self._arranging():
                self.position, self.side = game.start.position, game.start.turn or Side.WHITE
                self.dice = next(rolls, None)
        finally:
            self.restart()

    def _follow(self, leader: Board) -> None:
        other = self._other(leader)
        with self._arranging(), other._session.batch():
            # Where only the follower's turn has ended, it waits for Done like any other board.
            if self._twins.follow(leader.game) and (leader._table.held or not self._twins.together):
                other._table.hold()
            other._session.refresh()
        self.set_trait("parted_by", self._twins.causes)

    def close(self) -> None:
        """Remove both boards."""
        for board in getattr(self, "boards", ()):
            board.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Compare: {listed(map(str, self._rules))}. Run this cell to play.>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | {"image/svg+xml": side_by_side(self._twins, RUN_TO_PLAY)}


class _Half(Board):
    """One of the two boards."""

    def __init__(self, whole: Compare, game: Game, traits: dict[str, Any]) -> None:
        self._whole = whole
        super().__init__(game, **traits)

    def _make_panels(self) -> list[Panel]:
        record = RecordPanel(self, lambda: self.game)
        return [record, ToolsPanel(self), EditorPanel(self), _ComparePanel(self)]


class _ComparePanel(Panel):
    """Says how this board's rules stand to the other's, and passes on what is played."""

    name = "compare"
    board: _Half

    def view(self) -> Json:
        twins, rules = self.board._whole._twins, self.board.game.rules
        heading, text = twins.verdict(rules)
        return {"rules": str(rules), "heading": heading, "text": text, "parted": bool(twins.causes)}

    def on_restart(self, message: Message) -> None:
        self.board._whole.restart()

    def guard(self, intent: str, message: Message) -> None:
        whole = self.board._whole
        if intent == "game.confirm" and self.board._table.held and whole._twins.together:
            other = whole._other(self.board)
            other._table.confirm()
            other._session.refresh()

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if not self.board._whole._busy:
            self.board._whole._follow(self.board)

    def game_replaced(self) -> None:
        if not self.board._whole._busy:
            self.board._whole._start_from(self.board.game)
