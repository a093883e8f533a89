"""The turbo is a burst of speed that rough ground cannot slow. The triple turbo is three of them."""

from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.rules import boosts
from racer.sim.state import RaceState
from racer.sim.tuning import Boost

BOOST_TICKS: Final = tuning.ticks(1.5)


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    boosts.give(kart, Boost.TURBO, BOOST_TICKS, events)


def turbo_on_open_road(driver: Outlook) -> bool:
    return not driver.me.boosts and driver.has_open_road()


def turbo_over_rough_ground(driver: Outlook) -> bool:
    return driver.is_heading_for_rough_ground() and Boost.TURBO not in driver.me.boosts


_MOMENTS: Final = (
    Moment(Purpose.SPEED_UP, turbo_on_open_road),
    Moment(Purpose.CROSS_ROUGH_GROUND, turbo_over_rough_ground),
)
ITEM: Final[Item] = Item(
    name="turbo",
    label=tr_later("turbo"),
    hint=tr_later("The turbo is a boost, even off the road\n{item} fires it"),
    odds=(3, 15, 19, 14),
    battle_odds=(22, 8),
    use=use,
    moments=_MOMENTS,
    use_level=0.48,
)
TRIPLE: Final[Item] = Item(
    name="triple_turbo",
    label=tr_later("triple turbo"),
    hint=tr_later("These are three turbos\n{item} fires one"),
    odds=(0, 2, 12, 28),
    use=use,
    moments=_MOMENTS,
    uses=3,
    held=Held(last_use_as=ITEM.name),
    use_level=0.48,
)
