"""Reading a repository and its branch from an address, as copied from any page of its site."""

import re
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_SSH = re.compile(r"(?:ssh://)?git@(?P<host>[\w.-]+)(?::\d+(?=/))?[:/](?P<path>.+)")
_PATH = re.compile(r"[\w.~-]+(?:/[\w.~-]+)*", re.ASCII)
_OWNER_AND_NAME = ("github.com", "codeberg.org", "bitbucket.org", "git.sr.ht")
_BITBUCKET_SERVER = re.compile(r"(?P<base>.+/|)projects/(?P<project>[^/]+)/repos/(?P<name>[^/]+).*")
# After the repository comes either a `ref`, or a `place`: a ref and then perhaps a folder or file.
_VIEWS = [
    (host, re.compile(pattern))
    for host, pattern in [
        ("git.sr.ht", r"(?P<path>[^/]+/[^/]+)/(?:tree|log|refs)/(?P<ref>.+?)(?:/item/.*)?"),
        ("bitbucket.org", r"(?P<path>[^/]+/[^/]+)/(?:commits/branch|branch|commits)/(?P<ref>.+)"),
        ("bitbucket.org", r"(?P<path>[^/]+/[^/]+)/src/(?P<place>.+)"),
        # Gitea and Forgejo, as on Codeberg.
        (None, r"(?P<path>[^/]+/.+?)/(?:src|raw|commits)/(?:branch|tag|commit)/(?P<place>.+)"),
        # GitHub and GitLab.
        (None, r"(?P<path>[^/]+/.+?)(?:/-)?/(?:tree|commits?|(?P<file>blob|raw))/(?P<place>.+)"),
        (None, r"(?P<path>[^/]+/.+?)/(?:releases/tag|-/tags|-/releases)/(?P<ref>.+)"),
        (None, r"(?P<path>[^/]+/.+?)/-/.*"),
    ]
]
# No branch is named under these: git cannot hold both "main" and "main/x".
_WHOLE_REF = re.compile(r"main|master|HEAD|[0-9a-f]{40}")
# Every copy has these at its top, and nobody ends a branch's name with one.
_OUR_FILES = ("notebooks", "binder", "acey_widgets", "README.md", "pyproject.toml")


@dataclass(frozen=True)
class Repository:
    """`url` is built from its parts, so that a password in the address never reaches a link."""

    host: str
    path: str
    url: str
    ref: str | None


def read_repository(address: str, ref: str | None = None) -> Repository:
    """A given `ref` wins over the address's own."""
    refusal = Refused(
        msg(
            "{address!r} is not a repository's address. It looks like "
            "https://github.com/OWNER/NAME",
            address=address,
        )
    )
    address = address.strip()
    if ssh := _SSH.fullmatch(address):
        address = f"https://{ssh['host']}/{ssh['path']}"
    try:
        url = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (url.hostname or "").removeprefix("www."), url.port
    except ValueError:
        raise refusal from None
    path, view = _split_off_view(host, url.path.strip("/"))
    if url.scheme not in ("http", "https") or "." not in host.strip("."):
        raise refusal
    if not _PATH.fullmatch(path) or (host in (*_OWNER_AND_NAME, "gitlab.com") and "/" not in path):
        raise refusal
    public = f"{url.scheme}://{url.hostname}{f':{port}' if port else ''}/{path}"
    return Repository(host, path, public, ref or _ref_in_query(url) or _ref_in_view(view))


def _split_off_view(host: str, path: str) -> tuple[str, dict[str, str | None]]:
    """The repository's own path, and what the rest of the address says."""
    if path.endswith(".git"):
        return path, {}
    if host not in (*_OWNER_AND_NAME, "gitlab.com") and (page := _BITBUCKET_SERVER.fullmatch(path)):
        return f"{page['base']}scm/{page['project']}/{page['name']}.git", {}
    matches = (pattern.fullmatch(path) for only, pattern in _VIEWS if only in (None, host))
    # A branch's name may look like another view, so the one that starts first is the real one.
    view = min(filter(None, matches), key=lambda match: len(match["path"]), default=None)
    path = view["path"] if view else path
    if host in _OWNER_AND_NAME and path.count("/") > 1:
        return "/".join(path.split("/")[:2]), {}
    return path, view.groupdict() if view else {}


def _ref_in_query(url: SplitResult) -> str | None:
    """Bitbucket's `at=`, or Azure's `version=`, which puts two letters before the name."""
    query = {name: values[0] for name, values in parse_qs(url.query).items()}
    if "/_git/" in url.path:
        return query.get("version", "")[2:] or None
    return _short(query["at"]) if "at" in query else None


def _short(ref: str) -> str:
    return re.sub("^refs/(heads|tags)/", "", ref)


def _ref_in_view(view: dict[str, str | None]) -> str | None:
    if not (place := view.get("place")):
        return unquote(view.get("ref") or "") or None
    parts = [unquote(part) for part in _short(place).split("/")]
    if _WHOLE_REF.fullmatch(parts[0]) or "/" in parts[0]:
        return parts[0]
    for index, part in enumerate(parts[1:], 1):
        if part in _OUR_FILES:
            return "/".join(parts[:index])
    if view.get("file"):
        parts = parts[:-1] or parts
    if len(parts) > 1:
        raise Refused(
            msg(
                "The address does not show where the branch's name ends: it may be {short!r} or "
                "{long!r}. Name the branch, as in --ref {long}",
                short=parts[0],
                long="/".join(parts),
            )
        )
    return parts[0]
