"""One person's view of a race: a camera on a kart, and the HUD over it."""

import random
from collections.abc import Mapping, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.sim.state import RaceState
from racer.track.waypoints import Waypoint
from racer.view.camera import ChaseCamera
from racer.view.effects.fringe import Fringe
from racer.view.effects.speed_lines import SpeedLines
from racer.view.hud import Hud
from racer.view.hud.gaps import Splits
from racer.view.motion import Motion
from racer.view.recording_dots import RecordingDots


class Viewport:
    def __init__(
        self,
        base: ShowBase,
        scene: NodePath,
        state: RaceState,
        motion: Motion,
        splits: Splits,
        kart: int,
        key_labels: Mapping[str, str],
        chance: random.Random,
        calm: bool = False,
    ) -> None:
        self.kart = kart
        self.camera = ChaseCamera(base.cam, scene, state, motion.karts[kart])
        self.camera.kicks = not calm
        self._base = base
        self._motion = motion
        self._dots = RecordingDots(scene)
        self._overlay = base.render2d.attach_new_node("under the HUD", sort=-1)
        self._speed_lines = SpeedLines(self._overlay, chance)
        self._fringe = Fringe(self._overlay)
        if calm:
            self._overlay.hide()
        self._hud = Hud(base.aspect2d, state, splits, key_labels)

    def follow(self, kart_id: int) -> None:
        self.kart = kart_id
        self.camera.follow(self._motion.karts[kart_id])

    def notify(self, text: str) -> None:
        """Show a message for a few seconds, even while the HUD is hidden."""
        self._hud.notice.show(text)

    def show_recording(self, waypoints: Sequence[Waypoint] | None, share: float) -> None:
        self._dots.show(waypoints or ())
        self._hud.recording.show(None if waypoints is None else share)

    def set_hud_visible(self, visible: bool) -> None:
        self._hud.set_visible(visible)

    def update(self, dt: float) -> Point3:
        """Returns where the camera is."""
        motion, aspect = self._motion, self._base.get_aspect_ratio()
        self._speed_lines.update(motion.now, self.camera.rush)
        self._fringe.update(motion.now - motion.karts[self.kart].boosted_at)
        self._hud.update(motion.karts[self.kart], motion.now, dt, aspect)
        return self.camera.update(motion.blend, aspect)

    def destroy(self) -> None:
        self._overlay.remove_node()
        self._hud.destroy()
