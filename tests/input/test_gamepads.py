"""Devices that report as real ones do, read through SDL's Linux driver and its mappings."""

import signal
import struct
from dataclasses import replace

import pytest

from racer.controls import FULL
from tests.support import gamepad_models as models
from tests.support.gamepad import DPAD, Ports
from tests.support.gamepad_bench import running_bench

BUTTONS = {
    **{"a": "face_a", "b": "face_b", "x": "face_x", "y": "face_y", "lb": "lshoulder", "rb": "rshoulder"},
    **{name: name for name in ("back", "start", "lstick", "rstick")},
    **{way: f"dpad_{way}" for way in DPAD},
}
PUSHES = {
    **{("x", 1): "lstick_right", ("x", -1): "lstick_left", ("y", 1): "lstick_up", ("y", -1): "lstick_down"},
    **{
        ("rx", 1): "rstick_right",
        ("rx", -1): "rstick_left",
        ("ry", 1): "rstick_up",
        ("ry", -1): "rstick_down",
    },
    **{("lt", 1): "ltrigger", ("rt", 1): "rtrigger"},
}
NAMED = ("face_a", "face_b", "face_x", "face_y", "lshoulder", "rtrigger", "back", "start")
KNOWN = {
    "XBOX": "A B X Y LB RT Back Start",
    "XBOX_SERIES": "A B X Y LB RT View Menu",
    "XBOX_BLUETOOTH": "A B X Y LB RT View Menu",
    "DUALSHOCK_4": "Cross Circle Square Triangle L1 R2 Share Options",
    "DUALSENSE": "Cross Circle Square Triangle L1 R2 Create Options",
    "DUALSENSE_PLAIN_HID": "Cross Circle Square Triangle L1 R2 Create Options",
    "SWITCH_PRO": "A B X Y L ZR Minus Plus",
    "DUAL_ACTION": "A B X Y LB RT Back Start",
}


@pytest.fixture
def ports(tmp_path):
    return Ports(tmp_path, pause_s=0.0)


@pytest.fixture
def bench(ports):
    with running_bench(**ports.variables) as made:
        made.run()
        yield made


def mapped(model, entries):
    """SDL's variable for adding a mapping."""
    guid = struct.pack("<4I", *model.identity).hex()
    return {"SDL_GAMECONTROLLERCONFIG": f"{guid},Mapped,{entries},"}


def is_silent(seen):
    return seen.presses == [] and not any(seen.levels) and seen.kart == [0, 0]


def tremble(pad):
    for axis in pad.model.axes.keys() - (pad.model.buttons.keys() & {"lt", "rt"}):
        for share in (0.03, 0.0):
            pad.push(axis, share)


@pytest.mark.parametrize("name", KNOWN)
def test_a_common_pad_rests_silently_and_every_control_is_what_it_says(ports, bench, name):
    pad = ports.plug(model=getattr(models, name))
    seen = bench.run(1.0)
    assert seen.connected == [True] and is_silent(seen)
    assert " ".join(seen.labels[button] for button in NAMED) == KNOWN[name]
    tremble(pad)
    assert is_silent(bench.run(1.0))

    pad.press(*BUTTONS)  # all between two frames
    assert bench.run().presses == list(BUTTONS.values())
    for (axis, way), button in PUSHES.items():
        pad.push(axis, way)
        seen = bench.run(1.0)
        assert (seen.presses, seen.levels) == ([button], [{button: 1.0}])
        pad.push(axis, 0)
        assert is_silent(bench.run())


@pytest.mark.parametrize(
    ("model", "entries"),
    [
        (models.DUALSENSE_PLAIN_HID, "a:b0,leftx:a0,lefty:a1,lefttrigger:a2,righttrigger:a5"),
        (models.WHEEL, "a:b0,leftx:a0,lefty:a1,rightx:a2,righty:a3"),
        (models.XBOX, "a:b0,leftx:a2,lefty:a5"),
        (models.XBOX.resting(x=0.4, y=-0.6, lt=0.3), "a:b0,leftx:a0,lefty:a1,lefttrigger:a2"),
    ],
    ids=["a stick for triggers", "pedals for sticks", "triggers for a stick", "worn"],
)
def test_whatever_the_mapping_an_untouched_device_is_silent_before_and_after_use(ports, model, entries):
    pad = ports.plug(model=model)
    with running_bench(**ports.variables, **mapped(model, entries)) as bench:
        seen = bench.run(1.0)
        assert seen.connected == [True] and is_silent(seen)
        tremble(pad)
        assert is_silent(bench.run(1.0))
        used = []
        for axis in model.axes:
            for share in (0.25, 0.5, 0.75, 1.0):
                pad.push(axis, share)
                used += bench.run().presses
            used += bench.run(1.0).presses
            pad.push(axis, 0)
            bench.run(0.5)
        assert used and is_silent(bench.run(1.0))


def test_pedals_mapped_upside_down_and_a_stuck_button_are_silent(ports):
    model = replace(models.WHEEL, stuck=frozenset({"b"}))
    pad = ports.plug(model=model)
    with running_bench(
        **ports.variables, **mapped(model, "a:b0,b:b2,righttrigger:a2,lefttrigger:a3")
    ) as bench:
        assert is_silent(bench.run(1.0))
        tremble(pad)
        assert is_silent(bench.run(1.0))
        pad.press("a")
        assert bench.run().presses == ["face_a"]


def test_what_was_held_while_plugging_in_works_in_full_once_let_go(ports, bench):
    pad = ports.plug(model=replace(models.XBOX.resting(x=0.7, rt=1.0), stuck=frozenset({"a"})))
    assert is_silent(bench.run(1.0))
    pad.model = models.XBOX
    for share in (0.6, 0.3, 0.0):
        pad.push("x", share)
        pad.push("rt", share)
    pad.hold("a", down=False)
    assert is_silent(bench.run(0.5))
    pad.push("x", 0.55)
    pad.push("rt", 1.0)
    pad.hold("a")
    assert bench.run(5.0).levels == [{"lstick_right": 0.5, "rtrigger": 1.0, "face_a": 1.0}]


@pytest.mark.parametrize("model", [models.NO_NAME, models.WHEEL], ids=["pad", "wheel"])
def test_an_unknown_device_takes_no_seat_and_says_once_how_to_set_it_up(ports, bench, model):
    pad = ports.plug(model=model)
    bench.run()
    tremble(pad)
    seen = bench.run(1.0)
    assert (seen.connected, seen.said) == ([], [])
    for _ in range(2):
        pad.press("a")
        pad.push("x", 1.0)
        seen = bench.run()
    assert is_silent(seen) and len(seen.said) == 1 and "Settings" in seen.said[0]


def test_the_dead_zone_is_the_players(ports, bench):
    pad = ports.plug()
    bench.run()
    pad.push("x", 0.25)
    assert bench.run(dead_zone=0.3).kart == [0, 0]
    assert 0 < bench.run(dead_zone=0.15).kart[0] < bench.run(dead_zone=0.0).kart[0] < FULL / 4


def test_pads_come_back_to_their_own_seats_and_leave_nothing_held(ports, bench):
    first, second = ports.plug(0, models.DUALSENSE), ports.plug(1, models.XBOX)
    bench.run()
    first.hold("a")
    second.push("x", 1.0)
    assert bench.run().levels == [{"face_a": 1.0}, {"lstick_right": 1.0}]
    second.unplug()
    bench.run()
    first.unplug()
    seen = bench.run()
    assert (seen.presses, seen.connected, seen.kart) == (["unplugged"], [False, False], [0, 0])
    second.plug()
    assert bench.run().connected == [False, True]
    first.plug()
    bench.run()
    first.hold("a")
    seen = bench.run()
    assert (seen.presses, seen.levels) == (["face_a"], [{"face_a": 1.0}, {}])


def test_names_and_rumble_follow_the_pad_in_hand(ports, bench):
    first, second = ports.plug(0, models.XBOX), ports.plug(1, models.DUALSENSE)
    bench.run()
    second.press("a")
    assert bench.run().labels["face_a"] == "Cross"
    bench.run(rumble=[0.5, 60.0], rumbles=False)
    assert second.motors == (0, 0)
    bench.run(rumble=[0.5, 60.0])
    assert (first.motors, second.motors) == ((0, 0), (0.25, 0.5))
    first.press("a")
    assert bench.run().labels["face_a"] == "A"

    bench.process.stdin.close()
    assert bench.process.wait(60) == 0 and second.motors == (0, 0)


def test_sdl_leaves_signals_alone(bench):
    bench.process.terminate()
    assert bench.process.wait(60) == -signal.SIGTERM
