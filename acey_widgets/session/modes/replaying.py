"""Looking back through a game, and playing on from any moment of it."""

from __future__ import annotations

from collections.abc import Mapping

from acey_widgets.display.dice import roller
from acey_widgets.display.story import Story
from acey_widgets.engine.events import Event, Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.session.modes.branch import Branch
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import LogPage
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.log import TAIL_AT_REST, log_before
from acey_widgets.session.views.marks import arrow_views
from acey_widgets.session.views.scene import LONGEST_TURN, scene
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


def picture_at(story: Story, step: int) -> Picture:
    """What a step shows."""
    state = story.state_at(step)
    past = story.actions[max(0, step - LONGEST_TURN) : step]
    events = past[-1].events if past else ()
    side = roller(state) if state.chain else state.turn
    moves = [event for event in events if isinstance(event, Moved)]
    return Picture(
        scene(state, past, side),
        story.heading(step),
        story.narration(step),
        tuple(arrow_views((each.side, each.step.source, each.step.target) for each in moves)),
    )


class Replaying(Still):
    """Goes through a copy of the table's game, and ends if that game is played on."""

    way_back = msg("Back to the replay")

    def __init__(self, viewer: Viewer, table: Table) -> None:
        super().__init__(viewer, table)
        self.story = Story(table.game, table.names)
        self.step = 0
        self.playing = False
        """Whether the browser is to go on from step to step by itself."""

    @property
    def why_not_here(self) -> str:
        return msg('This is a replay. Press "Play on from here" to make your own moves.')

    @property
    def state(self) -> State:
        return self.story.state_at(self.step)

    @property
    def caption(self) -> str:
        return self.story.narration(self.step)

    def as_story(self) -> Story:
        return self.story

    def seek(self, step: int, *, playing: bool = False) -> None:
        """Show a step."""
        self.step, self.playing = step, playing and step < self.story.last
        self.viewer.refresh()

    def picture(self) -> Picture:
        return picture_at(self.story, self.step)

    def log_tail(self) -> LogPage:
        return log_before(self.story.game, self.step, self.story.names, TAIL_AT_REST)

    def own_panels(self) -> Panels:
        step, last, playing = self.step, self.story.last, self.playing
        return {"replay": {"step": step, "last": last, "caption": self.caption, "playing": playing}}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self.viewer.mode is self:
            self.viewer.leave()

    def on_seek(self, intent: intents.Seek) -> None:
        self.seek(self.story.read_step(intent.step), playing=intent.playing)

    def on_turn(self, intent: intents.SeekTurn) -> None:
        go = self.story.turn_after if intent.forward else self.story.turn_before
        self.seek(go(self.step))

    def on_play_on(self, intent: intents.PlayOn) -> None:
        game = self.story.game.copy(self.step)
        if game.winner:
            raise Refused(
                msg("The game is over here. Go back a move or more, and play on from there.")
            )
        self.viewer.enter(Branch(self.viewer, self.table.beside(game)))
        self.playing = False


class Demonstrating(Replaying):
    """A replay that is the board's lowest mode. Its table holds the game as it was at the step."""

    def __init__(
        self, viewer: Viewer, table: Table, story: Story, captions: Mapping[int, str]
    ) -> None:
        super().__init__(viewer, table)
        self.story = Story(story.game, story.names, captions)

    @property
    def recorded(self) -> Game:
        return self.story.game

    def seek(self, step: int, *, playing: bool = False) -> None:
        self.table = self.table.beside(self.story.game.copy(step))
        super().seek(step, playing=playing)

    def game_changed(self, events: tuple[Event, ...]) -> None:
        """A move from Python plays on from the step."""
        self.viewer.enter(Branch(self.viewer, self.table))
        self.seek(self.step)

    def replace_game(self, game: Game) -> None:
        self.story = Story(game)
        self.seek(0)
