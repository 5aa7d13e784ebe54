"""The word of advice at every step of a guided game."""

from __future__ import annotations

from acey_widgets.engine.choices import is_race
from acey_widgets.engine.dice import is_acey_deucey
from acey_widgets.engine.routes import legal_routes
from acey_widgets.engine.stages import StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, Side
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.wording import faces

_YOUR_TURN = msg("It is your turn.")
_TO_START = {
    "six": msg("You need a roll with a 6 to bring your first checker in."),
    "double": msg("You need a double or a 1-2 to bring your first checker in."),
}


def advice(state: State, side: Side) -> str:
    """The rule that matters most just now, for the learner who plays `side`."""
    other = side.opponent.noun
    if state.phase is Phase.OPENING:
        return msg("Roll to see who starts. You each throw one die, and the higher goes first.")
    if state.turn is not side:
        return msg("{side} plays by the same rules, the other way round the board.", side=other)
    if state.phase is Phase.NAME_DOUBLE:
        if state.chain[-1].kind is StageKind.NAMED_DOUBLE:
            return msg("Name a double. Look for one that you can play in full.")
        return msg(
            "Name a double. Look for one that you can play in full, to keep the rest of the turn."
        )
    if state.phase is Phase.MOVE:
        return _advice_on_moving(state, other)
    if state.position.count(side, "bar"):
        return msg(
            "You have been hit. The checker on the bar must come back before any other moves."
        )
    if state.position.checkers(side).keys() <= {"waiting", "off"}:
        return _TO_START.get(state.rules.start_roll, _YOUR_TURN)
    return _YOUR_TURN


def _advice_on_moving(state: State, other: str) -> str:
    side, rules, stage = state.mover, state.rules, state.chain[state.stage]
    mine = state.position.checkers(side)
    if "bar" in mine:
        return msg(
            "The bar comes first: bring that checker back in, on an open point in {side}'s home.",
            side=other,
        )
    if hit := next((s for route in legal_routes(state) for s in route.steps if s.hit), None):
        return msg(
            "{side} has a blot on your {point}-point, and you may hit it if you like.",
            side=other,
            point=hit.target,
        )
    if stage.kind is StageKind.COMPLEMENT:
        return msg(
            "Now the complement, from the underside of the dice: four {faces}.",
            faces=faces(stage.dice[0]),
        )
    if stage.kind is StageKind.ROLL and is_acey_deucey(stage.dice):
        return msg("Acey-deucey! Play the 1 and the 2, and you may then name any double.")
    if state.position.all_home(side):
        if rules.exact_bear_off and not rules.freeze_when_home:
            return msg("Everyone is home. Only a point's own number bears off, but you may move.")
        if rules.exact_bear_off:
            return msg(
                "Everyone is home. Each die bears off a checker from the point with its number."
            )
        return msg("Everyone is home, so bear off. A die that is too big takes the farthest back.")
    if len(stage.dice) == 4:
        pairs = msg(
            "A double is four moves of {die}. Checkers moved in pairs stay safe.", die=stage.dice[0]
        )
        if StageKind.COMPLEMENT in (later.kind for later in state.chain):
            return joined([pairs, msg("Play all four, and the complement follows.")])
        return pairs
    if "waiting" in mine and rules.enter_all_first:
        return msg("Enter your waiting checkers: none may move on until all are in.")
    if "waiting" in mine and rules.cross_after_entering:
        return msg("Enter a waiting checker, or move one as far as 13. To go on, all must be in.")
    if "waiting" in mine:
        return msg("Enter a waiting checker, or move one that is in. Two on a point cannot be hit.")
    if all(isinstance(place, int) and place <= 12 for place in mine):
        last = msg("Bring the last checkers into your home board.")
        spread = msg("Spread them over all six points, since only exact numbers bear off.")
        return joined([last, spread]) if rules.exact_bear_off and rules.freeze_when_home else last
    if is_race(state.position):
        return msg("Nobody can be hit any more. Bring every checker home as fast as you can.")
    return msg("Head for home, and try not to leave a checker alone where it can be hit.")
