"""Drills on the roll of 1-2."""

from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.position import Position, blots_of
from acey_widgets.engine.terms import FACES, entry_point
from acey_widgets.lessons.drills.chains import in_full, to_the_end, what_it_gives
from acey_widgets.lessons.drills.dealer import EARLY, LATE, ME, MIDDLE, Dealer, Period, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    about_to_roll,
    choices,
    is_closed,
    points_hit,
)
from acey_widgets.text.messages import msg
from acey_widgets.text.wording import faces, listed

_ROLLS = [(1, 2), (2, 1)]
_DEEP = Period(range(1, 5), (0,))
_WHAT_IT_GIVES = {
    (6, False): msg("Play the 1 and the 2, then a double that you name."),
    (6, True): msg("Play the 1 and the 2, then a double that you name, then roll again."),
    (10, False): msg("Play the 1 and the 2, then a double that you name, then its complement."),
    (10, True): msg(
        "Play the 1 and the 2, then a double that you name, then its complement, then roll again."
    ),
}


def ready_to_name(dealer: Dealer, position: Position) -> tuple[Position, Keys]:
    """Play a 1-2 in full. Gives where it ends, and the keys of an exercise that starts there."""
    plays = dealer.plays(position, (2, 1))
    require(plays)
    play = min(dealer.some(plays, len(plays)), key=lambda each: len(blots_of(each.result, ME)))
    require(len(play.steps) == 2)
    return play.result, {"position": position, "dice": dealer.pick(_ROLLS), "played": str(play)}


def _name_a_hit(dealer: Dealer) -> Keys:
    blot = dealer.pick(range(2, 13))
    position, start = ready_to_name(dealer, dealer.position(EARLY, theirs={blot: 1}))
    hits = {
        die: play
        for die in FACES
        for play in dealer.plays(position, (die, die))
        if blot in points_hit(position, play.result)
    }
    require(0 < len(hits) <= 2)
    die, complement = min(hits), dealer.rules.acey_deucey_complement
    line = to_the_end(dealer, [hits[die]], die, lambda _: True, complement=complement)
    return {
        "title": msg("Name your shot"),
        **start,
        "task": msg(
            "Your 1-2 is played. Name a double, and hit the blot on {blot} with it or its "
            "complement.",
            blot=blot,
        )
        if complement
        else msg(
            "Your 1-2 is played. Name a double that hits the blot on {blot}, and hit it.", blot=blot
        ),
        "goal": {"hit": blot},
        "solution": [f"double {die}", *map(str, line)],
        "hints": [
            msg("Count back from the blot in equal hops, over open points."),
            msg("Try {faces}.", faces=faces(die)),
        ],
        "success": msg("You choose the number, so choose one that lands where you want."),
    }


def _name_one_that_fits(dealer: Dealer) -> Keys:
    back = dealer.pick(range(14, 25))
    held = {back - die: 2 for die in (6, *dealer.some(FACES[1:5], 2))}
    dealt = dealer.position(_DEEP, LATE, mine={back: 2}, theirs=held)
    position, start = ready_to_name(dealer, dealt)
    complement = dealer.rules.acey_deucey_complement
    ways = {die: in_full(dealer, position, die, complement=complement) for die in FACES}
    numbers = [die for die in FACES if ways[die]]
    require(0 < len(numbers) <= 3 and 6 not in numbers)
    return {
        "title": msg("A double that fits"),
        **start,
        "task": msg(
            "Your 1-2 is played. Name a double, and play it so that you earn another roll."
        ),
        "goal": {"earn": "roll_again"},
        "solution": [f"double {numbers[-1]}", *map(str, ways[numbers[-1]])],
        "hints": [
            msg("All four moves must fit, and then all four of the complement.")
            if complement
            else msg("All four moves must fit, or the extra roll is lost."),
            msg("Try {faces}.", faces=faces(numbers[-1])),
        ],
        "success": msg(
            "Only double {numbers} could earn that roll. You may name any other, but it cuts your "
            "turn short.",
            numbers=listed(numbers, "or"),
        ),
    }


def _whole_turn(dealer: Dealer) -> Keys:
    position, die = dealer.position(EARLY), dealer.pick(FACES)
    after, start = ready_to_name(dealer, position)
    complement = dealer.rules.acey_deucey_complement
    require(plays := in_full(dealer, after, die, complement=complement))
    right = (10 if complement else 6, dealer.rules.acey_deucey_reroll)
    rule, wrong = _WHAT_IT_GIVES[right], [(6, False), (6, True), (10, True)]
    script = [start["played"], f"double {die}", *plays]
    return what_it_gives(position, dealer.pick(_ROLLS), script, right, wrong, rule)


def _is_it_one(dealer: Dealer) -> Keys:
    position, roll = dealer.position(EARLY), dealer.pick(_ROLLS)
    _, start = ready_to_name(dealer, position)
    others = [dealer.pick([(1, 1), (2, 2)]), (dealer.pick(FACES[2:]), dealer.pick((1, 2)))]
    answers = {write_roll(each): each == roll for each in dealer.some([roll, *others], 3)}
    return {
        "title": msg("Which is the acey-deucey?"),
        **about_to_roll(position, roll, start["played"]),
        "task": msg("Which of these rolls would let you name a double?"),
        "choices": choices(
            answers, msg("That roll lacks the 1 or the 2. An acey-deucey needs both.")
        ),
        "goal": {"earn": "named_double"},
        "hints": [msg("An ace is a 1, and a deuce is a 2.")],
        "success": msg("It takes a 1 and a 2 together, in either order."),
    }


def _cut_short(dealer: Dealer) -> Keys:
    blocked, on_bar = dealer.pick((2, 1)), dealer.pick((1, 2))
    shut = entry_point(blocked)
    position = dealer.position(MIDDLE, LATE, mine={"bar": on_bar}, theirs={shut: 2})
    require(not is_closed(position, entry_point(2 if blocked == 1 else 1)))
    play = dealer.pick(dealer.plays(position, (2, 1)))
    whole = len(play.steps) == 2
    require(whole == (on_bar == 1))
    look = msg("A double is named only after both the 1 and the 2 are played. Can they be?")
    return {
        "title": msg("Earned, or forfeited?"),
        **about_to_roll(position, dealer.pick(_ROLLS), play),
        "task": msg("You are about to roll an acey-deucey. Will you get to name a double?"),
        "choices": choices({msg("Yes"): whole, msg("No"): not whole}, look),
        "goal": {"earn" if whole else "forfeit": "named_double"},
        "hints": [msg("The bar comes first. A 1 comes back on 24, and a 2 on 23.")],
        "success": msg(
            "{shut} is closed, but one die clears the bar, and then the other is free.", shut=shut
        )
        if whole
        else msg(
            "{shut} is closed, so one checker stays on the bar. The lost die forfeits the rest.",
            shut=shut,
        ),
    }


DRILLS = (
    Drill("acey-deucey", _name_a_hit),
    Drill("blocked-double", _name_one_that_fits, "acey_deucey_reroll"),
    Drill("acey-deucey-reroll", _whole_turn),
    Drill("plain-acey-deucey", _whole_turn),
    Drill("named-complement", _whole_turn),
    Drill("one-and-two", _is_it_one),
    Drill("forfeit", _cut_short),
)
