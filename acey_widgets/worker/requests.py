"""What the static page may ask for, besides a board's intents."""

from acey_widgets.session.protocol.reading import Request


class ReadLink(Request[str], name="page.link"):
    """The answer is the query of an address that opens what is on show."""
