import pytest

from tests.support.gamepad import Ports
from tests.support.window import private_display


@pytest.fixture
def display():
    with private_display() as name:
        yield name


@pytest.fixture
def ports(tmp_path):
    return Ports(tmp_path)
