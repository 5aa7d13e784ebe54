"""A game in words, and the choices it offers."""

import pytest

from acey_widgets import Game
from acey_widgets.display import narration
from acey_widgets.display.dice import dice_on_table
from acey_widgets.session.views.offers import double_offers
from acey_widgets.session.views.scene import chain_strip


def game_at(position, dice, *moves, rules="american"):
    game = Game(rules, position=position, turn="white", dice=[dice])
    game.roll()
    for move in moves:
        game.name_double(move) if isinstance(move, int) else game.play(move)
    return game


def test_a_chain_is_told_from_roll_to_extra_roll():
    game = game_at("black: 1", (2, 1), "in/24* in/23", 1, "in/24(4)", rules="european")
    game.play("24/18(4)")
    assert narration.tell(game.events).startswith(
        "White rolls 2-1: acey-deucey! White enters a checker on the 24-point and hits: "
        "Black's checker goes to the bar. White enters a checker on the 23-point. "
        "That earns a double of any number. White names double 1."
    )
    assert "That earns the complement: four 6s." in narration.tell(game.events)
    assert narration.prompt(game.state) == "White: roll again."


def test_the_opening_tells_of_ties():
    game = Game(dice=[(3, 3), (2, 5)])
    game.roll()
    assert narration.tell(game.events) == (
        "White rolls 3 and Black rolls 3: a tie. White rolls 2 and Black rolls 5: Black starts."
    )
    assert [die[:2] for die in dice_on_table(game.state, game.events[-1])] == [
        ("white", 2),
        ("black", 5),
    ]


@pytest.mark.parametrize(
    ("position", "rules", "task"),
    [
        ("white: waiting(15)", "american", "pick a waiting checker to enter"),
        ("white: 13", "american", "enter a waiting checker, or move one"),
        ("white: bar 13", "american", "bring your checker back from the bar"),
        ("white: 13(15)", "american", "pick a checker to move"),
        ("white: 6(15)", "american", "pick a checker to bear off or move"),
        ("white: 6(15)", "european", "pick a checker to bear off"),
    ],
)
def test_the_prompt_says_what_to_do(position, rules, task):
    state = game_at(position, (6, 5), rules=rules).state
    assert narration.prompt(state) == f"White to play 6 and 5: {task}."


def test_a_partly_played_double_shows_used_and_lost_dice_and_its_forfeits():
    state = game_at("white: 24 1(14); black: 7(2)", (2, 2), "24/20", rules="european").state
    assert [die.status for die in dice_on_table(state)] == ["used", "used", "lost", "lost"]
    assert {die.side for die in dice_on_table(state)} == {"white"}
    assert [tuple(stage.values()) for stage in chain_strip(state)] == [
        ("2-2", "cut"),
        ("Complement 5-5", "forfeited"),
        ("Roll again", "forfeited"),
    ]


def test_each_double_is_offered_with_its_moves_and_what_it_would_lose():
    game = game_at("white: 6(4) 5(4) 4(2) 2(3) 1(2)", (1, 2), "2/off 1/off", rules="european")
    offers = {each["number"]: tuple(each.values())[1:] for each in double_offers(game.state)}
    assert offers[3] == (0, True, "rest of turn lost")
    assert offers[4] == (2, True, "rest of turn lost")
    assert offers[5] == (4, True, "then two 2s, extra roll lost")
    assert offers[6] == (4, True, "then one 1, extra roll lost")


def test_a_double_that_wins_is_not_called_a_loss():
    game = game_at("white: 6(2) 2 1 off(11)", (1, 2), "2/off 1/off")
    assert tuple(double_offers(game.state)[5].values()) == (6, 2, False, "wins the game")
