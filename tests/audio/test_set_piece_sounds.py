"""Set pieces are heard in time, from where they are, and only while the race runs."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from racer.audio.catalogue import Cue, Loop
from racer.audio.mixer import Mixer
from racer.audio.music import Music
from racer.audio.race_audio import RaceAudio
from racer.audio.set_pieces import VOICES
from racer.sim.events import Sprung
from racer.sim.set_pieces.table import KINDS
from racer.sim.tuning import DT, ticks
from racer.track.set_pieces import Boulders, Crossing, Shower, StampingPress, Vat
from tests.support.racing import Scene
from tests.support.tracks import oval


class Bystander:
    """Parked on the oval, five seconds into the race."""

    def __init__(self, piece, along):
        self.scene = Scene(oval(set_pieces=(piece,)))
        self.scene.put(along)
        self.state, self.mixer = self.scene.state, Mock(Mixer)
        self.state.tick = ticks(5.0)
        self.race = RaceAudio(SimpleNamespace(effects=self.mixer, music=Mock(Music)), self.state)

    def frame(self, ticks_in_it=1, events=()):
        """The last argument that each sound was given, which is its direction."""
        self.mixer.reset_mock()
        self.state.tick += ticks_in_it
        self.race.on_tick(events)
        self.race.update(DT, 0)
        calls = [*self.mixer.play.call_args_list, *self.mixer.hold.call_args_list]
        return {call.args[0]: call.args[-1] for call in calls}

    def times_of(self, effect, seconds, ticks_a_frame=1):
        frames = range(ticks(seconds) // ticks_a_frame)
        return [self.state.time for _ in frames if effect in self.frame(ticks_a_frame)]


def test_every_kind_has_a_voice():
    assert VOICES.keys() == KINDS.keys()


@pytest.mark.parametrize(
    ("piece", "warning"),
    [
        (StampingPress(at=100, period=10), Cue.PRESS_HISS),
        (Crossing(at=100, period=10), Loop.CROSSING_BELL),
        (Boulders(at=90, length=10, period=10), Cue.BOULDER_FALL),
        (Shower(at=100, period=10), Cue.THUNDER),
        (Vat(at=100, period=10), Cue.VAT_GURGLE),
    ],
)
def test_a_warning_is_heard_sixty_metres_off_and_over_a_second_ahead(piece, warning):
    heard = [time for time in Bystander(piece, 40.0).times_of(warning, 5.0) if time > 7.0]
    assert 8.4 < heard[0] < 9.0


@pytest.mark.parametrize("ticks_a_frame", [1, 7])
def test_a_press_slams_once_as_it_lands_at_any_frame_rate(ticks_a_frame):
    slams = Bystander(StampingPress(at=100, delay=1.0), 80.0).times_of(Cue.PRESS_SLAM, 9.0, ticks_a_frame)
    assert slams == pytest.approx([9.0, 13.0], abs=ticks_a_frame * DT)


def test_a_rumble_comes_from_the_boulders_side():
    right, ahead, _ = Bystander(Boulders(at=60, offset=4), 50.0).frame()[Loop.RUMBLE]
    assert 0.0 < right < ahead


def test_nothing_is_heard_from_afar_in_a_pause_or_of_what_was_skipped():
    assert Bystander(StampingPress(at=140), 10.0).times_of(Cue.PRESS_SLAM, 5.0) == []
    assert Cue.PRESS_SLAM not in Bystander(StampingPress(at=100), 90.0).frame(ticks(10.0))
    bystander = Bystander(Crossing(at=100), 90.0)
    assert Loop.CROSSING_BELL in bystander.frame()
    bystander.race.paused = True
    assert bystander.frame(0) == {}


def test_a_spring_goes_boing():
    assert Cue.BOING in Bystander(StampingPress(at=140), 10.0).frame(events=[Sprung(0)])
