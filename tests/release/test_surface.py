"""Every public name, parameter, trait, command and flag of a release stays as it was."""

from pathlib import Path

import pytest

from tests.release.surface import facts

RELEASES = sorted((Path(__file__).parent / "samples").glob("surface-*.txt"))


def required(lines):
    words = (line.split() for line in lines if line.startswith("requires "))
    return {name: set(",".join(names).split(",")) - {""} for _, name, *names in words}


@pytest.fixture(scope="module")
def today():
    return facts()


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return request.param.read_text(encoding="utf-8").splitlines()


def test_the_first_release_is_pinned():
    assert "surface-8c32fab" in [path.stem for path in RELEASES]


def test_all_that_a_release_offered_is_still_there(released, today):
    assert [line for line in released if line not in today and line[:9] != "requires "] == []


def test_no_released_call_needs_a_new_argument(released, today):
    now = required(today)
    added = {name: now.get(name, set()) - then for name, then in required(released).items()}
    assert {name: names for name, names in added.items() if names} == {}
