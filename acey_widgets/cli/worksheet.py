"""Write a topic or a lesson file as a page to print."""

import argparse
from pathlib import Path

from acey_widgets import lessons
from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused
from acey_widgets.text.textfile import write_text

from .rules_option import add_variant
from .sources import exercises_in, warn_of_faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TOPIC|FILE", help=f"topics: {', '.join(lessons.TOPICS)}")
    add_variant(parser, None)
    parser.add_argument("--answers", action="store_true", help="write the answer key")
    parser.add_argument("-o", "--output", type=Path, help="default: a new HTML file in this folder")


def run(arguments: argparse.Namespace) -> int:
    source, variant, output = arguments.source, arguments.variant, arguments.output
    exercises = exercises_in(source, variant)
    if output is None:
        kind = "answers" if arguments.answers else "worksheet"
        output = Path("-".join(filter(None, [Path(source).stem, variant, kind])) + ".html")
        if output.exists():
            raise Refused(msg("{output} exists. To replace it, add: -o {output}", output=output))
    elif output.resolve() == Path(source).resolve():
        raise Refused(msg("{output} is the lesson file itself. Name another file.", output=output))
    page = lessons.worksheet(exercises, answers=arguments.answers, language=arguments.language)
    write_text(output, page)
    if source.strip().lower() not in lessons.TOPICS:
        warn_of_faults(exercises)
    print(shown(msg("Wrote {output}. Open it in a browser to print it.", output=output)))
    return 0
