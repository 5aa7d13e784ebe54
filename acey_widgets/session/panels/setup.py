"""Starting again: the rules, who plays, how long, and at what pace."""

from __future__ import annotations

from typing import TypedDict

from acey_widgets.analysis.bots import players
from acey_widgets.engine.game import Game
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import Side
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.rule_questions import RulesForm, rules_form
from acey_widgets.session.table import OWN_BOT, Seat, is_seat_word
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class SetupForm(TypedDict):
    rules: RulesForm
    levels: list[str]
    players: dict[Side, str]
    names: dict[Side, str]
    short: bool
    match: int | None
    quick: bool


class FrontPage(TypedDict):
    """How a no-code page's board was first set up. The browser keeps its choices under these.

    An earlier release kept the choice of rules under `formerRules`.
    """

    rules: str
    formerRules: str
    seats: str


class SetupView(TypedDict):
    """`restart` offers a staged game over again, with the same dice.

    On a no-code `page`, the form opens by itself while the board is `unbegun`.
    """

    restart: bool
    page: FrontPage | None
    unbegun: bool


class ReadSetupForm(Intent[SetupForm], name="setup.form", query=True): ...


class StartGame(Intent[None], name="setup.start"):
    """`variant` is the `code` of any rules."""

    variant: str
    players: dict[Side, str]
    names: dict[Side, str] | None = None
    short: bool = False
    match: int | None = None
    quick: bool | None = None


class StartAgain(Intent[None], name="setup.again"):
    """Start a staged game over, with the same dice."""


class SetupPanel(Panel):
    """The "New game" form, and starting the same game over.

    Args:
        front_page: whether the board opens on the form, and the browser remembers its choices.
    """

    name = "setup"

    def __init__(self, viewer: Viewer, *, front_page: bool = False) -> None:
        super().__init__(viewer)
        table = viewer.table
        seats = ",".join(seat.word for seat in table.seats.values())
        self._given = table.game
        self._page = _front_page(table.game.rules, seats) if front_page else None

    def view(self) -> SetupView:
        game = self.viewer.table.game
        unbegun = game is self._given and not (game.action_count or self.viewer.used)
        return {"restart": self._restart, "page": self._page, "unbegun": unbegun}

    def on_form(self, intent: ReadSetupForm) -> SetupForm:
        table, game = self.viewer.table, self.viewer.table.game
        return {
            "rules": rules_form(game.rules, self.viewer.language),
            "levels": list(players.LEVELS),
            "players": {side: seat.word for side, seat in table.seats.items()},
            "names": game.names,
            "short": game.start.left_out > 0,
            "match": table.match.target if table.match else None,
            "quick": self.viewer.options.quick,
        }

    def on_start(self, intent: StartGame) -> None:
        game = game_from(intent)
        seats = {side: self._seat(side, word) for side, word in intent.players.items()}
        viewer = self.viewer
        viewer.replace_game(game)
        viewer.seat(seats)
        quick = viewer.options.quick if intent.quick is None else intent.quick
        viewer.set_options(paused=False, quick=quick)

    def _seat(self, side: Side, word: str) -> Seat:
        """A player from Python stays where it is, or changes sides."""
        seats = self.viewer.table.seats
        if word == OWN_BOT:
            return seats[side if seats[side].word == OWN_BOT else side.opponent]
        if not is_seat_word(word):
            raise Refused(msg("The board sent an unknown player, so nothing changed."))
        return Seat.of(word)

    def on_again(self, intent: StartAgain) -> None:
        game = self.viewer.table.game
        if not self._restart:
            raise Refused(
                msg("This game cannot be started over. Go back first, or choose New game.")
            )
        while game.action_count:
            game.undo()

    @property
    def _restart(self) -> bool:
        """A staged game starts over with the same dice. One played on the side does not."""
        return self.viewer.table.is_staged and not self.viewer.modes[1:]


def _front_page(rules: Rules, seats: str) -> FrontPage:
    """These are keys in the browser's storage, so they follow no wording."""
    key = rules.code.capitalize()
    former = key if rules.name else f"{rules.variant.capitalize()} with house rules"
    return {"rules": key, "formerRules": former, "seats": seats}


def game_from(form: StartGame) -> Game:
    """The game that a form asks for, with its match."""
    game = Game(form.variant, position=SHORT_GAME if form.short else None, names=form.names)
    game.match = None if form.match is None else Match(form.match)
    return game
