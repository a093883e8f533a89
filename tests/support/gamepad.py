"""Gamepads for a machine that has none: pipes that `fake_evdev.c` passes off as the kernel's devices."""

import os
import select
import shutil
import struct
import subprocess
import time
from pathlib import Path

from tests.support.gamepad_models import XBOX

_SYNC, _KEY, _ABSOLUTE, _FORCE = 0, 1, 3, 0x15
_RUMBLE = 0x50
_IDENTITY, _NAME, _KEYS_DOWN, _HAS, _AXIS, _EFFECT = 0x02, 0x06, 0x18, 0x20, 0x40, 0x80  # evdev's questions
_PATIENCE_S = 60
BUTTONS, AXES = XBOX.buttons, XBOX.axes
DPAD = {"left": (0x10, -1), "right": (0x10, 1), "up": (0x11, -1), "down": (0x11, 1)}


class Pad:
    def __init__(self, path, pause_s=0.15, model=XBOX):
        """With no pause, it does not wait for the game at all."""
        self._path, self._pause_s, self.model = Path(path), pause_s, model
        self._answers = self._path.with_name(f"answers-{self._path.name}")
        self.plug()

    def plug(self):
        shutil.rmtree(self._answers, ignore_errors=True)
        self._answers.mkdir()
        for question, answer in _answers_of(self.model).items():
            (self._answers / str(question)).write_bytes(answer)
        os.mkfifo(self._path)
        self._pipe = os.open(self._path, os.O_RDWR | os.O_NONBLOCK)
        if self._pause_s:
            self._wait_to_be_noticed()

    def unplug(self):
        self._path.unlink()
        os.close(self._pipe)

    @property
    def plugged(self):
        return self._path.exists()

    @property
    def motors(self):
        """The heavy and the light one, from 0 to 1, as they were last told."""
        told = self._answers / str(_EFFECT)
        speeds = struct.unpack_from("HH", told.read_bytes(), 16) if told.exists() else (0, 0)
        return tuple(round(speed / 65535, 2) for speed in speeds)

    def hold(self, button, down=True):
        if button in DPAD:
            self._send((_ABSOLUTE, DPAD[button][0], DPAD[button][1] * down))
        else:
            self._send((_KEY, self.model.buttons[button], down))

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            time.sleep(self._pause_s)

    def push(self, axis, share):
        """`share` is of the way from where it rests to fully right, up or in."""
        if axis in ("lt", "rt") and axis in self.model.buttons:
            self.hold(axis, share > 0)
        if axis in self.model.axes:
            self._send((_ABSOLUTE, self.model.axes[axis].code, self.model.value(axis, share)))

    def _send(self, *events):
        os.write(self._pipe, b"".join(struct.pack("llHHi", 0, 0, *each) for each in (*events, (_SYNC, 0, 0))))

    def _wait_to_be_noticed(self):
        """A running game takes whatever is held when it opens a pad for how that pad rests."""
        watcher, deadline = self._path.with_name("watcher"), time.monotonic() + _PATIENCE_S
        if not (watcher.exists() and Path("/proc", watcher.read_text(), "fd").exists()):
            return
        self._send()
        while select.select([self._pipe], [], [], 0)[0]:
            assert time.monotonic() < deadline, "the game never read from the pad"
            time.sleep(0.01)
        time.sleep(self._pause_s)


def _answers_of(model):
    def bits(numbers):
        return sum(1 << number for number in set(numbers)).to_bytes(96, "little")

    axes = {axis.code: (axis.rest, axis.least, axis.most) for axis in model.axes.values()}
    axes |= {code: (0, -1, 1) for code, _ in DPAD.values()}
    return {
        _IDENTITY: struct.pack("4H", *model.identity),
        _NAME: model.name.encode(),
        _KEYS_DOWN: bits(model.buttons[name] for name in model.stuck),
        _HAS: bits([_SYNC, _KEY, _ABSOLUTE, _FORCE]),
        _HAS + _KEY: bits([*model.buttons.values(), *model.spare_buttons]),
        _HAS + _ABSOLUTE: bits(axes),
        _HAS + _FORCE: bits([_RUMBLE]),
        **{_AXIS + code: struct.pack("3i", *facts) for code, facts in axes.items()},
    }


class Ports:
    """Start the game with `variables` in its environment. Pads may be plugged in before or after."""

    def __init__(self, scratch, pause_s=0.15):
        self._folder, library, self._pause_s = scratch / "input", scratch / "fake_evdev.so", pause_s
        self._folder.mkdir()
        source = Path(__file__).with_name("fake_evdev.c")
        subprocess.run(["gcc", "-shared", "-fPIC", source, "-o", library, "-ldl"], check=True)
        self.variables = {"LD_PRELOAD": str(library), "FAKE_INPUT_FOLDER": str(self._folder)}

    def plug(self, number=0, model=XBOX):
        return Pad(self._folder / f"event{number}", self._pause_s, model)
