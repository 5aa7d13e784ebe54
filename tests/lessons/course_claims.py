"""What the course's tasks ask for and what its feedback claims, stated apart from its goals.

An entry is the words that make a claim, with a test of a `Play`. The claims are model-written.
"""

from tests.lessons.play_facts import can_hit, is_best, solutions

BEST = is_best
CHEER = None
"""For words that claim nothing about the play: praise, or a rule of the game."""


def _makes(moves):
    return lambda p: p.made(moves)


def _hits(point):
    return lambda p: point in p.hits


def _enters(number):
    return lambda p: p.entered == number


def _safe(p):
    return not p.blots


def _any_play(p):
    return True


def _back_with_a_pair(p):
    return not p.mine["bar"] and p.mine[20] == 2


def _can_be_hit_at_the_back(p):
    return min(p.their_points) < max(p.my_points) and can_hit(p, max(p.my_points))


TASKS = {
    "Press Roll, then enter two checkers: tap your Waiting tray, then the tip of": _enters(2),
    "Press Roll. Then, for each arrow, tap your Waiting tray": _makes("in/20 in/22"),
    "Press Roll, then enter two from your Waiting tray.": _enters(2),
    "Move your checker from 20 with the 6, and enter a new one with the 4.": _makes("20/14 in/21"),
    "Run from 20 to 14 with the 6, and enter a checker on 21 with the 4.": _makes("20/14 in/21"),
    "Move from 20 to 14 with the 6, and enter with the 4.": _makes("20/14 in/21"),
    "Enter your last checker with the 4. Then move from 20 to 14": _makes("in/21 20/14"),
    "Enter your last checker on 21 with the 4. Then run from 20 to 14": _makes("in/21 20/14"),
    "two checkers end up on a point that was empty.": lambda p: any(
        not p.before[at] for at in p.held
    ),
    "play 5-3 so that two of your checkers end up together.": lambda p: p.held,
    "Play the 6 and the 3 so that no checker on the board is alone.": _safe,
    "Find both ways to play 6-3.": _any_play,
    "Bring a waiting checker all the way to 16.": lambda p: p.ran("waiting", 16),
    "Enter two checkers and make a point.": lambda p: p.entered == 2 and p.held,
    "Play 5-4 so that no checker on the board is alone.": _safe,
    "Bring two checkers to the 11-point, one with each die.": _makes("16/11 14/11"),
    "Give both dice to one checker: run from 18 to the 8-point.": lambda p: p.ran(18, 8),
    "Put seven checkers on the 8-point.": lambda p: p.mine[8] == 7,
    "Find all three ways to play 4-3.": _any_play,
    "Close all four points from 9 to 6, and leave no checker alone anywhere.": (
        lambda p: p.held >= {9, 8, 7, 6} and _safe(p)
    ),
    "Hit the blot: land on it with your 4. Then play the 3 any way you like.": _makes("13/9"),
    "move from 13 to 9. Then play the 3 as you like.": _makes("13/9"),
    "Hit the blot on 20 with a waiting checker, and play the rest": _makes("in/20"),
    "back from the bar, and end the roll with two checkers on 20.": _back_with_a_pair,
    "Come back from the bar first. End the roll with two checkers on 20": _back_with_a_pair,
    "Play 5-4 so that you leave no blot.": _safe,
    "Hit the blot and carry on to safety on the 8-point.": lambda p: p.hits and p.ran(13, 8),
    "Hit two blots.": lambda p: len(p.hits) == 2,
    "Find all three ways to play 5-3 that hit the blot on 11.": _hits(11),
    "Hit the blot in your home board, and leave no blot": lambda p: p.hits and _safe(p),
    "Come back, hit a blot, and leave no blot of your own.": lambda p: p.hits and _safe(p),
    "Enter four checkers with your double 5.": _enters(4),
    "Enter your last two checkers, and move both on to 15.": _makes("in/20 in/20 20/15 20/15"),
    "Enter two more checkers. Then roll again, and end with two checkers on 20.": (
        lambda p: p.entered >= 2 and p.mine[20] == 2
    ),
    "Move your pair from 16 to the 10-point with double 3.": _makes("16/13 16/13 13/10 13/10"),
    "Play four 4s and then four 3s, and hit the blot on 10 along the way.": (
        lambda p: p.dice == [4] * 4 + [3] * 4 and p.hits
    ),
    "Enter two checkers with your last two 1s. Then roll again, and enter two more.": _enters(4),
    "Enter two checkers with your last two 6s. Then roll again, and enter two more.": _enters(4),
    "Enter four checkers with the 5s, then four more with the 2s.": _enters(8),
    "Play the 4 so that you cannot play all the 3s.": lambda p: p.dice.count(3) < 4,
    "Hit Black's blot, and leave no blot of your own.": lambda p: p.hits and _safe(p),
    "Play all four 5s and all four 2s, to earn": lambda p: p.dice == [5] * 4 + [2] * 4,
    "Play the 1 and the 2. Then name double 6, and play all four 6s.": (
        lambda p: p.dice[2:] == [6] * 4
    ),
    "Press Roll, and hit the blot.": lambda p: p.hits,
    "Name a double that hits the blot on 10, and play it.": _hits(10),
    "Enter ten checkers: two with the 1-2, four with a double you name": _enters(10),
    "Enter with the 1 and the 2, name any double, and enter eight more.": _enters(10),
    "name the double that cannot move at all.": lambda p: not p.dice,
    "Roll again, and enter six more checkers.": _enters(6),
    "Use your acey-deucey to hit the blot on 8.": _hits(8),
    "Name a double so that you play four 5s and four 2s.": (
        lambda p: sorted(p.dice) == [2] * 4 + [5] * 4
    ),
    "Roll again, and get all five waiting checkers onto the board.": _enters(5),
    "Name a double, and hit the blot on 7.": _hits(7),
    "Bear off two checkers: move them from 5 and 3 to your Off tray.": _makes("5/off 3/off"),
    "Even so, bear off a checker with this roll.": lambda p: p.borne_off,
    "Bring your last checker home, from 10 to 5. Then bear off from 3.": _makes("10/5 3/off"),
    "Play the 4 inside your home, and bear off with the 3.": (
        lambda p: p.made("3/off") and 4 in p.dice and p.borne_off == 1
    ),
    "Bear off one checker, and leave no blot.": lambda p: p.borne_off == 1 and _safe(p),
    "Win the game with a single move.": lambda p: p.won and len(p.dice) == 1,
    "Bear off with the 1 and the 2. Then name a double that wins the game.": lambda p: p.won,
    "Win the game with the 1, the 2 and your double.": lambda p: p.won,
    "End with everyone home, and a checker on each of the six points.": (
        lambda p: p.my_points == {1, 2, 3, 4, 5, 6}
    ),
    "Come back from the bar, then move a checker onto an empty point in your home.": (
        lambda p: any(point <= 6 and not p.before[point] for point in p.my_points)
    ),
    "Win the game in this turn. There is only one way.": lambda p: p.won,
    "You are on the bar. Come back, and hit the blot.": lambda p: p.hits,
    "come back, jump the wall, and hit the blot on 11.": _hits(11),
    "Get your last checker past all of Black's.": lambda p: max(p.my_points) < min(p.their_points),
    "Make a wall of six points in a row.": lambda p: any(
        p.held >= set(range(low, low + 6)) for low in p.held
    ),
    "Come back from the bar, and make an anchor.": lambda p: max(p.held) >= 19,
    "Find the best play": BEST,
    "find the best way to finish the roll.": BEST,
    "Find the best way to play the 3s and the 4s.": BEST,
    "Bring both checkers home in the best way.": BEST,
    "Name the best double, and play it.": BEST,
}

# `solutions` marks advice: it must be true of every right line, whoever is told it.
# The figures in the strategy exercises have evidence of their own, in tools/strategy/.
FEEDBACK = {
    "entry-first": {
        "The 3 reached the third point": _makes("in/22 in/20"),
        "They travel the same way round as in backgammon.": CHEER,
        "This time, take a new checker from the tray": lambda p: p.entered < 2,
    },
    "entry-move-on": {
        "One die moved and one die entered.": lambda p: (p.entered, len(p.dice)) == (1, 2),
        "hare the dice as you like": CHEER,
        "With everyone in": lambda p: not p.mine["waiting"],
        "The 6 goes from 20 to 14, and the 4 enters on 21.": solutions(_makes("20/14 in/21")),
    },
    "entry-pair": {"The 20-point is yours": lambda p: 20 in p.held},
    "entry-puzzle": {"Two points made with one roll.": lambda p: len(p.held) == 2 and p.entered},
    "entry-european-ways": {
        "Two checkers on 22 and 19, or one runner on 16.": lambda p: p.my_points in ({22, 19}, {16})
    },
    "entry-european-order": {
        "In through the open point, then over Black's heads.": _makes("in/22 22/16"),
        "One checker has to take both dice": solutions(lambda p: p.ran("waiting", 16)),
    },
    "entry-european-black": {
        "Black enters in White's home board.": _enters(2),
        "Take a new checker from Black's Waiting tray for each die.": lambda p: p.entered < 2,
    },
    "entry-european-puzzle": {
        "A waiting checker can reach a long way with both dice.": lambda p: p.ran("waiting", 16)
    },
    "move-two": {
        "One came from 16 and one from 14": _makes("16/11 14/11"),
        "Each die has to bring a different checker there.": solutions(lambda p: p.mine[11] == 2),
    },
    "move-one": {
        "Ten points in two hops.": lambda p: p.ran(18, 8),
        "Give both dice to the checker on 18.": lambda p: not p.ran(18, 8),
    },
    "move-stack": {
        "All fifteen could stand there.": CHEER,
        "start on 14 and 12 are each exactly one die away.": solutions(_makes("14/8 12/8")),
    },
    "move-ways": {"17 to 13 and 12 to 9, is stopped by the closed": lambda p: p.theirs[9] > 1},
    "move-puzzle": {
        "Four in a row, and nobody alone. The spare checker from far away": (
            lambda p: p.held >= {9, 8, 7, 6} and _safe(p) and p.mine[16] == 2
        )
    },
    "hit-first": {
        "on the bar, and the 9 steps it had run are wasted.": _hits(9),
        "Black has to start that one all over.": _hits(9),
        "You jumped over the blot": lambda p: p.ran(13, 6) and not p.hits,
        "To hit a blot, you have to land on it.": lambda p: not p.hits,
    },
    "hit-entering": {
        "That checker was already home": _hits(20),
        "A waiting checker enters there with the 5.": solutions(_makes("in/20")),
    },
    "hit-come-back": {
        "Back in the race, and you have made a point too.": _back_with_a_pair,
        "A checker on the bar always comes first.": CHEER,
        "Only the 5 can bring a second checker to 20, and the first has to stay there.": solutions(
            lambda p: [move.die for move in p.moves if 20 in (move.source, move.target)] == [5]
        ),
    },
    "hit-stay-safe": {"Not a blot in sight.": _safe},
    "hit-on-the-way": {
        "Black is on the bar, and your checker is out of harm's way.": (
            lambda p: p.hits and _safe(p)
        ),
        "Safe, but you touched down on 11 and missed the blot.": (
            lambda p: p.made("16/11 11/8") and _safe(p) and not p.hits
        ),
    },
    "hit-puzzle": {
        "With two on the bar": lambda p: len(p.hits) == 2,
        "That hit used your 4, and left no 6 that hits.": (
            lambda p: (
                p.made("13/9") and not any(p.theirs[at - 6] == 1 for at in (25, 22, 13, 11, 9))
            )
        ),
    },
    "hit-european-ways": {
        "Two of them leave you with two blots. The one with both checkers on 11 leaves none.": (
            lambda p: len(p.blots) == (0 if p.mine[11] == 2 else 2)
        )
    },
    "hit-european-cover": {
        "Black is on the bar, and has one door fewer": lambda p: p.hits and 5 in p.held
    },
    "hit-european-puzzle": {
        "a hit, and a partner for the checker on 16, all with one checker.": (
            lambda p: p.hits and p.ran("bar", 16)
        )
    },
    "doubles-four": {
        "from one roll, and a point made too.": lambda p: p.dice == [5] * 4 and p.held,
        "Give each of the four 5s to a new checker.": lambda p: p.entered < 4,
        "Each of the two needs two 5s": solutions(_makes("in/20 in/20 20/15 20/15")),
    },
    "doubles-share": {
        "Two moves each, and no blot left behind.": lambda p: p.mine[10] == 2 and _safe(p),
        "It takes all four 3s: two for each": solutions(_makes("16/13 16/13 13/10 13/10")),
    },
    "doubles-european-underside": {
        "Eight moves, and then you roll again!": lambda p: len(p.dice) == 8 and p.rolls_again,
        "Eight moves from one roll!": lambda p: len(p.dice) == 8 and not p.rolls_again,
        "Give every move to a waiting checker.": lambda p: p.entered < len(p.dice),
    },
    "doubles-european-complement": {
        "With two numbers to combine": lambda p: {3, 4} == set(p.dice),
        "One checker needs some of the 4s, and then a 3.": solutions(_makes("17/13 13/10")),
    },
    "doubles-european-again": {
        "That was all one turn.": lambda p: len(p.dice) == 4,
        "Enter your last checker with the 5, and move from 23": solutions(_makes("in/20 23/20")),
        "Give every die to a waiting checker.": lambda p: p.entered < len(p.dice),
    },
    "doubles-european-stages": {
        "All legal, and the extra roll is gone.": lambda p: not p.rolls_again,
        "All legal, and the 3s are gone.": lambda p: not p.dice.count(3),
        "That kept the 3s playable": lambda p: p.dice.count(3) == 4,
    },
    "doubles-puzzle": {
        "One 3 to hit, two to cover, and one to tidy up.": _makes("15/12 18/15 15/12 11/8")
    },
    "doubles-european-puzzle": {"You looked a whole stage ahead.": lambda p: p.rolls_again},
    "acey-name": {
        "Three steps became 27.": lambda p: sum(p.dice) == 27,
        "And your turn is not over yet": lambda p: p.rolls_again,
        "Six moves, and your turn ends.": lambda p: len(p.dice) == 6 and not p.rolls_again,
        "And now you would roll again.": lambda p: p.rolls_again,
    },
    "acey-roll-again": {
        "Three stages in one turn.": CHEER,
        "Count how far it is from your checkers": lambda p: not p.hits,
    },
    "acey-aim": {
        "Four different doubles could make that hit.": lambda p: len(p.doubles_that_solve) == 4,
        "That double could have hit.": lambda p: p.named in p.doubles_that_solve,
        "That double is too small to reach the blot.": lambda p: 4 * p.named < 22 - 10,
    },
    "acey-european-complement": {
        "Black holds 19, so no 6 can enter.": lambda p: p.theirs[19] > 1 and p.named in (1, 6),
        "Ten more of your team are in": _enters(10),
        "en moves": lambda p: len(p.dice) == 10,
        "now you would roll again": lambda p: p.rolls_again,
        "Then your turn ends.": lambda p: not p.rolls_again,
        "Give every move to a waiting checker.": lambda p: p.entered < len(p.dice),
    },
    "acey-blocked-double": {
        "No 6s, so your turn ends there.": lambda p: p.named == 6 and not (p.dice or p.rolls_again),
        "That double can move.": lambda p: p.dice,
    },
    "acey-chain": {
        "Twelve checkers entered in one turn, and you would now roll yet again.": (
            lambda p: p.entered == 6 and p.rolls_again
        ),
        "Black holds 19, so no 6 can enter.": lambda p: p.theirs[19] > 1 and p.named == 6,
        "Give every move to a waiting checker.": lambda p: p.entered < len(p.dice),
    },
    "acey-puzzle": {
        "One small step turned a blocked road into three 5s.": _makes("24/23 23/18 18/13 13/8"),
        "Where your runner stands after the 1-2 decides": solutions(_makes("24/23")),
    },
    "acey-european-which-first": {
        "The 2s opened the road for the 5s.": lambda p: p.dice == [2] * 4 + [5] * 4,
        "The 5s were blocked, so the 2s were lost": lambda p: p.named == 5 and not p.dice,
        "That double does not bring any 5s.": lambda p: p.named not in (2, 5),
    },
    "acey-european-chain": {
        "All fifteen are in before Black has rolled again, and you have earned yet another roll.": (
            lambda p: not p.mine["waiting"] and p.rolls_again
        ),
        "Give every move to a waiting checker until": lambda p: p.mine["waiting"],
    },
    "acey-european-puzzle": {
        "A 2 to get started, then three 5s.": _makes("24/22 22/17 17/12 12/7"),
        "Work out the runner's whole route": lambda p: not p.hits,
    },
    "off-first": {
        "Two off, thirteen to go.": lambda p: p.mine["off"] == 2,
        "Each die bears off from the point with its number.": _makes("5/off 3/off"),
        "from the point that matches the die.": solutions(_makes("5/off 3/off")),
    },
    "off-same-roll": {
        "Home with one die, and off with the other.": _makes("10/5 3/off"),
        "The 5 brings the last checker home by itself. After that, the 3": solutions(
            _makes("10/5 3/off")
        ),
    },
    "off-move-inside": {
        "The 4 took nobody off": lambda p: p.made("6/2") or p.made("5/1"),
        "Use the 3 to take a checker from the 3-point": lambda p: not p.made("3/off"),
    },
    "off-safely": {"nothing for Black to hit.": lambda p: p.borne_off == 1 and _safe(p)},
    "off-win": {
        "The rest of your double was never needed.": lambda p: p.won and len(p.dice[2:]) < 4,
        "can each bear off a checker, and double 2 then takes the last.": lambda p: (
            p.before[1] == 1 and p.before[2] == 2 and 2 in p.doubles_that_solve
        ),
        "The 1 and the double were never needed.": lambda p: p.won and p.dice == [2],
        "You won, but it took two moves.": lambda p: p.won and len(p.dice) == 2,
    },
    "off-puzzle": {
        "One off with the 1-2, and four with the double.": (
            lambda p: [move.target for move in p.moves[2:]] == ["off"] * 4 and p.won
        ),
        "five moves that each bear one off, and you have six": solutions(
            lambda p: (p.borne_off, len(p.dice)) == (5, 6)
        ),
    },
    "off-european-spread": {
        "Whatever you roll next, it will find a checker.": lambda p: len(p.my_points) == 6,
        "Each die has to fill one of the two gaps, and the last checker has to come in last.": (
            solutions(lambda p: [(m.source, m.target) for m in p.moves] == [(5, 1), (8, 3)])
        ),
    },
    "off-european-thaw": {
        "They will freeze again when that checker gets home.": lambda p: max(p.my_points) > 6,
        "Your 2-point and 1-point are still empty.": lambda p: not p.my_points & {1, 2},
    },
    "off-european-puzzle": {
        "Four 2s earned the 5s, and three of those were enough.": (
            lambda p: p.dice[2:] == [2] * 4 + [5] * 3
        ),
        "That double found fewer than four checkers on its point, so its complement was lost.": (
            lambda p: len(p.dice[2:]) < 4 and not p.mine[p.named]
        ),
    },
    "quiz-bar-then-hit": {
        "You saved the 6 for the job": _makes("bar/21 16/10"),
        "Only the 6 can make the hit, so it takes the 4": solutions(_makes("bar/21 16/10")),
    },
    "quiz-puzzle": {
        "From the bar to a hit in one turn.": _hits(11),
        "Only a 6 jumps the wall, and only from 23. The blot is another 6 beyond": solutions(
            _makes("23/17 17/11")
        ),
    },
    "strategy-american-run": {
        "You are past them all": lambda p: max(p.my_points) < min(p.their_points),
        "still in front of Black's, where it can be hit": _can_be_hit_at_the_back,
    },
    "strategy-american-point": {
        "Four points in a row, well worth the blot on 9.": (
            lambda p: p.held >= {6, 5, 4, 3} and p.blots == {9}
        ),
        "The gap in your home board is still open, and Black can enter there.": (
            lambda p: 5 not in p.held and p.theirs["waiting"]
        ),
    },
    "strategy-american-six": {
        "From 8 down to 3 there is no way through.": lambda p: p.held >= {8, 7, 6, 5, 4, 3},
        "Black can still step through the hole on your 5-point.": (
            lambda p: 5 not in p.held and not p.hits
        ),
    },
    "strategy-american-anchor": {
        "Two blots have become an anchor.": lambda p: 19 in p.held,
        "That leaves two blots in Black's home board": lambda p: p.blots >= {23, 19},
    },
    "strategy-american-enter": {
        "In, and past most of Black's checkers.": lambda p: p.entered and p.still_to_pass < 7.5,
        "still has to pass most of Black's": lambda p: p.still_to_pass > 7.5,
    },
    "strategy-american-risk": {
        "Black has lost the lead.": lambda p: p.my_pips < p.their_pips,
        "Black stays ahead": lambda p: p.their_pips < p.my_pips and not p.hits,
    },
    "strategy-american-no-risk": {
        "Black has passed your blot on 1, so nothing can hit you.": (
            lambda p: p.blots == {1} and not can_hit(p, 1)
        ),
        "The hit costs Black 4 steps": lambda p: p.hits == [4],
        "a blot in front of Black's last": lambda p: any(can_hit(p, at) for at in p.blots),
    },
    "strategy-european-run": {
        "Nothing can hit you now.": lambda p: max(p.my_points) < min(p.their_points),
        "still in front of Black's, where it can be hit.": _can_be_hit_at_the_back,
    },
    "strategy-european-enter": {
        "Three points in Black's home, and no blot.": lambda p: p.held == {22, 20, 19} and _safe(p),
        "Running gains little": lambda p: p.entered < 2,
    },
    "strategy-european-wall": {
        "Four points in a row, and no blot.": lambda p: p.held >= {8, 7, 6, 5} and _safe(p),
        "The hit leaves you a blot on 1, which Black can hit from the bar. And the gap on your 7": (
            lambda p: p.hits and 1 in p.blots and can_hit(p, 1) and 7 not in p.held
        ),
        "The gap on your 7-point is still open, and Black can escape through it with a 6.": (
            lambda p: 7 not in p.held and p.theirs[1] and not p.theirs["bar"]
        ),
    },
    "strategy-european-anchor": {
        "While you hold it, you cannot be shut out.": lambda p: 19 in p.held,
        "Your last two checkers are still apart": lambda p: max(p.my_points) in p.blots,
    },
    "strategy-european-risk": {
        "Black needs a 1 just to come back": lambda p: p.hits and p.held >= {2, 3, 4, 5, 6},
        "Black keeps the lead": lambda p: p.their_pips < p.my_pips and not p.hits,
    },
    "strategy-european-no-risk": {
        "You slipped past without a hit, so your blots are in no danger.": (
            lambda p: not p.hits and not any(can_hit(p, at) for at in p.blots)
        ),
        "now Black can hit your blots from the bar.": (
            lambda p: p.hits and sum(can_hit(p, at) for at in p.blots) > 1
        ),
        "still in front of Black's, where it can be hit.": _can_be_hit_at_the_back,
    },
    "strategy-european-load": {
        "Four off, and another roll to come.": lambda p: p.borne_off == 4 and p.rolls_again,
        "The 3s can bring everyone home and put four checkers on the 4-point.": solutions(
            _makes("4/off 4/off 4/off 4/off")
        ),
    },
    "strategy-european-spread": {
        "That is the most even spread.": lambda p: min(p.mine[at] for at in range(1, 7)) == 2,
        "You can bring both home and add to your two emptiest": solutions(_makes("9/4 8/2")),
    },
    "strategy-european-gap": {
        "One 5 fewer to wait for, and a 2 is no longer wasted.": _makes("5/2"),
        "One is off, but your 2-point stays empty and you still need four 5s.": (
            lambda p: (p.borne_off, p.mine[2], p.mine[5]) == (1, 0, 4)
        ),
        "One play both shortens a crowded point and fills the empty": solutions(_makes("5/2")),
    },
    "strategy-european-name": {
        "Six checkers off, from your most crowded point and its partner.": (
            lambda p: p.dice == [2] * 4 + [5] * 2
        ),
        "That double ran out before its fourth move": lambda p: len(p.dice) < 4,
    },
}
