"""The rainbow is worn. Every colour counts as its kart's own, which repaints what it rides."""

from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.items.item import Held, Item, Worn
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import RaceState

NAME: Final = "rainbow"
WORN_TICKS: Final = tuning.ticks(5)
STRIPE_HALF_WIDTH_M: Final = 1.7


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    """Wearing it is all that it takes: the rules of painting look at what a kart wears."""


def rainbow_over_rivals_paint(driver: Outlook) -> bool:
    worth_it = driver.rival_paint_ahead > 0.6 and driver.own_paint_ahead < 0.7
    return worth_it and NAME not in driver.me.worn


ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("rainbow"),
    hint=tr_later("With the rainbow, every colour counts as yours\n{item} puts it on"),
    odds=(0, 7, 13, 14),
    use=use,
    moments=(Moment(Purpose.PAINT, rainbow_over_rivals_paint),),
    worn=Worn(
        ticks=WORN_TICKS,
        height_m=0.62,
        opacity=0.68,  # its driver must see the paint ahead through it
        glitter=("#9a4dff", "#2a9dff", "#45d62e", "#ffe01e", "#ff8a1a", "#ff3030"),
        loop_level=0.13,
        claims_every_colour=True,
        repaints_half_width_m=STRIPE_HALF_WIDTH_M,
    ),
    held=Held(scale=1.3, tilt_degrees=0.0),
)
