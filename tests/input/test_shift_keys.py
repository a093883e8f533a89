"""Windows sends one release for two Shift keys, but tells the truth when it is asked."""

from types import SimpleNamespace

import pytest
from direct.showbase.MessengerGlobal import messenger

from racer.input import keyboard
from racer.input.devices import Devices

LEFT, RIGHT = 0xA0, 0xA1


@pytest.fixture
def down(monkeypatch):
    """The keys that Windows says are down."""
    codes = set()
    user32 = SimpleNamespace(GetAsyncKeyState=lambda code: -32768 if code in codes else 1)
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(keyboard, "ctypes", SimpleNamespace(windll=SimpleNamespace(user32=user32)))
    return codes


@pytest.fixture
def devices():
    made = Devices(SimpleNamespace(win=None, buttonThrowers=None, mouseWatcherNode=None), print)
    yield made
    made.ignore_all()
    made.keyboard.ignore_all()


def frame(devices):
    presses = [press.button for press in devices.take_presses(0.02)]
    return presses, [half.level("item") for half in devices.halves]


def test_each_shift_comes_and_goes_by_itself(devices, down):
    down |= {LEFT, RIGHT}
    messenger.send("key-down", ["lshift"])
    messenger.send("key-down", ["rshift"])
    assert frame(devices) == (["lshift", "rshift"], [1, 1])
    down.remove(LEFT)
    assert frame(devices) == ([], [0, 1])
    down.add(LEFT)
    assert frame(devices) == (["lshift"], [1, 1])
    down.clear()
    messenger.send("key-up", ["rshift"])
    assert frame(devices) == ([], [0, 0])


def test_a_shift_pressed_in_another_window_is_not_heard(devices, down):
    down.add(LEFT)
    assert frame(devices) == ([], [0, 0])
