import os

import pytest
from hypothesis import settings

os.environ["LANGUAGE"] = "en"  # whatever this machine speaks, for the games that the tests start too

settings.register_profile("repeatable", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own user folder, with a name that is not ASCII."""
    folder = tmp_path / "Zoë's home"
    monkeypatch.setenv("WET_PAINT_HOME", str(folder))
    monkeypatch.setenv("WET_PAINT_NETWORK", "loopback")  # since any test that opens the title may reach it
    return folder
