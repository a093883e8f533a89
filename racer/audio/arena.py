"""What moves in an arena and is heard from afar: each kind of set piece, the ball and the cloud."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from racer.audio.catalogue import Cue, Loop
from racer.audio.far_sounds import FarSound, HeardFrame
from racer.geometry import clamp, lerp
from racer.sim.arena_pieces import fountain as showers
from racer.sim.arena_pieces.fountain import WorkingFountain
from racer.sim.arena_pieces.rides import WorkingRoundabout, WorkingTrampoline
from racer.sim.arena_pieces.table import pieces_in
from racer.sim.arena_pieces.tide import WorkingTide
from racer.sim.arena_pieces.wiper import WorkingWiper
from racer.sim.grounds.arena import arena_of
from racer.sim.items import ball, cloud
from racer.sim.modes.battle.score import seconds_left
from racer.sim.set_pieces.piece import WARNING_S
from racer.sim.tuning import DT
from racer.track.arena.arena import SOLID

_SURF_FADES_UP_M = 4.0  # above high water
_SQUEAK_FADES_M = 25.0  # the blade is low and quiet, and a squeak should mean that it is time to hop
_BLOB_GAIN = 0.7


def _fountain(fountain: WorkingFountain, frame: HeardFrame) -> Iterator[FarSound]:
    design, spout = fountain.design, (fountain.x, fountain.y, fountain.z)
    shower, into = fountain.shower(frame.now)
    if shower >= -1 and frame.passes(design.delay - WARNING_S, design.period):
        yield FarSound(Cue.FOUNTAIN_SWELL, spout)
    if shower < 0 or into >= showers.RINSED_AT_TICK * DT:
        return
    if frame.passes(design.delay, design.period):
        yield FarSound(Cue.FOUNTAIN_POP, spout)
    if into < showers.BLOBS * showers.BLOB_TICKS * DT:
        yield FarSound(Loop.FOUNTAIN_GUSH, spout)
    # One blob in three, which leaves the mixer room for other things.
    landing_s, gap_s = showers.FLIGHT_TICKS * DT, 3 * showers.BLOB_TICKS * DT
    if into >= landing_s and frame.passes(frame.now - into + landing_s, gap_s):
        number = 3 * int((into - landing_s) / gap_s)
        if (blob := fountain.blob(shower, number)).z != SOLID:
            yield FarSound(Cue.SPLASH_SMALL, (blob.x, blob.y, blob.z), 0.85 + 0.07 * (number % 5), _BLOB_GAIN)


def _wiper(wiper: WorkingWiper, frame: HeardFrame) -> Iterator[FarSound]:
    """It squeaks from the part of its blade that is nearest."""
    if frame.now <= 0.0:
        return
    if frame.passes(0.0, 1.0):
        yield FarSound(Cue.WIPER_TOCK, (wiper.x, wiper.y, wiper.z), 1.0 if int(frame.now) % 2 else 1.25)
    kart, bearing = frame.listener, wiper.bearing(frame.now)
    cos, sin = math.cos(bearing), math.sin(bearing)
    out = clamp((kart.x - wiper.x) * cos + (kart.y - wiper.y) * sin, 0.0, wiper.design.length)
    nearest = wiper.x + out * cos, wiper.y + out * sin, wiper.z
    gain = 1.0 - math.dist(nearest, (kart.x, kart.y, kart.z)) / _SQUEAK_FADES_M
    yield FarSound(Loop.WIPER_SQUEAK, nearest, gain=gain)


def _tide(tide: WorkingTide, frame: HeardFrame) -> Iterator[FarSound]:
    """It is all round, and louder for a kart that is lower."""
    design, kart = tide.design, frame.listener
    here = kart.x, kart.y, kart.z
    if tide.warning(frame.now) and not tide.warning(frame.before):
        yield FarSound(Cue.TIDE_CONCH, here)
    if (level := tide.level(frame.now)) > design.low:
        risen = (level - design.low) / (design.high - design.low)
        lowness = 1.0 - clamp((kart.z - design.high) / _SURF_FADES_UP_M, 0.0, 1.0)
        yield FarSound(Loop.TIDE_SURF, here, lerp(0.8, 1.1, risen), risen**0.5 * lerp(0.4, 1.0, lowness))


def _trampoline(trampoline: WorkingTrampoline, frame: HeardFrame) -> Iterator[FarSound]:
    """Its boing comes with the event."""
    yield from ()


def _roundabout(roundabout: WorkingRoundabout, frame: HeardFrame) -> Iterator[FarSound]:
    yield FarSound(Loop.ROUNDABOUT, (roundabout.x, roundabout.y, roundabout.z))


def _hazards(frame: HeardFrame) -> Iterator[FarSound]:
    for hazard in frame.state.hazards:
        at, thrown_at = (hazard.x, hazard.y, hazard.z), frame.now - hazard.age_ticks * DT
        if hazard.kind == cloud.NAME and hazard.age_ticks > cloud.RISE_TICKS:
            yield FarSound(Loop.RAIN, at)
        elif hazard.kind == ball.NAME and frame.passes(thrown_at - DT / 2, ball.BOUNCE_TICKS * DT):
            yield FarSound(Cue.BALL_BOUNCE, at, 1.0 + 0.03 * (hazard.age_ticks // ball.BOUNCE_TICKS))


ARENA_VOICES: dict[str, Callable[[Any, HeardFrame], Iterator[FarSound]]] = {
    "fountain": _fountain,
    "wiper": _wiper,
    "tide": _tide,
    "trampoline": _trampoline,
    "roundabout": _roundabout,
}


def arena_sounds(frame: HeardFrame) -> Iterator[FarSound]:
    """They stop with the whistle, and leave the reveal to the drum."""
    if seconds_left(frame.state):
        yield from _hazards(frame)
        for piece in pieces_in(arena_of(frame.state)):
            yield from ARENA_VOICES[piece.design.kind](piece, frame)
