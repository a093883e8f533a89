"""Which sounds a battle asks for, noted down in place of being played."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from racer.audio.arena import ARENA_VOICES
from racer.audio.catalogue import Cue, Loop
from racer.audio.mixer import Mixer
from racer.audio.music import Music
from racer.audio.race_audio import RaceAudio
from racer.sim import events
from racer.sim.arena_pieces.table import ARENA_KINDS
from racer.sim.items import ITEMS, ball
from racer.sim.modes.battle.score import HIDDEN_S, LAST_STRETCH_S, VERDICT_S, score_of
from racer.sim.tuning import DT, ticks
from racer.track.arena.design import Fountain, Tide, Wiper
from tests.support.battles import YARD, Bout, yard

END_S = 60.0


class Spectator:
    """Hears a battle whose clock and score the test sets by hand."""

    def __init__(self, seconds, arena=YARD, followed=(0,)):
        self.bout, self.followed = Bout(arena, colours=(0, 1, 2)), followed
        self.state, self.mixer, self.music = self.bout.state, Mock(Mixer), Mock(Music)
        self.state.tick = ticks(seconds)
        self.lead(0)
        self.audio = RaceAudio(SimpleNamespace(effects=self.mixer, music=self.music), self.state)

    def lead(self, colour):
        self.state.standings.sort(key=lambda kart: kart.entrant.colour != colour)
        score_of(self.state).by_colour = [100 + (each == colour) for each in range(4)]

    def frame(self, *happened, ticks_in_it=6):
        self.mixer.reset_mock()
        self.state.tick += ticks_in_it
        self.audio.on_tick(happened)
        self.audio.update(DT, *self.followed)
        return [call.args[0] for call in (*self.mixer.play.call_args_list, *self.mixer.hold.call_args_list)]

    def listen(self, seconds):
        """When each sound was asked for."""
        times = {}
        for _ in range(ticks(seconds) // 6):
            for effect in self.frame():
                times.setdefault(effect, []).append(round(self.state.time, 2))
        return times


def near(*times):
    return pytest.approx(list(times), abs=0.11)


def test_the_end_has_a_bell_ten_ticks_a_whistle_a_drum_roll_and_a_fanfare():
    heard = Spectator(25.0).listen(45.0)
    assert heard[Cue.LAST_STRETCH] == near(END_S - LAST_STRETCH_S)
    assert heard[Cue.LAST_SECONDS] == near(*range(50, 60))
    assert heard[Cue.WHISTLE] == near(END_S)
    assert END_S < heard[Loop.DRUM_ROLL][0] < END_S + 1.5
    assert heard[Loop.DRUM_ROLL][-1:] + heard[Cue.WIN] == near(END_S + VERDICT_S, END_S + VERDICT_S)


@pytest.mark.parametrize(
    ("winner", "followed", "cue"),
    [(1, (0,), Cue.FINISH), (1, (0, 1), Cue.WIN), (None, (0,), Cue.FINISH)],
    ids=["lost", "a friend won", "a draw"],
)
def test_the_fanfare_is_for_any_followed_karts_crew_and_waits_for_the_reveal(winner, followed, cue):
    spectator = Spectator(END_S, followed=followed)
    spectator.lead(winner)
    assert not {Cue.WIN, Cue.FINISH} & {*spectator.frame(events.Finished(1, 1), events.Finished(0, 2))}
    assert spectator.listen(7.0).keys() & {Cue.WIN, Cue.FINISH} == {cue}


def test_the_tune_grows_urgent_and_then_makes_way_for_the_reveal():
    spectator, asked = Spectator(0.0), []
    for seconds in (20, 35, 63, 70):
        spectator.state.tick = ticks(seconds)
        spectator.frame()
        tune, _, hurried = spectator.music.play.call_args.args
        asked.append((tune, hurried, spectator.music.descant))
    assert asked == [("battle", False, 0), ("battle", True, 1), (None, False, 0), ("menu", False, 0)]


def test_a_new_leader_is_announced_once_it_has_held_on():
    spectator, heard = Spectator(12.0), []
    for colour, seconds in ((1, 0.5), (0, 2), (1, 4), (0, 4)):
        spectator.lead(colour)
        times = spectator.listen(seconds)
        heard.append([cue for cue in (Cue.LEAD_WON, Cue.LEAD_LOST) for _ in times.get(cue, ())])
    assert heard == [[], [], [Cue.LEAD_LOST], [Cue.LEAD_WON]]


def test_nothing_that_is_heard_depends_on_a_hidden_score():
    def heard(leader):
        spectator = Spectator(END_S - HIDDEN_S)
        spectator.lead(leader)
        return spectator.listen(HIDDEN_S + VERDICT_S - 0.2), spectator.music.play.call_args_list

    assert heard(0) == heard(1)


def test_a_bigger_splash_has_a_bigger_sound():
    spectator, splashes = Spectator(5.0), {Cue.SPLASH_SMALL, Cue.SPLASH_MEDIUM, Cue.SPLASH_BIG}
    heard = [splashes & {*spectator.frame(events.Landed(0, impact))} for impact in (3.0, 6.0, 10.0, 20.0)]
    assert heard == [set(), {Cue.SPLASH_SMALL}, {Cue.SPLASH_MEDIUM}, {Cue.SPLASH_BIG}]


def test_every_kind_of_set_piece_has_a_voice():
    assert ARENA_VOICES.keys() == ARENA_KINDS.keys()


def test_the_fountain_and_the_tide_give_warning():
    pieces = Fountain(delay=15, period=10), Tide(low=-2, high=-1, delay=16)
    spectator = Spectator(1.0, yard(70, set_pieces=pieces))
    heard = spectator.listen(18.0)
    assert heard[Cue.FOUNTAIN_SWELL] == near(13.5) and heard[Cue.FOUNTAIN_POP] == near(15.0)
    assert heard[Cue.SPLASH_SMALL][:1] == near(16.0)
    assert heard[Cue.TIDE_CONCH] == near(14.6) and heard[Loop.TIDE_SURF][0] > 16.0


def test_the_wiper_squeaks_only_near_its_blade_and_not_after_the_whistle():
    spectator = Spectator(END_S - 0.5, yard(70, set_pieces=(Wiper(),)))
    spectator.bout.put(-28.0)
    assert Loop.WIPER_SQUEAK not in spectator.frame()
    spectator.bout.put(20.0, -3.0)
    assert Loop.WIPER_SQUEAK in spectator.frame()
    assert Loop.WIPER_SQUEAK not in spectator.frame(ticks_in_it=30)


def test_a_ball_is_heard_once_at_each_bounce():
    spectator, bounces = Spectator(5.0), []
    ITEMS[ball.NAME].use(spectator.bout.put(0.0), spectator.state, [])
    for _ in range(3 * ball.BOUNCE_TICKS + 2):
        spectator.bout.run(DT)
        if Cue.BALL_BOUNCE in spectator.frame(ticks_in_it=0):
            bounces.append(spectator.state.hazards[0].age_ticks / ball.BOUNCE_TICKS)
    assert bounces == [1, 2, 3]
