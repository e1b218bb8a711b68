from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """Other people's cases and screenshots, which are kept beside the project."""
    if not (SHARED / "cases").is_dir():
        pytest.skip("the public cases and screenshots are not beside the project, in ../shared")
    return SHARED
