"""Drills on entering."""

from acey_widgets.engine.dice import ROLLS, write_roll
from acey_widgets.engine.packed import FAR_SIDE
from acey_widgets.engine.terms import CHECKERS, FACES, entry_point
from acey_widgets.lessons.drills.dealer import EARLY, LATE, ME, MIDDLE, Dealer, Period, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    about_to_roll,
    choices,
    counts,
    is_closed,
    my_points,
    solved_by,
)
from acey_widgets.text.messages import joined, msg

_COUNT_IN = msg(
    "A die counts in from the edge: a 1 enters on 24, a 2 on 23, and so on to a 6 on 19."
)


def _where(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    position = dealer.position(EARLY, entering=True)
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
    position = dealer.position(EARLY, mine={point: 1}, entering=True)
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
    position = dealer.position(EARLY, entering=True)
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
    position = dealer.position(MIDDLE, dealer.pick((MIDDLE, LATE)), theirs=held, entering=True)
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
    position = dealer.position(MIDDLE, theirs={entry_point(blocked): 2}, entering=True)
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


def _may_it_move(dealer: Dealer) -> Keys:
    """Where waiting checkers hold the others up, whether one of them does just now."""
    roll, waiting = dealer.roll(), dealer.pick((0, 1, 2))
    first_in = dealer.rules.enter_all_first
    points = range(entry_point(6) if first_in else FAR_SIDE + 1, entry_point(1) + 1)
    position = dealer.position(Period(points, (0,)), LATE, mine={"waiting": waiting})
    start = dealer.pick(point for point in my_points(position) if first_in or point <= 18)
    target = start - roll[0]
    require(not is_closed(position, target) and (first_in or target <= FAR_SIDE))
    require(len((play := dealer.pick(dealer.plays(position, roll))).steps) == 2)
    rule = (
        msg("No checker moves on until all have entered.")
        if first_in
        else msg("No checker moves to 12 or below until all have entered.")
    )
    return {
        "title": msg("Is everyone in?"),
        "position": position,
        "dice": roll,
        "task": msg("May your first move be from {start} to {target}?", start=start, target=target),
        "choices": choices(
            {msg("Yes"): not waiting, msg("No"): bool(waiting)}, msg("Look at your Waiting tray.")
        ),
        "show": str(play) if waiting else f"{start}/{target}",
        "hints": [rule],
        "success": rule,
    }


def _can_start(dealer: Dealer) -> Keys:
    roll, is_in = dealer.pick(ROLLS), dealer.pick((False, False, True))
    mine = {"waiting": CHECKERS - is_in, entry_point(dealer.pick(FACES)): int(is_in)}
    position = dealer.position(EARLY, mine=mine)
    require(not any(is_closed(position, entry_point(die)) for die in roll))
    plays = [play for play in dealer.plays(position, roll) if play.steps]
    rule = (
        msg("With no checker in, you need a roll with a 6. After that, any roll will do.")
        if dealer.rules.start_roll == "six"
        else msg("With no checker in, you need a double or a 1-2. After that, any roll will do.")
    )
    return {
        "title": msg("Can you start?"),
        **about_to_roll(position, roll, *plays[:1]),
        "task": msg(
            "You are about to roll {roll}. Can you enter a checker?", roll=write_roll(roll)
        ),
        "choices": choices(
            {msg("Yes"): bool(plays), msg("No"): not plays},
            msg("Look at the roll, and at whether you have a checker in."),
        ),
        "hints": [rule],
        "success": rule,
    }


DRILLS = (
    Drill("entry", _where),
    Drill("entry", _join, "not enter_all_first"),
    Drill("move-before-all-in", _move_on),
    Drill("closed-point", _how_many),
    Drill("open-route", _way_in, "not enter_all_first"),
    Drill("enter-all-first", _may_it_move),
    Drill("cross-after-entering", _may_it_move),
    Drill("start-roll", _can_start),
)
