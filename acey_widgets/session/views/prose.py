"""A lesson's text, with its bold and its formulas."""

from acey_widgets.lessons.phrases import emphasised
from acey_widgets.session.protocol.panels import Prose
from acey_widgets.text.formulas import with_formulas


def prose(text: str) -> Prose:
    """Paragraphs of runs, every second one bold. A run that may have a formula is in pieces."""
    return [
        [with_formulas(run) if "$" in run else run for run in runs] for runs in emphasised(text)
    ]
