"""The no-code page's boards, which `App`, the server and the static site all carry."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.lessons import Lesson, LessonError, Progress, catalog, load
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panel import Panel
from acey_widgets.session.table import HUMAN, Seat, Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg, speaking

BOARD_PAGES = ("learn", "computer", "friend")
FIRST_LEVEL = "novice"
RULES_FILE = "rules.txt"
"""Where a static site has the code of its rules, beside its lesson files."""
COVER = "white: 22(2) 19(3) 15(2) 13 8(2) 6(2); black: 21(2) 20(3) 16(2) 11 7(2) 5(2)"


@cache
def cover(language: str) -> str:
    """The welcome's picture, as SVG."""
    with speaking(language):
        return str(diagram(COVER, numbers=False))


def load_lessons(paths: Iterable[str | os.PathLike[str]]) -> list[Lesson]:
    """The exercises of several lesson files, as one course."""
    found: dict[str, tuple[Lesson, object]] = {}
    for path in paths:
        for lesson in load(path):
            if lesson.id in found:
                raise LessonError(
                    msg(
                        "{first} and {second} both have an exercise with the id {id}. "
                        "Give one of them another id.",
                        first=found[lesson.id][1],
                        second=path,
                        id=quoted(lesson.id),
                    )
                )
            found[lesson.id] = lesson, path
    return [lesson for lesson, _ in found.values()]


@dataclass(frozen=True)
class Opening:
    """What one of the page's boards is at first."""

    page: str = "learn"
    rules: Rules | str = "american"
    level: object = FIRST_LEVEL
    lessons: Sequence[Lesson] = ()
    """The course. With none, the learner chooses a built-in track."""
    track: str | None = None
    """The built-in track that `lessons` are, if they are one."""
    first: int | None = None
    """The exercise to open, in place of the one that the learner was at."""
    game: Game | None = None
    """A game to go on with, in place of the form that starts one."""

    @property
    def opponent(self) -> object:
        """Who plays Black."""
        return self.level if self.page == "computer" else HUMAN

    def open(self) -> tuple[Viewer, list[Panel]]:
        """The board, for a carrier that has no widgets."""
        game = self.game or Game(self.rules)
        viewer = boards.viewer_at(Table(game, {Side.BLACK: Seat.of(self.opponent)}))
        if self.page != "learn":
            return viewer, boards.playing(viewer, front_page=self.game is None)
        lessons = self.lessons or catalog()
        course = Exercising(viewer, lessons, Progress(), self.first, track_name=self.track)
        if self.lessons:
            return viewer, boards.exercising(course)
        return viewer, boards.choosing(course, game.rules)
