"""The public surface, one fact a line. A release is pinned with

python -m tests.release.surface > tests/release/samples/surface-COMMIT.txt
"""

import argparse
import dataclasses
import enum
import inspect
import re
import types
from importlib import import_module

import traitlets

import acey_widgets as kit
from acey_widgets import cli

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
_OUTSIDE_BASES = ("AnyWidget", "Box", "Exception", "VBox", "ValueError", "str", "tuple")
_PLAIN = (bool, int, float, str, tuple, type(None))


def facts():
    roots = {name: getattr(kit, name) for name in kit.__all__} | _reached_through_results()
    roots["display.charts.bar_chart"] = import_module("acey_widgets.display.charts").bar_chart
    found = [fact for name, value in roots.items() for fact in _describe(name, value)]
    return sorted({*found, *_commands()})


def _reached_through_results():
    game = kit.Game(turn="white", dice=[(6, 5)], seed=1)
    game.roll()
    try:
        game.play("13/8")
    except kit.IllegalMove as error:
        refusal = error.refusal
    tournament = kit.round_robin(["random", "novice"], games=2, seed=1, progress=False)
    lesson = kit.lessons.catalog()[0]
    results = {
        "Game.state": game.state,
        "Game.history": game.history[0],
        "State.chain": game.state.chain[0],
        "Stage.kind": game.state.chain[0].kind,
        "IllegalMove.refusal": refusal,
        "simulate": kit.simulate("random", "random", games=2, seed=1, progress=False),
        "round_robin": tournament,
        "Tournament.standings": tournament.standings[0],
        "dice_audit": kit.dice_audit(game),
        "lessons.worksheet": kit.lessons.worksheet([lesson]),
    }
    return {f"<{source}>": type(result) for source, result in results.items()}


def _describe(name, value):
    yield f"name {name}"
    if isinstance(value, types.ModuleType):
        for member in getattr(value, "__all__", None) or _classes_of(value):
            yield from _describe(f"{name}.{member}", getattr(value, member))
    elif inspect.isclass(value):
        yield from _class(name, value)
    elif inspect.isfunction(value):
        yield from _parameters(name, value)


def _classes_of(module):
    members = inspect.getmembers(module, inspect.isclass)
    return [name for name, member in members if member.__module__ == module.__name__]


def _class(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("acey_widgets")]
    public = {base.__name__ for base in cls.__mro__[1:]} & {*kit.__all__, *_OUTSIDE_BASES}
    yield from (f"base {name} {base}" for base in public)
    if issubclass(cls, enum.Enum):
        yield from (f"value {name}.{member.name} {member.value!r}" for member in cls)
    elif any("__init__" in vars(base) for base in ours):
        yield from _parameters(name, cls.__init__)
    if dataclasses.is_dataclass(cls):
        fields = (field.name for field in dataclasses.fields(cls))
        yield from (f"name {name}.{field}" for field in fields if field[0] != "_")
    for member in {member for base in ours for member in vars(base) if member[0] != "_"}:
        value = inspect.getattr_static(cls, member)
        yield f"name {name}.{member}"
        if isinstance(value, traitlets.TraitType):
            yield f"trait {name}.{member}"
            if not value.read_only:
                yield f"writable {name}.{member}"
                if isinstance(value.default_value, _PLAIN):
                    yield f"default {name}.{member} {value.default_value!r}"
        elif inspect.isroutine(bound := getattr(cls, member, None)):
            yield from _parameters(f"{name}.{member}", bound)


def _parameters(name, function):
    try:
        given = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return
    parameters = [each for each in given if each.name != "self" and each.name[0] != "_"]
    required = []
    for index, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"parameter {name}({each.kind.name})"
            continue
        yield f"parameter {name}({each.name})"
        if each.kind in _POSITIONAL:
            yield f"position {name}({each.name}) {index}"
        if each.default is each.empty:
            required.append(each.name)
        else:
            yield f"default {name}({each.name}) {re.sub(' at 0x[0-9a-f]+', '', repr(each.default))}"
    yield f"requires {name} {','.join(required)}".strip()


def _commands():
    parser = cli._parser()
    [commands] = [a for a in parser._actions if isinstance(a, argparse._SubParsersAction)]
    for name, command in {"": parser, **commands.choices}.items():
        words = f"acey {name}".strip()
        yield f"command {words}"
        positional = [a for a in command._actions if not a.option_strings and a is not commands]
        for index, action in enumerate(positional):
            yield f"argument {words} {index} {action.dest}"
        for action in command._actions:
            for flag in action.option_strings:
                yield f"flag {words} {flag} {'alone' if action.nargs == 0 else 'valued'}"
                if action.default not in (None, argparse.SUPPRESS):
                    yield f"default {words} {flag} {action.default}"


if __name__ == "__main__":
    print(*facts(), sep="\n")
