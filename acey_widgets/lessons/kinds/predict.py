"""The kind "predict": choose what will happen."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from string import ascii_uppercase

from acey_widgets.engine.terms import quoted, whole_number
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import GOAL, SHOW, Exercise, Key
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import (
    KindDefinition,
    Paper,
    PaperAnswer,
    PaperQuestion,
    Presentation,
)
from acey_widgets.lessons.kinds.moving import coach_has_one_roll
from acey_widgets.lessons.kinds.question import QuestionAttempt, prove_script
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed


@dataclass(frozen=True, slots=True)
class AnswerChoice:
    """One answer to a question. `why` is shown to whoever picks it."""

    text: str
    right: bool = False
    why: str = ""


def _read_choice(value: object) -> AnswerChoice:
    if isinstance(value, str):
        raise Refused(msg('write them like [{ text = "Yes", right = true }, { text = "No" }].'))
    keys = fields.table(value, ("text", "right", "why"))
    if not (text := fields.text(keys.get("text", ""))):
        raise Refused(msg("each choice needs its 'text'."))
    return AnswerChoice(
        text, fields.switch(keys.get("right", False)), fields.text(keys.get("why", ""))
    )


CHOICES = Key[tuple[AnswerChoice, ...]](
    "choices", lambda value, _: fields.several(value, _read_choice), ()
)


class PredictAttempt(QuestionAttempt):
    """Pick what will happen. The board then plays it out."""

    def _set_up(self) -> None:
        super()._set_up()
        self.picked: list[int] = []

    def choose(self, index: int) -> None:
        choices, number = CHOICES.of(self.lesson), whole_number(index)
        if number is None or not 0 <= number < len(choices):
            raise Refused(
                msg(
                    "The choices are 0 to {last}, not {given}.",
                    last=len(choices) - 1,
                    given=quoted(index),
                )
            )
        if self.status is not Status.TRYING:
            return
        if choices[number].right:
            self._play_out()
            self._succeed(choices[number].why)
        else:
            why = choices[number].why or self.lesson.miss or msg("That is not what happens.")
            self._conclude(Status.TRYING, "miss", why)
        self.picked = list(dict.fromkeys([*self.picked, number]))

    def _demonstrate(self) -> str:
        self._play_out()
        self.picked = [index for index, each in enumerate(CHOICES.of(self.lesson)) if each.right]
        answers = joined((CHOICES.of(self.lesson)[index].text for index in self.picked), " / ")
        return joined([msg("The answer: {answer}", answer=answers), self.lesson.success], "\n\n")


def _prove(lesson: Exercise, limit: int) -> Iterator[str]:
    prove_script(lesson)
    right = [choice.right for choice in CHOICES.of(lesson)]
    if not any(right):
        raise Refused(msg("it cannot be solved: no choice has right = true."))
    if all(right):
        yield msg("it cannot be failed: every choice is right.")


def _paper_question(lesson: Exercise) -> PaperQuestion:
    return PaperQuestion(choices=tuple(choice.text for choice in CHOICES.of(lesson)))


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    right = [ascii_uppercase[i % 26] for i, each in enumerate(CHOICES.of(lesson)) if each.right]
    if not right:
        return PaperAnswer(msg("**Answer:** none."))
    letters = reduce(lambda most, last: listed((most, last), "or"), right)
    return PaperAnswer(msg("**Answer:** {answer}.", answer=letters))


def _present(attempt: PredictAttempt) -> Presentation:
    return Presentation("choosing", msg("Pick one of the answers."), picked=tuple(attempt.picked))


PREDICT = KindDefinition(
    keys=(CHOICES, SHOW, GOAL),
    required=CHOICES.name,
    validate=coach_has_one_roll,
    attempt=PredictAttempt,
    prove=_prove,
    paper=Paper(_paper_question, _paper_answer),
    present=_present,
)
