"""Settings and fixtures shared by every test."""

import pytest
from hypothesis import settings

from tests import hosting

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    done = hosting.build(folder)
    assert done.returncode == 0, done.stderr
    return folder
