"""What each sentence of dealt practice asks for or states. `audit.py` holds the drills to it.

In a pattern, # is a number, @ a list of numbers and * any words. Each is an argument after the
`Case`. Advice is listed with the facts that make it apt, and a general rule with where it applies.
"""

from acey_widgets.engine.move_words import in_words
from tests.engine import naive
from tests.lessons.drills.facts import (
    FACES,
    POINTS,
    anchors,
    blots,
    mine,
    outside,
    pips,
    shots,
    theirs,
    turns,
    wall,
)

_WORDS = {2: "Two", 4: "Four", 6: "Six", 8: "Eight", 10: "Ten"}


def _fewest_shots(c):
    return sorted({shots(line.end, c.rules) for line in c.lines})


def _fewest_turns(c):
    return sorted(turns(end, c.rules) for end in {x.end for x in c.lines} if not outside(end))


def _whole_roll(c):
    """How many moves the double comes to, be it rolled or still to be named."""
    return 8 if (c.rules.doubles_complement if c.dice else c.rules.acey_deucey_complement) else 4


PLAYS = {
    "Enter at least one checker, and make your #-point.": lambda c, x, point: (
        x.has(source="waiting") and mine(x.end, point) > 1
    ),
    "Make your #-point.": lambda c, x, point: mine(x.end, point) > 1,
    "Hit a blot.": lambda c, x: x.hits,
    "Hit two blots.": lambda c, x: len(x.hits) == 2,
    "Hit a blot, and leave no blot of your own.": lambda c, x: x.hits and not blots(x.end),
    "Hit the blot on #.": lambda c, x, blot: blot in x.hits,
    "Use your four #s to hit the blot on #.": lambda c, x, die, blot: x.has(
        die=die, target=blot, hit=True
    ),
    "Use your four #s or their complement to hit the blot on #.": lambda c, x, die, blot: (
        c.is_roll(die, die) and c.theirs(blot) == 1 and not theirs(x.end, blot)
    ),
    "Use your four #s to make your @.": lambda c, x, die, points: (
        {step.die for step in x.steps} == {die} and all(mine(x.end, at) > 1 for at in points)
    ),
    "Play your #s and their complement, and end with your @ made.": lambda c, x, die, points: (
        c.is_roll(die, die) and all(mine(x.end, point) > 1 for point in points)
    ),
    "Play all four #s and all four #s, to earn another roll.": lambda c, x, die, other: (
        [step.die for step in x.steps] == [die] * 4 + [other] * 4
    ),
    "Name a double that hits the blot on #, and hit it.": lambda c, x, blot: (
        c.theirs(blot) == 1 and not theirs(x.end, blot)
    ),
    "Name a double, and hit the blot on # with it or its complement.": lambda c, x, blot: (
        c.rules.acey_deucey_complement and c.theirs(blot) == 1 and not theirs(x.end, blot)
    ),
    "Name a double, and play it so that you earn another roll.": lambda c, x: (
        len(x.steps) == _whole_roll(c)
    ),
    "Bear off a checker with this roll.": lambda c, x: x.has(target="off"),
    "Bear off a checker, and leave no blot.": lambda c, x: x.has(target="off") and not blots(x.end),
    "Fill your empty #-point, and bring your last checker home.": lambda c, x, gap: (
        not c.mine(gap) and mine(x.end, gap) and not outside(x.end)
    ),
    "Find the way that leaves no blot.": lambda c, x: not blots(x.end),
    "Make a wall of # points in a row.": lambda c, x, length: wall(x.end) >= length,
    "Name a double, and finish this roll with a wall of # points.": lambda c, x, length: (
        wall(x.end) >= length
    ),
    "Name the double that bears off the most, and play it.": lambda c, x: (
        x.gained("off") == max(line.gained("off") for line in c.lines)
    ),
    "Make an anchor: a point of your own in Black's home board.": lambda c, x: anchors(x.end),
    "Play so that as few of Black's rolls as possible can hit.": lambda c, x: (
        shots(x.end, c.rules) == _fewest_shots(c)[0]
    ),
    "Bring your last checker home, and leave the board that bears off fastest.": lambda c, x: (
        not outside(x.end) and turns(x.end, c.rules) == _fewest_turns(c)[0]
    ),
}
"""Tasks to play: whether the line `x` does what the words ask."""


def _blocked(c, die):
    return {point for point in POINTS if c.mine(point) and c.closed(point - die)}


def _bears_off_from(c):
    return {at for moves in c.orders for at, die in moves if at <= die}


PLACES = {
    "Pick the two points where one die of your #-# enters a checker.": lambda c, *roll: (
        c.is_roll(*roll) and {25 - die for (at, die), *_ in c.orders if at == "waiting"}
    ),
    "Pick every point that a waiting checker can reach, with one die or with both.": lambda c: {
        point for _, point in c.runs("waiting")
    },
    "Pick where it lands.": lambda c: {_blacks_landing(c)},
    "Pick each point of yours from which a closed point blocks the #.": _blocked,
    "Only one of your checkers may play the #. Pick it.": lambda c, low: {
        at for moves in c.orders for at, die in moves if die == low
    },
    "Pick the point where it must end this turn.": lambda c: {
        point for _, point in c.runs(max(outside(c.start)))
    },
    "Pick every checker that is holding you up.": lambda c: outside(c.start),
    "Pick the two points from which your #-# can bear off.": lambda c, *roll: (
        c.is_roll(*roll) and _bears_off_from(c)
    ),
    "Just one of your points has a checker that can use #-#. Pick it.": lambda c, *roll: (
        c.is_roll(*roll) and {at for moves in c.orders for at, _ in moves}
    ),
}
"""Tasks to point: the places that the words ask for."""


def _blacks_landing(c):
    point, die = (int(word.strip(".").split("-")[0]) for word in c.lesson.task.split()[6:9:2])
    board = naive.board_of(c.start, "black")
    after = dict(naive.single_moves(board, die, c.rules))[25 - point]
    (landing,) = after[0] - board[0]
    return 25 - landing


def _can_reach(c, start, end, *roll):
    firsts = [die for die, point in c.runs(start) if point == end and c.is_roll(*roll)]
    return " or ".join(f"Yes, with the {die} first" for die in firsts) or "No"


def _what_it_gives(c):
    dice, again = c.played_out
    assert c.lesson.flow.follow(c.lesson.script)[1].lost is None
    return f"{_WORDS[len(dice)]} moves, {'then another roll' if again else 'and the turn ends'}"


def _first_move(c, start, target):
    if any(moves[0] == (start, start - target) for moves in c.orders) and c.theirs(target) == 1:
        return "Yes"
    return c.mine("bar") and "No: the bar comes first"


def _off_this_turn(c):
    dice, again = c.played_out
    return not again and all(step.target == "off" for step in c.solution.steps) and len(dice)


CHOICES = {
    "How many waiting checkers can enter?": lambda c: c.most("waiting"),
    "Can your checker on # reach # with this #-#?": _can_reach,
    "How many of the two dice will you play?": lambda c: c.dice_played,
    "May your first move be the hit from # to #?": _first_move,
    "May your first move be from # to #?": lambda c, start, target: (
        "Yes" if any(moves[0] == (start, start - target) for moves in c.orders) else "No"
    ),
    "Can you enter a checker?": lambda c: "Yes" if c.most("waiting") else "No",
    "If you play every die, what do you get?": _what_it_gives,
    "After the four #s, what do you play?": lambda c, die: (
        c.played_out[0][:4] == [die] * 4 and f"Four {c.played_out[0][4]}s"
    ),
    "Which of these rolls would let you name a double?": lambda c: " ".join(
        choice.text for choice in c.lesson.choices if choice.text in ("1-2", "2-1")
    ),
    "Will you get to name a double?": lambda c: "Yes" if c.dice_played == 2 else "No",
    "How many checkers can you bear off?": lambda c: c.most("off"),
    "How many checkers come off this turn?": _off_this_turn,
    "How many of Black's 36 rolls can hit your blot on #?": lambda c, blot: (
        blots(c.start) == {blot} and shots(c.start, c.rules)
    ),
    "Who has fewer pips, the steps needed to bear everyone off?": lambda c: {
        (True, False): "I do",
        (False, True): "Black does",
    }[_pips(c)[0] < _pips(c)[1], _pips(c)[0] > _pips(c)[1]],
}
"""Questions: the text of the right choice."""


def _pips(c):
    return pips(c.start, "white"), pips(c.start, "black")


def _always(c):
    """A definition, or a rule of every variant that the engine's own tests hold."""
    return True


def _enters(c, die, point):
    return die + point == 25 and (die, point) in c.runs("waiting")


def _die_of(c, point):
    """The die that comes in on that point, if the roll has it."""
    return 25 - point in c.dice


def _frozen(c):
    return c.rules.freeze_when_home


def _never(c, die):
    return die in c.dice and all(used != die for moves in c.orders for _, used in moves)


def _what_is_there(c, point, count, side):
    found = c.mine(point) if side == "White" else c.theirs(point)
    return c.picked == point and found == count


def _hits_with_both_dice(line):
    first, second = line.steps
    return second.hit and second.source == first.target


def _only_way_to_hit(c, back, hitting):
    return all(
        x.has(source="bar", die=back) and x.has(die=hitting, hit=True) for x in c.right
    ) and c.is_roll(back, hitting)


def _hit_comes_from(c, die):
    blot = int(c.lesson.task.rstrip(".").split()[-1])
    back = range(blot + die, blot + 5 * die, die)
    return any(c.mine("waiting" if point == 25 else point) for point in back if point <= 25)


def _stuck(c, die, closed):
    """No checker can play the die where the line ends, and those points are why."""
    end = c.line.end
    places = [25 if at == "waiting" else at for at in end.checkers("white") if at != "off"]
    return (
        not any(naive.single_moves(naive.board_of(end, "white"), die, c.rules))
        and set(closed) == {at - die for at in places if at > die}
        and all(theirs(end, point) > 1 for point in closed)
    )


def _no_exact_number(c, die):
    return not outside(c.line.end) and not mine(c.line.end, die) and c.rules.exact_bear_off


def _is_hit_by(c, *dice):
    board = naive.board_of(c.line.end, "black")
    ends = naive.legal_sequences(board, list(dice), c.rules)
    return any(theirs["bar"] > board[1]["bar"] for _, (_, theirs) in ends)


def _distance(c):
    (blot,) = blots(c.start)
    (anchor,) = (point for point in range(1, blot) if c.theirs(point))
    return blot - anchor


def _shortens_the_tallest(c):
    def tallest(position):
        return max(mine(position, point) for point in FACES)

    least = min(tallest(line.end) for line in c.lines if not outside(line.end))
    return least >= tallest(c.start) or all(tallest(x.end) < tallest(c.start) for x in c.right)


def _makes_a_new_point(c):
    return all(any(c.mine(p) < 2 <= mine(x.end, p) for p in POINTS) for x in c.right)


def _cannot_jump(c, length, die):
    return length == wall(c.line.end) and die == length + 1 and die in FACES


_SHARED = {
    "You are about to roll #-#.": lambda c, *roll: c.is_roll(*roll),
    "Your 1-2 is played.": lambda c: c.lesson.flow.state.phase == "name_double",
    "Begin like this: *.": lambda c, move: move == in_words(c.solution.commands[:1]),
    "Try #s.": lambda c, die: any(line.named == die for line in c.right),
    "That is your #-point, which is empty.": lambda c, point: (
        c.picked == point and not c.mine(point) and not c.theirs(point)
    ),
    "That is your #-point, with # * checker on it.": _what_is_there,
    "That is your #-point, with # * checkers on it.": _what_is_there,
    "That is the bar.": lambda c: c.picked == "bar",
    "That is your Waiting tray.": lambda c: c.picked == "waiting",
    "That is your Off tray.": lambda c: c.picked == "off",
    "You have # checker on your #-point, and it takes two to make a point.": lambda c, n, point: (
        mine(c.line.end, point) == n == 1
    ),
    "You have no checkers on your #-point, and it takes two to make a point.": lambda c, point: (
        not mine(c.line.end, point)
    ),
    "You have no checkers on your #-point, and the aim was one.": lambda c, point: (
        not mine(c.line.end, point)
    ),
    "You entered no checkers, and the aim was one.": lambda c: not c.line.has(source="waiting"),
    "Nothing was hit.": lambda c: not c.line.hits,
    "You hit # blot*, and the aim was two.": lambda c, n, _: len(c.line.hits) == n,
    "The blot on your #-point was not hit.": lambda c, blot: theirs(c.line.end, blot) == 1,
    "That leaves a checker alone on your @.": lambda c, points: blots(c.line.end) == set(points),
    "See what can happen: Black rolls #-# and hits you.": _is_hit_by,
    "You bore off # checker*, and the aim was #.": lambda c, n, _, aim: (
        c.line.gained("off") == n and {line.gained("off") for line in c.right} == {aim}
    ),
    "Not everyone is home: you still have a checker on your #-point.": lambda c, point: (
        outside(c.line.end) == {point}
    ),
    "White cannot move a #: Black holds White's @.": _stuck,
    "White has no checker on the #-point, and only the exact number bears off.": _no_exact_number,
    "Not every die was played, so the extra roll is lost.": lambda c: (
        _whole_roll(c) - 4 <= len(c.line.steps) < _whole_roll(c)
    ),
    "Not every die was played, so the complement and the extra roll are lost.": lambda c: (
        len(c.line.steps) < 4 and _whole_roll(c) == 8
    ),
}

_ENTRY = {
    "Look at your Waiting tray.": _always,
    "No checker moves on until all have entered.": lambda c: c.rules.enter_all_first,
    "No checker moves to 12 or below until all have entered.": lambda c: (
        c.rules.cross_after_entering
    ),
    "Look at the roll, and at whether you have a checker in.": _always,
    "With no checker in, you need a roll with a 6. After that, any roll will do.": lambda c: (
        c.rules.start_roll == "six"
    ),
    "With no checker in, you need a double or a 1-2. After that, any roll will do.": lambda c: (
        c.rules.start_roll == "double"
    ),
    "A die counts in from the edge: a 1 enters on 24, a 2 on 23, and so on to a 6 on 19.": _always,
    "Count in from the edge of the board, where your route begins.": _always,
    "Count in from the edge. Each die must land on an open point.": _always,
    "The # enters on #, and the # on #.": lambda c, a, at, b, bt: (
        _enters(c, a, at) and _enters(c, b, bt)
    ),
    "Your #-point is # in from the edge.": lambda c, point, distance: point + distance == 25,
    "Two checkers together close the point, and cannot be hit.": _always,
    "Checkers on the board may move while others are still waiting.": lambda c: c.mine("waiting"),
    "You need not enter everyone before you move on.": lambda c: (
        mine(c.line.end, "waiting") and not c.line.has(source="waiting")
    ),
    "The # enters on #.": _enters,
    "The # cannot enter: # is closed.": lambda c, die, at: die + at == 25 and c.closed(at),
    "Look at # and #. Two or more Black checkers close a point.": lambda c, first, second: (
        c.is_roll(25 - first, 25 - second)
    ),
    "It is closed, so the # cannot enter.": lambda c, die: (
        c.picked == 25 - die and c.closed(c.picked)
    ),
    "Enter with the die that is not blocked. Can that checker go on with the other?": lambda c: (
        sum(c.closed(25 - die) for die in c.dice) == 1
    ),
    "Only the # enters. From there the # goes on to #.": lambda c, free, other, end: (
        c.runs("waiting") == {(free, 25 - free), (free, end)} and end == 25 - free - other
    ),
    "Only the # enters, and that checker cannot go on: # is closed too.": lambda c, free, end: (
        c.runs("waiting") == {(free, 25 - free)} and end == 25 - sum(c.dice) and c.closed(end)
    ),
}

_MOVEMENT = {
    "Each die is a move of its own, so two checkers can meet.": lambda c: all(
        len({step.target for step in line.steps}) == 1 for line in c.right
    ),
    "The # came from #, and the # from #.": lambda c, a, at, b, bt: (
        c.line.has(die=a, source=at) and c.line.has(die=b, source=bt)
    ),
    "Black moves the checker on your #-point by #.": lambda c, point, _: c.theirs(point) == 1,
    "You travel that way. Black goes the other way.": lambda c: (
        c.picked < c.lesson.highlights[0][1] < _blacks_landing(c)
    ),
    "Black travels from your 1-point towards your 24-point.": _always,
    "Count # along Black's route.": lambda c, die: (
        c.lesson.highlights[0][1] + die == _blacks_landing(c)
    ),
    "Your checkers move down your numbers, and Black's move up them.": _always,
    "Count # on from each of your points. Are two Black checkers there?": _blocked,
    "It blocks a #. Pick the point where that # starts.": lambda c, die, same: (
        die == same and c.picked + die in _blocked(c, die)
    ),
    "Only two or more Black checkers close a point.": lambda c: (
        c.picked != "waiting" or not c.closed(25 - c.dice[0])
    ),
    "A # would land on @: all closed.": lambda c, die, points: (
        {point + die for point in points} == _blocked(c, die)
    ),
    "The # would stop on #, and the # on #. Are they open?": lambda c, a, at, b, bt: (
        c.is_roll(a, b) and a + at == b + bt and c.mine(a + at)
    ),
    "A checker that uses both dice must touch down on an open point in between.": _always,
    "# and # are both closed, so it has nowhere to stop.": lambda c, *stops: all(
        map(c.closed, stops)
    ),
    "# is closed, but it can stop on #.": lambda c, shut, stop: (
        c.closed(shut) and not c.closed(stop) and c.solution.steps[0].target == stop
    ),
    "After the #, you must still be able to play the 6.": lambda c, low: (
        c.is_roll(6, low) and c.dice_played == 2
    ),
    "Both dice must be played when they can be. Which checker could play a 6?": lambda c: (
        c.dice_played == 2 and 6 in c.dice
    ),
    "Any other # would leave no 6 to play, and both dice must be played.": lambda c, low: (
        len(c.orders) == 1
        and len([*naive.single_moves(naive.board_of(c.start, "white"), low, c.rules)]) > 1
    ),
    "Your last checker is on #.": lambda c, point: outside(c.start) == {point},
    "When only one die fits, it must be the larger.": lambda c: (
        c.dice_played == 1 and c.picked == max(outside(c.start)) - min(c.dice)
    ),
    "Both dice would land on #, which is closed.": lambda c, point: (
        c.mine(point + sum(c.dice)) and c.closed(point)
    ),
    "Either die can be played, but not both.": lambda c: (
        c.dice_played == 1 and not any(c.closed(max(outside(c.start)) - die) for die in c.dice)
    ),
    "Either die fits, but not both, so you must play the larger: the #.": lambda c, high: (
        high == max(c.dice) and {die for ((_, die),) in c.orders} == {high}
    ),
}

_HITTING = {
    "One checker can use both dice, and go # in all.": lambda c, total: total == sum(c.dice),
    "Neither die hits by itself here. Which checker could use both?": lambda c: all(
        _hits_with_both_dice(line) and len(line.hits) == 1 for line in c.right
    ),
    "It took both dice to reach #. Black's checker starts all over again.": lambda c, blot: (
        _hits_with_both_dice(c.line) and c.line.hits == [blot]
    ),
    "Each die must hit. Do not forget your waiting checkers.": lambda c: c.mine("waiting"),
    "Each die must hit.": lambda c: all(len(line.hits) == 2 for line in c.right),
    "Black must bring both back from the bar before anything else moves.": lambda c: (
        c.line.end.count("black", "bar") == 2
    ),
    "The checker that hits needs a partner, or must run on to one.": lambda c: all(
        mine(line.end, point) != 1 for line in c.right for point in line.hits
    ),
    "Black is on the bar, and has nothing to aim at.": lambda c: (
        c.line.end.count("black", "bar") and not blots(c.line.end)
    ),
    "A waiting checker can hit as it enters.": lambda c: any(
        line.has(source="waiting", hit=True) for line in c.right
    ),
    "Your waiting checkers can hit too.": lambda c: any(
        line.has(source="waiting", hit=True) for line in c.right
    ),
    "A checker hits as it enters, and this blot had nearly finished its journey.": lambda c: (
        c.line.has(source="waiting", hit=True)
    ),
    "The bar comes first. Which die must you keep for the hit?": lambda c: (
        _only_way_to_hit(c, *c.dice) or _only_way_to_hit(c, *c.dice[::-1])
    ),
    "You came back with the #, which the hit needs. Come back with the #.": lambda c, used, back: (
        c.line.has(source="bar", die=used) and _only_way_to_hit(c, back, used)
    ),
    "The # was the right die to come back with. Now find the hit with the #.": lambda c, a, b: (
        c.line.has(source="bar", die=a) and _only_way_to_hit(c, a, b)
    ),
    "The # must clear the bar, and the # must hit.": _only_way_to_hit,
    "The # cleared the bar, which left the # free to hit.": lambda c, back, hitting: (
        c.line.has(source="bar", die=back) and c.line.has(die=hitting, hit=True)
    ),
    "See which die can come back, and whether the bar is empty after that.": lambda c: c.mine(
        "bar"
    ),
    "Nothing else may move while you have a checker on the bar.": lambda c: c.mine("bar"),
    "# and # are closed, so you lose the whole roll.": lambda c, *points: (
        all(c.closed(point) and _die_of(c, point) for point in points) and not c.orders
    ),
    "One comes back, but # is closed. One stays on the bar, so a die is lost.": lambda c, shut: (
        c.closed(shut) and _never(c, 25 - shut) and c.mine("bar") == 2 and c.most("bar") == 1
    ),
    "# is closed, but the other die clears the bar. Then any checker may move.": lambda c, shut: (
        c.closed(shut) and _die_of(c, shut) and c.most("bar") == c.mine("bar")
    ),
    "Waiting checkers hold nobody up. Is one of yours on the bar?": lambda c: (
        not c.rules.enter_all_first
    ),
    "The bar is down the middle of the board. The Waiting tray is at its side.": _always,
    "Come back with the # first. Then you may hit, though others wait.": lambda c, die: (
        c.mine("waiting")
        and any(moves[0] == ("bar", die) and end[1]["bar"] for moves, end in c.sequences)
    ),
    "Nothing of yours is on the bar, and waiting checkers can go on waiting.": lambda c: (
        c.mine("waiting") and not c.mine("bar")
    ),
}

_DOUBLES = {
    "Count back from the blot in #s, until you find a checker.": _hit_comes_from,
    "A double is four moves, and one checker may take any number of them.": _always,
    "You have four #s, to share among checkers as you like.": lambda c, die: c.is_roll(die, die),
    "A double can move two checkers together, and that makes a point.": lambda c: any(
        c.line.gained(point) > 1 for point in POINTS
    ),
    "Not in this variant. Go through the roll stage by stage.": lambda c: (
        c.picked != _what_it_gives(c)
    ),
    "This double gives four #s, then four #s, then another roll.": lambda c, die, other: (
        c.played_out == ([die] * 4 + [other] * 4, True)
    ),
    "This double gives four #s, then four #s, and nothing more.": lambda c, die, other: (
        c.played_out == ([die] * 4 + [other] * 4, False)
    ),
    "This double gives four #s, then another roll.": lambda c, die: (
        c.played_out == ([die] * 4, True)
    ),
    "A double is played four times, and earns nothing more.": lambda c: (
        c.played_out == ([c.dice[0]] * 4, False)
    ),
    "The two numbers add up to 7.": lambda c: sum(set(c.played_out[0])) == 7,
    "It is the number on the underside of the dice.": lambda c: sum(set(c.played_out[0])) == 7,
    "# and # make 7, so the complement is four #s.": lambda c, die, other, same: (
        c.played_out[0] == [die] * 4 + [other] * 4 and same == other == 7 - die
    ),
    "Before you move, work out where four #s could come from.": lambda c, other: (
        other == 7 - c.dice[0]
    ),
    "Play the #s like this: *.": lambda c, die, moves: (
        die == c.dice[0] and moves == in_words(c.solution.commands[:4])
    ),
    "Your #s left room for all four #s, so you roll again.": lambda c, die, other: (
        [step.die for step in c.line.steps] == [die] * 4 + [other] * 4 and c.rules.doubles_reroll
    ),
}

_ACEY_DEUCEY = {
    "Count back from the blot in equal hops, over open points.": lambda c: any(
        any(step.hit for step in line.steps[:4]) for line in c.right
    ),
    "You choose the number, so choose one that lands where you want.": _always,
    "All four moves must fit, and then all four of the complement.": lambda c: _whole_roll(c) == 8,
    "All four moves must fit, or the extra roll is lost.": lambda c: _whole_roll(c) == 4,
    "Only double @ could earn that roll. You may name any other, but it cuts your turn short.": (
        lambda c, numbers: {line.named for line in c.right} == set(numbers)
    ),
    "Play the 1 and the 2, then a double that you name, then its complement, then roll again.": (
        lambda c: (len(c.played_out[0]), c.played_out[1]) == (10, True)
    ),
    "Play the 1 and the 2, then a double that you name, then roll again.": lambda c: (
        (len(c.played_out[0]), c.played_out[1]) == (6, True)
    ),
    "Play the 1 and the 2, then a double that you name, then its complement.": lambda c: (
        (len(c.played_out[0]), c.played_out[1]) == (10, False)
    ),
    "Play the 1 and the 2, then a double that you name.": lambda c: (
        (len(c.played_out[0]), c.played_out[1]) == (6, False)
    ),
    "That roll lacks the 1 or the 2. An acey-deucey needs both.": lambda c: (
        not {"1", "2"} <= set(c.picked)
    ),
    "An ace is a 1, and a deuce is a 2.": _always,
    "It takes a 1 and a 2 together, in either order.": _always,
    "You are about to roll an acey-deucey.": lambda c: c.is_roll(1, 2),
    "A double is named only after both the 1 and the 2 are played. Can they be?": _always,
    "The bar comes first. A 1 comes back on 24, and a 2 on 23.": lambda c: c.mine("bar"),
    "# is closed, but one die clears the bar, and then the other is free.": lambda c, shut: (
        c.closed(shut) and _die_of(c, shut) and c.dice_played == 2
    ),
    "# is closed, so one checker stays on the bar. The lost die forfeits the rest.": lambda c, at: (
        c.closed(at) and _never(c, 25 - at) and c.mine("bar") - c.most("bar") == 1
    ),
}

_BEAR_OFF = {
    "One die must bring the last checker home. The other bears off.": lambda c: all(
        line.steps[0].source in outside(c.start) for line in c.right
    ),
    "Bearing off starts the moment that your last checker is home.": _always,
    "One die brought the last checker home, so the other could bear off.": lambda c: (
        {c.line.steps[0].source} == outside(c.start) and c.line.steps[1].target == "off"
    ),
    "You may not bear off yet.": lambda c: outside(c.start),
    "Your home board is points 1 to 6. Look at the bar and the Waiting tray too.": _always,
    "Look for your own checkers that are not on points 1 to 6.": lambda c: (
        c.picked in FACES or not c.mine(c.picked)
    ),
    "Look at the point that each die names.": _always,
    "The 1-point is next to your Off tray.": _always,
    "A die takes a checker off the point with its own number.": lambda c: c.picked not in c.dice,
    "Each die bears off from the point with its number: # and #.": lambda c, *dice: (
        tuple((die, die) for die in dice) in c.orders
    ),
    "A die whose point is empty bears off only if no checker is farther back than that point.": (
        lambda c: not c.rules.exact_bear_off and not all(map(c.mine, c.dice))
    ),
    "Only a point's own number bears off from it. A bigger die does not.": lambda c: (
        _never(c, max(c.dice)) and not any(map(c.mine, range(max(c.dice), 7)))
    ),
    "A die whose point is empty is lost. That does not stop the other die.": lambda c: all(
        _never(c, die) != bool(c.mine(die)) for die in c.dice
    ),
    "The # bears off from your #-point.": lambda c, die, point: any(
        (point, die) in moves and point == die for moves in c.orders
    ),
    "The # is lost: your #-point is empty.": lambda c, die, point: (
        _never(c, die) and point == die and not c.mine(point)
    ),
    "The complement is played only after all four #s. Count your #-point.": lambda c, *dice: (
        c.is_roll(*dice)
    ),
    "A die that finds its point empty is lost, and so is every later stage.": _frozen,
    "All four #s are played, so #s follow until that point is empty.": lambda c, die, other: (
        c.played_out[0] == [die] * 4 + [other] * c.mine(other)
    ),
    "Your #-point runs out before the fourth #, which forfeits the #s.": lambda c, at, die, other: (
        c.played_out[0] == [die] * c.mine(at) and c.mine(at) < 4 and other == 7 - die
    ),
    "All your checkers are home, so they can only bear off.": lambda c: (
        _frozen(c) and not outside(c.start)
    ),
    "Once all are home, checkers no longer move forward.": _frozen,
    "The # bears off. The # is lost, because nothing may move forward.": lambda c, kept, lost: (
        c.orders == [((kept, kept),)] and any(map(c.mine, range(lost + 1, 7)))
    ),
    "The order matters: nothing moves forward once all are home.": _frozen,
    "Your last checker came home first, so the other die could only bear off.": lambda c: (
        {c.line.steps[0].source} == outside(c.start) and c.line.steps[1].target == "off"
    ),
    "Move inside your home board before that.": lambda c: all(
        line.steps[0].source in FACES for line in c.right
    ),
    "The freeze starts as the last checker arrives, so that move came second.": lambda c: (
        c.line.steps[1].source > 6 >= c.line.steps[1].target
    ),
    "Black can still come in and hit you.": lambda c: (
        c.start.count("black", "bar") + c.start.count("black", "waiting")
    ),
    "A die need not bear off: it may move inside your home board.": lambda c: not _frozen(c),
    "One die moved inside, and you left no blot. A hit would have stopped your bear-off.": (
        lambda c: sum(step.target in FACES for step in c.line.steps) == 1 and not blots(c.line.end)
    ),
}

_STRATEGY = {
    "Enter, or move what is already in?": lambda c: (
        len({line.has(source="waiting") for line in c.lines}) == 2
    ),
    "Each checker that you move needs company where it lands.": _always,
    "Every safe play here enters a checker. Running alone would leave a blot.": lambda c: all(
        line.has(source="waiting") or blots(line.end) for line in c.lines
    ),
    "Entering would leave a blot here. Waiting checkers cannot be hit, so they can wait.": (
        lambda c: all(blots(line.end) for line in c.lines if line.has(source="waiting"))
    ),
    "A wall is a row of your points with no gap. It is hard for Black to get past.": _always,
    "Find the gap, and fill it with checkers that the wall can spare.": _makes_a_new_point,
    "To jump # points in a row, Black needs a die of # or more.": _cannot_jump,
    "No die can jump six points in a row.": lambda c: wall(c.line.end) >= 6,
    "You end with no two of your points side by side.": lambda c: wall(c.line.end) < 2,
    "Your longest wall has # points, not #.": lambda c, made, length: (
        wall(c.line.end) == made and f"wall of {length} points" in c.lesson.task
    ),
    "Which points are missing, and how far back are spare checkers?": _always,
    "Only double @ does it.": lambda c, numbers: {line.named for line in c.right} == set(numbers),
    "The complement's four moves count too.": lambda c: _whole_roll(c) == 8,
    "Biggest is not always best.": lambda c: all(line.named != 6 for line in c.right),
    "It takes four checkers on one point to earn the complement.": lambda c: all(
        (c.mine(line.named) >= 4) == (len(line.steps) >= 4) for line in c.lines
    ),
    "Four #s earned the #s too, and so # checkers came off.": lambda c, die, other, off: (
        [step.die for step in c.line.steps] == [die] * 4 + [other] * (off - 4)
        and c.line.gained("off") == off
    ),
    "An anchor is a point of yours in Black's home board.": _always,
    "Bring two checkers together on one of the points from 19 to 24.": lambda c: (
        not anchors(c.start)
    ),
    "You have no two checkers together on any point from 19 to 24.": lambda c: (
        not anchors(c.line.end)
    ),
    "While you hold it, you always have a point to come back on from the bar.": lambda c: anchors(
        c.line.end
    ),
    "Two dice can fall in 36 ways. Count any double that a roll earns, but no extra roll.": _always,
    "The blot is # away. Which rolls go that far?": lambda c, distance: distance == _distance(c),
    "Any one number shows in 11 rolls. Add the rolls that get there in more steps.": lambda c: (
        _distance(c) in FACES and shots(c.start, c.rules) >= 11
    ),
    "No one die goes that far. Count the rolls that get there in more steps.": lambda c: (
        _distance(c) > 6
    ),
    "# of 36 rolls can hit it, from # away.": lambda c, count, distance: (
        (count, distance) == (shots(c.start, c.rules), _distance(c))
    ),
    "You must leave a blot.": lambda c: all(blots(line.end) for line in c.lines),
    "A blot more than 6 away cannot be hit with one die.": _always,
    "Now # of 36 rolls can hit you.": lambda c, count: count == shots(c.line.end, c.rules),
    "Another play leaves only #.": lambda c, least: least == _fewest_shots(c)[0],
    "The next best play leaves #.": lambda c, second: second == _fewest_shots(c)[1],
    "A checker's pips are the steps that it needs to bear off. Fewer is better.": _always,
    "Count each stack. Your #-point alone holds # pips.": lambda c, point, count: (
        point * c.mine(point) == count
    ),
    "Multiply each stack by its distance from off. For Black, your 24 is 1, 23 is 2.": _always,
    "You have # pips, and Black has #.": lambda c, *both: both == _pips(c),
    "Only exact numbers bear off, so tall stacks are slow and gaps waste dice.": lambda c: (
        c.rules.exact_bear_off
    ),
    "Shorten your tallest stack if you can, before the freeze begins.": _shortens_the_tallest,
    "That board needs # turns on average. The best needs #.": lambda c, needed, best: (
        (needed, best) == (round(turns(c.line.end, c.rules), 1), round(_fewest_turns(c)[0], 1))
    ),
    "It needs # turns on average, and the next best #.": lambda c, needed, second: (
        (needed, second) == (round(turns(c.line.end, c.rules), 1), round(_fewest_turns(c)[1], 1))
    ),
}

STATEMENTS = (
    _SHARED | _ENTRY | _MOVEMENT | _HITTING | _DOUBLES | _ACEY_DEUCEY | _BEAR_OFF | _STRATEGY
)
"""Everything else that is said: whether it is true of the case."""
