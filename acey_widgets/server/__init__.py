"""The no-code page with no kernels: a Jupyter Server extension, which `acey play` runs alone.

Installing the package does not turn it on. See docs/hosting-hub.md.
"""

from importlib import import_module


def _jupyter_server_extension_points() -> list[dict[str, object]]:
    return [{"module": __name__, "app": import_module(f"{__name__}.extension").Acey}]
