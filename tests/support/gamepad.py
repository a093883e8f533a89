"""Gamepads for a machine that has none: pipes that `fake_evdev.c` passes off as the kernel's devices."""

import os
import struct
import subprocess
import time
from pathlib import Path

_KEY, _ABSOLUTE = 1, 3
BUTTONS = {
    **{"a": 0x130, "b": 0x131, "x": 0x133, "y": 0x134, "lb": 0x136, "rb": 0x137},
    **{"back": 0x13A, "start": 0x13B, "guide": 0x13C, "lstick": 0x13D, "rstick": 0x13E},
}
DPAD = {"left": (0x10, -1), "right": (0x10, 1), "up": (0x11, -1), "down": (0x11, 1)}
# Each axis's code, and its value when pushed fully right, up or in.
AXES = {
    "x": (0, 32767),
    "y": (1, -32767),
    "lt": (2, 255),
    "rx": (3, 32767),
    "ry": (4, -32767),
    "rt": (5, 255),
}


class Pad:
    def __init__(self, path, pause_s=0.15):
        self._path, self._pause_s = Path(path), pause_s
        self.plug()

    def plug(self):
        os.mkfifo(self._path)
        self._pipe = os.open(self._path, os.O_RDWR | os.O_NONBLOCK)

    def unplug(self):
        self._path.unlink()
        os.close(self._pipe)

    @property
    def plugged(self):
        return self._path.exists()

    def hold(self, button, down=True):
        if button in DPAD:
            self._send(_ABSOLUTE, DPAD[button][0], DPAD[button][1] * down)
        else:
            self._send(_KEY, BUTTONS[button], down)

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            time.sleep(self._pause_s)

    def push(self, axis, share):
        self._send(_ABSOLUTE, AXES[axis][0], round(AXES[axis][1] * share))

    def _send(self, kind, code, value):
        event = struct.Struct("llHHi")
        os.write(self._pipe, event.pack(0, 0, kind, code, value) + event.pack(0, 0, 0, 0, 0))


class Ports:
    """Start the game with `variables` in its environment. Pads may be plugged in before or after."""

    def __init__(self, scratch):
        self._folder, library = scratch / "input", scratch / "fake_evdev.so"
        self._folder.mkdir()
        source = Path(__file__).with_name("fake_evdev.c")
        subprocess.run(["gcc", "-shared", "-fPIC", source, "-o", library, "-ldl"], check=True)
        self.variables = {"LD_PRELOAD": str(library), "FAKE_INPUT_FOLDER": str(self._folder)}

    def plug(self, number=0):
        return Pad(self._folder / f"event{number}")
