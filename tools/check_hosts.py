"""Solve an exercise and play a chain in the hosts that the test command leaves out.

python tools/check_hosts.py                  all of them
python tools/check_hosts.py firefox webkit   only these

Like tools/test.py, it needs only Python 3.11 or newer, and installs the rest. Options that it does
not know go to pytest.
"""

import argparse
import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment
from tools.environment import PYTHON, VENV
from tools.test import install_node, prepare_chromium, prepare_node, succeeds

DOWNLOADS = VENV / "hosts"
_NPM_PACKAGES = ["configurable-http-proxy@5.3.0", "@guidepup/virtual-screen-reader@0.33.0"]


def _install_from_debian(*packages: str) -> None:
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not (is_root and succeeds("apt-get", "update", "-qq") and succeeds(*install)):
        sys.exit(
            f"Install these, and run this again. On Debian: sudo apt install {' '.join(packages)}"
        )


def _prepare_firefox() -> None:
    if not (shutil.which("firefox-esr") or shutil.which("firefox")):
        _install_from_debian("firefox-esr")
    # Debian has no geckodriver. Without micromamba, Selenium fetches it from Mozilla.
    if not shutil.which("geckodriver"):
        folder = DOWNLOADS / "gecko"
        succeeds("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "geckodriver")


def _prepare_webkit() -> None:
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        _install_from_debian("webkit2gtk-driver", "xvfb")


def _prepare_npm_packages() -> None:
    install_node()
    options = ["--prefix", DOWNLOADS, "--no-audit", "--no-fund", "--prefer-offline"]
    if not succeeds("npm", "install", *options, *_NPM_PACKAGES):
        sys.exit("npm could not install the hub's proxy and the screen reader; see above.")


HOSTS = {
    "firefox": [_prepare_firefox, install_node],
    "webkit": [_prepare_webkit, install_node],
    "http": [prepare_chromium],
    "hub": [prepare_chromium, _prepare_npm_packages],
    "oldest": [prepare_chromium],
    "voila": [prepare_chromium, prepare_node],
    "reader": [prepare_chromium, _prepare_npm_packages],
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("hosts", nargs="*", metavar="HOST", help=", ".join(HOSTS))
    arguments, for_pytest = parser.parse_known_args()
    if unknown := [host for host in arguments.hosts if host not in HOSTS]:
        parser.error(f"there is no host {unknown[0]!r}: choose from {', '.join(HOSTS)}")
    hosts = arguments.hosts or list(HOSTS)
    environment.prepare("hosts")
    programs = [DOWNLOADS / "gecko/bin", DOWNLOADS / "node_modules/.bin"]
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), *map(str, programs)])
    os.environ["SE_AVOID_STATS"] = "true"
    for prepare in dict.fromkeys(step for host in hosts for step in HOSTS[host]):
        prepare()
    checks = [f"tests/hosts/check_{host}.py" for host in hosts]
    return int(not succeeds(PYTHON, "-m", "pytest", "--verbose", *checks, *for_pytest))


if __name__ == "__main__":
    sys.exit(main())
