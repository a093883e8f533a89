"""The bubble is worn, and takes one hit for its kart."""

from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.items.item import Held, Item, Worn
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import RaceState

NAME: Final = "bubble"
WORN_TICKS: Final = tuning.ticks(10)


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    kart.shield = NAME


def bubble_against_a_threat(driver: Outlook) -> bool:
    return driver.me.threat is not None and NAME not in driver.me.worn


ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("bubble"),
    hint=tr_later("The bubble takes one hit for you\n{item} blows it"),
    odds=(16, 9, 5, 2),
    battle_odds=(14, 4),
    use=use,
    moments=(Moment(Purpose.DEFEND, bubble_against_a_threat),),
    worn=Worn(ticks=WORN_TICKS, height_m=0.8, soapy=True),
    held=Held(scale=0.75),
    use_level=0.32,
)
