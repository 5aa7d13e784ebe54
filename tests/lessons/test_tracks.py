"""The three ways through the course, and the words that they use."""

import itertools
import tomllib
from functools import cache

import pytest

from acey_widgets import Position, lessons
from acey_widgets.lessons import Kind, Progress
from acey_widgets.lessons.course.catalog import FOLDER, entries
from acey_widgets.lessons.course.demos import demo_versions, demonstration
from acey_widgets.lessons.course.tracks import steps_of
from acey_widgets.lessons.format.conditions import every_rules
from acey_widgets.lessons.rule_groups import rule_groups
from tests.lessons import glossary
from tests.lessons.support import STEPS, built_in, solved, some_rules, versions_of

VARIANTS = ["american", "european"]
every_variant = pytest.mark.parametrize("variant", VARIANTS)
every_track = pytest.mark.parametrize("name", lessons.TRACKS)


def rules_taught(exercises):
    return {rule for each in exercises for rule in each.teaches}


@every_variant
def test_the_quick_track_is_short_moves_a_checker_at_once_and_ends_in_a_short_game(variant):
    first, *_, game = quick = lessons.track("quick", variant)
    assert len(quick) <= 12
    assert solved(first).outcome.moves == 2
    needed = {"entry", "closed-point", "hit", "bar-first", "doubles", "acey-deucey", "all-home"}
    own = {"american": {"high-die"}, "european": {"complement", "exact-number", "freeze"}}
    assert needed | own[variant] <= rules_taught(quick)
    assert game.kind is Kind.GAME
    assert game.position == Position.parse("white: waiting(5) off(10); black: waiting(5) off(10)")


@every_variant
def test_the_backgammon_track_has_the_differences_and_no_exercise_on_a_shared_rule_alone(variant):
    *exercises, _ = lessons.track("backgammon", variant)
    differences = {"entry", "move-before-all-in", "bar-is-not-waiting", "hit-entering"}
    differences |= {"acey-deucey", "forfeit", "all-home", "fresh-roll", "one-point"}
    if variant == "european":
        differences |= {"complement", "doubles-reroll", "exact-number", "freeze"}
    else:
        differences |= {"acey-deucey-reroll"}
    assert differences <= rules_taught(exercises)
    assert all(differences & set(each.teaches) for each in exercises)


@every_variant
def test_the_full_track_has_every_exercise_and_the_rare_cases_after_a_game(variant):
    full = lessons.track("full", variant)
    assert sorted(each.id for each in full) == sorted(
        each.id for each in lessons.catalog(variant=variant)
    )
    assert {"hit-european-cover", "hit-puzzle"} <= {each.id for each in full}
    before = list(itertools.takewhile(lambda each: each.kind is not Kind.GAME, full))
    rare = {"larger-die", "blocked-double", "within-a-stage", "freeze-begins", "freeze-lifts"}
    assert not rules_taught(before) & {*rare, "no-lock", "enter-all-first", "per-checker"}


@every_track
@every_variant
def test_a_track_is_proved_in_its_own_variant_and_shares_the_catalogs_progress(name, variant):
    track = lessons.track(name, variant)
    assert {each.variant for each in track} == {variant}
    assert Progress.of(track) == Progress.of(built_in(each.id) for each in track)
    topics = [topic for topic, _ in itertools.groupby(each.topic for each in track)]
    assert len(topics) == len(set(topics))
    if name != "full":  # whose exercises the catalog's check proves
        assert lessons.check(*track).ok


def test_every_id_in_a_tracks_plan_is_in_the_catalog():
    for name in lessons.TRACKS:
        plan = tomllib.loads((FOLDER / "tracks" / f"{name}.toml").read_text())
        ids = [*plan.get("fine_points", ()), *(step["id"] for step in plan.get("step", ()))]
        assert set(ids) <= {each.id for each in entries()}


def test_an_unknown_track_or_variant_is_refused_with_a_suggestion():
    with pytest.raises(lessons.LessonError, match="Did you mean 'quick'"):
        lessons.track("quik")
    with pytest.raises(ValueError, match="european"):
        lessons.track("quick", "europian")


def test_a_track_prints_as_a_worksheet():
    assert "Run or enter" in lessons.worksheet(lessons.track("quick", "european"), answers=True)


@cache
def said_on(name, variant):
    """Each exercise with its texts. A topic's demonstration may use all that the topic teaches."""
    path = lessons.catalog(variant=variant) if name == "catalog" else lessons.track(name, variant)
    said = []
    for topic, exercises in itertools.groupby(path, lambda each: each.topic):
        said += [(each.id, each.text, glossary.everything(each)) for each in exercises]
        if demo_versions(topic):
            said.append((f"the demo of {topic}", "", demonstration(topic, variant)[1]))
    return said


every_path = pytest.mark.parametrize("name", [*lessons.TRACKS, "catalog"])


@every_path
@some_rules
def test_no_word_is_used_before_the_exercise_that_teaches_it(name, variant):
    early = {}
    for word, term in glossary.GLOSSARY.items():
        if name == "backgammon" and term.in_backgammon:
            continue
        for place, explanation, texts in said_on(name, variant):
            if use := next(filter(term.used_in, texts), None):
                if place not in term.introduced_in.split() or not term.bold_in(explanation):
                    early[word] = place, use
                break
    assert early == {}


@pytest.mark.wide
@every_track
def test_nor_is_one_under_any_combination_of_options(name):
    terms = glossary.GLOSSARY.items()
    words = {word for word, term in terms if not (name == "backgammon" and term.in_backgammon)}
    to_come, early = dict.fromkeys(every_rules(), frozenset(words)), {}
    for step in steps_of(name):
        for group in rule_groups(step):
            lesson = step.under(group[0])
            texts = glossary.everything(lesson)
            used = {word for word, term in terms if any(map(term.used_in, texts))}
            taught = {word for word, term in terms if term.bold_in(lesson.text)}
            for rules in group:
                for word in (used - taught) & to_come[rules]:
                    early.setdefault((lesson.id, word), rules.code)
                to_come[rules] -= used
    assert not early, "\n".join(map(str, early.items()))


@every_path
@every_variant
def test_the_other_variant_is_never_mentioned(name, variant):
    (other,) = set(VARIANTS) - {variant}
    texts = [text for _, _, texts in said_on(name, variant) for text in texts]
    assert [text for text in texts if other in text.lower()] == []


def test_every_word_in_bold_is_in_the_glossary():
    tracks = [lessons.track(name, variant) for name in lessons.TRACKS for variant in VARIANTS]
    bold = {word for each in itertools.chain(*tracks) for word in each.text.split("**")[1::2]}
    known = glossary.GLOSSARY.values()
    assert [word for word in bold if not any(term.used_in(word) for term in known)] == []


def test_every_text_is_short_enough_for_a_phone():
    too_long = [
        (each.id, text)
        for step, _ in STEPS
        for each in versions_of(step)
        for most, texts in (
            (90, [each.task]),
            (200 if each.choices else 280, [each.text]),
            (100, each.hints),
            (45, [choice.text for choice in each.choices]),
            (170, glossary.written(each)),
        )
        for text in texts
        if len(text.replace("**", "")) > most
    ]
    assert too_long == []
