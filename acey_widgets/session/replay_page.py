"""A replay as one HTML file, with the board's own front end and no need of Python."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from acey_widgets.display.drawing import Drawing
from acey_widgets.display.escaping import escaped
from acey_widgets.display.story import Story
from acey_widgets.display.svg import diagram
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import quoted
from acey_widgets.session.modes.replaying import picture_at
from acey_widgets.session.protocol.options import Options
from acey_widgets.session.protocol.saved_replay import SavedReplay, SavedStep
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.marks import marks_view
from acey_widgets.text.front_end import words_element
from acey_widgets.text.messages import joined, localised, msg, speaking

_STATIC = files("acey_widgets") / "static"
_NO_SCRIPTS = msg("Scripts are off here, so this replay cannot play. These are its steps in words.")
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
<body data-acey-page>
<main>
<h1>{title}</h1>
<noscript>{picture}<p>{no_scripts}</p><ol>{captions}</ol></noscript>
</main>
<script type="application/json">{data}</script>
{words}
<script>{script}</script>
</html>
"""


class Look(NamedTuple):
    """A copy of how one viewer has their board: its language, its aids and what they have drawn."""

    language: str
    options: Options
    drawing: Drawing
    sketches: Mapping[State, Drawing]

    @classmethod
    def of(cls, viewer: Viewer) -> Look:
        """As it is now."""
        return cls(viewer.language, viewer.options, viewer.drawing, dict(viewer.sketches))


def replay_page(
    story: Story,
    look: Look,
    *,
    title: str | None = None,
    first: int = 0,
    last: int = -1,
    step: int = 0,
) -> str:
    """The steps from `first` to `last`. It opens at `step`."""
    span = range(story.read_step(first), story.read_step(last) + 1)
    if not span:
        raise ValueError(f"The first step, {first}, comes after the last, {last}.")
    if not isinstance(title, str | None):
        raise ValueError(f"A title is text, not {quoted(title)}.")
    with speaking(look.language):
        return _page(story, look, title, span, step)


def _page(story: Story, look: Look, title: str | None, span: range, step: int) -> str:
    language, rules = look.language, story.game.rules
    steps = [_saved_step(story, look, each, span) for each in span]
    saved: SavedReplay = {
        "rules": str(rules),
        "names": dict(story.names),
        "options": look.options,
        "step": _index(step, span),
        "first": steps[0],
        "changes": [_changes(*pair) for pair in pairwise(steps)],
    }
    script = (_STATIC / "replay.js").read_text("utf-8")
    return _PAGE.format(
        language=language,
        words=words_element("replay", [language]),
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        title=escaped(title or msg("Acey-deucey replay: {rules}", rules=rules)),
        style=(_STATIC / "replay.css").read_text("utf-8"),
        picture=diagram(story.state_at(span[0]), caption=""),
        no_scripts=escaped(_NO_SCRIPTS),
        captions="".join(f"<li>{escaped(each['say'])}</li>" for each in steps[1:]),
        # With no "<" in the data, nobody's text can end its element.
        data=json.dumps(localised(saved, language), separators=(",", ":"), default=vars).replace(
            "<", r"\u003c"
        ),
        script=script,
    )


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in after.items() if value != before[name]}


def _saved_step(story: Story, look: Look, step: int, span: range) -> SavedStep:
    picture = picture_at(story, step)
    by_hand = look.sketches.get(story.state_at(step)) if look.sketches else None
    marks = by_hand.over(look.drawing) if by_hand else look.drawing
    return {
        **picture.scene,
        "status": picture.status,
        "say": joined([marks.caption, picture.say], "\n"),
        "last": list(picture.last),
        "marks": marks_view(replace(marks, caption=""), picture.scene["side"]),
        "turns": [_index(story.turn_before(step), span), _index(story.turn_after(step), span)],
    }


def _index(step: int, span: range) -> int:
    """The place in the span of the step that is nearest to this one."""
    return min(max(step, span[0]), span[-1]) - span[0]
