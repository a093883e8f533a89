"""What a frame must be sparing with, which is the opposite with a GPU and without one.

A GPU hardly notices triangles, but the processor pays for each call to it. A software renderer shades every
vertex on the game's own thread, so there many small calls, each culled or simplified, cost less than one.
"""

from typing import NamedTuple

from panda3d.core import NodePath

from racer.view.rendering.batch import PartBatch
from racer.view.rendering.flat_batch import FlatBatch
from racer.view.rendering.quality import Quality
from racer.view.rendering.renderer import Renderer


class Unbatched:
    """Stands in for a batch where the parts are drawn one by one."""

    def refresh(self) -> None: ...

    def keep_up(self, now: float) -> None: ...

    def start_again(self) -> None: ...


class DrawBudget(NamedTuple):
    ranges: Quality  # whose distances the world is drawn to
    whole_up_to: int  # triangles: a world with no more is drawn whole, and not in chunks
    sifts: bool  # whether Python leaves out triangles and pixels that no camera can see
    kart_detail: float | None  # scales the distances at which karts are simplified; None for never
    batches: bool

    def batch(self, root: NodePath) -> PartBatch | Unbatched:
        return PartBatch(root) if self.batches else Unbatched()

    def flat_batch(self, root: NodePath) -> PartBatch | Unbatched:
        return FlatBatch(root) if self.batches else Unbatched()


# A GPU that needs `low` may be weak enough to notice triangles after all.
_WHOLE_UP_TO: dict[Quality, int] = {"low": 0, "medium": 500_000, "high": 500_000}
_FEW_TRIANGLES = DrawBudget("low", whole_up_to=0, sifts=True, kart_detail=0.48, batches=False)
_FEW_CALLS = {
    quality: DrawBudget(quality, whole_up_to, sifts=False, kart_detail=None, batches=True)
    for quality, whole_up_to in _WHOLE_UP_TO.items()
}


def budget_of(renderer: Renderer) -> DrawBudget:
    return _FEW_CALLS[renderer.quality] if renderer.has_gpu else _FEW_TRIANGLES
