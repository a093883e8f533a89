"""What is fixed to a trestle's deck, where there is no ground to stand on: hoops, signs and flags."""

import numpy as np

from racer.geometry import Flags, Floats, Ints
from racer.track.route import LEFT, RIGHT
from racer.track.track import LAP
from racer.view.world.drawing.mesh import UP, level
from racer.view.world.roadway.survey import SIDES, Survey, widened
from racer.view.world.roadway.trestles import BAY_SECTIONS, LEG_SET_BACK_M
from racer.view.world.scenery.furniture import BEAM_LENGTH_M, CHEVRON_CURVATURE
from racer.view.world.scenery.props import Copies
from racer.view.world.themes.theme import Theme

_HOOP_EVERY = _FLAG_EVERY = 3 * BAY_SECTIONS
_HOOP_GRADE = 0.12  # hoops mark the climbs and the drops
_HOOP_BANK = 0.05
_LANDING_SECTIONS = 8
_WELL_DOWN_M = 6.0


def deck_furniture(survey: Survey, raised: Flags, theme: Theme) -> list[Copies]:
    """`raised` marks the survey's sections that are on a trestle."""
    if theme.trestle is None:
        return []
    lap = survey.track.lap
    index, colours = np.arange(lap.spans), np.array(theme.flags)

    def on_legs(sections: Ints, side: int) -> Floats:
        edge = lap.edge[:, side]
        points: Floats = lap.points_at(edge) + level(lap.right) * (np.sign(edge) * LEG_SET_BACK_M)[:, None]
        return points[sections]

    room = raised[index] & lap.solid & lap.fenced.all(axis=1) & (index % BAY_SECTIONS == 0)
    for side, _ in SIDES:
        feet = on_legs(index, side)
        room &= ~survey.on_another_route(feet, LAP, 2.0)
        # Poles reach below the deck, so any road that passes under must be well down.
        room &= ~survey.road_below(feet, 2.0) | survey.road_below(feet - UP * _WELL_DOWN_M, 2.0)
    open_sky = room & np.isinf(survey.road_above(lap.centre, survey.half_width))
    hooped = open_sky & (index % _HOOP_EVERY == 0) & ~widened(lap.in_flight, _LANDING_SECTIONS, closed=True)
    hooped &= (np.abs(survey.grade[index]) > _HOOP_GRADE) & (np.abs(lap.bank) < _HOOP_BANK)
    hoops = index[hooped]
    left, right = on_legs(hoops, LEFT), on_legs(hoops, RIGHT)
    stretch = np.ones((len(hoops), 3))
    stretch[:, 0] = np.linalg.norm(right - left, axis=1) / BEAM_LENGTH_M
    tints = np.resize(theme.trestle.hoop.tints, (len(hoops), 3))
    copies = [Copies.of(theme.trestle.hoop.prop, (left + right) / 2, lap.forward[hoops], stretch, tints)]
    for side, sign in SIDES:
        sharp = survey.bend[index] * sign > CHEVRON_CURVATURE
        signed = room & ~hooped & (sharp | np.roll(sharp, -4)) & (index % (2 * BAY_SECTIONS) == 0)
        signs = index[signed]
        copies.append(Copies.of("deck_chevron", on_legs(signs, side), lap.forward[signs], (sign, 1, 1)))
        flags = index[open_sky & ~hooped & ~signed & (index % _FLAG_EVERY == BAY_SECTIONS)]
        tints = colours[flags // _FLAG_EVERY % len(colours)]
        copies.append(Copies.of("flagpole", on_legs(flags, side), lap.forward[flags] * sign, tints=tints))
    return copies
