"""Fills a kart's blackboard, once a tick. Nothing else in the AI looks at the race's state."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Final, Generic, TypeVar

from racer.ai.blackboard import Blackboard, Fork, PaintRow, SeenKart, Thing
from racer.ai.foresight import Foresight
from racer.ai.forks import is_even
from racer.ai.guide import Guide
from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.hazards.hits import is_safe
from racer.sim.hazards.table import HAZARDS
from racer.sim.items.wearing import claims_every_colour
from racer.sim.kart import KartState
from racer.sim.set_pieces.table import set_pieces_on
from racer.sim.state import RaceState
from racer.track.track import LAP

HEARING_M: Final = 16.0
FORK_SIGHT_M: Final = 150.0
SEARCH_RADIUS_M: Final = 50.0

_T = TypeVar("_T")
_SQUARE: Final = math.pi / 2
_ACROSS_A_FORK_M: Final = 10.0
_HEARD_FROM_M: Final = -2.5  # any nearer is alongside, and seen
_KARTS_AHEAD: Final = 4
_KARTS_BEHIND: Final = 2
_SMALLEST_SEARCH_M: Final = 8.0
_SEARCH_SHRINK: Final = 0.6
_SEARCH_REGROWTH: Final = 3.0 * tuning.DT
_PAINT_ROW_SECTIONS: Final = 3
_PAINT_REACH_M: Final = 2.0
_GAP_CLEARANCE_M: Final = 2.0
_HEADWAY_M: Final = 2.0
_SPRUNG_TICKS: Final = 6


class _Roadside(Generic[_T]):
    """Things that stand still beside a course, found by how far along it they are."""

    def __init__(self, things: list[tuple[float, _T]], length: float) -> None:
        once = sorted(things, key=itemgetter(0))
        self._things = once + [(along + length, thing) for along, thing in once]
        self._alongs = [along for along, _ in self._things] + [math.inf]
        self._first = 0

    def between(self, along: float, reach: float) -> Sequence[tuple[float, _T]]:
        first = self._first  # a kart seldom passes anything between two ticks
        if along >= self._alongs[first] or (first and along < self._alongs[first - 1]):
            first = self._first = bisect_right(self._alongs, along)
        if self._alongs[first] > along + reach:
            return ()
        return self._things[first : bisect_right(self._alongs, along + reach)]


class Senses:
    def __init__(self, board: Blackboard, state: RaceState, guides: tuple[Guide, ...]) -> None:
        self._board, self._state = board, state
        self._furthest = board.me.distance
        self._on_terrain = False
        self._lap_length = state.track.length
        self._laps = state.setup.rules.laps
        # One record for each kart, filled in afresh whenever that kart is near.
        self._rivals = [SeenKart(kart.id, is_an_ally=state.spares(board.me.id, kart)) for kart in state.karts]
        # For each position in the ring, those of its neighbours.
        count = len(state.karts)
        steps = range(1, count)
        self._ahead = [[(at + step) % count for step in steps[:_KARTS_AHEAD]] for at in range(count)]
        self._behind = [[(at - step) % count for step in steps[:_KARTS_BEHIND]] for at in range(count)]
        board.search_radius = SEARCH_RADIUS_M
        board.track, board.road_paint = state.track, state.paint
        pieces = set_pieces_on(state.setup.ground)
        self._foresight = Foresight(board, state, pieces) if pieces else None
        board.bodies_at = self._foresight.bodies_at if self._foresight else None
        self.learn(guides)

    def learn(self, guides: tuple[Guide, ...]) -> None:
        self._guides = self._board.guides = guides
        self._is_even = [
            is_even(shortcut, guides[LAP], guide, self._board.speed_class)
            for guide, shortcut in zip(guides[1:], self._state.track.shortcuts, strict=True)
        ]
        self._adopt(self._board.me.place.route)

    def fill(self, wanted_course: int) -> None:
        board = self._board
        board.tick = self._state.tick
        section_before = self._index
        self._find_self(wanted_course)
        self._feel_for_walls()
        self._read_race()
        self._look_for_karts()
        self._look_for_hazards()
        self._look_for_pickups()
        if self._foresight is not None:
            self._foresight.look()
        # Forks are read off the road section by section, and paint row by row.
        if self._index != section_before:
            self._look_for_fork()
            if self._index // _PAINT_ROW_SECTIONS != section_before // _PAINT_ROW_SECTIONS:
                self._look_for_paint()
        self._take_stock()

    def _adopt(self, course: int) -> None:
        """Start counting along another course, if the kart is on it."""
        board, guide = self._board, self._guides[course]
        along = guide.along_of(board.me.place)
        if along is None:
            return
        board.guide, self._index = guide, guide.route.span_at(along)[0]
        boxes = [(guide.along_of(box.place), box) for box in self._state.boxes]
        self._boxes = _Roadside([(along, box) for along, box in boxes if along is not None], guide.length)
        self._pads = _Roadside([(pad[0], pad) for pad in guide.pads], guide.length)
        if self._foresight is not None:
            self._foresight.follow(guide)

    def _find_self(self, wanted_course: int) -> None:
        board, me, place = self._board, self._board.me, self._board.me.place
        if me.rescue_ticks:
            self._adopt(place.route)
        elif wanted_course != board.guide.course and board.guide.along_of(place) is not None:
            self._adopt(wanted_course)
        if me.speed and place.route == board.guide.course == LAP:
            # The race has just worked this out.
            self._index, board.along, board.offset = place.index, place.along, place.offset
            return
        self._index, board.along, board.offset = board.guide.route.locate(me.x, me.y, self._index)
        section = board.guide.route.sections[self._index]
        slack = board.guide.slack_m
        on_course = section.edge_left - slack < board.offset < section.edge_right + slack
        if not on_course and place.route != board.guide.course:
            # It has been knocked down the other side of a fork, and goes on from there.
            self._adopt(place.route)
            self._index, board.along, board.offset = board.guide.route.locate(me.x, me.y, self._index)

    def _feel_for_walls(self) -> None:
        board, guide = self._board, self._board.guide
        section = guide.route.sections[self._index]
        board.note = note = guide.notes[self._index]
        board.nose_angle = nose_angle = wrap(section.heading - board.me.heading)
        just_sprung = board.tick - board.me.on_ramp_at < _SPRUNG_TICKS and not board.me.grounded
        board.on_ramp_lip = (
            not guide.route.section_at(board.along + 4.0).on_ramp if section.on_ramp else just_sprung
        )
        rightward = math.sin(nose_angle)
        to_left, to_right = board.offset - section.edge_left, section.edge_right - board.offset
        ahead, behind = (to_right, to_left) if rightward > 0.0 else (to_left, to_right)
        slant = abs(rightward) if abs(rightward) > 1e-3 else 1e-3
        ahead, behind, gap_behind = ahead / slant, behind / slant, note.jump_behind
        if abs(nose_angle) > _SQUARE:
            ahead, gap_behind = min(ahead, note.jump_behind - _GAP_CLEARANCE_M), note.jump_in
        board.wall_ahead, board.wall_behind = ahead, behind if behind < gap_behind else gap_behind

    def _read_race(self) -> None:
        board, me, standings = self._board, self._board.me, self._state.standings
        board.laps_left = self._laps - len(me.lap_ends)
        board.last_lap = board.laps_left <= 1
        position = me.position
        board.gap_ahead = standings[position - 2].distance - me.distance if position > 1 else math.inf
        board.gap_behind = (
            me.distance - standings[position].distance if position < len(standings) else math.inf
        )

    def _look_for_karts(self) -> None:
        """Only its neighbours in the ring, so the cost does not grow with the size of the field."""
        board, me, ring = self._board, self._board.me, self._state.ring
        seen: list[SeenKart] = []
        heard: list[SeenKart] = []
        board.seen, board.heard = seen, heard
        length, rivals = self._lap_length, self._rivals
        progress, route, shift = me.lap_progress, me.place.route, board.offset - me.place.offset
        for direction, neighbours, reach in (
            (-1.0, self._behind[me.ring_index], HEARING_M),
            (1.0, self._ahead[me.ring_index], board.limits.sight_m),
        ):
            for index in neighbours:
                other = ring[index]
                apart = (other.lap_progress - progress) * direction % length
                if apart > reach:
                    break
                if other.rescue_ticks:
                    continue
                rival = rivals[other.id]
                if other.place.route == route:
                    rival.offset = other.place.offset + shift
                elif (offset := self._offset_across_a_fork(other)) is not None:
                    rival.offset = offset
                else:
                    continue
                rival.ahead = ahead = apart * direction
                rival.speed, rival.x, rival.y = other.speed, other.x, other.y
                (heard if ahead < _HEARD_FROM_M else seen).append(rival)

    def _offset_across_a_fork(self, other: KartState) -> float | None:
        board, me = self._board, self._board.me
        dx, dy = other.x - me.x, other.y - me.y
        if math.hypot(dx, dy) >= _ACROSS_A_FORK_M:
            return None
        return board.offset + dx * math.sin(me.heading) - dy * math.cos(me.heading)

    def _look_for_hazards(self) -> None:
        board = self._board
        board.hazards = []
        if not self._state.hazards:
            return
        sight, x, y = board.limits.sight_m, board.me.x, board.me.y
        for hazard in self._state.hazards:
            if abs(hazard.x - x) > sight or abs(hazard.y - y) > sight:
                continue
            kind, along = HAZARDS[hazard.kind], board.guide.along_of(hazard.place)
            if along is None or not kind.dodge_m or (hazard.owner == board.me.id and not kind.lies_flat):
                continue
            if is_safe(board.me, kind, hazard.owner, self._state):
                continue
            ahead = wrap(along - board.along, board.guide.length)
            if kind.dodged_from_behind and hazard.kind == board.me.threat:
                ahead = abs(ahead)  # as if it were just in front
            if 0.0 < ahead < sight:
                board.hazards.append(Thing(ahead, hazard.place.offset, kind.dodge_m, kind.lies_flat))

    def _look_for_pickups(self) -> None:
        board = self._board
        sight = board.limits.sight_m
        reach = board.search_radius if board.search_radius < sight else sight
        board.boxes, board.pads = [], []
        for along, box in self._boxes.between(board.along, reach):
            ahead = along - board.along
            if box.back_at <= board.tick + ahead / board.speed_class * tuning.TICKS_PER_SECOND:
                board.boxes.append(Thing(ahead, box.place.offset, tuning.BOX_REACH))
        if pads := self._pads.between(board.along, reach):
            along, (_, offset, half_width) = pads[0]
            board.pads.append(Thing(along - board.along, offset, half_width))

    def _look_for_paint(self) -> None:
        board, guide = self._board, self._board.guide
        first = self._index - self._index % _PAINT_ROW_SECTIONS + _PAINT_ROW_SECTIONS
        reach = min(board.search_radius, board.limits.paint_sight_m) if board.sees_paint else 0.0
        board.every_colour_is_own = claims_every_colour(board.me)
        rows: list[PaintRow] = []
        own, rival, shift = 0, 0, board.offset - board.note.line
        for section in range(first, first + int(reach / guide.route.spacing), _PAINT_ROW_SECTIONS):
            index = section % guide.route.spans
            note, (route, along) = guide.notes[index], guide.on_the_track(index)
            stripes = self._state.paint.sheets[route].stripes(along)
            curvature, in_a_bend = guide.route.sections[index].curvature, not note.bend_in
            rows.append(
                PaintRow(
                    section * guide.route.spacing,
                    note.line,
                    note.low,
                    note.high,
                    curvature,
                    in_a_bend,
                    stripes,
                )
            )
            near = [
                it.colour
                for it in stripes
                if abs(it.offset - note.line - shift) < it.half_width + _PAINT_REACH_M
            ]
            own += board.me.entrant.colour in near
            rival += len(near) > near.count(board.me.entrant.colour)
        board.paint_rows = rows if any(row.stripes for row in rows) else []
        board.own_paint_ahead, board.rival_paint_ahead = own / (len(rows) or 1), rival / (len(rows) or 1)

    def _look_for_fork(self) -> None:
        board, track = self._board, self._state.track
        board.fork = None
        nearest = FORK_SIGHT_M
        for number, shortcut in enumerate(track.shortcuts):
            guide, even = self._guides[number + 1], self._is_even[number]
            ahead = shortcut.leaves * track.lap.spacing - board.me.lap_progress
            if ahead <= (shortcut.leaves - shortcut.joins) * track.lap.spacing:
                ahead += track.length
            if ahead < nearest and (ahead > 0.0 or guide is board.guide):
                fork = Fork(guide.course, ahead, guide.rough, guide.on_the_line, even)
                if self._foresight is not None:
                    fork.is_shut = self._foresight.is_barred(guide.course, shortcut)
                    fork.is_the_only_way = self._foresight.is_barred(LAP, shortcut)
                nearest, board.fork = ahead, fork

    def _take_stock(self) -> None:
        board, me = self._board, self._board.me
        board.take_stock(me.distance > self._furthest + _HEADWAY_M)
        if not board.stalled_ticks:
            self._furthest = me.distance

        on_terrain = board.tick - me.touched_wall_at <= 10 or (me.surface.rough and not board.guide.rough)
        if on_terrain and not self._on_terrain:
            board.search_radius = max(_SMALLEST_SEARCH_M, board.search_radius * _SEARCH_SHRINK)
        elif board.search_radius < SEARCH_RADIUS_M:
            board.search_radius += _SEARCH_REGROWTH
        self._on_terrain = on_terrain
