"""Rivals' taunts and sulks, as each player sees and hears them, and the mark on a cup's rival."""

from collections.abc import Sequence

from racer.audio.catalogue import VOICES
from racer.audio.mixer import Mixer
from racer.screens.presenter import Part
from racer.session.banter import Banter, Quip
from racer.sim.events import Event
from racer.sim.state import RaceState
from racer.ui.ceremony.speech import SPEECH_S, Speech
from racer.view.circuit.chase_view import ChaseView
from racer.view.protocols import View


class RivalReactions(Part):
    def __init__(self, mixer: Mixer, state: RaceState, players: Sequence[int], rival: int | None) -> None:
        self._mixer, self._state, self._rival = mixer, state, rival
        self._banters = [Banter(state, kart, rival) for kart in players]
        self._unsaid: dict[int, tuple[Quip, float]] = {}  # by view, with its time

    def on_show(self, view: View) -> None:
        """A view from high above shows no faces, and has no talk."""
        self._view = view if isinstance(view, ChaseView) else None
        self._speeches = []
        if self._view:
            self._view.mark_rival(self._rival)
            self._speeches = [Speech(it.anchor(-1, 0), len(view.viewports) > 1) for it in view.viewports]

    def on_tick(self, events: Sequence[Event]) -> None:
        for number, banter in enumerate(self._banters[: len(self._speeches)]):
            if quip := banter.on_tick(events):
                self._unsaid[number] = quip, self._state.time

    def on_frame(self, dt: float, blend: float) -> None:
        while self._view and self._unsaid:
            number, ((kart, mood), when) = self._unsaid.popitem()
            if self._state.time - when < SPEECH_S:
                entrant = self._state.karts[kart].entrant
                self._speeches[number].say(entrant, mood, kart == self._rival)
                self._view.show_mood(kart, mood)
                self._mixer.play(VOICES[entrant.animal, mood])
        for speech in self._speeches:
            speech.update(dt)
