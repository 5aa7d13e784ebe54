"""Drills on moving."""

from acey_widgets.engine.terms import FACES
from acey_widgets.lessons.drills.dealer import HOME, LATE, ME, MIDDLE, Dealer, Period, require
from acey_widgets.lessons.drills.drill import (
    Drill,
    Keys,
    choices,
    is_closed,
    my_points,
    solved_by,
    written,
)
from acey_widgets.text.wording import listed


def _two_checkers(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    point = dealer.pick(range(3, 16))
    builders = {point + die: dealer.pick((1, 3)) for die in roll}
    position = dealer.position(MIDDLE, mine=builders, empty=[point])
    plays = dealer.few_plays(position, roll, lambda end: end.count(ME, point) > 1)
    return {
        "title": "One die each",
        "position": position,
        "dice": roll,
        "task": f"Make your {point}-point.",
        "goal": {"make": point},
        **solved_by(plays[0], "Each die is a move of its own, so two checkers can meet."),
        "success": f"The {high} came from {point + high}, and the {low} from {point + low}.",
    }


def _their_way(dealer: Dealer) -> Keys:
    die, point = dealer.pick(FACES[1:]), dealer.pick(range(7, 19))
    position = dealer.position(MIDDLE, theirs={point: 1}, empty=[point + die, point - die])
    return {
        "title": "Which way?",
        "position": position,
        "highlights": [point],
        "task": f"Black moves the checker on your {point}-point by {die}. Pick where it lands.",
        "answer": point + die,
        "mistakes": [{"at": point - die, "say": "You travel that way. Black goes the other way."}],
        "hints": ["Black travels from your 1-point towards your 24-point."],
        "miss": f"Count {die} along Black's route.",
        "success": "Your checkers move down your numbers, and Black's move up them.",
    }


def _who_can_play(dealer: Dealer) -> Keys:
    die, other = dealer.some(dealer.roll(), 2)
    position = dealer.position(MIDDLE)
    stuck = [point for point in my_points(position) if is_closed(position, point - die)]
    require(len(stuck) >= 2)
    return {
        "title": "Blocked",
        "position": position,
        "dice": (die, other),
        "task": f"Pick each point of yours from which a closed point blocks the {die}.",
        "answer": stuck,
        "hints": [f"Count {die} on from each of your points. Are two Black checkers there?"],
        "miss": "Only two or more Black checkers close a point.",
        "success": f"A {die} would land on {listed(point - die for point in stuck)}: all closed.",
    }


def _route(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    start = dealer.pick(range(13, 23))
    end = start - high - low
    blocked = dealer.pick([[high], [low], [high, low]])
    stops = {start - die: 2 if die in blocked else dealer.pick((0, 1)) for die in roll}
    position = dealer.position(MIDDLE, mine={start: 1}, theirs=stops, empty=[end])
    play = dealer.pick(dealer.plays(position, roll))
    answers = {f"Yes, with the {die} first": die not in blocked for die in roll}
    look = (
        f"The {high} would stop on {start - high}, and the {low} on {start - low}. Are they open?"
    )
    question: Keys = {
        "title": "A place to stop",
        "position": position,
        "dice": roll,
        "task": f"Can your checker on {start} reach {end} with this {written(roll)}?",
        "choices": choices(answers | {"No": len(blocked) == 2}, look),
        "hints": ["A checker that uses both dice must touch down on an open point in between."],
    }
    if len(blocked) == 2:
        success = f"{start - high} and {start - low} are both closed, so it has nowhere to stop."
        return question | {"show": str(play), "success": success}
    stop = start - (low if high in blocked else high)
    return question | {
        "show": f"{start}/{stop}/{end}",
        "goal": {"on": end},
        "success": f"{start - blocked[0]} is closed, but it can stop on {stop}.",
    }


def _both_dice(dealer: Dealer) -> Keys:
    low, start = dealer.pick((1, 2, 3, 4)), dealer.pick(range(13, 23))
    position = dealer.position(
        HOME, LATE, mine={start: 1}, theirs={start - 6: 2}, empty=[start - low, start - low - 6]
    )
    require(any(p > low and not is_closed(position, p - low) for p in my_points(position)[1:]))
    return {
        "title": "Use both dice",
        "position": position,
        "dice": (6, low),
        "task": f"Only one of your checkers may play the {low}. Pick it.",
        "answer": start,
        "show": f"{start}/{start - low}/{start - low - 6}",
        "hints": [f"After the {low}, you must still be able to play the 6."],
        "miss": "Both dice must be played when they can be. Which checker could play a 6?",
        "success": f"Any other {low} would leave no 6 to play, and both dice must be played.",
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
        "title": "Only one die fits",
        "position": position,
        "dice": roll,
        "task": f"Your last checker is on {start}. Pick the point where it must end this turn.",
        "answer": start - high,
        "show": f"{start}/{start - high}",
        "mistakes": [{"at": start - low, "say": "When only one die fits, it must be the larger."}],
        "hints": [f"Both dice would land on {start - high - low}, which is closed."],
        "miss": "Either die can be played, but not both.",
        "success": f"Either die fits, but not both, so you must play the larger: the {high}.",
    }


DRILLS = (
    Drill("one-die-one-move", _two_checkers),
    Drill("direction", _their_way),
    Drill("closed-point", _who_can_play),
    Drill("open-route", _route),
    Drill("both-dice", _both_dice),
    Drill("larger-die", _larger_die),
)
