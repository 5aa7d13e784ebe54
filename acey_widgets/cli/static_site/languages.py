"""The languages of the site's pages. With no server to choose, a page holds them all."""

import re

from acey_widgets.text import languages
from acey_widgets.text.front_end import words_element


def offered() -> list[str]:
    """The command's own comes first, and is what a browser with no JavaScript shows."""
    return list(dict.fromkeys([languages.as_language(None), *languages.available()]))


def words_of(bundle: str) -> str:
    """The element that holds a script's words. The command's language outranks the browser's."""
    return words_element(bundle, offered(), offered()[0] if languages.preset() else "")


def with_language_in_names(text: str, language: str) -> str:
    """A translated notebook's path, or its links, as the site has them: es/00-start.es.ipynb.

    JupyterLite knows a session by its file's name alone, so a namesake would get no kernel.
    """
    return re.sub(r"\.ipynb(?=\)|\Z)", f".{language}.ipynb", text)
