"""A topic of the course, or a teacher's own moves, demonstrated."""

import os
from typing import Any

from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons import Kind, Lesson, LessonError, load
from acey_widgets.lessons.course.catalog import select
from acey_widgets.lessons.course.demos import built_in_demo
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.kinds.demo import played_out
from acey_widgets.text.wording import listed
from acey_widgets.widgets.replay import Replay


class Demo(Replay):
    """A few captioned moves that show one topic, to play forward and back.

    Args:
        topic: "board", "entry", "movement", "hitting", "doubles", "acey-deucey" or "bear-off".
            Or a lesson file that has a demo, or a `Lesson` that is one.
        variant: any `Rules`, or a name such as "navy". A demo of your own that has one
            variant keeps it.
        lesson: the id of the demo, in a file that has several.
        **traits: any of a `Replay`'s.
    """

    def __init__(
        self,
        topic: str | os.PathLike[str] | Lesson,
        variant: Rules | str = "american",
        *,
        lesson: str | None = None,
        **traits: Any,
    ) -> None:
        demo = _chosen(topic, as_rules(variant), lesson)
        if demo.highlights:
            traits.setdefault("highlights", demo.highlights)
        super().__init__(*played_out(demo), **traits)


def _chosen(source: object, rules: Rules, lesson_id: str | None) -> Lesson:
    if isinstance(source, Lesson):
        given = [source]
    elif isinstance(source, str) and not {".", "/", os.sep} & set(source):
        given = [built_in_demo(source, rules)]
    elif isinstance(source, str | os.PathLike):
        given = load(source)
    else:
        raise LessonError(f"Expected a topic, a lesson file or a lesson, not {quoted(source)}.")
    demos = {each.id: each for each in given if each.kind is Kind.DEMO}
    if not demos:
        raise LessonError("There is no demo here. A demo is a lesson with the key 'steps'.")
    with fields.inside("lesson"):
        ids = list(demos) if lesson_id is None else [fields.one_of(lesson_id, demos)]
    named = [demos[each] for each in ids]
    # "american" is the default, so it cannot be taken as a wish.
    if rules != AMERICAN or any(each.holds_under(rules) for each in named):
        named = select(named, None, rules)
    if len(named) > 1:
        names = listed((quoted(each.id) for each in named), "or")
        raise LessonError(f"There are several demos here. Choose one with lesson={names}.")
    return named[0]
