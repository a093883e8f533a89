"""What a guest sees when a rollback moves a kart, or takes something back."""

import pytest
from panda3d.core import Camera, NodePath

from racer.sim.correction import Corrected
from racer.sim.tuning import ticks
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.hud.banners import Banners
from racer.view.hud.battle.gains import Gains
from racer.view.motion import Motion
from racer.view.road_surroundings import RoadSurroundings
from tests.support.racing import Scene
from tests.support.tracks import oval


class Watched:
    """A kart that stands still, as it is drawn, and its camera."""

    def __init__(self):
        scene, root = Scene(oval(200.0)), NodePath("scene")
        self.state, self.kart = scene.state, scene.kart
        self.state.tick = ticks(5.0)
        self.motion = Motion(self.state, RoadSurroundings(scene.track))
        self.drawn = self.motion.karts[0]
        self.camera = ChaseCamera(root.attach_new_node(Camera("eye")), root, self.state, self.drawn)

    def tick(self, metres=0.0, turn=0.0, blend=1.0):
        """Gives the x of the kart and of the camera, and the kart's heading."""
        self.kart.x, self.kart.heading, self.state.tick = (
            self.kart.x + metres,
            self.kart.heading + turn,
            self.state.tick + 1,
        )
        self.motion.on_tick([Corrected(0, metres, 0.0, 0.0, turn)] if metres or turn else [])
        self.camera.on_tick()
        self.motion.sample(blend)
        return self.drawn.position.x, self.camera.update(blend, 1.5).x, self.drawn.heading


@pytest.mark.parametrize("part, metres, turn", [(0, 1.0, 0.0), (1, 1.0, 0.0), (2, 0.0, 1.0)])
def test_a_correction_is_eased_out_of_the_kart_the_camera_and_the_heading(part, metres, turn):
    watched = Watched()
    start = watched.tick()[part]
    shown = [watched.tick(metres, turn)[part] - start]
    shown += [watched.tick()[part] - start for _ in range(ticks(0.15) - 1)]
    assert 0.0 < shown[0] < 0.35 and shown == sorted(shown) and 0.9 < shown[-1] < 1.0


def test_a_jump_of_several_metres_is_a_cut():
    watched = Watched()
    kart, camera, _ = watched.tick()
    assert watched.tick(8.0, blend=0.0)[:2] == pytest.approx((kart + 8.0, camera + 8.0), abs=0.01)


def test_a_splash_that_is_taken_back_and_given_again_counts_once():
    scene = Scene(oval(200.0))
    gains = Gains(scene.state)
    for painted_m2 in (60.0, 0.0, 60.0):
        scene.state.tick, scene.kart.tally.painted_m2 = scene.state.tick + 1, painted_m2
        gains.on_tick([])
    assert gains.latest[0].m2 == 60.0


@pytest.mark.parametrize("own_karts, words", [([0], "YOU WIN!"), ([], "FINISH!")])
def test_only_the_winners_own_machine_says_you_win(own_karts, words):
    scene, top = Scene(oval(200.0), karts=2), NodePath("top")
    scene.kart.finish_time, scene.kart.position = 20.0, 1
    banners = Banners(top, scene.state)
    banners.own_karts = own_karts
    banners.update(Motion(scene.state, RoadSurroundings(scene.track)).karts[0], 21.0)
    assert words in [text.node().get_wtext() for text in top.find_all_matches("**/+TextNode")]
