"""Keeping users' text as text inside SVG and HTML."""

import re
from html import escape

from acey_widgets.text.messages import shown

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> str:
    """The text in the reader's language, safe as content or in an attribute.

    Characters that XML forbids are replaced.
    """
    return escape(_NOT_IN_XML.sub("\ufffd", shown(text)))
