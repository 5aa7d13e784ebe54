"""Drills on moving."""

from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.terms import FACES, entry_point
from acey_widgets.lessons.drills.dealer import HOME, LATE, ME, MIDDLE, Dealer, Period, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    choices,
    is_closed,
    my_points,
    solved_by,
)
from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.wording import listed


def _two_checkers(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    point = dealer.pick(range(3, 16))
    builders = {point + die: dealer.pick((1, 3)) for die in roll}
    position = dealer.position(MIDDLE, mine=builders, empty=[point])
    plays = dealer.few_plays(position, roll, lambda end: end.count(ME, point) > 1)
    return {
        "title": msg("One die each"),
        "position": position,
        "dice": roll,
        "task": msg("Make your {point}-point.", point=point),
        "goal": {"make": point},
        **solved_by(plays[0], msg("Each die is a move of its own, so two checkers can meet.")),
        "success": msg(
            "The {high} came from {high_point}, and the {low} from {low_point}.",
            high=high,
            high_point=point + high,
            low=low,
            low_point=point + low,
        ),
    }


def _their_way(dealer: Dealer) -> Keys:
    die, point = dealer.pick(FACES[1:]), dealer.pick(range(7, 19))
    position = dealer.position(MIDDLE, theirs={point: 1}, empty=[point + die, point - die])
    return {
        "title": msg("Which way?"),
        "position": position,
        "highlights": [point],
        "task": msg(
            "Black moves the checker on your {point}-point by {die}. Pick where it lands.",
            point=point,
            die=die,
        ),
        "answer": point + die,
        "mistakes": [
            {"at": point - die, "say": msg("You travel that way. Black goes the other way.")}
        ],
        "hints": [msg("Black travels from your 1-point towards your 24-point.")],
        "miss": msg("Count {die} along Black's route.", die=die),
        "success": msg("Your checkers move down your numbers, and Black's move up them."),
    }


def _who_can_play(dealer: Dealer) -> Keys:
    die, other = dealer.some(dealer.roll(), 2)
    position = dealer.position(MIDDLE)
    stuck = [point for point in my_points(position) if is_closed(position, point - die)]
    require(len(stuck) >= 2 and not is_closed(position, entry_point(die)))
    return {
        "title": pmsg("a title", "Blocked"),
        "position": position,
        "dice": (die, other),
        "task": msg(
            "Pick each point of yours from which a closed point blocks the {die}.", die=die
        ),
        "answer": stuck,
        "mistakes": [
            {
                "at": [point - die for point in stuck],
                "say": msg("It blocks a {die}. Pick the point where that {die} starts.", die=die),
            }
        ],
        "hints": [
            msg("Count {die} on from each of your points. Are two Black checkers there?", die=die)
        ],
        "miss": msg("Only two or more Black checkers close a point."),
        "success": msg(
            "A {die} would land on {points}: all closed.",
            die=die,
            points=listed(point - die for point in stuck),
        ),
    }


def _route(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    start = dealer.pick(range(13, 23))
    end = start - high - low
    blocked = dealer.pick([[high], [low], [high, low]])
    stops = {start - die: 2 if die in blocked else dealer.pick((0, 1)) for die in roll}
    position = dealer.position(MIDDLE, mine={start: 1}, theirs=stops, empty=[end])
    play = dealer.pick(dealer.plays(position, roll))
    answers = {msg("Yes, with the {die} first", die=die): die not in blocked for die in roll}
    look = msg(
        "The {high} would stop on {high_point}, and the {low} on {low_point}. Are they open?",
        high=high,
        high_point=start - high,
        low=low,
        low_point=start - low,
    )
    question: Keys = {
        "title": msg("A place to stop"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Can your checker on {start} reach {end} with this {roll}?",
            start=start,
            end=end,
            roll=write_roll(roll),
        ),
        "choices": choices(answers | {msg("No"): len(blocked) == 2}, look),
        "hints": [
            msg("A checker that uses both dice must touch down on an open point in between.")
        ],
    }
    if len(blocked) == 2:
        success = msg(
            "{high_point} and {low_point} are both closed, so it has nowhere to stop.",
            high_point=start - high,
            low_point=start - low,
        )
        return question | {"show": str(play), "success": success}
    stop = start - (low if high in blocked else high)
    return question | {
        "show": f"{start}/{stop}/{end}",
        "goal": {"on": end},
        "success": msg(
            "{shut} is closed, but it can stop on {stop}.", shut=start - blocked[0], stop=stop
        ),
    }


def _both_dice(dealer: Dealer) -> Keys:
    low, start = dealer.pick((1, 2, 3, 4)), dealer.pick(range(13, 23))
    position = dealer.position(
        HOME, LATE, mine={start: 1}, theirs={start - 6: 2}, empty=[start - low, start - low - 6]
    )
    require(any(p > low and not is_closed(position, p - low) for p in my_points(position)[1:]))
    return {
        "title": msg("Use both dice"),
        "position": position,
        "dice": (6, low),
        "task": msg("Only one of your checkers may play the {low}. Pick it.", low=low),
        "answer": start,
        "show": f"{start}/{start - low}/{start - low - 6}",
        "hints": [msg("After the {low}, you must still be able to play the 6.", low=low)],
        "miss": msg("Both dice must be played when they can be. Which checker could play a 6?"),
        "success": msg(
            "Any other {low} would leave no 6 to play, and both dice must be played.", low=low
        ),
    }


def _larger_die(dealer: Dealer) -> Keys:
    high, low = roll = dealer.pick([(6, 5), (6, 4), (5, 4)])
    start = dealer.pick(range(14, 25))
    deep = Period(range(1, low + 1), (0,))
    stops = [start - high, start - low]
    position = dealer.position(
        deep, LATE, mine={start: 1}, theirs={start - high - low: 2}, empty=stops
    )
    return {
        "title": msg("Only one die fits"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Your last checker is on {start}. Pick the point where it must end this turn.",
            start=start,
        ),
        "answer": start - high,
        "show": f"{start}/{start - high}",
        "mistakes": [
            {"at": start - low, "say": msg("When only one die fits, it must be the larger.")}
        ],
        "hints": [
            msg("Both dice would land on {point}, which is closed.", point=start - high - low)
        ],
        "miss": msg("Either die can be played, but not both."),
        "success": msg(
            "Either die fits, but not both, so you must play the larger: the {high}.", high=high
        ),
    }


DRILLS = (
    Drill("one-die-one-move", _two_checkers),
    Drill("direction", _their_way),
    Drill("closed-point", _who_can_play),
    Drill("open-route", _route),
    Drill("both-dice", _both_dice),
    Drill("larger-die", _larger_die),
)
