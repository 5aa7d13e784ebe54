"""Every legal line of every move exercise of the course, against its task and its feedback."""

import re
from random import Random

import pytest

from acey_widgets.engine.rules import VARIANTS, as_rules
from acey_widgets.engine.terms import Phase
from acey_widgets.lessons import Kind, search
from acey_widgets.lessons.audit import JudgedLine, judged_lines, verdict
from acey_widgets.lessons.kinds import presentation
from acey_widgets.lessons.rule_groups import options_that_can_act, settings
from tests.lessons.course_claims import FEEDBACK, TASKS
from tests.lessons.play_facts import Play, can_hit, is_best
from tests.lessons.support import SAMPLED_RULES, STEPS, built_in, versions_of

WORDS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def number(word):
    return WORDS.index(word)


def points(text):
    return {int(each) for each in re.findall(r"\d+", text)}


def may_not_cross(p):
    return p.lesson.rules.cross_after_entering and p.mine["waiting"]


def cannot_move(p, die, held):
    sources = p.my_points | ({25} if p.mine["waiting"] else set())
    nearest = 13 if may_not_cross(p) else 1
    landings = {at - int(die) for at in sources if at - int(die) >= nearest}
    return landings == points(held) and all(p.theirs[at] > 1 for at in landings)


# The sentences that the board builds from a goal, each with what it claims.
BUILT = {
    r"You entered (\w+) checkers?, and the aim was (\w+)\.": (
        lambda p, done, aim: p.entered == number(done) < number(aim)
    ),
    r"You bore off (\w+) checkers?, and the aim was (\w+)\.": (
        lambda p, done, aim: p.borne_off == number(done) < number(aim)
    ),
    r"You hit (\w+) blots?, and the aim was (\w+)\.": (
        lambda p, done, aim: len(p.hits) == number(done) < number(aim)
    ),
    r"You have (\w+) checkers? on your (\d+)-point, and the aim was (\w+)\.": (
        lambda p, have, at, aim: p.mine[int(at)] == number(have) < number(aim)
    ),
    r"You have (\w+) checkers? on your (\d+)-point, and it takes two to make a point\.": (
        lambda p, have, at: p.mine[int(at)] == number(have) < 2
    ),
    r"You made no new point: that takes two of your checkers together\.": (
        lambda p: all(p.before[at] > 1 for at in p.held)
    ),
    r"That leaves a checker alone on your ([^.]+)\.": lambda p, where: p.blots == points(where),
    r"The blot on your (\d+)-point was not hit\.": lambda p, at: p.theirs[int(at)] == 1,
    r"Nothing was hit\.": lambda p: not p.hits,
    r"You named double (\d), not double (\d)\.": lambda p, was, aim: (
        p.named == int(was) != int(aim)
    ),
    r"You still have (\w+) checkers? to bear off\.": lambda p, n: 15 - p.mine["off"] == number(n),
    r"You still have (\w+) checkers? waiting to enter\.": lambda p, n: (
        p.mine["waiting"] == number(n)
    ),
    r"Not everyone is home: you still have a checker on your ([^.]+)\.": (
        lambda p, where: points(where) == {at for at in p.my_points if at > 6}
    ),
    r"White cannot move a (\d): Black holds White's ([^.]+)\.": cannot_move,
    r"No checker may cross to the far side of the board while one still waits\.": may_not_cross,
    r"Not every die was played, so the extra roll is lost\.": lambda p: not p.rolls_again,
    r"See what can happen: Black rolls (\d)-(\d) and hits you\.": (
        lambda p, a, b: any(can_hit(p, at, [(int(a), int(b))]) for at in p.blots)
    ),
    r"There is a better play\.": lambda p: not is_best(p),
    r"That is one way\. (\d) more to find\.": (
        lambda p, left: len({each.state.position for each in p.solving}) == int(left) + 1
    ),
}


def own_words(lesson):
    return [
        text for text in (lesson.success, lesson.miss, *(m.say for m in lesson.mistakes)) if text
    ]


def moving(exercises):
    return [each for each in exercises if each.kind in (Kind.DO, Kind.FIND)]


MOVE_STEPS = [(each, name) for each, name in STEPS if moving(versions_of(each))]


def distinct(exercises):
    """One for each problem, which says all that any of its wordings say."""
    found = {}
    for each in moving(exercises):
        acting = set(options_that_can_act(each))
        if each.flow.state.phase is not Phase.ROLL:  # the roll that starts has been made
            acting.discard("start_roll")
        play = each.flow.state.position, each.flow.dice, settings(each.rules, sorted(acting))
        foreseen = tuple(mistake.say for mistake in each.mistakes)
        found.setdefault((each.id, play, str(each._asked), foreseen), []).append(each)

    def together(alike, key):
        return " ".join(dict.fromkeys(getattr(each, key) for each in alike))

    return [
        alike[0].replace(**{key: together(alike, key) for key in ("task", "success", "miss")})
        for alike in found.values()
    ]


def move_exercises(*chosen):
    """Each in every wording that a learner can meet under these rules."""
    every = map(as_rules, chosen)
    return distinct(s.under(r) for r in every for s, _ in MOVE_STEPS if s.holds_under(r))


def is_quick(lesson):
    dice = lesson.flow.state.dice_left
    return lesson.id == "off-european-puzzle" or (len(set(dice)) == 2 and set(dice) != {1, 2})


def untrue(play, feedback):
    """The words of the feedback that are false of the play, or for which no claim is stated."""
    lesson = play.lesson
    for text in own_words(lesson):
        if text in feedback:
            feedback = feedback.replace(text, "")
            for words, claim in FEEDBACK[lesson.id].items():
                if claim and words in text and not claim(play):
                    yield words
    for pattern, claim in BUILT.items():
        if said := re.search(pattern, feedback):
            feedback = feedback.replace(said[0], "")
            if not claim(play, *said.groups()):
                yield said[0]
    yield from feedback.split()


def lines_of(lesson):
    """Every line. But a double and its complement can end in so many ways that, under
    rules with no name, they get the solution and a seeded sample."""
    flow, acting = lesson.flow, options_that_can_act(lesson)
    has_complement = any(getattr(lesson.rules, name) for name in acting if "complement" in name)
    if lesson.rules.name or not has_complement:
        return judged_lines(lesson, 10**7, by_moves=True)
    chance, lines = Random(lesson.rules.code), [search.solution(lesson, 10**7)]
    for _ in range(500):
        line = search.Playthrough((), flow.begin())
        while options := flow.options(line.outcome):
            command = chance.choice(options)
            line = search.Playthrough((*line.commands, command), flow.apply(line.outcome, command))
        lines.append(line)
    return [JudgedLine(*line, *verdict(lesson, line)) for line in dict.fromkeys(lines)]


def faults(lesson):
    asked = [claim for words, claim in TASKS.items() if words in lesson.task]
    solving = []
    plays = [(line, Play(lesson, line, solving)) for line in lines_of(lesson)]
    solving += (play for line, play in plays if line.accepted)
    assert solving
    for line, play in plays:
        assert play.state.phase in (Phase.ROLL, Phase.OVER), "judged before the end of the chain"
        if {line.accepted} != {bool(claim(play)) for claim in asked}:
            yield line.commands, "accepted" if line.accepted else "refused"
        # Whichever way of several is found last gets the words of success.
        last = lesson.success if lesson.kind is Kind.FIND and line.accepted else ""
        yield from ((line.commands, words) for words in untrue(play, f"{line.feedback} {last}"))


@pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(each, id=f"{each.id}-{each.rules.code}")
        for each in move_exercises(*VARIANTS, *SAMPLED_RULES[:3])
        if is_quick(each)
    ],
)
def test_just_what_the_task_asks_for_is_accepted_and_all_feedback_is_true(lesson):
    assert next(faults(lesson), None) is None


@pytest.mark.wide
@pytest.mark.parametrize("name", dict.fromkeys(each.id for each, _ in MOVE_STEPS))
def test_that_is_so_under_every_combination_of_options(name):
    steps = (each for each, _ in MOVE_STEPS if each.id == name)
    for lesson in distinct(each for step in steps for each in versions_of(step)):
        assert next(faults(lesson), None) is None, lesson.rules.code


def test_every_text_has_a_claim_and_every_claim_has_a_text():
    exercises = [each for step, _ in MOVE_STEPS for each in moving(versions_of(step))]
    texts = {(each.id, text) for each in exercises for text in own_words(each)}
    claims = {(name, words) for name, own in FEEDBACK.items() for words in own}
    matched = {(t, c) for t in texts for c in claims if t[0] == c[0] and c[1] in t[1]}
    assert [each for each in exercises if not any(words in each.task for words in TASKS)] == []
    assert texts == {text for text, _ in matched}
    assert claims == {claim for _, claim in matched}
    assert [words for words in TASKS if not any(words in each.task for each in exercises)] == []


@pytest.mark.parametrize(
    ("name", "keys", "fault"),
    [
        ("strategy-european-wall", {"mistakes": []}, "Black can escape"),
        ("hit-come-back", {"goal": {"on": 22}}, "accepted"),
        ("hit-come-back", {"goal": {"make": 20, "on": 22}}, "refused"),
    ],
)
def test_the_audit_finds_a_fault_that_is_put_in(name, keys, fault):
    assert any(fault in words for _, words in faults(built_in(name).replace(**keys)))


@pytest.mark.parametrize(
    ("name", "move", "refusal", "untrue_words"),
    [
        ("off-european-exact", (3, "off"), "3-point needs a 3", "needs a 4"),
        ("off-european-freeze-begins", (7, 6), "leave your 3 unplayable", "the 1"),
    ],
)
def test_another_move_that_breaks_the_same_rule_gets_its_own_reason(
    name, move, refusal, untrue_words
):
    attempt = built_in(name).start()
    attempt.try_move(*move)
    assert attempt.status == "solved"
    assert refusal in presentation(attempt).refused_move[-1].message
    assert untrue_words not in attempt.feedback.text
