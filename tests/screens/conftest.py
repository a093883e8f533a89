import pytest

from racer.screens.stage import Memory, Stage
from tests.view.conftest import base  # noqa: F401


@pytest.fixture
def stage(base):  # noqa: F811
    made = Stage(base, Memory())
    yield made
    made.clear_scene()
    for listener in (made.audio, made.devices, made.devices.keyboard):
        listener.ignore_all()
