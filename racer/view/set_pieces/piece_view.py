"""What every set piece's view has: a site squared to the road, and a pose for any time."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from panda3d.core import LMatrix4f, NodePath, Point3, Vec2, Vec3, Vec4

from racer.sim.events import Event
from racer.sim.set_pieces.piece import Body, SetPiece
from racer.sim.state import RaceState
from racer.track.route import Route
from racer.view.effects.spray import Spray
from racer.view.rendering.budget import budget_of
from racer.view.rendering.renderer import Renderer
from racer.view.set_pieces.footprints import LEG_SET_BACK_M
from racer.view.set_pieces.parts import part, span
from racer.view.world.drawing.shaders import SCENERY, VERTEX
from racer.view.world.themes.theme import Theme

P = TypeVar("P", bound=SetPiece[Any])

_STALE_S = 0.3  # a moment that was skipped over is not shown
_BLINKS_A_SECOND = 2.5

# Lit as the scenery is, but never so dark: a set piece must stand out against the sun, and at night.
_TOY = (
    VERTEX
    + """
uniform vec3 fog_colour;
varying vec3 colour;
void main() {
    vec3 normal = world_normal();
    place(world_point(), normal, 0.3);
    light.rgb *= 1.06 + 0.1 * normal.z;
    float facing = max(dot(normal, normalize(normalize(to_eye()) + vec3(0.3, 0.2, 0.9))), 0.0);
    colour = to_screen(p3d_Color.rgb * p3d_ColorScale.rgb) + 0.14 * pow(facing, 16.0);
#ifndef SHADOWS
    colour = from_display(mix(fog_colour, colour * light.rgb, light.a));
#endif
}
""",
    SCENERY[1],
)


@dataclass
class Showing:
    """What the views of one race share."""

    state: RaceState
    renderer: Renderer
    spray: Spray
    theme: Theme
    calm: bool = False  # no flashes or blinking
    frames: set[tuple[str, int, float]] = field(default_factory=set)  # each one's model, route and along


def squared_to(road: Route, along: float, offset: float = 0.0) -> LMatrix4f:
    """X is metres to the right, Y along the road and Z above it. Slopes shear it, so posts stay upright."""
    here, beside = Point3(*road.point(along, offset)), Point3(*road.point(along, offset + 1.0))
    right = beside - here
    forward = Point3(*road.point(along + 1.0, offset)) - Point3(*road.point(along - 1.0, offset))
    forward /= forward.xy.length()
    return LMatrix4f(Vec4(right, 0.0), Vec4(forward, 0.0), Vec4.unit_z(), Vec4(here, 1.0))


class Showpiece:
    """A set piece as it is drawn, on a track or in an arena."""

    def __init__(self, kind: str, showing: Showing) -> None:
        self._showing = showing
        self._state, self._spray = showing.state, showing.spray
        self.root = NodePath(kind)
        self.root.set_shader(showing.renderer.shader(_TOY))
        self.root.set_shader_inputs(
            seconds=0.0, sinking=Vec2(), fog_colour=Vec3(*showing.theme.air.lighting.fog)
        )
        self.batch = budget_of(showing.renderer).batch(self.root)

    def update(self, now: float) -> None:
        """To the race's time in this frame. It is not called while every camera is far away."""
        raise NotImplementedError

    def note(self, event: Event, when: float) -> None:
        """For the few whose pose does not follow from the time alone."""

    def _build(self) -> None:
        raise NotImplementedError

    def _is_new(self, age: float) -> bool:
        """Whether a moment that long ago has come since the last frame."""
        return 0.0 <= age < min(self._spray.elapsed, _STALE_S)

    def _blink(self, now: float, beat: int = 0) -> bool:
        """Lamps on beats 0 and 1 take turns."""
        return self._showing.calm or int(now * 2 * _BLINKS_A_SECOND) % 2 == beat


class PieceView(Showpiece, Generic[P]):
    def __init__(self, piece: P, showing: Showing) -> None:
        super().__init__(piece.design.kind, showing)
        self.piece = piece
        self._site = self._site_at(piece.design.at)
        self._build()

    def _site_at(self, along: float, offset: float = 0.0) -> NodePath:
        site = self.root.attach_new_node("site")
        site.set_mat(squared_to(self.piece.road, along, offset))
        return site

    def _legs_at(self, along: float) -> tuple[float, float]:
        section = self.piece.road.section_at(along)
        return section.edge_left - LEG_SET_BACK_M, section.edge_right + LEG_SET_BACK_M

    def _stand_astride(self, model: str, along: float) -> None:
        """A leg on each side of the road, and a beam between them. Pieces side by side share one."""
        if (key := (model, self.piece.route, along)) not in self._showing.frames:
            self._showing.frames.add(key)
            frame, (left, right) = self._site_at(along).attach_new_node("frame"), self._legs_at(along)
            part(model, "leg", frame).set_x(left)
            part(model, "leg", frame).set_pos_hpr((right, 0.0, 0.0), (180.0, 0.0, 0.0))
            span(model, "beam", frame, left, right)
            frame.flatten_strong()

    def _body(self, now: float) -> Body:
        return self.piece.bodies(now, self._state)[0]

    def _point(self, along: float, offset: float, height: float = 0.0) -> Point3:
        x, y, z = self.piece.road.point(along, offset)
        return Point3(x, y, z + height)

    def _since_the_win(self, now: float) -> float:
        """Seconds for which the road has been left as it is, or 0 until the first kart finishes."""
        finishes = [kart.finish_time for kart in self._state.karts if kart.finish_time is not None]
        return max(0.0, now - min(finishes, default=now))
