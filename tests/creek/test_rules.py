"""The camera's shove, the bugs, and who wins."""

import math
from dataclasses import replace

import pytest

from racer.controls import FULL, IDLE, Controls
from racer.sim import tuning
from racer.sim.events import BugCaught, Finished
from racer.sim.modes.creek import creek_tuning
from racer.sim.modes.creek.creek_tuning import WADING_SPEED
from racer.sim.tuning import TOP_SPEED, ticks
from racer.track.creek.piece import Species, Spot
from racer.track.creek.pieces import PIECES
from tests.support.creeks import OPEN_WATER, Paddle
from tests.support.racing import GAS

CONTRARY = (IDLE, Controls(0, -FULL), Controls(FULL, FULL), Controls(0, FULL))


def test_karts_that_stall_reverse_spin_or_bolt_stay_in_view_to_the_end():
    paddle = Paddle(*(piece for piece in PIECES if piece.obstacles), karts=4, speed_class=30.0)
    out = [0] * 4
    while not paddle.state.all_finished and paddle.state.time < 120:
        paddle.step(*CONTRARY)
        for kart in paddle.state.karts:
            out[kart.id] = 0 if paddle.run.in_view(kart.place.along) else out[kart.id] + 1
            assert abs(kart.place.offset) < paddle.creek.half_width_at(kart.place.along)
        assert max(out) < tuning.ticks(2)
    assert paddle.state.all_finished


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("share", [-0.1, 1.1], ids=["behind", "ahead"])
def test_a_buffer_shoves_a_kart_into_view_and_toward_the_nearest_node(share, side):
    nodes = tuple(Spot(along, offset) for along in range(5, 160, 12) for offset in (-8, 8))
    paddle = Paddle(replace(OPEN_WATER, nodes=nodes))
    paddle.clear_water()
    kart = paddle.put(paddle.run.back + share * creek_tuning.VIEW_DEPTH, 2.0 * side)
    for _ in range(tuning.ticks(0.5)):
        paddle.step()
    assert paddle.run.in_view(kart.place.along)
    assert kart.place.offset * side > 3.5


def test_the_middle_of_the_view_leaves_a_kart_alone():
    paddle = Paddle()
    kart = paddle.clear_water()
    before = kart.x, kart.y
    for _ in range(tuning.ticks(1)):
        paddle.step()
    assert math.dist(before, (kart.x, kart.y)) < 0.01


def test_a_bug_goes_once_to_the_nearer_kart_and_only_when_it_has_hatched():
    paddle = Paddle(karts=2)
    first = paddle.clear_water()
    second = paddle.put(first.place.along, 3.0, kart=1)
    bug = paddle.add_bug(first.place.along, 1.7, age_ticks=0)
    for _ in range(creek_tuning.HATCH_TICKS - 1):
        paddle.step()
    assert second.tally.bugs == 0
    for _ in range(5):
        paddle.step()
    assert [event for event in paddle.events if isinstance(event, BugCaught)] == [BugCaught(1, bug.id)]
    assert (first.tally.bugs, second.tally.bugs, second.position) == (0, 1, 1)


@pytest.mark.parametrize("drifting", [False, True])
def test_a_drift_reaches_further(drifting):
    paddle = Paddle()
    kart = paddle.clear_water()
    for tick in range(tuning.ticks(1.2)):
        paddle.step(Controls(FULL * (tick > 65), FULL, drift=drifting and tick > 65))
    paddle.add_bug(kart.place.along, kart.place.offset - 2.4)
    paddle.step(Controls(FULL, FULL, drift=drifting))
    assert kart.tally.bugs == drifting


def test_every_kind_of_bug_moves_and_keeps_to_the_creek():
    paddle, first_seen, furthest = Paddle(*PIECES[:6]), {}, dict.fromkeys(Species, 0.0)
    while not paddle.state.all_finished:
        paddle.step()
        for bug in paddle.run.bugs:
            start = first_seen.setdefault(bug.id, (bug.along, bug.offset))
            furthest[bug.species] = max(furthest[bug.species], math.dist(start, (bug.along, bug.offset)))
            assert abs(bug.offset) < paddle.creek.half_width_at(bug.along)
    assert min(furthest.values()) > 5


def test_most_bugs_wins_and_a_tie_goes_to_the_first_over_the_line():
    paddle = Paddle(karts=3)
    paddle.run.back = paddle.creek.finish - 20
    for kart, (short_by, bugs) in enumerate([(10, 5), (12, 9), (3, 5)]):
        paddle.put(paddle.creek.finish - short_by, 4.0 * (kart - 1), kart).tally.bugs = bugs
    for _ in range(tuning.ticks(4)):
        paddle.run.bugs.clear()
        paddle.step(*[Controls(throttle=FULL)] * 3)
    finishes = [event for event in paddle.events if isinstance(event, Finished)]
    assert finishes == [Finished(1, 1), Finished(2, 2), Finished(0, 3)]


def test_the_water_holds_a_kart_well_below_its_speed_on_a_road():
    paddle = Paddle()
    kart = paddle.clear_water()
    for _ in range(ticks(3)):
        paddle.centre_the_view()
        paddle.step(GAS)
    assert WADING_SPEED < kart.speed / TOP_SPEED < 0.85
