"""Drills on entering."""

from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.terms import entry_point
from acey_widgets.lessons.drills.dealer import EARLY, LATE, ME, MIDDLE, Dealer, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    about_to_roll,
    counts,
    is_closed,
    solved_by,
)
from acey_widgets.text.messages import joined, msg

_COUNT_IN = msg(
    "A die counts in from the edge: a 1 enters on 24, a 2 on 23, and so on to a 6 on 19."
)


def _where(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    position = dealer.position(EARLY)
    high_point, low_point = map(entry_point, roll)
    require(not is_closed(position, high_point) and not is_closed(position, low_point))
    return {
        "title": msg("Where do they enter?"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Pick the two points where one die of your {roll} enters a checker.",
            roll=write_roll(roll),
        ),
        "answer": [high_point, low_point],
        "hints": [_COUNT_IN],
        "miss": msg("Count in from the edge of the board, where your route begins."),
        "success": msg(
            "The {high} enters on {high_point}, and the {low} on {low_point}.",
            high=high,
            high_point=high_point,
            low=low,
            low_point=low_point,
        ),
    }


def _join(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    distance = dealer.pick([*roll, sum(roll)])
    point = entry_point(distance)
    position = dealer.position(EARLY, mine={point: 1})
    waiting = position.count(ME, "waiting")
    plays = dealer.few_plays(
        position, roll, lambda end: end.count(ME, point) > 1 and end.count(ME, "waiting") < waiting
    )
    return {
        "title": msg("Send in a partner"),
        "position": position,
        "dice": roll,
        "task": msg("Enter at least one checker, and make your {point}-point.", point=point),
        "goal": {"enter": 1, "make": point},
        **solved_by(
            plays[0],
            msg(
                "Your {point}-point is {distance} in from the edge.",
                point=point,
                distance=distance,
            ),
        ),
        "success": msg("Two checkers together close the point, and cannot be hit."),
    }


def _move_on(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    position = dealer.position(EARLY)
    point = dealer.pick(point for point in range(9, 19) if not position.count(ME, point))
    plays = dealer.few_plays(position, roll, lambda end: end.count(ME, point) > 1)
    return {
        "title": msg("The others can wait"),
        "position": position,
        "dice": roll,
        "task": msg("Make your {point}-point.", point=point),
        "goal": {"make": point},
        **solved_by(
            plays[0], msg("Checkers on the board may move while others are still waiting.")
        ),
        "success": msg("You need not enter everyone before you move on."),
    }


def _how_many(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    held = dealer.closed_entries(dealer.pick((1, 2, 3)))
    position = dealer.position(MIDDLE, dealer.pick((MIDDLE, LATE)), theirs=held)
    entering = [die for die in roll if not is_closed(position, entry_point(die))]
    waiting = position.count(ME, "waiting") - len(entering)
    play = dealer.pick(
        play for play in dealer.plays(position, roll) if play.result.count(ME, "waiting") == waiting
    )
    verdicts = [
        msg("The {die} enters on {point}.", die=die, point=entry_point(die))
        if die in entering
        else msg("The {die} cannot enter: {point} is closed.", die=die, point=entry_point(die))
        for die in roll
    ]
    look = msg(
        "Look at {first} and {second}. Two or more Black checkers close a point.",
        first=entry_point(roll[0]),
        second=entry_point(roll[1]),
    )
    return {
        "title": msg("Open or closed?"),
        **about_to_roll(position, roll, play),
        "task": msg(
            "You are about to roll {roll}. How many waiting checkers can enter?",
            roll=write_roll(roll),
        ),
        "choices": counts(range(3), len(entering), look),
        "goal": {"enter": len(entering)} if entering else {"not": {"enter": 1}},
        "hints": [_COUNT_IN],
        "success": joined(verdicts),
    }


def _way_in(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    blocked, free = dealer.some(roll, 2)
    position = dealer.position(MIDDLE, theirs={entry_point(blocked): 2})
    end = entry_point(sum(roll))
    require(not is_closed(position, entry_point(free)))
    both = not is_closed(position, end)
    return {
        "title": msg("One way in"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Pick every point that a waiting checker can reach, with one die or with both."
        ),
        "answer": [entry_point(free), end] if both else [entry_point(free)],
        "mistakes": [
            {
                "at": entry_point(blocked),
                "say": msg("It is closed, so the {blocked} cannot enter.", blocked=blocked),
            }
        ],
        "hints": [
            msg("Enter with the die that is not blocked. Can that checker go on with the other?")
        ],
        "miss": msg("Count in from the edge. Each die must land on an open point."),
        "success": msg(
            "Only the {free} enters. From there the {blocked} goes on to {end}.",
            free=free,
            blocked=blocked,
            end=end,
        )
        if both
        else msg(
            "Only the {free} enters, and that checker cannot go on: {end} is closed too.",
            free=free,
            end=end,
        ),
    }


DRILLS = (
    Drill("entry", _where),
    Drill("entry", _join),
    Drill("move-before-all-in", _move_on),
    Drill("closed-point", _how_many),
    Drill("open-route", _way_in),
)
