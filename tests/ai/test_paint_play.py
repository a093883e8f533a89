from dataclasses import replace

import pytest

from racer.ai.personalities import PERSONALITIES
from racer.ai.skills import Skills
from racer.session import RaceOptions, Session
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from tests.support.racing import Scene
from tests.support.tracks import oval

OWN, RIVAL = 0, 1
LONG = oval(1200.0)


def drive_past(colour, alongs, shift, personality="painter", paint=1.0, sees_paint=True, half_width=1.0):
    """With a stripe `shift` metres from the line: the seconds spent on it and the widest swerve."""
    scene = Scene(LONG, items=False)
    ai = scene.ai(PERSONALITIES[personality], replace(Skills.all_at(1.0), paint=paint))
    ai.board.sees_paint = sees_paint

    def line_at(along):
        return ai.board.guide.note_at(along).line

    scene.put(10, speed=25)
    scene.step()
    scene.put(10, line_at(10), speed=25)
    inward = -1 if line_at(100) > 0 else 1
    for along in alongs:
        scene.state.paint.sheets[0].stroke(along, line_at(along) + inward * shift, half_width, colour)
    on_it, swerve = 0, 0.0
    for kart in scene.ticks(7):
        on_it += bool(kart.own_paint_ticks or kart.on_rival_paint)
        swerve = max(swerve, abs(kart.place.offset - line_at(kart.place.along)))
    return on_it / ticks(1), swerve


@pytest.mark.parametrize("personality", sorted(PERSONALITIES))
def test_every_personality_crosses_the_road_for_a_long_stripe_of_its_own(personality):
    assert drive_past(OWN, range(60, 260), 4.0, personality)[0] > 4.0


def test_only_a_painter_swerves_for_a_spot():
    ace, painter = (drive_past(OWN, range(100, 103), 5.0, who)[1] for who in ("ace", "painter"))
    assert ace < 2.0 < painter


def test_it_keeps_off_a_rivals_stripe_on_a_straight():
    minding, blind = (
        drive_past(RIVAL, range(60, 260), 0.0, "ace", sees_paint=sees)[0] for sees in (True, False)
    )
    assert minding < 0.5 and blind > 4.0


@pytest.mark.parametrize("limit", [{"sees_paint": False}, {"paint": 0.0}])
def test_with_no_eye_for_paint_it_stays_on_its_line(limit):
    assert drive_past(OWN, range(60, 260), 4.0, **limit)[0] == 0.0


def test_only_the_stand_in_is_blind():
    options = RaceOptions(karts=4, stand_in=0.8, paint_blind=True)
    session = Session(options.setup_on(LONG), computed_line(LONG), options)
    blind = [kart for kart, ai in session.ais.drivers.items() if not ai.board.sees_paint]
    assert blind == list(session.state.setup.players)
