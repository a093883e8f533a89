"""A graphics driver compiles a shader when it first draws with it, which takes several frames' time.

Drawing a speck with each one during the countdown keeps that stutter out of the race.
"""

from itertools import product

from panda3d.core import NodePath

SPECK_SCALE = 0.0002


def flat_specks(parent: NodePath, *originals: NodePath) -> NodePath:
    """Tiny copies of parts of the interface with nothing in them hidden, both solid and fading."""
    specks = parent.attach_new_node("warm-up")
    specks.set_scale(SPECK_SCALE)
    for original, alpha in product(originals, (1.0, 0.5)):
        speck = original.copy_to(specks)
        speck.set_alpha_scale(alpha)
        for part in speck.find_all_matches("**"):
            part.show()
    return specks


class WarmUp:
    """Draws each child of a node for one frame. The first frame has none, so that it comes sooner."""

    def __init__(self, specks: NodePath) -> None:
        self._specks = specks
        self._waiting: list[NodePath | None] = [*specks.get_children(), None]
        specks.get_children().detach()

    def update(self) -> None:
        self._specks.get_children().detach()
        if self._waiting and (speck := self._waiting.pop()) is not None:
            speck.reparent_to(self._specks)

    def destroy(self) -> None:
        self._specks.remove_node()
