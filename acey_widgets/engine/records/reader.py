"""Reading a record, by replaying every line of it through the engine."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from acey_widgets.engine.dice import DiceSupply, Roll, as_roll
from acey_widgets.engine.match import Match
from acey_widgets.engine.notation import MAX_MOVE_TEXT, read_legs
from acey_widgets.engine.records.format import (
    AWAITS_DONE,
    NO_MOVE_WORDS,
    OPENING_LINE,
    RESIGN_LINE,
    TURN_LINE,
    heading_key,
    match_action,
    tidy,
)
from acey_widgets.engine.records.heading import read_heading, read_rolls
from acey_widgets.engine.records.sections import errors_at, split_record
from acey_widgets.engine.records.side_lines import is_clearly_a_name
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase, Side, as_side, quoted, suggestion
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed


class PlayableGame(Protocol):
    """What the reader needs of a `Game`, which lies above it."""

    seats: Mapping[Side, str]
    match: Match | None

    def wait_for_done(self) -> None: ...
    @property
    def state(self) -> State: ...
    def legal_steps(self) -> list[Step]: ...
    def roll(self, dice: Roll | None = None, /) -> Roll: ...
    def move(self, source: str, die: int, /) -> None: ...
    def play(self, moves: str, /) -> None: ...
    def name_double(self, number: int, /) -> None: ...
    def resign(self, side: str, /) -> None: ...


AnyGame = TypeVar("AnyGame", bound=PlayableGame)

_NO_MOVE = re.compile(rf"{NO_MOVE_WORDS}|\(?[-\u2013\u2014]\)?", re.IGNORECASE)
_NO_MOVE_AND_MORE = re.compile(rf"({NO_MOVE_WORDS})[ ,;]", re.IGNORECASE)
_WITH_DIE = re.compile(
    r"(?<![^ ,;])([1-6]) ?[-/\u2013] ?(?:off|o|0) with ([0-9])\b[!?.]*", re.IGNORECASE
)


def read_record(text: str, new_game: Callable[..., AnyGame]) -> AnyGame:
    """The game that the text records."""
    title, heading_lines, actions = split_record(text)
    heading = read_heading(heading_lines)
    # A typed record may skip the opening roll and begin with the side that won it.
    if actions and (first := TURN_LINE.fullmatch(tidy(actions[0].text))) and first["side"]:
        heading.setdefault("first", as_side(first["side"]))
    with errors_at([title, *heading_lines][-1]):
        game = _set_up(new_game, heading)

    reader = _ActionReader(game, heading.get("seed"), tuple(heading.get("script", ())))
    for line in actions:
        with errors_at(line):
            reader.play_line(line.text)
    game.seats, game.match = heading.get("seats", {}), heading.get("match")
    if text.rstrip().endswith(AWAITS_DONE):
        game.wait_for_done()
    return game


def _set_up(new_game: Callable[..., AnyGame], heading: dict[str, Any]) -> AnyGame:
    if "rules" not in heading:
        raise Refused(msg("The heading needs a line 'Rules: American' or 'Rules: European'."))
    return new_game(
        replace(heading["rules"], **heading.get("house rules", {})),
        position=heading.get("position"),
        turn=heading.get("first"),
        dice=heading.get("script"),
        seed=heading.get("seed"),
        names={side: heading[side] for side in Side if side in heading},
    )


class _ActionReader:
    """Plays lines, and works out which rolls were the game's own and which were made by hand."""

    def __init__(self, game: PlayableGame, seed: int | None, script: tuple[Roll, ...]) -> None:
        self.game = game
        self.supply = DiceSupply(seed or 0, script)
        self.seeded = seed is not None
        self.drawn = 0

    def play_line(self, line: str) -> None:
        action = match_action(line)
        if action is None:
            raise Refused(_unreadable(line))
        if action.re is OPENING_LINE:
            self._open(read_rolls(action["rolls"].strip()), bool(action["by_hand"]))
            return
        if action.re is RESIGN_LINE:
            self.game.resign(action["side"])
            return
        state = self.game.state
        if state.phase is Phase.OPENING:
            raise Refused(msg("Nobody has won the opening roll. Add a line like 'Opening 5-2'."))
        if (
            action["side"]
            and state.phase is Phase.ROLL
            and as_side(action["side"]) is not state.turn
        ):
            raise Refused(msg("It is {side}'s turn to roll.", side=state.mover.noun))
        if action["roll"]:
            self._roll([as_roll(action["roll"])], bool(action["by_hand"]))
        else:
            if action["side"] and state.phase is Phase.NAME_DOUBLE:
                self._check_namer(as_side(action["side"]))
            self.game.name_double(int(action["named"]))
        self._move(action["moves"] or "")

    def _check_namer(self, side: Side) -> None:
        if side is not self.game.state.turn:
            raise Refused(msg("It is {side} who names this double.", side=side.opponent.noun))

    def _open(self, rolls: list[Roll], by_hand: bool) -> None:
        if self.game.state.phase is not Phase.OPENING or any(a != b for a, b in rolls[:-1]):
            raise Refused(
                msg("It is already decided who starts, so there is no opening roll here.")
            )
        if not rolls:
            raise Refused(msg("Write the opening roll like 'Opening 5-2', with White's die first."))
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
        order_matters = self.game.state.phase is Phase.OPENING
        return all(
            self.supply.roll(number) in (dice, dice if order_matters else dice[::-1])
            for number, dice in enumerate(rolls, self.drawn)
        )

    def _move(self, moves: str) -> None:
        game = self.game
        if len(moves) > MAX_MOVE_TEXT:
            raise Refused(msg("Moves are at most {most} characters long.", most=MAX_MOVE_TEXT))
        if _NO_MOVE.fullmatch(moves):
            if game.state.phase is Phase.MOVE:
                playable = listed(sorted({step.die for step in game.legal_steps()}), "or")
                raise Refused(
                    msg("The {playable} can be played here, and so it must be.", playable=playable)
                )
            return
        if no_move := _NO_MOVE_AND_MORE.match(moves):
            raise Refused(
                msg("Nothing follows {words}. Put a # before a remark.", words=quoted(no_move[1]))
            )
        if moves and (lost := game.state.lost):
            read_legs(_WITH_DIE.sub(r"\1/off", moves))  # Unreadable text is the nearer cause.
            raise Refused(joined([msg("No move is possible here."), lost.why.message]))
        *pieces, rest = _WITH_DIE.split(moves)
        for before, source, die in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            self._play(before)
            if int(die) < int(source):
                raise Refused(
                    msg("A {die} cannot bear off from the {source}-point.", die=die, source=source)
                )
            game.move(source, int(die))
        self._play(rest)

    def _play(self, moves: str) -> None:
        if moves.strip(" ,;"):
            self.game.play(moves)


def _unreadable(line: str) -> str:
    key = heading_key(line)
    if key and key not in tuple(Side):
        return msg("'{key}' belongs in the heading, above the first roll.", key=key.capitalize())
    if "resign" in tidy(line).lower():
        return msg(
            "Cannot read {text}. A resignation is a line of its own: 'White resigns'.",
            text=quoted(line),
        )
    if key and is_clearly_a_name(tidy(line.partition(":")[2])):
        return msg(
            "Cannot read {text} as a turn. A name belongs above the first roll.", text=quoted(line)
        )
    if key:
        return msg(
            "Cannot read {text}. A turn has its roll and then its moves: '{key} 6-5: in/19 "
            "in/20', or '{key} 6-6: no move'.",
            text=quoted(line),
            key=key.title(),
        )
    word = line.split()[0].rstrip(":").lower()
    starts = ("white", "black", "opening")
    hint = "" if word in starts else suggestion(word, starts)
    example = msg("A line is like 'White 6-5: in/19 in/20' or 'White names 4: in/21(4)'.")
    return joined([msg("Cannot read {text}.", text=quoted(line)) + hint, example])
