"""Write a topic or a lesson file as a page to print."""

import argparse
from pathlib import Path

from acey_widgets import lessons
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import suggestion
from acey_widgets.text.textfile import write_text

from .errors import CommandError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TOPIC|FILE", help=f"topics: {', '.join(lessons.TOPICS)}")
    parser.add_argument("--variant", type=str.lower, choices=VARIANTS, help="default: both")
    parser.add_argument("--answers", action="store_true", help="write the answer key")
    parser.add_argument("-o", "--output", type=Path, help="default: a new HTML file in this folder")


def _exercises(source: str, variant: str | None) -> list[lessons.Lesson]:
    topic = source.strip().lower()
    if topic in lessons.TOPICS:
        return list(lessons.catalog(topic=topic, variant=variant))
    if not Path(source).is_file():
        hint = suggestion(source, lessons.TOPICS) or f" The topics are {', '.join(lessons.TOPICS)}."
        raise CommandError(f"{source!r} is neither a topic nor a file.{hint}")
    try:
        return [each for each in lessons.load(source) if variant in (None, each.variant)]
    except lessons.LessonError as error:
        raise CommandError(str(error)) from error


def run(arguments: argparse.Namespace) -> int:
    source, variant, output = arguments.source, arguments.variant, arguments.output
    if not (exercises := _exercises(source, variant)):
        raise CommandError(f"{source} has no {variant} exercise.")
    if output is None:
        kind = "answers" if arguments.answers else "worksheet"
        output = Path("-".join(filter(None, [Path(source).stem, variant, kind])) + ".html")
        if output.exists():
            raise CommandError(f"{output} exists. To replace it, add: -o {output}")
    elif output.resolve() == Path(source).resolve():
        raise CommandError(f"{output} is the lesson file itself. Name another file.")
    write_text(output, lessons.worksheet(exercises, answers=arguments.answers))
    print(f"Wrote {output}. Open it in a browser to print it.")
    return 0
