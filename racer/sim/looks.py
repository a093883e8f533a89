"""What a kart and its driver can wear, and the stars that earn it. No rule reads any of this."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from racer.language import tr_later

LookSlot = Literal["hat", "flag", "wings", "wheels"]


class Look(NamedTuple):
    name: str  # in files and messages, and of its model and its picture in models/looks/
    slot: LookSlot
    stars: int
    label: str


_TABLE: Final = (
    Look("party_hat", "hat", 1, tr_later("Party hat")),
    Look("pennant", "flag", 3, tr_later("Crew pennant")),
    Look("whitewalls", "wheels", 5, tr_later("Whitewalls")),
    Look("propeller_cap", "hat", 7, tr_later("Propeller cap")),
    Look("paper_wings", "wings", 9, tr_later("Paper wings")),
    Look("road_cone", "hat", 12, tr_later("Road cone")),
    Look("balloons", "flag", 15, tr_later("Balloons")),
    Look("doughnuts", "wheels", 18, tr_later("Doughnuts")),
    Look("chefs_hat", "hat", 21, tr_later("Chef's hat")),
    Look("leaf_wings", "wings", 24, tr_later("Leaves")),
    Look("toadstool", "hat", 27, tr_later("Toadstool")),
    Look("lollipop", "flag", 30, tr_later("Lollipop")),
    Look("oranges", "wheels", 33, tr_later("Orange slices")),
    Look("paint_tin", "hat", 36, tr_later("Spilt tin")),
    Look("butterfly_wings", "wings", 39, tr_later("Butterfly wings")),
    Look("sun_hat", "hat", 42, tr_later("Sun hat")),
    Look("sunflower", "flag", 45, tr_later("Sunflower")),
    Look("peppermints", "wheels", 48, tr_later("Peppermints")),
    Look("teacup", "hat", 51, tr_later("Teacup")),
    Look("aeroplane_wings", "wings", 54, tr_later("Aeroplane wings")),
    Look("top_hat", "hat", 57, tr_later("Top hat")),
    Look("pinwheel", "flag", 60, tr_later("Pinwheel")),
    Look("melons", "wheels", 63, tr_later("Melon slices")),
    Look("ice_cream", "hat", 66, tr_later("Dropped ice cream")),
    Look("bat_wings", "wings", 69, tr_later("Bat wings")),
    Look("horned_helmet", "hat", 72, tr_later("Horned helmet")),
    Look("chequered_flag", "flag", 76, tr_later("Chequered flag")),
    Look("cogs", "wheels", 80, tr_later("Clockwork cogs")),
    Look("pirate_hat", "hat", 84, tr_later("Pirate's hat")),
    Look("rockets", "wings", 88, tr_later("Toy rockets")),
    Look("wizard_hat", "hat", 92, tr_later("Wizard's hat")),
    Look("gold_star", "flag", 96, tr_later("Gold star")),
    Look("gold_wheels", "wheels", 100, tr_later("Gold wheels")),
    Look("swan_wings", "wings", 105, tr_later("Swan's wings")),
    Look("crown", "hat", 110, tr_later("Crown")),
)
LOOKS: Final = {look.name: look for look in _TABLE}  # in the order in which they are earned


def wearable(names: Iterable[str]) -> tuple[str, ...]:
    """Without any that this version lacks. Of several for one slot, the last is worn."""
    return tuple({LOOKS[name].slot: name for name in names if name in LOOKS}.values())


def earned_by(stars: int) -> list[Look]:
    return [look for look in _TABLE if look.stars <= stars]


def next_to_earn(stars: int) -> Look | None:
    return next((look for look in _TABLE if look.stars > stars), None)
