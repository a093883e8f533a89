"""Presses things at random, all over the game: `python -m tests.window.monkey SEED INPUTS`.

It prints the ids of the pages that it reached. Gamepads join in when it is started with `Ports.variables`.
"""

import json
import logging
import os
import random
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from direct.showbase.MessengerGlobal import messenger

from racer.app import App
from racer.screens.menus.title import Title
from tests.support.gamepad import AXES, BUTTONS, DPAD, Pad
from tests.support.title import ENGINE_KEYS, entries, way_to

_COMMON_KEYS = (
    "arrow_up",
    "arrow_down",
    "arrow_down",
    "arrow_left",
    "arrow_right",
    "enter",
    "enter",
    "escape",
)
_OTHER_KEYS = ("space", "backspace", "delete", "tab", "f3", "f11", "lshift", *"wasdqerhmnpxzy[],./123+-")
_LETTERS = "aZ é/.\\Ж\x01"
_MOUSE = ("mouse1", "mouse1", "mouse1-up", "mouse3", "wheel_up", "wheel_down")
_LINGERS_FOR = 60  # inputs, before it is sent back to the title to try another part of the game


class Monkey:
    def __init__(self, seed):
        self._chance = random.Random(seed)
        self._app = App("low", (192, 128), offscreen=True)
        self._home = partial(Title, self._app.stage)
        folder = os.environ.get("FAKE_INPUT_FOLDER")
        self._pads = [Pad(Path(folder, f"event{number}"), 0.0) for number in range(2 if folder else 0)]

    def play(self, inputs):
        chance = self._chance
        for number in range(inputs):
            if number % _LINGERS_FOR == 0:
                self._app.stage.go(self._home)
                self._frame(0.0)
                for key in way_to(chance.choice([each for each in entries() if each != "quit"]), ENGINE_KEYS):
                    self._tap(key)
            chance.choice((self._key, self._key, self._key, self._odd_key, self._mouse, self._pad))()
            self._frame(chance.choice((0.01, 0.05, 0.2, 0.2)))

    def _frame(self, dt):
        self._app.frame(dt, self._home)

    def _tap(self, key):
        messenger.send("key-down", [key])
        messenger.send("key-up", [key])

    def _key(self):
        self._tap(self._chance.choice(_COMMON_KEYS))

    def _odd_key(self):
        chance = self._chance
        key = chance.choice(_OTHER_KEYS)
        messenger.send(chance.choice(("key-down", "key-up")), [key])
        messenger.send("key-text", [chance.choice(_LETTERS)])

    def _mouse(self):
        chance, devices = self._chance, self._app.stage.devices
        devices.pointer = (chance.uniform(-1, 1), chance.uniform(-1, 1))
        messenger.send(chance.choice(_MOUSE))

    def _pad(self):
        chance = self._chance
        pad = chance.choice(self._pads) if self._pads else None
        if pad is None:
            self._key()
        elif not pad.plugged:
            pad.plug()
        elif chance.random() < 0.05:
            pad.unplug()
        elif chance.random() < 0.3:
            pad.push(chance.choice(list(AXES)), chance.choice((0.0, 0.0, chance.random(), 1.0)))
        else:
            pad.press(chance.choice([*BUTTONS, *DPAD, "a", "a"]))


class _PageCounter(logging.Handler):
    def __init__(self):
        super().__init__()
        self.pages = Counter()

    def emit(self, record):
        self.pages[record.args[0]] += 1


if __name__ == "__main__":
    os.environ["WET_PAINT_NETWORK"] = "loopback"  # or it would call whatever address it happened to type
    counter, log = _PageCounter(), logging.getLogger("racer.ui.kit.page")
    log.addHandler(counter)
    log.setLevel(logging.INFO)
    Monkey(int(sys.argv[1])).play(int(sys.argv[2]))
    print(json.dumps(counter.pages))
