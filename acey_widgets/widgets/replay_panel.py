"""Looking back through a board's game, and playing on from any moment of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from acey_widgets.display.log import log_page
from acey_widgets.display.marks import marks_json
from acey_widgets.display.scene import Json, roller, scene
from acey_widgets.display.story import Story
from acey_widgets.engine.events import Event, Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.widgets.overlay import Overlay
from acey_widgets.widgets.panel import Message, Refused

if TYPE_CHECKING:
    from acey_widgets.widgets.board import Board

LOG_LINES = 12


class ReplayPanel(Overlay):
    """The board's own game is untouched until "Play on from here", and even then it is kept."""

    name = "replay"
    why_not_play = 'This is a replay. Press "Play on from here" to make your own moves.'

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.story: Story | None = None
        self.step = 0
        self.playing = False
        self.watching = False
        self._original = board.game
        self._expected: Game | None = None

    @property
    def shown(self) -> State | None:
        return self.story.state_at(self.step) if self.story and self.watching else None

    def view(self) -> Json:
        if self.story is None or not self.watching:
            return {"branched": self.story is not None}
        return {
            "watching": True,
            "step": self.step,
            "last": self.story.last,
            "caption": self.caption(),
            "playing": self.playing,
            "closes": True,
        }

    def caption(self) -> str:
        """What is said about the step on show."""
        return self._story().narration(self.step)

    def picture(self) -> Json:
        story = self._story()
        game = story.game.copy(self.step)
        first = max(0, self.step - LOG_LINES)
        recent = game.history_from(first)
        events = recent[-1].events if recent else ()
        side = roller(game.state) if game.state.chain else game.turn
        moves = [event for event in events if isinstance(event, Moved)]
        return {
            **scene(game.state, events[-1] if events else None, side),
            "phase": game.phase.value,
            "status": story.heading(self.step),
            "say": self.caption(),
            "last": marks_json((m.side, m.step.source, m.step.target) for m in moves),
            "log": log_page(recent, first, story.names),
        }

    def on_open(self, message: Message) -> None:
        self._original = self.board.game
        self.story = Story(self._original, self.board._table.names)
        self.seek(0)

    def on_seek(self, message: Message) -> None:
        step = self._watched().read_step(message.get("step", int))
        playing = bool(message.optional("playing", bool))
        self.seek(step, playing=playing)

    def on_turn(self, message: Message) -> None:
        story = self._watched()
        go = story.turn_after if message.get("forward", bool) else story.turn_before
        self.seek(go(self.step))

    def on_branch(self, message: Message) -> None:
        game = self._watched().game.copy(self.step)
        if game.winner:
            raise Refused("The game is over here. Go back a move or more, and play on from there.")
        self.watching = self.playing = False
        self.put(game)

    def on_back(self, message: Message) -> None:
        """Give up the moves made since "Play on from here"."""
        self._story()
        self.put(self._original)
        self.seek(self.step)

    def on_close(self, message: Message) -> None:
        self._watched()
        self.story, self.watching = None, False

    def seek(self, step: int, *, playing: bool = False) -> None:
        """Show a step, and say whether the browser is to go on from it by itself."""
        self.step, self.watching = step, True
        self.playing = playing and step < self._story().last

    def put(self, game: Game) -> None:
        """Give the board a game without ending the replay."""
        self._expected = game
        self.board.game = game

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self.watching:  # Python has played on, and the board always shows that
            self.story, self.watching = None, False

    def game_replaced(self) -> None:
        if self.board.game is not self._expected:
            self.story, self.watching = None, False

    def _story(self) -> Story:
        if self.story is None:
            raise Refused("No replay is open, so nothing changed.")
        return self.story

    def _watched(self) -> Story:
        if not self.watching:
            raise Refused("No replay is open, so nothing changed.")
        return self._story()
