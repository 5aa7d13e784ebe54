"""Pictures for the boards in ipywidgets' own boxes, which know nothing of what they hold."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from acey_widgets.display.escaping import escaped
from acey_widgets.widgets.exporting import is_exporting, on_the_page
from acey_widgets.widgets.stored_output import StoredOutput


def register() -> None:
    """Have IPython ask `box_outputs` how to show a box."""
    with suppress(AttributeError):  # There is no IPython, as in marimo or a script.
        formatter = get_ipython().display_formatter.mimebundle_formatter  # type: ignore[union-attr]
        formatter.for_type(ipywidgets.Box, box_outputs)


def box_outputs(box: Any) -> Any:
    """What the box itself would show, unless it holds a widget of ours."""
    own: Any = getattr(box, "_repr_mimebundle_", dict)()
    ours = list(_ours_in(box))
    if not own or not ours or isinstance(box, StoredOutput):
        return own
    if is_exporting():
        return on_the_page({"text/plain": own["text/plain"], "text/html": _html(box)})
    return own | {"image/svg+xml": ours[0]._stored_picture()}


def _ours_in(widget: Any) -> Iterator[StoredOutput]:
    if isinstance(widget, StoredOutput):
        yield widget
    elif isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _ours_in(child)


def _html(widget: Any) -> str:
    """The boards as pictures, among what their neighbours say."""
    if widget.layout.display == "none":
        return ""
    if isinstance(widget, StoredOutput):
        return widget._exported()["text/html"]
    if isinstance(widget, ipywidgets.Box):
        titles = getattr(widget, "titles", ()) or [""] * len(widget.children)
        cells = "".join(
            f'<div style="min-width:0">{title and f"<h4>{escaped(title)}</h4>"}{_html(child)}</div>'
            for title, child in zip(titles, widget.children, strict=False)
        )
        flow = "column" if isinstance(widget, ipywidgets.VBox) else "row wrap"
        return f'<div style="display:flex;flex-flow:{flow};gap:8px">{cells}</div>'
    if isinstance(widget, ipywidgets.HTML | ipywidgets.HTMLMath):
        return str(widget.value)
    if isinstance(widget, ipywidgets.Output):
        return "".join(map(_output_html, widget.outputs))
    value = getattr(widget, "value", "")
    said = (
        getattr(widget, "description", ""),
        value if isinstance(value, str | int | float) else "",
    )
    return escaped(" ".join(map(str, said)).strip())


def _output_html(output: dict[str, Any]) -> str:
    data = output.get("data", {})
    if markup := data.get("text/html") or data.get("image/svg+xml"):
        return str(markup)
    text = escaped(data.get("text/plain") or output.get("text", ""))
    if isinstance(png := data.get("image/png"), str):
        return f'<img alt="{text}" src="data:image/png;base64,{png}">'
    return f"<pre>{text}</pre>"
