"""One sitting of practice: which rule comes next, and an exercise on it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.rules import Rules
from acey_widgets.lessons.course.catalog import MOST_RULES_KEPT, catalog
from acey_widgets.lessons.drills.generator import practice, topics_by_skill
from acey_widgets.lessons.drills.history import History, skills_of
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.own_games import OWN_GAMES, is_own_puzzle
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

AT_A_TIME = 4
"""How many skills take turns, so that each comes back soon but never twice running."""


@lru_cache(maxsize=MOST_RULES_KEPT)
def _course_exercises(rules: Rules) -> dict[str, list[Lesson]]:
    found: dict[str, list[Lesson]] = {}
    for lesson in catalog(variant=rules):
        for skill in () if lesson.kind == "game" else skills_of(lesson):
            found.setdefault(skill, []).append(lesson)
    return found


def syllabus(rules: Rules, history: History) -> dict[str, str]:
    """What can be practised, each with its topic: all that has a drill, then other rules missed."""
    topics = {skill: each[0] for skill, each in topics_by_skill(rules).items()}
    if others := [skill for skill in history.missed() if skill not in topics]:
        course = _course_exercises(rules)
        topics |= {skill: course[skill][0].topic for skill in others if skill in course}
    return topics


class Sitting:
    """Comes back to mistakes first. Then it goes through what is not yet mastered, in order.

    Every second exercise is a puzzle from the learner's own games while one is due, and under the
    topic `OWN_GAMES` every one.
    """

    def __init__(self, rules: Rules, history: History, topic: str | None = None) -> None:
        self.rules, self.history, self.topic = rules, history, topic
        self._puzzles_first = topic == OWN_GAMES
        if self._puzzles_first:
            self.topic = None
        self._dealt: list[str] = []
        """The skill of each exercise of this sitting, the latest last."""
        if not self._skills():
            raise Refused(msg("There is nothing to practise in that topic."))

    def next(self, seed: str) -> Slow[tuple[str, Lesson]]:
        """The skill that is due, and an exercise on it."""
        while puzzle := self._puzzle_due():
            try:
                lesson = self.history.puzzles[puzzle].lesson()
            except LessonError:  # what the browser had stored is damaged
                del self.history.puzzles[puzzle]
            else:
                self._dealt.append(puzzle)
                return puzzle, lesson
        skill, chance = self._due(), Random(seed)

        def dealt(lesson: Lesson) -> tuple[str, Lesson]:
            self._dealt.append(skill)
            return skill, lesson

        if topics := topics_by_skill(self.rules).get(skill):
            topic = self.topic or chance.choice(topics)
            deal = partial(practice, topic, self.rules, seed=chance.getrandbits(32), on=skill)
            return Job.of(deal).then(dealt)
        # A copy, since the history counts only the first answer to any one exercise.
        return dealt(chance.choice(_course_exercises(self.rules)[skill]).replace())

    def _skills(self) -> list[str]:
        topics = syllabus(self.rules, self.history)
        return [skill for skill, topic in topics.items() if self.topic in (None, topic)]

    def _puzzle_due(self) -> str | None:
        """One that was missed comes back before any new one, once a few others have passed."""
        follows_one = any(map(is_own_puzzle, self._dealt[-1:]))
        if self.topic or (follows_one and not self._puzzles_first):
            return None
        recent = self._dealt[1 - AT_A_TIME :]
        rested = [each for each in self.history.unsolved_puzzles() if each not in recent]
        missed = [each for each in rested if self.history.standing(each) == "missed"]
        return self._longest_ago(missed or rested) if rested else None

    def _due(self) -> str:
        skills = self._skills()
        latest = [each for each in self._dealt[-2:] if not is_own_puzzle(each)][-1:]
        missed = [skill for skill in self.history.missed() if skill in skills]
        unmastered = [skill for skill in skills if self.history.standing(skill) != "mastered"]
        groups = missed[:AT_A_TIME], unmastered[:AT_A_TIME], skills
        others = ([skill for skill in group if skill not in latest] for group in groups)
        return self._longest_ago(next(filter(None, others), skills))

    def _longest_ago(self, skills: Sequence[str]) -> str:
        order = {skill: place for place, skill in enumerate(self._dealt)}
        return min(skills, key=lambda skill: order.get(skill, -1))
