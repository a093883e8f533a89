"""Sounds that follow from the race's time, such as a set piece's. They carry further than karts' do."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from racer.audio import hearing
from racer.audio.catalogue import Cue, Loop
from racer.audio.mixer import Direction, Mixer
from racer.geometry import lerp
from racer.sim.kart import KartState
from racer.sim.state import RaceState

_CARRY = 2.5  # times as far as a kart's sounds
FAR_EARSHOT_M = _CARRY * hearing.EARSHOT_M
NO_KART = -1
_FAINTEST_GAIN = 0.06
_LONGEST_FRAME_S = 0.3


class FarSound(NamedTuple):
    effect: Cue | Loop
    point: tuple[float, float, float]
    rate: float = 1.0
    gain: float = 1.0


class HeardFrame(NamedTuple):
    before: float
    now: float
    state: RaceState
    listener: KartState

    def passes(self, moment: float, period: float) -> bool:
        """Whether it holds that moment, or one a whole number of periods from it."""
        return (self.now - moment) // period > (self.before - moment) // period


Source = Callable[[HeardFrame], Iterable[FarSound]]


class RaceStopwatch:
    def __init__(self, state: RaceState) -> None:
        self._state, self._read_at = state, state.time
        self.has_jumped = False  # in the latest lap, on or back

    def lap(self) -> tuple[float, float]:
        """The race's time when it was last asked, and now. What was skipped over is never heard."""
        before, now = self._read_at, self._state.time
        self._read_at, self.has_jumped = now, not 0.0 <= now - before < _LONGEST_FRAME_S
        return now if self.has_jumped else before, now


class FarSounds:
    def __init__(self, mixer: Mixer, state: RaceState, sources: Sequence[Source]) -> None:
        self._mixer, self._state, self._sources = mixer, state, sources
        self._stopwatch = RaceStopwatch(state)

    def update(self, listeners: Sequence[KartState]) -> None:
        """Plays the loudest of each sound that any of them hears."""
        before, now = self._stopwatch.lap()
        loudest: dict[Cue | Loop, tuple[float, float, Direction]] = {}
        for kart in listeners:
            frame = HeardFrame(before, now, self._state, kart)
            for source in self._sources:
                for sound in source(frame):
                    nearness, at = _place(kart, sound.point)
                    gain = nearness * sound.gain
                    if gain > (loudest[sound.effect][0] if sound.effect in loudest else _FAINTEST_GAIN):
                        loudest[sound.effect] = gain, sound.rate, at
        for effect, (gain, rate, at) in loudest.items():
            if isinstance(effect, Loop):
                self._mixer.hold(effect, NO_KART, gain, rate, at)
            else:
                self._mixer.play(effect, gain, rate, at)


def _place(kart: KartState, point: tuple[float, float, float]) -> tuple[float, Direction]:
    """As if it were nearer."""
    x, y, z = (lerp(own, its, 1.0 / _CARRY) for own, its in zip((kart.x, kart.y, kart.z), point, strict=True))
    return hearing.place(kart, x, y, z)
