"""The big props that a track's design names: where each stands, and how it moves."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from panda3d.core import NodePath, Point3

from racer.causes import Cause
from racer.geometry import Floats
from racer.track.design import Landmark
from racer.track.track import Track
from racer.track.venue_cache import venue_cache
from racer.view.rendering.renderer import Renderer
from racer.view.world.drawing.mesh import joined
from racer.view.world.roadway.survey import Survey
from racer.view.world.scenery.props import Copies, load_parts
from racer.view.world.themes.theme import Theme


@dataclass(frozen=True)
class LandmarkModel:
    motion: Literal["wheel", "turret", "sway", "drift", "none"]
    degrees_a_second: float = 0.0
    radius_m: float = 0.0  # of the level ground that it needs
    on_shore: bool = False
    spans_road: bool = False


KINDS = {
    "lighthouse": LandmarkModel("turret", 60, radius_m=7, on_shore=True),
    "windmill": LandmarkModel("wheel", 38, radius_m=11),
    "crane": LandmarkModel("turret", 9, radius_m=7, on_shore=True),
    "windpump": LandmarkModel("wheel", 95, radius_m=9),
    "ferris_wheel": LandmarkModel("wheel", 10, radius_m=15),
    "great_toadstool": LandmarkModel("turret", 45, radius_m=15),
    "treehouse": LandmarkModel("wheel", 120, radius_m=13),
    "watermill": LandmarkModel("wheel", 30, radius_m=15),
    "snow_giant": LandmarkModel("sway", 170, radius_m=11),
    "ice_castle": LandmarkModel("turret", 70, radius_m=15),
    "camel": LandmarkModel("sway", 80, radius_m=14),
    "balloon": LandmarkModel("drift", 8),
    "arch": LandmarkModel("none", spans_road=True),
    "mixer": LandmarkModel("turret", 50, radius_m=14),
    "chimney": LandmarkModel("wheel", 45, radius_m=12),
    "factory_bay": LandmarkModel("none", spans_road=True),
    "teapot": LandmarkModel("sway", 90, radius_m=16),
    "hamper": LandmarkModel("wheel", 80, radius_m=18),
    "big_top": LandmarkModel("turret", 40, radius_m=18),
    "carousel": LandmarkModel("turret", 30, radius_m=12),
    "temple": LandmarkModel("wheel", 20, radius_m=20),
    "giant_tree": LandmarkModel("sway", 70, radius_m=14),
    "great_flamingo": LandmarkModel("sway", 60, radius_m=13),
}

ARCH_FEET_M = 18.5  # from the middle of the model to the middle of each foot
ARCH_FOOT_RADIUS_M = 6.0
_SWAY_DEGREES = 16.0
_BALLOON_HEIGHT_M = 24.0
_BALLOON_ROAMS_M = 6.0
_SPACING_M = 330.0  # between the landmarks that a theme adds
_ROAD_MARGIN_M = 2.0
_FORECOURT_PLOT_M = 5.0


@dataclass(frozen=True, eq=False)
class Site:
    name: str
    kind: LandmarkModel
    point: Floats
    outward: Floats  # in plan, away from the road
    facing: Floats  # in plan, where the model's back is
    scale: float = 1.0

    @property
    def is_still(self) -> bool:
        """If so it is drawn with the other props, which costs less than a node of its own."""
        return self.kind.motion == "none"

    def as_prop(self) -> Copies:
        """At the level of the road."""
        return Copies.of(self.name, self.point[None], self.facing, self.scale)

    @property
    def footprints(self) -> Floats:
        """Rows of x, y and radius that other props must keep out of."""
        if not self.kind.spans_road:
            return np.array([[*self.point[:2], self.kind.radius_m]])
        feet = self.point[:2] + np.outer((-1, 1), self.outward) * ARCH_FEET_M * self.scale
        return np.column_stack([feet, np.full(2, ARCH_FOOT_RADIUS_M * self.scale)])

    @property
    def forecourt(self) -> Floats:
        """The same for the ground in front, where a tree would hide it from the karts that are coming."""
        steps = np.array([(across, out) for across in (-1, 1) for out in (1, 3, 5)]) * (
            _FORECOURT_PLOT_M + 0.1
        )
        aside = self.facing[::-1] * (1, -1)
        middles = (
            self.point[:2]
            + np.outer(steps[:, 0], aside)
            - np.outer(steps[:, 1] + self.kind.radius_m, self.facing)
        )
        return np.column_stack([middles, np.full(len(steps), _FORECOURT_PLOT_M)])


def find_sites(survey: Survey, theme: Theme) -> list[Site]:
    """Unknown kinds are skipped, and so is a landmark for which there is no room."""
    wanted = survey.track.design.landmarks or _from_theme(survey, theme)
    sites = (_site(survey, landmark) for landmark in wanted)
    return [site for site in sites if site is not None]


@venue_cache()
def landmark_warnings(track: Track) -> tuple[Cause, ...]:
    """One for each landmark of the track's own that the world will leave out."""
    if not track.design.landmarks:
        return ()
    survey = Survey(track)
    return tuple(
        Cause("the landmark at {along:.0f} m has no room, and is left out of the race", along=it.at)
        for it in track.design.landmarks
        if _site(survey, it) is None
    )


def _from_theme(survey: Survey, theme: Theme) -> tuple[Landmark, ...]:
    """On the outside of corners, where a driver is looking."""
    lap = survey.track.lap
    stretches = np.array_split(np.arange(lap.spans), max(2, round(lap.length / _SPACING_M)))
    chosen = []
    for number, stretch in enumerate(stretches):
        middle = stretch[len(stretch) // 4 : -len(stretch) // 4]
        index = int(middle[np.abs(survey.bend[middle]).argmax()])
        offset = math.copysign(float(np.abs(lap.edge[index]).max()) + 24.0, survey.bend[index])
        kind = theme.landmarks[number % len(theme.landmarks)]
        chosen.append(Landmark(kind=kind, at=index * lap.spacing, offset=offset))
    return tuple(chosen)


def _site(survey: Survey, landmark: Landmark) -> Site | None:
    lap, kind = survey.track.lap, KINDS[landmark.kind]
    index = lap.span_at(landmark.at)[0]
    on_road = np.array([*lap.centre[index, :2], survey.bed[index]])
    outward = lap.right[index] * math.copysign(1.0, landmark.offset)
    if kind.spans_road:
        clear_half_width = ARCH_FEET_M - ARCH_FOOT_RADIUS_M
        scale = max(0.8, (float(np.abs(lap.edge[index]).max()) + _ROAD_MARGIN_M + 1.0) / clear_half_width)
        tries = [Site(landmark.kind, kind, on_road, outward, lap.forward[index], scale)]
        if np.isfinite(survey.road_above(on_road[None], ARCH_FOOT_RADIUS_M)[0]):
            return None
    else:
        # It looks up the road, at the karts that are coming.
        facing = outward + lap.forward[index] * 1.2
        facing /= np.linalg.norm(facing)
        points = [
            on_road + np.append(outward, 0) * (abs(landmark.offset) + nudge) for nudge in (0, 6, 14, 28)
        ]
        tries = [Site(landmark.kind, kind, point, outward, facing) for point in points]
    for site in tries:
        needed = site.footprints[:, 2] + _ROAD_MARGIN_M
        if (survey.clearance(site.footprints, float(needed.max())) >= needed).all():
            return site
    return None


class LandmarkView:
    def __init__(self, parent: NodePath, site: Site, ground: float) -> None:
        self._kind = site.kind
        self.node = parent.attach_new_node(site.name)
        x, y, road_level = site.point
        if site.kind.motion == "drift":
            ground = max(ground, road_level) + _BALLOON_HEIGHT_M
        self.node.set_pos(x, y, road_level if site.kind.spans_road else ground)
        self.node.set_h(math.degrees(math.atan2(-site.facing[0], site.facing[1])))
        self.node.set_scale(site.scale)
        self._rotor = NodePath("no rotor")
        parts = dict(load_parts(site.name))
        if rotor := parts.pop("rotor", None):
            self._rotor = self.node.attach_new_node(rotor.mesh.node("rotor"))
            self._rotor.set_pos(Point3(*rotor.origin))
            Renderer.cast_moving_shadow(self._rotor)
        if parts:
            still = joined(
                mesh._replace(points=(mesh.points + at).astype(np.float32)) for mesh, at in parts.values()
            )
            self.node.attach_new_node(still.node("still"))

    def update(self, seconds: float) -> None:
        angle = seconds * self._kind.degrees_a_second % 360
        if self._kind.motion == "wheel":
            self._rotor.set_r(angle)
        elif self._kind.motion == "turret":
            self._rotor.set_h(angle)
        elif self._kind.motion == "sway":
            self._rotor.set_r(_SWAY_DEGREES * math.sin(math.radians(angle)))
        elif self._kind.motion == "drift":
            turn = math.radians(angle)
            self._rotor.set_h(angle)
            self._rotor.set_pos(
                Point3(math.cos(turn), math.sin(turn), math.sin(3 * turn) / 3) * _BALLOON_ROAMS_M
            )
