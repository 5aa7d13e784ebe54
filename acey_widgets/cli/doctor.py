"""Find out why the board does not show."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.version import InvalidVersion, Version

from acey_widgets.text.messages import msg, pmsg, shown
from acey_widgets.text.wording import listed

from . import installed
from .errors import install_command

_HOSTS = [
    Requirement(host) for host in ("jupyterlab>=4.2", "notebook>=6.5", "voila>=0.5", "marimo>=0.26")
]
_FAULTY_KERNEL = Requirement("ipykernel==7.0.*")
_OLD_WIDGETS = Requirement("ipywidgets<8")
_NEED_NEW_WIDGETS = [Requirement("jupyterlab>=4"), Requirement("notebook>=7")]
# A board needs both of these on the server's side, which may not be the kernel's environment.
_EXTENSIONS = {"anywidget": "anywidget", "@jupyter-widgets/jupyterlab-manager": "ipywidgets"}
_PAGE_CONFIG = re.compile(r'<script id="jupyter-config-data"[^>]*>(.*?)</script>', re.DOTALL)
_PATIENCE_SECONDS = 20
_ALL_WELL = msg("No problem found. If a board is missing, reload the page and run its cell again.")


@dataclass(frozen=True)
class Finding:
    """Something observed. It is a problem if it has a remedy."""

    fact: str
    remedy: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Run it in the notebook's own environment: in a cell, type !acey doctor"


def _missed_minimum(need: Requirement, version: str) -> str | None:
    """The oldest release that will do, if this one is older."""
    with suppress(InvalidVersion):  # A repackager's own numbering cannot be judged.
        for bound in need.specifier:
            if bound.operator == ">=" and Version(version) < Version(bound.version):
                return bound.version
    return None


def _install(*requirements: str) -> str:
    return msg("Run: {command}", command=install_command(*requirements))


def _upgrade(package: str) -> str:
    return _install("--upgrade", package)


def _in_colab() -> bool:
    """Colab draws widgets with a page of its own, and pins Jupyter's packages."""
    return installed.version_of("google-colab") is not None


def check_packages() -> Iterator[Finding]:
    for need in installed.requirements():
        package, version = need.name, installed.version_of(need.name)
        if not version:
            yield Finding(msg("{package} is not installed", package=package), _install(package))
        elif oldest := _missed_minimum(need, version):
            fact = msg(
                "{package} {version} is older than {oldest}",
                package=package,
                version=version,
                oldest=oldest,
            )
            yield Finding(fact, _upgrade(package))
        else:
            yield Finding(f"{package} {version}")


def check_hosts() -> Iterator[Finding]:
    """An old host is a problem only if there is no other to use."""
    versions = {host: version for host in _HOSTS if (version := installed.version_of(host.name))}
    missed = {host: _missed_minimum(host, version) for host, version in versions.items()}
    for host, version in versions.items():
        if oldest := missed[host]:
            remedy = _upgrade(host.name) if all(missed.values()) else ""
            fact = msg(
                "{package} {version} is older than {oldest}, the oldest tested",
                package=host.name,
                version=version,
                oldest=oldest,
            )
            yield Finding(fact, remedy)
        else:
            yield Finding(f"{host.name} {version}")
    if installed.is_met(_OLD_WIDGETS) and any(map(installed.is_met, _NEED_NEW_WIDGETS)):
        yield Finding(
            msg("JupyterLab 4 and Notebook 7 cannot show ipywidgets 7"), _upgrade("ipywidgets")
        )
    if installed.is_met(_FAULTY_KERNEL):
        yield Finding(msg("ipykernel 7.0 has known faults with widgets"), _upgrade("ipykernel"))
    if not versions and not shutil.which("jupyter"):
        yield Finding(msg("No Jupyter is installed"), _install("jupyterlab"))


def _output(*command: str) -> str | None:
    """What a command prints, or None if it fails."""
    try:
        return subprocess.run(
            command, capture_output=True, text=True, check=True, timeout=_PATIENCE_SECONDS
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None


def _extensions_finding(server: str, present: set[str]) -> Finding:
    missing = [package for name, package in _EXTENSIONS.items() if name not in present]
    if not missing:
        return Finding(msg("{server} can show widgets", server=server))
    return Finding(
        msg(
            "{server} lacks the browser's half of {packages}",
            server=server,
            packages=listed(missing),
        ),
        msg(
            "In the environment that Jupyter starts from, run: pip install {packages}. Then "
            "restart Jupyter.",
            packages=" ".join(missing),
        ),
    )


def check_jupyter_command() -> Iterator[Finding]:
    if not (jupyter := shutil.which("jupyter")):
        return
    try:
        folders = json.loads(_output(jupyter, "--paths", "--json") or "")["data"]
    except (ValueError, KeyError):
        yield Finding(
            msg("{jupyter} does not run", jupyter=jupyter), msg("Start Jupyter with: acey learn")
        )
        return
    present = {
        name
        for name in _EXTENSIONS
        for folder in folders
        if Path(folder, "labextensions", name, "package.json").exists()
    }
    yield _extensions_finding(jupyter, present)


def check_kernel() -> Iterator[Finding]:
    """The course's notebooks ask for the kernel "python3", which may be another Python."""
    if find_spec("jupyter_client") is None:
        return
    kernelspec = import_module("jupyter_client.kernelspec")
    try:
        python = kernelspec.get_kernel_spec("python3").argv[0]
    except kernelspec.NoSuchKernel:
        yield Finding(msg("Jupyter has no Python kernel"), _install("ipykernel"))
        return
    probe = "from acey_widgets import Board"
    # Jupyter reads a bare "python" as the Python that it runs on.
    if Path(python).is_absolute() and _output(python, "-P", "-c", probe) is None:
        yield Finding(
            msg(
                "The kernel 'python3' runs {python}, which cannot import acey_widgets",
                python=python,
            ),
            msg(
                "Run: {python} -m ipykernel install --user --name acey. Then choose the kernel "
                "'acey' in the notebook.",
                python=sys.executable,
            ),
        )


def _page_config(server: dict[str, Any]) -> dict[str, Any] | None:
    """What a running server tells its pages, or None if it will not say."""
    request = urllib.request.Request(
        server["url"] + "lab", headers={"Authorization": f"token {server.get('token', '')}"}
    )
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(request, timeout=_PATIENCE_SECONDS) as response:
            found = _PAGE_CONFIG.search(response.read().decode("utf-8", "replace"))
        return dict(json.loads(found[1])) if found else None
    except (OSError, ValueError, HTTPException):
        return None


def _installed_at() -> float:
    """When the last of the widget packages was installed."""
    specs = filter(None, map(find_spec, _EXTENSIONS.values()))
    return max((Path(spec.origin).stat().st_ctime for spec in specs if spec.origin), default=0)


def check_running_servers() -> Iterator[Finding]:
    if find_spec("jupyter_core") is None:
        return
    runtime = Path(import_module("jupyter_core.paths").jupyter_runtime_dir())
    for file in sorted(runtime.glob("jpserver-*.json")):
        try:
            server = json.loads(file.read_text(encoding="utf-8"))
            config, started = _page_config(server), file.stat().st_mtime
        except (OSError, ValueError, KeyError, TypeError):
            continue
        if config is None:  # Servers that crashed leave their file behind.
            continue
        name = msg("The Jupyter at {address}", address=server["url"])
        present = {extension["name"] for extension in config.get("federated_extensions", [])}
        yield _extensions_finding(name, present - set(config.get("disabledExtensions", [])))
        if started < _installed_at():
            yield Finding(
                msg("{server} was started before the widget packages were installed", server=name),
                msg("Restart Jupyter, then reload the page."),
            )


def run(arguments: argparse.Namespace) -> int:
    version = sys.version.split()[0]
    print(shown(msg("Python {version} at {path}", version=version, path=sys.executable)))
    bad, good = shown(pmsg("a finding", "PROBLEM")), shown(pmsg("a finding", "ok"))
    width = max(len(bad), len(good)) + 1
    problems = 0
    jupyter_checks = [check_hosts, check_jupyter_command, check_kernel, check_running_servers]
    for check in [check_packages, *([] if _in_colab() else jupyter_checks)]:
        for finding in check():
            print((bad if finding.remedy else good).ljust(width) + shown(finding.fact))
            if finding.remedy:
                print(" " * width + shown(finding.remedy))
                problems += 1
    if not problems:
        print(shown(_ALL_WELL))
    return int(problems > 0)
