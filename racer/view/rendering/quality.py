"""The three qualities, and how each is drawn with a GPU and without one."""

from typing import Literal, NamedTuple

from racer.view.rendering.buffers import FLOATS

Quality = Literal["low", "medium", "high"]


class Techniques(NamedTuple):
    quality: Quality
    has_gpu: bool

    @property
    def linear(self) -> bool:
        """Whether the scene is drawn in linear light, which a last pass encodes for the screen."""
        return self.quality != "low"

    @property
    def colour_bits(self) -> int:
        """Floats are twice the size, and slow to convert without a GPU."""
        return (FLOATS if self.has_gpu else 10) if self.linear else 8

    @property
    def scale_pays_from(self) -> float:
        """Above this render scale, the pass that stretches the picture costs more than the scale saves."""
        return 1.0 if self.has_gpu or self.linear else 0.65

    @property
    def shadows(self) -> bool:
        return self.quality == "high"

    @property
    def lavish(self) -> bool:
        """Whether to spend the pixels that only a GPU has: on multisampling, glow, gloss and far shadows."""
        return self.quality == "high" and self.has_gpu

    @property
    def switches(self) -> tuple[str, ...]:
        """What the shaders have defined."""
        wanted = {
            "DIRECT_TO_SCREEN": not self.linear,
            "SHADOWS": self.shadows,
            "SMOOTH_EDGES": self.shadows and not self.lavish,
            "LAVISH": self.lavish,
        }
        return tuple(switch for switch, defined in wanted.items() if defined)
