"""Draws the ground and the roads of a plan: only what is in view, and no finer than it can be seen."""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats, Ints
from racer.track.design import Road, TrackDesign
from racer.track.editing.draft import Draft
from racer.track.editing.sketch import ground_at
from racer.track.editing.things import FAMILIES, middle_of, things_on
from racer.track.route import LEFT, RIGHT, Route
from racer.track.set_pieces import PieceDesign
from racer.track.surfaces import SURFACES
from racer.view import style
from racer.view.colours import rgb
from racer.view.plan import badges
from racer.view.plan.camera import PlanCamera
from racer.view.plan.canvas import ON_TOP, Canvas
from racer.view.world.scenery.landmarks import KINDS as LANDMARKS
from racer.view.world.themes import theme_of

LOW, HIGH = rgb("#aaa4dc"), rgb("#fffbe8")

_TINTS = {"day": (0.94, 0.94, 0.94), "dusk": (0.66, 0.6, 0.82), "night": (0.36, 0.38, 0.62)}
_SHORTCUT_TINT = (1.0, 0.86, 0.68)
_LEAST_CLIMB_M = 8.0
_FINEST = 0.008  # the shortest piece of road worth drawing
_THINNEST = 0.007  # from the middle of a road of ordinary width to its edge
_ORDINARY_HALF_M = 6.5
_WALL = 0.006
_FULL_BANK = math.tan(math.radians(30))
_ARROW_EVERY = 0.22
_BADGE = 0.023
_DROP_M = 1.5
_NARROW_PIECE_M = 4.0  # for one that has an offset and says nothing of its width
# Added to the height, so that a road covers another's verge at a junction, and all of it at a bridge.
_SHADOW, _BARRIER, _VERGE, _SHORTCUT, _ROAD, _MARKING = -0.5, 0.0, 0.7, 1.4, 1.9, 2.6


def draw_ground(canvas: Canvas, camera: PlanCamera, design: TrackDesign | None) -> None:
    """Mown in squares, which show how far things are and that the view is moving."""
    colour = np.array(style.SLATE)
    if design:
        colour = np.array(theme_of(design).land.ground[0]) * _TINTS[design.time_of_day]
    side_m = 25.0 * 2.0 ** round(math.log2(0.2 / camera.scale / 25.0))
    low, high = (
        camera.to_ground(np.array(corner)) // side_m for corner in (camera.window[:2], camera.window[2:])
    )
    cells = np.stack(np.meshgrid(*(np.arange(a, b + 1) for a, b in zip(low, high, strict=True))), -1).reshape(
        -1, 2
    )
    corners = camera.to_screen((cells[:, None] + np.array([(0, 0), (1, 0), (1, 1), (0, 1)])) * side_m)
    canvas.quads(corners, np.outer(1.0 - 0.045 * (cells.sum(axis=1) % 2), colour), -ON_TOP)


def height_shares(heights: Floats, lap: Route) -> Floats:
    """From 0 at the lap's lowest to 1 at its highest. A level lap lies in the middle."""
    low, high = lap.centre[:, 2].min(), lap.centre[:, 2].max()
    shares: Floats = np.clip(0.5 + (heights - (low + high) / 2) / max(high - low, _LEAST_CLIMB_M), 0.0, 1.0)
    return shares


def height_colours(heights: Floats, lap: Route) -> Floats:
    colours: Floats = np.array(LOW) + np.outer(height_shares(heights, lap), np.subtract(HIGH, LOW))
    return colours


def draw_track(canvas: Canvas, camera: PlanCamera, draft: Draft) -> None:
    draw_ground(canvas, camera, draft.design)
    routes = draft.track.routes if draft.track else draft.routes
    for landmark in draft.design.landmarks:
        if radius_m := LANDMARKS[landmark.kind].radius_m:
            at = camera.to_screen(ground_at(routes[0], *middle_of(landmark, routes[0])))
            canvas.discs(at, radius_m * camera.scale, (*style.CREAM, 0.35))
    drawings = [_RoadDrawing(canvas, camera, route) for route in routes]
    for drawing, road in zip(drawings, draft.roads, strict=True):
        drawing.surface(routes[0])
        drawing.arrows()
        if camera.scale * _ORDINARY_HALF_M > _THINNEST:  # or they would be too small to see
            drawing.footprints(road)
    drawings[0].start_line()
    for drawing, road in zip(drawings, draft.roads, strict=True):
        drawing.badges(road)


def draw_line(canvas: Canvas, camera: PlanCamera, ground: Floats, colour: ArrayLike) -> None:
    """The way that a kart went. It has one colour, or one for each point."""
    points = camera.to_screen(ground)
    travelled = np.append(0.0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1)))
    kept = np.union1d(np.unique(travelled // _FINEST, return_index=True)[1], [len(points) - 1])
    colours = np.broadcast_to(np.asarray(colour), (len(points), 3))[kept[:-1]]
    canvas.path(points[kept], 0.016, style.INK)
    canvas.path(points[kept], 0.009, colours)


def _across(piece: PieceDesign, along: float) -> tuple[float, float]:
    """The offsets between which it acts."""
    if (offset := getattr(piece, "offset", None)) is None:
        return -math.inf, math.inf
    half = getattr(piece, "reach", getattr(piece, "width", _NARROW_PIECE_M) / 2)
    return piece.deck_at(along) or (offset - half, offset + half)


class _RoadDrawing:
    def __init__(self, canvas: Canvas, camera: PlanCamera, route: Route) -> None:
        self._canvas, self._camera, self._route = canvas, camera, route
        self._step = max(1, int(_FINEST / (route.spacing * camera.scale)))
        self._scale = max(camera.scale, _THINNEST / _ORDINARY_HALF_M)  # across the road
        self._centre = camera.to_screen(route.centre)
        self._seen = camera.window.holds(self._centre, 0.1 + 50.0 * camera.scale)

    def surface(self, lap: Route) -> None:
        route = self._route
        spans = self._spans(0.0, route.length)
        spans = spans[route.solid[spans[:, 0]]]
        road, edge = route.road[spans], route.edge[spans]
        heights = (route.centre[:, 2] - route.lift)[spans[:, 0]]
        walls = edge + route.fenced[spans[:, :1]] * np.array([-_WALL, _WALL]) / self._scale
        above = np.minimum(route.centre[spans, 2] - lap.centre[:, 2].min(), 25.0)[..., None]
        fall = np.array([1.0, -1.0]) * (0.004 + above * 0.35 * self._camera.scale)
        self._band(spans, walls, (*style.INK, 0.22), _SHADOW, fall)
        self._band(spans, walls, style.INK, _BARRIER)
        colours = height_colours(heights, lap) * (1.0 if route.closed else np.array(_SHORTCUT_TINT))
        self._band(spans, edge, colours * (0.7, 0.74, 0.76), _VERGE)
        layer = _ROAD if route.closed else _SHORTCUT
        self._band(spans, road, colours, layer)
        # The raised edge of a banked road is a stripe, wider as the bank is steeper.
        tilt = route.bank[spans] / _FULL_BANK
        raised = np.where(tilt.sum(axis=1, keepdims=True) > 0, road[..., RIGHT], road[..., LEFT])
        stripe = np.stack([raised, raised - tilt * (road[..., RIGHT] - road[..., LEFT]) * 0.8], axis=-1)
        banked = np.abs(tilt).max(axis=1, initial=0.0) > 0.02
        self._band(spans[banked], stripe[banked], (*badges.BANK, 0.75), layer + 0.2)

    def arrows(self) -> None:
        route = self._route
        every = max(1, round(_ARROW_EVERY / (route.spacing * self._camera.scale)))
        at = np.arange(every // 2, route.spans, every)
        at = at[self._seen[at] & route.solid[at]]
        size = min(1.8 * self._scale, 0.03)
        tips = self._centre[at] + route.forward[at] * size / 2
        for side in (-1, 1):
            tails = tips + (route.right[at] * side - route.forward[at]) * size
            order = route.centre[at, 2] + _MARKING
            self._canvas.strokes(np.stack([tails, tips], axis=1), size * 0.4, (*style.SLATE, 0.45), order)

    def footprints(self, road: Road) -> None:
        for zone in road.surfaces:
            across = (zone.offset - zone.width / 2, zone.offset + zone.width / 2)
            if look := SURFACES[zone.kind].patch:
                self._patch(zone.start, zone.end, (*rgb(look.on_plan), 0.8), across)
        for pad in road.pads:
            across = (pad.offset - pad.width / 2, pad.offset + pad.width / 2)
            self._patch(pad.at, pad.at + pad.length, badges.PAD, across)
        for ramp in road.ramps:
            self._patch(ramp.at, lip := ramp.at + ramp.length, badges.RAMP)
            if ramp.gap:
                self._patch(lip, lip + ramp.gap, (*style.INK, 0.75))
        for at in road.boxes:
            self._patch(at - 1.0, at + 1.0, badges.BOX)
        for tunnel in road.tunnels:
            self._patch(tunnel.start, tunnel.end, (*style.INK, 0.4))
        for edge in road.open_edges:
            spans = self._spans(edge.start, edge.end)
            for side in {"left": [LEFT], "right": [RIGHT], "both": [LEFT, RIGHT]}[edge.side]:
                drop = self._route.edge[spans][..., [side]] + np.array([-_DROP_M, _DROP_M]) / 2
                self._band(spans, drop, style.GOLD, _MARKING)
        for piece in road.set_pieces:
            self._set_piece(piece)

    def badges(self, road: Road) -> None:
        route = self._route
        places = defaultdict(list)
        for family in FAMILIES:
            for thing in things_on(road, family):
                along, offset = middle_of(thing, route)
                at = self._camera.to_screen(ground_at(route, along, offset))
                if self._camera.window.holds(at, _BADGE):
                    places[badges.badge_of(thing)].append((at, route.forward[route.span_at(along)[0]]))
        for name, seen in places.items():
            at, forward = np.array(seen).swapaxes(0, 1)
            badges.draw_badge(self._canvas, name, at, _BADGE, forward if name == "pad" else None)

    def start_line(self) -> None:
        route = self._route
        left, right = route.road[0] * self._scale
        squares = 6
        side = (right - left) / squares
        cells = np.array([(column, row) for column in range(squares) for row in (-1, 0)])
        corners = (cells[:, None] + np.array([(0, 0), (1, 0), (1, 1), (0, 1)])) * side + (left, 0.0)
        colours = np.where(cells.sum(axis=1, keepdims=True) % 2, style.INK, style.WHITE)
        self._canvas.quads(self._centre[0] + corners @ np.array([route.right[0], route.forward[0]]), colours)

    def _spans(self, start: float, end: float) -> Ints:
        """The two sections of each piece that is in view."""
        route = self._route
        first = min(max(round(start / route.spacing), 0), route.spans - 1)
        last = min(max(round(end / route.spacing), first + 1), route.spans)
        sections = np.append(np.arange(first, last, self._step), last) % len(route.centre)
        return np.compress(self._seen[sections[:-1]], np.column_stack([sections[:-1], sections[1:]]), axis=0)

    def _set_piece(self, piece: PieceDesign) -> None:
        route, spans = self._route, self._spans(*piece.extent)
        if len(spans):
            across = np.array([[_across(piece, at) for at in ends] for ends in spans * route.spacing])
            covered = np.clip(across, route.edge[spans][..., [LEFT]], route.edge[spans][..., [RIGHT]])
            self._band(spans, covered, (*(badges.HITTING if piece.hits else badges.HARMLESS), 0.8), _MARKING)

    def _patch(
        self, start: float, end: float, colour: ArrayLike, across: tuple[float, float] = (-99, 99)
    ) -> None:
        if len(spans := self._spans(start, end)):
            self._band(spans, np.clip(self._route.road[spans], *across), colour, _MARKING)

    def _band(
        self, spans: Ints, offsets: Floats, colour: ArrayLike, layer: float, shift: Floats | float = 0.0
    ) -> None:
        centre, right = self._centre[spans] + shift, self._route.right[spans] * self._scale
        sides = (centre + right * offsets[..., [side]] for side in (LEFT, RIGHT))
        self._canvas.bands(next(sides), next(sides), colour, self._route.centre[spans[:, 0], 2] + layer)
