"""The order in which solid things are drawn.

Whatever is drawn before the things that it hides saves their pixels from being shaded. The road comes first
all the same: it has few vertices and many pixels, so other cores can fill it while karts are being shaded.
"""

from typing import Any

from panda3d.core import CullBinManager

ROAD, UNDER_KARTS, SCENERY, LAND, LATE = "road", "under karts", "scenery", "land", "after solids"

# Karts are in Panda3D's own bin for solid things, at 20. See-through things follow at 30.
_BINS: tuple[tuple[str, Any, int], ...] = (
    (ROAD, CullBinManager.BT_unsorted, 18),
    (UNDER_KARTS, CullBinManager.BT_unsorted, 19),
    (SCENERY, CullBinManager.BT_front_to_back, 22),
    (LAND, CullBinManager.BT_front_to_back, 24),
    (LATE, CullBinManager.BT_fixed, 26),
)
BETWEEN_BINS = (19, 21, 23)  # the scenery's pixels last until all the rest is shaded


def add_bins() -> None:
    for name, kind, sort in _BINS:
        add_bin(name, kind, sort)


def add_bin(name: str, kind: int, sort: int) -> None:
    bins = CullBinManager.get_global_ptr()
    if bins.find_bin(name) < 0:
        bins.add_bin(name, kind, sort)  # type: ignore[arg-type]
