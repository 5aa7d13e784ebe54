import pytest

from acey_widgets import Game, lessons, players
from acey_widgets.lessons import Lesson, goals, search
from tests.lessons.support import built_in, lesson, play


def test_any_play_that_meets_the_goal_passes_and_every_other_is_explained():
    exercise = lesson(goal={"hit": 9}, solution="13/9* in/22", success="Good.")
    verdicts = set()
    for line in search.lines(exercise.flow):
        attempt = exercise.start()
        play(attempt, line.commands)
        hit = attempt.game.position.count("black", "bar")
        verdicts.add((hit, attempt.status, attempt.feedback.text))
    assert verdicts == {
        (1, "solved", "Good."),
        (0, "missed", "The blot on your 9-point was not hit."),
    }


def test_a_refused_move_is_not_a_miss():
    attempt = lesson(goal={"hit": 9}).start()
    with pytest.raises(ValueError, match="move of 6"):
        attempt.game.play("13/7")
    assert (attempt.status, attempt.feedback) == ("trying", None)


def test_a_foreseen_mistake_gets_the_authors_own_words():
    attempt = built_in("hit-on-the-way").start()
    attempt.game.play("16/11/8")
    assert attempt.feedback.text.startswith("Safe, but you touched down on 11")


def test_a_blot_left_against_advice_is_hit_before_the_learners_eyes():
    attempt = built_in("hit-stay-safe").start()
    attempt.game.play("in/20 in/21")
    assert attempt.game.position.count("white", "bar")
    assert "alone on your 21-point, 13-point and 9-point" in attempt.feedback.text
    assert "and hits you" in attempt.feedback.text


def test_undo_reopens_a_missed_exercise_and_stops_at_its_start():
    attempt = lesson(goal={"hit": 9}).start()
    attempt.game.play("in/21 in/22")
    attempt.game.undo()
    assert (attempt.status, attempt.feedback) == ("trying", None)
    attempt.game.undo()
    with pytest.raises(ValueError, match="nothing to undo"):
        attempt.game.undo()
    assert attempt.game.dice_left == (4, 3)


def test_an_exercise_that_starts_mid_turn_says_that_it_has_no_record(tmp_path):
    with pytest.raises(ValueError, match="no game record"):
        lesson(goal={"hit": 9}).start().game.save(tmp_path / "game.txt")


def test_hints_come_one_at_a_time_and_survive_a_retry():
    attempt = lesson(goal={"hit": 9}, hints=["One.", "Two."]).start()
    assert attempt.hint() == "One."
    attempt.retry()
    assert [attempt.hint(), attempt.hint()] == ["Two.", None]


def test_show_me_plays_a_solution_that_does_not_count():
    attempt = lesson(goal={"hit": 9, "on": 6}).start()
    attempt.game.play("in/22")
    attempt.show()
    assert attempt.status == "shown"
    assert attempt.feedback.text == "One way: move 13 to 9 (a hit), then move 9 to 6."
    assert attempt.game.position.checkers("white") == {13: 2, 6: 1, "waiting": 12}


def test_show_me_owns_up_when_there_is_no_solution():
    attempt = lesson(goal={"win": True}).start()
    attempt.show()
    assert "no solution" in attempt.feedback.text


def test_an_arrow_stays_until_it_has_been_followed():
    attempt = built_in("move-two").start()
    attempt.game.play("16/11")
    assert attempt.arrows == (("white", 14, 11),)


def test_the_opponent_replies_and_the_learner_plays_on():
    exercise = lesson(dice=["4-3", "5-2"], replies="6-5", goal={"unhit": True, "hit": True})
    attempt = exercise.start()
    attempt.game.play("13/9*/6")
    assert (attempt.game.turn, attempt.game.position.count("white", "bar")) == ("white", 1)
    attempt.game.roll()
    attempt.game.play("bar/20 in/23")
    assert attempt.feedback.text == "You were hit."


def test_the_same_way_found_twice_counts_once():
    attempt = built_in("entry-european-ways").start()
    for moves, status in [("in/19/16", "found"), ("in/22/16", "found"), ("in/19 in/22", "solved")]:
        attempt.retry()
        attempt.game.play(moves)
        assert attempt.status == status
    assert attempt.tally.startswith("Found 2 of 2.")


def test_a_wrong_place_is_named_and_right_ones_add_up_in_either_numbering():
    attempt = built_in("move-closed").start()
    attempt.point(8)
    assert attempt.feedback.text.startswith("That is your 8-point, with one Black checker on it.")
    attempt.point(4)
    attempt.point(4)
    attempt.point(13, "black")
    assert (attempt.status, attempt.tally) == ("trying", "Found 2 of 3.")
    attempt.point(15)
    assert attempt.status == "solved"


def test_a_prediction_is_played_out_only_once_it_is_right():
    attempt = built_in("off-european-lost-die").start()
    attempt.choose(1)
    assert (attempt.feedback.tone, attempt.game.action_count) == ("miss", 0)
    attempt.choose(0)
    assert attempt.game.position.count("white", "off") == 5


def test_trying_passes_only_for_the_rule_in_question():
    attempt = built_in("move-backwards").start()
    assert attempt.try_move(14, 8).reason == "wrong_distance"
    assert attempt.status == "trying"
    assert attempt.try_move(17, 21).reason == "backwards"
    assert attempt.status == "solved"


@pytest.mark.parametrize("answer", [("point", 4), ("choose", 0), ("try_move", 13)])
def test_an_answer_of_another_kind_is_an_error(answer):
    with pytest.raises(ValueError, match="A 'do' exercise is not answered by"):
        getattr(lesson(goal={"hit": 9}).start(), answer[0])(answer[1])


@pytest.mark.parametrize("variant", ["american", "european"])
def test_a_guided_game_has_advice_at_every_step_and_is_passed_by_finishing(variant):
    attempt, player, advice = built_in(f"game-{variant}").start(), players.named("novice", 1), set()
    while attempt.status == "trying":
        assert attempt.game.turn != "black"
        advice.add(attempt.feedback.text)
        player.act(attempt.game)
    assert (attempt.status, attempt.game.phase) == ("solved", "over")
    assert any(text.startswith("Enter a waiting checker") for text in advice)


def test_a_hint_in_a_guided_game_draws_the_play_that_show_me_makes():
    attempt = lesson(kind="game", position="white: 6 5 off(13)", dice="6-5").start()
    assert attempt.hint().startswith("A strong player would bear off from")
    assert {arrow[1:] for arrow in attempt.arrows} == {(6, "off"), (5, "off")}
    attempt.show()
    assert attempt.feedback.text.startswith("You won!")


@pytest.mark.parametrize(("until", "moves"), [("stage", ""), ("turn", "in/22(4)")])
def test_an_exercise_can_start_in_the_middle_of_a_chain(until, moves):
    game = Game("european", turn="black", dice=["1-2"])
    game.roll()
    game.play("in/24 in/23")
    state = game.state
    game.name_double(4)
    game.play(f"in/21(4) {moves}")
    attempt = lessons.from_state(state, [game.position], until=until).start()
    attempt.game.name_double(4)
    attempt.game.play(f"in/21(4) {moves}")
    assert attempt.status == "solved"


@pytest.mark.parametrize(
    ("goal", "moves", "shortfall"),
    [
        (
            goals.on(9, 2),
            "13/9* in/22",
            "You have one checker on your 9-point, and the aim was two",
        ),
        (goals.clear(13), "13/9* 13/10", "You still have one checker on your 13-point."),
        (goals.make(), "13/9* in/22", "You made no new point"),
        (goals.enter(2), "in/21/18", "You entered one checker, and the aim was two."),
        (goals.hits(2), "13/9*/6", "You hit one blot, and the aim was two."),
        (goals.hit() & goals.safe(), "13/9*/6", "That leaves a checker alone on your 6-point."),
        (goals.hit() | goals.win(), "in/21/18", "The aim was to hit a blot or win the game."),
        (~goals.hit() & goals.moves(2), "13/9*/6", "The aim was not to hit a blot."),
        (goals.custom("go far", lambda end: end.count(6) > 0), "in/18", "The aim was to go far."),
    ],
)
def test_a_goal_says_how_a_play_fell_short(goal, moves, shortfall):
    attempt = Lesson(id="x", position="white: 13(3); black: 16", dice="4-3", goal=goal).start()
    attempt.game.play(moves)
    assert attempt.feedback.text.startswith(shortfall)
