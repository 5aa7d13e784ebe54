"""A page to print: its frame, its type, and boards that a photocopier can take."""

from __future__ import annotations

import re

from acey_widgets.display.escaping import escaped
from acey_widgets.display.geometry import COLORS
from acey_widgets.text.messages import reader_language

_STYLE = """
.acey-sheet{font:15px/1.4 system-ui,sans-serif;color:#111;background:#fff;max-width:60em;
margin:auto;padding:1em}
.acey-sheet .acey-unbroken{white-space:nowrap}
.acey-sheet h2{font-size:1.1em;margin:0}
.acey-sheet p,.acey-sheet ol{margin:.4em 0}
@media print{.acey-sheet{font-size:10pt;padding:0}}
"""
# A class set is photocopied, so the board is drawn in outline and grey.
_INK = {
    "frame": "fill:#fff;stroke:#111",
    "felt": "fill:#fff;stroke:#111",
    "lightPoint": "fill:#fff;stroke:#555",
    "darkPoint": "fill:#ccc;stroke:#555",
    "bench": "fill:#eee;stroke:#555",
    "well": "fill:#fff;stroke:#555",
    "label": "fill:#111",
}
_STYLE += "".join(
    f'.acey-sheet {"text" if name == "label" else ":is(rect,path)"}[fill="{COLORS[name]}"]{{{ink}}}'
    for name, ink in _INK.items()
)
_STYLE += f'.acey-sheet path[stroke="{COLORS["label"]}"]{{stroke:#111}}'


class PaperPage(str):
    """A whole HTML page, which shows itself when it ends a notebook cell."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return self.partition("<body>")[2].rpartition("</body>")[0]

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text(f"<{type(self).__name__}>")  # type: ignore[attr-defined]


def printed(text: str) -> str:
    """The text as HTML content, in which no line breaks inside "1-2" or "6-point"."""
    return re.sub(r"\b\d\d?-\w{1,8}\b", r'<span class="acey-unbroken">\g<0></span>', escaped(text))


def page_html(heading: str, body: str, style: str) -> str:
    """The page in the reader's language. `body` is HTML, and `style` is its own CSS."""
    return (
        f'<!doctype html>\n<html lang="{reader_language()}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{escaped(heading)}</title></head><body><style>{_STYLE}{style}</style>"
        f'<main class="acey-sheet"><h1>{escaped(heading)}</h1>{body}</main></body></html>\n'
    )
