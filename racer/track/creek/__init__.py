"""A creek: a track whose one open route runs down a stream of shuffled pieces."""

from racer.track.creek.creek import CREEK, Creek, build_creek, lay_creek

__all__ = ["CREEK", "Creek", "build_creek", "lay_creek"]
