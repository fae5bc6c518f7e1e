import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tools import site as site_builder

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site: the one that EUCHRE_SITE names, or else a fresh build."""
    if built := os.environ.get("EUCHRE_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    site_builder.build(folder)
    return folder
