"""Flow builds on a kart's colour, fades on bare road and drains on a rival's. Full, it charges a surge."""

from racer.sim import tuning
from racer.sim.events import Event, FlowRose
from racer.sim.kart import KartState
from racer.sim.rules import boosts
from racer.sim.tuning import Boost


def update(kart: KartState, tick: int, events: list[Event]) -> None:
    """Where no paint could be, as in a jump or on a pad, it stays as it is."""
    # A hop is no jump, or a kart could keep its flow for a whole lap of bare road by hopping all the way.
    on_the_road = kart.grounded or tick - kart.drift.hopped_at <= tuning.HOP_TICKS
    if kart.spin_ticks or not (on_the_road and (kart.surface.paintable or kart.surface.rough)):
        return
    if kart.own_paint_ticks:
        if kart.flow < 1.0:
            add(kart, 1.0 / tuning.FLOW_FILL_TICKS, events)
        elif kart.surge_ticks < tuning.SURGE_CHARGE_TICKS:
            kart.surge_ticks += 1
    elif kart.flow:
        drains = kart.on_rival_paint or kart.surface.rough
        kart.flow = max(
            0.0, kart.flow - 1.0 / (tuning.FLOW_DRAIN_TICKS if drains else tuning.FLOW_FADE_TICKS)
        )

    # Boosts do not add up, so a surge waits for any other to burn out.
    if kart.surge_ticks >= tuning.SURGE_CHARGE_TICKS and not kart.boosts:
        kart.surge_ticks = 0
        kart.tally.surges += 1
        boosts.give(kart, Boost.SURGE, tuning.SURGE_BOOST_TICKS, events)


def add(kart: KartState, amount: float, events: list[Event]) -> None:
    step_before = kart.flow_step
    kart.flow = min(1.0, kart.flow + amount)
    if kart.flow_step > step_before:
        events.append(FlowRose(kart.id, kart.flow_step))


def spill(kart: KartState) -> None:
    kart.flow, kart.surge_ticks, kart.own_paint_ticks = 0.0, 0, 0
