"""Short captioned games that show a topic before its exercises."""

from __future__ import annotations

from functools import cache

from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import VARIANTS, Rules
from acey_widgets.lessons.course.catalog import FOLDER, built_in, select
from acey_widgets.lessons.kinds.demo import STEPS, played_out
from acey_widgets.lessons.lesson import Lesson


@cache
def demos() -> tuple[Lesson, ...]:
    """All of them. Any rules have just one for each topic that has any."""
    return tuple(built_in(FOLDER / "demos.toml"))


def demo_versions(topic: str) -> list[str]:
    """The variants that have a demonstration of this topic each, or "both", or none."""
    if all(demo.topic != topic for demo in demos()):
        return []
    steps = {STEPS.of(built_in_demo(topic, name)) for name in VARIANTS}
    return ["both"] if len(steps) == 1 else list(VARIANTS)


def built_in_demo(topic: str, variant: Rules | str) -> Lesson:
    """A topic's demonstration, under some rules."""
    return select(demos(), topic, variant)[0]


def demonstration(topic: str, variant: Rules | str) -> tuple[Game, list[str]]:
    """The game played out, and a caption for its start and for each action."""
    return played_out(built_in_demo(topic, variant))
