from functools import cache

import pytest

from acey_widgets import AMERICAN, Game, Side, coach, odds, players
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.coach import reasons
from tests.engine.support import both_variants, position, rolled

# White must get past two checkers on its 1-point; 13/7 13/8 leaves no blot.
WHITE, BLACK = "13(2) 8(2) 7(2) 6(3) 5(2) 4(2) 3(2)", "24(2) 13(3) 6(2) 5(2) 4(2) 3(2) 2(2)"


def careless():
    game = rolled((6, 5), WHITE, BLACK)
    game.play("8/2 7/2")
    return game


def follow(game, option):
    for stage in option.stages:
        if stage.named:
            game.name_double(stage.named)
        game.play(stage.steps)


@both_variants
@pytest.mark.parametrize("roll", [(6, 5), (3, 3), (1, 2)])
def test_hints_are_distinct_legal_plays_best_first_and_leave_the_game_alone(rules, roll):
    game = rolled(roll, "20 18(2) 13 9", "22 19 14(2) 8", rules)
    before, hint = game.history, coach.hint(game)
    chances = [option.win_chance for option in hint.options]
    assert game.history == before
    assert chances == sorted(chances, reverse=True)
    assert len({option.steps for option in hint.options}) == 3
    assert len({option.end for option in hint.options}) == 3
    for option in hint.options:
        follow(copied := game.copy(), option)
        assert copied.position == option.end
        assert (copied.turn == "white") == option.rolls_again


def test_the_same_moves_in_another_order_are_not_a_second_hint():
    white, black = "24 22(4) 21(2) 19(2) 13(2) 11(2)", "22(3) 21(2) 20(2) 19(2) 18(2) 16(2) 13(2)"
    hint = coach.hint(rolled((1, 2), white, black, "european"))
    assert len({option.end for option in hint.options}) == 3


@both_variants
def test_a_hint_of_fifty_plays_on_the_widest_roll_values_a_bounded_number_of_positions(
    rules, monkeypatch
):
    valued, value = [], ChainSearch.value

    def counting(search, position, *, to_roll):
        valued.append(position)
        return value(search, position, to_roll=to_roll)

    monkeypatch.setattr(ChainSearch, "value", counting)
    game = rolled((1, 2), " ".join(map(str, range(9, 24))), "1(2) 24", rules)
    options = coach.hint(game, plays=50).options
    assert len(options) >= 3
    assert len(valued) < 12_000
    for option in options:
        follow(copied := game.copy(), option)
        assert copied.position == option.end


def test_a_hint_says_so_when_every_play_comes_to_the_same():
    hint = coach.hint(rolled((1, 2), "3 2 off(13)", "13(15)"))
    assert len(hint.options) == 1
    assert hint.reasons == ("The other plays that the coach tried end in the same position.",)


def test_a_hint_in_the_middle_of_a_stage_uses_the_dice_that_are_left():
    game = rolled((6, 5), WHITE, BLACK)
    game.move(13, die=6)
    assert str(coach.hint(game).best) == "13/8"


def test_a_hint_ranks_the_doubles_and_knows_that_a_blocked_one_loses_the_turn():
    game = rolled((1, 2), "", "6(2) 7(2) 8(2)")
    game.play("in/24 in/23")
    hint = coach.hint(game, plays=6)
    assert {option.named for option in hint.options} == {1, 2, 3, 4, 5, 6}
    assert (hint.options[-1].named, hint.options[-1].rolls_again) == (6, False)
    game.name_double(6)
    assert coach.judge(game).reasons[0] == (
        "The best play earns another roll; this play loses a die and ends the turn."
    )


def test_only_a_won_game_is_called_certain():
    assert repr(coach.hint(rolled((6, 5), "2 1 off(13)")).best).endswith("(wins the game)")
    nearly = coach.hint(rolled((6, 5), "2 1(2) off(12)", "13(15)"))
    assert repr(nearly.best).endswith("(wins over 99%)")
    assert nearly.reasons == ("There is no other legal play.",)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: coach.hint(Game()), "Roll first"),
        (lambda: coach.hint(Game(position=position("off(15)"))), "game is over"),
        (lambda: coach.hint(rolled((6, 5)), plays=0), "plays is a whole number"),
        (lambda: coach.review(None), "Expected a Game"),
    ],
)
def test_the_coach_says_when_it_cannot_help(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_a_careless_play_is_a_mistake_whose_reason_is_the_exact_count_of_shots():
    game = careless()
    verdict, shots = coach.judge(game), odds.hit_grid(game.position, "black").count
    assert verdict.is_mistake
    assert verdict.reasons[0] == (
        "The best play leaves no blot that can be hit; "
        f"this play leaves a blot to be hit by {shots} of 36 rolls."
    )
    assert str(verdict.best) not in " ".join([verdict.summary, *verdict.reasons])


def test_there_is_no_verdict_until_a_choice_is_finished():
    game = careless()
    game.undo()
    assert coach.judge(game) is None
    assert coach.judge(Game()) is None


def test_where_nothing_countable_favours_the_best_play_the_coach_says_so():
    found = reasons.differences({"hits": 0, "shots": 11}, {"hits": 1, "shots": 12})
    assert reasons.explain(found, "mine", "yours") == (
        reasons.NO_SIMPLE_REASON,
        "There is a price. Mine hits no checkers; yours hits one checker.",
    )


def test_the_counts_behind_the_reasons_are_those_on_the_board():
    start, end = position("", "20"), position("9(2) 8(2) 7(2) 5(2) 2 bar off(1)", "bar")
    counts = reasons.measure(start, end, Side.WHITE, AMERICAN, rolls_again=True)
    assert counts == {
        "wins": 0,
        "rolls_again": 1,
        "hits": 1,
        "off": 1,
        "bar": 1,
        "pips": end.pips("white"),
        "points": 4,
        "prime": 3,
        "home_points": 1,
    }


@cache
def reviewed(rules):
    game = Game(rules, seed=2)
    bots = {"white": players.named("novice", 1), "black": players.named("expert")}
    game.roll()
    while game.winner is None:
        bots[game.turn].play_turn(game)
    return game, coach.review(game, "white")


@both_variants
def test_luck_and_mistakes_add_up_to_the_result(rules):
    game, review = reviewed(rules)
    assert review.chances[-1] == (game.winner == "white")
    assert all(0 <= chance <= 1 for chance in review.chances)
    total = review.start + review.luck - review.given_up + review.received
    assert total == pytest.approx(review.chances[-1])


@both_variants
def test_the_review_blames_the_novice_and_not_the_expert(rules):
    _, review = reviewed(rules)
    assert review.given_up > 0.1
    assert review.received == 0
    assert [decision.side for decision in review.worst] == ["white"] * len(review.worst)
    for decision, mark in zip(review.worst, review.marks, strict=True):
        assert review.chances[mark - 1] - review.chances[mark] == pytest.approx(decision.loss)


def test_one_sides_luck_is_the_others_misfortune():
    game, white = reviewed("american")
    black = coach.review(game, "black")
    assert black.luck == pytest.approx(-white.luck)
    assert (black.received, black.worst) == (pytest.approx(white.given_up), ())


def test_a_mistake_can_be_retried_as_an_exercise():
    game = careless()
    (mistake,) = coach.review(game).worst
    attempt = mistake.retry()
    assert (mistake.task, attempt.dice_left) == ("White to play 6-5", (6, 5))
    assert mistake.check(attempt) is None
    follow(attempt, mistake.best)
    assert mistake.check(attempt).is_good
    assert not mistake.check(game).is_good
    with pytest.raises(ValueError, match="does not pass through"):
        mistake.check(rolled((4, 3)))


def test_a_game_that_has_not_begun_has_an_empty_review():
    review = coach.review(Game())
    assert (review.chances, review.luck, review.worst) == ((pytest.approx(0.5),), 0, ())
