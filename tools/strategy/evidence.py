"""The stored win chances, and what they must show for an exercise to stand."""

import json
from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import NamedTuple

from acey_widgets.lessons import Lesson
from tools.strategy.answers import answers

FILE = Path(__file__).with_name("evidence.json")
VERSION = 1

NOISE = 2
"""An accepted answer trails the best by no more than so many standard errors."""
MOST_ERROR = 1.0
"""The largest standard error, in percent, of an accepted or a quoted chance."""
SURE = 3
CLEARLY = 2.0
"""A rejected answer trails every accepted one by so many percent, after `SURE` standard errors."""


class Chance(NamedTuple):
    """A chance to win, in percent. One that is calculated has no error and no games."""

    percent: float
    error: float
    games: int

    def __str__(self) -> str:
        return f"{self.percent:.1f} ±{self.error:.1f}"


Evidence = dict[str, Chance]
"""By the key of each answer."""


def read() -> dict[str, Evidence]:
    """By the id of each exercise."""
    stored = json.loads(FILE.read_text("utf-8"))
    if stored["version"] != VERSION:
        raise ValueError(f"{FILE.name} is of version {stored['version']}, not {VERSION}.")
    return {
        name: {key: Chance(*chance) for key, chance in evidence.items()}
        for name, evidence in stored["exercises"].items()
    }


def write(exercises: dict[str, Evidence]) -> None:
    """One line for each answer."""
    text = json.dumps({"version": VERSION, "exercises": exercises}, indent=1)
    one_line = text.replace("\n    ", " ").replace("\n   ]", " ]")
    FILE.write_text(f"{one_line}\n", "utf-8")


def doubts(lesson: Lesson, evidence: Evidence) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way in which the evidence falls short, with the keys of the answers concerned."""
    verdicts = {key: verdict for key, (_, verdict) in answers(lesson).items()}
    if verdicts.keys() != evidence.keys():
        yield "The evidence is for other plays. Run: python -m tools.strategy", ()
        return
    if not {"accepted", "rejected"} <= set(verdicts.values()):
        yield "It must accept one answer and reject another.", ()
    for good in (key for key, verdict in verdicts.items() if verdict == "accepted"):
        if evidence[good].error > MOST_ERROR:
            yield f"Too few games were played from {good}.", (good,)
        for other, verdict in verdicts.items():
            lead = evidence[good].percent - evidence[other].percent
            error = hypot(evidence[good].error, evidence[other].error)
            if verdict == "rejected" and lead - SURE * error < CLEARLY:
                yield f"It rejects {other}, which trails by only {lead:.1f}.", (good, other)
            elif lead + NOISE * error < 0:
                yield f"{other} beats an accepted answer by {-lead:.1f}.", (good, other)
