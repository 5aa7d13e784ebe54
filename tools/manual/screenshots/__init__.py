"""The manual's screenshots, each taken of the real product in a real browser."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from io import BytesIO

from PIL import Image

from tools.environment import ROOT
from tools.manual.screenshots import of_a_class, of_notebooks, of_pages
from tools.manual.screenshots.hosts import Hosts

IMAGES = ROOT / "docs" / "images"
SHOTS: dict[str, Callable[[Hosts], bytes]] = {
    "board": of_notebooks.board,
    "compare": of_notebooks.compare,
    "gallery-heat-map": of_notebooks.heat_map,
    "gallery-quiz": of_notebooks.quiz,
    "gallery-slider": of_notebooks.slider,
    "gallery-score": of_notebooks.score,
    "gallery-two-rules": of_notebooks.two_rules,
    "gallery-buttons": of_notebooks.buttons,
    "readme-tool": of_notebooks.readme_tool,
    "phone": of_pages.phone,
    "play": of_pages.welcome,
    "rules-questions": of_pages.rules_questions,
    "course": of_pages.course,
    "lesson": of_pages.lesson,
    "review": of_pages.review,
    "report": of_pages.report,
    "replay": of_pages.replay,
    "site": of_pages.site,
    "join": of_a_class.join,
    "teacher": of_a_class.teacher,
    "projector": of_a_class.projector,
}


def retake(names: Iterable[str]) -> None:
    with ExitStack() as stack:
        hosts = Hosts(stack)
        for name in names:
            path = IMAGES / f"{name}.png"
            shot = Image.open(BytesIO(SHOTS[name](hosts))).convert("RGB")
            shot.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
            print(f"{path.name}: {path.stat().st_size // 1000} kB", flush=True)
