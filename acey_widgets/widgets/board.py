"""The live board."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import nullcontext
from importlib.resources import files
from typing import Any

import anywidget
import traitlets as t

from acey_widgets.display.marks import read_arrows, read_fills, read_highlights, read_labels
from acey_widgets.display.narration import prompt
from acey_widgets.display.svg import diagram
from acey_widgets.engine.game import Game
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import as_position
from acey_widgets.engine.rules import Rules, as_rules, rules_in_words
from acey_widgets.engine.terms import Side, quoted, suggestion
from acey_widgets.session import boards
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.messages import Snapshot
from acey_widgets.session.protocol.options import FASTEST, SLOWEST
from acey_widgets.session.session import Session, failure_text, wait_here
from acey_widgets.session.table import HUMAN, Seat
from acey_widgets.text.front_end import words_for
from acey_widgets.text.languages import as_language
from acey_widgets.text.messages import joined
from acey_widgets.widgets.mirror import Checked, Mirror
from acey_widgets.widgets.stored_output import StoredOutput

_STATIC = files("acey_widgets") / "static"
_OF_THE_GAME = ("position", "turn", "phase", "dice_left", "winner")
_MARKS = ("arrows", "highlights", "labels", "fills")


def _option(default: bool) -> t.Bool[bool, bool | int]:
    """A switch that both Python and the browser may set."""
    return t.Bool(default).tag(sync=True, option=True)


class Board(Mirror, StoredOutput, anywidget.AnyWidget):
    """A board to play on. Clicks change `board.game`, and changes to the game show on the board.

    Boards that are given the same `Game` sit at one table: they share its players and its Done.

    Args:
        game: a `Game`, or the rules for a new one: "american", "european" or a `Rules`.
        rules: those rules by the name that `Game` has for them, in place of `game`.
        **traits: any of the traits below, such as `black="expert"` or `show_pips=True`.
    """

    _esm = (_STATIC / "board.js").read_text("utf-8")
    _css = (_STATIC / "board.css").read_text("utf-8")

    game = t.Instance(Game, help="The live game. Assign another to replace it.")
    variant = t.Unicode(help="The rules' name or code. Assigning another starts a new game.")
    position = t.Any(help="Where the checkers are. Assigning another starts a new game there.")
    turn = t.Any(read_only=True, help="The game's turn.")
    phase = t.Any(read_only=True, help="The game's phase.")
    dice_left = t.Any((), read_only=True, help="The dice still to be played.")
    winner = t.Any(read_only=True, help="Who has won, or None.")
    match_to = Checked(None, help="The points that win the match, or None for a single game.")
    match_score = t.Any(read_only=True, help="Each side's points in the match, or None.")
    status = t.Unicode(read_only=True, help="The line that says what to do next.")
    language = Checked("en", help="The language of all that the board says, such as 'es'.")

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
    quick = _option(False)
    speed = t.Float(1.0, min=SLOWEST, max=FASTEST).tag(sync=True, option=True)

    arrows = Checked((), help="Each '13/8', a Step, (13, 8), ('black', 13, 8) or an Arrow.")
    highlights = Checked((), help="Each a place, or (side, place).")
    labels = Checked({}, help="A few words or a number, by place or by (side, place).")
    fills = Checked({}, help="A colour, likewise.")
    caption = t.Unicode(help="Plain text under the board.")

    snapshot = t.Dict(read_only=True).tag(sync=True)
    _words = t.Dict(read_only=True).tag(sync=True)

    def __init__(
        self,
        game: Game | Rules | str = "american",
        *,
        rules: Rules | str | None = None,
        **traits: Any,
    ) -> None:
        if rules is not None:
            if game != "american" or "variant" in traits:
                raise TypeError(
                    f"This {type(self).__name__} takes its rules from its game or its variant. "
                    "Give them there, and leave out rules=."
                )
            game = as_rules(rules)
        if misplaced := sorted(traits.keys() & {"dice", "names", "seed", "turn"}):
            raise TypeError(f"{misplaced[0]} belongs to the game: Board(Game({misplaced[0]}=...)).")
        known = [name for name in self.trait_names() if not name.startswith("_")]
        if unknown := sorted(traits.keys() - set(known)):
            hint = suggestion(unknown[0], known)
            raise TypeError(f"{type(self).__name__} has no option {quoted(unknown[0])}.{hint}")
        self._viewer = boards.viewer_of(game if isinstance(game, Game) else Game(game))
        try:
            # One by one, and before the browser is told, so that its first state is complete.
            self._viewer.language = as_language(traits.pop("language", None))
            self._mirror(Board._facts(self))
            for name in sorted(traits, key=lambda name: name not in ("variant", "position")):
                if name != "position" or traits[name] is not None:
                    setattr(self, name, traits[name])
            self._session = Session(self._viewer, self._open(), self._show)
        except BaseException:
            self._viewer.close()
            raise
        super().__init__()
        self.on_msg(self._on_message)

    def _open(self) -> Sequence[Panel]:
        """Give the viewer its lowest mode, and return the board's panels."""
        return boards.playing(self._viewer)

    def _facts(self) -> dict[str, object]:
        """What the traits are to be."""
        viewer, game = self._viewer, self._viewer.table.game
        match = viewer.modes[0].table.match
        return {
            "game": game,
            **{name: getattr(game, name) for name in _OF_THE_GAME},
            "variant": game.rules.code,
            "match_to": match and match.target,
            "match_score": match and match.score,
            **{side.value: seat.given for side, seat in viewer.table.seats.items()},
            **vars(viewer.options),
            **vars(viewer.drawing),
            "language": viewer.language,
            "_words": words_for("board", viewer.language),
        }

    def _assigned(self, name: str, value: Any) -> None:
        viewer, game = self._viewer, self._viewer.table.game
        if name == "game":
            viewer.replace_game(value)
        elif name == "variant":
            self.game = Game(value, names=game.names)
        elif name == "position":
            turn = viewer.table.side or Side.WHITE
            self.game = Game(game.rules, position=value, turn=turn, names=game.names)
        elif name == "language":
            viewer.set_language(value)
        elif name == "match_to":
            viewer.modes[0].table.set_match(None if value is None else Match(value))
        elif name in ("white", "black"):
            viewer.seat({Side(name): Seat.of(value)})
        elif name in vars(viewer.drawing):
            viewer.draw(**{name: value})
        elif name in vars(viewer.options):
            viewer.set_options(**{name: value})

    def _show(self, snapshot: Snapshot) -> None:
        if snapshot["revision"] == self.snapshot.get("revision"):
            self.send_state("snapshot")
            return
        plain = json.loads(json.dumps(snapshot))
        self._mirror({"snapshot": plain, **self._facts(), "status": snapshot["status"]})

    def notify_change(self, change: Any) -> None:
        # Some hosts handle a click on one thread while a cell assigns a trait on another.
        with self._viewer.lock if self._mirrored else nullcontext():
            super().notify_change(change)

    def _picture(self, note: str) -> str:
        marks: dict[str, Any] = {name: getattr(self, name) for name in _MARKS}
        view: dict[str, Any] = {
            "flipped": self.flipped,
            "mirrored": self.mirrored,
            "numbers": self.show_numbers,
        }
        caption = joined([self._picture_words(), note], "\n")
        return str(diagram(self.game, caption=caption, **marks | view))

    def _picture_words(self) -> str:
        return self.caption or prompt(self.game.state, self._viewer.table.names)

    @t.validate("variant")
    def _read_variant(self, proposal: Any) -> str:
        return as_rules(proposal.value).code

    @t.validate("language")
    def _read_language(self, proposal: Any) -> str:
        return as_language(proposal.value)

    @t.validate("position")
    def _read_position(self, proposal: Any) -> object:
        position = as_position(proposal.value)
        Game(self._viewer.table.game.rules, position=position)  # refuses one that would lock
        return position

    @t.validate("match_to")
    def _read_match(self, proposal: Any) -> object:
        return None if proposal.value is None else int(Match(proposal.value).target)

    @t.validate("white", "black")
    def _read_player(self, proposal: Any) -> object:
        return Seat.of(proposal.value).given

    @t.validate(*_MARKS)
    def _read_marks(self, proposal: Any) -> object:
        table = self._viewer.table
        side = table.side or Side.WHITE
        match proposal.trait.name:
            case "arrows":
                return read_arrows(proposal.value, side, table.game.position)
            case "labels":
                return read_labels(proposal.value, side)
            case "fills":
                return read_fills(proposal.value, side)
        return read_highlights(proposal.value, side)

    @t.validate("speed")
    def _read_speed(self, proposal: Any) -> object:
        if proposal.value != proposal.value:
            raise t.TraitError("The speed is a number from 0.25 to 8, not nan.")
        return proposal.value

    def _on_message(self, _widget: object, content: object, _buffers: object) -> None:
        if reply := wait_here(self._session.receive(content)):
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
        if viewer := getattr(self, "_viewer", None):
            viewer.close()
        super().close()

    def __repr__(self) -> str:
        rules = rules_in_words(self.game.rules)
        return f"<{type(self).__name__}: {rules}. Run this cell to play.>"
