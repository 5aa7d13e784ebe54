"""Starting again: the variant, house rules, who plays, and their names."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

from acey_widgets.analysis.bots import players
from acey_widgets.engine.game import Game
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.rules import RULE_OPTIONS, VARIANTS, as_rules
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.answers import RuleValue, SetupForm
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.table import Seat, is_seat_word

OWN_BOT = "own"
"""Stands for a player given from Python, which the form can keep but not make."""


class SetupPanel(Panel):
    """The "New game" form, and starting the same game over."""

    name = "setup"

    def view(self) -> Panels:
        return {"setup": {"restart": self._restart}}

    def on_form(self, intent: intents.ReadSetupForm) -> SetupForm:
        table, game = self.viewer.table, self.viewer.table.game
        return {
            "variant": game.rules.variant,
            "fields": [
                {
                    "name": option.name,
                    "label": option.label,
                    "values": [RuleValue(*each) for each in option.sentences.items()],
                }
                for option in RULE_OPTIONS.values()
            ],
            "options": asdict(game.rules),
            "variants": {name: asdict(rules) for name, rules in VARIANTS.items()},
            "levels": list(players.LEVELS),
            "players": {side: seat.word or OWN_BOT for side, seat in table.seats.items()},
            "names": game.names,
        }

    def on_start(self, intent: intents.StartGame) -> None:
        options: dict[str, Any] = intent.options
        if not options.keys() <= RULE_OPTIONS.keys():
            raise Refused("The board sent an unknown house rule, so nothing changed.")
        rules = replace(as_rules(intent.variant), **options)
        game = Game(rules, position=SHORT_GAME if intent.short else None, names=intent.names)
        match = None if intent.match is None else Match(intent.match)
        chosen = {side: word for side, word in intent.players.items() if word != OWN_BOT}
        if not all(map(is_seat_word, chosen.values())):
            raise Refused("The board sent an unknown player, so nothing changed.")
        self.viewer.replace_game(game)
        self.viewer.table.set_match(match)
        self.viewer.seat({side: Seat.of(word) for side, word in chosen.items()})
        self.viewer.set_options(paused=False)

    def on_again(self, intent: intents.StartAgain) -> None:
        game = self.viewer.table.game
        if not self._restart:
            raise Refused("This game cannot be started over. Go back first, or choose New game.")
        while game.action_count:
            game.undo()

    @property
    def _restart(self) -> bool:
        """A staged game starts over with the same dice. One played on the side does not."""
        return self.viewer.table.is_staged and not self.viewer.modes[1:]
