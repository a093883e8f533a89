import pytest

from racer.screens.stage import Memory, Stage
from racer.ui.kit.trail import TRAIL
from tests.support.visitor import at_the_title, strike
from tests.view.conftest import base  # noqa: F401


@pytest.fixture
def stage(base):  # noqa: F811
    TRAIL.__init__()  # or a page would open on the row by which an earlier test left it
    made = Stage(base, Memory())
    yield made
    strike(made)


@pytest.fixture
def visitor(stage, monkeypatch):
    made = at_the_title(stage, monkeypatch)
    yield made
    made.leave()
