"""Short captioned games that show a topic before its exercises."""

from __future__ import annotations

import tomllib

from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons.course.catalog import FOLDER
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import perform, read_commands


def demonstration(topic: str, variant: str) -> tuple[Game, list[str]]:
    """The game played out, and a caption for its start and for each action."""
    demos = tomllib.loads((FOLDER / "demos.toml").read_text(encoding="utf-8"))
    with fields.inside("topic"):
        versions = demos[fields.one_of(topic, demos)]
    rules = as_rules(variant)
    demo = versions.get(rules.variant) or versions["both"]
    turn = None if demo.get("opening") else "white"
    game = Game(rules, position=demo.get("position"), turn=turn, dice=demo["dice"], seed=1)
    for line, _ in demo["steps"]:
        (command,) = read_commands(game.state, line)
        perform(game, command)
    return game, [demo["intro"], *(caption for _, caption in demo["steps"])]
