"""What `import acey_widgets` offers, and what it leaves unloaded."""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec

import pytest

import acey_widgets

WIDGETS = ["App", "Board", "Compare", "Course", "Demo", "Dice", "MoveList", "Replay", "WinBar"]
TOPICS = ["coach", "events", "odds", "players"]
BELOW_THE_WIDGETS = [name for name in ("acey_widgets", "acey_widgets.session") if find_spec(name)]


def widget_libraries_loaded_by(code):
    libraries = "{'IPython', 'anywidget', 'ipywidgets', 'traitlets'}"
    script = f"{code}\nimport sys\nprint(*{libraries} & set(sys.modules))"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def public_values():
    modules = [acey_widgets, *(getattr(acey_widgets, topic) for topic in TOPICS)]
    return [getattr(each, name) for each in modules for name in each.__all__ if name not in WIDGETS]


def annotations_of_results(value):
    if inspect.isfunction(value):
        yield value.__annotations__.get("return")
    elif inspect.isclass(value):
        yield from (kind for name, kind in inspect.get_annotations(value).items() if name[0] != "_")
        for name, member in vars(value).items():
            if name[0] != "_":
                getter = getattr(member, "fget", None) or getattr(member, "func", member)
                yield from annotations_of_results(getter)


@pytest.mark.parametrize("module", BELOW_THE_WIDGETS)
def test_importing_loads_no_widget_library(module):
    assert widget_libraries_loaded_by(f"import {module}") == []


def test_naming_a_widget_loads_its_libraries():
    assert "anywidget" in widget_libraries_loaded_by("from acey_widgets import Board")


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_is_offered_by_tab_completion_and_loads(name):
    assert name in dir(acey_widgets)
    assert getattr(acey_widgets, name).__name__ == name


def test_a_name_that_does_not_exist_is_an_import_error():
    with pytest.raises(ImportError, match="cannot import name 'Bord'"):
        from acey_widgets import Bord  # noqa: F401


@pytest.mark.parametrize(
    ("topic", "name"),
    [("coach", "hint"), ("events", "Moved"), ("odds", "hit"), ("players", "Greedy")],
)
def test_a_topic_is_a_real_module(topic, name):
    module = import_module(f"acey_widgets.{topic}")
    assert module is getattr(acey_widgets, topic)
    assert name in module.__all__
    assert all(hasattr(module, each) for each in module.__all__)


def test_every_type_of_ours_that_a_public_call_gives_back_is_public():
    public = public_values()
    reached = {
        kind
        for value in public
        for annotation in annotations_of_results(value)
        for word in re.findall(r"\w+", str(annotation))
        if inspect.isclass(kind := getattr(inspect.getmodule(value), word, None))
        and kind.__module__.startswith("acey_widgets")
    }
    assert {acey_widgets.State, acey_widgets.Standing} <= reached
    assert [kind for kind in reached - {acey_widgets.lessons.Lesson} if kind not in public] == []
