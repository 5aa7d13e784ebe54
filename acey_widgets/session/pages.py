"""The no-code page's boards, which `App`, the server and the static site all carry."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import cache

from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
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
COVER = "white: 22(2) 19(3) 15(2) 13 8(2) 6(2); black: 21(2) 20(3) 16(2) 11 7(2) 5(2)"


@cache
def cover(language: str) -> str:
    """The welcome's picture, as SVG."""
    with speaking(language):
        return str(diagram(COVER, numbers=False))


def opponent_on(page: str, level: object = FIRST_LEVEL) -> object:
    """Who plays Black at first."""
    return level if page == "computer" else HUMAN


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


def open_page(
    page: str, lessons: Sequence[Lesson] = (), variant: str = "american", level: str = FIRST_LEVEL
) -> tuple[Viewer, list[Panel]]:
    """A page's board as it first is. `lessons` take the built-in course's place."""
    viewer = boards.viewer_at(Table(Game(variant), {Side.BLACK: Seat.of(opponent_on(page, level))}))
    if page == "learn" and lessons:
        return viewer, boards.exercising(Exercising(viewer, lessons, Progress()))
    if page == "learn":
        return viewer, boards.choosing(Exercising(viewer, catalog(), Progress()), variant)
    return viewer, boards.playing(viewer, front_page=True)
