"""Reading a record, by replaying every line of it through the engine."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from acey_widgets.engine.dice import DiceSupply, Roll, as_roll
from acey_widgets.engine.notation import MAX_MOVE_TEXT, read_legs
from acey_widgets.engine.records.format import (
    NO_MOVE,
    OPENING_LINE,
    TITLE,
    TURN_LINE,
    VERSION,
    RecordError,
    tidy,
)
from acey_widgets.engine.records.heading import heading_key, read_heading_line, read_rolls
from acey_widgets.engine.terms import Phase, Side, as_side, quoted, suggestion
from acey_widgets.text.wording import listed

if TYPE_CHECKING:
    from acey_widgets.engine.game import Game

AnyGame = TypeVar("AnyGame", bound="Game")

_TITLE_LINE = re.compile(
    r"acey\W{0,3}deucey record\W{0,3}(?:version |v)?([0-9]{1,9})", re.IGNORECASE
)
_NO_MOVE = re.compile(
    rf"\(?(?:{NO_MOVE}s?|cannot move|can.t move|pass|[-\u2013])\)?", re.IGNORECASE
)
_WITH_DIE = re.compile(r"(?<![^ ,;])([1-6]) ?[-/\u2013] ?(?:off|0) with ([0-9])\b", re.IGNORECASE)


def read_record(text: str, kind: type[AnyGame]) -> AnyGame:
    """The game that the text records. Its newlines are plain, as `textfile.decode` gives them."""
    numbered = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    number, title = lines[0] if lines else (1, "")
    with _blaming(number):
        _check_title(tidy(title))

    heading: dict[str, Any] = {}
    body = 1
    while body < len(lines) and not _action(lines[body][1]):
        number, line = lines[body]
        with _blaming(number):
            read_heading_line(line, heading)
        body += 1
    # A typed record may skip the opening roll and begin with the side that won it.
    if body < len(lines) and (first := TURN_LINE.fullmatch(tidy(lines[body][1]))) and first["side"]:
        heading.setdefault("first", as_side(first["side"]))
    with _blaming(number):
        game = _set_up(kind, heading)

    replay = _Replay(game, heading.get("seed"), tuple(heading.get("script", ())))
    for number, line in lines[body:]:
        with _blaming(number):
            replay.play_line(line)
    return game


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(line, str(error)) from error


def _action(line: str) -> re.Match[str] | None:
    line = tidy(line)
    return TURN_LINE.fullmatch(line) or OPENING_LINE.fullmatch(line)


def _check_title(line: str) -> None:
    if not (title := _TITLE_LINE.fullmatch(line)) or int(title[1]) == 0:
        raise ValueError(f"A game record begins with '{TITLE} {VERSION}', not {quoted(line)}.")
    if int(title[1]) > VERSION:
        raise ValueError(
            f"This record is in format version {title[1]}, and this release of acey-widgets reads "
            f"up to version {VERSION}. Upgrade acey-widgets to open it."
        )


def _set_up(kind: type[AnyGame], heading: dict[str, Any]) -> AnyGame:
    if "rules" not in heading:
        raise ValueError("The heading needs a line 'Rules: American' or 'Rules: European'.")
    return kind(
        replace(heading["rules"], **heading.get("house rules", {})),
        position=heading.get("position"),
        turn=heading.get("first"),
        dice=heading.get("script"),
        seed=heading.get("seed"),
        names={side: heading[side] for side in Side if side in heading},
    )


class _Replay:
    """Plays lines, and works out which rolls were the game's own and which were made by hand."""

    def __init__(self, game: Game, seed: int | None, script: tuple[Roll, ...]) -> None:
        self.game = game
        self.supply = DiceSupply(seed or 0, script)
        self.seeded = seed is not None
        self.drawn = 0

    def play_line(self, line: str) -> None:
        action = _action(line)
        if action is None:
            raise ValueError(_unreadable(line))
        if action.re is OPENING_LINE:
            self._open(read_rolls(action["rolls"].strip()), bool(action["by_hand"]))
            return
        game = self.game
        if game.phase is Phase.OPENING:
            raise ValueError("Nobody has won the opening roll. Add a line like 'Opening 5-2'.")
        if action["side"] and game.phase is Phase.ROLL and as_side(action["side"]) is not game.turn:
            raise ValueError(f"It is {game.state.mover.title()}'s turn to roll.")
        if action["roll"]:
            self._roll([as_roll(action["roll"])], bool(action["by_hand"]))
        else:
            if action["side"] and game.phase is Phase.NAME_DOUBLE:
                self._check_namer(as_side(action["side"]))
            game.name_double(int(action["named"]))
        self._move(action["moves"] or "")

    def _check_namer(self, side: Side) -> None:
        if side is not self.game.turn:
            raise ValueError(f"It is {side.opponent.title()} who names this double.")

    def _open(self, rolls: list[Roll], by_hand: bool) -> None:
        if self.game.phase is not Phase.OPENING or any(a != b for a, b in rolls[:-1]):
            raise ValueError("It is already decided who starts, so there is no opening roll here.")
        if not rolls:
            raise ValueError("Write the opening roll like 'Opening 5-2', with White's die first.")
        # The game's own opening roll goes on until the dice differ.
        self._roll(rolls, by_hand or rolls[-1][0] == rolls[-1][1])

    def _roll(self, rolls: list[Roll], by_hand: bool) -> None:
        if not by_hand and self._are_next(rolls):
            self.game.roll()
            self.drawn += len(rolls)
        else:
            for dice in rolls:
                self.game.roll(dice)

    def _are_next(self, rolls: list[Roll]) -> bool:
        if not self.seeded and self.drawn + len(rolls) > len(self.supply.script):
            return False
        order_matters = self.game.phase is Phase.OPENING
        return all(
            self.supply.roll(number) in (dice, dice if order_matters else dice[::-1])
            for number, dice in enumerate(rolls, self.drawn)
        )

    def _move(self, moves: str) -> None:
        game = self.game
        if len(moves) > MAX_MOVE_TEXT:
            raise ValueError(f"Moves are at most {MAX_MOVE_TEXT} characters long.")
        if _NO_MOVE.fullmatch(moves):
            if game.phase is Phase.MOVE:
                playable = listed(sorted({step.die for step in game.legal_steps()}), "or")
                raise ValueError(f"The {playable} can be played here, and so it must be.")
            return
        if moves.lower().startswith(f"{NO_MOVE} "):
            raise ValueError(f"Nothing follows '{NO_MOVE}'. Put a # before a remark.")
        if moves and (lost := game.state.lost):
            read_legs(_WITH_DIE.sub(r"\1/off", moves))  # Unreadable text is the nearer cause.
            raise ValueError(f"No move is possible here. {lost.why.message}")
        *pieces, rest = _WITH_DIE.split(moves)
        for before, source, die in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            self._play(before)
            if int(die) < int(source):
                raise ValueError(f"A {die} cannot bear off from the {source}-point.")
            game.move(source, int(die))
        self._play(rest)

    def _play(self, moves: str) -> None:
        if moves.strip(" ,;"):
            self.game.play(moves)


def _unreadable(line: str) -> str:
    key = heading_key(line)
    if key and key not in tuple(Side):
        return f"'{key.capitalize()}' belongs in the heading, above the first roll."
    word = line.split()[0].rstrip(":").lower()
    starts = ("white", "black", "opening")
    hint = "" if word in starts else suggestion(word, starts)
    return (
        f"Cannot read {quoted(line)}.{hint} A line is like 'White 6-5: in/19 in/20' "
        "or 'White names 4: in/21(4)'."
    )
