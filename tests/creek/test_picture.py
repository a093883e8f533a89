"""What the rules call the view really is on screen."""

import numpy as np
import pytest
from panda3d.core import Camera, NodePath, Point2, Point3

from racer.sim.modes.creek.creek_tuning import CAMERA_OVERRUN, GRID_IN_VIEW, VIEW_DEPTH
from racer.sim.tuning import RADIUS
from racer.track.creek import build_creek
from racer.view.creek.framing import Framing, field_of_view


@pytest.mark.parametrize("aspect", [3 / 4, 4 / 3, 16 / 9, 64 / 27])
def test_a_kart_anywhere_in_the_view_is_in_the_picture(aspect):
    scene = NodePath("scene")
    camera = scene.attach_new_node(Camera("camera"))
    lens = camera.node().get_lens()
    lens.set_fov(*field_of_view(aspect))
    for seed in range(4):
        creek = build_creek(seed)
        framing, widest = Framing(creek, aspect), 0.0
        for back in np.arange(creek.start - GRID_IN_VIEW, creek.finish + CAMERA_OVERRUN, 3.7):
            eye, aim = framing.at(back)
            camera.set_pos(*eye)
            camera.look_at(Point3(*aim))
            for along in back + np.array([0, 0.2, 0.5, 1]) * VIEW_DEPTH:
                for side in (-1, 1):
                    x, y, z = creek.lap.point(along, side * (creek.half_width_at(along) - RADIUS))
                    on_screen = Point2()
                    assert lens.project(camera.get_relative_point(scene, Point3(x, y, z + 0.6)), on_screen)
                    widest = max(widest, *map(abs, on_screen))
        assert widest > 0.9, "it stands further back than it needs to"
