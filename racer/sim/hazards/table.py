"""Every kind of hazard, by name. An item brings its own; one that no kart throws gets a row here."""

from typing import Final

from racer.sim.hazards.kind import HazardKind
from racer.sim.items import ITEMS

HAZARDS: Final[dict[str, HazardKind]] = {
    item.hazard.name: item.hazard for item in ITEMS.values() if item.hazard
}
