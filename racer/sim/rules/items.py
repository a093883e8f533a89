"""Item boxes, the odds, and what using an item does."""

import random
from bisect import bisect_right
from typing import Final

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.events import BoxOpened, Event, ItemUsed
from racer.sim.items import ITEMS
from racer.sim.state import Box, KartState, RaceState
from racer.track.track import Track

_EDGE_CLEARANCE_M: Final = 1.2
_BOX_HEIGHT_REACH_M: Final = 3.0
_SAME_ROW_TICKS: Final = tuning.ticks(0.5)


def lay_out_boxes(track: Track) -> list[Box]:
    boxes = []
    for route, design in enumerate((track.design, *track.design.shortcuts)):
        for along in design.boxes:
            section = track.routes[route].section_at(along)
            spare = section.road_right - section.road_left - 2 * _EDGE_CLEARANCE_M
            count = 1 + max(0, int(spare / tuning.BOX_SPACING))
            for number in range(count):
                offset = (
                    section.road_left + section.road_right + (2 * number - count + 1) * tuning.BOX_SPACING
                ) / 2
                place = track.place_at(along, offset, route)
                boxes.append(Box(place, track.progress(place), *track.point(place)))
    return sorted(boxes, key=lambda box: box.progress)


def odds(gap_to_leader: float) -> dict[str, float]:
    """Weights for the draw. They know the gap and nothing else about who is drawing."""
    gaps = tuning.ODDS_GAPS
    column = min(bisect_right(gaps, max(gap_to_leader, 0.0)), len(gaps) - 1)
    share = min(1.0, (max(gap_to_leader, 0.0) - gaps[column - 1]) / (gaps[column] - gaps[column - 1]))
    return {name: lerp(item.odds[column - 1], item.odds[column], share) for name, item in ITEMS.items()}


class Items:
    def __init__(self, state: RaceState, chance: random.Random) -> None:
        self._state = state
        self._chance = chance
        self._boxes_near: dict[tuple[int, int], list[int]] = {}
        for number, box in enumerate(state.boxes):
            spans = state.track.routes[box.place.route].spans
            for step in (-1, 0, 1):
                self._boxes_near.setdefault((box.place.route, (box.place.index + step) % spans), []).append(
                    number
                )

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
        within_reach = (kart.x - box.x) ** 2 + (kart.y - box.y) ** 2 < tuning.BOX_REACH**2
        if box.back_at > state.tick or not within_reach or abs(kart.z - box.z) > _BOX_HEIGHT_REACH_M:
            return
        # One box a row, so that a kart between two leaves the other for the pack.
        if kart.finish_time is not None or state.tick - kart.opened_box_at < _SAME_ROW_TICKS:
            return
        kart.opened_box_at = state.tick
        box.back_at = state.tick + tuning.BOX_RETURN_TICKS
        kart.tally.boxes += 1
        events.append(BoxOpened(kart.id, number))
        if kart.item is None:
            weights = odds(state.standings[0].distance - kart.distance)
            kart.item = self._chance.choices(list(weights), list(weights.values()))[0]
            kart.item_uses = ITEMS[kart.item].uses
            kart.roulette_ticks = tuning.ROULETTE_TICKS

    def _use(self, kart: KartState, item: str, events: list[Event]) -> None:
        kart.item_uses -= 1
        if not kart.item_uses:
            kart.item = None
        kart.tally.items_used += 1
        events.append(ItemUsed(kart.id, item))
        ITEMS[item].use(kart, self._state, events)
