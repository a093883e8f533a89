"""When rivals speak, when a finish is close, and what a result deserves."""

from itertools import pairwise

import pytest

from racer.ai.characters import SKETCHES
from racer.ai.roster import CAST
from racer.session import RaceOptions, Session
from racer.session.banter import FIRST_WORD_S, QUIET_S, Banter, Quip
from racer.session.celebration import Celebration, celebration, celebration_of
from racer.session.close_finish import is_neck_and_neck
from racer.sim.events import Struck
from racer.sim.rules import standings
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from tests.support.racing import Scene
from tests.support.tracks import shipped


@pytest.fixture
def scene():
    made = Scene(shipped("marigold-harbour"), karts=6, laps=1)
    made.state.tick = ticks(FIRST_WORD_S + 1)
    line_up(made, 100, 90, 60, 50, 40, 30)
    return made


def line_up(scene, *distances):
    for kart, distance in zip(scene.karts, distances, strict=False):
        kart.distance, kart.speed = distance, 25.0
    standings.rank(scene.state, standings.by_progress)


def heard(scene, banter, seconds):
    quips = []
    for _ in range(ticks(seconds)):
        scene.state.tick += 1
        quips.append(banter.on_tick([]))
    return [quip for quip in quips if quip]


def test_each_of_the_cast_has_words_of_their_own():
    lines = [line for character in CAST for line in SKETCHES[character.animal]]
    assert all(lines) and len(set(lines)) == 4 * len(CAST)


def test_a_pass_is_remarked_on_once_it_has_held(scene):
    banter = Banter(scene.state, 0)
    line_up(scene, 100, 101)
    assert not heard(scene, banter, 0.4)
    line_up(scene, 100, 99)
    assert not heard(scene, banter, 2)
    line_up(scene, 100, 105)
    assert heard(scene, banter, 2) == [Quip(1, "taunt")]


@pytest.mark.parametrize(
    ("event", "quip"),
    [
        (Struck(0, "dart", 2, False), Quip(2, "taunt")),
        (Struck(2, "dart", 0, False), Quip(2, "sulk")),
        (Struck(0, "dart", 2, True), None),
        (Struck(3, "dart", 2, False), None),
    ],
)
def test_only_a_hit_that_lands_between_you_is_remarked_on(scene, event, quip):
    assert Banter(scene.state, 0).on_tick([event]) == quip


def test_rivals_speak_seldom_in_a_real_race_and_the_rival_has_the_last_word():
    track = shipped("marigold-harbour")
    options = RaceOptions(karts=6, rules=Rules(laps=1), seed=2, skill=0.5, stand_in=1.0)
    session = Session(options.setup_on(track), computed_line(track), options)
    state, said = session.state, []
    me, rival = state.karts[state.setup.players[0]], state.karts[0]
    banter = Banter(state, me.id, rival.id)
    while me.finish_time is None:
        if quip := banter.on_tick(session.step()):
            said.append((state.time, quip))
    *racing, (_, last_word) = said
    times = [time for time, _ in racing]
    assert times and times[0] >= FIRST_WORD_S and all(b - a >= QUIET_S for a, b in pairwise(times))
    assert last_word == Quip(rival.id, "sulk" if me.position < rival.position else "taunt")


@pytest.mark.parametrize(
    ("short_m", "rival", "is_close"),
    [
        ((5, 6), None, True),
        ((5, 15), None, False),
        ((30, 31), None, False),
        ((5, 6, -30, -40, -50), None, False),
        ((5, 6, -30, -40, -50), 1, True),
    ],
    ids=["for the win", "a clear lead", "too soon", "for fourth", "for fourth, with the rival"],
)
def test_a_finish_is_close_only_with_something_at_stake(scene, short_m, rival, is_close):
    line_up(scene, *(scene.track.length - short for short in short_m))
    assert is_neck_and_neck(scene.kart, scene.state, rival) == is_close


def test_a_celebration_fits_the_place_and_the_field():
    assert [celebration(place, 12).name for place in (1, 3, 6, 7)] == [
        "WIN",
        "PODIUM",
        "RESPECTABLE",
        "BEATEN",
    ]
    assert celebration(2, 2) == celebration(3, 3) == Celebration.BEATEN
    assert celebration(1, 1) < Celebration.PODIUM


def test_a_kart_that_is_put_out_is_beaten_whatever_its_place(scene):
    second = scene.karts[1]
    second.finish_time = scene.state.time
    assert celebration_of(second, scene.state) == Celebration.BEATEN
    second.lap_ends.append(second.finish_time)
    assert celebration_of(second, scene.state) == Celebration.PODIUM
