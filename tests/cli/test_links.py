from urllib.parse import parse_qs, urlsplit

import pytest

from acey_widgets.cli import course
from acey_widgets.cli.links import launch_links

HUB = "https://mybinder.org"


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("https://github.com/owner/name", "gh/owner/name/HEAD"),
        (" https://www.GitHub.com/owner/name.git/ ", "gh/owner/name/HEAD"),
        ("github.com/owner/name?tab=readme#top", "gh/owner/name/HEAD"),
        ("git@github.com:owner/name.git", "gh/owner/name/HEAD"),
        ("ssh://git@github.com:22/owner/name.git", "gh/owner/name/HEAD"),
        ("https://github.com/owner/name/tree/spring/notebooks", "gh/owner/name/spring"),
        ("https://github.com/owner/name/issues", "gh/owner/name/HEAD"),
        ("https://gitlab.com/school/maths/name/-/tree/v1", "gl/school%2Fmaths%2Fname/v1"),
        (
            "https://me:secret@git.example.org/name.git",
            "git/https%3A%2F%2Fgit.example.org%2Fname.git/HEAD",
        ),
    ],
)
def test_any_form_of_a_repositorys_address_gives_its_launch_link(address, spec):
    assert launch_links(address, None, HUB)["Course"].startswith(f"{HUB}/v2/{spec}?urlpath=lab/")


def test_the_links_open_the_extension_and_notebooks_that_exist():
    links = launch_links("https://github.com/owner/name", None, HUB)
    assert links.pop("Class") == f"{HUB}/v2/gh/owner/name/HEAD?urlpath=acey%2F"
    for link in links.values():
        [path] = parse_qs(urlsplit(link).query)["urlpath"]
        route, _, name = path.partition("/notebooks/")
        assert route in ("lab/tree", "voila/render")
        assert (course.folder() / name).is_file()


def test_the_command_prints_links_and_badges_for_any_branch_and_hub(acey):
    out = acey("links", "github.com/o/n", "--ref", "class/7b", "--hub", "https://example.org/").out
    play = "https://example.org/v2/gh/o/n/class%2F7b?urlpath=voila%2Frender%2Fnotebooks%2Fplay-page.ipynb"
    assert f"Play: {play}\n" in out
    assert f"[![Play on Binder](https://example.org/badge_logo.svg)]({play})" in out


@pytest.mark.parametrize(
    "address", ["", "owner/name", ".", "https://github.com/owner", "file:///srv/name", "http://["]
)
def test_what_is_no_repository_is_refused(acey, address):
    result = acey("links", address)
    assert (result.status, result.out) == (1, "")
    assert "https://github.com/OWNER/NAME" in result.err
