"""Short captioned games that show a topic before its exercises."""

from __future__ import annotations

import tomllib
from functools import cache
from typing import Any

from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons.course.catalog import FOLDER
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import perform, read_commands


@cache
def _demos() -> dict[str, dict[str, Any]]:
    return tomllib.loads((FOLDER / "demos.toml").read_text(encoding="utf-8"))


def demo_versions(topic: str) -> list[str]:
    """The variants that have a demonstration of this topic each, or "both", or none."""
    return list(_demos().get(topic, ()))


def demonstration(topic: str, variant: str) -> tuple[Game, list[str]]:
    """The game played out, and a caption for its start and for each action."""
    with fields.inside("topic"):
        versions = _demos()[fields.one_of(topic, _demos())]
    rules = as_rules(variant)
    demo = versions.get(rules.variant) or versions["both"]
    turn = None if demo.get("opening") else "white"
    game = Game(rules, position=demo.get("position"), turn=turn, dice=demo["dice"], seed=1)
    for line, _ in demo["steps"]:
        (command,) = read_commands(game.state, line)
        perform(game, command)
    return game, [demo["intro"], *(caption for _, caption in demo["steps"])]
