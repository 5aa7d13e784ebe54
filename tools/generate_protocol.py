"""Write the browser's types and the JS tests' fixtures from the protocol's Python types.

python tools/generate_protocol.py            write them
python tools/generate_protocol.py --check    fail if the committed ones are stale
"""

import dataclasses
import enum
import inspect
import json
import sys
import typing
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from acey_widgets import Game
from acey_widgets.server.classes import requests  # noqa: F401 (declares them)
from acey_widgets.server.classes.protocol import (
    ClassList,
    ProjectorView,
    StudentView,
    TeacherMessage,
)
from acey_widgets.server.protocol import TableStatus
from acey_widgets.session import boards
from acey_widgets.session.address import Destination
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.messages import Reply, Snapshot
from acey_widgets.session.protocol.options import Options
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.parts import DiceView, MoveListView, WinBarView
from acey_widgets.session.protocol.reading import INTENTS, REQUESTS, fields_of
from acey_widgets.session.protocol.saved_replay import SavedReplay
from acey_widgets.session.session import Session
from acey_widgets.text.front_end import Words
from tools.environment import ROOT

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class TypeScript:
    """Translates Python types, and collects a declaration for each named one."""

    def __init__(self) -> None:
        self.declarations: dict[type, str] = {}

    def of(self, kind: Any) -> str:
        """The type as TypeScript writes it."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (UnionType, typing.Union):
            return " | ".join(map(self.of, parts))
        if origin is list:
            return f"Array<{self.of(parts[0])}>"
        if origin is dict:
            return f"Record<{self.of(parts[0])}, {self.of(parts[1])}>"
        if kind is object or kind in _PLAIN:
            return _PLAIN.get(kind, "unknown")
        if kind not in self.declarations:
            self.declarations[kind] = self._declare(kind)
        return str(kind.__name__)

    def members(self, fields: dict[str, tuple[Any, bool]]) -> list[str]:
        """Each field, from its type and whether it is required."""
        return [
            f"{name}{'' if required else '?'}: {self.of(kind)};"
            for name, (kind, required) in fields.items()
        ]

    def _declare(self, kind: Any) -> str:
        hints = get_type_hints(kind) | (_panel_views() if kind is Panels else {})
        if issubclass(kind, enum.Enum):
            body = " | ".join(json.dumps(member.value) for member in kind)
        elif issubclass(kind, tuple):
            body = f"[{', '.join(f'{name}: {self.of(each)}' for name, each in hints.items())}]"
        else:
            required = getattr(kind, "__required_keys__", hints)
            body = _block(self.members({n: (each, n in required) for n, each in hints.items()}))
        return f"{_comment(kind)}export type {kind.__name__} = {body};"


def _panel_views() -> dict[str, Any]:
    """The type of each panel's view, by the panel's name."""
    with_views = (each for each in Panel.__subclasses__() if "view" in vars(each))
    kinds = {each.name: get_type_hints(each.view)["return"] for each in with_views}
    return {name: next(iter(get_args(kind)), kind) for name, kind in kinds.items()}


def _block(lines: list[str]) -> str:
    return "{" + "".join(f"\n  {line}" for line in lines) + "\n}"


def _comment(kind: type) -> str:
    words = " ".join(inspect.cleandoc(kind.__doc__ or "").split())
    made_up = words.startswith(f"{kind.__name__}(")  # what tuples and dataclasses get by default
    return f"/** {words} */\n" if words and not made_up else ""


def protocol_types() -> str:
    """The text of protocol.d.ts."""
    script = TypeScript()
    for root in (
        Snapshot,
        Reply,
        Options,
        Words,
        SavedReplay,
        DiceView,
        MoveListView,
        WinBarView,
        Destination,
        ClassList,
        ProjectorView,
        TeacherMessage,
        StudentView,
        TableStatus,
    ):
        script.of(root)
    tables = [
        f"export type {title} = {_block(_rows(script, registry))};"
        for title, registry in (("Intents", INTENTS), ("Requests", REQUESTS))
    ]
    note = "// Made by tools/generate_protocol.py. Change the Python types instead."
    return "\n\n".join([note, *script.declarations.values(), *tables]) + "\n"


def _rows(script: TypeScript, registry: dict[str, Any]) -> list[str]:
    rows = []
    for name, intent in registry.items():
        [answer] = get_args(vars(intent)["__orig_bases__"][0])
        fields = " ".join(script.members(fields_of(name)))
        rows += _comment(intent).splitlines()
        rows.append(f'"{name}": {{ fields: {{ {fields} }}; answer: {script.of(answer)} }};')
    return rows


def fixtures() -> str:
    """The default options, and a snapshot in which White has a 3-1 and can hit on 10."""
    position = "white: 13 8 off(13); black: 20(2) 15"
    game = Game(position=position, turn="white", dice=["3-1"], seed=1)
    game.roll()
    snapshot = Session(boards.viewer_of(game), [], lambda snapshot: None).snapshot
    return json.dumps({"options": dataclasses.asdict(Options()), "snapshot": snapshot}) + "\n"


def main(arguments: list[str]) -> int:
    made = {"js/src/protocol.d.ts": protocol_types(), "js/test/fixtures.json": fixtures()}
    stale = []
    for name, text in made.items():
        path = ROOT / name
        if "--check" not in arguments:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            stale.append(name)
            print(f"{name} is stale: run tools/generate_protocol.py and commit the result.")
    return int(bool(stale))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
