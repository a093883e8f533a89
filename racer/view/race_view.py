"""Shows one race."""

import math
from collections.abc import Mapping, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Point3

from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.state import RaceState
from racer.track.waypoints import Waypoint
from racer.view.models import load_model
from racer.view.renderer import Renderer
from racer.view.world import FAR_CLIP_M, World


class Viewport:
    def __init__(self, kart: int) -> None:
        self.kart = kart

    def follow(self, kart_id: int) -> None:
        self.kart = kart_id

    def notify(self, text: str) -> None: ...

    def show_recording(self, waypoints: Sequence[Waypoint] | None, share: float) -> None: ...

    def set_hud_visible(self, visible: bool) -> None: ...


class RaceView:
    def __init__(
        self,
        base: ShowBase,
        renderer: Renderer,
        world: World,
        state: RaceState,
        followed: list[int],
        key_labels: Mapping[str, str],
    ) -> None:
        self.viewports = [Viewport(kart) for kart in followed]
        self._base, self._renderer, self._world, self._state = base, renderer, world, state
        self._root = base.render.attach_new_node("race")
        self._karts = [load_model(f"karts/{kart.kind.name}") for kart in state.karts]
        for model in self._karts:
            model.reparent_to(self._root)
        base.camLens.set_min_fov(50)
        base.camLens.set_near_far(0.4, FAR_CLIP_M)

    def on_tick(self, events: Sequence[Event]) -> None: ...

    def update(self, dt: float, blend: float) -> None:
        for kart, model in zip(self._state.karts, self._karts, strict=True):
            model.set_pos(kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT)
            model.set_h(math.degrees(kart.heading) - 90)
        followed = self._karts[self.viewports[0].kart]
        self._base.cam.set_pos(followed, 0, -6, 2.6)
        self._base.cam.look_at(followed, Point3(0, 4, 1))
        self._world.update(self._state.time, self._base.cam.get_pos(self._root))
        self._world.show_paint(self._state.paint)
        self._renderer.update(followed.get_pos())

    def destroy(self) -> None:
        self._root.remove_node()
