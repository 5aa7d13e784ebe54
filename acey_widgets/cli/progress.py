"""Turn a list of names and progress codes into a table of who solved what."""

import argparse
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from acey_widgets import lessons
from acey_widgets.lessons.course.catalog import section_title
from acey_widgets.lessons.course.code_list import read_code_list
from acey_widgets.lessons.course.progress import every_mark, mark
from acey_widgets.text import textfile
from acey_widgets.text.messages import joined, msg, pmsg, shown
from acey_widgets.text.refused import Refused
from acey_widgets.text.spreadsheet import csv_text

from .rules_option import add_variant
from .sources import exercises_in

Solved = Mapping[str, lessons.Progress]
_COLUMNS = (
    pmsg("a column of a spreadsheet", "name"),
    pmsg("a column of a spreadsheet", "solved"),
    pmsg("a column of a spreadsheet", "of"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="CSV or plain text; - reads what you paste")
    parser.add_argument(
        "--lessons",
        action="append",
        metavar="TOPIC|TRACK|FILE",
        help="a topic, a track or your lesson file; may be repeated (default: the whole course)",
    )
    add_variant(parser, None)
    parser.add_argument(
        "--name",
        action="append",
        default=[],
        metavar="COLUMN",
        help="the heading or number of the column of names, if unclear; may be repeated",
    )
    parser.add_argument("-o", "--output", type=Path, help="also write CSV, a column an exercise")


def run(arguments: argparse.Namespace) -> int:
    sources, variant, output = arguments.lessons or [], arguments.variant, arguments.output
    chosen = [each for source in sources for each in _exercises(source, variant)]
    exercises = list({mark(e): e for e in chosen}.values()) or lessons.catalog(variant=variant)
    if output and output.resolve() in {Path(each).resolve() for each in [arguments.file, *sources]}:
        raise Refused(
            msg("{output} is one of the files to read. Name another file.", output=output)
        )
    try:
        found = read_code_list(_read(arguments.file), arguments.name)
    except textfile.TextFileError as error:
        raise Refused(joined([error, msg("From a spreadsheet, save it as CSV.")])) from None
    except Refused as error:
        raise Refused(joined([arguments.file, error], ": ")) from None
    solved = dict(sorted(found.progress.items(), key=lambda item: item[0].casefold()))
    print(*_screen_lines(solved, exercises), sep="\n")
    if output:
        textfile.write_text(output, csv_text(_csv_rows(solved, exercises)))
        print(shown(msg("Wrote {output}.", output=output)))
    known = every_mark(exercises)
    if any(held[0] != "#" and held not in known for each in solved.values() for held in each.marks):
        found.notes.append(msg("Some codes hold exercises of a lesson file. Add: --lessons FILE"))
    for line in found.notes + found.faults:
        print(shown(line), file=sys.stderr)
    return int(bool(found.faults))


def _exercises(source: str, variant: str | None) -> list[lessons.Lesson]:
    if source.strip().lower() not in lessons.TRACKS:
        return exercises_in(source, variant)
    if variant is None:
        raise Refused(msg("A track differs by variant. Add --variant american, or european."))
    return lessons.track(source, variant)


def _read(file: str) -> str:
    if file == "-":
        return textfile.decode(sys.stdin.buffer.read(textfile.MAX_BYTES + 1))
    return textfile.read_text(file)


def _csv_rows(solved: Solved, exercises: Sequence[lessons.Lesson]) -> Iterator[list[str | int]]:
    ids = Counter(each.id for each in exercises)
    headings = (
        e.id if ids[e.id] == 1 else joined([e.course_title or e.title, e.id], ": ")
        for e in exercises
    )
    yield [*map(shown, (*_COLUMNS, *headings))]
    for name, progress in solved.items():
        ticks = [int(each in progress) for each in exercises]
        yield [name, sum(ticks), len(ticks), *ticks]


def _screen_lines(solved: Solved, exercises: Sequence[lessons.Lesson]) -> Iterator[str]:
    """A column for each topic or, where there is one topic, for each exercise."""
    topics: dict[str, list[lessons.Lesson]] = {}
    for each in exercises:
        topics.setdefault(section_title(each), []).append(each)
    groups = list(topics.values()) if len(topics) > 1 else [[each] for each in exercises]
    first = shown(msg("Name")), shown(pmsg("how many exercises", "Solved"))
    rows = [[*first, *(str(number) for number in range(1, len(groups) + 1))]]
    for name, progress in solved.items():
        counts = [sum(each in progress for each in group) for group in groups]
        cells = [str(count or ".") if len(topics) > 1 else ".x"[count] for count in counts]
        rows.append([name, f"{sum(counts)}/{len(exercises)}", *cells])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join([name + " " * (widths[0] - _width(name)), *padded])
    yield ""
    for number, group in enumerate(groups, 1):
        if len(topics) > 1:
            title = msg("{topic}, of {all}", topic=section_title(group[0]), all=len(group))
        else:
            title = group[0].title
        yield f"{number:>2}  {shown(title)}"


def _width(text: str) -> int:
    """In a terminal's columns."""
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in spacing)
