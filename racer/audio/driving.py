"""The sounds that last: engines, tyres, the ground and the air."""

from racer.audio import hearing
from racer.audio.catalogue import SURFACE_LOOPS, WORN_LOOPS, Effect, Loop
from racer.audio.mixer import Mixer
from racer.controls import FULL
from racer.geometry import approach, clamp, lerp
from racer.sim import tuning
from racer.sim.kart import KartState
from racer.sim.state import RaceState

# The hum is an engine's low harmonics and the growl its high ones, so they never cancel each other.
ENGINES = {
    tuning.LIGHT.name: (Loop.LIGHT_HUM, Loop.LIGHT_GROWL),
    tuning.MEDIUM.name: (Loop.MEDIUM_HUM, Loop.MEDIUM_GROWL),
    tuning.HEAVY.name: (Loop.HEAVY_HUM, Loop.HEAVY_GROWL),
}
_IDLE_RATE, _TOP_SPEED_RATE = 0.6, 1.6
_GRID_REVS = 0.6  # shares of top speed that the throttle is worth when the wheels have no work to do
_AIRBORNE_REVS = 0.08
_REVS_PER_S = 2.5
_COASTING_GROWL = 0.2
_CRUISING_LOAD = 0.6  # an engine at top speed eases off, which is kinder to the ear
_RIVALS_HEARD = 3
_RIVAL_FRAMES = 2 * _RIVALS_HEARD  # the longest that one can wait for its next turn
_RIVAL_GAIN = 0.4
_RIVAL_DETUNE = 0.012  # karts of one type at one speed would otherwise merge into one note
_FINISHED_GAIN = 0.35  # under the results


def engine_rate(revs: float) -> float:
    """The playback rate of an engine's loops, where 1 rev is top speed."""
    return lerp(_IDLE_RATE, _TOP_SPEED_RATE, revs)


def _growl_gain(kart: KartState, revs: float) -> float:
    pedal = max(0.0, kart.controls.throttle / FULL * (-1 if kart.speed < 0.0 else 1))
    load = 1.0 if kart.boosts else pedal * lerp(1.0, _CRUISING_LOAD, min(revs, 1.0) ** 4)
    return lerp(_COASTING_GROWL, 1.0, load)


def _wet_rate(kart: KartState) -> float:
    """It rises with flow, and goes on rising as a surge charges."""
    return 0.8 + 0.2 * kart.flow + 0.4 * kart.surge_ticks / tuning.SURGE_CHARGE_TICKS


class DrivingSounds:
    def __init__(self, mixer: Mixer, state: RaceState, kart_id: int) -> None:
        self._mixer, self._state = mixer, state
        self._top_speed = state.setup.rules.speed_class
        self._revs = abs(state.karts[kart_id].speed) / self._top_speed
        self._rivals_due: list[int] = []

    def update(self, kart: KartState, dt: float, gain: float, rivals: list[KartState]) -> None:
        """The nearest of `rivals` are heard too, round this kart."""
        gain *= 1.0 if kart.finish_time is None else _FINISHED_GAIN
        self._hold_engine(kart, gain, dt)
        self._hold_ground(kart, gain)
        self._hold_air(kart, gain)
        # Rivals take turns, one a frame: they are too quiet for the steps to be heard.
        if self._rivals_due:
            self._hold_rival(kart, self._state.karts[self._rivals_due.pop()], gain)
        else:
            self._rivals_due = [rival.id for rival in hearing.nearest_rivals(kart, rivals, _RIVALS_HEARD)]

    def _hold_engine(self, kart: KartState, gain: float, dt: float) -> None:
        revs = abs(kart.speed) / self._top_speed
        if kart.controls.throttle > 0:
            revs += _GRID_REVS if self._state.tick < 0 else 0.0 if kart.grounded else _AIRBORNE_REVS
        self._revs = approach(self._revs, revs, _REVS_PER_S * dt)
        hum, growl = ENGINES[kart.kind.name]
        rate = engine_rate(self._revs)
        self._mixer.hold(hum, kart.id, gain, rate)
        self._mixer.hold(growl, kart.id, gain * _growl_gain(kart, self._revs), rate)

    def _hold_rival(self, listener: KartState, rival: KartState, gain: float) -> None:
        nearness, at = hearing.place(listener, rival.x, rival.y, rival.z)
        shift = hearing.doppler(listener, rival) * (1.0 + _RIVAL_DETUNE * (rival.id % 8 - 3.5))
        revs = abs(rival.speed) / self._top_speed

        def hold(loop: Effect, share: float, rate: float) -> None:
            self._mixer.hold(loop, rival.id, gain * nearness * share, rate * shift, at, _RIVAL_FRAMES)

        hum, growl = ENGINES[rival.kind.name]
        hold(hum, _RIVAL_GAIN, engine_rate(revs))
        hold(growl, _RIVAL_GAIN * _growl_gain(rival, revs), engine_rate(revs))
        if rival.drift.side and rival.grounded:
            hold(Loop.TYRES, _RIVAL_GAIN, 1.0)
        if rival.rolling:
            hold(Loop.ROLLER, 1.0, 1.0)
        for item in rival.worn.keys() & WORN_LOOPS:
            hold(WORN_LOOPS[item], 1.0, 1.0)

    def _hold_ground(self, kart: KartState, gain: float) -> None:
        if not kart.grounded or kart.rescue_ticks:
            return
        hold = self._mixer.hold
        pace = clamp(abs(kart.speed) / self._top_speed, 0.0, 1.0)
        sliding = bool(kart.drift.side or kart.spin_ticks)
        if sound := kart.surface.sound:
            rate = lerp(sound.rate_at_rest, sound.rate_at_top_speed, pace)
            hold(SURFACE_LOOPS[kart.surface], kart.id, gain * sound.gain(pace, sliding), rate)
        elif sliding:
            tightness = (1.0 + kart.steer * kart.drift.side) / 2
            rate = 0.88 + 0.08 * tightness + 0.05 * kart.drift.tier
            hold(Loop.TYRES, kart.id, gain * pace * lerp(0.6, 1.0, tightness), rate)
        if kart.own_paint_ticks:
            hold(Loop.WET_PAINT, kart.id, gain * pace * lerp(0.35, 1.0, kart.flow), _wet_rate(kart))
        if kart.stealing_ticks and kart.drift.side:
            hold(Loop.SLURP, kart.id, gain, 1.0 + 0.08 * kart.drift.tier)
        if kart.is_sticking:
            hold(Loop.GOO, kart.id, gain * pace, lerp(0.7, 1.0, pace))
        if kart.rolling:
            hold(Loop.ROLLER, kart.id, gain)

    def _hold_air(self, kart: KartState, gain: float) -> None:
        if kart.boosts:
            self._mixer.hold(Loop.FLAME, kart.id, gain)
        for item in kart.worn.keys() & WORN_LOOPS:
            self._mixer.hold(WORN_LOOPS[item], kart.id, gain)
        if kart.slipstream_ticks:
            charge = kart.slipstream_ticks / tuning.SLIPSTREAM_CHARGE_TICKS
            self._mixer.hold(Loop.WIND, kart.id, gain * charge, 0.8 + 0.6 * charge)
