"""Any rules as one word, for links, bookmarks and file names."""

from urllib.parse import quote

import pytest

from acey_widgets import Rules
from acey_widgets.engine.rules import as_rules
from tests.engine.support import EVERY_RULES


def test_every_set_of_rules_comes_back_from_its_code_which_needs_no_escaping():
    for rules in EVERY_RULES:
        assert as_rules(rules.code) == as_rules(rules.code.upper()) == rules
        assert quote(rules.code) == rules.code


def test_a_stored_code_keeps_its_meaning():
    rules = Rules(doubles_reroll=True, acey_deucey_reroll=False, start_roll="six")
    assert rules.code == "american.doubles_reroll.no-acey_deucey_reroll.start_roll-six"
    assert as_rules("navy.no-doubles_reroll.no-exact_bear_off").code == "american"


def test_a_misspelt_house_rule_gets_a_suggestion():
    with pytest.raises(ValueError, match=r"no house rule 'exact_bearoff'.*'exact_bear_off'"):
        as_rules("american.exact_bearoff")
