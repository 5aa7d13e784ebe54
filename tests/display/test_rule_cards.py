"""A card says what the engine does under those rules."""

from dataclasses import replace

import pytest

from acey_widgets import AMERICAN, Game, Refused, rule_card
from acey_widgets.display.rule_cards import sections
from acey_widgets.engine.rules import RULE_OPTIONS, RULE_SETS
from tests.engine.support import EVERY_RULES


def played(rules, dice, *acts):
    game = Game(rules, position="white: 24", turn="white", dice=[dice])
    game.roll()
    for act in acts:
        game.name_double(act) if isinstance(act, int) else game.play(act)
    return game


@pytest.mark.parametrize("rules", EVERY_RULES[::37], ids=lambda rules: rules.code)
def test_what_follows_a_double_is_what_the_engine_gives(rules):
    card = dict(sections(rules))
    games = {
        "Doubles": played(rules, "3-3", "in/22(4)"),
        "Acey-deucey": played(rules, "1-2", "in/24 in/23", 3, "in/22(4)"),
    }
    for heading, game in games.items():
        assert ("complement" in card[heading]) == (game.state.dice_left == (4,) * 4)
        if game.state.dice_left:
            game.play("in/21(4)")
        ending = "Then you roll again." if game.turn == "white" else "Then your turn is over."
        assert card[heading].endswith(ending)


def test_every_value_of_every_option_gives_a_card_of_its_own():
    for name, option in RULE_OPTIONS.items():
        cards = {tuple(sections(replace(AMERICAN, **{name: value}))) for value in option.meanings}
        assert len(cards) == len(option.meanings), name


def test_only_the_navys_card_has_its_words():
    assert [name for name in RULE_SETS if "Oscar" in rule_card(name)] == ["navy"]


def test_a_card_is_in_the_language_asked_for():
    assert "Entering" in rule_card("european")
    assert "Entering" not in rule_card("european", language="es")
    with pytest.raises(Refused, match="Did you mean 'navy'"):
        rule_card("navi")
