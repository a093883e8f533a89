"""The one event that the rules never give, and no film holds. A feed that predicts gives it to the view."""

from dataclasses import dataclass

from racer.sim.events import KartEvent


@dataclass(frozen=True)
class Corrected(KartEvent):
    """A guest guessed wrongly, and the kart has been moved this far."""

    x: float
    y: float
    z: float
    turn: float
