"""The figures that an exercise quotes, each tied in claims.toml to what it measures."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from acey_widgets import odds
from acey_widgets.lessons import Lesson
from tools.strategy.answers import Answer, after, answers
from tools.strategy.evidence import MOST_ERROR, NOISE, Evidence

FILE = Path(__file__).with_name("claims.toml")
ABOUT = 3.0
"""How far, in percent, "about" may be from the truth, allowing for `NOISE` standard errors."""

_FIGURE = re.compile(r"(?:about )?[\d.]+(?:%| pips| of 36)")

Claim = dict[str, str]
"""The words that it `says`, and one of `wins`, `shots` or `pips`."""


def read() -> dict[str, list[Claim]]:
    """By the id of each exercise."""
    return tomllib.loads(FILE.read_text("utf-8"))


def quoted(lesson: Lesson) -> list[str]:
    """Every figure that a learner may read in it."""
    texts = [lesson.title, lesson.text, lesson.task, lesson.success, lesson.miss, *lesson.hints]
    texts += [mistake.say for mistake in lesson.mistakes]
    texts += [text for choice in lesson.choices for text in (choice.text, choice.why)]
    return _FIGURE.findall("\n".join(texts))


def meant(lesson: Lesson, play: str, evidence: Evidence) -> Answer:
    """The "best" answer that is accepted, the "next" best, or the one that these moves give."""
    if play not in ("best", "next"):
        return after(lesson, [play])
    wanted = "accepted" if play == "best" else "rejected"
    fitting = [answer for answer, verdict in answers(lesson).values() if verdict == wanted]
    return max(fitting, key=lambda answer: evidence[answer.key].percent)


def true_words(lesson: Lesson, claim: Claim, evidence: Evidence) -> str:
    """The figure as it would be written today."""
    if "pips" in claim:
        return f"{lesson.position.pips(claim['pips'])} pips"
    if "shots" in claim:
        position = meant(lesson, claim["shots"], evidence).state.position
        return f"{odds.hit_grid(position, lesson.side.opponent, rules=lesson.rules).count} of 36"
    chance = evidence[meant(lesson, claim["wins"], evidence).key]
    return f"{'about ' if chance.games else ''}{chance.percent:.0f}%"


def doubts(
    lesson: Lesson, claims: list[Claim], evidence: Evidence
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each figure that is not shown to be true, with the key of the answer concerned, if any."""
    if sorted(said := quoted(lesson)) != sorted(claim["says"] for claim in claims):
        yield f"{FILE.name} must have one claim for each of {said}.", ()
    for claim in claims:
        says, truth = claim["says"], true_words(lesson, claim, evidence)
        if says.startswith("about ") and truth.startswith("about "):
            key = meant(lesson, claim["wins"], evidence).key
            percent, error, _ = evidence[key]
            if error > MOST_ERROR:
                yield f"Too few games back {says!r}.", (key,)
            elif abs(float(says[6:-1]) - percent) + NOISE * error > ABOUT:
                yield f"It says {says!r}, but {truth} is true.", ()
        elif says != truth:
            yield f"It says {says!r}, but {truth} is true.", ()
