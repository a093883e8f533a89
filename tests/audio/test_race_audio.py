"""Which sounds a race asks for, noted down in place of being played."""

from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from racer.audio.catalogue import FLOW_CUES, HIT_CUES, SURFACE_LOOPS, Cue, Loop
from racer.audio.hearing import doppler
from racer.audio.mixer import Mixer
from racer.audio.music import HURRIED_RATE, Music
from racer.audio.race_audio import RaceAudio
from racer.sim import events
from racer.sim.items import ITEMS
from racer.sim.tuning import DT, ROULETTE_TICKS, WARNING_TICKS, Boost
from racer.track.surfaces import ICE, ROAD, VERGE
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval


class Listener:
    def __init__(self, karts=2, players=(0,), **rules):
        self.players = players
        self.scene = Scene(oval(), karts, **rules)
        self.kart, self.state = self.scene.kart, self.scene.state
        self.effects, self.music = Mock(Mixer), Mock(Music)
        self.race = RaceAudio(SimpleNamespace(effects=self.effects, music=self.music), self.state)

    def frame(self, *happened):
        """The cues that one frame plays."""
        self.effects.reset_mock()
        self.state.tick += 1
        self.race.on_tick(happened)
        self.race.update(DT, *self.players)
        return [call.args[0] for call in self.effects.play.call_args_list]

    def loops(self):
        """The gain of each loop that one frame holds, by loop and kart."""
        self.frame()
        return {call.args[:2]: call.args[2] for call in self.effects.hold.call_args_list}


def test_every_item_has_a_sound_of_its_own():
    listener = Listener()
    assert len({listener.frame(events.ItemUsed(0, item))[0] for item in ITEMS}) == len(ITEMS)
    assert listener.frame(events.Struck(0, "dart", 1, False)) == [HIT_CUES["dart"]]
    assert listener.frame(events.Struck(0, "dart", 1, True)) == [Cue.BLOCK]
    assert Cue.SCORED in listener.frame(events.Struck(1, "dart", 0, False))


def test_a_harder_hit_is_louder():
    listener = Listener()
    gains = []
    for impact in (3.0, 8.0, 15.0):
        listener.frame(events.HitWall(0, impact))
        gains.append(listener.effects.play.call_args.args[1])
    assert gains[0] < gains[1] < gains[2]


def test_a_rivals_news_and_distant_bumps_are_not_heard():
    listener = Listener()
    assert listener.frame(events.TierReached(1, 2), events.LapDone(1, 1, 40.0), events.Finished(1, 1)) == []
    assert listener.frame(events.HitWall(1, 20.0)) == [Cue.WALL]
    listener.scene.put(200.0, kart=1)
    assert listener.frame(events.HitWall(1, 20.0)) == []


def test_laps_and_the_finish():
    listener = Listener(karts=8, laps=3)
    assert [listener.frame(events.LapDone(0, lap, 40.0)) for lap in (1, 2, 3)] == [
        [Cue.LAP],
        [Cue.FINAL_LAP],
        [],
    ]
    fanfares = [listener.frame(events.Finished(0, place)) for place in (1, 2, 7)]
    assert fanfares == [[Cue.WIN], [Cue.FINISH], [Cue.BEATEN]]


def test_the_crowd_swells_toward_the_last_line_only():
    listener = Listener(laps=2)
    length, roars = listener.state.track.length, []
    for lap_ends, short_m in (([], length + 20), ([40.0], 150), ([40.0], 20)):
        listener.kart.lap_ends[:], listener.kart.distance = lap_ends, 2 * length - short_m
        roars.append(listener.loops().get((Loop.CROWD, 0), 0.0))
    assert 0.0 == roars[0] < roars[1] < roars[2] <= 1.0


def test_the_music_hurries_on_the_last_lap_and_calms_for_the_results():
    listener = Listener(laps=2)
    theme = listener.state.track.design.theme
    listener.frame()
    listener.music.play.assert_called_with(theme, 1.0, False)
    listener.kart.lap_ends.append(1.0)
    listener.frame()
    listener.music.play.assert_called_with(theme, 1.0, True)
    listener.kart.finish_time = 2.0
    listener.frame()
    listener.music.play.assert_called_with("menu", 1.0, False)


def test_the_warning_quickens():
    listener = Listener()
    beeps = []
    for left in range(WARNING_TICKS, 0, -1):
        listener.kart.threat, listener.kart.threat_ticks = "dart", left
        if Cue.THREAT in listener.frame():
            beeps.append(left)
    gaps = [earlier - later for earlier, later in pairwise(beeps)]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 2 * gaps[-1]


def test_the_roulette_clicks_and_then_chimes_once():
    listener = Listener()
    listener.kart.item, heard = "turbo", []
    for left in range(ROULETTE_TICKS, -20, -1):
        listener.kart.roulette_ticks = max(left, 0)
        heard += listener.frame()
    assert heard == [Cue.ROULETTE] * 11 + [Cue.ITEM_READY]


def test_the_throttle_opens_the_engines_tone():
    listener = Listener()
    listener.scene.put(20.0, speed=10.0)
    coasting = listener.loops()[Loop.MEDIUM_GROWL, 0]
    listener.kart.controls = GAS
    assert listener.loops()[Loop.MEDIUM_GROWL, 0] > 3 * coasting


@pytest.mark.parametrize(
    ("surface", "loop"), [(ROAD, Loop.TYRES), (VERGE, SURFACE_LOOPS[VERGE]), (ICE, SURFACE_LOOPS[ICE])]
)
def test_a_drift_sounds_of_its_surface(surface, loop):
    listener = Listener()
    kart = listener.scene.put(20.0, speed=20.0)
    kart.surface, kart.drift.side = surface, 1
    assert listener.loops()[loop, 0] > 0.5


def test_only_the_nearest_rivals_are_heard_and_nobody_when_paused():
    listener = Listener(karts=24)
    assert {kart for _frame in range(8) for _, kart in listener.loops()} == {0, 1, 2, 3}
    listener.race.paused = True
    assert listener.loops() == {}


def test_each_player_of_a_split_screen_hears_their_own_engine_and_warning():
    alone, shared = Listener(karts=3), Listener(karts=3, players=(0, 1))
    second = shared.scene.put(200.0, kart=1)
    loops = shared.loops()
    assert loops[Loop.MEDIUM_HUM, 0] == loops[Loop.MEDIUM_HUM, 1] < alone.loops()[Loop.MEDIUM_HUM, 0]
    assert {kart for _frame in range(4) for _, kart in shared.loops()} == {0, 1, 2}
    second.threat, second.threat_ticks = "dart", WARNING_TICKS
    assert shared.frame() == [Cue.THREAT]


def test_what_was_skipped_over_is_not_played():
    listener = Listener()
    listener.race.on_tick([events.Countdown(0)])
    for _ in range(5000):
        listener.race.on_tick([events.Hopped(0)])
    assert listener.frame() == [Cue.HOP]


def test_the_countdown_ends_on_another_note():
    listener = Listener()
    assert [listener.frame(events.Countdown(number)) for number in (1, 0)] == [[Cue.COUNT], [Cue.GO]]


@pytest.mark.parametrize("offset", [-4.0, 4.0])
def test_a_rival_is_heard_on_its_own_side(offset):
    listener = Listener()
    listener.scene.put(20)
    listener.scene.put(20, offset, kart=1)
    assert listener.frame(events.Hopped(1)) == [Cue.HOP]
    assert listener.effects.play.call_args.args[3][0] == pytest.approx(offset)


def test_an_engine_is_higher_as_it_nears_and_lower_as_it_leaves():
    scene = Scene(oval(), 2)
    me = scene.put(50)
    nearing, leaving = (doppler(me, scene.put(along, speed=20, kart=1)) for along in (30, 70))
    assert 0.8 < leaving < 0.95 and 1.05 < nearing < 1.2


def test_each_step_of_flow_has_its_note_for_its_driver_alone():
    listener = Listener()
    assert [listener.frame(events.FlowRose(0, step)) for step in (1, 2, 3)] == [[cue] for cue in FLOW_CUES]
    assert listener.frame(events.FlowRose(1, 2)) == []
    assert listener.frame(events.Boosted(0, Boost.SURGE, 60)) == [Cue.SURGE]


def test_flows_notes_go_up_with_the_tune_on_the_last_lap():
    listener, rates = Listener(laps=2), []
    for listener.kart.lap_ends in ([], [1.0]):
        listener.frame(events.FlowRose(0, 1))
        rates.append(listener.effects.play.call_args.args[2])
    assert rates[1] == pytest.approx(rates[0] * HURRIED_RATE)


def test_wet_tyres_and_the_descant_swell_with_flow():
    listener, gains, descants = Listener(), [], []
    kart = listener.scene.put(20.0, speed=20.0)
    kart.own_paint_ticks = 5
    for kart.flow in (0.1, 0.5, 1.0):
        gains.append(listener.loops()[Loop.WET_PAINT, 0])
        descants.append(listener.music.descant)
    assert gains == sorted(gains) and gains[-1] > 2 * gains[0]
    assert descants == [0.1, 0.5, 1.0]


def test_stealing_slurps():
    listener = Listener()
    kart = listener.scene.put(20.0, speed=20.0)
    kart.drift.side = 1
    assert (Loop.SLURP, 0) not in listener.loops()
    kart.stealing_ticks = 5
    assert listener.loops()[Loop.SLURP, 0] > 0.5


def test_a_rivals_paint_squelches_unless_the_kart_drifts_over_it():
    listener = Listener()
    kart = listener.scene.put(20.0, speed=20.0)
    kart.on_rival_paint = True
    assert listener.loops()[Loop.GOO, 0] > 0.5
    kart.drift.side = 1
    assert (Loop.GOO, 0) not in listener.loops()


def test_full_flow_is_heard_to_drain_and_again_only_after_a_while():
    listener, drains = Listener(), []
    for reached, frames in ((0.5, 10), (1.0, 10), (1.0, 10), (1.0, 200)):
        heard = []
        for listener.kart.flow in [reached] * frames + [0.3, 0.0]:
            heard += listener.frame()
        drains.append(heard.count(Cue.DRAIN))
    assert drains == [0, 1, 0, 1]


def test_the_music_is_quieter_in_a_pause():
    listener, gains = Listener(), []
    for paused in (False, True):
        listener.race.paused = paused
        listener.frame()
        gains.append(listener.music.play.call_args.args[1])
    assert 0 < gains[1] < gains[0] / 2
