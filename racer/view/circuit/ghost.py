"""A run shown as a translucent kart with a name tag. It is only a picture: the race does not know of it."""

import math
from dataclasses import replace
from typing import NamedTuple

from panda3d.core import NodePath, Point3

from racer.language import tr
from racer.replay.puppet import Puppet
from racer.replay.run import Run
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.sim.tuning import KART_TYPES
from racer.view import style
from racer.view.cameras.sightline import Sightline
from racer.view.colours import PAINT, mixed
from racer.view.karts.kart_view import KartView
from racer.view.motion import Motion, smoothstep
from racer.view.rendering.renderer import Renderer
from racer.view.road_surroundings import RoadSurroundings

_OPACITY = 0.65
_GONE_M, _CLEAR_M = 3.5, 11.0  # from the camera
_OVERLAP_M = 2.0  # from the player's kart
_LEAVING_SECONDS = 0.4
_TAG_HEIGHT_M, _TAG_SIZE, _TAG_DRAW_ORDER = 2.1, 0.028, 20  # its size is a share of its distance
_TAG_NEAR_M, _TAG_FAR_M = 6.0, 260.0


class Ghost(NamedTuple):
    label: str  # marked with `tr_later`
    colour: int  # one of the paint colours
    run: Run


class GhostView:
    def __init__(self, parent: NodePath, renderer: Renderer, race: RaceState, rival: Ghost, row: int) -> None:
        """Each `row` of tags is higher than the last, so that two ghosts side by side can both be read."""
        self._race, self._run = race, rival.run
        entrant = replace(rival.run.entrant, colour=rival.colour)
        self.kart = KartState(0, entrant, KART_TYPES[entrant.kart])
        self._puppet = Puppet(rival.run.film, 0, self.kart, race.setup.ground)
        self._puppet.pose_at(race.tick)
        self._state = RaceState(race.setup, [self.kart], race.paint, race.tick)
        self._motion = Motion(self._state, RoadSurroundings(race.track))

        self._root = parent.attach_new_node("ghost")
        Renderer.cast_no_shadow(self._root)
        self._view = KartView(self._root, self._motion.karts[0], renderer)
        self._view.calm = True
        self._tag = self._root.attach_new_node("tag")
        pale = mixed(PAINT[rival.colour], style.WHITE, 0.4)  # a dark paint is lost in its own outline
        style.make_text(self._tag, tr(rival.label), 1.0, (0.0, 1.1 * row), pale, style.CENTRE)
        Renderer.make_unlit(self._tag)
        self._tag.set_billboard_point_eye()
        self._tag.set_bin("fixed", _TAG_DRAW_ORDER)
        self._tag.set_depth_write(False)

    def on_tick(self) -> None:
        tick = self._state.tick = self._race.tick
        self._puppet.pose_at(tick)
        self._motion.on_tick(self._run.film.events.get(tick, ()))

    def update(self, blend: float, eye: Point3, player: KartState) -> None:
        motion = self._motion
        motion.sample(blend)
        position = motion.karts[0].position
        distance = (position - eye).length()
        strength = smoothstep((distance - _GONE_M) / (_CLEAR_M - _GONE_M))
        strength *= smoothstep(math.dist((player.x, player.y), (self.kart.x, self.kart.y)) / _OVERLAP_M)
        if self._run.finished:
            strength *= smoothstep((self._run.splits[-1] - motion.now) / _LEAVING_SECONDS + 0.25)
        # Rounded, so that Panda3D sees the same few render states again and again.
        self._view.most_opaque = round(_OPACITY * strength * 20) / 20
        self._view.update(motion.now, motion.elapsed, [Sightline(eye, motion.karts[0])])
        self._tag.set_pos(position.x, position.y, position.z + _TAG_HEIGHT_M)
        self._tag.set_scale(_TAG_SIZE * max(distance, _TAG_NEAR_M))
        in_range = smoothstep(min(distance - _TAG_NEAR_M, (_TAG_FAR_M - distance) / 40.0))
        self._tag.set_alpha_scale(round(min(2 * strength, in_range), 1))

    def destroy(self) -> None:
        self._root.remove_node()
