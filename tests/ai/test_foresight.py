from dataclasses import replace

import pytest

from racer.ai.personalities import PERSONALITIES
from racer.ai.skills import Skills
from racer.sim import tuning
from racer.track.set_pieces import Belt, Boulders, Crossing, Spring, StampingPress, Swing
from tests.support.machinery import forked, oval_with
from tests.support.racing import Scene

ACE = PERSONALITIES["ace"]


def runs(track, awareness, period=4.0, tries=8, seconds=7):
    """A kart's tally after each of several runs at 200 m, which start at different moments of a cycle."""
    for number in range(tries):
        scene = Scene(track, items=False, seed=number)
        scene.state.tick += tuning.ticks(period * number / tries)
        scene.put(100, speed=25)
        scene.ai(ACE, replace(Skills.all_at(1.0), awareness=awareness))
        yield scene.run(seconds)


def hits(*pieces, awareness, width=14.0):
    karts = runs(oval_with(*pieces, width=width), awareness, 2 * pieces[0].period, tries=14)
    return sum(kart.tally.hits_taken for kart in karts)


def test_an_expert_gets_past_things_that_a_beginner_misjudges():
    lanes = [
        StampingPress(at=200, offset=-4.5),
        StampingPress(at=200, delay=1.3),
        StampingPress(at=200, offset=4.5, delay=2.6),
    ]
    cases = [lanes, [Swing(at=200)], [Crossing(at=200)], [Boulders(at=170, offset=4.5)]]
    experts, beginners = ([hits(*case, awareness=level) for case in cases] for level in (1.0, 0.0))
    assert sum(experts) <= 2 and sum(beginners) >= sum(experts) + 4


def test_an_expert_eases_off_for_a_press_that_fills_the_road():
    expert, beginner = (
        hits(StampingPress(at=200, width=7), awareness=level, width=7.0) for level in (1.0, 0.0)
    )
    assert expert <= 1 and beginner >= 3


@pytest.mark.parametrize("side", [-1, 1])
def test_it_takes_the_belt_that_runs_its_way(side):
    belts = [Belt(at=170, length=60, offset=way * side * 3.5, width=6, speed=way * 6) for way in (1, -1)]
    (kart,) = runs(oval_with(*belts, width=13.0), 1.0, tries=1, seconds=6)
    assert kart.distance > 100 + 6 * 25 + 7


def test_it_does_a_trick_off_a_spring():
    (kart,) = runs(oval_with(Spring(at=180, width=12)), 1.0, tries=1)
    assert kart.tally.tricks == 1


@pytest.mark.parametrize(("shut", "skill", "shortcuts"), [("shortcut_shut", 1.0, 0), ("lap_shut", 0.2, 1)])
def test_it_goes_the_way_that_is_open_whatever_its_nerve(shut, skill, shortcuts):
    scene = Scene(forked(**{shut: "first"}), items=False)
    scene.put(20, speed=20)
    scene.ai(ACE, skill)
    assert scene.until(lambda: scene.kart.distance > 430, 40)
    assert (scene.kart.tally.shortcuts, scene.kart.tally.hits_taken) == (shortcuts, 0)


def test_it_thinks_again_if_the_gate_is_called_shut_on_its_way_to_the_fork():
    scene = Scene(forked(shortcut_shut="even"), karts=2, items=False)
    scene.put(20, speed=20)
    ai = scene.ai(ACE)
    assert scene.until(lambda: ai.board.guide.course == 1, 2)
    scene.karts[1].lap_ends = [scene.state.time]
    assert scene.until(lambda: scene.kart.distance > 430, 30)
    assert (scene.kart.tally.shortcuts, scene.kart.tally.hits_taken) == (0, 0)
