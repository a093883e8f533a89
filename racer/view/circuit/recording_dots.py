"""Dots on the road at the waypoints of a lap that is being recorded."""

from collections.abc import Sequence

from panda3d.core import NodePath

from racer.track.laps.waypoints import Waypoint
from racer.view import style
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe

_CHUNK = 32
# A low dome with a white rim, which stays in sight on a slope where a flat disc would sink in.
_PROFILE = ((0.4, 0.02), (0.31, 0.1), (0.3, 0.105), (0.17, 0.19), (0.0, 0.22))
_COLOURS = (style.MIST, style.WHITE, style.RED, style.RED, style.BRONZE)


class RecordingDots:
    """Each full chunk of dots is flattened into one node, so that a long lap stays cheap to draw."""

    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("recording")
        Renderer.make_unlit(self._root, textured=False)
        self._dot = lathe(_PROFILE, _COLOURS, sides=10)
        self._shown: list[Waypoint] = []
        self._chunks: list[NodePath] = []

    def show(self, waypoints: Sequence[Waypoint]) -> None:
        # The list only changes at its end, so chunks are dropped from there until the rest agrees.
        while self._shown and (
            len(self._shown) > len(waypoints) or self._shown[-1] != waypoints[len(self._shown) - 1]
        ):
            self._chunks.pop().remove_node()
            del self._shown[len(self._chunks) * _CHUNK :]
        for waypoint in waypoints[len(self._shown) :]:
            if len(self._shown) % _CHUNK == 0:
                self._chunks.append(self._root.attach_new_node("dots"))
            self._dot.copy_to(self._chunks[-1]).set_pos(waypoint.x, waypoint.y, waypoint.z)
            self._shown.append(waypoint)
            if len(self._shown) % _CHUNK == 0:
                self._chunks[-1].flatten_strong()
