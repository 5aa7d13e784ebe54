"""What the query of the static page's address opens on, and the query for what a board shows."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from acey_widgets.analysis.bots.players import LEVELS
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import Phase, Side, quoted, suggestion
from acey_widgets.lessons import TRACKS, Lesson, Progress, track
from acey_widgets.session import boards, pages
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panel import Panel
from acey_widgets.session.table import Seat, Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_OF_A_COURSE = ("track", "exercise")
_OF_A_POSITION = ("position", "turn", "dice", "opponent")
KEYS = ("page", "variant", *_OF_A_COURSE, *_OF_A_POSITION)
"""The page itself reads `theme` and `language`. Keys that mail and social sites add are ignored."""

_CHOICES: Mapping[str, Iterable[str]] = {
    "page": pages.BOARD_PAGES,
    "variant": VARIANTS,
    "track": TRACKS,
    "turn": tuple(Side),
    "opponent": LEVELS,
}


class Opening(NamedTuple):
    """A page, and the board that it has."""

    page: str
    viewer: Viewer
    panels: list[Panel]


def read_query(query: str, lessons: Sequence[Lesson]) -> Opening | None:
    """What the query asks for, if anything. A `Refused` says what is wrong with it."""
    asked = _keys_in(query)
    of_a_course = [key for key in asked if key in _OF_A_COURSE]
    of_a_position = [key for key in asked if key in _OF_A_POSITION]
    if of_a_course and of_a_position:
        raise _clash(of_a_course[0], of_a_position[0])
    if of_a_course:
        opening = _course(asked, lessons)
    elif of_a_position:
        opening = _game(asked)
    elif asked:
        page = asked.get("page", "learn")
        return Opening(page, *pages.open_page(page, lessons, asked.get("variant", "american")))
    else:
        return None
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


def _course(asked: Mapping[str, str], own: Sequence[Lesson]) -> Opening:
    """A site with lessons of its own opens the built-in course only where a track is named."""
    name = asked.get("track", None if own else "full")
    variants = [asked["variant"]] if "variant" in asked else list(VARIANTS)
    courses = [track(name, variant) for variant in variants] if name else [own]
    wanted = asked.get("exercise")
    lessons, first = _find(wanted, courses) if wanted else (courses[0], None)
    viewer = boards.viewer_at(Table(Game()))
    course = Exercising(viewer, lessons, Progress(), first, track_name=name)
    return Opening("learn", viewer, boards.exercising(course))


def _find(wanted: str, courses: Sequence[Sequence[Lesson]]) -> tuple[Sequence[Lesson], int]:
    for lessons in courses:
        for index, lesson in enumerate(lessons):
            if lesson.id.casefold() == wanted.casefold():
                return lessons, index
    hint = suggestion(wanted, (lesson.id for lessons in courses for lesson in lessons))
    raise Refused(
        msg("The course that this address names has no exercise {id}.", id=quoted(wanted)) + hint
    )


def _game(asked: Mapping[str, str]) -> Opening:
    variant, level = asked.get("variant", "american"), asked.get("opponent")
    if level and not asked.keys() & {"position", "turn", "dice"}:
        return Opening("computer", *pages.open_page("computer", variant=variant, level=level))
    page = "computer" if level or asked.get("page") == "computer" else "friend"
    dice = [asked["dice"]] if "dice" in asked else []
    game = Game(variant, position=asked.get("position"), turn=asked.get("turn", "white"), dice=dice)
    if game.winner:
        raise Refused(msg("In the position of this address the game is already over."))
    if dice:
        game.roll()
    seat = Seat.of(pages.opponent_on(page, level or pages.FIRST_LEVEL))
    viewer = boards.viewer_at(Table(game, {Side.BLACK: seat}))
    return Opening(page, viewer, boards.playing(viewer))


def query_for(page: str, viewer: Viewer) -> str:
    """The query that opens what is on show. A `Refused` says why none does."""
    course = viewer.modes[0]
    if not isinstance(course, Exercising):
        return urlencode(_position_keys(page, viewer), safe="():")
    if viewer.mode is not course:
        return "page=learn"
    keys = {"exercise": course.exercise.id}
    if course.track_name:
        keys = {"track": course.track_name, "variant": course.exercise.variant, **keys}
    return urlencode(keys)


def _position_keys(page: str, viewer: Viewer) -> dict[str, str]:
    state = viewer.mode.state
    if state.rules.house_rules:
        raise Refused(msg("A link cannot hold house rules. Download the game instead."))
    keys = {"variant": state.rules.variant}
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
