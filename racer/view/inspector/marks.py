"""What an AI is steering by, drawn on the road."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath

from racer.ai.mind import Mind, Point
from racer.geometry import Floats, Ints, directions
from racer.language import tr_later
from racer.track.collision_mesh import CollisionMesh, merged, ribbon
from racer.view.colours import Colour, rgb
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer

LEGEND = {
    tr_later("waypoints"): rgb("#ffffff"),
    tr_later("own spline"): rgb("#00e5ff"),
    tr_later("aim point"): rgb("#ff2d2d"),
    tr_later("goal"): rgb("#7dff3a"),
    tr_later("wall probe"): rgb("#ff9a1f"),
    tr_later("search radius"): rgb("#c58bff"),
    tr_later("director's point"): rgb("#ffe94a"),
}
_OUTLINE = rgb("#261a45")
_LIFT_M = 0.15
_OUTLINE_M = 0.05
_CORNERS = np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], dtype=float)
_FACES = np.array([(side, (side + 1) % 4, tip) for side in range(4) for tip in (4, 5)])


class Marks:
    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("inspector")
        Renderer.make_unlit(self._root)
        # Drawn last and in order, so that nothing hides them.
        self._root.set_bin("fixed", 90)
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_two_sided(True)

    def show(self, mind: Mind | None) -> None:
        self._root.get_children().detach()
        if mind is None:
            return
        sketch = _Sketch()
        sketch.strip(mind.search_edge, 0.35, LEGEND[tr_later("search radius")])
        sketch.diamonds(mind.search_edge, 0.45, LEGEND[tr_later("search radius")])
        sketch.diamonds(mind.waypoints, 0.16, LEGEND[tr_later("waypoints")])
        sketch.strip(mind.wall_probe, 0.04, LEGEND[tr_later("wall probe")])
        sketch.strip(mind.spline, 0.12, LEGEND[tr_later("own spline")])
        sketch.diamonds(mind.spline, 0.24, LEGEND[tr_later("own spline")])
        sketch.diamonds([mind.aim], 0.42, LEGEND[tr_later("aim point")])
        for point, name in (
            (mind.goal, tr_later("goal")),
            (mind.director_point, tr_later("director's point")),
        ):
            if point:
                sketch.diamonds([(point[0], point[1], point[2] + 1.2)], 0.25, LEGEND[name])
        x, y, z = mind.wall_probe[0]
        sketch.diamonds([(x, y, z + 1.1)], 0.1, LEGEND[tr_later("own spline")])
        sketch.attach_to(self._root)

    def destroy(self) -> None:
        self._root.remove_node()


class _Sketch:
    """Flat shapes with a dark outline, gathered into one mesh."""

    def __init__(self) -> None:
        self._meshes: list[CollisionMesh] = []
        self._colours: list[tuple[float, ...]] = []

    def diamonds(self, points: Sequence[Point], size: float, colour: Colour) -> None:
        faces = _FACES + len(_CORNERS) * np.arange(len(points))[:, None, None]
        for radius, shade in ((size + _OUTLINE_M, _OUTLINE), (size, colour)):
            self._add(
                (np.array(points)[:, None] + _CORNERS * radius).reshape(-1, 3), faces.reshape(-1, 3), shade
            )

    def strip(self, points: Sequence[Point], half_width: float, colour: Colour) -> None:
        middle = np.array(points)
        forward = directions(middle, closed=False)
        right = np.column_stack([forward[:, 1], -forward[:, 0], np.zeros(len(middle))])
        for reach, shade in ((half_width + _OUTLINE_M, _OUTLINE), (half_width, colour)):
            rows = np.stack([middle - right * reach, middle + right * reach], axis=1)
            self._add(*ribbon(rows, np.arange(len(middle)) < len(middle) - 1), shade)

    def attach_to(self, parent: NodePath) -> None:
        points, triangles = merged(self._meshes)
        parent.attach_new_node(
            geom_node("marks", np.add(points, (0, 0, _LIFT_M)), triangles, colours=np.array(self._colours))
        )

    def _add(self, points: Floats, triangles: Ints, colour: Colour) -> None:
        self._meshes.append(CollisionMesh(points, triangles))
        self._colours += [(*colour, 1.0)] * len(points)
