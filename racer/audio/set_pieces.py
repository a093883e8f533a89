"""What each kind of set piece on a track sounds like."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from racer.audio.catalogue import Cue, Loop
from racer.audio.far_sounds import FAR_EARSHOT_M, FarSound, HeardFrame, Source
from racer.geometry import clamp
from racer.sim.grounds.ground import Ground
from racer.sim.set_pieces import boulders
from racer.sim.set_pieces.boulders import WorkingBoulders
from racer.sim.set_pieces.crossing import WorkingCrossing
from racer.sim.set_pieces.floors import WorkingBelt, WorkingTurntable
from racer.sim.set_pieces.gate import WorkingGate
from racer.sim.set_pieces.paintworks import WorkingShower, WorkingVat
from racer.sim.set_pieces.piece import WARNING_S, SetPiece
from racer.sim.set_pieces.press import WorkingPress
from racer.sim.set_pieces.swing import WorkingSwing
from racer.sim.set_pieces.table import set_pieces_on

_WHOOSH_S = 0.6  # from its start to its loudest


class _Sound(NamedTuple):
    effect: Cue | Loop
    along: float
    offset: float = 0.0
    rate: float = 1.0


def _press(press: WorkingPress, frame: HeardFrame) -> Iterator[_Sound]:
    design = press.design
    for cue, early in ((Cue.PRESS_HISS, WARNING_S), (Cue.PRESS_SLAM, 0.0)):
        if frame.passes(design.delay - early, design.period):
            yield _Sound(cue, design.at, design.offset)


def _swing(swing: WorkingSwing, frame: HeardFrame) -> Iterator[_Sound]:
    design = swing.design
    if frame.passes(design.delay - _WHOOSH_S, design.period / 2):
        yield _Sound(Cue.SWING, design.at, design.offset)


def _crossing(crossing: WorkingCrossing, frame: HeardFrame) -> Iterator[_Sound]:
    travelling = crossing.trip(frame.now)[1] < 1.0
    if travelling or crossing.warning(frame.now, frame.state):
        yield _Sound(Loop.CROSSING_BELL, crossing.design.at)
    if travelling:
        yield _Sound(Loop.RUMBLE, crossing.design.at, crossing.bodies(frame.now, frame.state)[0].offset, 1.3)


def _boulders(piece: WorkingBoulders, frame: HeardFrame) -> Iterator[_Sound]:
    design = piece.design
    for cue, late, along in (
        (Cue.BOULDER_FALL, -WARNING_S, piece.end),
        (Cue.BOULDER_LAND, 0.0, piece.end),
        (Cue.BOULDER_BURST, design.length / boulders.SPEED, piece.start),
    ):
        if frame.passes(design.delay + late, design.period):
            yield _Sound(cue, along, design.offset)
    for body in piece.bodies(frame.now, frame.state):
        if not body.height:
            yield _Sound(Loop.RUMBLE, body.along, body.offset)


def _belt(belt: WorkingBelt, frame: HeardFrame) -> Iterator[_Sound]:
    """From the part of it that is nearest."""
    place = frame.listener.place
    along = clamp(place.along, belt.start, belt.end) if place.route == belt.route else belt.start
    yield _Sound(Loop.BELT, along, belt.design.offset, 1.0 + belt.design.speed / 40.0)


def _turntable(turntable: WorkingTurntable, frame: HeardFrame) -> Iterator[_Sound]:
    yield _Sound(Loop.TURNTABLE, turntable.design.at, turntable.design.offset)


def _spring(spring: SetPiece[Any], frame: HeardFrame) -> Iterator[_Sound]:
    """Its boing comes with the event."""
    yield from ()


def _gate(gate: WorkingGate, frame: HeardFrame) -> Iterator[_Sound]:
    before, now = gate.shut(frame.before, frame.state), gate.shut(frame.now, frame.state)
    if gate.warning(frame.now, frame.state):
        yield _Sound(Loop.GATE_ALARM, gate.design.at)
    if 0.0 < now < 1.0:
        yield _Sound(Loop.GATE_CHAIN, gate.design.at)
    if before < now == 1.0:
        yield _Sound(Cue.GATE_CLANG, gate.design.at)


def _shower(shower: WorkingShower, frame: HeardFrame) -> Iterator[_Sound]:
    if frame.passes(shower.design.delay - WARNING_S, shower.design.period):
        yield _Sound(Cue.THUNDER, shower.start)
    if (front := shower.front(frame.now)) is not None:
        yield _Sound(Loop.RAIN, front)


def _vat(vat: WorkingVat, frame: HeardFrame) -> Iterator[_Sound]:
    design = vat.design
    for cue, early in ((Cue.VAT_GURGLE, WARNING_S), (Cue.VAT_SPLASH, 0.0)):
        if frame.passes(design.delay - early, design.period):
            yield _Sound(cue, design.at, design.offset)


VOICES: dict[str, Callable[[Any, HeardFrame], Iterator[_Sound]]] = {
    "press": _press,
    "swing": _swing,
    "crossing": _crossing,
    "boulders": _boulders,
    "belt": _belt,
    "turntable": _turntable,
    "spring": _spring,
    "gate": _gate,
    "shower": _shower,
    "vat": _vat,
}


def sources_on(ground: Ground) -> list[Source]:
    return [_source(piece) for piece in set_pieces_on(ground)]


def _source(piece: SetPiece[Any]) -> Source:
    middle = piece.road.point((piece.start + piece.end) / 2, 0.0)
    earshot = (piece.end - piece.start) / 2 + FAR_EARSHOT_M

    def sounds(frame: HeardFrame) -> Iterator[FarSound]:
        kart = frame.listener
        if math.dist(middle, (kart.x, kart.y, kart.z)) < earshot:
            for sound in VOICES[piece.design.kind](piece, frame):
                yield FarSound(sound.effect, piece.road.point(sound.along, sound.offset), sound.rate)

    return sounds
