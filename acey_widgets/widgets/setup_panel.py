"""Starting again: the variant, house rules, who plays, and their names."""

from __future__ import annotations

from dataclasses import asdict, replace

from acey_widgets.analysis.bots import players
from acey_widgets.display.scene import Json
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import OPTIONS, VARIANTS, as_rules
from acey_widgets.engine.terms import Side
from acey_widgets.widgets.panel import Message, Panel, Refused

HUMAN = "human"
OWN_BOT = "own"
"""Stands for a player given from Python, which the form can keep but not make."""


class SetupPanel(Panel):
    """The "New game" form, and starting the same game over."""

    name = "setup"
    queries = frozenset({"form"})

    def view(self) -> Json:
        game = self.board.game
        return {"staged": game.start.turn is not None or game.start.position != Position()}

    def on_form(self, message: Message) -> Json:
        board, game = self.board, self.board.game
        return {
            "variant": game.rules.variant,
            "options": asdict(game.rules),
            "variants": {name: asdict(rules) for name, rules in VARIANTS.items()},
            "levels": list(players.LEVELS),
            "players": {side.value: _seat(getattr(board, side)) for side in Side},
            "names": {side.value: name for side, name in game.names.items()},
        }

    def on_start(self, message: Message) -> None:
        options, seats = message.get("options", dict), Message(message.get("players", dict))
        if not set(options) <= set(OPTIONS):
            raise Refused("The board sent an unknown house rule, so nothing changed.")
        rules = replace(as_rules(message.get("variant", str)), **options)
        game = Game(rules, names=message.optional("names", dict))
        chosen = {side: seats.get(side, str) for side in Side}
        if not set(chosen.values()) <= {HUMAN, OWN_BOT, *players.LEVELS}:
            raise Refused("The board sent an unknown player, so nothing changed.")
        self.board.game = game
        for side, seat in chosen.items():
            if seat != OWN_BOT:
                setattr(self.board, side, seat)
        self.board.paused = False

    def on_again(self, message: Message) -> None:
        """A staged game starts over with the same dice. Any other gets fresh ones."""
        game = self.board.game
        if not self.view()["staged"]:
            self.board.game = Game(game.rules, names=game.names)
            return
        while game.action_count:
            game.undo()


def _seat(player: object) -> str:
    return player.strip().lower() if isinstance(player, str) else OWN_BOT
