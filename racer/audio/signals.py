"""Sounds for the followed driver that come from the kart's state, for which there is no event."""

from racer.audio.catalogue import Cue
from racer.audio.mixer import Mixer
from racer.geometry import clamp, lerp
from racer.sim import tuning
from racer.sim.kart import NEVER, KartState

_ROULETTE_GAP_TICKS = 5
_ROULETTE_SEMITONES = (0, 4, 7, 4, 9, 7)
_FAR_THREAT_GAP_TICKS, _NEAR_THREAT_GAP_TICKS = 22, 5
_DRAIN_REST_TICKS = tuning.ticks(2.5)  # patchy paint would otherwise gurgle all the way round


class Signals:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._roulette_clicks = self._flow_step = 0
        self._clicked_at = self._warned_at = self._drained_at = NEVER

    def update(self, kart: KartState, tick: int) -> None:
        if tick < max(self._clicked_at, self._warned_at, self._drained_at):  # the race has been put back
            self._clicked_at = self._warned_at = self._drained_at = NEVER
        if kart.finish_time is None:
            self._spin_roulette(kart, tick)
            self._warn(kart, tick)
            self._drain(kart, tick)

    def _spin_roulette(self, kart: KartState, tick: int) -> None:
        if not kart.roulette_ticks:
            if self._roulette_clicks and kart.item:
                self._mixer.play(Cue.ITEM_READY)
            self._roulette_clicks = 0
        elif tick - self._clicked_at >= _ROULETTE_GAP_TICKS:
            semitones = _ROULETTE_SEMITONES[self._roulette_clicks % len(_ROULETTE_SEMITONES)]
            self._mixer.play(Cue.ROULETTE, rate=2 ** (semitones / 12))
            self._roulette_clicks += 1
            self._clicked_at = tick

    def _warn(self, kart: KartState, tick: int) -> None:
        if kart.threat is None:
            return
        urgency = 1.0 - clamp(kart.threat_ticks / tuning.WARNING_TICKS, 0.0, 1.0)
        if tick - self._warned_at >= lerp(_FAR_THREAT_GAP_TICKS, _NEAR_THREAT_GAP_TICKS, urgency):
            self._mixer.play(Cue.THREAT, lerp(0.7, 1.0, urgency), lerp(1.0, 1.25, urgency))
            self._warned_at = tick

    def _drain(self, kart: KartState, tick: int) -> None:
        """Only flow that reached its top step is missed."""
        if (
            kart.flow_step < self._flow_step == tuning.FLOW_STEPS
            and tick - self._drained_at > _DRAIN_REST_TICKS
        ):
            self._mixer.play(Cue.DRAIN)
            self._drained_at = tick
        self._flow_step = kart.flow_step
