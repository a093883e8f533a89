"""Solid models on a flat page: a kart on a turntable, and a trophy."""

import math

from panda3d.core import CullFaceAttrib, NodePath

from racer.sim.entrant import Entrant
from racer.view.colours import Colour, linear
from racer.view.karts.driver import cheer
from racer.view.karts.rig import Rig
from racer.view.podium.trophy import make_trophy
from racer.view.rendering import glsl
from racer.view.rendering.shapes import lathe

_TILT_DEGREES = 16.0
_KART_LENGTH_M = 3.0
_FACING_DEGREES = 205.0
_DEGREES_PER_S = 38.0

_STUDIO_LIGHT = (
    """
varying vec3 albedo, normal;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    gl_Position.z -= 0.997;  // nearer than anything in the scene, whose depths are still there
    albedo = p3d_Color.rgb * p3d_ColorScale.rgb;
    // The page is squeezed to the window's shape, which must not bend the light.
    mat3 rows = transpose(mat3(p3d_ModelMatrix));
    normal = mat3(p3d_ModelMatrix) * p3d_Normal / vec3(length(rows[0]), length(rows[1]), length(rows[2]));
}
""",
    """
varying vec3 albedo, normal;
void main() {
    vec3 facing = normalize(normal), lamp = normalize(vec3(-0.45, -0.7, 0.65));
    float lit = clamp(dot(facing, lamp) * 0.8 + 0.2, 0.0, 1.0);
    float gloss = pow(max(dot(facing, normalize(lamp - vec3(0.0, 1.0, 0.0))), 0.0), 60.0);
    vec3 light = vec3(0.42, 0.4, 0.52) + lit * vec3(0.8, 0.76, 0.6);
    gl_FragColor = vec4(to_screen(albedo * light + gloss * 0.2), 1.0);
}
""",
)


def plinth(parent: NodePath, at: tuple[float, float], scale: float, tilt: float = _TILT_DEGREES) -> NodePath:
    node = parent.attach_new_node("solid")
    node.set_pos_hpr_scale((at[0], 0.0, at[1]), (0.0, tilt, 0.0), (scale,) * 3)
    node.set_shader(glsl.compiled(_STUDIO_LIGHT))
    node.set_depth_test(True)
    node.set_depth_write(True)
    node.set_attrib(CullFaceAttrib.make_default())
    return node


def add_trophy(parent: NodePath, at: tuple[float, float], height: float, place: int) -> NodePath:
    """Gold, silver or bronze, standing on `at`."""
    return make_trophy(place).copy_to(plinth(parent, at, height))


class DisplayStand:
    def __init__(self, parent: NodePath, at: tuple[float, float], width: float, plate: Colour) -> None:
        """The kart's wheels stand on `at`."""
        stand = plinth(parent, at, width / _KART_LENGTH_M)
        rim = ((1.5, -0.16), (1.55, -0.08), (1.5, 0.0), (1.42, 0.0), (0.0, 0.0))
        self._plate = lathe(rim, (1.0, 1.0, 1.0, 1.0), 48)
        self._plate.reparent_to(stand)
        self.set_plate(plate)
        self._table = stand.attach_new_node("turning")
        self._table.set_h(_FACING_DEGREES)
        self._rig: Rig | None = None
        self._seconds = 0.0

    def set_plate(self, colour: Colour) -> None:
        self._plate.set_color_scale(*linear(colour), 1.0)

    def show(self, entrant: Entrant) -> None:
        self._table.get_children().detach()
        self._rig = Rig(self._table, entrant)

    def turn(self, dt: float) -> None:
        self._table.set_h((self._table.get_h() + _DEGREES_PER_S * dt) % 360)

    def cheer(self, dt: float) -> None:
        self._seconds += dt
        self._table.set_h(180.0 + 22.0 * math.sin(self._seconds * 1.3))
        self._table.set_z(abs(math.sin(self._seconds * 4.5)) * 0.12)
        if self._rig:
            cheer(self._rig, self._seconds)
