"""What every mode has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, TypedDict

from acey_widgets.display.drawing import Drawing
from acey_widgets.display.story import Story
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.lessons import Activity, Lesson
from acey_widgets.session.handler import Handler
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import BoardView, LogPage
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.table import Table
from acey_widgets.session.views.history import News
from acey_widgets.session.views.log import log_before
from acey_widgets.text.messages import msg


class SavedPlace(TypedDict, total=False):
    """Where a saved game was being played: in a course, its exercise, and its track and variant."""

    exercise: str
    track: list[str]


class Mode(Handler, ABC):
    """Modes stack. A mode changes nothing below it, so leaving it restores that exactly."""

    way_back: ClassVar[str] = msg("Back to the game")
    """The label of the button that returns to this mode from the one above."""
    is_still: ClassVar[bool] = False
    """Whether it shows pictures, between which the browser jumps, and not a game in play."""

    is_stored: ClassVar[bool] = True
    """Whether the browser keeps its unfinished game."""
    page_id: ClassVar[str | None] = None
    """The page of a course that it shows in an exercise's place, if any."""
    track_name: str | None = None
    """The built-in track that its exercise is on, if any."""

    table: Table

    @property
    def parts(self) -> tuple[object, ...]:
        """The objects that hold its state, which are restored if a handler fails."""
        return (self,)

    @property
    @abstractmethod
    def panel_names(self) -> frozenset[str]:
        """Which of the session's panels are on show. Only those are passed intents."""

    @property
    def why_not_here(self) -> str:
        """The answer to an intent that neither this mode nor its panels take."""
        return msg("That cannot be done here, so nothing changed.")

    def why_not_leave(self) -> str | None:
        """Why the person may not go back to the mode below."""
        return None

    def why_not_undo(self) -> str | None:
        """Why the last action may not be taken back at the board."""
        return self.why_not_here

    def why_no_hint(self) -> str | None:
        """Why there is nothing for the coach to advise on."""
        return self.why_not_here

    @property
    def earliest_undo(self) -> int:
        """How many of the game's actions stand, whatever the coach would advise."""
        return self.table.game.action_count if self.why_not_undo() else 0

    @property
    def state(self) -> State:
        """The moment on show."""
        return self.table.game.state

    @property
    def rules_in_force(self) -> Rules:
        """The rules that the board's card tells."""
        return self.state.rules

    @property
    def recorded(self) -> Game:
        """The game that the log tells and that a download holds."""
        return self.table.game

    @property
    def drawing(self) -> Drawing:
        """What the mode draws over the board."""
        return Drawing()

    @property
    def caption(self) -> str:
        """What the mode's own panel says about the moment on show. A saved picture has it too."""
        return ""

    @property
    def exercise(self) -> Lesson | None:
        """The exercise on show, if there is one."""
        return None

    @abstractmethod
    def board_view(self, news: News) -> BoardView:
        """The board, and what may be done on it."""

    def as_story(self) -> Story:
        """What a replay that is saved now goes through."""
        return Story(self.table.game, self.table.names)

    def own_panels(self) -> Panels:
        """The panels that belong to this mode."""
        return {}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        """Called after each change to the table's game, from any board or from Python."""

    def left(self) -> None:
        """Called once the mode is off the stack, to put back any option that it changed."""

    def note_activity(self, activity: Activity) -> None:
        """Called on every mode of the stack, as soon as the person answers or is refused."""

    def replace_game(self, game: Game) -> None:
        """Called on the lowest mode when the board is given another game."""
        self.table = Table.of(game, self.table.seats)

    def place_to_save(self) -> SavedPlace | None:
        """Asked of the lowest mode. With None, it has no game worth coming back to."""
        return None

    def restore(self, table: Table, place: SavedPlace) -> None:
        """Called on the lowest mode, to go on with a game that was saved there."""
        self.table = table

    def on_log(self, intent: intents.ReadLog) -> LogPage:
        return log_before(self.recorded, intent.before, self.table.names)
