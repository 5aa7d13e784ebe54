"""A board that replays a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets as t

from acey_widgets.display.scene import Json
from acey_widgets.display.story import Story
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import quoted
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.panel import Message, Panel, Refused
from acey_widgets.widgets.record_panel import RecordPanel
from acey_widgets.widgets.replay_panel import ReplayPanel
from acey_widgets.widgets.tools_panel import ToolsPanel

RUN_TO_WATCH = "This is a picture. Run this cell (Shift+Enter) to watch."


class Replay(Board):
    """A game to step through, with a slider. The game given is copied, and never changed.

    `replay.game` is a copy of it as it stood at `step`. Assign another game to replay that one.

    Args:
        game: the game to replay, finished or not.
        captions: text to show instead of the narration: a list that begins at step 0, or a dict
            by step.
        step: the moment to open at. With -1 it is the end.
        playing: start playing at once.
        **traits: any of a `Board`'s, such as `speed=2` or `black="expert"` to play on against.
    """

    step = t.Int(0, help="How many rolls, moves and namings are shown. Link it to a slider.")
    last_step = t.Int(0, read_only=True, help="The step at which the game ends.")
    playing = t.Bool(False, help="Whether the browser goes on from step to step by itself.")

    def __init__(
        self,
        game: Game,
        captions: Sequence[str | None] | Mapping[int, str | None] = (),
        *,
        step: int = 0,
        playing: bool = False,
        **traits: Any,
    ) -> None:
        if not isinstance(game, Game):
            raise ValueError(
                f"Replay takes a Game, not {quoted(game)}. For a saved one, use Game.load(path)."
            )
        story = Story(game)
        self._opening = story, story.read_captions(captions), story.read_step(step), bool(playing)
        super().__init__(game.copy(), **traits)

    def _make_panels(self) -> list[Panel]:
        self._reel = _Reel(self)
        self._reel.load(*self._opening)
        record = RecordPanel(self, lambda: self._reel.record)
        return [record, ToolsPanel(self), self._reel]

    def _picture_words(self) -> str:
        return f"{self._reel.caption()}\n{RUN_TO_WATCH}"

    @t.validate("step")
    def _read_step(self, proposal: Any) -> int:
        return self._reel.whole.read_step(proposal.value)

    @t.validate("playing")
    def _read_playing(self, proposal: Any) -> bool:
        return bool(proposal.value and self._reel.whole.last)

    @t.observe("step", "playing")
    def _follow(self, change: Any) -> None:
        reel = self._reel
        if getattr(reel, change.name) == change.new:
            return
        with self._session.batch():
            if change.name == "step":
                reel.seek(change.new, playing=reel.playing)
            else:
                rewind = change.new and reel.step == reel.whole.last
                reel.seek(0 if rewind else reel.step, playing=change.new)

    def _publish(self, news: list[Event], unchanged: int) -> None:
        super()._publish(news, unchanged)
        if self._ready:
            reel = self._reel
            # The step first, or a linked slider that shrinks would push its own value back.
            self._mirror({"step": reel.step, "last_step": reel.whole.last, "playing": reel.playing})

    def _is_current(self, name: str, value: object) -> bool:
        return self._reel.step == value if name == "step" else super()._is_current(name, value)

    def __repr__(self) -> str:
        return f"<Replay: {self.game.rules} rules, {self.last_step} steps. Run this cell to watch.>"


class _Reel(ReplayPanel):
    """A replay that is always open, and keeps the board's game at the step on show."""

    whole: Story
    _captions: dict[int, str]

    def load(self, story: Story, captions: dict[int, str], step: int, playing: bool) -> None:
        self.story = self.whole = story
        self._captions = captions
        self.seek(step, playing=playing)

    @property
    def record(self) -> Game:
        """What a download holds: the whole game, or the one played on from it."""
        return self.whole.game if self.watching else self.board.game

    def view(self) -> Json:
        return super().view() | {"closes": False}

    def caption(self) -> str:
        return self._captions.get(self.step) or super().caption()

    def seek(self, step: int, *, playing: bool = False) -> None:
        super().seek(step, playing=playing)
        self.put(self.whole.game.copy(step))

    def on_open(self, message: Message) -> None:
        raise Refused("This replay is already open.")

    on_close = on_open

    def on_back(self, message: Message) -> None:
        self.seek(self.step)

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self.watching = self.playing = False

    def game_replaced(self) -> None:
        if self.board.game is not self._expected:
            self.load(Story(self.board.game), {}, 0, False)
