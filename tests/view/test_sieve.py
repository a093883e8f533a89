import numpy as np
import pytest
from panda3d.core import Point3

from racer.view.world.drawing.mesh import mesh_of
from racer.view.world.drawing.sieve import Sieve, have_moved

COUNT, RANGE_M = 400, 200.0


def scattered(random):
    corners = random.uniform(-25, 25, (COUNT, 1, 3)) + random.uniform(-3, 3, (COUNT, 3, 3))
    mesh = mesh_of(corners, np.arange(3 * COUNT), 1.0)
    return corners, mesh, mesh.node("chunk")


def drawn(node):
    primitive = node.get_geom(0).get_primitive(0)
    return np.isin(np.arange(COUNT), np.array(primitive.get_vertex_list()) // 3)


def can_be_seen(corners, eye):
    first, second, third = (corners - tuple(eye)).transpose(1, 0, 2)
    facing = (np.cross(second - first, third - first) * first).sum(axis=1) < 0
    return facing & (np.hypot(first[:, 0], first[:, 1]) < RANGE_M)


@pytest.mark.parametrize("views", [1, 3])
@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_moving_camera_could_see_is_drawn(seed, views):
    random = np.random.default_rng(seed)
    corners, mesh, node = scattered(random)
    sieve, told = Sieve(node, mesh, RANGE_M, 0.0), ()
    starts, ends = random.uniform(-1, 1, (2, views, 3)) * (260, 260, 40)
    for share in np.linspace(0, 1, 200):
        eyes = [Point3(*place) for place in starts + (ends - starts) * share]
        if have_moved(eyes, told):
            sieve.choose_for(told := eyes)
        for eye in eyes:
            assert not (can_be_seen(corners, eye) & ~drawn(node)).any()


def test_backs_are_left_out_unless_they_cast_shadows_and_so_is_all_that_is_out_of_range():
    def share_drawn(away_m, backs_within_m):
        _, mesh, node = scattered(np.random.default_rng(0))
        Sieve(node, mesh, RANGE_M, backs_within_m).choose_for([Point3(away_m, 0, 0)])
        return drawn(node).mean()

    assert 0.5 < share_drawn(150, 0.0) < 0.7
    assert share_drawn(150, 190.0) == 1
    assert share_drawn(300, 0.0) == 0


def test_a_camera_that_joins_is_chosen_for_though_the_others_stand_still():
    corners, mesh, node = scattered(np.random.default_rng(0))
    sieve, eyes = Sieve(node, mesh, RANGE_M, 0.0), [Point3(150, 0, 0), Point3(-150, 0, 0)]
    sieve.choose_for(eyes[:1])
    sieve.choose_for(eyes)
    assert not (can_be_seen(corners, eyes[1]) & ~drawn(node)).any()
