"""What the no-code page's address opens on, and the address of what a board shows."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypedDict
from urllib.parse import parse_qsl, urlencode

from acey_widgets.analysis.bots.players import LEVELS
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import VARIANTS, Rules, as_rules
from acey_widgets.engine.terms import Phase, Side, quoted, suggestion
from acey_widgets.lessons import TRACKS, Lesson, track
from acey_widgets.session.pages import BOARD_PAGES, Opening
from acey_widgets.session.protocol.reading import Request
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_OF_A_COURSE = ("track", "exercise")
_OF_A_POSITION = ("position", "turn", "dice", "opponent")
KEYS = ("page", "variant", *_OF_A_COURSE, *_OF_A_POSITION)
"""The page itself reads `theme` and `language`. Keys that mail and social sites add are ignored."""
LONGEST_BOARD_NAME = 900

_CHOICES: Mapping[str, Iterable[str]] = {
    "page": BOARD_PAGES,
    "track": TRACKS,
    "turn": tuple(Side),
    "opponent": LEVELS,
}


class Destination(TypedDict, total=False):
    """Where an address leads: a page and the name of its board, or else a problem, or nowhere."""

    page: str
    board: str
    problem: str


class ReadLink(Request[str], name="page.link"):
    """The answer is the query of an address that opens what is on show."""


def destination(query: str, usual: Opening) -> Destination:
    """`usual` is how the page's boards open when the address says nothing."""
    try:
        if not (asked := _keys_in(query)):
            return {}
        page = _opening(asked, usual).page
    except Refused as error:
        return {"problem": str(error)}
    # A board's name holds what was asked for, so a link's board is never the visitor's own.
    board = page if asked.keys() == {"page"} else f"{page}?{urlencode(sorted(asked.items()))}"
    if len(board) > LONGEST_BOARD_NAME:
        return {"problem": msg("The address is too long.")}
    return {"page": page, "board": board}


def opening_of(board: str, usual: Opening) -> Opening:
    """What a board's name stands for. A page's name is that of its usual board."""
    page, _, query = board.partition("?")
    if page not in BOARD_PAGES:
        raise Refused(msg("There is no such board."))
    return _opening({"page": page} | _keys_in(query), usual)


def _opening(asked: Mapping[str, str], usual: Opening) -> Opening:
    of_a_course = [key for key in asked if key in _OF_A_COURSE]
    of_a_position = [key for key in asked if key in _OF_A_POSITION]
    if of_a_course and of_a_position:
        raise _clash(of_a_course[0], of_a_position[0])
    opening = replace(
        usual, page=asked.get("page", "learn"), rules=asked.get("variant", usual.rules)
    )
    if of_a_course:
        opening = _course(asked, opening)
    elif of_a_position:
        opening = _game(asked, opening)
    if asked.get("page", opening.page) != opening.page:
        deciding = "opponent" if "opponent" in asked else (of_a_course or of_a_position)[0]
        raise _clash("page", deciding)
    return opening


def _keys_in(query: str) -> dict[str, str]:
    asked: dict[str, str] = {}
    for typed, text in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        # An address that is copied out of a page's source has "&amp;" for each "&".
        key, value = typed.strip().lower().removeprefix("amp;"), text.strip()
        if key not in KEYS:
            if meant := difflib.get_close_matches(key, KEYS, n=1, cutoff=0.8):
                raise Refused(
                    msg(
                        "The address has {typed}. Did you mean {meant!r}?",
                        typed=quoted(typed),
                        meant=meant[0],
                    )
                )
            continue
        if not value:
            raise Refused(msg("The address has nothing after {key}=.", key=key))
        if key == "variant":
            value = as_rules(value).code
        if key in _CHOICES and (value := value.lower()) not in _CHOICES[key]:
            choices = ", ".join(_CHOICES[key])
            raise Refused(
                msg(
                    "After {key}= comes one of these, not {text}: {choices}.",
                    key=key,
                    text=quoted(text),
                    choices=choices,
                )
            )
        if asked.setdefault(key, value) != value:
            raise Refused(msg("The address has {key}= twice.", key=key))
    return asked


def _clash(one: str, other: str) -> Refused:
    return Refused(
        msg(
            "In this address {one}= and {other}= do not go together. Leave one out.",
            one=one,
            other=other,
        )
    )


def _course(asked: Mapping[str, str], usual: Opening) -> Opening:
    """A site with lessons of its own opens the built-in course only where a track is named."""
    own = usual.lessons
    name = asked.get("track", None if own else "full")
    rules = as_rules(usual.rules)
    # Only a page of one variant looks for an exercise in the other: any other rules were chosen.
    others = VARIANTS.values() if "variant" not in asked and rules in VARIANTS.values() else ()
    courses = {each: track(name, each) for each in (rules, *others)} if name else {rules: own}
    rules, first = _find(asked["exercise"], courses) if "exercise" in asked else (rules, None)
    lessons = courses[rules]
    return replace(usual, page="learn", rules=rules, lessons=lessons, track=name, first=first)


def _find(wanted: str, courses: Mapping[Rules, Sequence[Lesson]]) -> tuple[Rules, int]:
    for rules, lessons in courses.items():
        for index, lesson in enumerate(lessons):
            if lesson.id.casefold() == wanted.casefold():
                return rules, index
    hint = suggestion(wanted, (lesson.id for lessons in courses.values() for lesson in lessons))
    raise Refused(
        msg("The course that this address names has no exercise {id}.", id=quoted(wanted)) + hint
    )


def _game(asked: Mapping[str, str], usual: Opening) -> Opening:
    page = "computer" if "opponent" in asked or usual.page == "computer" else "friend"
    opening = replace(usual, page=page, level=asked.get("opponent", usual.level))
    if not asked.keys() & {"position", "turn", "dice"}:
        return opening
    dice = [asked["dice"]] if "dice" in asked else []
    turn = asked.get("turn", "white")
    game = Game(usual.rules, position=asked.get("position"), turn=turn, dice=dice)
    if game.winner:
        raise Refused(msg("In the position of this address the game is already over."))
    if dice:
        game.roll()
    return replace(opening, game=game)


def query_for(board: str, viewer: Viewer) -> str:
    """The query that opens what is on show. A `Refused` says why none does."""
    course = viewer.modes[0]
    if course.exercise is None:
        return urlencode(_position_keys(board.partition("?")[0], viewer), safe="():")
    if viewer.mode is not course:
        return "page=learn"
    keys = {"exercise": course.exercise.id}
    if course.track_name:
        keys = {"track": course.track_name, "variant": course.rules_in_force.code, **keys}
    return urlencode(keys)


def _position_keys(page: str, viewer: Viewer) -> dict[str, str]:
    state = viewer.mode.state
    keys = {"variant": state.rules.code}
    if state.phase in (Phase.OPENING, Phase.OVER):
        return {"page": page, **keys}
    keys |= {"position": str(state.position), "turn": state.mover}
    if state.phase is not Phase.ROLL:
        if state.stage or state.dice_left != state.chain[0].dice:
            raise Refused(
                msg("A link opens at the start of a turn. Undo or finish this one first.")
            )
        keys["dice"] = "{}-{}".format(*state.dice_left)
    if (word := viewer.table.seats[Side.BLACK].word) in LEVELS:
        keys["opponent"] = word
    return keys
