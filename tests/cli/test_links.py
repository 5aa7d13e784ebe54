from urllib.parse import parse_qs, quote, urlsplit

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


BRANCH, COMMIT = "class%2F2026", "0123456789" * 4


def git(address):
    return "git/" + quote(f"https://{address}", safe="")


@pytest.mark.parametrize(
    ("address", "repository", "ref"),
    [
        ("github.com/a/b/tree/class/2026/notebooks", "gh/a/b", BRANCH),
        ("github.com/a/b/blob/class/2026/README.md", "gh/a/b", BRANCH),
        ("github.com/a/b/tree/class%2F2026/docs", "gh/a/b", BRANCH),
        ("github.com/a/b/blob/spring/mine.toml", "gh/a/b", "spring"),
        ("github.com/a/b/tree/refs/heads/spring", "gh/a/b", "spring"),
        ("github.com/a/b/tree/main/my/lessons", "gh/a/b", "main"),
        ("github.com/a/b/tree/%C3%A9t%C3%A9", "gh/a/b", "%C3%A9t%C3%A9"),
        ("github.com/a/b/releases/tag/class/2026", "gh/a/b", BRANCH),
        (f"github.com/a/b/commit/{COMMIT}", "gh/a/b", COMMIT),
        ("github.com/a/tree/tree/v1", "gh/a/tree", "v1"),
        ("gitlab.com/a/b/-/tree/class/2026/binder?ref_type=heads", "gl/a%2Fb", BRANCH),
        ("gitlab.com/a/b/-/tags/v1", "gl/a%2Fb", "v1"),
        ("gitlab.com/a/b/c/-/issues", "gl/a%2Fb%2Fc", "HEAD"),
        ("gitlab.example.org/a/b/-/tree/v1", git("gitlab.example.org/a/b"), "v1"),
        ("codeberg.org/a/b/src/branch/spring", git("codeberg.org/a/b"), "spring"),
        ("codeberg.org/a/b/commits/branch/spring", git("codeberg.org/a/b"), "spring"),
        ("codeberg.org/a/b/src/branch/class/2026/notebooks", git("codeberg.org/a/b"), BRANCH),
        ("codeberg.org/a/b/issues/3", git("codeberg.org/a/b"), "HEAD"),
        ("example.org/gitea/a/b/src/tag/v1", git("example.org/gitea/a/b"), "v1"),
        ("bitbucket.org/a/b/src/spring/", git("bitbucket.org/a/b"), "spring"),
        ("bitbucket.org/a/b/branch/class/2026", git("bitbucket.org/a/b"), BRANCH),
        (f"bitbucket.org/a/b/src/{COMMIT}/?at={BRANCH}", git("bitbucket.org/a/b"), BRANCH),
        (
            "example.org/projects/A/repos/b/browse?at=refs%2Fheads%2Fclass%2F2026",
            git("example.org/scm/A/b.git"),
            BRANCH,
        ),
        ("git.sr.ht/~a/b/tree/class/2026/item/docs", git("git.sr.ht/~a/b"), BRANCH),
        ("dev.azure.com/a/p/_git/b?version=GBclass/2026", git("dev.azure.com/a/p/_git/b"), BRANCH),
    ],
)
def test_a_branch_is_read_from_each_sites_own_pages(address, repository, ref):
    assert (
        launch_links(address, None, HUB)["Play"] == f"{HUB}/v2/{repository}/{ref}?urlpath=acey%2F"
    )


@pytest.mark.parametrize(
    "page",
    [
        "github.com/a/b/tree",
        "gitlab.com/a/b/-/tree",
        "codeberg.org/a/b/src/branch",
        "bitbucket.org/a/b/src",
    ],
)
def test_a_branch_that_may_be_a_folder_is_asked_for(acey, page):
    result = acey("links", f"{page}/class/2026")
    assert (result.status, result.out) == (1, "")
    assert "--ref class/2026" in result.err
    assert f"b/{BRANCH}?" in acey("links", f"{page}/class/2026", "--ref", "class/2026").out


def test_the_links_open_the_extension_and_notebooks_that_exist():
    links = launch_links("https://github.com/owner/name", None, HUB)
    paths = {title: parse_qs(urlsplit(link).query)["urlpath"] for title, link in links.items()}
    assert (paths["Play"], paths["Class"]) == (["acey/"], ["acey/class"])
    assert (course.folder() / paths["Course"][0].removeprefix("lab/tree/notebooks/")).is_file()


@pytest.mark.parametrize(
    ("language", "spanish", "english"),
    [("en", "Curso (es)", "Course"), ("es", "Curso", "Course (en)")],
)
def test_there_is_a_course_link_for_each_language(acey, language, spanish, english):
    lines = acey("links", "github.com/o/n", "--language", language).out.splitlines()
    links = dict(line.split(": ") for line in lines[:4])
    assert links[spanish].endswith("notebooks/es/00-start.ipynb")
    assert links[english].endswith("notebooks/00-start.ipynb")


def test_the_command_prints_links_and_badges_for_any_branch_and_hub(acey):
    out = acey("links", "github.com/o/n", "--ref", "class/7b", "--hub", "https://example.org/").out
    play = "https://example.org/v2/gh/o/n/class%2F7b?urlpath=acey%2F"
    assert f"Play: {play}\n" in out
    assert f"[![Play on Binder](https://example.org/badge_logo.svg)]({play})" in out


@pytest.mark.parametrize(
    "address", ["", "owner/name", ".", "https://github.com/owner", "file:///srv/name", "http://["]
)
def test_what_is_no_repository_is_refused(acey, address):
    result = acey("links", address)
    assert (result.status, result.out) == (1, "")
    assert "https://github.com/OWNER/NAME" in result.err
