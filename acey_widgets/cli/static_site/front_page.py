"""The front page of a site that has both the page with no code and the notebooks."""

from pathlib import Path
from string import Template

from acey_widgets.cli import course, installed
from acey_widgets.display.escaping import escaped
from acey_widgets.text.messages import msg, speaking

from . import languages

_MAIN = """<main lang="{language}"{hidden}>
      <h1>Acey-Deucey</h1>
      <p>{blurb}</p>
      <a href="play.html"><strong>{play}</strong> {about_play}</a>
      <a href="lab/index.html?path={start}"><strong>{notebooks}</strong> {about_notebooks}</a>
      <p>{note}</p>
    </main>"""
_TEXTS = {
    "blurb": msg("Learn the backgammon game in which a 1 and a 2 earn you any double you like."),
    "play": msg("Learn and play"),
    "about_play": msg("The course and a game, with no code. Works on a phone."),
    "notebooks": msg("Open the notebooks"),
    "about_notebooks": msg("The same course in JupyterLab, with Python to try."),
    "note": msg(
        "Everything runs in your browser. The notebooks take a while to load the first time."
    ),
}


def front_page() -> str:
    """Its script is inside it, so that the one file is all that is kept for use offline."""
    first, *others = languages.offered()
    template = Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8"))
    return template.substitute(
        language=first,
        texts="".join([_main(first, ""), *(_main(each, " hidden") for each in others)]),
        words=languages.words_of("site-front"),
        script=(installed.PACKAGE / "static/site-front.js").read_text(encoding="utf-8"),
    )


def _main(language: str, hidden: str) -> str:
    with speaking(language):
        texts = {name: escaped(text) for name, text in _TEXTS.items()}
    start = course.start_page(language)
    if language in course.languages()[1:]:
        start = languages.with_language_in_names(start, language)
    return _MAIN.format(language=language, hidden=hidden, start=start, **texts)
