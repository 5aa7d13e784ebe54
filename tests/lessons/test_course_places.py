"""Every place that can be picked in every pointing exercise, against its task and its feedback."""

from acey_widgets.lessons import Kind
from tests.lessons.support import STEPS, versions_of

POINTS = range(1, 25)
HOME, THEIR_HOME = range(1, 7), range(19, 25)


class Board:
    """Both sides' checkers, in the learner's numbering."""

    def __init__(self, lesson):
        self.position = lesson.position
        self.mine = {at: self.position.count("white", at) for at in POINTS}
        self.theirs = {at: self.position.count("black", 25 - at) for at in POINTS}

    def closed(self, at):
        return self.theirs[at] > 1

    def behind(self, at):
        """Whether any of the opponent's checkers on the board has still to pass this point."""
        return any(self.theirs[lower] for lower in range(1, at))

    def can_move(self, at, dice):
        return self.mine[at] and any(at > die and not self.closed(at - die) for die in dice)

    def steps_from_home(self, at):
        return at - 6 if self.mine[at] else 19 - at if self.theirs[at] else 99

    def leader(self):
        return (
            self.mine if self.position.pips("white") < self.position.pips("black") else self.theirs
        )


# For each exercise: the tray or the test of a point that its task asks for, and then the words of
# each foreseen mistake with what they claim of the place picked. The claims are model-written.
CLAIMS = {
    "board-checkers": ("waiting", {}),
    "board-points": (lambda b, at: at == 13, {}),
    "board-direction": (
        lambda b, at: at + 4 in POINTS and b.mine[at + 4],
        {"backwards": lambda b, at: b.mine[at - 4], "One short": lambda b, at: b.mine[at + 3]},
    ),
    "board-home": (
        lambda b, at: at in HOME and b.mine[at],
        {
            "So close": lambda b, at: at == 7,
            "only just set out": lambda b, at: b.mine[at] and at in THEIR_HOME,
        },
    ),
    "board-finish": ("off", {"where they started": lambda b, at: at == "waiting"}),
    "board-their-home": (
        lambda b, at: at in THEIR_HOME,
        {"your own home": lambda b, at: at in HOME},
    ),
    "board-their-numbers": (lambda b, at: 25 - at == 5, {"is elsewhere": lambda b, at: at == 5}),
    "board-puzzle": (
        lambda b, at: at == min(POINTS, key=b.steps_from_home),
        {
            "standing in your home, not its own": lambda b, at: b.theirs[at] and at in HOME,
            "standing in Black's home": lambda b, at: b.mine[at] and at in THEIR_HOME,
            "4 steps from your home": lambda b, at: b.mine[at] and b.steps_from_home(at) == 4,
            "8 steps from Black's home": lambda b, at: b.theirs[at] and b.steps_from_home(at) == 8,
        },
    ),
    "entry-first": (lambda b, at: 25 - at in (5, 3), {}),
    "entry-count": (
        lambda b, at: 25 - at == 6,
        {
            "near the end of your route": lambda b, at: at in HOME,
            "One too far": lambda b, at: 25 - at == 7,
            "A 1 enters there": lambda b, at: 25 - at == 1,
        },
    ),
    "entry-open": (
        lambda b, at: at in THEIR_HOME and not b.closed(at),
        {"close a point": Board.closed},
    ),
    "move-closed": (
        Board.closed,
        {
            "One checker alone": lambda b, at: b.theirs[at] == 1,
            "closed to Black": lambda b, at: b.mine[at] > 1,
        },
    ),
    "move-landings": (
        lambda b, at: 18 - at in (3, 5, 8) and not b.closed(at),
        {"The 5 would land there, but it is closed": lambda b, at: at == 13 and b.closed(at)},
    ),
    "hit-blots": (
        lambda b, at: b.theirs[at] == 1,
        {"it is your own": lambda b, at: b.mine[at] == 1, "with company": Board.closed},
    ),
    "hit-european-best": (
        lambda b, at: at == max(each for each in POINTS if b.theirs[each] == 1),
        {"only 3 steps": lambda b, at: at == 3 and b.theirs[at] == 1},
    ),
    "doubles-hops": (
        lambda b, at: at == next(stop for stop in range(21, 4, -4) if b.closed(stop - 4)),
        {
            "touch down on 9, which is closed": lambda b, at: at == 5 and b.closed(9),
            "it can go farther": lambda b, at: at == 17 and not (b.closed(17) or b.closed(13)),
            "It is closed": Board.closed,
        },
    ),
    "off-first": (lambda b, at: at in (5, 3) and b.mine[at], {}),
    "off-forgotten": ("waiting", {}),
    "off-high-die": (
        lambda b, at: at == max(each for each in (1, 2, 3) if b.mine[each]),
        {
            "do not get to choose": lambda b, at: b.mine[at] and b.mine[at + 1],
            "then the point is empty": lambda b, at: b.mine[at] == 1,
        },
    ),
    "quiz-movable": (
        lambda b, at: b.can_move(at, (6, 5)),
        {
            "both land on closed": lambda b, at: b.closed(at - 6) and b.closed(at - 5),
            "have to bear off": lambda b, at: b.mine[at] and at <= 5,
        },
    ),
    "quiz-danger": (
        lambda b, at: b.mine[at] == 1 and not b.behind(at),
        {"has checkers behind it": Board.behind},
    ),
    "strategy-american-count": (lambda b, at: b.leader()[at], {}),
    # That White is the likelier winner stands on the exact tables, in test_strategy.py.
    "strategy-european-count": (lambda b, at: b.mine[at], {}),
}


def test_just_the_places_asked_for_are_right_and_a_foreseen_mistake_is_true_under_any_rules():
    spots = [("white", at) for at in POINTS]
    spots += [(side, tray) for side in ("white", "black") for tray in ("waiting", "bar", "off")]
    every = (each for step, _ in STEPS for each in versions_of(step))
    for lesson in (each for each in every if each.kind is Kind.POINT):
        board, (asked, claims) = Board(lesson), CLAIMS[lesson.id]
        for side, at in spots:
            attempt = lesson.start()
            attempt.point(at, side)
            wanted = (
                at in POINTS and asked(board, at)
                if callable(asked)
                else (side, at) == ("white", asked)
            )
            assert (attempt.feedback.tone == "right") == bool(wanted), (lesson, side, at)
            for said in (each.say for each in lesson.mistakes if each.say in attempt.feedback.text):
                (claim,) = (claim for words, claim in claims.items() if words in said)
                assert claim(board, at), (lesson, at, said)
