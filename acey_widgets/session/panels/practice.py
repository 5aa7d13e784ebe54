"""The way into practice, and what is mastered so far."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypedDict

from acey_widgets.analysis.jobs import Slow
from acey_widgets.engine.rules import rules_in_words
from acey_widgets.lessons.course.catalog import topic_title
from acey_widgets.lessons.drills.generator import sentence
from acey_widgets.lessons.drills.history import TO_MASTER, History
from acey_widgets.lessons.drills.sitting import syllabus
from acey_widgets.session.kept_game import puzzles_in, read_games
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.modes.practising import begin_practice
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import PracticeView
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import nmsg

MOST_OUTCOMES = 1000


class MasteryRow(NamedTuple):
    sentence: str
    standing: Literal["missed", "learning", "new", "mastered"]
    streak: int


class MasteryTopic(TypedDict):
    id: str
    title: str
    rows: list[MasteryRow]


class Mastery(TypedDict):
    """`toMaster` is the streak of right answers that masters a rule."""

    rules: str
    toMaster: int
    puzzles: str
    topics: list[MasteryTopic]


class RestoreHistory(Intent[None], name="practice.history", query=True):
    """Every outcome that the browser has kept."""

    outcomes: list[object]


class RestorePuzzles(Intent[None], name="practice.puzzles", query=True):
    """`games` are the finished ones that the browser has kept, as for `games.list`."""

    games: list[object]


class ReadMastery(Intent[Mastery], name="practice.mastery", query=True): ...


class PracticePanel(Panel):
    """The history is the browser's to keep, so that every board adds to the same one."""

    name = "practice"

    def __init__(self, viewer: Viewer, course: Exercising | None = None) -> None:
        super().__init__(viewer)
        self._course = course

    def view(self) -> PracticeView:
        return {"leave": None, "mastered": None}

    def on_open(self, intent: intents.OpenPractice) -> Slow[None]:
        assert self._course  # with none, the panel is on show only in practice, which takes this
        return begin_practice(self._course, intent.topic)

    def on_history(self, intent: RestoreHistory) -> None:
        self.viewer.history.restore(intent.outcomes[-MOST_OUTCOMES:])

    def on_puzzles(self, intent: RestorePuzzles) -> None:
        self.viewer.history.puzzles = puzzles_in(read_games(intent.games))

    def on_mastery(self, intent: ReadMastery) -> Mastery:
        history, below = self.viewer.history, self.viewer.modes[0].table.game
        rules = self._course.rules if self._course else below.rules
        topics: dict[str, MasteryTopic] = {}
        for skill, topic in syllabus(rules, history).items():
            topics.setdefault(topic, {"id": topic, "title": topic_title(topic), "rows": []})
            row = MasteryRow(sentence(skill), history.standing(skill), history.streak(skill))
            topics[topic]["rows"].append(row)
        return {
            "rules": rules_in_words(rules),
            "toMaster": TO_MASTER,
            "puzzles": about_puzzles(history),
            "topics": [*topics.values()],
        }


def about_puzzles(history: History) -> str:
    """How the learner stands with the puzzles from their own games, if there are any."""
    if not (count := len(history.puzzles)):
        return ""
    return nmsg(
        "Your own games have given {n} puzzle. Solved: {solved}.",
        "Your own games have given {n} puzzles. Solved: {solved}.",
        count,
        solved=count - len(history.unsolved_puzzles()),
    )
