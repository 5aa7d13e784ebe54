"""A notebook that shows a teacher's lesson file."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from acey_widgets.lessons import Lesson
from acey_widgets.text.languages import ENGLISH, closest, preset
from acey_widgets.text.messages import msg, translated

_HOW_TO_START = msg(
    "To bring this page to life, press the double arrow ►► in the toolbar just above it. "
    "If it asks, press **Restart**."
)
_MARKUP = re.compile(r"[\\`*_\[\]<>#&~|]")


def notebook_for(file: Path, exercises: Sequence[Lesson]) -> bytes:
    """It stands beside the file and reads it at each run, so the teacher can go on editing."""
    title = _MARKUP.sub(r"\\\g<0>", exercises[0].course_title or file.stem).replace("$", r"\\$")
    # Without a full stop or a slash, a name would be taken for a topic.
    name = json.dumps(file.name if file.suffix else f"./{file.name}", ensure_ascii=False)
    picture = {"image/svg+xml": str(exercises[0]._repr_svg_()), "text/plain": "<Course>"}
    language = closest([preset(), exercises[0].language]) or ENGLISH
    heading, how = (translated(each, language) for each in (msg("The exercises"), _HOW_TO_START))
    cells = [
        {
            "cell_type": "markdown",
            "id": "title",
            "metadata": {},
            "source": f"# {title}\n\n*{how}*",
        },
        {
            "cell_type": "code",
            "execution_count": None,
            "id": "course",
            "metadata": {"jupyter": {"source_hidden": True}},
            "outputs": [{"output_type": "display_data", "data": picture, "metadata": {}}],
            "source": f"# {heading}\nfrom acey_widgets import Course\n\nCourse({name})",
        },
    ]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return f"{json.dumps(notebook, indent=1)}\n".encode()


def shows(notebook: Path, file: Path) -> bool:
    """Whether a notebook that is already there names the file."""
    written = notebook.read_bytes() if notebook.is_file() else b""
    spellings = (json.dumps(file.name, ensure_ascii=only)[1:-1] for only in (True, False))
    return any(name.encode(errors="replace") in written for name in spellings)
