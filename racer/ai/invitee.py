"""A rival who is not one of the cast: an echo of a lap, or a driver that somebody wrote."""

from typing import Protocol

from racer.ai.personality import Personality
from racer.track.laps.line import Line


class Invitee(Protocol):
    """It drives at full skill, and the director leaves it alone."""

    @property
    def name(self) -> str: ...

    @property
    def animal(self) -> str: ...

    @property
    def kart(self) -> str: ...

    @property
    def line(self) -> Line | None:
        """With None, it follows the same line as the cast."""

    def personality(self) -> Personality: ...
