"""The kind "number": type a count or a chance."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from acey_widgets.engine.rules import OPTIONS
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import MISTAKES, SHOW, Exercise, Key
from acey_widgets.lessons.format.odds_questions import OddsQuestion, read_odds
from acey_widgets.lessons.format.quantities import (
    ROLLS,
    Quantity,
    as_written,
    read_authors_quantity,
    read_quantity,
)
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import (
    KindDefinition,
    Paper,
    PaperAnswer,
    PaperQuestion,
    Presentation,
)
from acey_widgets.lessons.kinds.question import QuestionAttempt, prove_script
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

_TABLES_ERROR = Fraction(1, 10**6)  # bear-off chances are stored rounded


def _read_tolerance(value: object, _: Scenario) -> Quantity:
    if (tolerance := read_authors_quantity(value)).value < 0:
        raise Refused(msg("it cannot be less than 0."))
    return tolerance


_ZERO = read_quantity(0)
NUMBER = Key("number", lambda value, _: read_authors_quantity(value), _ZERO, sets_the_problem=True)
TOLERANCE = Key("tolerance", _read_tolerance, _ZERO)
ODDS = Key[OddsQuestion | None]("odds", read_odds, None)


def _is_chance(answer: Quantity) -> bool:
    return answer.form != "whole" and 0 <= answer.value <= 1


def _is_same(given: Quantity, wanted: Quantity) -> bool:
    """Either may be the other rounded. A count may be given as so many of the 36 rolls."""
    if wanted.form == "whole":
        dotted = f"{int(wanted.value):,}".replace(",", ".")  # as many countries write thousands
        return given.value == wanted.value or given.text in (f"{wanted.text}/{ROLLS}", dotted)
    return given.stands_for(wanted.value) or wanted.stands_for(given.value)


def _is_right(given: Quantity, lesson: Exercise) -> bool:
    wanted = NUMBER.of(lesson)
    return _is_same(given, wanted) or abs(given.value - wanted.value) <= TOLERANCE.of(lesson).value


def _what_to_mend(given: Quantity, wanted: Quantity) -> str | None:
    """An answer in the wrong form is not yet a wrong answer."""
    if _is_chance(wanted) and given.form in ("whole", "decimal") and given.value > 1:
        return msg("A chance is at most 1. Write it as a fraction, or add the sign %.")
    if wanted.form == "whole" and given.form == "percent":
        return msg("The answer is a whole number, not a percentage.")
    if wanted.form == "whole" and given.stands_for(wanted.value / ROLLS):
        return msg("The answer is a whole number.")
    if wanted.form != "whole" and given.rounds(wanted.value):
        return msg("That is close. Give it more exactly, with more digits or as a fraction.")
    return None


class NumberAttempt(QuestionAttempt):
    """Type the number, in any usual form."""

    def write(self, text: str | float | Fraction) -> None:
        lesson = self.lesson
        if self.status is not Status.TRYING:
            return
        try:
            given = read_quantity(text)
        except Refused as error:
            self._conclude(Status.TRYING, "note", str(error))
            return
        self.written = given.text
        foreseen = (m.say for m in lesson.mistakes if m.number and _is_same(given, m.number))
        if _is_right(given, lesson):
            self._play_out()
            self._succeed(_the_answer(lesson))
        elif say := next(foreseen, None):
            self._conclude(Status.TRYING, "miss", say)
        elif advice := _what_to_mend(given, NUMBER.of(lesson)):
            self._conclude(Status.TRYING, "note", advice)
        else:
            self._conclude(
                Status.TRYING, "miss", self._why_missed(msg("It is not {given}.", given=given))
            )

    def _demonstrate(self) -> str:
        self._play_out()
        return joined([_the_answer(self.lesson), self.lesson.success])


def _the_answer(lesson: Exercise) -> str:
    answer = NUMBER.of(lesson)
    if answer.form != "fraction" or not _is_chance(answer):
        return msg("The answer is {answer}.", answer=answer)
    percent = f"{float(100 * answer.value):.3g}%"
    if Fraction(percent[:-1]) == 100 * answer.value:
        return msg(
            "The answer is {answer}, or {percent}.", answer=answer, percent=as_written(percent)
        )
    return msg(
        "The answer is {answer}, or about {percent}.", answer=answer, percent=as_written(percent)
    )


def _prove(lesson: Exercise, limit: int) -> Iterator[str]:
    prove_script(lesson)
    answer, tolerance = NUMBER.of(lesson), TOLERANCE.of(lesson).value
    if question := ODDS.of(lesson):
        with fields.inside("odds"):
            _compare(answer, question, question.figure(lesson.flow.state))
    for mistake in lesson.mistakes:
        if mistake.number is None:
            raise Refused(msg("mistakes: in this kind of lesson, each needs a 'number'."))
        if _is_right(mistake.number, lesson):
            raise Refused(
                msg("mistakes: {number} counts as a right answer.", number=mistake.number)
            )
    numbers = [answer, TOLERANCE.of(lesson), *(mistake.number for mistake in lesson.mistakes)]
    for number in numbers:
        if number and number.is_partial:
            yield msg("only {number} is read of a number that has more beside it.", number=number)
    if _is_chance(answer) and tolerance >= max(answer.value, 1 - answer.value):
        yield msg(
            'it cannot be failed: every chance is within the tolerance. For 2 points, write "2%".'
        )


def _compare(answer: Quantity, question: OddsQuestion, figure: Fraction) -> None:
    """Raise a ValueError with the right figure, unless the answer is it."""
    if not question.counts_rolls:
        if not (abs(answer.value - figure) < _TABLES_ERROR or answer.stands_for(figure)):
            raise Refused(
                msg(
                    "the engine finds {figure:.4f}, not {answer}.",
                    figure=float(figure),
                    answer=answer,
                )
            )
        return
    count = figure * ROLLS
    if not (answer.value == count if answer.form == "whole" else answer.stands_for(figure)):
        raise Refused(
            msg(
                "the engine finds {count} of the 36 rolls, not {answer}. Write number = {count} "
                'to ask how many, or number = "{count}/36" to ask for the chance.',
                count=count,
                answer=answer,
            )
        )


def _instruction(lesson: Exercise) -> str:
    if _is_chance(NUMBER.of(lesson)):
        return msg("Answer with a fraction, a decimal or a percentage.")
    return msg("Answer with a number.")


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    tolerance = TOLERANCE.of(lesson)
    leeway = (
        msg("Anything within {tolerance} of it is right.", tolerance=tolerance)
        if tolerance.value
        else ""
    )
    return PaperAnswer(joined(["**" + _the_answer(lesson) + "**", leeway]))


NUMERIC = KindDefinition(
    acting_options=OPTIONS,
    keys=(NUMBER, TOLERANCE, ODDS, MISTAKES, SHOW),
    required=NUMBER.name,
    attempt=NumberAttempt,
    prove=_prove,
    paper=Paper(lambda lesson: PaperQuestion(instruction=_instruction(lesson)), _paper_answer),
    present=lambda attempt: Presentation("typing", _instruction(attempt.lesson)),
)
