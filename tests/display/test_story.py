import pytest

from acey_widgets import Game
from acey_widgets.display.story import Story


@pytest.fixture
def story():
    """White's acey-deucey takes steps 1 to 11, Black's turn 12 to 14, and White has rolled."""
    game = Game(turn="white", dice=["1-2", "6-5", "4-3", "6-1"], names={"black": "Bo"})
    game.roll()
    game.play("in/24 in/23")
    game.name_double(5)
    game.play("in/20(4)")
    for moves in ("in/19 in/20", "in/21 in/22"):
        game.roll()
        game.play(moves)
    game.roll()
    return Story(game)


def test_a_whole_chain_is_one_turn(story):
    assert [story.turn_after(step) for step in (0, 5, 11, 14, 15)] == [11, 11, 14, 15, 15]
    assert [story.turn_before(step) for step in (15, 14, 12, 11, 0)] == [14, 11, 11, 0, 0]


def test_a_step_belongs_to_the_turn_of_the_side_that_made_it(story):
    assert story.heading(11) == "Replay, turn 1 of 3: White"
    assert story.heading(12) == "Replay, turn 2 of 3: Bo (Black)"
    assert story.narration(12) == "Bo (Black) rolls 4-3."


def test_captions_are_a_list_from_step_0_or_a_dict_that_may_count_from_the_end(story):
    assert story.read_captions(["a", None, "c"]) == {0: "a", 2: "c"}
    assert story.read_captions({-1: "end"}) == {15: "end"}


@pytest.mark.parametrize("captions", ["text", {16: "late"}, {"1": "x"}, [7], ["x" * 1001], 3])
def test_captions_that_fit_no_step_or_are_not_text_are_refused(story, captions):
    with pytest.raises(ValueError, match=r"[Cc]aption|steps 0 to 15"):
        story.read_captions(captions)


def test_a_game_with_no_moves_is_a_story_of_one_step():
    story = Story(Game())
    assert (story.last, story.turn_after(0), story.turn_before(0)) == (0, 0, 0)
