"""Drills on bearing off."""

from acey_widgets.engine.dice import Roll, complement_of, write_roll
from acey_widgets.engine.position import Position, blots_of
from acey_widgets.engine.terms import FACES, Place
from acey_widgets.lessons.drills.dealer import (
    BEARING_OFF,
    ENDING,
    HOME,
    LATE,
    ME,
    Dealer,
    Period,
    require,
)
from acey_widgets.lessons.drills.drill import (
    LONG_DOUBLES,
    ONLY_FROM_ITS_POINT,
    Drill,
    Keys,
    about_to_roll,
    borne_off,
    counts,
    my_points,
    solved_by,
)
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.wording import faces

_ALL_HOME = msg("Bearing off starts the moment that your last checker is home.")


def _same_roll(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    position = dealer.position(
        HOME, dealer.pick((HOME, BEARING_OFF)), mine={dealer.pick(range(7, 12)): 1}
    )
    plays = dealer.few_plays(position, roll, lambda end: borne_off(position, end))
    return {
        "title": msg("Home, and off"),
        "position": position,
        "dice": roll,
        "task": msg("Bear off a checker with this roll."),
        "goal": {"bear_off": 1},
        **solved_by(
            plays[0], msg("One die must bring the last checker home. The other bears off.")
        ),
        "miss": _ALL_HOME,
        "success": msg("One die brought the last checker home, so the other could bear off."),
    }


def _stragglers(dealer: Dealer) -> Keys:
    places: list[Place] = [dealer.pick((7, 8)), dealer.pick(range(9, 25)), "waiting", "bar"]
    away = dealer.some(places, 2)
    return {
        "title": msg("Not yet"),
        "position": dealer.position(HOME, LATE, mine=dict.fromkeys(away, 1)),
        "task": msg("You may not bear off yet. Pick every checker that is holding you up."),
        "answer": away,
        "hints": [
            msg("Your home board is points 1 to 6. Look at the bar and the Waiting tray too.")
        ],
        "miss": msg("Look for your own checkers that are not on points 1 to 6."),
        "success": _ALL_HOME,
    }


def _how_many(dealer: Dealer, position: Position, roll: Roll, rule: str) -> tuple[int, Keys]:
    plays = dealer.plays(position, roll)
    best = sorted(plays, key=lambda play: borne_off(position, play.result))[-1:]
    most = sum(borne_off(position, play.result) for play in best)
    return most, {
        "title": msg("How many come off?"),
        **about_to_roll(position, roll, *best),
        "task": msg(
            "You are about to roll {roll}. How many checkers can you bear off?",
            roll=write_roll(roll),
        ),
        "choices": counts(range(3), most, msg("Look at the point that each die names.")),
        "goal": {"bear_off": most} if most else {"not": {"bear_off": 1}},
        "hints": [rule],
        "success": rule,
    }


def _own_point(dealer: Dealer) -> Keys:
    high, low = roll = dealer.roll()
    position = dealer.position(BEARING_OFF)
    require(position.count(ME, high) > 1 and position.count(ME, low))
    return {
        "title": msg("Which come off?"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Pick the two points from which your {roll} can bear off.", roll=write_roll(roll)
        ),
        "answer": [high, low],
        "show": f"{high}/off {low}/off",
        "hints": [msg("The 1-point is next to your Off tray.")],
        "miss": msg("A die takes a checker off the point with its own number."),
        "success": msg(
            "Each die bears off from the point with its number: {high} and {low}.",
            high=high,
            low=low,
        ),
    }


def _high_die(dealer: Dealer) -> Keys:
    roll, top = dealer.roll(), dealer.pick((3, 4, 5, 6))
    position = dealer.position(Period(range(1, top + 1), ENDING.out, "off"), ENDING)
    require(not position.count(ME, roll[0]))
    rule = msg(
        "A die whose point is empty bears off only if no checker is farther back than that point."
    )
    return _how_many(dealer, position, roll, rule)[1]


def _exact(dealer: Dealer) -> Keys:
    roll, position = dealer.roll(), dealer.position(ENDING)
    require(my_points(position)[0] < roll[0])
    rule = msg("Only a point's own number bears off from it. A bigger die does not.")
    return _how_many(dealer, position, roll, rule)[1]


def _lost_die(dealer: Dealer) -> Keys:
    position, roll = dealer.position(ENDING), dealer.roll()
    rule = msg("A die whose point is empty is lost. That does not stop the other die.")
    most, keys = _how_many(dealer, position, roll, rule)
    require(most < 2)
    verdicts = [
        msg("The {die} bears off from your {die}-point.", die=die)
        if position.count(ME, die)
        else msg("The {die} is lost: your {die}-point is empty.", die=die)
        for die in roll
    ]
    return keys | {"success": joined(verdicts)}


def _double_off(dealer: Dealer) -> Keys:
    die = dealer.pick(FACES)
    own, other = dealer.pick((2, 3, 4, 4)), dealer.pick((1, 2, 3))
    position = dealer.position(BEARING_OFF, mine={die: own, complement_of(die): other})
    total = own + other if own == 4 else own
    script = [f"{die}/off({own})", f"{complement_of(die)}/off({other})"][: 1 + (own == 4)]
    look = msg(
        "The complement is played only after all four {faces}. Count your {die}-point.",
        faces=faces(die),
        die=die,
    )
    return {
        "title": msg("A double at the end"),
        **about_to_roll(position, (die, die), *script),
        "task": msg(
            "You are about to roll {die}-{die}. How many checkers come off this turn?", die=die
        ),
        "choices": counts((own, own + other, 8), total, look),
        "goal": {"moves": total, "forfeit": "roll_again"},
        "hints": [msg("A die that finds its point empty is lost, and so is every later stage.")],
        "success": msg(
            "All four {faces} are played, so {others} follow until that point is empty.",
            faces=faces(die),
            others=faces(complement_of(die)),
        )
        if own == 4
        else msg(
            "Your {die}-point runs out before the fourth {die}, which forfeits the {others}.",
            die=die,
            others=faces(complement_of(die)),
        ),
    }


def _frozen(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    kept, lost = dealer.some(roll, 2)
    position = dealer.position(BEARING_OFF, mine={kept: dealer.pick((1, 2, 3))}, empty=[lost])
    require(any(point > lost and point != kept for point in my_points(position)))
    return {
        "title": pmsg("a title", "Frozen"),
        "position": position,
        "dice": roll,
        "task": msg(
            "Just one of your points has a checker that can use {roll}. Pick it.",
            roll=write_roll(roll),
        ),
        "answer": kept,
        "show": f"{kept}/off",
        "hints": [msg("All your checkers are home, so they can only bear off.")],
        "miss": msg("Once all are home, checkers no longer move forward."),
        "success": msg(
            "The {kept} bears off. The {lost} is lost, because nothing may move forward.",
            kept=kept,
            lost=lost,
        ),
    }


def _before_the_freeze(dealer: Dealer) -> Keys:
    roll, gap = dealer.roll(), dealer.pick((1, 2, 3))
    last = dealer.pick(range(7, 11))
    position = dealer.position(HOME, BEARING_OFF, mine={last: 1}, empty=[gap])
    plays = dealer.few_plays(position, roll, lambda end: end.all_home(ME) and end.count(ME, gap))
    require(all(play.steps[0].source != last for play in plays))
    return {
        "title": msg("Before the freeze"),
        "position": position,
        "dice": roll,
        "task": msg("Fill your empty {gap}-point, and bring your last checker home.", gap=gap),
        "goal": {"on": gap, "all_home": True},
        **solved_by(plays[0], msg("The order matters: nothing moves forward once all are home.")),
        "mistakes": [
            {
                "when": {"bear_off": 1},
                "say": msg(
                    "Your last checker came home first, so the other die could only bear off. "
                    "Move inside your home board before that."
                ),
            }
        ],
        "success": msg("The freeze starts as the last checker arrives, so that move came second."),
    }


def _off_safely(dealer: Dealer) -> Keys:
    roll = dealer.roll()
    position = dealer.position(BEARING_OFF, HOME, theirs={dealer.pick(("bar", "waiting")): 1})
    plays = dealer.few_plays(
        position, roll, lambda end: borne_off(position, end) and not blots_of(end, ME)
    )
    # Under the exact bear-off the other die can be lost, and then none has moved inside.
    require(all(borne_off(position, play.result) == 1 < len(play.steps) for play in plays))
    return {
        "title": msg("Off, but safely"),
        "position": position,
        "dice": roll,
        "task": msg("Black can still come in and hit you. Bear off a checker, and leave no blot."),
        "goal": {"bear_off": 1, "safe": True},
        "punish": True,
        **solved_by(plays[0], msg("A die need not bear off: it may move inside your home board.")),
        "success": msg(
            "One die moved inside, and you left no blot. A hit would have stopped your bear-off."
        ),
    }


DRILLS = (
    Drill("bear-off", _own_point),
    Drill("all-home", _same_roll),
    Drill("all-home", _stragglers),
    Drill("high-die", _high_die),
    Drill("move-inside", _off_safely),
    Drill("exact-number", _exact),
    Drill("lost-die", _lost_die, ONLY_FROM_ITS_POINT),
    Drill("lost-die-forfeits", _double_off, f"{ONLY_FROM_ITS_POINT} and {LONG_DOUBLES}"),
    Drill("freeze", _frozen),
    Drill("freeze-begins", _before_the_freeze),
)
