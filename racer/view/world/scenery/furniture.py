"""What is put beside the road on purpose: the start gantry and stands, chevrons, flags, lamps and bunting."""

import numpy as np

from racer.geometry import Flags, Floats, Ints
from racer.track.route import LEFT, RIGHT
from racer.track.track import LAP
from racer.view.world.drawing.mesh import GLOW, UP, Mesh, band, joined, level, mesh_of, unit
from racer.view.world.land.noise import mix
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway.supports import PIER_EVERY
from racer.view.world.roadway.survey import SIDES, Survey, widened
from racer.view.world.scenery.props import Copies
from racer.view.world.scenery.scatter import Plots
from racer.view.world.themes.theme import Theme

CHEVRON_CURVATURE = 1 / 48
_FANS_CURVATURE, _FANS_EVERY, _FANS_SIZE = 1 / 150, 22, 1.15
BEAM_LENGTH_M = 20.0  # of the model
_STAND_SECTIONS = (-22, -13, 9, 18)
_BUNTING_EVERY, _LANTERNS_EVERY = 55, 26  # sections
_BUNTING_HEIGHT_M = 8.0
_BUNTING_SAG_M = 1.1
_PENNANTS = 18
_LANTERN_RADIUS_M = 0.42
_OVERHEAD_MARGIN_M = 5.0
_CLEAR_OF_THE_GANTRY = 20  # sections


class Furniture:
    def __init__(self, survey: Survey, terrain: Terrain, theme: Theme, plots: Plots) -> None:
        self._survey, self._terrain, self._theme, self._plots = survey, terrain, theme, plots
        self._lap = lap = survey.track.lap
        self._bend = survey.bend[: lap.spans]
        self._open_sky = np.isinf(survey.road_above(lap.centre, _OVERHEAD_MARGIN_M + survey.half_width))
        self._open_sky &= ~widened(lap.tunnel, 4, closed=True)
        self._needs_headroom = widened(lap.in_flight, 12, closed=True)
        along = np.arange(lap.spans) * lap.spacing
        for piece in survey.track.design.set_pieces:
            self._needs_headroom |= (along > piece.extent[0] - 10.0) & (along < piece.extent[1] + 25.0)
        self.copies: list[Copies] = []
        self._strings = Strings(theme)
        self.lanterns = self._strings.lanterns
        self._gantry()
        self._stands()
        self._chevrons()
        self._fans()
        self._overhead()
        self.bunting = self._bunting()
        self._flags_and_lamps()
        self.bridge_lamps = self._bridge_lamps()

    def _beside(self, sections: Ints, side: int, away: float) -> Floats:
        """Points beyond the verge, at the height of its edge."""
        lap = self._lap
        edge = lap.edge[sections, side]
        points: Floats = (
            lap.centre[sections] + level(lap.right[sections]) * (edge + np.sign(edge) * away)[:, None]
        )
        points[:, 2] += lap.bank[sections] * edge
        return points

    def _can_stand(self, sections: Ints, side: int, away: float, radius: float, drop: float = 1.0) -> Flags:
        """Whether there is ground, room and sky for something; if so the room is taken."""
        points = self._beside(sections, side, away)
        ground = self._terrain.height_at(points)
        fits: Flags = self._lap.fenced[sections, side] & self._open_sky[sections]
        fits &= (ground > points[:, 2] - drop) & (ground < points[:, 2] + 1.0)
        fits &= self._survey.clearance(points, away) > away - 0.4
        fits[fits] = self._plots.claim(points[fits], np.full(fits.sum(), radius))
        return fits

    def _gantry(self) -> None:
        start = np.array([0])
        towers = np.vstack([self._beside(start, side, 2.0) for side, _ in SIDES])
        if not self._open_sky[0] or (self._survey.clearance(towers, 2.0) < 1.5).any():
            return
        self._plots.claim(towers, np.full(2, 1.6))
        span = float(np.linalg.norm(towers[1, :2] - towers[0, :2]))
        middle, facing = towers.mean(axis=0, keepdims=True), self._lap.forward[0]
        # Each tower is stretched from its own ground to one height, so that the beam is level.
        middle[0, 2] = towers[:, 2].max()
        towers[:, 2] = np.minimum(towers[:, 2], self._terrain.height_at(towers) + 3.0)
        stretch = np.column_stack([np.ones((2, 2)), 1 + (middle[0, 2] - towers[:, 2]) / 9.0])
        self.copies += [
            Copies.of("gantry_tower", towers, facing, stretch),
            Copies.of("gantry_beam", middle, facing, (span / BEAM_LENGTH_M, 1, 1)),
            Copies.of("gantry_sign", middle, facing, (min(1.0, span / BEAM_LENGTH_M), 1, 1)),
        ]

    def _stands(self) -> None:
        sections = np.array(_STAND_SECTIONS) % self._lap.spans
        for (side, sign), wanted in zip(SIDES, (sections[1:3], sections[::3]), strict=True):
            chosen = wanted[self._can_stand(wanted, side, 6.0, 7.0, drop=2.5)]
            stands = Copies.of("grandstand", self._beside(chosen, side, 6.0), self._lap.right[chosen] * sign)
            corners = stands.points[:, None] + level(self._lap.forward[chosen])[:, None] * [[-8.0], [8.0]]
            clear = self._survey.clearance(corners.reshape(-1, 3), 4.0).reshape(-1, 2).min(axis=1) >= 4.0
            self.copies.append(stands.only(clear))

    def _chevrons(self) -> None:
        """On the outside of each sharp corner, from just before it, turned toward the karts coming in."""
        lap = self._lap
        for side, sign in SIDES:
            sharp = self._bend * sign > CHEVRON_CURVATURE
            sections = np.flatnonzero((sharp | np.roll(sharp, -4)) & (np.arange(lap.spans) % 4 == 0))
            sections = sections[self._can_stand(sections, side, 1.7, 1.3, drop=1.3)]
            facing = unit(lap.forward[sections] + lap.right[sections] * sign * 0.9)
            self.copies.append(Copies.of("chevron", self._beside(sections, side, 1.7), facing, (-sign, 1, 1)))

    def _fans(self) -> None:
        """On the outside of bends, where they are in view for longest."""
        lap = self._lap
        for side, sign in SIDES:
            sections = np.flatnonzero(self._bend * sign > _FANS_CURVATURE)[_FANS_EVERY // 4 :: _FANS_EVERY]
            sections = sections[self._can_stand(sections, side, 5.6, 2.5, drop=1.8)]
            facing = unit(lap.forward[sections] + lap.right[sections] * sign * 1.4)
            self.copies.append(Copies.of("fans", self._beside(sections, side, 5.6), facing, _FANS_SIZE))

    def _flags_and_lamps(self) -> None:
        lap, colours = self._lap, np.array(self._theme.flags)
        index = np.arange(lap.spans)
        for side, sign in SIDES:
            in_a_row = (index // 30 + side) % 3 == 0
            sections = index[in_a_row & (index % 5 == 0)]
            sections = sections[self._can_stand(sections, side, 1.3, 0.6)]
            points, tints = self._beside(sections, side, 1.3), colours[sections // 5 % len(colours)]
            self.copies.append(Copies.of("flagpole", points, lap.forward[sections] * sign, tints=tints))
            if self._theme.lamps:
                sections = index[~in_a_row & (index % 14 == 7 * side + 2)]
                sections = sections[self._can_stand(sections, side, 1.3, 0.6)]
                self.copies.append(
                    Copies.of(self._theme.lamp, self._beside(sections, side, 1.3), lap.forward[sections])
                )

    def _bridge_lamps(self) -> Copies:
        """On the parapets, so that a bridge looks like one from on top too."""
        lap, index = self._lap, np.arange(self._lap.spans)
        wanted = self._survey.bridge[: lap.spans] & self._open_sky & (index % PIER_EVERY == 0)
        wanted &= self._theme.trestle is None  # a trestle has furniture of its own
        points = np.vstack(
            [self._beside(index[wanted & lap.fenced[:, side]], side, 0.5) for side, _ in SIDES]
        )
        return Copies.of(self._theme.lamp, points[~self._survey.on_another_route(points, LAP, 1.0)], (0, 1))

    def _astride(self, sections: Ints, away: float, radius: float) -> tuple[Ints, Floats, Floats]:
        """Of those sections, the ones where something can span the road; and its feet, left and right."""
        lap = self._lap
        sections = sections[~self._needs_headroom[sections]]
        sections = sections[np.abs(lap.bank[sections]) < 0.13]
        for side in (LEFT, RIGHT):
            sections = sections[self._can_stand(sections, side, away, radius, drop=2.0)]
        return sections, self._beside(sections, LEFT, away), self._beside(sections, RIGHT, away)

    def _overhead(self) -> None:
        lap, kinds = self._lap, self._theme.overhead
        every = round(self._theme.overhead_every_m / lap.spacing)
        for number, kind in enumerate(kinds):
            wanted = np.arange(
                _CLEAR_OF_THE_GANTRY + number * every, lap.spans - _CLEAR_OF_THE_GANTRY, every * len(kinds)
            )
            sections, left, right = self._astride(wanted, 2.0, 1.2)
            stretch = np.ones((len(sections), 3))
            stretch[:, 0] = np.linalg.norm((right - left)[:, :2], axis=1) / BEAM_LENGTH_M
            tints = np.resize(kind.tints, (len(sections), 3))
            self.copies.append(
                Copies.of(kind.prop, (left + right) / 2, lap.forward[sections], stretch, tints)
            )

    def _bunting(self) -> Mesh:
        lap = self._lap
        every = _LANTERNS_EVERY if self._theme.air.lamplit else _BUNTING_EVERY
        sections = np.arange(_BUNTING_EVERY // 2, lap.spans - _BUNTING_EVERY // 2, every)
        _, left, right = self._astride(sections if self._theme.bunting else sections[:0], 1.2, 0.5)
        self.copies.append(Copies.of("mast", np.vstack([left, right]), (0, 1)))
        return joined(self._strings.between(start, end) for start, end in zip(left, right, strict=True))


class Strings:
    """Pennants from one mast to another, or lanterns once the lamps are lit."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self.lanterns: list[tuple[Floats, Floats]] = []  # each string's points and colours

    def between(self, start: Floats, end: Floats) -> Mesh:
        share = np.linspace(0, 1, _PENNANTS + 1)[:, None]
        cord = mix(start, end, share) + UP * (_BUNTING_HEIGHT_M - 4 * _BUNTING_SAG_M * share * (1 - share))
        hung = self._lanterns(cord) if self._theme.air.lamplit else self._pennants(cord)
        under = cord - UP * 0.06
        return joined([hung, band(cord, under, 1.0, uvs=GLOW), band(under, cord, 1.0, uvs=GLOW)])

    def _lanterns(self, cord: Floats) -> Mesh:
        points = cord[1:-1:2] - UP * _LANTERN_RADIUS_M
        colours = np.resize(self._theme.flags, (len(points), 1, 3))
        self.lanterns.append((points, colours))
        return Copies.of("lantern", points, (0, 1), _LANTERN_RADIUS_M, colours[:, 0]).merged()

    def _pennants(self, cord: Floats) -> Mesh:
        first, second = mix(cord[:-1], cord[1:], 0.1), mix(cord[:-1], cord[1:], 0.9)
        corners = np.stack([first, second, (first + second) / 2 - UP * 1.0], axis=1)
        faces = np.arange(3 * _PENNANTS).reshape(-1, 3)
        colours = np.resize(self._theme.flags, (_PENNANTS, 1, 3))
        return mesh_of(corners, [faces, faces[:, ::-1]], colours, uvs=[(0, 0), (0, 0), (0, 0.22)])
