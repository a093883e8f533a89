"""Setting up a device through the real pages, and what the lobby and the controls call its buttons."""

import pytest

from racer.ai.roster import CAST, Player
from racer.controls import FULL
from racer.input.sdl import sdl2
from racer.profile.settings import SETTINGS_FILE
from racer.screens.menus.controls_menu import ControlsMenu
from racer.screens.menus.page_screen import PageScreen
from racer.ui.before_race.lobby import Lobby, Sitter
from tests.support.gamepad_virtual import VirtualJoystick
from tests.support.visitor import Visitor

PAD = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER


class BareScreen(PageScreen):
    """With no race behind its pages."""

    def update(self, dt):
        self.page.update(dt)


@pytest.fixture
def screen(stage):
    return BareScreen(stage)


@pytest.fixture
def visitor(stage, screen, monkeypatch):
    made = Visitor(stage, monkeypatch)
    ControlsMenu(stage, screen.show, lambda: None).open()
    stage.go(lambda: screen)
    made.wait(1)
    yield made
    made.leave()


@pytest.fixture
def plug(visitor):
    plugged = []

    def plug_one(*arguments):
        plugged.append(VirtualJoystick(*arguments))
        plugged[-1].rest()
        visitor.wait(2)
        return plugged[-1]

    yield plug_one
    for device in plugged:
        device.unplug()


def move(visitor, device, *steps):
    """Each step is what changes in one frame."""
    for step in steps:
        for control, value in step.items():
            device.set(control, value)
        visitor.wait(1)


def tap(visitor, device, *buttons):
    for button in buttons:
        move(visitor, device, {button: 1}, {button: 0})


def begin(visitor, name):
    visitor.choose("Set up a gamepad", name)
    visitor.wait_for("gamepad-question")


def words(screen):
    return " | ".join(text.node().get_wtext() for text in screen.page.root.find_all_matches("**/+TextNode"))


def kart(stage):
    stage.devices.forget_taps()
    controls = stage.devices.anyone.drive(None, 0)
    return controls.steer, controls.throttle


def test_a_wheel_with_pedals_and_a_lever_is_set_up_and_then_forgotten(stage, screen, visitor, plug):
    wheel = plug("Wheel", [0.2, 1.0, 1.0, -1.0])
    wheel.set("b9", 1)  # a switch that stays on
    begin(visitor, "Wheel")
    tap(visitor, wheel, "b4", "b2")
    move(visitor, wheel, {"a0": -0.4}, {"a0": -1.0}, {"a0": 0.2}, {"a0": 1.0}, {"a0": 0.2})
    move(visitor, wheel, {"a3": 1.0})  # the lever is knocked, and left there
    visitor.choose("Skip")
    tap(visitor, wheel, "b4", "b5", "b6", "b7")
    assert "pedal for accelerating" in words(screen)
    for pedal in ("a1", "a2"):
        move(visitor, wheel, {pedal: 0.0}, {pedal: -1.0}, {pedal: 0.0}, {pedal: 1.0})
    visitor.choose("Finish now")
    visitor.wait(5)

    (setup,) = SETTINGS_FILE.load()[0].pad_setups.values()
    assert {button: wire[0] for button, wire in setup.items()} == {
        **{"face_a": "b4", "face_b": "b2", "lstick_left": "a0", "lstick_right": "a0"},
        **{"rshoulder": "b5", "lshoulder": "b6", "start": "b7", "rtrigger": "a1", "ltrigger": "a2"},
    }
    assert kart(stage) == (0, 0) and "Set up by you" in words(screen)
    assert stage.devices.pad_label("rshoulder") == "Button 6"
    move(visitor, wheel, {"a1": -1.0})
    assert kart(stage) == (0, FULL)
    move(visitor, wheel, {"a1": 1.0, "a2": -1.0, "a0": -1.0})
    assert kart(stage) == (-FULL, -FULL)

    visitor.choose("Wheel", "Forget this set-up")
    assert SETTINGS_FILE.load()[0].pad_setups == {} and "Not set up" in words(screen)
    assert kart(stage) == (0, 0) and not any(pad.connected for pad in stage.devices.pads)


def test_a_known_pad_does_not_work_the_page_that_sets_it_up(stage, screen, visitor, plug):
    pad = plug("Pad", [0.0, 0.0, 0.0, 0.0, -1.0, -1.0], PAD)
    begin(visitor, "Pad")
    tap(visitor, pad, "b1", "b0")  # which would be Back, and then Skip
    move(visitor, pad, {"a0": -0.9, "a1": -0.6}, {"a1": 0.0}, {"a0": 0.0})  # askew
    move(visitor, pad, {"a0": 1.0}, {"a0": -0.3}, {"a0": 0.0})  # springing back too far
    tap(visitor, pad, *["b1"] * 5)
    move(visitor, pad, {"b7": 1, "a5": -0.8}, {"a5": 1.0}, {"b7": 0, "a5": -1.0})  # both an axis and a button
    tap(visitor, pad, *["b1"] * 4, "h0", *["b1"] * 9)
    visitor.look_over("gamepads")
    (setup,) = stage.settings.value.pad_setups.values()
    assert {button: (control, round(end)) for button, (control, _, end) in setup.items()} == {
        **{"face_a": ("b1", 1), "face_b": ("b0", 1), "lstick_left": ("a0", -1), "lstick_right": ("a0", 1)},
        **{"rtrigger": ("a5", 1), "dpad_up": ("h0.1", 1)},
    }
    tap(visitor, pad, "b0")
    visitor.look_over("controls")


def test_nothing_is_asked_until_the_device_lies_still(visitor, plug):
    wheel = plug("Wheel", [0.0])
    visitor.choose("Set up a gamepad", "Wheel")
    move(visitor, wheel, *[{"a0": -1.0}, {"a0": 0.5}] * 10)
    visitor.look_over("let-go")
    move(visitor, wheel, *[{"a0": 0.0}, {"a0": 0.02}] * 5)
    visitor.look_over("gamepad-question")


def test_cancelling_or_unplugging_keeps_nothing(stage, screen, visitor, plug):
    wheel = plug("Wheel", [0.0])
    for leave in (lambda: visitor.press("escape"), wheel.unplug):
        begin(visitor, "Wheel")
        tap(visitor, wheel, "b0")
        leave()
        visitor.wait(2)
        assert stage.settings.value.pad_setups == {}
        listed = "Wheel" in words(screen)
        visitor.choose("Back")
    assert not listed


def test_the_controls_and_the_lobby_use_the_pads_own_names(stage, screen, visitor, plug):
    lobby = Lobby(stage.base, stage.devices, [Player(CAST[0])], lambda *_: Sitter("", (), []), print, print)
    screen.show(lobby)
    assert "Press A on" in words(screen)
    plug("Pad", [0.0, 0.0, 0.0, 0.0, -1.0, -1.0], PAD, (0x054C, 0x0CE6))
    assert "Press Cross on" in words(screen)
    ControlsMenu(stage, screen.show, print).open()
    visitor.choose("Gamepad")
    assert "Cross or R2" in words(screen)
