"""The AI in the creek. benchmarks/creeks.py measures the same over 200 creeks."""

import math
from dataclasses import replace

from benchmarks.creeks import LONGEST_OUT_OF_VIEW_S, play
from racer.ai.creek import CreekDriver
from racer.ai.creek.mind import CreekMindReader
from racer.controls import FULL, Controls
from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.modes.creek.creek_tuning import VIEW_DEPTH
from racer.track.creek.piece import Obstacle, Spot
from tests.support.creeks import OPEN_WATER, Paddle


def drive(paddle, ai, seconds, controls=None):
    """The camera is held still. With `controls`, the AI only watches."""
    back = paddle.run.back
    for _ in range(tuning.ticks(seconds)):
        wanted = ai.drive(paddle.state, 0)
        paddle.step(controls or wanted)
        paddle.run.back = back


def test_it_reaches_the_end_in_view_and_its_skill_sets_its_catch():
    (beginner, rival), (expert, other_rival) = play(1, 0.0), play(2, 1.0)
    for outing in (beginner, rival, expert, other_rival):
        assert outing.reached_the_end
        assert outing.bugs > 0
        assert outing.longest_out_of_view_s <= LONGEST_OUT_OF_VIEW_S
    assert expert.bugs > 1.5 * beginner.bugs


def test_a_bug_comes_before_a_node_and_the_nearer_bug_first():
    paddle = Paddle()
    kart = paddle.clear_water()
    paddle.run.back += 12
    ai = CreekDriver(paddle.state, 0, 1.0)
    drive(paddle, ai, 0.2)
    assert ai.intent.goal.why == "a node"
    far, _ = paddle.add_bug(kart.place.along + 24, -5), paddle.add_bug(kart.place.along + 12, 4)
    drive(paddle, ai, 1.5)
    assert paddle.run.bugs == [far]


def test_it_does_not_see_a_bug_beyond_the_view():
    paddle = Paddle()
    paddle.clear_water()
    paddle.put(paddle.run.front - 12)
    shown = paddle.add_bug(paddle.run.front - 3, 6)
    paddle.add_bug(paddle.run.front + 3, 0)
    ai = CreekDriver(paddle.state, 0, 1.0)
    drive(paddle, ai, 0.5, Controls())
    assert ai.board.bugs == [shown]


def test_hitting_a_rock_shrinks_its_search_which_then_grows_back():
    paddle = Paddle(replace(OPEN_WATER, obstacles=(Obstacle("rock", 55, 0, 2, 2),)))
    kart = paddle.clear_water()
    paddle.add_bug(kart.place.along + 19, 9)
    ai = CreekDriver(paddle.state, 0, 0.7)
    widest = ai.board.search_radius
    drive(paddle, ai, 0.8, Controls())
    assert ai.board.bugs
    drive(paddle, ai, 0.7, Controls(throttle=FULL))
    assert kart.tally.wall_hits == 1
    assert ai.board.search_radius < 0.7 * widest
    assert not ai.board.bugs
    drive(paddle, ai, 4, Controls())
    assert ai.board.search_radius == widest


def test_with_no_better_node_it_circles_the_one_that_it_has():
    paddle = Paddle(replace(OPEN_WATER, nodes=(Spot(46, 0),)))
    kart = paddle.clear_water()
    node = paddle.creek.pieces[1].nodes[0]
    paddle.run.back = node.along - VIEW_DEPTH * 0.47
    ai, turned = CreekDriver(paddle.state, 0, 0.8), 0.0
    reader = CreekMindReader(ai, paddle.creek)
    for _ in range(100):
        heading = kart.heading
        drive(paddle, ai, 0.1)
        turned += wrap(kart.heading - heading)
        assert math.dist(node, (kart.place.along, kart.place.offset)) < 13
    assert abs(turned) > 1.5 * math.tau
    assert [row.name for row in reader.read().tree if row.status][:2] == ["creek run", "once blocked"]
