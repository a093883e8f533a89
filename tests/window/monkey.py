"""Presses things at random, from every page in turn: `python -m tests.window.monkey SEED INPUTS [TOUR ...]`.

The tours of tests/screens/test_translation.py lead it to each page, with a household that has something to
lose. It stops at a crash or a loss, and otherwise prints the pages that it began on and reached.
Gamepads join in when it is started with `Ports.variables`.
"""

import json
import os
import random
import sys
from functools import partial
from pathlib import Path

from direct.showbase.MessengerGlobal import messenger

from racer.app import App
from racer.screens.menus.title import Title
from tests.screens.test_translation import TOURS
from tests.support.gamepad import AXES, BUTTONS, DPAD, Pad
from tests.support.network import Evening
from tests.support.network_window import plug_in
from tests.support.progress import losses, progress, win_some_things
from tests.support.visitor import Visitor, first_visit, strike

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


class Monkey:
    def __init__(self, seed):
        self._chance = random.Random(seed)
        self._app = App("low", (192, 128), offscreen=True)
        strike(self._app.stage)  # each visit has its own
        folder = os.environ.get("FAKE_INPUT_FOLDER")
        self._pads = [Pad(Path(folder, f"event{number}"), 0.0) for number in range(2 if folder else 0)]
        self.began_on, self.reached = [], set()

    def play_from_a_new_page(self, tour, inputs):
        """Whether the tour had one."""
        with first_visit(self._app.stage.base) as visitor:
            win_some_things(visitor.stage)
            plug_in(visitor, Evening())  # or it would call whatever address it happened to type
            visitor.frame_s, visitor.on_a_new_page = Visitor.frame_s, self._stop_if_new
            try:
                visitor.go_to_title()
                tour(visitor)
            except _Arrived:
                self._play(visitor, inputs)
                return True
        return False

    def _stop_if_new(self, page_id):
        if page_id not in self.began_on:
            self.began_on.append(page_id)
            raise _Arrived

    def _play(self, visitor, inputs):
        app, chance, before, earlier_pages = self._app, self._chance, progress(), len(visitor.page_ids) - 1
        app.stage, app.screen = visitor.stage, visitor.screen
        home = partial(Title, app.stage)
        for _ in range(inputs):
            chance.choice((self._key, self._key, self._key, self._odd_key, self._mouse, self._pad))()
            app.frame(chance.choice((0.01, 0.05, 0.2, 0.2)), home)
        for pad in self._pads:
            if pad.plugged:
                pad.unplug()  # the tours expect none
        visitor.screen = app.screen
        visitor.leave()
        seen = {self.began_on[-1], *visitor.page_ids[earlier_pages:]}
        self.reached |= seen
        assert not (lost := losses(before, progress(), seen)), f"from {self.began_on[-1]}: {lost}"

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


class _Arrived(Exception):
    pass


if __name__ == "__main__":
    os.environ["WET_PAINT_NETWORK"] = "loopback"
    seed, inputs, *names = sys.argv[1:]
    monkey = Monkey(int(seed))
    for each in TOURS:
        while each.__name__ in (names or [each.__name__]) and monkey.play_from_a_new_page(each, int(inputs)):
            pass
    print(json.dumps({"began_on": monkey.began_on, "reached": sorted(monkey.reached)}))
