import os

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
