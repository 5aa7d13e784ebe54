"""The live board."""

from __future__ import annotations

from importlib.resources import files
from typing import Any

import anywidget
import traitlets as t

from acey_widgets.analysis.bots import players
from acey_widgets.display.marks import marks_json, read_arrows, read_highlights
from acey_widgets.display.narration import prompt
from acey_widgets.display.svg import diagram
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import as_position
from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.engine.terms import Side, quoted, suggestion
from acey_widgets.widgets.coach_panel import CoachPanel
from acey_widgets.widgets.controls import Controls
from acey_widgets.widgets.editor_panel import EditorPanel
from acey_widgets.widgets.odds_panel import OddsPanel
from acey_widgets.widgets.panel import Panel
from acey_widgets.widgets.record_panel import RecordPanel
from acey_widgets.widgets.replay_panel import ReplayPanel
from acey_widgets.widgets.review_panel import ReviewPanel
from acey_widgets.widgets.session import Session, failure_text
from acey_widgets.widgets.setup_panel import HUMAN, SetupPanel
from acey_widgets.widgets.snapshot import take_snapshot
from acey_widgets.widgets.table import Table
from acey_widgets.widgets.tools_panel import ToolsPanel

_STATIC = files("acey_widgets") / "static"
RUN_TO_PLAY = "This is a picture. Run this cell (Shift+Enter) to play."


class Checked(t.Any):
    """A trait whose validator sees every value. A plain `Any` lets None past it."""

    allow_none = False


def _option(default: bool) -> t.Bool[bool, bool | int]:
    """A switch that both Python and the browser may set."""
    return t.Bool(default).tag(sync=True, option=True)


class Board(anywidget.AnyWidget):
    """A board to play on. Clicks change `board.game`, and changes to the game show on the board.

    Args:
        game: a `Game`, or the rules for a new one: "american", "european" or a `Rules`.
        **traits: any of the traits below, such as `black="expert"` or `show_pips=True`.
    """

    _esm = (_STATIC / "board.js").read_text("utf-8")
    _css = (_STATIC / "board.css").read_text("utf-8")

    game = t.Instance(Game, help="The live game. Assign another to replace it.")
    variant = t.Unicode(help="The rules' name. Assigning another starts a new game.")
    position = t.Any(help="Where the checkers are. Assigning another starts a new game there.")
    turn = t.Any(read_only=True, help="The game's turn.")
    phase = t.Any(read_only=True, help="The game's phase.")
    dice_left = t.Any((), read_only=True, help="The dice still to be played.")
    winner = t.Any(read_only=True, help="Who has won, or None.")
    status = t.Unicode(read_only=True, help="The line that says what to do next.")

    white = Checked(HUMAN, help="'human', a level such as 'expert', a player or a score function.")
    black = Checked(HUMAN, help="As `white`.")
    paused = _option(False)
    hand_dice = _option(False)
    tutor = _option(False)
    show_odds = _option(False)

    show_direction = _option(True)
    show_homes = _option(True)
    show_numbers = _option(True)
    show_targets = _option(True)
    show_pips = _option(False)
    show_last_move = _option(True)
    flipped = _option(False)
    mirrored = _option(False)
    one_click = _option(False)
    speed = t.Float(1.0, min=0.25, max=8.0).tag(sync=True, option=True)

    arrows = Checked((), help="Each '13/8', a Step, (source, target) or (side, source, target).")
    highlights = Checked((), help="Each a place, or (side, place).")
    caption = t.Unicode(help="Plain text under the board.")

    snapshot = t.Dict(read_only=True).tag(sync=True)

    def __init__(self, game: Game | Rules | str = "american", **traits: Any) -> None:
        if misplaced := sorted(traits.keys() & {"dice", "names", "seed", "turn"}):
            raise TypeError(f"{misplaced[0]} belongs to the game: Board(Game({misplaced[0]}=...)).")
        known = [name for name in self.trait_names() if not name.startswith("_")]
        if unknown := sorted(traits.keys() - set(known)):
            hint = suggestion(unknown[0], known)
            raise TypeError(f"{type(self).__name__} has no option {quoted(unknown[0])}.{hint}")
        self._ready = False
        self._table = Table(game if isinstance(game, Game) else Game(game))
        self._session = Session(self._table, self._publish)
        self._session.panels = [Controls(self)]
        try:
            # One by one, and before the browser is told, so that its first state is complete.
            with self._session.batch():
                self.game = self._table.game
                for name in sorted(traits, key=lambda name: name not in ("variant", "position")):
                    setattr(self, name, traits[name])
                self._session.panels += self._make_panels()
                self._ready = True
                self._session.refresh()
        except BaseException:
            self._session.close()
            raise
        super().__init__()
        self.on_msg(self._on_message)

    def _make_panels(self) -> list[Panel]:
        """The features this board has besides playing. Subclasses choose their own."""
        playing = [SetupPanel(self), CoachPanel(self), ReviewPanel(self), OddsPanel(self)]
        return [*playing, RecordPanel(self), ToolsPanel(self), ReplayPanel(self), EditorPanel(self)]

    def _picture(self) -> str:
        """The SVG that is stored in a notebook in the widget's place."""
        marks = {"arrows": self.arrows, "highlights": self.highlights}
        return str(diagram(self.game, caption=self._picture_words(), flipped=self.flipped, **marks))

    def _picture_words(self) -> str:
        return f"{self.caption or prompt(self.game.state, self._table.names)}\n{RUN_TO_PLAY}"

    @t.validate("variant")
    def _read_variant(self, proposal: Any) -> str:
        return as_rules(proposal.value).variant

    @t.validate("position")
    def _read_position(self, proposal: Any) -> object:
        position = as_position(proposal.value)
        Game(self.game.rules, position=position)  # refuses one that these rules would lock
        return position

    @t.validate("white", "black")
    def _read_player(self, proposal: Any) -> object:
        player = proposal.value
        if isinstance(player, str) and player.strip().lower() == HUMAN:
            return HUMAN
        players.resolve(player)
        return player

    @t.validate("arrows", "highlights")
    def _read_marks(self, proposal: Any) -> object:
        read = read_arrows if proposal.trait.name == "arrows" else read_highlights
        return read(proposal.value, self._table.side or Side.WHITE)

    @t.validate("speed")
    def _read_speed(self, proposal: Any) -> object:
        if proposal.value != proposal.value:
            raise t.TraitError("The speed is a number from 0.25 to 8, not nan.")
        return proposal.value

    @t.observe("game", "variant", "position", "white", "black")
    def _seat(self, change: Any) -> None:
        game = self._table.game
        if change.name == "game" and change.new is not game:
            self._session.replace_game(change.new)
        elif change.name == "variant" and change.new != game.rules.variant:
            self.game = Game(change.new, names=game.names)
        elif change.name == "position" and change.new != game.position:
            turn = self._table.side or Side.WHITE
            self.game = Game(game.rules, position=change.new, turn=turn, names=game.names)
        elif change.name in ("white", "black"):
            self._table.bots.pop(Side(change.name), None)
            if change.new != HUMAN:
                self._table.bots[Side(change.name)] = players.resolve(change.new)
            self._session.refresh()

    @t.observe("arrows", "highlights", "caption", "paused", "hand_dice", "tutor")
    def _redraw(self, change: Any) -> None:
        self._table.hand_dice = self.hand_dice
        self._session.refresh()

    def _publish(self, news: list[Event], unchanged: int) -> None:
        if not self._ready:
            return
        session, game = self._session, self._table.game
        snapshot = take_snapshot(self._table, news, unchanged, paused=self.paused)
        snapshot |= {"revision": session.revision, "game": session.games, "cause": session.cause}
        snapshot["marks"] = {
            "arrows": marks_json(self.arrows),
            "highlights": marks_json(self.highlights),
            "caption": self.caption,
        }
        views = {panel.name: panel.view() for panel in session.panels}
        snapshot["panels"] = {name: view for name, view in views.items() if view is not None}
        for panel in session.panels:
            panel.amend(snapshot)
        self.set_trait("snapshot", snapshot)
        mirror = {name: getattr(game, name) for name in _MIRRORED}
        self._mirror(mirror | {"variant": game.rules.variant, "status": snapshot["status"]})

    def _mirror(self, values: dict[str, object]) -> None:
        """Set traits together, so that no observer sees half a change or silences the others."""
        old = {name: getattr(self, name) for name in values}
        self._trait_values.update(values)
        failures = []
        with self._session.batch():
            for name, value in values.items():
                try:
                    # An earlier observer may have played on, which makes this value old news.
                    if value != old[name] and self._is_current(name, value):
                        self._notify_trait(name, old[name], value)
                except Exception as failure:
                    failures.append(failure)
        if failures:
            raise failures[0]

    def _is_current(self, name: str, value: object) -> bool:
        game = self._table.game
        return {"position": game.position, "variant": game.rules.variant}.get(name, value) == value

    def _on_message(self, _widget: object, content: object, _buffers: object) -> None:
        if reply := self._session.receive(content):
            self.send(reply)

    def set_state(self, sync_data: Any) -> None:
        """Take options from the browser, which may set nothing else."""
        options = self.trait_names(option=True)
        given = sync_data if isinstance(sync_data, dict) else {}
        accepted = {name: value for name, value in given.items() if name in options}
        try:
            super().set_state(accepted)
        except Exception as error:
            self.send({"failure": failure_text(error)})
            self.send_state(list(accepted))

    def close(self) -> None:
        """Remove every view, and stop listening to the game."""
        if session := getattr(self, "_session", None):
            session.close()
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.game.rules} rules. Run this cell to play.>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and (bundle[0] | {"image/svg+xml": self._picture()}, bundle[1])


_MIRRORED = ("position", "turn", "phase", "dice_left", "winner")
