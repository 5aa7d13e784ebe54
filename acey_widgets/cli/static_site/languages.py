"""The languages of the site's pages. With no server to choose, a page holds them all."""

from acey_widgets.text import languages
from acey_widgets.text.front_end import words_element


def offered() -> list[str]:
    """The command's own comes first, and is what a browser with no JavaScript shows."""
    return list(dict.fromkeys([languages.as_language(None), *languages.available()]))


def words_of(bundle: str) -> str:
    """The element that holds a script's words. The command's language outranks the browser's."""
    return words_element(bundle, offered(), offered()[0] if languages.preset() else "")
