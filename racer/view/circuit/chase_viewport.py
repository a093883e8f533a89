"""One person's view of a race: a camera on a kart, and the HUD over it."""

import random
from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3, ScissorAttrib

from racer.sim.state import RaceState
from racer.track.laps.waypoints import Waypoint
from racer.view import style
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.cameras.split_screen import Tile
from racer.view.cameras.watching.shot import CameraShot
from racer.view.circuit.crew_markers import CrewMarkers
from racer.view.circuit.recording_dots import RecordingDots
from racer.view.colours import PAINT
from racer.view.effects.fringe import Fringe
from racer.view.effects.speed_lines import SpeedLines
from racer.view.hud import Hud
from racer.view.items.boxes import Boxes
from racer.view.motion import Motion
from racer.view.options import ViewOptions
from racer.view.rendering.budget import DrawBudget


class ChaseViewport:
    def __init__(
        self,
        base: ShowBase,
        camera: ChaseCamera,
        hud: Hud,
        scene: NodePath,
        state: RaceState,
        motion: Motion,
        kart: int,
        chance: random.Random,
        budget: DrawBudget,
    ) -> None:
        """`scene` is seen in this view alone."""
        self.kart = kart
        self.camera = camera
        self._base = base
        self._motion = motion
        self._aspect = 1.0
        self._boxes = Boxes(scene, state, budget)
        self._dots = RecordingDots(scene)
        self._marked = scene.attach_new_node("with the HUD")
        self._crew_markers = CrewMarkers(self._marked, state, motion.karts)
        self._overlay = base.render2d.attach_new_node("under the HUD", sort=-1)
        self._moving, self._flashing = (
            self._overlay.attach_new_node(name) for name in ("moving", "flashing")
        )
        self._speed_lines = SpeedLines(self._moving, chance)
        self._fringe = Fringe(self._flashing)
        self._hud = hud
        hud.draw_within(budget)

    @property
    def flat_parts(self) -> tuple[NodePath, NodePath]:
        return self._overlay, self._hud.root

    @property
    def shows_its_hud(self) -> bool:
        return not self._hud.root.is_hidden()

    def lay_out(self, tile: Tile, window_aspect: float, options: ViewOptions) -> None:
        self._aspect = window_aspect * tile.width / tile.height
        self._hud.lay_out(tile, window_aspect, options.interface_size)
        self._overlay.set_pos(tile.middle[0], 0.0, tile.middle[1])
        self._overlay.set_scale(tile.width, 1.0, tile.height)
        self._overlay.set_attrib(ScissorAttrib.make(*tile))
        self.camera.kicks = not options.reduced_motion
        self.camera.field_of_view = options.field_of_view
        style.show_if(self._moving, not options.reduced_motion)
        style.show_if(self._flashing, not options.reduced_flashes)

    def leave_room_below(self, height: float) -> None:
        self._hud.frame.leave_room_below(height)

    def anchor(self, across: float, up: float) -> NodePath:
        return self._hud.anchor(across, up)

    def follow(self, kart_id: int) -> None:
        self.kart = kart_id
        self.camera.follow(self._motion.karts[kart_id])

    def show_recording(self, waypoints: Sequence[Waypoint] | None, share: float) -> None:
        self._dots.show(waypoints or ())
        self._hud.recording.show(None if waypoints is None else share)

    def set_hud_visible(self, visible: bool) -> None:
        self._hud.set_visible(visible)
        style.show_if(self._marked, visible)

    def set_in_use(self, in_use: bool) -> None:
        """Out of use it draws nothing over the window, whether or not its HUD is wanted."""
        for part in self.flat_parts:
            if part.is_stashed() == in_use:
                (part.unstash if in_use else part.stash)(part.get_sort())

    def update(self, shot: CameraShot | None = None) -> Point3:
        """Returns where the camera is. A `shot` takes the chase camera's place."""
        motion, followed = self._motion, self._motion.karts[self.kart]
        streaks = PAINT[followed.kart.entrant.colour] if followed.surging else style.WHITE
        self._speed_lines.update(motion.now, self.camera.rush, streaks)
        self._fringe.update(motion.now - followed.boosted_at)
        self._hud.update(followed, motion.now)
        style.show_if(self._overlay, shot is None)
        eye = self.camera.update(motion.blend, self._aspect)
        if shot:
            eye = shot.take(self._base.cam, self._aspect)
        self._boxes.update(motion.now, eye)
        self._crew_markers.update(followed, motion.now, eye)
        return eye

    def destroy(self) -> None:
        self._overlay.remove_node()
        self._hud.destroy()
