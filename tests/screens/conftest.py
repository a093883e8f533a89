import pytest

from racer.screens.stage import Memory, Stage
from tests.support.visitor import at_the_title, strike
from tests.view.conftest import base  # noqa: F401


@pytest.fixture
def stage(base):  # noqa: F811
    made = Stage(base, Memory())
    yield made
    strike(made)


@pytest.fixture
def visitor(stage, monkeypatch):
    made = at_the_title(stage, monkeypatch)
    yield made
    made.leave()
