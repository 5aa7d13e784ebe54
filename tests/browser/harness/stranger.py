"""Asks a Jupyter server of our own for every route that it has, with no token or cookie."""

import json
import re
from collections.abc import Iterator
from http.client import HTTPConnection, RemoteDisconnected
from importlib import import_module
from pathlib import Path
from typing import Any

from .server import Server

_SECRET = b"for the teacher alone"
_NAMES = [f"marks.{suffix}" for suffix in ("png", "svg", "csv", "ipynb")]
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
# Jupyter's way in, its version and its icons; and our pages, whose guards have their own tests.
_PUBLIC = re.compile(r"login|logout|api/?|robots\.txt|favicon\.ico|acey(/.*)?")
_LISTER = """\
import json, pathlib

def _patterns(router):
    for rule in router.rules:
        if hasattr(rule.target, "rules"):
            yield from _patterns(rule.target)
        else:
            yield rule.matcher.regex.pattern

def _load_jupyter_server_extension(server):
    def write():
        patterns = list(_patterns(server.web_app.default_router))
        pathlib.Path(__file__).with_name("routes.json").write_text(json.dumps(patterns))
        print("The routes are listed.", flush=True)
    server.io_loop.add_callback(write)

def _jupyter_server_extension_points():
    return [{"module": __name__}]
"""


class Stranger:
    """Make it before the server, which needs the same `home`, and `import_path` on PYTHONPATH.

    Private files are put in `served`, the server's folder.
    """

    def __init__(self, home: Path, served: Path) -> None:
        self._folder = home / "stranger"
        enabled = home / "jupyter_config_dir/jupyter_server_config.d"
        for folder in (self._folder, enabled, served):
            folder.mkdir(parents=True, exist_ok=True)
        (self._folder / "route_lister.py").write_text(_LISTER, encoding="utf-8")
        config = {"ServerApp": {"jpserver_extensions": {"route_lister": True}}}
        (enabled / "route_lister.json").write_text(json.dumps(config), encoding="utf-8")
        for name in _NAMES:
            (served / name).write_bytes(_SECRET)
        self.import_path = str(self._folder)

    def routes(self, server: Server) -> list[str]:
        server.wait_for_log("The routes are listed.")
        return list(json.loads((self._folder / "routes.json").read_text(encoding="utf-8")))

    def leaks(self, server: Server, prefix: str = "/") -> list[str]:
        """Each request that got a private file, or was obeyed at an address that is not public."""
        found = []
        for path in sorted({path for route in self.routes(server) for path in _paths(route)}):
            for method in ("GET",) if path.endswith(tuple(_NAMES[1:])) else _METHODS:
                status, body = _ask(server, method, path)
                is_public = method == "GET" and _PUBLIC.fullmatch(
                    path.removeprefix(prefix).lstrip("/")
                )
                if _SECRET in body or (status < 300 and not is_public):
                    found.append(f"{method} {path}")
        return found


def _paths(route: str) -> Iterator[str]:
    """The shortest address that fits the route, and those near it that name a private file."""
    shortest = _shortest(import_module("re._parser").parse(route))
    assert re.match(route, shortest), f"No address was found for {route}"
    yield shortest or "/"
    for folder in (shortest.rstrip("/"), shortest.rpartition("/")[0]):
        yield from (f"{folder}/{name}" for name in _NAMES)


def _shortest(pattern: Any) -> str:
    """A text that a parsed regular expression matches."""
    text = ""
    for kind, value in pattern:
        match kind.name:
            case "LITERAL":
                text += chr(value)
            case "SUBPATTERN":
                text += _shortest(value[-1])
            case "BRANCH":
                text += _shortest(value[1][0])
            case "MAX_REPEAT" | "MIN_REPEAT":
                text += _shortest(value[2]) * value[0]
            case "IN" if value[0][0].name == "RANGE":
                text += chr(value[0][1][0])
            case "IN" if value[0][0].name == "LITERAL":
                text += chr(value[0][1])
            case "IN" | "ANY" | "NOT_LITERAL":
                text += "0"
    return text


def _ask(server: Server, method: str, path: str) -> tuple[int, bytes]:
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read()
    except RemoteDisconnected:  # Jupyter's own robots.txt fails so, under a prefix.
        return 500, b""
    finally:
        connection.close()
