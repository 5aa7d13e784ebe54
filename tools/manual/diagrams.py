"""A picture of each rule. The engine plays each one, so none can show a move that it forbids."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from acey_widgets import AMERICAN, Arrow, Game, IllegalMove, Replay, Rules, diagram
from acey_widgets.engine.events import Moved


class Scene(NamedTuple):
    """White rolls `dice` and plays `before`. Then `play` is drawn, or the reason for `refused`."""

    position: str
    dice: str
    play: str = ""
    refused: str = ""
    before: str = ""
    rules: Rules | str = "american"


def _house(**options: Any) -> Rules:
    return replace(AMERICAN, **options)


_HOME = "white: 5(2) 4(3) 2(3) 1(2) off(5); black: 6(3) 5(4) 3(2) off(6)"
SCENES = {
    "entering": Scene("black: 22 20(2)", "5-3", play="in/20 in/22"),
    "moving": Scene("white: 20 13(2); black: 17(2) 8(2)", "4-2", play="20/16 13/11"),
    "closed": Scene("white: 20 13(2); black: 17(2) 8(2)", "5-2", refused="13/8"),
    "touching-down": Scene("white: 20 13(2); black: 14(2) 16(2)", "4-2", refused="13/7"),
    "hitting": Scene("white: 20 13(2); black: 16 8(2)", "4-2", play="13/9* 20/18"),
    "bar": Scene("white: bar 13(2); black: 6(2) 5(2)", "4-2", refused="13/9"),
    "both-dice": Scene("white: 24 8 1(13); black: 7(2) 11(2)", "6-4", refused="8/4"),
    "larger-die": Scene("white: 13 1(14); black: 22(2)", "6-4", refused="13/9"),
    "doubles": Scene("white: 20(2) 13(2); black: 19(2)", "3-3", play="20/17(2) 13/10(2)"),
    "acey-deucey": Scene("white: 20(2) 13(2); black: 19(2)", "1-2", play="in/24 in/23"),
    "forfeit": Scene("white: bar(2) 13(2); black: 2(2) 6(2)", "1-2", play="bar/24"),
    "bearing-off": Scene(_HOME, "4-2", play="4/off 2/off"),
    "winning": Scene("white: 3 off(14); black: 6(3) 5(2) off(10)", "3-1", play="3/off"),
    "complement": Scene(
        "white: 20(4); black: 19(2)", "5-5", "15/13(4)", before="20/15(4)", rules="european"
    ),
    "high-die": Scene(_HOME, "6-3", play="5/off 5/2"),
    "exact": Scene(_HOME, "6-4", refused="5/off", rules="navy"),
    "freeze": Scene(_HOME, "4-2", refused="5/3", rules="european"),
    "enter-all-first": Scene(
        "white: 20(2)", "4-2", refused="20/16", rules=_house(enter_all_first=True)
    ),
    "cross-after-entering": Scene(
        "white: 15(2)", "4-2", refused="15/11", rules=_house(cross_after_entering=True)
    ),
    "start-roll": Scene("black: 19 21", "5-3", rules=_house(start_roll="six")),
}


def pictures() -> Iterator[tuple[str, str]]:
    """Each file's name, and its SVG."""
    opening = Game(dice=["5-2"])
    opening.roll()
    yield "starting.svg", diagram(opening, caption="White's 5 beats Black's 2, so White starts.")
    scored = Game(
        _house(scoring="per_checker"), position="white: off(15); black: 6(3) 5(2) off(10)"
    )
    yield "scoring.svg", diagram(scored, caption=f"White scores {scored.score} points.")
    again = Game("navy", position="white: 20(4); black: 19(2)", turn="white", dice=["5-5"])
    again.roll()
    again.play("20/15(4)")
    yield "roll-again.svg", diagram(again)
    for name, scene in SCENES.items():
        yield f"{name}.svg", _picture(scene)


def _picture(scene: Scene) -> str:
    game = Game(scene.rules, position=scene.position, turn="white", dice=[scene.dice])
    game.roll()
    if scene.before:
        game.play(scene.before)
    if lost := game.state.lost:
        return diagram(game, side="white", caption=lost.why.message)
    after = game.copy()
    try:
        after.play(scene.play or scene.refused)
    except IllegalMove as error:
        if not scene.refused:
            raise
        tried = Arrow(scene.refused, color="#e5484d", label="no")
        return diagram(game, arrows=[tried], highlights=error.refusal.places, caption=error.message)
    if scene.refused:
        raise ValueError(f"{scene.refused} is allowed in {scene.position}.")
    events = (action.events[0] for action in after.history_from(game.action_count))
    steps = Counter(event.step for event in events if isinstance(event, Moved))
    arrows = [Arrow(step, label=f"{n} times" if n > 1 else "") for step, n in steps.items()]
    why = after.state.lost
    return diagram(game, arrows=arrows, caption=why.why.message if why else "")


def chain_replay() -> Replay:
    """One European acey-deucey, with every stage that it earns."""
    game = Game("european", position="black: 22 19(2)", turn="white", dice=["1-2", "6-4"], seed=1)
    game.roll()
    game.play("in/24 in/23")
    game.name_double(5)
    game.play("in/20(4) 20/18(2) in/23(2)")
    game.roll()
    game.play("24/14")
    return Replay(game)
