"""What each kind of set piece sounds like. They are big, so they carry further than karts do."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from racer.audio import hearing
from racer.audio.catalogue import Cue, Loop
from racer.audio.mixer import Direction, Mixer
from racer.geometry import clamp, lerp
from racer.sim.kart import KartState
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
from racer.sim.state import RaceState

_CARRY = 2.5  # times as far as a kart's sounds
_FAINTEST_GAIN = 0.06
_LONGEST_FRAME_S = 0.3  # what was skipped over is never heard
_WHOOSH_S = 0.6  # from its start to its loudest
_NO_KART = -1


class _Sound(NamedTuple):
    effect: Cue | Loop
    along: float
    offset: float = 0.0
    rate: float = 1.0


class _Frame(NamedTuple):
    before: float
    now: float
    state: RaceState
    listener: KartState

    def passes(self, moment: float, period: float) -> bool:
        """Whether it holds that moment, or one a whole number of periods from it."""
        return (self.now - moment) // period > (self.before - moment) // period


def _press(press: WorkingPress, frame: _Frame) -> Iterator[_Sound]:
    design = press.design
    for cue, early in ((Cue.PRESS_HISS, WARNING_S), (Cue.PRESS_SLAM, 0.0)):
        if frame.passes(design.delay - early, design.period):
            yield _Sound(cue, design.at, design.offset)


def _swing(swing: WorkingSwing, frame: _Frame) -> Iterator[_Sound]:
    design = swing.design
    if frame.passes(design.delay - _WHOOSH_S, design.period / 2):
        yield _Sound(Cue.SWING, design.at, design.offset)


def _crossing(crossing: WorkingCrossing, frame: _Frame) -> Iterator[_Sound]:
    travelling = crossing.trip(frame.now)[1] < 1.0
    if travelling or crossing.warning(frame.now, frame.state):
        yield _Sound(Loop.CROSSING_BELL, crossing.design.at)
    if travelling:
        yield _Sound(Loop.RUMBLE, crossing.design.at, crossing.bodies(frame.now, frame.state)[0].offset, 1.3)


def _boulders(piece: WorkingBoulders, frame: _Frame) -> Iterator[_Sound]:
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


def _belt(belt: WorkingBelt, frame: _Frame) -> Iterator[_Sound]:
    """From the part of it that is nearest."""
    place = frame.listener.place
    along = clamp(place.along, belt.start, belt.end) if place.route == belt.route else belt.start
    yield _Sound(Loop.BELT, along, belt.design.offset, 1.0 + belt.design.speed / 40.0)


def _turntable(turntable: WorkingTurntable, frame: _Frame) -> Iterator[_Sound]:
    yield _Sound(Loop.TURNTABLE, turntable.design.at, turntable.design.offset)


def _spring(spring: SetPiece[Any], frame: _Frame) -> Iterator[_Sound]:
    """Its boing comes with the event."""
    yield from ()


def _gate(gate: WorkingGate, frame: _Frame) -> Iterator[_Sound]:
    before, now = gate.shut(frame.before, frame.state), gate.shut(frame.now, frame.state)
    if gate.warning(frame.now, frame.state):
        yield _Sound(Loop.GATE_ALARM, gate.design.at)
    if 0.0 < now < 1.0:
        yield _Sound(Loop.GATE_CHAIN, gate.design.at)
    if before < now == 1.0:
        yield _Sound(Cue.GATE_CLANG, gate.design.at)


def _shower(shower: WorkingShower, frame: _Frame) -> Iterator[_Sound]:
    if frame.passes(shower.design.delay - WARNING_S, shower.design.period):
        yield _Sound(Cue.THUNDER, shower.start)
    if (front := shower.front(frame.now)) is not None:
        yield _Sound(Loop.RAIN, front)


def _vat(vat: WorkingVat, frame: _Frame) -> Iterator[_Sound]:
    design = vat.design
    for cue, early in ((Cue.VAT_GURGLE, WARNING_S), (Cue.VAT_SPLASH, 0.0)):
        if frame.passes(design.delay - early, design.period):
            yield _Sound(cue, design.at, design.offset)


VOICES: dict[str, Callable[[Any, _Frame], Iterator[_Sound]]] = {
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


class SetPieceSounds:
    def __init__(self, mixer: Mixer, state: RaceState) -> None:
        self._mixer, self._state = mixer, state
        self._heard_until = state.time
        self._pieces = [
            (
                it,
                it.road.point((it.start + it.end) / 2, 0.0),
                (it.end - it.start) / 2 + _CARRY * hearing.EARSHOT_M,
            )
            for it in set_pieces_on(state.setup.ground)
        ]

    def update(self, listeners: Sequence[KartState]) -> None:
        """Plays the loudest of each sound that any of them hears."""
        before, now = self._heard_until, self._state.time
        self._heard_until = now
        if not 0.0 <= now - before < _LONGEST_FRAME_S:
            before = now
        loudest: dict[Cue | Loop, tuple[float, float, Direction]] = {}
        for piece, middle, earshot in self._pieces:
            for kart in listeners:
                if math.dist(middle, (kart.x, kart.y, kart.z)) < earshot:
                    for sound in VOICES[piece.design.kind](piece, _Frame(before, now, self._state, kart)):
                        gain, at = _place(kart, piece.road.point(sound.along, sound.offset))
                        if gain > (loudest[sound.effect][0] if sound.effect in loudest else _FAINTEST_GAIN):
                            loudest[sound.effect] = gain, sound.rate, at
        for effect, (gain, rate, at) in loudest.items():
            if isinstance(effect, Loop):
                self._mixer.hold(effect, _NO_KART, gain, rate, at)
            else:
                self._mixer.play(effect, gain, rate, at)


def _place(kart: KartState, point: tuple[float, float, float]) -> tuple[float, Direction]:
    """As if it were nearer."""
    x, y, z = (lerp(own, its, 1.0 / _CARRY) for own, its in zip((kart.x, kart.y, kart.z), point, strict=True))
    return hearing.place(kart, x, y, z)
