"""What a kind of contest adds to the sounds of driving: its music, and the news of how it is going."""

from collections.abc import Sequence
from typing import NamedTuple

from racer.audio.catalogue import Cue, Loop, Tune
from racer.audio.far_sounds import Source
from racer.audio.mixer import Mixer
from racer.audio.reactions import Reaction
from racer.audio.set_pieces import sources_on
from racer.session.celebration import Celebration, celebration, celebration_of, is_out
from racer.session.close_finish import metres_to_go
from racer.sim.events import Event, Finished, LapDone
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState

FINISH_FANFARE_S = 2.8
_HURRY_FANFARE_S = 1.2
_UNDER_FANFARE_GAIN = 0.1
_CROWD_FROM_M, _CROWD_FADES_S = 220.0, 3.0
FANFARES = {
    Celebration.WIN: Cue.WIN,
    Celebration.PODIUM: Cue.FINISH,
    Celebration.RESPECTABLE: Cue.FINISH,
    Celebration.BEATEN: Cue.BEATEN,
}


class Selection(NamedTuple):
    tune: Tune | None
    gain: float = 1.0
    hurried: bool = False
    least_descant: float = 0.0  # flow brings in the rest


class SoundProgramme:
    """As it is here, it is for laps, or for anything else that each kart finishes in its own time."""

    def __init__(self, mixer: Mixer, state: RaceState) -> None:
        self._mixer, self._state = mixer, state

    @property
    def tune(self) -> Tune:
        return self._state.setup.ground.theme

    def sources(self) -> list[Source]:
        return sources_on(self._state.setup.ground)

    def music(self, kart: KartState) -> Selection:
        """After GO."""
        state = self._state
        if kart.finish_time is not None:
            return Selection("menu" if state.time > kart.finish_time + FINISH_FANFARE_S else None)
        if 0 < len(kart.lap_ends) == state.setup.rules.laps - 1:
            return self._hurrying(state.time - kart.lap_ends[-1])
        return Selection(self.tune)

    def news(self, event: Event, kart: KartState) -> Cue | None:
        """For that kart's driver alone."""
        laps = self._state.setup.rules.laps
        match event:
            case LapDone() if event.kart == kart.id and event.lap < laps:
                return Cue.FINAL_LAP if event.lap == laps - 1 else Cue.LAP
            case Finished() if event.kart == kart.id:
                by_place = celebration(event.position, len(self._state.karts))
                return FANFARES[Celebration.BEATEN if is_out(kart, self._state) else by_place]
        return None

    def heard_nearby(self, event: Event) -> Reaction | None:
        """On top of the sound that the event makes anywhere."""
        return None

    def announce(self, followed: Sequence[KartState]) -> None:
        """Plays what no event tells of. It is called on every frame but those of a pause."""
        if MODES[self._state.setup.mode].has_laps and (roar := max(map(self._roar_for, followed))) > 0.0:
            self._mixer.hold(Loop.CROWD, followed[0].id, roar)

    def _roar_for(self, kart: KartState) -> float:
        """The crowd swells as the line comes near, and stays loud only for the podium."""
        state = self._state
        if kart.finish_time is None:
            is_on_the_last_lap = len(kart.lap_ends) == state.setup.rules.laps - 1 and kart.distance > 0.0
            return is_on_the_last_lap * min(1.0 - metres_to_go(kart, state) / _CROWD_FROM_M, 1.0)
        is_cheered = celebration_of(kart, state) >= Celebration.PODIUM
        return is_cheered * (1.0 - (state.time - kart.finish_time) / _CROWD_FADES_S)

    def _hurrying(self, seconds: float) -> Selection:
        """That long after the call to hurry. The tune changes key while the call covers it."""
        gain = _UNDER_FANFARE_GAIN if seconds < _HURRY_FANFARE_S else 1.0
        return Selection(self.tune, gain, hurried=seconds > _HURRY_FANFARE_S / 2)
