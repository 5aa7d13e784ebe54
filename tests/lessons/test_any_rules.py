"""The course under every combination of options, and what the release stored of the old one."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from acey_widgets import AMERICAN, EUROPEAN, Rules, lessons
from acey_widgets.engine.rules import RULE_OPTIONS, as_rules
from acey_widgets.lessons import Kind, Lesson, Progress
from acey_widgets.lessons.course.demos import demos
from acey_widgets.lessons.course.progress import RULE_BITS, mark
from acey_widgets.lessons.course.tracks import steps_of
from acey_widgets.lessons.format.conditions import every_rules, holds
from acey_widgets.lessons.format.rule_names import is_in_force
from acey_widgets.lessons.kinds import KINDS
from acey_widgets.lessons.kinds.demo import played_out
from acey_widgets.lessons.kinds.game_advice import advice
from acey_widgets.lessons.kinds.illegal_move import expected_refusal
from acey_widgets.lessons.rule_groups import rule_groups
from tests.lessons import glossary
from tests.lessons.support import (
    CANNOT_BE_FAILED,
    FORCED_IN_EUROPEAN,
    SAMPLED_RULES,
    STEPS,
    built_in,
    versions_of,
)

SAMPLES = Path(__file__).with_name("samples")
RELEASED = json.loads((SAMPLES / "course-631cc9f.json").read_text())
ODD = Rules(acey_deucey_reroll=False, cross_after_entering=True, start_roll="six")
sampled = pytest.mark.parametrize("variant", SAMPLED_RULES)

# Words that are so only under some rules, wherever they stand but in a wrong answer.
ONLY_IF = {
    "American": "american",
    "European": "european",
    "(?<!No )complement": "doubles_complement or acey_deucey_complement",
    "[Ff]reeze|[Ff]rozen": "freeze_when_home",
    "exact(\\*\\*)? number": "exact_bear_off",
    "too big": "not exact_bear_off",
    "A die whose point is empty is lost": "exact_bear_off and freeze_when_home",
    "[Mm]ay (also )?move (a checker )?(forward )?inside": "not freeze_when_home",
    "(?<!no )(extra|another) roll|rolls? (yet )?again(?!, gets)": (
        "doubles_reroll or acey_deucey_reroll"
    ),
    "hold nobody up|run on at once|may move at once": (
        "not enter_all_first and not cross_after_entering"
    ),
    "or (move|run) one that is": "not enter_all_first",
    "the best roll|it is the best": "acey_deucey_reroll",
    "about \\d+%|best play": "american or european",
}
OF_ORDINARY_TURNS = ("board-tie", "demo-board")
"""Where to roll again is only to start afresh."""


def said(lesson):
    if lesson.kind is Kind.DEMO:
        return played_out(lesson)[1]
    right = [choice.text for choice in lesson.choices if choice.right]
    return [
        lesson.title,
        lesson.text,
        lesson.task,
        *lesson.hints,
        *right,
        *glossary.written(lesson),
    ]


def test_no_text_speaks_of_a_rule_that_is_not_in_force_under_any_combination():
    faults = set()
    for step in (*demos(), *(each for each, _ in STEPS)):
        for group in rule_groups(step):
            lesson = step.under(group[0])
            for words, condition in ONLY_IF.items():
                text = next((each for each in said(lesson) if re.search(words, each)), None)
                if text and lesson.id not in OF_ORDINARY_TURNS:
                    wrong = next((rules for rules in group if not holds(condition, rules)), None)
                    faults |= {(lesson.id, words, wrong.code, text)} if wrong else set()
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("rules", [Rules(enter_all_first=True), ODD, as_rules("navy")], ids=str)
def test_a_guided_games_advice_speaks_of_no_rule_that_is_not_in_force(rules):
    texts = glossary.generated(lessons.track("quick", rules)[-1])
    for words, condition in ONLY_IF.items():
        assert holds(condition, rules) or not any(re.search(words, each) for each in texts), words


def test_a_guided_game_says_which_roll_starts():
    game = lessons.track("quick", ODD)[-1].start().game
    game.roll((6, 1))
    assert (
        advice(game.state, game.turn) == "You need a roll with a 6 to bring your first checker in."
    )


def what_happens(lesson):
    """Of a question: why its move is refused, or what its script does and which dice are lost."""
    if refusal := expected_refusal(lesson):
        return refusal.reason
    outcome = lesson.flow.follow(lesson.script)[1]
    own = outcome.position.checkers(lesson.side)
    return own, outcome.lost and outcome.lost.dice, lesson.answer


def test_a_question_plays_out_alike_under_all_the_rules_that_share_its_words():
    for step, _ in STEPS:
        seen = {}
        for each in versions_of(step):
            if each.kind not in (Kind.PREDICT, Kind.POINT, Kind.TRY):
                continue
            version = step.versions.in_force(each.course_rules)
            happens = what_happens(each)
            assert seen.setdefault(version, happens) == happens, (each, each.rules.code)


def random_line(lesson, seed):
    """At each step: all that could be played, where the checkers are, and whose turn it is."""
    flow, chance, outcome = lesson.flow, Random(seed), lesson.flow.begin()
    while True:
        options = flow.options(outcome)
        yield options, outcome.position, outcome.state.turn, outcome.state.chain
        if not options:
            return
        outcome = flow.apply(outcome, chance.choice(options))


def members_play_alike(steps, chance):
    for step in steps:
        for group in rule_groups(step):
            for other in chance.sample(group, min(len(group), 3)):
                pair = step.under(group[0]), step.under(other)
                for seed in range(10):
                    one, two = (list(random_line(each, seed)) for each in pair)
                    assert one == two, (step, group[0].code, other.code)


def test_the_options_that_a_group_leaves_open_change_no_line_of_play():
    plain = [each for each in steps_of("quick") if each.topic in ("entry", "hitting", "bear-off")]
    members_play_alike(plain, Random(1))


@pytest.mark.wide
def test_nor_do_they_in_any_other_exercise():
    members_play_alike((each for each in steps_of("full") if each.kind is not Kind.GAME), Random(2))


def taught(name):
    """For every combination, the rules that the track's exercises teach under it."""
    found = {rules: set() for rules in every_rules()}
    for step in steps_of(name):
        for group in rule_groups(step):
            named = step.versions.keys_under(group[0]).get("teaches", ())
            for rules in group:
                found[rules].update(named)
    return found


def test_under_every_combination_the_full_track_teaches_each_rule_in_force():
    for rules, named in taught("full").items():
        assert {rule for rule in lessons.RULES if is_in_force(rule, rules)} <= named, rules.code


def test_and_the_quick_track_teaches_each_option_that_is_not_american():
    of_options = {"complement", "doubles-reroll", "named-complement", "plain-acey-deucey"}
    of_options |= {"high-die", "exact-number", "freeze", "per-checker"}
    of_options |= {"enter-all-first", "cross-after-entering", "start-roll"}
    for rules, named in taught("quick").items():
        assert {rule for rule in of_options if is_in_force(rule, rules)} <= named, rules.code


def test_under_every_combination_each_step_of_each_track_is_proved_and_can_be_failed():
    doubts = {
        (each.id, each.rules.code, note)
        for step, _ in STEPS
        for each in versions_of(step)
        for note in KINDS[each.kind].prove(each, lessons.SEARCH_LIMIT)
    }
    assert doubts == {(name, "european", CANNOT_BE_FAILED) for name in FORCED_IN_EUROPEAN}


@sampled
def test_a_course_has_just_the_rules_asked_for_and_each_exercise_has_its_own_bit(variant):
    rules = as_rules(variant)
    for name in lessons.TRACKS:
        track = lessons.track(name, rules)
        assert {each.rules for each in track} == {rules}
        assert len({mark(each) for each in track if mark(each)[0] == "#"}) == len(track)
    assert {each.topic for each in lessons.catalog(variant=rules)} == set(lessons.TOPICS)
    assert lessons.practice("hitting", rules, seed=1).rules == rules


def test_a_worksheet_is_under_the_rules_asked_for():
    sheet = lessons.worksheet("bear-off", "navy", answers=True)
    assert "(Navy)" in sheet
    assert not re.search("freeze|too big|both variants", sheet)


def test_the_european_quick_track_has_the_learner_play_a_rolled_double():
    (double,) = (each for each in lessons.track("quick", "european") if each.topic == "doubles")
    attempt = double.start()
    attempt.game.roll()
    attempt.game.play("in/20(4)")
    attempt.game.play("in/23(4)")
    assert attempt.status == "solved"


def test_the_released_exercises_tracks_and_codes_are_as_they_were():
    assert [each.id for each in lessons.catalog()] == RELEASED["ids"].split()
    for name, then in RELEASED["tracks"].items():
        track, variant = lessons.track(*name.split()), as_rules(name.split()[1])
        assert [each.id for each in track] == then["ids"].split()
        assert Progress.of(track).under(variant).code == then["code"]
        assert Progress.from_code(then["code"]).rules == variant


def test_a_code_carries_any_rules_and_states_them_only_where_it_has_to():
    solved = Progress.of([built_in("entry-first")])
    assert (solved.rules, solved.under(AMERICAN).code) == (None, solved.code)
    assert solved.under(ODD).code == "C8C0-0A30-001P-AS"
    for rules in every_rules()[1:]:
        back = Progress.from_code(solved.under(rules).code)
        assert (back, back.rules) == (solved, rules)
    assert len(RULE_BITS) == sum(len(each.meanings) - 1 for each in RULE_OPTIONS.values())


def test_a_lesson_file_names_its_rules_and_a_lesson_says_which_options_it_needs():
    own, general = lessons.load(SAMPLES / "format-2-rules.toml")
    assert own.rules == general.rules == as_rules("navy")
    assert (own.holds_under(EUROPEAN), general.holds_under(EUROPEAN)) == (False, True)
    assert (general.success, general.under(EUROPEAN).success) == ("", "Frozen.")
    assert general.replace(success="Mine.").under(EUROPEAN).success == "Mine."
    assert general.under(EUROPEAN) in Progress.of([general])
    assert lessons.check(own, general).findings == ()


@pytest.mark.parametrize("rules", [as_rules("navy"), ODD], ids=str)
def test_a_template_keeps_its_rules(rules):
    assert lessons.loads(lessons.template("white: 20", dice="6-5", rules=rules))[0].rules == rules


@pytest.mark.parametrize("rules", ["european", "navy.enter_all_first.freeze_when_home"])
def test_a_saved_track_opens_under_its_rules_and_keeps_its_other_versions(rules, tmp_path):
    def facts(exercises):
        return [(each.rules, each.kind, each.position, each.task, mark(each)) for each in exercises]

    lessons.save(track := lessons.track("quick", rules), tmp_path / "ours.toml")
    opened = lessons.load(tmp_path / "ours.toml")
    assert facts(opened) == facts(track)
    assert facts([opened[0].under(AMERICAN)]) == facts(lessons.track("quick")[:1])


def test_the_checker_finds_the_rules_that_a_lesson_wrongly_claims():
    run = Lesson(id="run", needs="nothing", position="white: 20", dice="6-5", goal={"on": 9})
    assert "under the rules american.enter_all_first" in str(lessons.check(run))
    assert lessons.check(run.replace(needs="not enter_all_first and not cross_after_entering")).ok


def test_the_checker_names_once_the_rules_under_which_a_lesson_cannot_be_failed():
    two = Lesson(id="two", needs="not start_roll", dice="5-5", goal={"enter": 4})
    (note,) = lessons.check(two).findings
    assert f"under the rules american.enter_all_first: {CANNOT_BE_FAILED}" in note.message


def test_another_kind_under_some_rules_leaves_the_first_kinds_keys_behind():
    asked = {"kind": "point", "answer": [20, 22], "task": "Where do they enter?"}
    two = Lesson(id="two", needs="not start_roll", dice="5-3", goal={"enter": 2})
    two = two.replace(under={"enter_all_first": asked})
    pointing = two.under("american.enter_all_first")
    assert (pointing.kind, pointing.goal, pointing.under(AMERICAN).kind) == ("point", None, "do")
    assert pointing.replace(answer=[20]).answer == (("white", 20),)
    assert lessons.check(two).findings == ()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"needs": "exact_bearoff"}, "needs: .*Did you mean 'exact_bear_off'"),
        ({"needs": "start_roll is five"}, "'five' is not one of any, six, double"),
        ({"needs": "navy and not exact_bear_off"}, "no rules can meet that"),
        ({"needs": "exact_bear_off", "variant": "american"}, "needs 'exact_bear_off'"),
        ({"under": {"navy": "Hello"}}, "under: expected a table"),
        ({"under": {"navy": {"sucess": "Yes"}}}, "Did you mean 'success'"),
    ],
)
def test_a_bad_condition_is_named(keys, message):
    with pytest.raises(lessons.LessonError, match=message):
        Lesson(id="x", dice="6-5", goal={"enter": 2}, **keys)
