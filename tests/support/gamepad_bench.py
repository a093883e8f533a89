"""The game's devices in a process of their own, which simulated pads can reach, run a frame at a time."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from racer.files import install_folder

_FRAME_S = 0.05


class Bench:
    def __init__(self, process):
        self.process = process

    def run(self, seconds=2 * _FRAME_S, **orders):
        """What was pressed and said meanwhile, and how things stand after."""
        print(
            json.dumps({"frames": round(seconds / _FRAME_S), **orders}), file=self.process.stdin, flush=True
        )
        return SimpleNamespace(**json.loads(self.process.stdout.readline()))


@contextmanager
def running_bench(**variables):
    command = [sys.executable, "-m", "tests.support.gamepad_bench"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=install_folder(), env=os.environ | variables, **pipes) as process:
        yield Bench(process)


def _serve():
    from racer.input.devices import Devices
    from racer.input.wiring import PAD_BUTTONS

    said = []
    devices = Devices(
        SimpleNamespace(win=None, buttonThrowers=None, mouseWatcherNode=None), lambda it: said.append(str(it))
    )
    for order in map(json.loads, sys.stdin):
        devices.configure({}, order.get("dead_zone", 0.15), order.get("rumbles", True), {})
        if "rumble" in order:
            devices.anyone.in_hand.rumble(*order["rumble"])
        presses = [press for _ in range(order["frames"]) for press in devices.take_presses(_FRAME_S)]
        devices.forget_taps()
        controls = devices.anyone.drive(None, 0)
        report = {
            "presses": [press.button or "unplugged" for press in presses if not press.repeated],
            "levels": [
                {button: round(pad.level(button), 2) for button in PAD_BUTTONS if pad.level(button)}
                for pad in devices.pads
            ],
            "connected": [pad.connected for pad in devices.pads],
            "labels": {button: devices.pad_label(button) for button in PAD_BUTTONS},
            "kart": [controls.steer, controls.throttle],
            "said": said,
        }
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    _serve()
