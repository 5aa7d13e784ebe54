import struct
from importlib import resources

import pytest

from acey_widgets import Game, coach, odds, players
from acey_widgets.analysis.bots import features, network
from acey_widgets.engine import packed
from acey_widgets.engine.position import to_packed
from tests.engine.support import both_variants, position

WEIGHTS = resources.files("acey_widgets.analysis.bots") / "weights"


def bits(counts, least, mirror=False):
    return sum(1 << (25 - p if mirror else p) for p in range(1, 25) if counts[p] >= least)


def clues(own, their):
    mine = bits(own, 1), bits(own, 2), own[25], own[26]
    return features.clues(*mine, bits(their, 1, True), bits(their, 2, True), their[25], their[26])


def sides(board):
    return packed.counts(to_packed(board), 0), packed.counts(to_packed(board), 1)


def boards(rules):
    game, bot = Game(rules, seed=1), players.named("novice", 1)
    while game.winner is None:
        yield game.position
        bot.play_turn(game)


@both_variants
def test_the_packed_arithmetic_gives_what_plain_floats_give(rules):
    data = (WEIGHTS / f"{rules}.net").read_bytes()
    inputs, hidden = struct.unpack_from("<HH", data, 8)
    weights = list(struct.iter_unpack(f"<{hidden}e", data[16:]))
    row_inputs, names, phases = features.row_inputs(), features.input_names(), set()
    for board in list(boards(rules))[::4]:
        own, their = sides(board)
        contact, *rows = clues(own, their)
        rows += [slot * 16 + count for slot, count in enumerate(own + their)]
        *first, output = weights[contact * (inputs + 1) :][: inputs + 1]
        active = [(first[names.index(n)], by) for row in rows for n, by in row_inputs[row].items()]
        plain = sum(max(sum(w[u] * by for w, by in active), 0) * output[u] for u in range(hidden))
        assert network.shipped(rules).logit(own, their) == pytest.approx(plain, abs=0.01)
        phases.add(contact)
    assert phases == {True, False}


def test_the_shot_clue_is_close_to_the_exact_count_for_the_dice_rolled():
    gaps = [
        clues(*sides(board))[5]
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


def test_the_weights_take_under_a_megabyte():
    assert 0 < sum(len(file.read_bytes()) for file in WEIGHTS.iterdir()) < 1_000_000


@pytest.mark.parametrize("length", [0, 10, 5000])
def test_damaged_weights_are_refused(length):
    with pytest.raises(ValueError, match="damaged"):
        network.Network((WEIGHTS / "american.net").read_bytes()[:length])
