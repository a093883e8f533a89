"""The render scale that holds a frame rate, on made-up machines."""

import math
import random
from itertools import pairwise

import pytest

from racer.screens.rate_keeper import RateKeeper


def play(keeper, seconds, own_ms, pixels_ms, other_ms=0.0, vsync=False, hitches=0.0):
    """The scale of each frame, and how long it took. The pixels' time is at full scale."""
    chance, frames = random.Random(1), []
    while seconds > 0:
        frame_s = max(own_ms, other_ms + pixels_ms * keeper.scale**2) * chance.uniform(0.97, 1.03) / 1000
        frame_s += 0.1 * (chance.random() < hitches)
        if vsync:
            frame_s = math.ceil(frame_s * 60) / 60
        rested_s = max(1 / 63 - frame_s, 0.0)
        frames.append((keeper.scale, frame_s))
        keeper.note(frame_s, own_ms / 1000, rested_s)
        seconds -= frame_s + rested_s
    return frames


def moves(frames):
    return sum(before[0] != after[0] for before, after in pairwise(frames))


@pytest.mark.parametrize("vsync", [False, True])
@pytest.mark.parametrize("pixels_ms", [20, 30, 55])
def test_it_soon_finds_nearly_the_sharpest_scale_that_holds_and_stays_there(pixels_ms, vsync):
    keeper = RateKeeper(60, 1.0)
    play(keeper, 5, 6, pixels_ms, vsync=vsync)
    frames = play(keeper, 300, 6, pixels_ms, vsync=vsync)
    assert sum(frame_s > 1.1 / 60 for _, frame_s in frames) < 0.01 * len(frames)
    assert sum(scale for scale, _ in frames) / len(frames) > math.sqrt(16.7 / pixels_ms) - 0.08
    assert moves(frames) <= 8


@pytest.mark.parametrize("vsync", [False, True])
def test_it_sharpens_again_when_there_is_less_to_draw_but_not_beyond_the_players_scale(vsync):
    keeper = RateKeeper(60, 0.9)
    play(keeper, 5, 6, 50, vsync=vsync)
    assert keeper.scale < 0.6
    play(keeper, 60 if vsync else 10, 6, 10, vsync=vsync)
    assert keeper.scale == 0.9


@pytest.mark.parametrize(
    "machine", [{"own_ms": 28, "pixels_ms": 20}, {"own_ms": 6, "pixels_ms": 9, "hitches": 0.05}]
)
def test_a_slow_processor_or_a_hitch_never_lowers_it(machine):
    assert {scale for scale, _ in play(RateKeeper(60, 1.0), 60, **machine)} == {1.0}


def test_it_falls_no_further_than_a_slow_processor_can_use():
    keeper = RateKeeper(60, 1.0)
    play(keeper, 30, 28, 50)
    assert 0.7 <= keeper.scale <= 0.85


def test_a_fall_that_gains_nothing_is_undone_and_seldom_tried_again():
    frames = play(RateKeeper(60, 1.0), 300, 6, 0.5, other_ms=30)
    assert sum(scale < 1.0 for scale, _ in frames) < 0.02 * len(frames)
    assert frames[-1][0] == 1.0


def test_a_fall_that_gains_much_is_kept_even_if_it_is_not_enough():
    keeper = RateKeeper(60, 1.0)
    play(keeper, 10, 6, 100)
    assert {scale for scale, _ in play(keeper, 100, 6, 100)} == {0.5}


def test_it_steps_over_scales_that_are_slower_than_full_size():
    keeper = RateKeeper(60, 1.0, pays_from=0.65)
    frames = play(keeper, 5, 6, 20) + play(keeper, 10, 6, 10)
    assert {scale for scale, _ in frames} == {0.65, 1.0} and keeper.scale == 1.0
