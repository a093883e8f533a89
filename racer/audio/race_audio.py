"""One race, as heard from the karts that the cameras follow."""

from collections import deque
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from racer.audio import hearing, reactions
from racer.audio.battle import BattleProgramme
from racer.audio.catalogue import SEMITONES_FROM_F, TUNED_CUES, Effect
from racer.audio.driving import DrivingSounds
from racer.audio.far_sounds import FarSounds
from racer.audio.mixer import Direction
from racer.audio.music import HURRIED_RATE
from racer.audio.programme import Selection, SoundProgramme
from racer.audio.signals import Signals
from racer.audio.system import Audio
from racer.sim.events import Event, HazardGone, KartEvent, Shoved
from racer.sim.kart import KartState
from racer.sim.modes.battle.battle import Battle
from racer.sim.state import RaceState

_PROGRAMMES: dict[str, type[SoundProgramme]] = {Battle.name: BattleProgramme}  # by mode

_TICKS_REMEMBERED = 16  # more than a frame ever catches up on; what was skipped over is never heard
_RIVAL_GAIN = 0.6
_FAINTEST_GAIN = 0.12
_PAUSED_GAIN = 0.35


class _Playing(NamedTuple):
    gain: float
    rate: float
    at: Direction | None


class RaceAudio:
    def __init__(self, audio: Audio, state: RaceState) -> None:
        self.paused = False
        self._mixer, self._music, self._state = audio.effects, audio.music, state
        self._unheard: deque[Sequence[Event]] = deque(maxlen=_TICKS_REMEMBERED)
        self._hurried = False
        self._programme = _PROGRAMMES.get(state.setup.mode, SoundProgramme)(self._mixer, state)
        self._far_sounds = FarSounds(self._mixer, state, self._programme.sources())
        self._follow(())

    def on_tick(self, events: Sequence[Event]) -> None:
        self._unheard.append(events)

    def update(self, dt: float, *followed: int) -> None:
        """Every player hears what happens to them. Rivals and music go with the first still racing."""
        karts = [self._state.karts[kart] for kart in followed]
        kart = next((kart for kart in karts if kart.finish_time is None), karts[0])
        self._choose_music(kart, max(each.flow * (each.finish_time is None) for each in karts))
        # A pack of karts can open a whole row of boxes at once: one of each sound is enough.
        for cue, (gain, rate, at) in self._take_cues(karts).items():
            self._mixer.play(cue, gain, rate * self._into_key(cue), at)
        if self.paused:
            return
        self._programme.announce(karts)
        self._far_sounds.update(karts)
        if followed != self._followed:
            self._follow(followed)
        share = len(karts) ** -0.5  # so that four engines are about as loud as one
        rivals = [rival for rival in self._state.karts if rival.id not in followed]
        for each, (signals, driving) in zip(karts, self._sounds, strict=True):
            signals.update(each, self._state.tick)
            driving.update(each, dt, share, rivals if each is kart else [])

    def destroy(self) -> None:
        self._mixer.hush_loops()
        self._music.stop()

    def _follow(self, followed: tuple[int, ...]) -> None:
        mixer, state = self._mixer, self._state
        self._followed = followed
        self._sounds = [(Signals(mixer), DrivingSounds(mixer, state, kart)) for kart in followed]

    def _into_key(self, cue: Effect) -> float:
        """The rate at which it is in tune with the music."""
        if cue not in TUNED_CUES:
            return 1.0
        semitones = SEMITONES_FROM_F[self._programme.tune]
        return 2 ** (semitones / 12) * (HURRIED_RATE if self._hurried else 1.0)

    def _take_cues(self, karts: list[KartState]) -> dict[Effect, _Playing]:
        """The loudest of each sound since the last frame."""
        loudest: dict[Effect, _Playing] = {}
        while self._unheard:
            for event, kart in product(self._unheard.popleft(), karts):
                if cue := reactions.heard_by_driver(event, kart.id) or self._programme.news(event, kart):
                    loudest[cue] = _Playing(1.0, 1.0, None)
                nearness, at = self._locate(event, kart)
                if nearness <= _FAINTEST_GAIN:
                    continue
                for heard in filter(
                    None, (reactions.heard_nearby(event), self._programme.heard_nearby(event))
                ):
                    gain = heard.gain * nearness
                    if heard.cue not in loudest or gain > loudest[heard.cue].gain:
                        loudest[heard.cue] = _Playing(gain, heard.rate, at)
        return loudest

    def _locate(self, event: Event, kart: KartState) -> tuple[float, Direction | None]:
        if isinstance(event, HazardGone):
            return hearing.place(kart, event.x, event.y, event.z)
        involved = isinstance(event, Shoved) and event.other == kart.id
        if isinstance(event, KartEvent) and event.kart != kart.id and not involved:
            rival = self._state.karts[event.kart]
            nearness, at = hearing.place(kart, rival.x, rival.y, rival.z)
            return nearness * _RIVAL_GAIN, at
        return (1.0 if kart.finish_time is None else _RIVAL_GAIN), None

    def _choose_music(self, kart: KartState, flow: float) -> None:
        chosen = self._programme.music(kart) if self._state.tick >= 0 else Selection(None)
        self._hurried = chosen.hurried
        self._music.play(chosen.tune, min(chosen.gain, _PAUSED_GAIN if self.paused else 1.0), chosen.hurried)
        self._music.descant = max(flow, chosen.least_descant)
