"""Drills on hitting, and on the bar."""

from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.position import blots_of
from acey_widgets.engine.terms import entry_point
from acey_widgets.lessons.drills.dealer import LATE, ME, MIDDLE, Dealer, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    about_to_roll,
    choices,
    counts,
    is_closed,
    points_hit,
    solved_by,
)
from acey_widgets.text.messages import msg


def _long_shot(dealer: Dealer) -> Keys:
    roll, blot = dealer.roll(), dealer.pick(range(3, 14))
    position = dealer.position(MIDDLE, theirs={blot: 1}, empty=[blot + die for die in roll])
    plays = dealer.few_plays(position, roll, lambda end: points_hit(position, end))
    require(all(blot in points_hit(position, play.result) for play in plays))
    return {
        "title": msg("Find the hit"),
        "position": position,
        "dice": roll,
        "task": msg("Hit a blot."),
        "goal": {"hit": True},
        **solved_by(
            plays[0], msg("One checker can use both dice, and go {total} in all.", total=sum(roll))
        ),
        "miss": msg("Neither die hits by itself here. Which checker could use both?"),
        "success": msg(
            "It took both dice to reach {blot}. Black's checker starts all over again.", blot=blot
        ),
    }


def _two_hits(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    position = dealer.position(MIDDLE, theirs=dict.fromkeys(dealer.some(range(3, 23), 2), 1))
    plays = dealer.few_plays(position, roll, lambda end: len(points_hit(position, end)) == 2)
    hint = (
        msg("Each die must hit. Do not forget your waiting checkers.")
        if position.count(ME, "waiting")
        else msg("Each die must hit.")
    )
    return {
        "title": msg("Two at once"),
        "position": position,
        "dice": roll,
        "task": msg("Hit two blots."),
        "goal": {"hits": 2},
        **solved_by(plays[0], hint),
        "success": msg("Black must bring both back from the bar before anything else moves."),
    }


def _hit_safely(dealer: Dealer) -> Keys:
    roll, blot = dealer.roll(), dealer.pick(range(3, 19))
    position = dealer.position(MIDDLE, mine={blot + dealer.pick(roll): 1}, theirs={blot: 1})
    plays = dealer.few_plays(
        position, roll, lambda end: points_hit(position, end) and not blots_of(end, ME)
    )
    return {
        "title": msg("Hit and be safe"),
        "position": position,
        "dice": roll,
        "task": msg("Hit a blot, and leave no blot of your own."),
        "goal": {"hit": True, "safe": True},
        "punish": True,
        **solved_by(plays[0], msg("The checker that hits needs a partner, or must run on to one.")),
        "success": msg("Black is on the bar, and has nothing to aim at."),
    }


def _ambush(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    die = dealer.pick(roll)
    position = dealer.position(
        MIDDLE, dealer.pick((MIDDLE, LATE)), theirs={entry_point(die): 1}, entering=True
    )
    plays = dealer.few_plays(position, roll, lambda end: points_hit(position, end))
    require(all(any(s.hit and s.source == "waiting" for s in play.steps) for play in plays))
    return {
        "title": msg("Out of nowhere"),
        "position": position,
        "dice": roll,
        "task": msg("Hit a blot."),
        "goal": {"hit": True},
        **solved_by(plays[0], msg("A waiting checker can hit as it enters.")),
        "miss": msg("Your waiting checkers can hit too."),
        "success": msg(
            "A checker hits as it enters, and this blot had nearly finished its journey."
        ),
    }


def _back_and_hit(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    back, hitting = dealer.some(roll, 2)
    blot = dealer.pick(range(3, 15))
    position = dealer.position(
        MIDDLE,
        mine={"bar": 1, blot + hitting: dealer.pick((1, 2, 3))},
        theirs={blot: 1},
        empty=[entry_point(back), entry_point(hitting), blot + back],
    )
    require(blot + hitting < entry_point(6) and blot != entry_point(sum(roll)))  # another must hit
    plays = dealer.few_plays(position, roll, lambda end: blot in points_hit(position, end))
    # With a checker on both entry points, or on neither, either die may have cleared the bar.
    by_back, by_hitting = {"on": entry_point(back)}, {"on": entry_point(hitting)}
    wrong_die = msg(
        "You came back with the {hitting}, which the hit needs. Come back with the {back}.",
        back=back,
        hitting=hitting,
    )
    right_die = msg(
        "The {back} was the right die to come back with. Now find the hit with the {hitting}.",
        back=back,
        hitting=hitting,
    )
    return {
        "title": msg("The bar first"),
        "position": position,
        "dice": roll,
        "task": msg("Hit the blot on {blot}.", blot=blot),
        "goal": {"hit": blot},
        **solved_by(plays[0], msg("The bar comes first. Which die must you keep for the hit?")),
        "mistakes": [
            {"when": by_hitting | {"not": by_back}, "say": wrong_die},
            {"when": by_back | {"not": by_hitting}, "say": right_die},
        ],
        "miss": msg(
            "The {back} must clear the bar, and the {hitting} must hit.", back=back, hitting=hitting
        ),
        "success": msg(
            "The {back} cleared the bar, which left the {hitting} free to hit.",
            back=back,
            hitting=hitting,
        ),
    }


def _stuck(dealer: Dealer) -> Keys:
    roll, on_bar = dealer.roll(), dealer.pick((1, 2, 2))
    held = dealer.closed_entries(dealer.pick((3, 4)))
    position = dealer.position(MIDDLE, LATE, mine={"bar": on_bar}, theirs=held)
    plays = dealer.plays(position, roll)[:1]
    moves = sum(len(play.steps) for play in plays)
    shut = [entry_point(die) for die in roll if is_closed(position, entry_point(die))]
    require(shut and (moves == 2 or on_bar == 2 or len(shut) == 2))
    reasons = (
        msg(
            "{first} and {second} are closed, so you lose the whole roll.",
            first=entry_point(roll[0]),
            second=entry_point(roll[1]),
        ),
        msg(
            "One comes back, but {shut} is closed. One stays on the bar, so a die is lost.",
            shut=shut[0],
        ),
        msg(
            "{shut} is closed, but the other die clears the bar. Then any checker may move.",
            shut=shut[0],
        ),
    )
    look = msg("See which die can come back, and whether the bar is empty after that.")
    return {
        "title": msg("On the bar"),
        **about_to_roll(position, roll, *plays),
        "task": msg(
            "You are about to roll {roll}. How many of the two dice will you play?",
            roll=write_roll(roll),
        ),
        "choices": counts(range(3), moves, look),
        "goal": {"moves": moves},
        "hints": [msg("Nothing else may move while you have a checker on the bar.")],
        "success": reasons[moves],
    }


def _bar_or_tray(dealer: Dealer) -> Keys:
    roll, on_bar = dealer.roll(), dealer.pick((0, 1))
    start = dealer.pick(range(9, 19))
    target = start - roll[0]
    position = dealer.position(
        MIDDLE,
        mine={"bar": on_bar, start: 2},
        theirs={target: 1},
        empty=[entry_point(die) for die in roll],
    )
    answers = {
        msg("Yes"): not on_bar,
        msg("No: waiting checkers come first"): False,
        msg("No: the bar comes first"): bool(on_bar),
    }
    hit = f"{start}/{target}"
    return {
        "title": msg("Waiting, or on the bar?"),
        "position": position,
        "dice": roll,
        "task": msg(
            "May your first move be the hit from {start} to {target}?", start=start, target=target
        ),
        "choices": choices(
            answers, msg("Waiting checkers hold nobody up. Is one of yours on the bar?")
        ),
        "show": f"bar/{entry_point(roll[1])} {hit}" if on_bar else hit,
        "goal": {"hit": target},
        "hints": [msg("The bar is down the middle of the board. The Waiting tray is at its side.")],
        "success": msg(
            "Come back with the {die} first. Then you may hit, though others wait.", die=roll[1]
        )
        if on_bar
        else msg("Nothing of yours is on the bar, and waiting checkers can go on waiting."),
    }


DRILLS = (
    Drill("hit", _long_shot),
    Drill("hit", _two_hits),
    Drill("hit", _hit_safely),
    Drill("hit-entering", _ambush, "not enter_all_first"),
    Drill("bar-first", _back_and_hit),
    Drill("bar-blocked", _stuck),
    Drill("bar-is-not-waiting", _bar_or_tray, "not cross_after_entering"),
)
