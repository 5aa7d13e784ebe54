"""The rules once more, as slowly and plainly as possible, sharing no code with the engine.

A board is (mine, theirs): two Counters of places, each in its owner's numbering.
"""

from collections import Counter


def board_of(position, side):
    other = "black" if side == "white" else "white"
    return Counter(position.checkers(side)), Counter(position.checkers(other))


def frozen(board):
    return tuple(frozenset((+counts).items()) for counts in board)


def has_won(board):
    return board[0]["off"] == 15


def single_moves(board, die, rules):
    """Each (source, board after) for one die, with no thought for the other dice."""
    mine, theirs = board
    occupied = [place for place in +mine if place != "off"]
    all_home = all(place in (1, 2, 3, 4, 5, 6) for place in occupied)
    for source in occupied:
        if mine["bar"] and source != "bar":
            continue
        if rules.enter_all_first and mine["waiting"] and source not in ("bar", "waiting"):
            continue
        target = (25 if source in ("bar", "waiting") else source) - die
        if rules.cross_after_entering and mine["waiting"] and target <= 12:
            continue
        new_mine, new_theirs = mine.copy(), theirs.copy()
        if target >= 1:
            if theirs[25 - target] >= 2 or (all_home and rules.freeze_when_home):
                continue
            if theirs[25 - target] == 1:
                new_theirs[25 - target] = 0
                new_theirs["bar"] += 1
        elif all_home and (target == 0 or (not rules.exact_bear_off and source == max(occupied))):
            target = "off"
        else:
            continue
        new_mine[source] -= 1
        new_mine[target] += 1
        yield source, (new_mine, new_theirs)


def _every_sequence(board, dice, rules):
    yield (), board
    for die in set(dice):
        rest = list(dice)
        rest.remove(die)
        for source, after in single_moves(board, die, rules):
            for moves, end in _every_sequence(after, rest, rules):
                yield ((source, die), *moves), end


def may_start(board, dice, rules):
    """Whether the side has started already, or these dice let it."""
    if set(+board[0]) - {"waiting", "off"} or rules.start_roll == "any":
        return True
    return 6 in dice if rules.start_roll == "six" else set(dice) == {1, 2} or len(set(dice)) == 1


def legal_sequences(board, dice, rules):
    """Each legal (moves, board after) for the dice of one stage. A move is (source, die)."""
    if not may_start(board, dice, rules):
        return []
    sequences = [(moves, end) for moves, end in _every_sequence(board, dice, rules) if moves]

    def used(moves, end):
        return len(dice) if has_won(end) else len(moves)

    most = max((used(*each) for each in sequences), default=0)
    sequences = [each for each in sequences if used(*each) == most]
    if most == 1:
        larger = max(moves[0][1] for moves, _ in sequences)
        sequences = [(moves, end) for moves, end in sequences if moves[0][1] == larger]
    return sequences


class NaiveGame:
    """The turn's chain as a to-do list of "name", "roll" and lists of dice."""

    def __init__(self, rules, position, turn):
        self.rules, self.turn, self.board = rules, turn, board_of(position, turn)
        self.todo = ["roll"]

    @property
    def phase(self):
        if has_won(self.board):
            return "over"
        return {"roll": "roll", "name": "name_double"}.get(str(self.todo[0]), "move")

    def legal_moves(self):
        if self.phase != "move":
            return set()
        return {moves[0] for moves, _ in legal_sequences(self.board, self.todo[0], self.rules)}

    def roll(self, a, b):
        if {a, b} == {1, 2}:
            self.todo = [[a, b], "name"] + ["roll"] * self.rules.acey_deucey_reroll
        elif a == b:
            self.todo = [[a] * 4]
            self.todo += [[7 - a] * 4] * self.rules.doubles_complement
            self.todo += ["roll"] * self.rules.doubles_reroll
        else:
            self.todo = [[a, b]]
        if not may_start(self.board, (a, b), self.rules):
            self.todo = [[]]
        self._go_on()

    def name_double(self, n):
        self.todo[:1] = [[n] * 4] + [[7 - n] * 4] * self.rules.acey_deucey_complement
        self._go_on()

    def move(self, source, die):
        self.board = dict(single_moves(self.board, die, self.rules))[source]
        self.todo[0].remove(die)
        self._go_on()

    def _go_on(self):
        if has_won(self.board):
            return
        if self.todo[0] == []:
            del self.todo[0]
        stuck = (
            self.todo
            and self.phase == "move"
            and not any(any(single_moves(self.board, die, self.rules)) for die in self.todo[0])
        )
        if stuck or not self.todo:
            self.turn = "black" if self.turn == "white" else "white"
            self.board, self.todo = self.board[::-1], ["roll"]
