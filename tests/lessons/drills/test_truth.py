"""Dealt practice accepts just what it asks for, and says only what is true."""

from itertools import chain

import pytest

from acey_widgets import lessons
from acey_widgets.engine.rules import VARIANTS, as_rules
from acey_widgets.lessons.drills.dealer import Dealer
from acey_widgets.lessons.drills.generator import DRILLS, deal
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.rule_groups import options_that_can_act, settings
from tests.lessons.drills.audit import Audit
from tests.lessons.support import SAMPLED_RULES, play

PATTERNS = {
    (drill.deal, variant): pytest.param(
        drill,
        variant,
        id=f"{variant}-{topic}{drill.deal.__name__}",
        marks=[] if variant in (*VARIANTS, *SAMPLED_RULES[:2]) else pytest.mark.wide,
    )
    for topic, drills in DRILLS.items()
    for drill in drills
    for variant in (*VARIANTS, *SAMPLED_RULES)
    if drill.holds_under(as_rules(variant))
}
every_pattern = pytest.mark.parametrize(("drill", "variant"), PATTERNS.values())


def audit(drill, variant, seeds):
    for seed in seeds:
        Audit(deal(drill, Dealer(as_rules(variant), str(seed)), id="x"))


@every_pattern
def test_a_deal_is_true_to_its_words(drill, variant):
    audit(drill, variant, range(1))


@pytest.mark.wide
@every_pattern
def test_many_deals_are_true_to_their_words(drill, variant):
    audit(drill, variant, range(200 if variant in VARIANTS else 20))


@pytest.mark.wide
@pytest.mark.parametrize("drill", {drill.deal: drill for drill in chain(*DRILLS.values())}.values())
def test_a_deal_is_true_to_its_words_under_every_combination_of_options(drill):
    """A deal is audited once for each way that the options which can act in it are set."""
    needs = [each for each in chain(*DRILLS.values()) if each.deal is drill.deal]
    acting = {"enter_all_first", "cross_after_entering"}
    audited = set()
    for rules in every_rules():
        if (own := next((each for each in needs if each.holds_under(rules)), None)) and not any(
            settings(rules, options) == values for options, values in audited
        ):
            lesson = deal(own, Dealer(rules, "any"), id="x")
            Audit(lesson)
            options = sorted(acting.union(options_that_can_act(lesson), also_read(lesson)))
            audited.add((tuple(options), settings(rules, options)))
    assert audited


def also_read(lesson):
    """Counting shots or turns looks at rolls that the exercise itself does not play."""
    chains = ("doubles_complement", "acey_deucey_complement")
    return {"blots": chains, "spread": (*chains, "doubles_reroll", "acey_deucey_reroll")}.get(
        lesson.theme, ()
    )


def shot():
    return lessons.practice("acey-deucey", "european", seed=3994031471, on="acey-deucey")


def builder():
    return lessons.practice("strategy", "european", seed=4180089306, on="naming")


def bar_first():
    return lessons.practice("hitting", "european", seed=788548979, on="bar-first")


def after(lesson, *script):
    attempt = lesson.start()
    play(attempt, lesson.flow.follow(script)[0])
    return attempt


@pytest.mark.wide
@pytest.mark.parametrize("dealt", [shot, builder])
def test_every_end_of_a_named_double_and_its_complement_is_judged_truly(dealt):
    Audit(dealt(), whole_tree=True)


def test_a_hit_with_the_complement_of_the_named_double_counts():
    assert after(shot(), "double 1", "in/24(4)").status == "trying"
    assert after(shot(), "double 1", "in/24(4)", "22/16/10/4* 24/18").status == "solved"
    assert after(shot(), "double 1", "in/24(4)", "24/18(4)").status == "missed"


def test_a_wall_made_with_the_complement_counts_and_the_praise_names_its_double():
    attempt = after(builder(), "double 3", "in/22(4)", "11/7/3(2)")
    assert attempt.status == "solved"
    assert attempt.feedback.text.startswith("Only double 1, 3, 4 or 6 does it.")


def test_a_wall_that_is_too_short_is_measured():
    attempt = after(builder(), "double 4", "in/21(4)", "in/22(4)")
    assert (attempt.status, attempt.feedback.text) == (
        "missed",
        "Your longest wall has 2 points, not 3.",
    )


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("bar/20 17/16", "The 5 was the right die to come back with."),
        ("bar/24 18/13", "You came back with the 1, which the hit needs."),
        ("bar/20/19", "The 5 must clear the bar, and the 1 must hit."),
        ("bar/20 in/24", "The 5 must clear the bar, and the 1 must hit."),
    ],
)
def test_a_miss_from_the_bar_is_blamed_on_the_die_that_was_wrong(moves, words):
    assert words in after(bar_first(), moves).feedback.text


@pytest.mark.parametrize(
    ("dealt", "keys", "fault"),
    [
        (bar_first, {"success": "What a play!"}, "No claim is listed for: What a play!"),
        (bar_first, {"goal": {"on": 20}}, "Wrong verdict"),
        (bar_first, {"miss": "The 1 must clear the bar, and the 5 must hit."}, "Not true"),
        (builder, {"success": "Only double 4 does it."}, "Not true"),
        (shot, {"until": "stage"}, "Judged too early"),
    ],
)
def test_the_audit_finds_a_fault(dealt, keys, fault):
    with pytest.raises(AssertionError, match=fault):
        Audit(dealt().replace(**keys))
