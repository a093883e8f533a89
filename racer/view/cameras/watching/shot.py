"""How a camera other than a view's own takes over the picture."""

import math
from typing import NamedTuple, Protocol, runtime_checkable

from panda3d.core import Camera, NodePath, Point3

from racer.replay.film import Film
from racer.sim.kart import KartState
from racer.view.motion import KartMotion
from racer.view.protocols import View

USUAL_DEGREES = 45.0
_NEAR_CLIP_M = 0.5


class CameraShot(NamedTuple):
    eye: Point3
    aim: Point3
    degrees: float  # from the bottom of the picture to its top
    roll_degrees: float = 0.0

    @property
    def zoom(self) -> float:
        """How much nearer things look than they do through a chase camera."""
        return max(USUAL_DEGREES / self.degrees, 1.0)

    def take(self, camera: "NodePath[Camera]", aspect: float) -> Point3:
        """Gives the eye."""
        camera.set_pos(camera.get_top(), self.eye)
        camera.look_at(camera.get_top(), self.aim)
        camera.set_r(camera, self.roll_degrees)
        lens, upward = camera.node().get_lens(), math.tan(math.radians(self.degrees) / 2)
        lens.set_near(_NEAR_CLIP_M)
        lens.set_fov(2 * math.degrees(math.atan(upward * aspect)), self.degrees)
        return self.eye


class CameraOperator(Protocol):
    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot | None:
        """None leaves it to the view's own camera. `elapsed` is the race's time since the last frame."""


class Stands(Protocol):
    """Where cameras can be on one ground."""

    kart_scale: float  # how many times their usual size its karts are drawn

    def post_for(self, kart: KartState) -> Point3 | None:
        """A fixed spot from which it can be seen, if there is one."""

    def way_ahead(self, kart: KartState) -> float:
        """The heading on which a camera can keep in front of it."""

    def is_clear(self, eye: Point3, kart: KartState) -> bool:
        """Whether it can be seen from that spot just ahead of it."""

    def is_covered(self, kart: KartState) -> bool:
        """Whether it is hidden from above."""


@runtime_checkable
class ReplayView(View, Protocol):
    operator: CameraOperator | None

    def make_stands(self) -> Stands: ...

    def hand_the_window_to(self, operator: CameraOperator | None) -> None:
        """However it is split. None gives it back to the viewports."""

    def leave_room_below(self, height: float) -> None:
        """The HUD keeps that far above the bottom of the window, in aspect2d's units."""

    def on_jump(self, film: Film) -> None:
        """The state has gone to another time, and nothing is to be shown of the way there."""
