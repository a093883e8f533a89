"""In a battle, a boosting kart that drives hard into a rival spins it."""

from typing import Final

from racer.sim.hazards.kind import HazardKind, Loyalty

RAM: Final = HazardKind(name="ram", loyalty=Loyalty.COLOUR)
