"""JupyterLab, Notebook 7, Voilà, marimo and a bare page, each able to open a list of cells."""

import itertools
import json
import secrets
import shutil
import sys
import tempfile
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar
from urllib.request import Request, urlopen

import nbformat
from playwright.sync_api import Browser

from .browser import new_page
from .server import Server, free_port
from .tabs import PROBE_CELL, JupyterTab, KernelError, Tab

AnyTab = TypeVar("AnyTab", bound=Tab)
Cells = str | Sequence[str] | Path

KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Games and players that are given no seed draw the same ones in every kernel.
_REPEATABLE_SEEDS = "__import__('secrets').randbits = __import__('random').Random(0).getrandbits"


def jupyter_options(token: str) -> list[str]:
    """Options that keep a Jupyter server to this computer, and let a `JupyterTab` drive it."""
    return [
        "--allow-root",
        "--expose-app-in-browser",
        "--ip=127.0.0.1",
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]


class Host(ABC, Generic[AnyTab]):
    """One server with a temporary `folder` of notebooks, which is also the kernels' own."""

    name: ClassVar[str]

    def __init__(self, browser: Browser, python: str = sys.executable) -> None:
        self.browser = browser
        self.token = secrets.token_hex(16)
        self._home = Path(tempfile.mkdtemp(prefix=f"acey-{self.name}-"))
        self.folder = self._home / "notebooks"
        self.folder.mkdir()
        startup = self._home / "ipythondir/profile_default/startup"
        startup.mkdir(parents=True)
        (startup / "seeds.py").write_text(_REPEATABLE_SEEDS, encoding="utf-8")
        self._numbers = itertools.count(1)
        self._tabs: list[AnyTab] = []
        port = free_port()
        command = [python, "-m", *self._command(port)]
        settings = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME"), str(self._home))  # marimo's
        self.server = Server(command, port, home=self._home, cwd=self.folder, env=settings)

    @abstractmethod
    def _command(self, port: int) -> list[str]:
        """The module to run, and its arguments."""

    @abstractmethod
    def _visit(self, notebook: Any, stem: str, run: bool, options: dict[str, Any]) -> AnyTab:
        """Store the notebook as this host reads it, and open it."""

    def open(
        self, cells: Cells, *, run: bool = True, delay_ms: int = 0, **page_options: Any
    ) -> AnyTab:
        """Open code cells, or a copy of a notebook file, and run them.

        `page_options` are `new_page`'s: viewport, touch, theme, reduced_motion, init_script.
        Only JupyterLab and Notebook can leave the cells unrun.
        """
        v4: Any = nbformat.v4
        if isinstance(cells, Path):
            notebook = v4.reads(cells.read_text(encoding="utf-8"))
        else:
            sources = [cells] if isinstance(cells, str) else cells
            code = [v4.new_code_cell(textwrap.dedent(source).strip()) for source in sources]
            notebook = v4.new_notebook(cells=code, metadata={"kernelspec": KERNELSPEC})
        tab = self._visit(notebook, f"notebook-{next(self._numbers)}", run, page_options)
        tab.set_delay(delay_ms)
        return tab

    def _load(self, kind: type[AnyTab], path: str, options: dict[str, Any]) -> AnyTab:
        tab = kind(new_page(self.browser, **options))
        self._tabs.append(tab)
        tab.page.goto(self.server.url + path)
        tab.wait_until_ready()
        return tab

    def _store(self, notebook: Any, stem: str) -> str:
        v4: Any = nbformat.v4
        (self.folder / f"{stem}.ipynb").write_text(v4.writes(notebook), encoding="utf-8")
        return f"{stem}.ipynb"

    def close_tabs(self) -> None:
        while self._tabs:
            self._tabs.pop().close()

    def close(self) -> None:
        try:
            self.close_tabs()
        finally:
            self.server.close()
            shutil.rmtree(self._home, ignore_errors=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Jupyter(Host[JupyterTab]):
    route: ClassVar[str]

    def _server_flags(self, port: int) -> list[str]:
        return ["--no-browser", f"--port={port}", *jupyter_options(self.token)]

    def _visit(self, notebook: Any, stem: str, run: bool, options: dict[str, Any]) -> JupyterTab:
        path = f"{self.route.format(stem=stem)}/{self._store(notebook, stem)}?token={self.token}"
        tab = self._load(JupyterTab, path, options)
        tab.set_theme(options.get("theme", "light"))
        self._make_room(tab)
        if run:
            tab.run_all()
        return tab

    def _make_room(self, tab: JupyterTab) -> None:
        """Give the notebook the page's whole width."""


class Lab(_Jupyter):
    name = "lab"
    route = "/lab/workspaces/{stem}/tree"

    def _command(self, port: int) -> list[str]:
        settings = self._home / "jupyter_config_dir/lab/user-settings/@jupyterlab"
        notices = settings / "apputils-extension/notification.jupyterlab-settings"
        notices.parent.mkdir(parents=True)
        notices.write_text('{"fetchNews": "false", "checkForUpdates": false}', encoding="utf-8")
        return ["jupyterlab", *self._server_flags(port)]

    def _make_room(self, tab: JupyterTab) -> None:
        tab.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")


class Notebook(_Jupyter):
    name = "notebook"
    route = "/notebooks"

    def _command(self, port: int) -> list[str]:
        return ["notebook", *self._server_flags(port)]


class Bare(Host[Tab]):
    """Only a notebook's widgets, on a new kernel at each load. It opens far sooner than Jupyter."""

    name = "bare"

    def _command(self, port: int) -> list[str]:
        page = f"--ServerApp.extra_static_paths={Path(__file__).with_name('bare')}"
        options = [each for each in jupyter_options(self.token) if "expose-app" not in each]
        return ["jupyter_server", f"--port={port}", page, *options]

    def _visit(self, notebook: Any, stem: str, run: bool, options: dict[str, Any]) -> Tab:
        query = f"notebook={self._store(notebook, stem)}&theme={options.get('theme', 'light')}"
        tab = self._load(Tab, f"/static/bare.html?{query}&token={self.token}", options)
        if errors := tab.page.evaluate("harnessCellErrors"):
            raise KernelError("\n".join(errors))
        return tab

    def close_tabs(self) -> None:
        super().close_tabs()
        kernels, token = f"{self.server.url}/api/kernels", f"?token={self.token}"
        with urlopen(kernels + token) as listing:
            for kernel in json.load(listing):
                urlopen(Request(f"{kernels}/{kernel['id']}{token}", method="DELETE")).close()


class Voila(Host[Tab]):
    """Only tools/check_hosts.py has it, in an environment of its own."""

    name = "voila"

    def _command(self, port: int) -> list[str]:
        return [
            "voila",
            "--no-browser",
            "--Voila.ip=127.0.0.1",
            f"--port={port}",
            "--show_tracebacks=True",
        ]

    def _visit(self, notebook: Any, stem: str, run: bool, options: dict[str, Any]) -> Tab:
        v4: Any = nbformat.v4
        notebook.cells.append(v4.new_code_cell(PROBE_CELL))
        path = f"/voila/render/{self._store(notebook, stem)}?theme={options.get('theme', 'light')}"
        return self._load(Tab, path, options)


class Marimo(Host[Tab]):
    """marimo's editor. Its rule holds: no two cells may define the same name."""

    name = "marimo"

    def _command(self, port: int) -> list[str]:
        (self.folder / ".marimo.toml").write_text(
            '[runtime]\nauto_instantiate = true\n[display]\ntheme = "system"\n', encoding="utf-8"
        )
        return [
            *("marimo", "edit", "--headless", "--skip-update-check", "--host=127.0.0.1"),
            *(f"--port={port}", f"--token-password={self.token}", str(self.folder)),
        ]

    def _visit(self, notebook: Any, stem: str, run: bool, options: dict[str, Any]) -> Tab:
        sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        cells = [
            f"@app.cell\ndef _():\n{textwrap.indent(source, '    ')}\n    return\n"
            for source in [*sources, PROBE_CELL]
        ]
        script = "\n\n".join(["import marimo\n\napp = marimo.App()\n", *cells])
        (self.folder / f"{stem}.py").write_text(script, encoding="utf-8")
        return self._load(Tab, f"/?file={stem}.py&access_token={self.token}", options)
