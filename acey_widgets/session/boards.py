"""The kinds of board. Each gives a viewer its lowest mode, and returns the panels that suit it."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.comparing import Comparison
from acey_widgets.session.modes.course_pages import ChoosingTrack
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.modes.replaying import Demonstrating
from acey_widgets.session.panel import Panel
from acey_widgets.session.panels.coach import CoachPanel
from acey_widgets.session.panels.course import CoursePanel
from acey_widgets.session.panels.guided_record import GuidedRecordPanel
from acey_widgets.session.panels.keeper import KeeperPanel
from acey_widgets.session.panels.match import MatchPanel
from acey_widgets.session.panels.my_games import MyGamesPanel
from acey_widgets.session.panels.odds import OddsPanel
from acey_widgets.session.panels.picture import PicturePanel
from acey_widgets.session.panels.practice import PracticePanel
from acey_widgets.session.panels.record import RecordPanel
from acey_widgets.session.panels.review import ReviewPanel
from acey_widgets.session.panels.rules import RulesPanel
from acey_widgets.session.panels.setup import SetupPanel
from acey_widgets.session.panels.tools import ToolsPanel
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer

_LOOKING_BACK = (ReviewPanel, KeeperPanel, MyGamesPanel)


def viewer_of(game: Game, sides: Iterable[Side] = Side) -> Viewer:
    """A new viewer at this game's table."""
    return viewer_at(Table.of(game), sides)


def viewer_at(table: Table, sides: Iterable[Side] = Side) -> Viewer:
    """A new viewer at this table."""
    return Viewer(lambda viewer: Playing(viewer, table), sides)


def playing(viewer: Viewer, *, front_page: bool = False) -> list[Panel]:
    """An ordinary board. On the no-code `front_page` it opens on the form, at the quick pace."""
    if front_page:
        viewer.set_options(quick=True)
    kinds = (
        MatchPanel,
        CoachPanel,
        *_LOOKING_BACK,
        PracticePanel,
        OddsPanel,
        RecordPanel,
        PicturePanel,
        ToolsPanel,
    )
    setup = SetupPanel(viewer, front_page=front_page)
    return [setup, *(kind(viewer) for kind in kinds), RulesPanel(viewer)]


def sharing(viewer: Viewer) -> list[Panel]:
    """A board at a table with others. Nothing on it can take the viewer to another game."""
    kinds = (MatchPanel, CoachPanel, *_LOOKING_BACK, PracticePanel, OddsPanel, PicturePanel)
    record, tools = RecordPanel(viewer, stores=False, opens=False), ToolsPanel(viewer, editor=False)
    return [*(kind(viewer) for kind in kinds), record, tools, RulesPanel(viewer)]


def demonstrating(mode: Demonstrating) -> list[Panel]:
    """A board that replays one game."""
    viewer = mode.viewer
    viewer.begin(mode)
    return [
        RecordPanel(viewer, stores=False),
        PicturePanel(viewer),
        ToolsPanel(viewer, replay=False, editor=False),
        RulesPanel(viewer),
    ]


def exercising(mode: Exercising) -> list[Panel]:
    """A course."""
    mode.viewer.begin(mode)
    return _course_panels(mode)


def choosing(mode: Exercising, rules: Rules) -> list[Panel]:
    """A course that gives way to the track that the learner picks."""
    mode.viewer.begin(mode)
    mode.viewer.enter(ChoosingTrack(mode, rules))
    return _course_panels(mode)


def _course_panels(mode: Exercising) -> list[Panel]:
    return [
        CoursePanel(mode),
        RulesPanel(mode.viewer),
        GuidedRecordPanel(mode),
        PicturePanel(mode.viewer),
        CoachPanel(mode.viewer),
        PracticePanel(mode.viewer, mode),
        *(kind(mode.viewer) for kind in _LOOKING_BACK),
    ]


def comparing(viewer: Viewer, comparison: Comparison) -> list[Panel]:
    """One of two compared boards."""
    comparison.add_half(viewer)
    return [
        RecordPanel(viewer, stores=False),
        PicturePanel(viewer),
        ToolsPanel(viewer, replay=False),
        RulesPanel(viewer),
    ]
