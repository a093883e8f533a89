"""Where to go in a battle. Each node offers a destination, and the pilot paints its way there."""

import math
from typing import Final

import numpy as np

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.blackboard import Blackboard
from racer.ai.intent import Destination, Intent
from racer.ai.nodes.stunts import Reflex
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.geometry import Floats
from racer.language import tr_later
from racer.sim.items import ITEMS
from racer.sim.items.moments import Purpose
from racer.sim.tuning import ticks

_CRUISING_M_S: Final = 16.0
_ARRIVED_M: Final = 9.0
_SETTING_OFF_M: Final = 55.0  # added to every drive, so that far and rich can beat near and poor
_MATES_PATCH_M: Final = 26.0
_MATE_LEAD_S: Final = 1.5
_PLANS_FOR_S: Final = 90.0
_LOYALTY: Final = 1.3
_WASHED_WORTH: Final = 0.15
_WORTH_DEFENDING_M2: Final = 45.0
_RAMMING_M: Final = 16.0
_ATTACKS: Final = {it.name for it in ITEMS.values() if any(m.purpose is Purpose.ATTACK for m in it.moments)}


def is_the_last_stretch(board: Blackboard) -> bool:
    return board.last_lap


def is_armed(board: Blackboard) -> bool:
    return board.item in _ATTACKS


def is_charged_to_ram(board: Blackboard) -> bool:
    return bool(board.me.drift.tier or board.me.boosts)


class _Errand(Action):
    """It makes up its mind only as often as its skill allows, and holds to that in between."""

    keeps_to_it_s = 0.0

    def __init__(self) -> None:
        self._destination: Destination | None = None
        self._thinks_at = 0

    def choose(self, board: ArenaBoard) -> Destination | None:
        raise NotImplementedError

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        assert isinstance(board, ArenaBoard)
        if board.tick >= self._thinks_at:
            self._destination = self.choose(board)
            self._thinks_at = board.tick + 2 * board.limits.decision_ticks + ticks(self.keeps_to_it_s)
        if self._destination is None:
            return FAILURE
        intent.destination = self._destination
        return RUNNING


def _drives_m(board: ArenaBoard) -> Floats:
    drives: Floats = board.floor_map.ways.drives_m[board.node]
    return drives


def _heart_of(district: int, why: str, haste: float, board: ArenaBoard) -> Destination:
    floor = board.floor_map
    return Destination(floor.x.item(district), floor.y.item(district), district, why, haste)


def _spot(x: float, y: float, z: float, why: str, haste: float, board: ArenaBoard) -> Destination:
    ways = board.floor_map.ways
    return Destination(x, y, ways.district_of.item(ways.node_under(x, y, z + 1.0)), why, haste, exact=True)


class SeekFloor(_Errand):
    """The district with most to win for the drive, away from its crew and where paint will last."""

    keeps_to_it_s = 1.0

    def __init__(self, haste: float = 1.0, spread: float = 0.7) -> None:
        super().__init__()
        self._haste, self._spread = haste, spread

    def choose(self, board: ArenaBoard) -> Destination:
        floor, limits, drives = board.floor_map, board.limits, _drives_m(board)
        worth = floor.m2 @ board.worth / (drives + _SETTING_OFF_M)
        worth[floor.will_be_washed] *= 1.0 - limits.foresight * (1.0 - _WASHED_WORTH)
        worth *= floor.lasts(min(board.seconds_left, _PLANS_FOR_S) * limits.foresight)
        if self._destination:
            worth[self._destination.district] *= _LOYALTY
        for mate in board.mates:
            apart = np.hypot(
                floor.x - mate.x - mate.vx * _MATE_LEAD_S, floor.y - mate.y - mate.vy * _MATE_LEAD_S
            )
            worth *= 1.0 - self._spread * limits.foresight * np.maximum(1.0 - apart / _MATES_PATCH_M, 0.0)
        ahead = np.cos(np.arctan2(floor.y - board.me.y, floor.x - board.me.x) - board.me.heading)
        worth *= (drives > 2 * _ARRIVED_M) * (1.0 + 0.15 * ahead)
        # A beginner goes to one of many places that look as good, and keeps going there.
        choices = 1 + round(len(worth) / 3 * (1.0 - limits.paint_heed))
        good = np.argsort(-worth, kind="stable")[:choices].tolist()
        keeps_going = self._destination is not None and self._destination.district in good
        best = self._destination.district if self._destination and keeps_going else board.chance.choice(good)
        is_bare = floor.m2[best].argmax() == 0
        why = tr_later("bare floor") if is_bare else tr_later("a rival's paint")
        return _heart_of(int(best), why, self._haste * (1.0 + drives.item(best) / _SETTING_OFF_M), board)


class DefendTheFloor(_Errand):
    """Goes to where rivals have lately been painting over its crew, unless a crewmate is nearer."""

    keeps_to_it_s = 1.0

    def __init__(self, within_m: float) -> None:
        super().__init__()
        self._within_m = within_m

    def choose(self, board: ArenaBoard) -> Destination | None:
        floor, drives = board.floor_map, _drives_m(board)
        lost = (
            floor.lately_lost_m2(board.me.entrant.colour) * (drives < self._within_m) * (drives > _ARRIVED_M)
        )
        worst = int((lost * ~floor.will_be_washed).argmax())
        x, y = floor.x[worst], floor.y[worst]
        is_nearest = all(math.hypot(it.x - x, it.y - y) > drives[worst] for it in board.mates)
        if lost[worst] < _WORTH_DEFENDING_M2 or not is_nearest or floor.will_be_washed[worst]:
            return None
        return _heart_of(worst, tr_later("its crew's lost floor"), 1.0, board)


class ContestThePrize(_Errand):
    """Sets off in time to paint what a set piece is about to reward, if it is its crew's nearest."""

    def __init__(self, early_s: float) -> None:
        super().__init__()
        self._early_s = early_s

    def choose(self, board: ArenaBoard) -> Destination | None:
        prize, me = board.prize, board.me
        if prize is None or prize.seconds_left > board.seconds_left:
            return None
        apart = board.distance_to(prize.x, prize.y)
        spare_s = prize.seconds_left - max(apart - prize.radius, 0.0) / _CRUISING_M_S
        is_nearest = all(math.hypot(it.x - prize.x, it.y - prize.y) > apart for it in board.mates)
        if not (is_nearest and 0.0 < spare_s < self._early_s * board.limits.foresight):
            return None
        # It aims a quarter of the way round, and so circles it.
        bearing = math.atan2(me.y - prize.y, me.x - prize.x)
        bearing += math.copysign(math.pi / 2, math.sin(me.heading - bearing))
        x, y = (
            prize.x + 0.6 * prize.radius * math.cos(bearing),
            prize.y + 0.6 * prize.radius * math.sin(bearing),
        )
        return _spot(x, y, prize.z, tr_later("the prize"), 4.0, board)


class FetchABox(_Errand):
    def __init__(self, within_m: float) -> None:
        super().__init__()
        self._within_m = within_m

    def choose(self, board: ArenaBoard) -> Destination | None:
        nearest, least_m = None, self._within_m
        for box in board.boxes_in_sight:
            drive_m = board.distance_to(box.x, box.y) + 7.0 * abs(board.bearing_of(box.x, box.y))
            if drive_m < least_m:
                there = _spot(box.x, box.y, box.z, tr_later("a box"), 4.0, board)
                if _drives_m(board)[there.district] < drive_m + _ARRIVED_M:
                    nearest, least_m = there, drive_m
        return nearest


class HuntARival(_Errand):
    """Cuts off the nearest that can be hit, and lets go of its drift to ram with the boost."""

    def __init__(self, within_m: float) -> None:
        super().__init__()
        self._within_m = within_m

    def choose(self, board: ArenaBoard) -> Destination | None:
        for rival in board.rivals:
            apart = board.distance_to(rival.x, rival.y)
            if (
                apart < self._within_m
                and not rival.immune_ticks
                and abs(board.bearing_of(rival.x, rival.y)) < 1.6
            ):
                lead_s = board.limits.foresight * apart / (2 * _CRUISING_M_S)
                x, y = rival.x + rival.vx * lead_s, rival.y + rival.vy * lead_s
                there = _spot(x, y, rival.z, tr_later("a rival"), 4.0, board)
                there.through = rival.id
                return there
        return None

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        status, there = super().tick(board, intent), self._destination
        assert isinstance(board, ArenaBoard)
        if (
            there
            and board.distance_to(there.x, there.y) < _RAMMING_M
            and abs(board.bearing_of(there.x, there.y)) < 0.4
        ):
            intent.drift_side = 0
        return status


class HopWhatSweepsTheFloor(Reflex):
    def is_the_moment(self, board: Blackboard) -> bool:
        assert isinstance(board, ArenaBoard)
        return board.should_hop
