"""Exercises on paper: a worksheet with diagrams, and its answer key."""

from __future__ import annotations

from collections.abc import Iterable

from acey_widgets.display.escaping import escaped
from acey_widgets.display.paper import PaperPage, page_html, printed
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Phase, quoted
from acey_widgets.lessons.course.catalog import catalog, course_title, select, topic_title
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.kinds import KINDS
from acey_widgets.lessons.kinds.definition import Paper, PaperAnswer
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.phrases import emphasised
from acey_widgets.lessons.translation import language_for
from acey_widgets.text.formulas import markup, with_formulas
from acey_widgets.text.messages import Message, msg, reader_language, speaking
from acey_widgets.text.wording import listed

_STYLE = """
.acey-sheet section{display:flex;flex-wrap:wrap;gap:0 1.2em;break-inside:avoid;padding:.8em 0;
border-top:1px solid #999}
.acey-sheet section>div{flex:1 1 17em}
.acey-sheet svg{width:100%}
.acey-sheet small{font-weight:400}
.acey-sheet .line{border-bottom:1px solid #555;height:1.7em}
.acey-sheet .answer{border-left:4px solid #555;padding-left:.6em}
"""


class Worksheet(PaperPage):
    """Exercises to print, or their answer key."""

    __slots__ = ()


def worksheet(
    lessons: str | Iterable[Lesson],
    variant: Rules | str | None = None,
    *,
    answers: bool = False,
    title: str | None = None,
    language: str | None = None,
) -> Worksheet:
    """A page to print, for a built-in topic or any lessons. With `answers`, it is the key.

    With `variant`, it has only those that hold under these rules, set to them.
    Without `language`, it is in the one that the lessons state.
    """
    given = catalog(lessons, variant) if isinstance(lessons, str) else list(lessons)
    if not all(isinstance(lesson, Lesson) for lesson in given):
        raise LessonError(f"Expected a topic or a list of lessons, not {quoted(lessons)}.")
    given = select(given, None, variant)
    with speaking(language_for(given, language)):
        return _page(given, answers, title)


def _page(given: list[Lesson], answers: bool, title: str | None) -> Worksheet:
    if not (chosen := [(each, paper) for each in given if (paper := KINDS[each.kind].paper)]):
        raise LessonError(msg("There is no exercise here that can be done on paper."))
    topics = listed(dict.fromkeys(topic_title(lesson.topic) for lesson, _ in chosen))
    title = title or course_title(given)
    heading = title or msg("Acey-Deucey: {topics}", topics=topics)
    heading = msg("{title} (answer key)", title=heading) if answers else heading
    opening = _prose(msg("Name: ______________________")) + _prose(
        msg(
            "Draw arrows for your moves, or write them down: 13/8 moves a checker from 13 to 8, "
            "in/20 enters one on 20, bar/22 comes back from the bar, and 6/off bears off."
        )
    )
    sections = "\n".join(_section(n, *each, answers) for n, each in enumerate(chosen, 1))
    return Worksheet(page_html(heading, f"{opening * (not answers)}\n{sections}\n", _STYLE))


def _lang(text: str, language: str | None) -> str:
    """The attribute for a teacher's own words, where the page is in another language."""
    is_foreign = language not in (None, reader_language()) and not isinstance(text, Message)
    return f' lang="{language}"' if is_foreign else ""


def _prose(text: str, language: str | None = None) -> str:
    def run(index: int, words: str) -> str:
        pieces = with_formulas(words)
        inner = "".join(printed(x) if isinstance(x, str) else markup(x.mathml) for x in pieces)
        return f"<b>{inner}</b>" if index % 2 else inner

    return "".join(
        f"<p{_lang(text, language)}>{''.join(run(*each) for each in enumerate(runs))}</p>"
        for runs in emphasised(text)
    )


def _section(number: int, lesson: Lesson, paper: Paper, answers: bool) -> str:
    in_both = lesson.both and not lesson.rules.house_rules
    rules, own = msg("both variants") if in_both else str(lesson.rules), lesson.language
    heading = f"{number}. {escaped(lesson.title)} <small>({escaped(rules)})</small>"
    question = paper.question(lesson)
    parts = [f"<h2{_lang(lesson.title, own)}>{heading}</h2>", _prose(lesson.text, own)]
    parts += [_prose(question.before_task), _prose(lesson.task, own) * lesson.asks]
    if question.steps:
        parts.append(f"<ol>{''.join(f'<li>{_prose(step)}</li>' for step in question.steps)}</ol>")
    if question.choices:
        items = "".join(f"<li{_lang(each, own)}>{printed(each)}</li>" for each in question.choices)
        parts.append(f'<ol type="A">{items}</ol>')
    arrows, highlights = list[object](lesson.arrows), lesson.highlights
    if paper.answer and answers:
        try:
            answer = paper.answer(lesson)
        except ValueError as error:  # the search gave up, or the author's solution is illegal
            answer = PaperAnswer(msg("**No answer:** {why}", why=error))
        arrows, highlights = [*answer.steps] or arrows, answer.highlights or highlights
        words = _prose(answer.text) + _prose(lesson.success, own)
        parts.append(f'<div class="answer">{words}</div>')
    elif paper.answer:
        parts.append(_prose(question.instruction) + '<div class="line"></div>' * 2)
    state = lesson.flow.state
    picture: str = diagram(
        state if state.dice_left else state.position,
        side=lesson.side,
        arrows=arrows,
        highlights=highlights,
        caption=_caption(lesson, state),
        numbers=answers or lesson.aids is None or "numbers" in lesson.aids,
    )
    if question.end:
        picture += diagram(question.end, side=lesson.side, caption=msg("After the last step."))
    return f"<section><div>{picture}</div><div>{''.join(parts)}</div></section>"


def _caption(lesson: Lesson, state: State) -> str:
    side = lesson.side.noun
    if not lesson.asks:
        return msg("The numbers are {side}'s.", side=side)
    if state.phase is Phase.NAME_DOUBLE:
        return msg("You are {side}, with a double to name.", side=side)
    if state.dice_left:
        return msg("You are {side}, with {dice} to play.", side=side, dice=listed(state.dice_left))
    return msg("You are {side}.", side=side)
