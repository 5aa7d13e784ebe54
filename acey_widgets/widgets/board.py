"""The live board."""

from __future__ import annotations

import json
import secrets
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import traitlets as t

from acey_widgets.display.marks import read_arrows, read_fills, read_highlights, read_labels
from acey_widgets.display.narration import prompt
from acey_widgets.display.svg import diagram
from acey_widgets.engine.events import Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.match import Match
from acey_widgets.engine.position import as_position
from acey_widgets.engine.routes import why_stuck
from acey_widgets.engine.rules import Rules, as_rules, rules_in_words
from acey_widgets.engine.terms import Place, Side, as_place, quoted, suggestion
from acey_widgets.session import boards
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.messages import Reply, Snapshot
from acey_widgets.session.protocol.options import FASTEST, SLOWEST
from acey_widgets.session.session import Session, failure_text, wait_here
from acey_widgets.session.table import HUMAN, Seat
from acey_widgets.session.views.history import latest_actions
from acey_widgets.session.views.parts import win_chances
from acey_widgets.text.front_end import words_for
from acey_widgets.text.languages import as_language
from acey_widgets.text.messages import joined
from acey_widgets.text.refused import Refused
from acey_widgets.widgets import in_boxes
from acey_widgets.widgets.bundle import Bundled
from acey_widgets.widgets.callbacks import Callbacks
from acey_widgets.widgets.controls import controls_left_out, read_controls
from acey_widgets.widgets.mirror import Checked, Mirror, OnDemand
from acey_widgets.widgets.stored_output import StoredOutput

_OF_THE_GAME = ("position", "turn", "phase", "dice_left", "winner")
_MARKS = ("arrows", "highlights", "labels", "fills")

in_boxes.register()


def _option(default: bool, meaning: str) -> t.Bool[bool, bool | int]:
    """A switch that both Python and the browser may set."""
    return t.Bool(default, help=f"{meaning} By default {default}.").tag(sync=True, option=True)


class Board(Mirror, Callbacks, StoredOutput, Bundled):
    """A board to play on. Clicks change `board.game`, and changes to the game show on the board.

    Boards that are given the same `Game` sit at one table: they share its players and its Done.

    Args:
        game: a `Game`, or the rules for a new one: any `Rules`, or a name such as "navy".
        rules: those rules by the name that `Game` has for them, in place of `game`.
        **traits: any of the traits below, such as `black="expert"` or `show_pips=True`.
    """

    game = t.Instance(
        Game, help="The live `Game`, by default a new American one. Assign another to replace it."
    )
    variant = Checked(
        "",
        help="The name or code of the game's rules. Assigning another starts a new game.",
    )
    rules = Checked(
        None,
        help="The game's `Rules`. Assigning others starts a new game from the position on show.",
    )
    position = t.Any(
        help="The game's `Position`. Assigning another, or its text, starts a new game there."
    )
    turn = t.Any(read_only=True, help="The game's `turn`. Read-only.")
    phase = t.Any(read_only=True, help="The game's `phase`. Read-only.")
    dice_left = t.Any((), read_only=True, help="The dice still to be played. Read-only.")
    dice = t.Any((), read_only=True, help="The two dice on the table, or none. Read-only.")
    last_move = t.Any(read_only=True, help="The latest `events.Moved`, or None. Read-only.")
    selected = Checked(
        None,
        help="The place of the checker that is picked up, by default None. One that cannot move "
        "is refused.",
    )
    pips = t.Any(read_only=True, help="Pip counts by side, as in `pips['white']`. Read-only.")
    win_chance = OnDemand(
        read_only=True,
        help="Win chances by side, worked out only if they are read or observed. Read-only.",
    )
    winner = t.Any(read_only=True, help="Who has won, or None. Read-only.")
    match_to = Checked(
        None,
        help="The points that win a match. Assigning it makes this game the first. By default "
        "None, for a single game.",
    )
    match_score = t.Any(
        read_only=True, help="Each side's points, or None without a match. Read-only."
    )
    status = t.Unicode(read_only=True, help="The line that says what to do next. Read-only.")
    language = Checked(
        "en",
        help="The language of all that it shows and speaks, `status` included, such as 'es'. By "
        "default English, unless ACEY_LANGUAGE names another.",
    )

    controls = Checked(
        True,
        help="What stands round the board: by default True, for everything. False leaves the "
        "board alone. A list keeps some of 'status', 'hint', 'undo', 'roll', 'done', "
        "'menu', 'messages', 'moves', 'typing' and 'panels'. Without 'done', a turn ends "
        "once it is played out. Without 'menu', the browser keeps no copy of the game. "
        "Without 'messages', a refusal is still marked and spoken.",
    )
    movable = t.Bool(True, help="Whether people may move checkers. By default True.").tag(sync=True)

    white = Checked(
        HUMAN,
        help="Who plays White: by default 'human'. Or a level such as 'expert', a player or a "
        "score function.",
    )
    black = Checked(HUMAN, help="Who plays Black, as with `white`. By default 'human'.")
    paused = _option(False, "Computer players wait.")
    hand_dice = _option(False, "Enter dice rolled on a real table, the computer's too.")
    tutor = _option(False, "Stop a clear mistake before Done or an extra roll.")
    notation = _option(False, "Hints and reviews write moves like 13/8, and not in words.")
    show_odds = _option(False, "Show the grid of 36 rolls.")

    show_direction = _option(True, "Show the way that the checkers travel.")
    show_homes = _option(True, "Name the home boards.")
    show_numbers = _option(True, "Number the points.")
    show_targets = _option(True, "Mark where the checker that is picked up can go.")
    show_pips = _option(False, "Show the pip counts.")
    show_last_move = _option(True, "Mark the latest moves.")
    flipped = _option(False, "Sit on Black's side.")
    mirrored = _option(False, "Put the home boards on the left.")
    one_click = _option(
        False,
        "A click moves by the first die that fits, and pressing the dice swaps them. "
        "Switching the quick pace on the screen clears it.",
    )
    quick = _option(
        False, "The quick pace: one click moves, and what needs no choice plays itself."
    )
    speed = t.Float(
        1.0,
        min=SLOWEST,
        max=FASTEST,
        help="Of animation and computer players, from 0.25 to 8. By default 1.",
    ).tag(sync=True, option=True)

    arrows = Checked(
        (),
        help="Arrows to draw, by default none. Each is '13/8', a `Step`, a `Play`, (13, 8), "
        "('black', 13, 8) or an `Arrow`.",
    )
    highlights = Checked(
        (), help="Places to outline, by default none. Each is a place, or (side, place)."
    )
    labels = Checked(
        {},
        help="By place or by (side, place): a number, or text of up to 100 characters. About "
        "five letters fit across a point. More get smaller type and up to four lines, and a "
        "screen reader hears all. By default none.",
    )
    fills = Checked(
        {},
        help="By place or by (side, place): a CSS colour's name, '#d95f02', 'rgb(...)', "
        "'hsl(...)', or three or four numbers from 0 to 1, as a matplotlib colour map "
        "gives. By default none.",
    )
    caption = t.Unicode(help="Plain text under the board. By default none.")

    snapshot = t.Dict(read_only=True, help=":meta private:").tag(sync=True)
    _words = t.Dict(read_only=True).tag(sync=True)
    _without = t.List(t.Unicode()).tag(sync=True)
    _size = t.Dict().tag(sync=True)
    _pick_up = t.Dict().tag(sync=True)
    """The latest assignment to `selected`. Views report their own picks by message: ipywidgets
    holds a view's changes of state back while one is unanswered, and the options with them."""
    _in_hand: Place | None = None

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
        selected = traits.pop("selected", None)
        layout = {"layout": traits.pop("layout")} if "layout" in traits else {}
        self._viewer = boards.viewer_of(game if isinstance(game, Game) else Game(game))
        try:
            # One by one, and before the browser is told, so that its first state is complete.
            self._viewer.language = as_language(traits.pop("language", None))
            self._mirror(Board._facts(self))
            for name in sorted(traits, key=lambda name: name not in ("variant", "position")):
                if name != "position" or traits[name] is not None:
                    setattr(self, name, traits[name])
            self._session = Session(self._viewer, self._open(), self._show)
            self.selected = selected
        except BaseException:
            self._viewer.close()
            raise
        self._viewer.event_listener = self._report_moves
        super().__init__(**layout)
        self._follow_layout()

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
            "rules": game.rules,
            "last_move": _last_move(game),
            "selected": self._picked_up(),
            "movable": viewer.movable,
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
        elif name == "rules":
            self.game = self._game_under(value)
        elif name == "selected":
            self._in_hand, serial = value, self._pick_up.get("serial", 0) + 1
            revision = self.snapshot["revision"]
            self._pick_up = {"place": str(value or ""), "revision": revision, "serial": serial}
        elif name == "movable":
            viewer.movable = value
            viewer.refresh()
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
        shown = {
            "snapshot": json.loads(json.dumps(snapshot)),
            "status": snapshot["status"],
            "dice": tuple(die.face for die in snapshot["dice"][:2]),
            "pips": snapshot["pips"],
        }
        self._mirror(shown | self._facts())
        # After a view's own move that view knows best: it may have picked up the next checker.
        if self.selected is None and not snapshot["cause"]:
            self._in_hand = None
        if self._is_observed("win_chance"):
            self._mirror({"win_chance": self._win_chance_now()})

    def _win_chance_now(self) -> dict[Side, float]:
        return win_chances(self._viewer.mode.state)

    def _game_under(self, rules: Rules) -> Game:
        game, turn = self._viewer.table.game, self._viewer.table.side
        return Game(rules, position=game.position, turn=turn, names=game.names)

    def _why_not_pick(self, place: Place) -> str | None:
        view = self._session.snapshot
        stuck = view["offers"] and why_stuck(self._viewer.mode.state, place)
        return stuck.message if stuck else view["whyNot"]["move"]

    def _picked_up(self) -> Place | None:
        place = self._in_hand
        return None if place is None or self._why_not_pick(place) else place

    @t.observe("controls")
    def _follow_controls(self, _change: object) -> None:
        self._without = controls_left_out(self.controls)

    @t.observe("layout")
    def _follow_layout(self, _change: object = None) -> None:
        """A view lays itself out by a height that is given, and marimo applies no layout."""
        self.layout.observe(self._follow_layout, ["width", "height"])
        self._size = {name: getattr(self.layout, name) or "" for name in ("width", "height")}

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

    @t.validate("rules")
    def _read_rules(self, proposal: Any) -> Rules:
        return self._game_under(as_rules(proposal.value)).rules  # refuses a position that locks

    @t.validate("controls")
    def _read_controls(self, proposal: Any) -> object:
        return read_controls(proposal.value)

    @t.validate("selected")
    def _read_selected(self, proposal: Any) -> Place | None:
        place = None if proposal.value is None else as_place(proposal.value)
        if place and (why_not := self._why_not_pick(place)):
            raise Refused(why_not)
        return place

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

    def _receive(self, content: dict[str, Any]) -> None:
        if "report" not in content:
            if reply := self._obey(content):
                self.send(reply)
            return
        try:
            with self._viewer.lock:
                if content["report"] == "selected":
                    self._in_hand = as_place(content["place"]) if "place" in content else None
                    self._mirror({"selected": self._picked_up()})
                else:
                    self._report(content, self._viewer.mode.state, self.language)
        except Exception as error:
            self.send({"failure": failure_text(error)})

    def _obey(self, content: dict[str, Any]) -> Reply | None:
        """Pass an intent to the session. Where there is no Done to press, a turn ends by itself."""
        reply = wait_here(self._session.receive(content))
        view = self._session.snapshot
        if reply and reply["ok"] and "done" in self._without and not view["whyNot"]["confirm"]:
            done = {
                "intent": "game.confirm",
                "id": secrets.token_hex(8),
                "revision": view["revision"],
            }
            ended = wait_here(self._session.receive(done))
            if ended and "failure" in ended:
                return {**reply, "failure": ended["failure"]}
        return reply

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


def _last_move(game: Game) -> Moved | None:
    recent = (action.events[0] for action in reversed(latest_actions(game)))
    return next((event for event in recent if isinstance(event, Moved)), None)
