"""The pieces, and the creeks that they are shuffled into."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from racer import geometry
from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.modes.creek.creek_tuning import VIEW_DEPTH
from racer.track.creek import build_creek
from racer.track.creek.piece import Obstacle
from racer.track.creek.pieces import PIECES
from tests.support.creeks import OPEN_WATER, Paddle

every_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
ELBOW_ROOM_M = tuning.RADIUS + 0.4


def is_free(creek, along, offset):
    ashore = abs(offset) > creek.half_width_at(along) - ELBOW_ROOM_M
    return not (ashore or any(it.covers(along, offset, ELBOW_ROOM_M) for it in creek.obstacles_near(along)))


def dead_ends(piece):
    """Where a stretch of free water, taken across the stream, has no way on to the next."""
    creek = build_creek(0, [piece])
    alongs, offsets = np.arange(*creek.starts[1:], 0.4).tolist(), np.arange(-16, 16, 0.2).tolist()
    rows = [np.array([is_free(creek, along, offset) for offset in offsets]) for along in alongs]
    return [
        along
        for along, (row, following) in zip(alongs, pairwise(rows), strict=False)
        for start, end in geometry.runs(row, closed=False)
        if not following[start:end].any()
    ]


def test_a_seed_shuffles_every_piece_into_its_own_creek():
    orders = [tuple(piece.name for piece in build_creek(seed).pieces[1:-1]) for seed in range(20)]
    assert len(set(orders)) == 20
    assert all(len(set(order)) == len(PIECES) >= 10 for order in orders)
    assert np.array_equal(build_creek(7).lap.centre, build_creek(7).lap.centre)


def test_every_creek_runs_downhill_and_down_the_valley_with_nodes_always_in_view():
    for seed in range(40):
        creek = build_creek(seed)
        assert (np.diff(creek.lap.centre[:, 2]) < 0).all()
        assert creek.lap.forward[:, 1].min() > 0.4
        assert np.abs(creek.lap.curvature * creek.lap.edge[:, 1]).max() < 0.5
        assert np.diff([node.along for node in creek.nodes]).max() < VIEW_DEPTH / 2


@every_piece
def test_a_piece_has_no_pocket_and_its_nodes_are_in_open_water(piece):
    creek = build_creek(0, [piece])
    assert dead_ends(piece) == []
    assert [node for node in creek.nodes if not is_free(creek, *node)] == []


@pytest.mark.parametrize(
    "obstacles",
    [
        (Obstacle("log", 30, -2, 6, 0.8, 0.3), Obstacle("log", 30, 2, 6, 0.8, -0.3)),
        (Obstacle("log", 30, 8, 8, 0.8, 0.5),),
    ],
    ids=["a funnel", "a log against the bank"],
)
def test_the_check_finds_a_pocket(obstacles):
    assert dead_ends(replace(OPEN_WATER, obstacles=obstacles))


@every_piece
def test_the_throttle_alone_takes_a_kart_through_a_piece(piece):
    """From across its mouth and from dead ahead of each obstacle, with no help from the camera."""
    paddle = Paddle(piece)
    start, end = paddle.creek.starts[1:]
    tries = [(start, offset) for offset in (-8, 0, 8)]
    tries += [
        (it.along - it.half_length - 2, it.middle_at(it.along - it.half_length))
        for it in paddle.creek.obstacles
    ]
    for along, offset in tries:
        kart = paddle.put(along, offset)
        for _ in range(tuning.ticks(12)):
            paddle.centre_the_view()
            paddle.step(Controls(throttle=FULL))
            if kart.place.along > end:
                break
        assert kart.place.along > end, (along - start, offset)
