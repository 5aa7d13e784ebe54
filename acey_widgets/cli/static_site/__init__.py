"""Building the static site: the light page, and JupyterLite beside it."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused
from acey_widgets.text.textfile import refuse_read_only

from . import light_page
from . import notebooks as jupyterlite
from .pyodide import fetch_pyodide


def build(
    output: Path,
    lessons: Sequence[Path] = (),
    *,
    variant: str = "american",
    notebooks: bool = True,
    pyodide: str | None = None,
) -> None:
    """Write the site to `output`, which is not touched until all of it has been made."""
    _check_folder(output, notebooks)
    if notebooks:
        jupyterlite.check_installed()
    runtime = fetch_pyodide(pyodide)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        if notebooks:
            jupyterlite.build(site, Path(scratch, "lite"), runtime, lessons)
        light_page.add(site, runtime, lessons, variant)
        (site / ".nojekyll").touch()  # GitHub Pages would drop files whose names start with "_".
        put_in_place(site, output)


def put_in_place(site: Path, output: Path) -> None:
    """Only what a build makes is replaced: a .git or a CNAME beside it stays."""
    earlier = [output / path.name for path in site.iterdir()]
    for path in earlier:
        for each in (path, *path.rglob("*")):
            refuse_read_only(each)
    for folder in filter(Path.is_dir, earlier):
        shutil.rmtree(folder)
    shutil.copytree(site, output, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _check_folder(output: Path, notebooks: bool) -> None:
    if not output.exists() or (output.is_dir() and not any(output.iterdir())):
        return
    has_notebooks = (output / jupyterlite.CONFIG).exists()
    is_ours = has_notebooks or (output / light_page.FILES).is_dir()
    if not (is_ours and (output / light_page.PAGE).exists()):
        raise Refused(
            msg(
                "{output} holds something other than an earlier build. Name another folder.",
                output=output,
            )
        )
    if has_notebooks and not notebooks:
        raise Refused(
            msg(
                "The site in {output} has notebooks. Leave out --no-notebooks, or name another "
                "folder.",
                output=output,
            )
        )
