"""Drills on doubles."""

from acey_widgets.engine.dice import complement_of
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.position import Position
from acey_widgets.engine.terms import FACES
from acey_widgets.lessons.drills.chains import fits, in_full, to_the_end, what_it_gives
from acey_widgets.lessons.drills.dealer import EARLY, HOME, LATE, ME, MIDDLE, Dealer, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    about_to_roll,
    choices,
    points_hit,
    solved_by,
)
from acey_widgets.text.messages import msg
from acey_widgets.text.wording import faces, points

_WHAT_A_DOUBLE_GIVES = {
    (4, False): msg("A double is played four times, and earns nothing more."),
    (4, True): msg("This double gives four {faces}, then another roll."),
    (8, False): msg("This double gives four {faces}, then four {others}, and nothing more."),
    (8, True): msg("This double gives four {faces}, then four {others}, then another roll."),
}


def _hops(dealer: Dealer) -> Keys:
    die, blot = dealer.pick(FACES[1:]), dealer.pick(range(2, 12))
    position = dealer.position(EARLY, theirs={blot: 1}, empty=[blot + die, blot + 2 * die])
    plays = dealer.few_plays(position, (die, die), lambda end: blot in points_hit(position, end))
    complement = dealer.rules.doubles_complement
    play, *then = to_the_end(dealer, plays, die, lambda _: True, complement=complement)
    task = (
        msg("Use your four {faces} or their complement to hit the blot on {blot}.")
        if complement
        else msg("Use your four {faces} to hit the blot on {blot}.")
    )
    hint = msg("Count back from the blot in {faces}, until you find a checker.", faces=faces(die))
    return {
        "title": msg("Hop by hop"),
        "position": position,
        "dice": (die, die),
        "task": task.format(faces=faces(die), blot=blot),
        "goal": {"hit": blot},
        **solved_by(play, hint, then),
        "success": msg("A double is four moves, and one checker may take any number of them."),
    }


def _pairs(dealer: Dealer) -> Keys:
    die, position = dealer.pick(FACES), dealer.position(EARLY)
    end = dealer.pick(dealer.plays(position, (die, die))).result
    new = [p for p in range(24, 0, -1) if end.count(ME, p) > 1 and not position.count(ME, p)]
    require(new)

    def all_made(end: Position) -> bool:
        return all(end.count(ME, point) > 1 for point in new)

    plays = dealer.few_plays(position, (die, die), all_made)
    complement = dealer.rules.doubles_complement
    require(line := to_the_end(dealer, plays, die, all_made, complement=complement))
    task = (
        msg("Play your {faces} and their complement, and end with your {points} made.")
        if complement
        else msg("Use your four {faces} to make your {points}.")
    )
    hint = msg("You have four {faces}, to share among checkers as you like.", faces=faces(die))
    return {
        "title": msg("Share the four moves"),
        "position": position,
        "dice": (die, die),
        "task": task.format(faces=faces(die), points=points(new)),
        "goal": {"make": new},
        **solved_by(line[0], hint, line[1:]),
        "success": msg("A double can move two checkers together, and that makes a point."),
    }


def _whole_turn(dealer: Dealer) -> Keys:
    die, position = dealer.pick(FACES), dealer.position(dealer.pick((EARLY, MIDDLE)))
    complement = dealer.rules.doubles_complement
    require(plays := in_full(dealer, position, die, complement=complement))
    right = (8 if complement else 4, dealer.rules.doubles_reroll)
    rule = _WHAT_A_DOUBLE_GIVES[right].format(faces=faces(die), others=faces(complement_of(die)))
    wrong = [(4, False), (4, True), (8, True)]
    return what_it_gives(position, (die, die), [*plays], right, wrong, rule)


def _underside(dealer: Dealer) -> Keys:
    die, position = dealer.pick(FACES), dealer.position(dealer.pick((EARLY, MIDDLE)))
    require(plays := in_full(dealer, position, die, complement=True))
    numbers = sorted(
        [complement_of(die), *dealer.some((n for n in FACES if n != complement_of(die)), 2)]
    )
    answers = {
        msg("Four {numbers}", numbers=faces(number)): number == complement_of(die)
        for number in numbers
    }
    return {
        "title": msg("The complement"),
        **about_to_roll(position, (die, die), *plays),
        "task": msg(
            "You are about to roll {die}-{die}. After the four {faces}, what do you play?",
            die=die,
            faces=faces(die),
        ),
        "choices": choices(answers, msg("The two numbers add up to 7.")),
        "goal": {"earn": "complement"},
        "hints": [msg("It is the number on the underside of the dice.")],
        "success": msg(
            "{die} and {other} make 7, so the complement is four {others}.",
            die=die,
            other=complement_of(die),
            others=faces(complement_of(die)),
        ),
    }


def keep_complement(dealer: Dealer) -> Keys:
    """A double that most plays would leave with a complement that does not fit."""
    die = dealer.pick((1, 2, 3))
    other = complement_of(die)
    outside = dict.fromkeys(dealer.some(range(8, 23), dealer.pick((2, 3))), 1)
    position = dealer.position(HOME, dealer.pick((MIDDLE, LATE)), mine=outside)
    plays = dealer.few_plays(position, (die, die), lambda end: fits(dealer, end, other))
    (rest,) = in_full(dealer, plays[0].result, other, complement=False)
    return {
        "title": msg("Earn the extra roll"),
        "position": position,
        "dice": (die, die),
        "task": msg(
            "Play all four {faces} and all four {others}, to earn another roll.",
            faces=faces(die),
            others=faces(other),
        ),
        "goal": {"earn": "roll_again"},
        "solution": [str(plays[0]), str(rest)],
        "hints": [
            msg(
                "Before you move, work out where four {others} could come from.",
                others=faces(other),
            ),
            msg(
                "Play the {faces} like this: {moves}.",
                faces=faces(die),
                moves=in_words(plays[0].steps),
            ),
        ],
        "success": msg(
            "Your {faces} left room for all four {others}, so you roll again.",
            faces=faces(die),
            others=faces(other),
        ),
    }


DRILLS = (
    Drill("doubles", _hops),
    Drill("doubles", _pairs),
    Drill("plain-doubles", _whole_turn),
    Drill("complement", _underside),
    Drill("doubles-reroll", _whole_turn),
    Drill("doubles-reroll", keep_complement, "doubles_complement"),
)
