"""Bots from students' Python files and notebooks."""

from __future__ import annotations

import inspect
import linecache
import math
import os
import sys
import time
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn, Self, TypeVar

from acey_widgets.analysis.bots import notebooks
from acey_widgets.analysis.bots.player import PackedPlayer, Player
from acey_widgets.analysis.bots.players import Greedy
from acey_widgets.analysis.bots.score_functions import BotError, describe
from acey_widgets.analysis.bots.situation import Situation
from acey_widgets.analysis.bots.time_limits import OutOfTime, as_seconds, clock_limit
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine import packed
from acey_widgets.engine.terms import MAX_NAME, quoted
from acey_widgets.text import textfile
from acey_widgets.text.wording import listed

SECONDS_A_GAME = 10.0

_NOTEBOOKS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # Programs add a second part unasked.
_ENDINGS = (".py", ".py.txt", *_NOTEBOOKS)
_LEFT_BY_PROGRAMS = ("__pycache__", "__macosx", "__init__.py", "desktop.ini", "thumbs.db")
_MODULE_NUMBERS = count()
_Answer = TypeVar("_Answer")


def files_in(folder: Path) -> list[Path]:
    """What people have put in a folder, in the order of the names."""
    paths = sorted(folder.iterdir(), key=lambda path: path.name)
    return [path for path in paths if not _is_left_by_a_program(path.name)]


def bot_name(path: Path) -> str:
    """The file's name without its ending."""
    name = _printable(path.name)
    ending = next((each for each in _ENDINGS if name.lower().endswith(each)), "")
    return name[: len(name) - len(ending)][:MAX_NAME] or "bot"


def load(path: str | os.PathLike[str], *, seconds_a_game: float = SECONDS_A_GAME) -> Player:
    """The bot in a Python file or a notebook, named after it. This runs it, with all your rights.

    The bot is the file's subclass of `Player`, or else its function `score`, or else its only
    function of two arguments. It has `seconds_a_game` to load, and as many for each game.
    Of a notebook, only what the bot depends on is run. A folder stands for its one such file.

    Files end in .py or .py.txt, and may be up to 1 MB; a notebook may be 50 MB. One file cannot
    import another. In it `print` does nothing, `input` is an error, and code under `if __name__ ==
    "__main__":` is not run.
    """
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"Expected the path of a Python file, not {quoted(path)}.")
    file, seconds = Path(path), as_seconds(seconds_a_game, "seconds_a_game")
    name = bot_name(file)
    if file.is_dir():
        file = _only_bot_file(file)
    shown = _printable(file.name)
    is_notebook = shown.lower().endswith(_NOTEBOOKS)
    limit = notebooks.MAX_BYTES if is_notebook else textfile.MAX_BYTES
    if not shown.lower().endswith(_ENDINGS):
        raise ValueError(
            f"{shown} is not a Python file or a notebook. Save the bot as .py or .ipynb."
        )
    if not file.is_file():
        raise ValueError(f"There is no file {shown}.")
    try:
        with file.open("rb") as opened:
            source = textfile.decode(opened.read(limit + 1), shown, limit)
    except OSError as error:
        raise ValueError(f"{shown} cannot be read: {error.strerror}.") from error
    if is_notebook:
        source = notebooks.bot_source(source, shown)
    _bot_in(source, shown, seconds)
    return _FileBot(name, source, shown, seconds)


def _only_bot_file(folder: Path) -> Path:
    """nbgrader and most learning platforms give each student a folder."""
    found = [
        path
        for path in folder.rglob("*")
        if path.name.lower().endswith(_ENDINGS)
        and not any(map(_is_left_by_a_program, path.relative_to(folder).parts))
    ]
    if len(found) != 1:
        raise ValueError(
            f"{_printable(folder.name)} is a folder with {len(found)} Python files or notebooks. "
            "A bot is one."
        )
    return found[0]


def _is_left_by_a_program(name: str) -> bool:
    return name[0] == "." or name.lower() in _LEFT_BY_PROGRAMS


class _FileBot(PackedPlayer):
    """It holds its source, so that a worker process needs neither the file nor an import."""

    def __init__(self, name: str, source: str, file: str, seconds: float) -> None:
        super().__init__(name, None)
        self._source, self._file, self._seconds = source, file, seconds
        self._left = math.inf
        """The seconds left in this game. A board does not say when its games begin."""
        self._bot: Player | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_bot": None}

    def _seeded(self, seed: int) -> Self:
        seeded = super()._seeded(seed)
        seeded._left = self._seconds
        return seeded

    def _play(self, pending: PendingStages) -> tuple[packed.Packed, bool]:
        return self._timed(lambda bot: bot._play(pending), pending)

    def _name_double(self, pending: PendingStages) -> int:
        return self._timed(lambda bot: bot._name_double(pending), pending)

    def _timed(self, ask: Callable[[Player], _Answer], pending: PendingStages) -> _Answer:
        situation = Situation(pending)
        if self._bot is None:
            try:
                loaded = _bot_in(self._source, self._file, self._seconds)
            except ValueError as error:  # in a worker, which runs the file again
                problem = f"could not be loaded again. {error}"
                raise BotError(self.name, problem, situation.position, situation.side) from None
            self._bot = loaded._seeded(self.random.getrandbits(63))
            self._bot.name = self.name
        started = time.monotonic()
        try:
            with clock_limit(min(self._left, self._seconds), _code_name(self._source, self._file)):
                return ask(self._bot)
        except OutOfTime:
            problem = f"needed over {self._seconds:g} seconds for one game."
            raise BotError(self.name, problem, situation.position, situation.side) from None
        finally:
            self._left -= time.monotonic() - started


def _code_name(source: str, file: str) -> str:
    """What tracebacks call the file. Students' files often share a name, and must not be mixed."""
    return f"{abs(hash(source)):x}/{file}"


@lru_cache(maxsize=256)
def _bot_in(source: str, file: str, seconds: float) -> Player:
    """Run a file, once in each process."""
    module = ModuleType(f"acey_bot_{next(_MODULE_NUMBERS)}")
    sys.modules[module.__name__] = module  # dataclasses look for it there
    # Thirty files' test prints would bury the table, and a question would stop the tournament.
    vars(module).update(print=lambda *_, **__: None, input=_no_input)
    name = _code_name(source, file)
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    try:
        with clock_limit(seconds, name):
            exec(compile(source, name, "exec", dont_inherit=True), vars(module))
            found = _candidates(module)
            if len(found) == 1 and Player in getattr(found[0], "__mro__", ()):
                player: Player = found[0]()
                return player
    except OutOfTime:
        raise ValueError(
            f"{file} took over {seconds:g} seconds to load. Does it play games, or loop for ever?"
        ) from None
    except SyntaxError as error:
        raise ValueError(
            f"{file} has a syntax error on line {error.lineno}: {error.msg}."
        ) from None
    except (Exception, SystemExit) as error:
        raise ValueError(f"{file} {describe(error, name)}") from error
    if not found:
        raise ValueError(f"{file} has no function `score(position, side)` and no Player class.")
    if found[1:]:
        names = listed(each.__name__ for each in found)
        raise ValueError(
            f"{file} has several bots: {names}. Keep one class, or call one function `score`."
        )
    return Greedy(found[0], name=file[:MAX_NAME])


def _candidates(module: ModuleType) -> list[Any]:
    values = vars(module).values()
    own = [each for each in values if getattr(each, "__module__", None) == module.__name__]
    classes = [each for each in own if inspect.isclass(each) and issubclass(each, Player)]
    if leaves := [each for each in classes if not set(each.__subclasses__()) & set(classes)]:
        return [*dict.fromkeys(leaves)]
    if callable(score := vars(module).get("score")):
        return [score]
    functions = filter(inspect.isfunction, own)
    return [*dict.fromkeys(each for each in functions if each.__code__.co_argcount == 2)]


def _no_input(*_: object) -> NoReturn:
    raise EOFError("a bot cannot ask for input")


def _printable(name: str) -> str:
    # macOS stores an accent apart from its letter, and other systems allow any bytes at all.
    name = unicodedata.normalize("NFC", name)
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
