"""What the player may do next, and why not the rest, so that the browser needs no rules."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from acey_widgets.engine import packed, refusals, routes
from acey_widgets.engine.dice import complement_of
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.stages import StageKind, chain_for
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import FACES, PLACES, Phase
from acey_widgets.session.protocol import board
from acey_widgets.session.views.marks import place_views
from acey_widgets.text.messages import pmsg, reader_language, translated
from acey_widgets.text.wording import dice_of

_NUMBER = re.compile(r"[0-9]+")
_THEN = pmsg("under a double to name", "then {dice}")
_THEN_NO_ROLL = pmsg("under a double to name", "then {dice}, extra roll lost")


def refusal_view(refusal: Refusal) -> board.Refusal:
    """One refusal, spelt out."""
    return {
        "reason": refusal.reason.value,
        "text": refusal.message,
        "places": place_views(refusal.places),
        "dice": list(refusal.dice),
    }


class _RefusalTable:
    """Hundreds of refusals in a few kilobytes: sentences that differ only in numbers share text."""

    def __init__(self) -> None:
        self.forms: dict[tuple[str, str], int] = {}
        self.entries: dict[str, int] = {}
        self._language = reader_language()
        self._met: dict[int, tuple[str, Refusal | None]] = {id(None): ("-1", None)}
        """By identity, which is quicker than a hash. Holding each keeps its id from reuse."""

    def row(self, found: Iterable[Refusal | None]) -> str:
        """Their indexes, with -1 for None."""
        met, row = self._met, []
        for each in found:
            if (key := id(each)) not in met and each:
                met[key] = str(self.index(each)), each
            row.append(met[key][0])
        return " ".join(row)

    def index(self, refusal: Refusal) -> int:
        form, details = _taken_apart(refusal, self._language)
        entry = f"{self.forms.setdefault(form, len(self.forms))}|{details}"
        return self.entries.setdefault(entry, len(self.entries))


@lru_cache(maxsize=4096)
def _taken_apart(refusal: Refusal, language: str) -> tuple[tuple[str, str], str]:
    """Its reason and wording, and its own numbers, places and dice."""
    text = translated(refusal.message, language)
    fields = (
        _NUMBER.findall(text),
        [f"{side[0]}{place}" for side, place in refusal.places],
        [str(die) for die in refusal.dice],
    )
    form = (refusal.reason.value, _NUMBER.sub("#", text))
    return form, "|".join(" ".join(field) for field in fields)


def move_offers(state: State) -> board.Offers:
    """Each legal route, and the refusal for every other pick or drop. offers.js unpacks them."""
    legal = routes.legal_routes(state)
    sources = routes.refused_drops(state, legal)
    table = _RefusalTable()
    movable = {route.source for route in legal}
    pick = table.row(None if at in movable else routes.why_stuck(state, at) for at in PLACES)
    drop = {str(source): table.row(found) for source, found in sources.items()}
    theirs = table.index(replace(refusals.opponents_checker(state.mover, "bar"), places=()))
    return {
        "routes": [
            " ".join(
                [str(route.source), *(f"{s.die}:{s.target}{'*' * s.hit}" for s in route.steps)]
            )
            for route in legal
        ],
        "pick": pick,
        "drop": drop,
        "theirs": theirs,
        "forms": [board.RefusalForm(*form) for form in table.forms],
        "refusals": list(table.entries),
    }


def double_offers(state: State) -> list[board.DoubleOffer]:
    """For each double that may be named: how many moves it gives, and whether anything is lost."""
    if state.phase is not Phase.NAME_DOUBLE:
        return []
    return [_double_offer(state, number) for number in FACES]


def _double_offer(state: State, number: int) -> board.DoubleOffer:
    lane, rules, dice = LANE[state.mover], state.rules, (number,) * 4
    later = chain_for((1, 2), rules, number)[state.stage + 1 :]
    results, moves = packed.results(to_packed(state.position), lane, dice, rules)
    if winning := [each for each in results if packed.has_won(each, lane)]:
        moves = len(packed.path(to_packed(state.position), lane, dice, rules, winning[0]))
        return {
            "number": number,
            "moves": moves,
            "loses": False,
            "note": pmsg("under a double to name", "wins the game"),
        }
    loses, note = moves < 4 and bool(later), ""
    if loses:
        note = pmsg("under a double to name", "rest of turn lost")
    elif later and later[0].kind is StageKind.COMPLEMENT:
        most = 0
        for each in results:
            if (most := max(most, packed.playable(each, lane, later[0].dice, rules))) == 4:
                break
        loses = most < 4 and len(later) > 1
        note = (_THEN_NO_ROLL if loses else _THEN).format(dice=dice_of(most, complement_of(number)))
    elif later:
        note = pmsg("under a double to name", "then roll again")
    return {"number": number, "moves": moves, "loses": loses, "note": note}
