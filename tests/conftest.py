import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WRITEAID_LANGUAGE"] = "ja"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def analyzer():
    from writeaid import Analyzer

    return Analyzer()


@pytest.fixture(scope="session")
def sample():
    from writeaid.bundled import RESOURCES

    return (RESOURCES / "samples" / "sample.txt").read_text("utf-8")
