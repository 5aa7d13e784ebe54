"""Which rules do you play?"""

from dataclasses import replace
from itertools import product

from acey_widgets import Game
from acey_widgets.engine.rules import as_rules
from acey_widgets.session.rule_questions import rules_form
from tests.engine.support import EVERY_RULES
from tests.session.support import Client, unmarked


def questions():
    return Client(Game()).do("rules.form", questions=True)["questions"]


def test_the_answers_reach_every_way_to_play_and_are_shown_again_as_given():
    reached = set()
    for picks in product(*(enumerate(each["answers"]) for each in questions())):
        rules = as_rules("european" + "".join(words for _, (_, words) in picks))
        assert rules_form(rules, "en")["chosen"]["answers"] == [index for index, _ in picks]
        reached.add(rules)
    # Where all must enter first, no checker could cross sooner anyway.
    assert reached == {
        replace(each, cross_after_entering=each.cross_after_entering and not each.enter_all_first)
        for each in EVERY_RULES
    }


def test_answers_that_make_a_named_set_are_given_its_name():
    words = {
        (n, label): add for n, each in enumerate(questions()) for label, add in each["answers"]
    }
    code = "american" + words[0, "I roll again"]
    client = Client(Game())
    chosen = client.do("rules.form", variant=code)["chosen"]
    assert (chosen["title"], chosen["about"]) == (
        "American with house rules",
        "A double played in full earns another roll.",
    )
    code += words[2, "No, it takes the exact number"]
    assert client.do("rules.form", variant=code)["chosen"]["title"] == "Navy"
    assert "no house rule 'cube'" in client.refusal("rules.form", variant="navy.cube")


def test_the_card_is_there_in_every_mode_and_all_of_it_is_translated():
    client = Client(Game("navy.start_roll-six"))
    client.do("editor.open")
    assert "a roll with a 6" in dict(client.do("rules.card")["sections"])["Starting"]
    client.viewer.set_language("en-XA")
    form = client.do("rules.form", questions=True)
    for question in form["questions"]:
        del question["picture"]
        question["answers"] = [label for label, _ in question["answers"]]
    assert unmarked([form, client.do("rules.card")]) == []
