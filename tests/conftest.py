import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

# Reference cases are kept outside the repository. ACEY_CASES names their folder.
collect_ignore = [] if os.environ.get("ACEY_CASES") else ["cases"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("deep", settings.get_profile("seeded"), max_examples=5000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Games and players that are given no seed draw the same ones in every run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(0).getrandbits)
