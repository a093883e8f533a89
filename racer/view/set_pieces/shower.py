"""The shower: a cloud that gathers over the start of its stretch, and drags a curtain of rain along it."""

import math

import numpy as np
from panda3d.core import PTA_float, TransparencyAttrib, Vec3

from racer.sim.set_pieces.paintworks import RAIN_S, WorkingShower
from racer.view import style
from racer.view.colours import rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.motion import smoothstep
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.shapes import soft_shadow
from racer.view.set_pieces.parts import AMBER, part
from racer.view.set_pieces.piece_view import PieceView, squared_to

_CLOUD_M = 16.0  # across the part of the model that rains
_HEIGHT_M, _UNDERSIDE_M = 9.5, 8.2
_CLEARING_S, _GATHERING_S = 1.0, 1.5  # both are over before the next warning, however short the period
_SHEETS_M = (0.0, -1.5)  # along the road from the front
_FIRST_DROPS = 0.7  # of the warning
_BOLTS = ((0.0, 0.16), (0.4, 0.55))  # when they show, in shares of the warning
_WATER = rgb("#bfe6ff")
_SPLASH = ParticleKind(Sprite.DROP, 0.35, (0.3, 0.12), gravity=18.0, stretch=0.6)

# uv: columns of drops across, and the share of the way down.
_RAIN = (
    """
uniform float fall[2];  // the time, and how far down the rain has got
varying vec4 sheet;
varying float edge;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    sheet = vec4(p3d_MultiTexCoord0, fall[0], fall[1]);
    edge = 2.0 * p3d_Vertex.x;
}
""",
    """
varying vec4 sheet;
varying float edge;
void main() {
    float column = floor(sheet.x), dash = fract(sheet.y * 3.0 - sheet.z * 4.0 + column * column * 0.377);
    float drop = step(0.45, dash) * clamp((dash * 0.26 - abs(fract(sheet.x) - 0.5)) * 9.0, 0.0, 1.0);
    float within = clamp(min(1.0 - abs(edge), sheet.w * 1.1 - sheet.y) * 9.0, 0.0, 1.0);
    vec3 colour = mix(vec3(0.3, 0.42, 0.75), vec3(0.8, 0.93, 1.0), drop);
    gl_FragColor = vec4(from_display(colour), (0.17 + 0.6 * drop) * within);
}
""",
)


class ShowerView(PieceView[WorkingShower]):
    def _build(self) -> None:
        self._cloud = part("cloud", "cloud", self._site)
        self._bolts = [part("cloud", "lit_bolt", self._cloud) for _ in _BOLTS]
        for bolt, offset in zip(self._bolts, (-4.0, 4.5), strict=True):
            bolt.set_pos(offset, -1.0, -1.0)
            bolt.set_color_scale(*AMBER, 1.0)
        self._shadow = soft_shadow(0.5, 6.0, 0.45).copy_to(self._site)
        self._curtain = self._site.attach_new_node("curtain")
        corners = np.array([(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)])
        for number, ahead in enumerate(_SHEETS_M):
            points = np.column_stack([corners[:, 0], np.full(4, ahead), corners[:, 1] * _UNDERSIDE_M])
            uvs = corners * (34.0, -1.0) + (17.0 + 7.5 * number, 1.0)
            self._curtain.attach_new_node(geom_node("rain", points, [(0, 1, 2), (0, 2, 3)], uvs=uvs))
        self._fall = PTA_float([0.0, 0.0])
        self._curtain.set_shader(self._showing.renderer.shader(_RAIN))
        self._curtain.set_shader_input("fall", self._fall)
        self._curtain.set_transparency(TransparencyAttrib.M_alpha)
        self._curtain.set_two_sided(True)
        self._curtain.set_depth_write(False)
        self._showing.renderer.cast_no_shadow(self._curtain)

    def update(self, now: float) -> None:
        now -= (idle_s := self._since_the_win(now))
        piece, warning = self.piece, self.piece.warning(now, self._state)
        front, dry_s = piece.front(now), piece.into_cycle(now) - RAIN_S
        if front is not None:
            along, size = front, 1.0
        elif dry_s < _CLEARING_S:
            along, size = piece.end, 1.0 - smoothstep(dry_s / _CLEARING_S)
        else:
            along, size = (
                piece.start,
                0.7 * smoothstep((dry_s - _CLEARING_S) / _GATHERING_S) + 0.3 * smoothstep(3.0 * warning),
            )
        section = piece.road.section_at(along)
        middle, width = (
            (section.road_left + section.road_right) / 2,
            section.road_right - section.road_left + 2.0,
        )
        self._site.set_mat(squared_to(piece.road, along, middle))
        size = max(size * (1.0 - smoothstep(idle_s / _CLEARING_S)), 0.01)
        self._cloud.set_scale(size * max(0.8, width / _CLOUD_M))
        self._cloud.set_z(_HEIGHT_M + 0.3 * math.sin(now * 1.3))
        self._shadow.set_scale(size * width, size, 1.0)
        for bolt, (first, last) in zip(self._bolts, _BOLTS, strict=True):
            style.show_if(bolt, warning > 0.0 if self._showing.calm else first < warning < last)

        reach = 1.0 if front is not None else (warning - _FIRST_DROPS) / (1.0 - _FIRST_DROPS)
        style.show_if(self._curtain, reach > 0.0 and not idle_s)
        self._curtain.set_sx(width)
        self._fall[0], self._fall[1] = now % 1.0, reach
        if front is not None and not idle_s:
            for _ in range(4):
                at = self._point(front, middle + (self._spray.random() - 0.5) * width, 0.1)
                self._spray.stream(_SPLASH, _WATER, 35, at, STILL, 0.0, Vec3.up() * 4.0, 2.5)
