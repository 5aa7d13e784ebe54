"""Compiling ahead of time what the page imports as it starts, which nearly halves that time.

Bytecode suits only the Python that made it, so this runs Pyodide itself, and that takes Node.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from acey_widgets.cli.installed import Files
from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused

from .steps import run_step

_IN_PYODIDE = """
import py_compile, sys
from acey_widgets.session import pages
from acey_widgets.worker import carrier
pages.Opening().open()
for module in list(sys.modules.values()):
    path = getattr(module, "__file__", None) or ""
    if path.startswith("/python/") and path.endswith(".py"):
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(path, path + "c", doraise=True, invalidation_mode=mode)
"""
_IN_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({
  env: { PYTHONPATH: "/python" },
  fsInit(system) {
    system.mkdir("/python");
    system.mount(system.filesystems.NODEFS, { root: "python" }, "/python");
  },
});
python.runPython("exec(open('/python/compile').read())");
"""
_SLOWER = msg(
    "Node is missing or could not run Pyodide. The page will work, but start more slowly."
)


def bytecode_for(runtime: Files, files: Files) -> Files:
    """The bytecode of some of the files under python/, by the source's name. Without Node, none."""
    if not (node := shutil.which("node")):
        print(shown(_SLOWER), file=sys.stderr)
        return {}
    scripts = {"python/compile": _IN_PYODIDE.encode(), "compile.mjs": _IN_NODE.encode()}
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in (runtime | files | scripts).items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        try:
            run_step(node, "compile.mjs", cwd=Path(scratch))
        except Refused:
            print(shown(_SLOWER), file=sys.stderr)
            return {}
        compiled = ((name, Path(scratch, f"{name}c")) for name in files)
        return {name: path.read_bytes() for name, path in compiled if path.exists()}
