"""The order in which solid things are drawn, and how that keeps every core busy without a GPU.

Whatever is drawn before the things that it hides saves their pixels from being shaded. The road comes first
all the same: it has few vertices and many pixels, so other cores can fill it while karts are being shaded.
"""

import ctypes
from typing import Any

from panda3d.core import CallbackNode, CullBinManager, NodePath, OmniBoundingVolume

ROAD, UNDER_KARTS, SCENERY, LAND, LATE = "road", "under karts", "scenery", "land", "after solids"

# Karts are in Panda3D's own bin for solid things, at 20. See-through things follow at 30.
_BINS: tuple[tuple[str, Any, int], ...] = (
    (ROAD, CullBinManager.BT_unsorted, 18),
    (UNDER_KARTS, CullBinManager.BT_unsorted, 19),
    (SCENERY, CullBinManager.BT_front_to_back, 22),
    (LAND, CullBinManager.BT_front_to_back, 24),
    (LATE, CullBinManager.BT_fixed, 26),
)
_FLUSHES = (19, 21, 23, 25)


def add_bins() -> None:
    for name, kind, sort in _BINS:
        _add_bin(name, kind, sort)


def fill_as_it_goes(scene: NodePath) -> NodePath:
    """For llvmpipe, which otherwise fills no pixel until the game's thread has shaded every vertex."""
    flush = ctypes.CDLL("libGL.so.1").glFlush  # Panda3D has no call for this
    flushes = scene.attach_new_node("flushes")
    for sort in _FLUSHES:
        _add_bin(f"flush {sort}", CullBinManager.BT_unsorted, sort)
        node = CallbackNode("flush")
        node.set_draw_callback(lambda _data: flush())
        node.set_bounds(OmniBoundingVolume())
        flushes.attach_new_node(node).set_bin(f"flush {sort}", 0)
    return flushes


def _add_bin(name: str, kind: int, sort: int) -> None:
    bins = CullBinManager.get_global_ptr()
    if bins.find_bin(name) < 0:
        bins.add_bin(name, kind, sort)  # type: ignore[arg-type]
