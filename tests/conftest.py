import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import SHORT_GAME

os.environ["BOOP_DEBUG"] = "1"  # so that a fault of ours is a traceback, which tests look for

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("BOOP_EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.boop"
    path.write_text(SHORT_GAME)
    return path
