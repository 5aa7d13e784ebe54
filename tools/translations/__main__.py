"""Extract the messages, bring each language up to date, and compile it.

python -m tools.translations update [CODE]    do that; with a code, begin that language too
python -m tools.translations check            fail if a file is stale, incomplete or faulty

Build the front end first, if it has changed.
"""

import argparse
import gettext
import io
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog

from acey_widgets.text.languages import FOLDER
from tools.translations import catalogues, sources


def update(folder: Path, template: Catalog) -> None:
    (folder / catalogues.TEMPLATE.name).write_bytes(catalogues.as_po(template))
    for path in sorted(folder.glob("*.po")):
        catalogue = catalogues.updated(catalogues.read(path), template)
        path.write_bytes(catalogues.as_po(catalogue))
        path.with_suffix(".mo").write_bytes(catalogues.as_mo(catalogue))


def problems(folder: Path, template: Catalog) -> Iterator[str]:
    stale = "{} is stale: run python -m tools.translations update and commit the result.".format
    if _keys(catalogues.read(folder / catalogues.TEMPLATE.name)) != _keys(template):
        yield stale(catalogues.TEMPLATE.name)
    for path in sorted(folder.glob("*.po")):
        catalogue, compiled = catalogues.read(path), path.with_suffix(".mo")
        if _keys(catalogue) != _keys(template):
            yield stale(path.name)
        made = _entries(catalogues.as_mo(catalogue))
        if not compiled.exists() or _entries(compiled.read_bytes()) != made:
            yield stale(compiled.name)
        missing = Counter[str]()
        for message in catalogues.updated(catalogue, template):
            if catalogues.is_missing(message):
                missing[message.locations[0][0]] += 1
            elif message.id:
                for fault in catalogues.faults(message):
                    yield f"{path.name}: {fault}, in the translation of {message.id!r}"
        for source, count in missing.items():
            yield f"{path.name}: no translation for {count} of the messages in {source}"


def _keys(catalogue: Catalog) -> set[object]:
    """Layout and order do not count, since each editor has its own."""
    return {(each.context, *catalogues.forms(each.id)) for each in catalogue if each.id}


def _entries(compiled: bytes) -> object:
    read = gettext.GNUTranslations(io.BytesIO(compiled))
    return vars(read)["_catalog"] | {"": read.info().get("plural-forms")}


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("action", choices=("update", "check"))
    parser.add_argument("code", nargs="?")
    arguments = parser.parse_args()
    template = sources.template()
    if arguments.action == "check":
        found = list(problems(FOLDER, template))
        print(*found or [f"All {len(template)} messages are translated."], sep="\n")
        return int(bool(found))
    if arguments.code and not (new := FOLDER / f"{arguments.code}.po").exists():
        new.write_bytes(catalogues.as_po(sources.blank(arguments.code.replace("-", "_"))))
    update(FOLDER, template)
    return 0


if __name__ == "__main__":
    sys.exit(main())
