"""What a presenter asks of any view, and what a view's karts and cameras ask of the ground that it draws."""

from collections.abc import Sequence
from typing import Protocol

from panda3d.core import NodePath, Point3, Vec3

from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.track.track import Place
from racer.view.options import ViewOptions

SLOPE_BEHIND_M, SLOPE_AHEAD_M = 5.0, 13.0


class Viewport(Protocol):
    """A part of the window, with a camera and a HUD."""

    kart: int  # the one that it follows, and from which the race is heard

    def follow(self, kart_id: int) -> None: ...

    def anchor(self, across: float, up: float) -> NodePath:
        """A node at an edge or a corner, for other read-outs. It is hidden and destroyed with the HUD."""

    def set_hud_visible(self, visible: bool) -> None: ...


class View(Protocol):
    @property
    def viewports(self) -> Sequence[Viewport]: ...

    def set_options(self, options: ViewOptions) -> None: ...

    def on_tick(self, events: Sequence[Event]) -> None:
        """Call after every tick. It touches no nodes, so skipping ahead stays quick."""

    def update(self, dt: float, blend: float) -> None:
        """Call once a frame. `blend` is the share of the way from the tick before last to the last."""

    def destroy(self) -> None: ...


class Surroundings(Protocol):
    def footing(self, kart: KartState, x: float, y: float) -> tuple[float, Vec3] | None:
        """The ground's height and normal at a point close to the kart, or None with nothing underneath."""

    def is_in_a_tunnel(self, kart: KartState) -> bool: ...

    def slope(self, kart: KartState, heading: float) -> float:
        """The rise for each metre in that direction, from behind the kart to well ahead, without ramps."""

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        """The move that would bring a camera back to the barriers. `near` is a place close to it."""

    def allowed_height(self, eye: Point3, near: Place) -> float: ...
