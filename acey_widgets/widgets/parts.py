"""The dice, the move list and the win bar, as widgets of their own."""

from __future__ import annotations

import json
from typing import Any, ClassVar

import traitlets as t

from acey_widgets.display import part_pictures
from acey_widgets.display.dice import Die
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.session.protocol.parts import DiceView, MoveListView, WinBarView
from acey_widgets.session.views.parts import dice_view, move_list_view, win_bar_view
from acey_widgets.text.front_end import words_for
from acey_widgets.text.messages import localised, speaking
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.bundle import Bundled
from acey_widgets.widgets.stored_output import StoredOutput


class _Part(StoredOutput, Bundled):
    """Shows one thing of what a board shows, so it follows replays and new games too."""

    _intents: ClassVar[tuple[str, ...]] = ()
    """What its views may ask of the board's session."""

    _part = t.Unicode().tag(sync=True)
    _shown = t.Dict().tag(sync=True)
    _words = t.Dict().tag(sync=True)

    def __init__(self, source: Board | Game, **traits: Any) -> None:
        if not isinstance(source, Board | Game):
            name = type(self).__name__
            raise TypeError(f"{name} follows a Board or a Game, not {quoted(source)}.")
        self._owns_board = isinstance(source, Game)
        self.board = source if isinstance(source, Board) else Board(source, controls=False)
        """The board that it follows. For a game it is one that is not shown."""
        with self.board._viewer.lock:
            super().__init__(**self._state(), **traits)
            self.board.observe(self._follow, "snapshot")

    @property
    def language(self) -> str:
        """The board's."""
        return str(self.board.language)

    def _view(self) -> Any:
        """What the browser draws."""
        raise NotImplementedError

    def _state(self) -> dict[str, object]:
        with speaking(self.language):
            view = json.loads(json.dumps(localised(self._view(), self.language)))
        return {"_shown": view, "_words": words_for("board", self.language)}

    def _follow(self, _change: object) -> None:
        with self.hold_sync():
            for name, value in self._state().items():
                setattr(self, name, value)

    def _receive(self, content: dict[str, Any]) -> None:
        if content.get("intent") in self._intents and (reply := self.board._obey(content)):
            self.send(reply)
            if reply.get("stale"):
                self.send_state("_shown")

    def set_state(self, sync_data: Any) -> None:
        """The browser asks by message, and sets nothing."""

    def close(self) -> None:
        """Remove every view, and stop following."""
        if self.comm:
            self.board.unobserve(self._follow, "snapshot")
            if self._owns_board:
                self.board.close()
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}. Run this cell to see it.>"


class Dice(_Part):
    """The dice of a `Board` or a `Game`. Pressing them rolls, or stands for Done."""

    _intents = ("game.roll", "game.confirm")
    _part = t.Unicode("dice").tag(sync=True)

    def _view(self) -> DiceView:
        return dice_view(self.board._session.snapshot)

    def _picture(self, note: str) -> str:
        return part_pictures.dice([Die(*die) for die in self._view()["dice"]])


class MoveList(_Part):
    """The rolls and moves of a `Board` or a `Game`, in notation and in words."""

    _intents = ("game.log",)
    _part = t.Unicode("moves").tag(sync=True)

    def _view(self) -> MoveListView:
        return move_list_view(self.board._session.snapshot, self.board._viewer.mode.recorded)

    def _picture(self, note: str) -> str:
        view = self._view()
        entries = view["log"]["entries"]
        told = [(each.side != view["side"] and each.turned) or each for each in entries]
        return part_pictures.move_list([each.words for each in told])


class WinBar(_Part):
    """Each side's chance of winning on a `Board` or in a `Game`, as `coach.win_chance` has it."""

    _part = t.Unicode("chances").tag(sync=True)

    def _view(self) -> WinBarView:
        return win_bar_view(self.board._viewer.mode.state)

    def _picture(self, note: str) -> str:
        view = self._view()
        return part_pictures.win_bar(view["white"], *(view["words"][side] for side in Side))
