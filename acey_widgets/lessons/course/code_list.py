"""A list of names and progress codes, as pasted from a form or saved from a spreadsheet.

A code has check letters, so the codes themselves show which delimiter and columns a list uses.
"""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.course.progress import Progress, ProgressError
from acey_widgets.text.languages import available
from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed, synonyms

_DELIMITERS = "\t;,|"
_CODE_SHAPE = r"(?!\d{4}\b)\w{3,5}(?:[-\u2010-\u2015]\w{1,5})+"
"""Of a code that may be mistyped. One that starts with a year is a date."""
_NAME_THEN_CODE = re.compile(rf"(.+?)\s*[\s:]\s*({_CODE_SHAPE})\W*")
_NAME_WORDS = pmsg("words in a list's heading: over names", "name, student, pupil, learner")
_NOT_NAMES = pmsg(
    "words in a list's heading: over other names than a person's", "username, user name"
)
_PARTS_OF_A_NAME = pmsg(
    "words in a list's heading: over a part of a name",
    "first, last, given, family, surname, forename",
)
_DATE_OR_TIME = re.compile(r"\d[:/.-]\d|\b\d{4}\b")
_MOST_WORDS = 40


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class CodeList:
    """What a list holds. A fault is a line that was not counted; a note is worth a look."""

    progress: dict[str, Progress] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_code_list(text: str, name_columns: Sequence[str] = ()) -> CodeList:
    """Each name's progress. `name_columns` are headings, or numbers that count from 1."""
    text = "\n".join(text.splitlines())  # Word's line break is no "\n"
    rows = max((_rows(text, delimiter) for delimiter in _DELIMITERS), key=_fit)
    rows = [row if row.cells[1:] else _Row(row.line, _split_words(row.cells[0])) for row in rows]
    counts = Counter(column for row in rows for column in _codes(row))
    if not counts:
        raise Refused(
            msg(
                "There is no progress code in it. Give each student a line with a name and a code, "
                "such as: Ann Lee, {code}",
                code=Progress(frozenset({"#0", "#1"})).code,
            )
        )
    code_column = counts.most_common(1)[0][0]
    first = next(i for i, row in enumerate(rows) if _codes(row) or _mistyped(row, code_column))
    heading = _heading(rows[:first], code_column)
    body = rows[rows.index(heading) + 1 :] if heading else rows[first:]
    columns = _name_columns(heading, body, code_column, name_columns)

    found = CodeList()
    for row in rows[: len(rows) - len(body)]:
        if row.cells[1:] and not any(map(_heads_names, row.cells)):
            found.notes.append(
                msg(
                    "Line {line} was taken for a heading: {text}.",
                    line=row.line,
                    text=_excerpt(row),
                )
            )
    lines: dict[str, list[int]] = {}
    spelling: dict[str, str] = {}
    for row in body:
        if heading and row.cells == heading.cells:  # two lists, one pasted after the other
            continue
        codes = _codes(row)
        name = " ".join(filter(None, (row.cell(each) for each in columns if each not in codes)))
        in_place = any(2 * counts[column] > counts[code_column] for column in codes)
        if codes and not in_place and row.cell(code_column) and not _mistyped(row, code_column):
            found.faults.append(
                msg(
                    "Line {line} has its code in another column than the rest. If the name has a "
                    "comma, put quotation marks round it.",
                    line=row.line,
                )
            )
            continue
        for column in counts.keys() - codes.keys():
            if _mistyped(row, column) or (column == code_column and not codes):
                found.faults.append(_fault(row, column, name))
        if codes and not name:
            found.faults.append(msg("Line {line} has a code but no name.", line=row.line))
        elif codes:
            name = spelling.setdefault(name.casefold(), name)
            lines.setdefault(name, []).append(row.line)
            for progress in codes.values():
                found.progress[name] = found.progress.get(name, progress) | progress
    found.notes += [
        msg(
            "{name} is on lines {lines}, which were added together.",
            name=name,
            lines=listed(numbers),
        )
        for name, numbers in lines.items()
        if numbers[1:]
    ]
    return found


def _rows(text: str, delimiter: str) -> list[_Row]:
    """The rows that hold anything, each with the line that it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line, lines = [], 1, text.split("\n")
    try:
        for cells in reader:
            tidy = [_tidy(cell) for cell in cells]
            while tidy and not tidy[-1]:
                tidy.pop()
            if reader.line_num > line and not _codes(_Row(line, tidy)):
                # A quotation mark that is never closed must not swallow the lines after it.
                for number in range(line, reader.line_num + 1):
                    rows.append(_Row(number, [_tidy(lines[number - 1].replace('"', ""))]))
            else:
                rows.append(_Row(line, tidy))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refused(msg("Line {line} cannot be read: {error}.", line=line, error=error)) from None
    return [row for row in rows if any(map(str.isalnum, "".join(row.cells)))]


def _tidy(cell: str) -> str:
    words = unicodedata.normalize("NFC", cell).split()
    return "".join(char for char in " ".join(words) if unicodedata.category(char) != "Cc")


def _fit(rows: list[_Row]) -> tuple[int, int]:
    split = [row for row in rows if row.cells[1:]]
    return sum(bool(_codes(row)) for row in split), -len(split)


def _progress(cell: str) -> Progress | None:
    try:
        return Progress.from_code(cell)
    except ProgressError:
        return None


def _codes(row: _Row) -> dict[int, Progress]:
    read = enumerate(map(_progress, row.cells))
    return {column: progress for column, progress in read if progress is not None}


def _mistyped(row: _Row, column: int) -> bool:
    cell = row.cell(column)
    return bool(re.fullmatch(_CODE_SHAPE, cell) and re.search(r"\d", cell))


def _split_words(line: str) -> list[str]:
    """A line without the list's delimiter, such as "Ann Lee: A103-7QK", as a name and a code."""
    for gap in list(re.finditer(r"(?:\s+[-\u2013\u2014])?[\s:,;|]+", line))[:_MOST_WORDS]:
        before, after = line[: gap.start()], line[gap.end() :]
        if _progress(after) is not None:
            return [before, after]
        if _progress(before) is not None:
            return [after, before]
    mistyped = _NAME_THEN_CODE.fullmatch(line[:500])
    return list(mistyped.groups()) if mistyped and re.search(r"\d", mistyped[2]) else [line]


def _any_of(words: str) -> re.Pattern[str]:
    """Finds any of a message's words, in any language."""
    every = (word for language in available() for word in synonyms(words, language))
    return re.compile("|".join(map(re.escape, every)), re.IGNORECASE)


def _heads_names(title: str) -> bool:
    return bool(_any_of(_NAME_WORDS).search(_any_of(_NOT_NAMES).sub("", title)))


def _heading(rows: list[_Row], code_column: int) -> _Row | None:
    """Of the rows above the first code, the one that names the columns."""
    wide = [row for row in rows if row.cell(code_column) and row.cells[1:]]
    named = [row for row in wide if any(map(_heads_names, row.cells))]
    return named[-1] if named else next(iter(wide), None)


def _name_columns(
    heading: _Row | None, rows: list[_Row], code_column: int, given: Sequence[str]
) -> list[int]:
    rows = [row for row in rows if code_column in _codes(row)]
    titles = heading.cells if heading else []
    width = max(len(row.cells) for row in rows)
    if given:
        return [_column_called(each, titles, width) for each in given]
    with_codes = {column for row in rows for column in _codes(row)}
    values = {
        column: cells
        for column in range(width)
        if column not in with_codes and (cells := [r.cells[column] for r in rows if r.cell(column)])
    }
    worded = [c for c, cells in values.items() if 2 * sum(map(_is_name, cells)) > len(cells)]
    named = [c for c in worded if heading and _heads_names(heading.cell(c))]
    undated = [c for c, cells in values.items() if not all(map(_DATE_OR_TIME.search, cells))]
    columns = named or worded or undated
    if not columns:
        raise Refused(msg("It has codes but no names. Add them, or say where: --name COLUMN"))
    if named and all(_any_of(_PARTS_OF_A_NAME).search(titles[column]) for column in named):
        return named
    if any(values[column] != values[columns[0]] for column in columns):
        options = listed((f"{c + 1} ({quoted(values[c][0])})" for c in columns), "or")
        raise Refused(
            msg(
                "The names could be in column {options}. Say which, as in: --name {column}",
                options=options,
                column=columns[0] + 1,
            )
        )
    return columns[:1]


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell and not _DATE_OR_TIME.search(cell)


def _column_called(given: str, titles: list[str], width: int) -> int:
    folded = [title.casefold() for title in titles]
    if given.strip().casefold() in folded:
        return folded.index(given.strip().casefold())
    if given.isdecimal() and 0 < int(given) <= width:
        return int(given) - 1
    raise Refused(
        msg(
            "It has no column {given}. Give a heading, or 1 to {width}.",
            given=quoted(given),
            width=width,
        )
    )


def _fault(row: _Row, column: int, name: str) -> str:
    if not row.cell(column):
        return msg("Line {line} has no code: {text}.", line=row.line, text=_excerpt(row))
    try:
        Progress.from_code(row.cell(column))
    except ProgressError as error:
        return msg(
            "Line {line}, {name}, {code}: {fault}",
            line=row.line,
            name=name or msg("no name"),
            code=quoted(row.cell(column)),
            fault=error,
        )
    raise AssertionError("the cell holds a sound code")


def _excerpt(row: _Row) -> str:
    return quoted(", ".join(filter(None, row.cells)))
