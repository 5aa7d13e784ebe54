import math
import struct
from collections import Counter
from importlib import resources
from itertools import islice
from operator import mul
from random import Random
from statistics import fmean

import pytest

from acey_widgets import AMERICAN, EUROPEAN, NAVY, Game, Position, Rules, coach, odds, players
from acey_widgets.analysis.bots import features, network
from acey_widgets.engine import packed
from acey_widgets.engine.position import to_packed
from tests.analysis.bearoff import solver
from tests.engine.support import EVERY_RULES, both_variants, position

WEIGHTS = resources.files("acey_widgets.analysis.bots") / "weights"
ROW_INPUTS = features.row_inputs()


def sides(board):
    return packed.counts(to_packed(board), 0), packed.counts(to_packed(board), 1)


def boards(rules):
    game, bot = Game(rules, seed=1), players.named("novice", 1)
    while game.winner is None:
        yield game.position
        bot.play_turn(game)


def inputs_of(board, rules=AMERICAN):
    own, their = sides(board)
    contact, rows = network.clue_rows(own, their, features.rule_clues(rules))
    inputs = Counter()
    for row in [*rows, *(slot * 16 + count for slot, count in enumerate(own + their))]:
        inputs.update(ROW_INPUTS[row])
    return contact, inputs


def plain_networks(rules):
    data = (WEIGHTS / f"{network.name_for(rules)}.net").read_bytes()
    numbers = (number for (number,) in struct.iter_unpack("<e", data[network.HEADER.size :]))
    for width in network.HEADER.unpack_from(data)[2:]:
        first = {name: list(islice(numbers, width)) for name in features.input_names()}
        upper = [list(islice(numbers, 33)) for _ in range(width)]
        yield first, upper, list(islice(numbers, 32)), list(islice(numbers, 32))


def plain_logit(inputs, gains, first, upper, biases, output):
    scaled = [[by * weight for weight in first[name]] for name, by in inputs.items()]
    hidden = [max(sum(unit), 0) for unit in zip(*scaled, strict=True)]
    hidden = [each * (1 + sum(first[name][n] for name in gains)) for n, each in enumerate(hidden)]
    *second, straight = (sum(map(mul, hidden, column)) for column in zip(*upper, strict=True))
    return straight + sum(max(s + b, 0) * w for s, b, w in zip(second, biases, output, strict=True))


HOUSE = Rules(
    doubles_complement=True, cross_after_entering=True, start_roll="six", scoring="per_checker"
)


@pytest.mark.parametrize("rules", [AMERICAN, EUROPEAN, NAVY, HOUSE], ids=str)
def test_the_packed_arithmetic_gives_what_plain_floats_give(rules):
    plain, phases = list(plain_networks(rules)), set()
    clues = features.rule_clues(rules)
    gains = ROW_INPUTS[features.GAIN_ROWS + clues.switches]
    extremes = [
        position("bar(15)", "1(15)"),
        position("1 off(14)", "waiting(15)"),
        position("23(15)", "1 off(14)"),
        position("7 off(14)", "17(15)"),
    ]
    for board in [*list(boards(rules))[::4], *extremes]:
        contact, inputs = inputs_of(board, rules)
        expected = clues.scale * plain_logit(inputs, gains, *plain[contact])
        assert network.shipped(rules).logit(*sides(board)) == pytest.approx(expected, abs=0.01)
        phases.add(contact)
    assert phases == {True, False}


def test_the_clues_count_what_is_on_the_board():
    # Black's 8 to 4 are White's 17 to 21, and its rear checker is on White's 10.
    board = position("22 13 12(2) 9 6(10)", "15 8(2) 7(2) 6(2) 5(2) 4(2) 1(4)")
    _, inputs = inputs_of(board)
    assert (inputs["own prime"], inputs["own prime ahead"], inputs["their prime"]) == (5, 5, 1)
    assert inputs["own escapes"] == 6  # a 6, then anything
    assert (inputs["own behind"], inputs["their behind"]) == (4, 11)
    assert (inputs["own exposed"], inputs["their exposed"]) == (2, 1)
    assert (inputs["own pips"], inputs["their pips"]) == (128, 79)
    assert inputs["lead"] == math.floor(48 * (79 - 128 + 6) / math.sqrt(128 + 79 + 10))


def test_the_shot_clue_is_close_to_the_exact_count_for_the_dice_rolled():
    gaps = [
        network.clue_rows(*sides(board), features.rule_clues(AMERICAN))[1][4]
        - features.SHOT_ROWS
        - odds.hit_grid(board, "white", chain=False).count
        for board in boards("american")
    ]
    assert gaps.count(0) > 0.9 * len(gaps)


@both_variants
def test_the_start_is_even_and_a_huge_lead_is_nearly_a_win(rules):
    assert coach.win_chance(Game(rules)) == pytest.approx(0.5)
    assert 0.48 < coach.win_chance(Game(rules, turn="white")) < 0.55
    ahead = Game(rules, position=position("3 2 1 off(12)", "13(5) 8(5) 6(5)"), turn="black")
    assert coach.win_chance(ahead, "white") > 0.95
    assert coach.win_chance(ahead, "black") < 0.05


@pytest.mark.parametrize("rules", ["american", "european", "navy"])
def test_small_races_are_estimated_close_to_their_exact_chances(rules):
    random, gaps = Random(1), []
    while len(gaps) < 30:
        white, black = (Counter(random.choices(range(1, 10), k=3)) for _ in range(2))
        board = Position({**white, "off": 12}, {**black, "off": 12})
        if not coach.is_calculated(board, rules=rules):
            exact = solver.white_wins(Game(rules, position=board, turn="white").state)
            gaps.append(coach.win_chance(board, rules=rules) - exact)
    assert math.sqrt(fmean(gap * gap for gap in gaps)) < 0.02


def test_all_rules_have_weights_and_none_are_spare():
    needed = {f"{network.name_for(rules)}.net" for rules in EVERY_RULES}
    assert {file.name for file in WEIGHTS.iterdir()} == needed
    assert sum(len(file.read_bytes()) for file in WEIGHTS.iterdir()) < 2_800_000


def test_a_side_that_has_started_leads_one_that_needs_a_double():
    board, rules = position("24", ""), Rules(start_roll="double")
    assert coach.win_chance(board, rules=rules) > coach.win_chance(board) + 0.015


@pytest.mark.parametrize("length", [0, 10, 5000])
def test_damaged_weights_are_refused(length):
    with pytest.raises(ValueError, match="damaged"):
        network.Network((WEIGHTS / "american.net").read_bytes()[:length], AMERICAN)
