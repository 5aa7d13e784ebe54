"""The questions that find out which rules somebody plays. Between them they reach every option."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypedDict

from acey_widgets.display.geometry import HEIGHT, MEASURES, WIDTH
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import (
    RULE_SET_SUMMARIES,
    RULE_SETS,
    Rules,
    house_rules_in_words,
    word_for,
)
from acey_widgets.text.messages import msg, pmsg, speaking

_HALF = (HEIGHT + MEASURES["lane"]) // 2
# The top and the height of what a picture shows. Either half has the dice.
_TOP, _BOTTOM, _WHOLE = (0, _HALF), (HEIGHT - _HALF, _HALF), (0, HEIGHT)


class _Question(NamedTuple):
    text: str
    position: str
    dice: str | None
    arrows: str
    shown: tuple[int, int]
    answers: Mapping[str, Mapping[str, bool | str]]
    """Each with the options that it settles."""


QUESTIONS = (
    _Question(
        msg("You roll 3-3 and play four 3s. What comes next?"),
        "white: 22(4)",
        "3-3",
        "",
        _TOP,
        {
            msg("My turn is over"): {"doubles_complement": False, "doubles_reroll": False},
            msg("I roll again"): {"doubles_complement": False, "doubles_reroll": True},
            msg("Four 4s"): {"doubles_complement": True, "doubles_reroll": False},
            msg("Four 4s, and I roll again"): {"doubles_complement": True, "doubles_reroll": True},
        },
    ),
    _Question(
        msg("You play a 1-2, name double 5 and play four 5s. What comes next?"),
        "white: 24 23 20(4)",
        "1-2",
        "",
        _TOP,
        {
            msg("My turn is over"): {"acey_deucey_complement": False, "acey_deucey_reroll": False},
            msg("I roll again"): {"acey_deucey_complement": False, "acey_deucey_reroll": True},
            msg("Four 2s"): {"acey_deucey_complement": True, "acey_deucey_reroll": False},
            msg("Four 2s, and I roll again"): {
                "acey_deucey_complement": True,
                "acey_deucey_reroll": True,
            },
        },
    ),
    _Question(
        msg("Your last two checkers are on 3 and 2, and you roll 6-5. Do they come off?"),
        "white: 3 2 off(13); black: 6(5) off(10)",
        "6-5",
        "3/off",
        _BOTTOM,
        {
            msg("Yes, a bigger number will do"): {"exact_bear_off": False},
            msg("No, it takes the exact number"): {"exact_bear_off": True},
        },
    ),
    _Question(
        msg("All your checkers are home. May one still move forward?"),
        "white: 6(4) 5(3) 3(3) off(5); black: 6(5) off(10)",
        "4-1",
        "6/2",
        _BOTTOM,
        {
            msg("Yes, it may move"): {"freeze_when_home": False},
            msg("No, it can only bear off"): {"freeze_when_home": True},
        },
    ),
    _Question(
        msg("Some of your checkers have not entered yet. May the others move on?"),
        "white: 21(2) 13",
        "4-1",
        "13/12",
        _WHOLE,
        {
            msg("Yes, anywhere"): {"enter_all_first": False, "cross_after_entering": False},
            msg("Yes, but not past point 13"): {
                "enter_all_first": False,
                "cross_after_entering": True,
            },
            msg("No, all must enter first"): {
                "enter_all_first": True,
                "cross_after_entering": False,
            },
        },
    ),
    _Question(
        msg("What must you roll to bring your first checker in?"),
        "white: waiting(15)",
        "6-3",
        "in/19",
        _TOP,
        {
            msg("Any roll"): {"start_roll": "any"},
            msg("A roll with a 6"): {"start_roll": "six"},
            msg("A double or a 1-2"): {"start_roll": "double"},
        },
    ),
    _Question(
        msg("You win, and Black has three checkers left. What do you score?"),
        "white: off(15); black: 5 4 2 off(12)",
        None,
        "",
        _TOP,
        {
            pmsg("a score", "One point"): {"scoring": "single"},
            pmsg("a score", "Three points"): {"scoring": "per_checker"},
        },
    ),
)


class RuleAnswer(NamedTuple):
    """Add its `words` to the code of any rules, and it gives those rules with this answer."""

    label: str
    words: str


class RuleQuestion(TypedDict):
    text: str
    picture: str
    answers: list[RuleAnswer]


class RuleSet(TypedDict):
    """Some rules as a form shows them. `answers` has the index of theirs to each question."""

    code: str
    title: str
    about: str
    answers: list[int]


class RulesForm(TypedDict):
    """`questions` have pictures, so they come only when they are asked for."""

    chosen: RuleSet
    named: list[RuleSet]
    questions: list[RuleQuestion]


def rules_form(rules: Rules, language: str, *, with_questions: bool = False) -> RulesForm:
    """The choice of rules, with these chosen."""
    return {
        "chosen": _rule_set(rules),
        "named": [*map(_rule_set, RULE_SETS.values())],
        "questions": _questions(language) if with_questions else [],
    }


def _rule_set(rules: Rules) -> RuleSet:
    about = RULE_SET_SUMMARIES[rules.name] if rules.name else house_rules_in_words(rules)
    answers = [_answer_of(rules, question) for question in QUESTIONS]
    return {"code": rules.code, "title": str(rules), "about": about, "answers": answers}


def _answer_of(rules: Rules, question: _Question) -> int:
    """The answer that fits best. Of two, the later is the stricter, and so the one in force."""
    fits = [
        (sum(getattr(rules, name) == value for name, value in options.items()), index)
        for index, options in enumerate(question.answers.values())
    ]
    return max(fits)[1]


@cache
def _questions(language: str) -> list[RuleQuestion]:
    with speaking(language):
        return [
            {
                "text": question.text,
                "picture": _picture(question),
                "answers": [
                    RuleAnswer(label, "".join(f".{word_for(*each)}" for each in options.items()))
                    for label, options in question.answers.items()
                ],
            }
            for question in QUESTIONS
        ]


def _picture(question: _Question) -> str:
    whole = diagram(question.position, dice=question.dice, arrows=question.arrows, width=WIDTH)
    top, height = question.shown
    window = f'viewBox="0 {top} {WIDTH} {height}" width="{WIDTH}" height="{height}"'
    return re.sub('viewBox="[^"]*" width="[^"]*" height="[^"]*"', window, whole, count=1)
