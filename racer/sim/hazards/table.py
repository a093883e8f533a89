"""Every kind of hazard, by name. An item brings its own; one that no kart throws gets a row here."""

from typing import Final

from racer.sim.hazards.kind import HazardKind
from racer.sim.hazards.ram import RAM
from racer.sim.items import ITEMS
from racer.sim.set_pieces.blows import BUMP, CRUSH

HAZARDS: Final[dict[str, HazardKind]] = {
    kind.name: kind for kind in (*(item.hazard for item in ITEMS.values() if item.hazard), CRUSH, BUMP, RAM)
}
