"""The built-in course."""

import itertools
import re
from collections import Counter

import pytest

from acey_widgets import events, lessons
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.course.aids import ALL_HELP, aids_for
from acey_widgets.lessons.course.catalog import FOLDER, entries
from acey_widgets.lessons.course.demos import demos
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.kinds.demo import played_out
from tests.lessons.support import (
    CANNOT_BE_FAILED,
    EXERCISES,
    FORCED_IN_EUROPEAN,
    STEPS,
    built_in,
    versions_of,
)

VARIANTS = ["american", "european"]
TAUGHT = ["board", "entry", "movement", "hitting", "doubles", "acey-deucey", "bear-off"]


def test_every_exercise_is_proved_solvable_and_can_be_failed():
    report = lessons.check()
    assert [finding.message for finding in report.findings] == [
        f"lesson '{name}': under the rules european: {CANNOT_BE_FAILED}"
        for name in FORCED_IN_EUROPEAN
    ]
    assert report.checked == len(entries()) >= 60


def test_the_topics_come_in_order_and_end_with_a_quiz_a_guided_game_and_strategy():
    topics = list(dict.fromkeys(lesson.topic for lesson in lessons.catalog()))
    assert topics == [*TAUGHT, "short-game", "quiz", "first-game", "strategy"]
    assert [game.variant for game in lessons.catalog("first-game")] == VARIANTS
    for_teachers = {Kind.NUMBER, Kind.PAGE, Kind.DEMO}
    assert {lesson.kind for lesson in lessons.catalog()} == set(Kind) - for_teachers


@pytest.mark.parametrize("topic", ["entry", "hitting", "acey-deucey", "bear-off"])
def test_a_main_topic_has_five_exercises_for_each_variant(topic):
    counts = Counter(lesson.variant for lesson in lessons.catalog() if lesson.topic == topic)
    assert min(counts[variant] for variant in VARIANTS) >= 5


@pytest.mark.parametrize("variant", [None, *VARIANTS])
def test_every_topic_ends_in_a_puzzle(variant):
    assert all(lessons.catalog(topic, variant)[-1].puzzle for topic in TAUGHT)


@pytest.mark.parametrize("variant", VARIANTS)
def test_one_variants_course_starts_from_the_basics_and_uses_only_its_rules(variant):
    course = lessons.catalog(variant=variant.upper())
    assert course[0].id == "board-checkers"
    assert {lesson.variant for lesson in course} == {variant}


def test_an_unknown_topic_gets_a_suggestion():
    with pytest.raises(lessons.LessonError, match="Did you mean 'bear-off'"):
        lessons.catalog("bearoff")


def test_no_two_exercises_share_an_id_a_title_or_their_words():
    for field in ("id", "title", "success"):
        assert len({getattr(each, field) for each in EXERCISES}) == len(EXERCISES)


def test_every_exercise_has_an_introduction_a_hint_and_a_reason_for_each_wrong_choice():
    for lesson in EXERCISES:
        assert lesson.text, lesson
        assert lesson.hints, lesson
        assert all(choice.why for choice in lesson.choices if not choice.right), lesson


def test_every_prediction_is_played_out_on_the_board():
    assert all(lesson.script for lesson in EXERCISES if lesson.kind is Kind.PREDICT)


def test_the_number_of_ways_that_a_task_gives_is_the_number_there_are():
    for lesson in (each for each in EXERCISES if each.kind is Kind.FIND):
        stated = 2 if "both ways" in lesson.task else 3 if "three ways" in lesson.task else None
        assert len(search.ways(lesson)) == stated, lesson


def test_the_ledger_has_one_line_for_each_exercise():
    ledger = (FOLDER / "ledger.txt").read_text().splitlines()[1:]
    assert len(ledger) == len(set(ledger))
    assert {each.id for step, _ in STEPS for each in versions_of(step)} == set(ledger)


def test_aids_fade_through_a_topic_and_come_back_with_a_hint():
    topic = lessons.catalog("movement")
    aids = [set(aids_for(lesson, topic)) for lesson in topic]
    assert aids[0] == set(ALL_HELP)
    assert aids[-1] == {"numbers"}
    assert all(later <= earlier for earlier, later in itertools.pairwise(aids))
    assert aids_for(topic[-1], topic, helped=True) == ALL_HELP


def test_the_acey_deucey_hit_can_be_made_with_the_four_doubles_that_its_text_counts():
    aim = built_in("acey-aim")
    hitting = [line for line in search.lines(aim.flow) if search.meets(aim, line.outcome)]
    assert {line.commands[0] for line in hitting} == {3, 4, 5, 6}


@pytest.mark.parametrize("topic", TAUGHT)
def test_any_rules_have_just_one_demonstration_of_a_topic(topic):
    own = [demo for demo in demos() if demo.topic == topic]
    assert {sum(demo.holds_under(rules) for demo in own) for rules in every_rules()} == {1}


@pytest.mark.parametrize("demo", demos(), ids=lambda demo: demo.id)
def test_a_demonstration_is_legal_under_any_rules_and_its_captions_say_what_happens(demo):
    for game, captions in map(played_out, versions_of(demo)):
        assert len(captions) == game.action_count + 1
        for count, (action, caption) in enumerate(zip(game.history, captions[1:], strict=True), 1):
            if said := re.search(r"(White|Black) rolls (\d)-(\d)", caption):
                roll = action.events[0]
                assert (roll.side.title(), *map(str, roll.dice)) == said.groups()
            after = game.copy(count)
            if re.search("Black's turn", caption):
                assert (after.turn, after.phase) == ("black", "roll"), caption
            if re.search("White rolls again", caption):
                assert action.events[0].side == "white", caption
            was_lost = any(isinstance(event, events.DiceLost) for event in action.events)
            assert was_lost == bool(re.search("is lost|cannot start", caption)), caption
