"""Drills on strategy. Each task asks for something that can be counted, so no answer is a guess."""

from collections.abc import Mapping
from typing import Any

from acey_widgets.analysis.bearoff.endings import mean_turns
from acey_widgets.analysis.odds.rolls import hit_grid
from acey_widgets.engine.dice import complement_of
from acey_widgets.engine.plays import Play
from acey_widgets.engine.position import LANE, Position, blots_of, to_packed
from acey_widgets.engine.terms import CHECKERS, FACES, POINTS, mirror
from acey_widgets.lessons.drills.acey_deucey import ready_to_name
from acey_widgets.lessons.drills.chains import fits, to_the_end
from acey_widgets.lessons.drills.dealer import (
    EARLY,
    HOME,
    LATE,
    ME,
    MIDDLE,
    THEM,
    Dealer,
    Period,
    require,
)
from acey_widgets.lessons.drills.doubles import keep_complement
from acey_widgets.lessons.drills.drill import (
    LONG_DOUBLES,
    ONLY_FROM_ITS_POINT,
    Drill,
    Keys,
    choices,
    counts,
    my_points,
    solved_by,
)
from acey_widgets.lessons.drills.shapes import THEIR_HOME, anchor, has_anchor, longest_wall, wall
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.wording import faces, listed

_WALL = msg("A **wall** is a row of your points with no gap. It is hard for Black to get past.")
_SHOTS = msg("Two dice can fall in 36 ways. Count any double that a roll earns, but no extra roll.")
_COMING_HOME = Period(range(4, 10), (0,))
_WAITING = Period((), (CHECKERS,))


def _enter_or_run(dealer: Dealer) -> Keys:
    roll, position = dealer.roll(), dealer.position(dealer.pick((EARLY, MIDDLE)), entering=True)
    safe = dealer.few_plays(position, roll, lambda end: not blots_of(end, ME))

    def enters(play: Play) -> bool:
        return play.result.count(ME, "waiting") < position.count(ME, "waiting")

    require(len(set(map(enters, safe))) == 1)
    require(len(set(map(enters, dealer.plays(position, roll)))) == 2)
    return {
        "title": msg("Enter, or run?"),
        "position": position,
        "dice": roll,
        "task": msg("Enter, or move what is already in? Find the way that leaves no blot."),
        "goal": {"safe": True, "all_dice": True},
        "punish": True,
        **solved_by(safe[0], msg("Each checker that you move needs company where it lands.")),
        "success": msg("Every safe play here enters a checker. Running alone would leave a blot.")
        if enters(safe[0])
        else msg(
            "Entering would leave a blot here. Waiting checkers cannot be hit, so they can wait."
        ),
    }


def _gapped_wall(dealer: Dealer) -> tuple[int, dict[int, int]]:
    """The missing point of a row, and the checkers on the rest of it."""
    low = dealer.pick(range(3, 13))
    row = range(low, low + dealer.pick((3, 4)))
    gap = dealer.pick(row)
    return gap, {point: 2 for point in row if point != gap}


def _wall(dealer: Dealer) -> Keys:
    roll, (gap, row) = dealer.roll(), _gapped_wall(dealer)
    spares = {gap + die: row.get(gap + die, 0) + 1 for die in roll}
    position = dealer.position(MIDDLE, mine=row | spares, empty=[gap])
    length = max(longest_wall(play.result) for play in dealer.plays(position, roll))
    require(length > longest_wall(position))
    plays = dealer.few_plays(position, roll, lambda end: longest_wall(end) == length)
    return {
        "title": msg("Build the wall"),
        "position": position,
        "dice": roll,
        "text": _WALL,
        "task": msg("Make a wall of {length} points in a row.", length=length),
        "goal": wall(length),
        **solved_by(
            plays[0], msg("Find the gap, and fill it with checkers that the wall can spare.")
        ),
        "success": msg(
            "To jump {length} points in a row, Black needs a die of {die} or more.",
            length=length,
            die=length + 1,
        )
        if length < len(FACES)
        else msg("No die can jump six points in a row."),
    }


def _builds_by_the_end(dealer: Dealer, position: Position, die: int, length: int) -> list[Play]:
    """A way to play a named double and its complement that ends with such a wall, or nothing."""
    plays = dealer.plays(position, (die, die))
    plays.sort(key=lambda play: longest_wall(play.result), reverse=True)
    complement = dealer.rules.acey_deucey_complement
    return to_the_end(
        dealer, plays, die, lambda end: longest_wall(end) >= length, complement=complement
    )


def _name_a_wall(dealer: Dealer) -> Keys:
    gap, row = _gapped_wall(dealer)
    spares = gap + dealer.pick(FACES[1:5]) * dealer.pick((1, 2))
    length, row[spares] = len(row) + 1, row.get(spares, 0) + 2
    position, start = ready_to_name(dealer, dealer.position(_WAITING, EARLY, mine=row, empty=[gap]))
    require(longest_wall(position) < length)
    at_once = [
        die
        for die in FACES
        if any(longest_wall(play.result) >= length for play in dealer.plays(position, (die, die)))
    ]
    require(0 < len(at_once) <= 2 and 6 not in at_once)
    ways = {die: _builds_by_the_end(dealer, position, die, length) for die in FACES}
    numbers = [die for die in FACES if ways[die]]
    require(len(numbers) <= 4)  # with a complement, any number often does it
    die = dealer.pick(die for die in at_once if ways[die])
    moral = (
        msg("The complement's four moves count too.")
        if dealer.rules.acey_deucey_complement
        else msg("Biggest is not always best.")
    )
    return {
        "title": msg("Name the builder"),
        **start,
        "text": _WALL,
        "task": msg(
            "Your 1-2 is played. Name a double, and finish this roll with a wall of "
            "{length} points.",
            length=length,
        ),
        "goal": wall(length),
        "solution": [f"double {die}", *map(str, ways[die])],
        "hints": [
            msg("Which points are missing, and how far back are spare checkers?"),
            msg("Try {faces}.", faces=faces(die)),
        ],
        "success": joined(
            [msg("Only double {numbers} does it.", numbers=listed(numbers, "or")), moral]
        ),
    }


def _name_most_off(dealer: Dealer) -> Keys:
    position, start = ready_to_name(dealer, dealer.position(Period(FACES, range(3), "off"), HOME))
    off = {
        die: 4 + min(position.count(ME, complement_of(die)), 4)
        if fits(dealer, position, die)
        else position.count(ME, die)
        for die in FACES
    }
    most = max(off.values())
    numbers = [die for die in FACES if off[die] == most]
    require(len(numbers) == 1 and most > 4)
    die = numbers[0]
    return {
        "title": msg("Name the fullest"),
        **start,
        "task": msg("Your 1-2 is played. Name the double that bears off the most, and play it."),
        "goal": {"bear_off": most},
        "solution": [f"double {die}", f"{die}/off(4)", f"{complement_of(die)}/off({most - 4})"],
        "hints": [
            msg("It takes four checkers on one point to earn the complement."),
            msg("Try {faces}.", faces=faces(die)),
        ],
        "success": msg(
            "Four {faces} earned the {others} too, and so {most} checkers came off.",
            faces=faces(die),
            others=faces(complement_of(die)),
            most=most,
        ),
    }


def _anchor(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    back = dict.fromkeys(dealer.some(THEIR_HOME, dealer.pick((1, 2))), 1)
    position = dealer.position(Period(range(4, 17), (1, 2)), LATE, mine=back)
    plays = dealer.few_plays(position, roll, has_anchor)
    return {
        "title": msg("Drop anchor"),
        "position": position,
        "dice": roll,
        "text": msg("An **anchor** is a point of yours in Black's home board."),
        "task": msg("Make an anchor: a point of your own in Black's home board."),
        "goal": anchor(),
        **solved_by(
            plays[0], msg("Bring two checkers together on one of the points from 19 to 24.")
        ),
        "success": msg("While you hold it, you always have a point to come back on from the bar."),
    }


def _shots(dealer: Dealer, position: Position) -> int:
    return hit_grid(position, THEM, rules=dealer.rules).count


def _past_their_anchor(dealer: Dealer, mine: Mapping[Any, int]) -> Position:
    return dealer.position(_COMING_HOME, HOME, mine=mine, theirs={dealer.pick((1, 2, 3)): 2})


def _count_shots(dealer: Dealer) -> Keys:
    blot = dealer.pick(range(4, 15))
    position = _past_their_anchor(dealer, {blot: 1})
    require(blots_of(position, ME) == [blot])
    shots = _shots(dealer, position)
    numbers = [n for n in range(shots - 16, shots + 17, 8) if 0 < n < 36]
    require(shots and len(numbers) >= 3)
    offered = sorted([shots, *dealer.some((n for n in numbers if n != shots), 2)])
    distance = blot - next(point for point in POINTS if position.count(THEM, mirror(point)))
    return {
        "title": msg("Count the risk"),
        "position": position,
        "text": _SHOTS,
        "task": msg("How many of Black's 36 rolls can hit your blot on {blot}?", blot=blot),
        "choices": counts(
            offered,
            shots,
            msg("The blot is {distance} away. Which rolls go that far?", distance=distance),
        ),
        "hints": [
            msg("Any one number shows in 11 rolls. Add the rolls that get there in more steps.")
            if distance in FACES
            else msg("No one die goes that far. Count the rolls that get there in more steps.")
        ],
        "success": msg(
            "{shots} of 36 rolls can hit it, from {distance} away.", shots=shots, distance=distance
        ),
    }


def _least_risk(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    outside = dict.fromkeys(dealer.some(range(11, 19), 2), 1)
    position = _past_their_anchor(dealer, {6: 5, 5: 4, 4: 4, **outside})
    plays = dealer.plays(position, roll)
    require(all(blots_of(play.result, ME) for play in plays))
    shots = {play: _shots(dealer, play.result) for play in plays}
    least, *more = sorted(set(shots.values()))
    require(more and least + 2 <= more[0])
    best = dealer.few_plays(
        position, roll, {p.result for p in plays if shots[p] == least}.__contains__
    )
    return {
        "title": msg("The smallest risk"),
        "position": position,
        "dice": roll,
        "text": _SHOTS,
        "task": msg(
            "You must leave a blot. Play so that as few of Black's rolls as possible can hit."
        ),
        "goal": {"reach": [play.result for play in best]},
        "mistakes": [
            {
                "when": {"reach": [play.result for play in plays if shots[play] == count]},
                "say": msg(
                    "Now {count} of 36 rolls can hit you. Another play leaves only {least}.",
                    count=count,
                    least=least,
                ),
            }
            for count in more
        ],
        **solved_by(best[0], msg("A blot more than 6 away cannot be hit with one die.")),
        "success": msg(
            "Now {least} of 36 rolls can hit you. The next best play leaves {second}.",
            least=least,
            second=more[0],
        ),
    }


def _race(dealer: Dealer) -> Keys:
    def stacks() -> dict[int, int]:
        sizes = dealer.pick([(5, 5, 5), (5, 5, 3, 2), (5, 4, 4, 2), (4, 4, 4, 3)])
        return dict(zip(dealer.some(range(1, 13), len(sizes)), sizes, strict=True))

    position = Position(stacks(), stacks())
    mine, theirs = position.pips(ME), position.pips(THEM)
    require(5 <= abs(mine - theirs) <= 20)
    far = my_points(position)[0]
    return {
        "title": msg("Who leads the race?"),
        "position": position,
        "aids": ["numbers", "homes"],
        "text": msg(
            "A checker's **pips** are the steps that it needs to bear off. Fewer is better."
        ),
        "task": msg("Who has fewer pips, the steps needed to bear everyone off?"),
        "choices": choices(
            {
                pmsg("who has fewer pips", "I do"): mine < theirs,
                pmsg("who has fewer pips", "Black does"): theirs < mine,
            },
            msg(
                "Count each stack. Your {far}-point alone holds {pips} pips.",
                far=far,
                pips=far * position.count(ME, far),
            ),
        ),
        "hints": [
            msg("Multiply each stack by its distance from off. For Black, your 24 is 1, 23 is 2.")
        ],
        "success": msg("You have {mine} pips, and Black has {theirs}.", mine=mine, theirs=theirs),
    }


def _tallest_at_home(position: Position) -> int:
    return max(position.count(ME, point) for point in FACES)


def _spread(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    period = Period((*FACES, 4, 5, 6, 6), (0,))
    position = dealer.position(period, HOME, mine={dealer.pick(range(7, 11)): 1})
    turns = {
        play: mean_turns(to_packed(play.result), LANE[ME], dealer.rules)
        for play in dealer.plays(position, roll)
        if play.result.all_home(ME)
    }
    require(len(turns) >= 4)
    best, *others = sorted(turns, key=turns.__getitem__)
    require(turns[others[0]] - turns[best] >= 0.4)
    lowest = min(_tallest_at_home(play.result) for play in turns)
    require(lowest >= _tallest_at_home(position) or _tallest_at_home(best.result) == lowest)
    return {
        "title": msg("Spread out"),
        "position": position,
        "dice": roll,
        "text": msg("Only exact numbers bear off, so tall stacks are slow and gaps waste dice."),
        "task": msg("Bring your last checker home, and leave the board that bears off fastest."),
        "goal": {"all_home": True, "reach": best.result},
        "mistakes": [
            {
                "when": {"reach": play.result},
                "say": msg(
                    "That board needs {turns:.1f} turns on average. The best needs {best:.1f}.",
                    turns=turns[play],
                    best=turns[best],
                ),
            }
            for play in others
        ],
        **solved_by(best, msg("Shorten your tallest stack if you can, before the freeze begins.")),
        "success": msg(
            "It needs {best:.1f} turns on average, and the next best {second:.1f}.",
            best=turns[best],
            second=turns[others[0]],
        ),
    }


DRILLS = (
    Drill("enter-or-run", _enter_or_run, "not enter_all_first"),
    Drill("walls", _wall),
    Drill("anchors", _anchor),
    Drill("blots", _count_shots),
    Drill("blots", _least_risk),
    Drill("race", _race),
    Drill("naming", _name_a_wall, "not enter_all_first and not cross_after_entering"),
    Drill("naming", _name_most_off, f"{ONLY_FROM_ITS_POINT} and acey_deucey_complement"),
    Drill("keep-complement", keep_complement, LONG_DOUBLES),
    Drill("spread", _spread, ONLY_FROM_ITS_POINT),
)
