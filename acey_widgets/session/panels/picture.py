"""Taking what is on show elsewhere: drawing on it, and saving it as a picture or as a page."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from acey_widgets.analysis.jobs import Job
from acey_widgets.display.dice import Die
from acey_widgets.display.drawing import Drawing
from acey_widgets.display.figure import Figure
from acey_widgets.display.marks import read_highlights, read_plain_arrows
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.sketching import Sketching
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.replay_page import Look, replay_page
from acey_widgets.session.views.history import News
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

SLIDE_WIDTH = 1120
MOST_MARKS = 100


class ReadPicture(Intent[str], name="record.picture", query=True):
    """The arrows and highlights are those that the browser draws by itself, such as a hint's."""

    arrows: list[list[str]] | None = None
    highlights: list[list[str]] | None = None


class ReadReplayPage(Intent[str], name="record.page", query=True): ...


class PicturePanel(Panel):
    """Its buttons stand with the record's, so it is on show wherever that is."""

    name = "picture"
    shown_with = "record"

    def on_sketch(self, intent: intents.OpenSketch) -> None:
        self.viewer.enter(Sketching(self.viewer))

    def on_picture(self, intent: ReadPicture) -> str:
        """Draws the very view that the browser is sent, so that the two cannot differ."""
        mode, options, marks = self.viewer.mode, self.viewer.options, self.viewer.marks
        view = mode.board_view(News.none(mode.table.game))
        side, lost = view["side"], view["lost"]
        pips = msg(
            "Pips: White {white}, Black {black}",
            white=view["pips"][Side.WHITE],
            black=view["pips"][Side.BLACK],
        )
        lines = (marks.caption, mode.caption, pips if options.show_pips else None)
        arrows, lit = (intent.arrows or [])[:MOST_MARKS], (intent.highlights or [])[:MOST_MARKS]
        browsers_own = Drawing(read_plain_arrows(arrows, side), read_highlights(lit, side))
        return Figure(
            mode.state.position,
            side,
            mode.state.left_out,
            [Die(*die) for die in view["dice"]],
            replace(browsers_own.over(marks), caption=joined(lines, "\n")),
            last=read_plain_arrows(view["last"], side) if options.show_last_move else (),
            causes=read_highlights(lost["places"], side) if lost else (),
            flipped=options.flipped,
            mirrored=options.mirrored,
            numbers=options.show_numbers,
            entry_counts=options.show_numbers,
            homes=options.show_homes,
            direction=options.show_direction,
        ).svg(SLIDE_WIDTH)

    def on_page(self, intent: ReadReplayPage) -> Job[str]:
        story = self.viewer.mode.as_story()
        if not story.last:
            raise Refused(msg("Nothing has been played yet, so there is no replay to save."))
        return Job.of(partial(replay_page, story, Look.of(self.viewer)), lengthy=True)
