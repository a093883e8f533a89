"""What the items that a kart is wearing do for it."""

from typing import Final

from racer.sim.items import ITEMS
from racer.sim.kart import KartState

_CLAIMS_EVERY_COLOUR: Final = [it.name for it in ITEMS.values() if it.worn and it.worn.claims_every_colour]


def claims_every_colour(kart: KartState) -> bool:
    return bool(kart.worn) and any(item in kart.worn for item in _CLAIMS_EVERY_COLOUR)
