"""The word of advice at every step of a guided game."""

from __future__ import annotations

from acey_widgets.engine.choices import is_race
from acey_widgets.engine.dice import is_acey_deucey
from acey_widgets.engine.routes import legal_routes
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side


def advice(state: State, side: Side) -> str:
    """The rule that matters most just now, for the learner who plays `side`."""
    other = side.opponent.title()
    if state.phase is Phase.OPENING:
        return "Roll to see who starts. You each throw one die, and the higher goes first."
    if state.turn is not side:
        return f"{other} plays by the same rules, the other way round the board."
    if state.phase is Phase.NAME_DOUBLE:
        return (
            "Name a double. Look for one that you can play in full, to keep the rest of the turn."
        )
    if state.phase is Phase.MOVE:
        return _advice_on_moving(state, other)
    if state.position.count(side, "bar"):
        return "You have been hit. The checker on the bar must come back before any other moves."
    return "It is your turn."


def _advice_on_moving(state: State, other: str) -> str:
    side, rules, stage = state.mover, state.rules, state.chain[state.stage]
    mine = state.position.checkers(side)
    if "bar" in mine:
        return (
            f"The bar comes first: bring that checker back in, on an open point in {other}'s home."
        )
    if hit := next((s for route in legal_routes(state) for s in route.steps if s.hit), None):
        return f"{other} has a blot on your {hit.target}-point, and you may hit it if you like."
    if stage.kind is StageKind.COMPLEMENT:
        return f"Now the complement, from the underside of the dice: four {stage.dice[0]}s."
    if stage.kind is StageKind.ROLL and is_acey_deucey(stage.dice):
        return "Acey-deucey! Play the 1 and the 2, and you may then name any double."
    if state.position.all_home(side):
        if rules.exact_bear_off:
            return "Everyone is home. Each die bears off a checker from the point with its number."
        return "Everyone is home, so bear off. A die that is too big takes the farthest back."
    if len(stage.dice) == 4:
        more = " Play all four, and the complement follows." * (
            StageKind.COMPLEMENT in (later.kind for later in state.chain)
        )
        return (
            f"A double is four moves of {stage.dice[0]}. Checkers moved in pairs stay safe.{more}"
        )
    if "waiting" in mine:
        return "Enter a waiting checker, or move one that is in. Two on a point cannot be hit."
    if all(isinstance(place, int) and place <= 12 for place in mine):
        spread = " Spread them over all six points, since only exact numbers bear off."
        return "Bring the last checkers into your home board." + spread * rules.exact_bear_off
    if is_race(state.position):
        return "Nobody can be hit any more. Bring every checker home as fast as you can."
    return "Head for home, and try not to leave a checker alone where it can be hit."
