"""Fills a kart's blackboard, once a tick. Nothing else in the AI looks at the race's state."""

import math
from bisect import bisect_right

from racer.ai.blackboard import Blackboard, Fork, Rival, Thing
from racer.ai.guide import Guide
from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.state import KartState, RaceState
from racer.sim.tuning import Item
from racer.track.route import Surface
from racer.track.track import LAP

HEARING_M = 16.0
FORK_SIGHT_M = 150.0
SEARCH_RADIUS_M = 50.0

_ALONGSIDE_M = 2.5
_KARTS_AHEAD, _KARTS_BEHIND = 4, 2
_SMALLEST_SEARCH_M = 8.0
_SEARCH_SHRINK = 0.6
_SEARCH_REGROWTH = 3.0 * tuning.DT
_PAINT_SECONDS_AHEAD = 0.8
_GAP_CLEARANCE_M = 2.0
_HEADWAY_M = 2.0
_HAZARD_RADII = {Item.PUDDLE: tuning.PUDDLE_RADIUS, Item.MARBLE: 1.0, Item.PAINT_BOMB: tuning.BOMB_RADIUS}


class Senses:
    def __init__(self, board: Blackboard, state: RaceState, guides: tuple[Guide, ...]) -> None:
        self._board, self._state = board, state
        self._furthest = board.me.distance
        self._on_terrain = False
        board.search_radius = SEARCH_RADIUS_M
        self.learn(guides)

    def learn(self, guides: tuple[Guide, ...]) -> None:
        self._guides = guides
        self._adopt(self._board.me.place.route)

    def fill(self, wanted_course: int) -> None:
        board, state = self._board, self._state
        board.tick = state.tick
        section_before = self._index
        self._find_self(wanted_course)
        self._read_race()
        self._look_for_karts()
        self._look_for_hazards()
        self._look_for_pickups()
        # Paint and forks are read off the road section by section.
        if self._index != section_before:
            self._look_for_paint()
            self._look_for_fork()
        self._take_stock()

    def _adopt(self, course: int) -> None:
        """Start counting along another course, if the kart is on it."""
        board, guide = self._board, self._guides[course]
        along = guide.along_of(board.me.place)
        if along is None:
            return
        board.guide, self._index = guide, guide.route.span_at(along)[0]
        boxes = ((guide.along_of(box.place), number) for number, box in enumerate(self._state.boxes))
        self._boxes = sorted((along, number) for along, number in boxes if along is not None)

    def _find_self(self, wanted_course: int) -> None:
        board, me = self._board, self._board.me
        if me.rescue_ticks:
            self._adopt(me.place.route)
        elif wanted_course != board.guide.course and board.guide.along_of(me.place) is not None:
            self._adopt(wanted_course)
        self._index, board.along, board.offset = board.guide.route.locate(me.x, me.y, self._index)
        section = board.guide.route.sections[self._index]
        if not section.edge_left < board.offset < section.edge_right and me.place.route != board.guide.course:
            # It has been knocked down the other side of a fork, and goes on from there.
            self._adopt(me.place.route)
            self._index, board.along, board.offset = board.guide.route.locate(me.x, me.y, self._index)
            section = board.guide.route.sections[self._index]

        board.note = board.guide.notes[self._index]
        board.nose_angle = wrap(section.heading - me.heading)
        board.on_ramp_lip = section.on_ramp and not board.guide.route.section_at(board.along + 4.0).on_ramp
        rightward = math.sin(board.nose_angle)
        to_left, to_right = board.offset - section.edge_left, section.edge_right - board.offset
        slant = max(abs(rightward), 1e-3)
        board.wall_ahead = (to_right if rightward > 0 else to_left) / slant
        board.wall_behind = (to_left if rightward > 0 else to_right) / slant
        if abs(board.nose_angle) > math.pi / 2:
            board.wall_ahead = min(board.wall_ahead, board.note.jump_behind - _GAP_CLEARANCE_M)
            board.wall_behind = min(board.wall_behind, board.note.jump_in)
        else:
            board.wall_behind = min(board.wall_behind, board.note.jump_behind)

    def _read_race(self) -> None:
        board, me, standings = self._board, self._board.me, self._state.standings
        board.last_lap = len(me.lap_ends) + 1 >= self._state.setup.rules.laps
        board.gap_ahead = standings[me.position - 2].distance - me.distance if me.position > 1 else math.inf
        is_last = me.position == len(standings)
        board.gap_behind = math.inf if is_last else me.distance - standings[me.position].distance

    def _look_for_karts(self) -> None:
        board, me, ring = self._board, self._board.me, self._state.ring
        length, count = self._state.track.length, len(ring)
        board.seen, board.heard = [], []
        for direction, most, reach in (
            (-1, _KARTS_BEHIND, HEARING_M),
            (1, _KARTS_AHEAD, board.limits.sight_m),
        ):
            for step in range(1, min(most + 1, count)):
                other = ring[(me.ring_index + step * direction) % count]
                apart = (other.lap_progress - me.lap_progress) * direction % length
                if apart > reach:
                    break
                if not other.rescue_ticks and (rival := self._rival(other, apart * direction)):
                    (board.heard if rival.ahead < -_ALONGSIDE_M else board.seen).append(rival)

    def _rival(self, other: KartState, ahead: float) -> Rival | None:
        board, me = self._board, self._board.me
        dx, dy = other.x - me.x, other.y - me.y
        if other.place.route == me.place.route:
            beside = other.place.offset - me.place.offset
        elif math.hypot(dx, dy) < 10.0:
            beside = dx * math.sin(me.heading) - dy * math.cos(me.heading)
        else:
            return None
        off_my_path = (dx * me.vy - dy * me.vx) / (me.speed or 1.0)
        return Rival(other.id, ahead, board.offset + beside, other.speed, off_my_path)

    def _look_for_hazards(self) -> None:
        board = self._board
        board.hazards = []
        sight, x, y = board.limits.sight_m, board.me.x, board.me.y
        for hazard in self._state.hazards:
            if abs(hazard.x - x) > sight or abs(hazard.y - y) > sight or hazard.item is Item.DART:
                continue
            along = board.guide.along_of(hazard.place)
            is_own_shot = hazard.owner == board.me.id and hazard.item is not Item.PUDDLE
            if along is not None and not is_own_shot:
                ahead = wrap(along - board.along, board.guide.length)
                # A marble from behind is dodged as if it were just ahead.
                if hazard.item is Item.MARBLE and board.me.threat is Item.MARBLE:
                    ahead = abs(ahead)
                if 0.0 < ahead < sight:
                    board.hazards.append(Thing(ahead, hazard.place.offset, _HAZARD_RADII[hazard.item]))

    def _look_for_pickups(self) -> None:
        board, state = self._board, self._state
        reach, length = min(board.search_radius, board.limits.sight_m), board.guide.length
        board.boxes, board.pads = [], []
        first = bisect_right(self._boxes, (board.along, 0))
        for step in range(len(self._boxes)):
            along, number = self._boxes[(first + step) % len(self._boxes)]
            ahead, box = (along - board.along) % length, state.boxes[number]
            if ahead > reach:
                break
            if box.back_at <= state.tick + ahead / board.speed_class * tuning.TICKS_PER_SECOND:
                board.boxes.append(Thing(ahead, box.place.offset, tuning.BOX_REACH))
        if pads := board.guide.pads:
            along, offset, half_width = pads[bisect_right(pads, (board.along, 0, 0)) % len(pads)]
            if (ahead := (along - board.along) % length) < reach:
                board.pads.append(Thing(ahead, offset, half_width))

    def _look_for_paint(self) -> None:
        board, me = self._board, self._board.me
        board.own_paint, board.rival_paint = [], []
        ahead = 4.0 + _PAINT_SECONDS_AHEAD * me.speed
        near_fork = board.guide.course != LAP or me.place.route != LAP
        if near_fork or ahead > min(board.search_radius, board.limits.sight_m):
            return
        for stripe in self._state.paint.sheets[LAP].stripes(board.along + ahead):
            paint = board.own_paint if stripe.colour == me.entrant.colour else board.rival_paint
            paint.append(Thing(ahead, stripe.offset, stripe.half_width))

    def _look_for_fork(self) -> None:
        board, track = self._board, self._state.track
        board.fork = None
        nearest = FORK_SIGHT_M
        for guide, shortcut in zip(self._guides[1:], track.shortcuts, strict=True):
            ahead = shortcut.leaves * track.lap.spacing - board.me.lap_progress
            if ahead <= (shortcut.leaves - shortcut.joins) * track.lap.spacing:
                ahead += track.length
            if ahead < nearest and (ahead > 0.0 or guide is board.guide):
                nearest, board.fork = ahead, Fork(guide.course, ahead, guide.rough, guide.on_the_line)

    def _take_stock(self) -> None:
        board, me = self._board, self._board.me
        board.item = None if me.roulette_ticks else me.item
        board.held_ticks = board.held_ticks + 1 if board.item and not me.controls.item else 0
        racing = board.tick > 0 and not me.rescue_ticks
        pushing = racing and me.controls.throttle > 0 and math.hypot(me.vx, me.vy) < 1.5
        board.blocked_ticks = board.blocked_ticks + 1 if pushing else 0
        board.stalled_ticks += 1
        if not racing or me.distance > self._furthest + _HEADWAY_M:
            self._furthest, board.stalled_ticks = me.distance, 0

        on_terrain = board.tick - me.touched_wall_at <= 10 or (
            me.surface is Surface.VERGE and not board.guide.rough
        )
        if on_terrain and not self._on_terrain:
            board.search_radius = max(_SMALLEST_SEARCH_M, board.search_radius * _SEARCH_SHRINK)
        elif board.search_radius < SEARCH_RADIUS_M:
            board.search_radius += _SEARCH_REGROWTH
        self._on_terrain = on_terrain
