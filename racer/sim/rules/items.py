"""Item boxes, and what using an item does."""

from typing import Final

from racer.sim import tuning
from racer.sim.events import BoxOpened, Event, ItemUsed
from racer.sim.grounds.ground import Ground
from racer.sim.items import ITEMS
from racer.sim.kart import KartState
from racer.sim.modes.mode import Mode
from racer.sim.state import Box, RaceState

_BOX_HEIGHT_REACH_M: Final = 3.0
_SAME_ROW_TICKS: Final = tuning.ticks(0.5)


def lay_out_boxes(ground: Ground) -> list[Box]:
    return [Box(place, *ground.point(place)) for place in ground.box_places()]


class ItemRules:
    """It keeps nothing that changes: only which boxes are near each part of the road."""

    def __init__(self, state: RaceState, mode: Mode) -> None:
        self._state, self._mode = state, mode
        self._boxes_near: dict[tuple[int, int], list[int]] = {}
        for number, box in enumerate(state.boxes):
            for near in state.setup.ground.neighbourhood(box.place):
                self._boxes_near.setdefault(near, []).append(number)

    def update(self, kart: KartState, events: list[Event]) -> None:
        if kart.worn:
            kart.worn = {item: left - 1 for item, left in kart.worn.items() if left > 1}
        if kart.roulette_ticks:
            kart.roulette_ticks -= 1
        elif kart.item:
            kart.tally.holding_ticks += 1
            if kart.controls.item and not kart.previous_controls.item and not kart.spin_ticks:
                self._use(kart, kart.item, events)
        for number in self._boxes_near.get((kart.place.route, kart.place.index), ()):
            self._touch_box(kart, number, events)

    def _touch_box(self, kart: KartState, number: int, events: list[Event]) -> None:
        state = self._state
        box = state.boxes[number]
        within_reach = (kart.x - box.x) ** 2 + (kart.y - box.y) ** 2 < self._mode.box_reach_m**2
        if box.back_at > state.tick or not within_reach or abs(kart.z - box.z) > _BOX_HEIGHT_REACH_M:
            return
        # One box a row, so that a kart between two leaves the other for the pack.
        if kart.finish_time is not None or state.tick - kart.opened_box_at < _SAME_ROW_TICKS:
            return
        kart.opened_box_at = state.tick
        box.back_at = state.tick + self._mode.box_return_ticks
        kart.tally.boxes += 1
        events.append(BoxOpened(kart.id, number))
        if kart.item is None:
            kart.item = state.chance("items").pick(self._mode.odds(kart, state))
            kart.item_uses = ITEMS[kart.item].uses
            kart.roulette_ticks = tuning.ROULETTE_TICKS
        elif kart.item_uses < tuning.MOST_USES:
            kart.item_uses += 1

    def _use(self, kart: KartState, item: str, events: list[Event]) -> None:
        kart.item_uses -= 1
        if not kart.item_uses:
            kart.item = None
        kart.tally.items_used += 1
        events.append(ItemUsed(kart.id, item))
        if worn := ITEMS[item].worn:
            kart.worn[item] = worn.ticks
        ITEMS[item].use(kart, self._state, events)
