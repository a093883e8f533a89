"""SDL's mappings, stored set-ups, and the bindings that version 1.0.0 stored."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer.input.bindings import DEFAULTS, FIXED, Bindings
from racer.input.pad_labels import pad_label
from racer.input.rest import Rest
from racer.input.sdl import sdl2, start_sdl
from racer.input.wiring import PAD_BUTTONS, wiring_from_mapping, wiring_from_setup


@pytest.mark.parametrize(
    ("entry", "wires"),
    [
        ("a:b3", {"face_a": ("b3", 0, 1)}),
        ("dpleft:h0.8", {"dpad_left": ("h0.8", 0, 1)}),
        ("dpup:-a1", {"dpad_up": ("a1", 0, -1)}),
        ("lefttrigger:a2", {"ltrigger": ("a2", -1, 1)}),
        ("lefttrigger:a2~", {"ltrigger": ("a2", 1, -1)}),
        ("righttrigger:+a2", {"rtrigger": ("a2", 0, 1)}),
        ("lefty:a1", {"lstick_up": ("a1", 0, -1), "lstick_down": ("a1", 0, 1)}),
        ("lefty:a1~", {"lstick_up": ("a1", 0, 1), "lstick_down": ("a1", 0, -1)}),
        ("-rightx:b9", {"rstick_left": ("b9", 0, 1)}),
        ("touchpad:b13,crc:a1,platform:Linux,back:", {}),
    ],
)
def test_each_form_of_entry(entry, wires):
    assert wiring_from_mapping(f"0300,x:b1,{entry},", "usual") == wires


def test_every_mapping_that_sdl_ships_is_understood():
    start_sdl()
    count = sdl2.SDL_GameControllerNumMappings()
    assert count > 100
    for index in range(count):
        mapping = sdl2.SDL_GameControllerMappingForIndex(index).decode()
        wiring = wiring_from_mapping(mapping, "usual")
        for name, button in (("a", "face_a"), ("leftx", "lstick_left"), ("righttrigger", "rtrigger")):
            assert (button in wiring) == bool(re.search(f",-?{name}:[^,]", mapping)), mapping


@given(st.lists(st.from_regex(r"[+-]?(a|leftx|dpup|q):[+-]?[abhq][0-9.]{0,3}~?", fullmatch=True) | st.text()))
def test_any_mapping_gives_wires_that_run_from_nothing_to_full(entries):
    for button, wire in wiring_from_mapping(",".join(["0300", "Name", *entries]), "switch").items():
        assert button in PAD_BUTTONS and (wire.travel(wire.start), wire.travel(wire.end)) == (0, 1)


def test_a_stored_wire_with_no_travel_is_left_out():
    assert list(wiring_from_setup({"face_a": ("b0", 1, 1), "face_b": ("b1", 0, 1)})) == ["face_b"]


@given(st.floats(-1, 0.9), st.lists(st.tuples(st.floats(-1, 1), st.integers(1, 20))))
def test_however_it_was_used_a_control_that_is_left_where_it_was_found_falls_silent(found, moves):
    rest = Rest(found)
    for rest.travel, frames in [*moves, (found, 10)]:
        for _ in range(frames):
            rest.wait(0.05)
    assert rest.beyond == 0
    rest.travel = 1.0
    assert rest.beyond == 1


def test_every_button_can_be_named_and_every_binding_pressed():
    assert len({pad_label(button, "ps5") for button in PAD_BUTTONS}) == len(PAD_BUTTONS)
    assert {
        button for each in (DEFAULTS, FIXED) for buttons in each["pad"].values() for button in buttons
    } < PAD_BUTTONS


def test_pad_bindings_from_the_first_release_can_all_still_be_pressed():
    stored = {
        **{"item": ("face_x",), "look_back": ("rstick_up",), "record": ("lgrip",), "inspect": ()},
        **{"rescue": ("hat_up",), "drift": ("face_z",)},
    }
    bindings = Bindings({"pad": stored})
    assert {action: bindings.of("pad")[action] for action in stored} == stored | {
        "rescue": ("dpad_up",),
        "drift": ("rshoulder",),
    }
    assert bindings.changes == {"pad": stored}
