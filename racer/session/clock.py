"""Frames into ticks."""

import math

from racer.sim import tuning

# After a longer stall the race slows down rather than leaping on without its driver.
MOST_SECONDS_A_FRAME = 0.2


class FrameClock:
    """Turns frames of any length into whole ticks, so that the frame rate never changes the race."""

    def __init__(self) -> None:
        self.blend = 0.0  # how far the present is from the last tick toward the next

    def ticks_for(self, seconds: float, speed: float = 1.0) -> int:
        due = self.blend + min(seconds, MOST_SECONDS_A_FRAME) * speed * tuning.TICKS_PER_SECOND
        ticks, self.blend = divmod(due, 1.0)
        return int(ticks)

    def land_on_the_tick(self) -> None:
        """The present is now the latest tick, and no later than it."""
        self.blend = math.nextafter(1.0, 0.0)
