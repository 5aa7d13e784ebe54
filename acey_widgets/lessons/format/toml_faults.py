"""Why a lesson file is not TOML, in words for someone who has never heard of TOML."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.text.messages import joined, msg

_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_TOKEN = re.compile(
    r'(?P<text>"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}'
    r"|'''(?:[^']|'(?!''))*+'{3,5}"
    r'|"(?!"")(?:[^"\\\n]|\\.)*+"'
    r"|'(?!'')[^'\n]*+')"
    r"""|(?P<quote>"{3}|'{3}|["'])|(?P<remark>#[^\n]*)|[^\s"'#\[\]{}=,]+|\S""",
    re.DOTALL,
)
_KEY_AND_VALUE = re.compile(r"\s*[\w.-]+\s*=")
_SWITCH = re.compile(r"(?:true|false|yes|no)\s*(?:$|[,}#])", re.IGNORECASE)
_TWICE = ("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine", "Duplicate")
_OTHER_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb`"

_STRAIGHT_QUOTES = msg('Text begins and ends with a straight quotation mark: "like this".')
_IN_QUOTES = msg('Text goes in quotes, like dice = "6-5".')
_USE_EQUALS = msg("Put = between a key and its value, like hit = 5.")
_IN_A_LIST = msg('A list goes in square brackets, like hints = ["One.", "Two."].')
_UNCLOSED_TEXT = msg('The text that begins here with """ must end with """ too.')
_BRACKETS = msg("The brackets do not match: [ ends with ], and { ends with }.")
_ONLY_A_REMARK = msg("Nothing may follow the value but a remark, which begins with #.")
_ONE_LINE = msg(
    "A { and its } must be on one line, like goal = { hit = 5, safe = true }. "
    "For a long goal, give each part a line of its own, like goal.hit = 5."
)


@dataclass
class _Reading:
    """How things stood where the parser gave up."""

    text: str
    at: int
    brackets: list[re.Match[str]] = field(default_factory=list)
    """Those still open."""
    quote: re.Match[str] | None = None
    """The start of a text that is still open."""
    statement: list[re.Match[str]] = field(default_factory=list)
    """The tokens since the last key or heading began."""

    def __post_init__(self) -> None:
        end = 0
        for token in _TOKEN.finditer(self.text, 0, self.at):
            if not self.brackets and "\n" in self.text[end : token.start()]:
                self.statement = []
            end = token.end()
            if token["quote"]:
                self.quote = token
                return
            if token[0] in ("[", "{"):
                self.brackets.append(token)
            elif token[0] in ("]", "}"):
                del self.brackets[-1:]
            if not token["remark"]:
                self.statement.append(token)
        if not self.brackets and "\n" in self.text[end : self.at]:
            self.statement = []

    @property
    def rest(self) -> str:
        """What is left of the line."""
        return self.text[self.at :].partition("\n")[0].strip()

    def line_at(self, at: int) -> str:
        return self.text[self.text.rfind("\n", 0, at) + 1 :].partition("\n")[0].strip()


def explain(text: str, error: tomllib.TOMLDecodeError) -> str:
    """The line at fault and how to mend it."""
    complaint, at = _PLACE.sub("", str(error)), len(text)
    if (place := _PLACE.search(str(error))) and place[1]:
        above = text.split("\n")[: int(place[1]) - 1]
        at = sum(len(line) + 1 for line in above) + int(place[2]) - 1
    reading = _Reading(text, at)
    at, cause = _fault(reading, complaint)
    number, line = text.count("\n", 0, at) + 1, quoted(reading.line_at(at))
    where = msg(
        "this is not valid TOML at line {number}, which reads {line}.", number=number, line=line
    )
    return joined([where, cause])


def _fault(reading: _Reading, complaint: str) -> tuple[int, str]:
    """Where the fault is, which may be above where it came to light, and its cause."""
    at, statement = reading.at, reading.statement
    if complaint.startswith(_TWICE):
        return statement[0].start() if statement else at, (
            msg(
                "This key is given twice. If a new lesson begins here, put [[lesson]] on a line "
                "above."
            )
        )
    if reading.quote:
        return _in_text(reading, reading.quote, complaint)
    if (odd := reading.rest[:1]) and unicodedata.category(odd) in ("Cc", "Cf"):
        return at, _invisible(odd)
    if "=" not in [token[0] for token in statement]:
        return at, _not_a_key(reading)
    if statement[-1][0].count("\n") and reading.rest and reading.text[at - 1] in "\"'":
        return statement[-1].start(), _UNCLOSED_TEXT
    if reading.brackets:
        return _in_brackets(reading, reading.brackets[-1]) or (at, _in_value(reading, complaint))
    return at, _in_value(reading, complaint)


def _invisible(character: str) -> str:
    return msg(
        "It holds an invisible character, {code}. Type the line again.",
        code=f"U+{ord(character):04X}",
    )


def _in_text(reading: _Reading, quote: re.Match[str], complaint: str) -> tuple[int, str]:
    here = reading.text[reading.at : reading.at + 1]
    if complaint.startswith(("Unescaped", "Invalid hex", "Escaped")):
        slash = reading.text.rfind("\\", 0, reading.at)
        return slash, msg("A backslash in text is written twice: \\\\. A move has a slash: 13/7.")
    if here not in ("", "\n"):
        return reading.at, _invisible(here)
    if len(quote[0]) == 3:
        return quote.start(), _UNCLOSED_TEXT
    if reading.line_at(quote.start()).rstrip(",]} ").endswith(tuple(_OTHER_QUOTES + "'\"")):
        return quote.start(), _STRAIGHT_QUOTES
    return quote.start(), (
        msg(
            "The text has no closing quotation mark on this line. Text of several lines goes "
            'between """ and """.'
        )
    )


def _not_a_key(reading: _Reading) -> str:
    line = reading.line_at(reading.at)
    if line.startswith("["):
        return msg("Each lesson begins with a line that reads [[lesson]], and nothing else.")
    if spaced := re.match(r"\w+ +\w+(?= *=)", line):
        return msg("A key has no spaces in it. Write {key}.", key=fields.spelt(spaced[0]))
    above = reading.text[: reading.at].split("\n")[:-1]
    if not any(map(_KEY_AND_VALUE.match, above)) and not line.lower().startswith("format"):
        return msg(
            "Only remarks, which begin with #, may stand above the line that gives the "
            'format. To give the file a title, write title = "..." below that line.'
        )
    if re.match(r"""\w+ *:|[a-z_]+ +["'\[{\d]""", line):
        return _USE_EQUALS
    if line.startswith(("]", "}")):
        return _BRACKETS
    if line.startswith(('"', "- ", "* ", "\u2022")):
        return _IN_A_LIST
    return msg(
        "A line is a key with its value, or [[lesson]], or a remark that begins with #. Text "
        'of several lines goes between """ and """.'
    )


def _in_brackets(reading: _Reading, bracket: re.Match[str]) -> tuple[int, str] | None:
    at, rest, last = reading.at, reading.rest, reading.statement[-1]
    line, runs_on = reading.line_at(at), "\n" in reading.text[bracket.start() : at]
    if bracket[0] == "{":
        if not rest or rest.startswith("#"):
            return at, _ONE_LINE
        if last[0] == "," and rest.startswith("}"):
            return at, msg("Take out the comma before }.")
        if reading.statement[-2][0] in ("{", ",") and last[0] != "=":
            return at, _USE_EQUALS
    elif not rest or (runs_on and (_KEY_AND_VALUE.match(line) or line.startswith("[["))):
        return bracket.start(), msg("The list that begins here with [ must end with ].")
    parted = reading.text[at - 1].isspace() or last[0] in ("]", "}")
    if last[0] not in ("=", ",", "[", "{") and parted and not rest.startswith(("]", "}")):
        return last.start(), msg("A comma is missing between two items.")
    return None


def _in_value(reading: _Reading, complaint: str) -> str:
    rest, last = reading.rest, reading.statement[-1]
    if last[0] in ("=", ",", "["):
        if not rest or rest.startswith(("#", ",", "}")):
            return msg("The value is missing. It begins on the same line as its key.")
        if _SWITCH.match(rest):
            return msg("Write true or false, in small letters.")
        if _KEY_AND_VALUE.match(rest):
            return msg("Keys inside a value go between { and }, like goal = { hit = 5 }.")
        if rest.startswith("="):
            return _USE_EQUALS
        if rest.startswith("("):
            return _IN_A_LIST
        return _STRAIGHT_QUOTES if rest[0] in _OTHER_QUOTES else _IN_QUOTES
    if rest.startswith(("]", "}")):
        return _BRACKETS
    if rest in (",", ";", ".") or rest.startswith("//"):
        return _ONLY_A_REMARK
    if _KEY_AND_VALUE.match(rest.lstrip(",;")):
        return msg("Each key goes on a line of its own.")
    if last[0].isdecimal() and re.fullmatch(",[0-9]+", rest):
        return msg('Write a decimal with a full stop, like 0.31, and a roll in quotes, like "6-5".')
    if rest.startswith(","):
        return _IN_A_LIST
    if last["text"] and last[0][0] in rest:
        return msg(
            'A quotation mark inside the text ends it too soon. Put such a text between """ '
            'and """.'
        )
    if last["text"] or last[0] in ("]", "}"):
        return _ONLY_A_REMARK
    return _IN_QUOTES if rest else f"{complaint}."
