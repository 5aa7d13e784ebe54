import pytest

from acey_widgets import Game, dice_audit, players


def test_the_games_own_dice_pass_the_audit():
    audit = dice_audit(36_000, seed=1)
    assert audit.p_value > 0.01
    assert audit.doubles == pytest.approx(6000, rel=0.05)
    assert sum(audit.faces.values()) == 72_000


def test_dice_with_even_faces_but_too_many_doubles_fail_the_audit():
    audit = dice_audit([(face, face) for face in range(1, 7)] * 40)
    assert set(audit.faces.values()) == {80}
    assert "unfair" in audit.summary


def test_an_audit_counts_a_games_rolls_by_side_without_the_opening():
    game = Game(dice=[(6, 1), (1, 2), (4, 4), (6, 5)])
    for _ in range(2):
        players.named("random", 1).play_turn(game)
    white = dice_audit(game, side="white")
    assert (white.rolls, white.acey_deuceys, white.doubles, white.p_value) == (2, 1, 1, None)
    assert dice_audit([game, game]).rolls == 6
