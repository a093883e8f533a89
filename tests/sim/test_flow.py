import pytest

from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Boosted, FlowRose, Hopped
from racer.sim.hazards import hits
from racer.sim.hazards.table import HAZARDS
from racer.sim.tuning import Boost
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

OWN, RIVAL = 0, 1
WIDE = oval(600.0, 80.0, 60.0)
TIGHT_DRIFT = Controls(FULL, FULL, drift=True)


def painted(colour, metres=300, track=None, half_width=1.0):
    scene = Scene(track or oval(1200.0))
    for along in range(metres if colour is not None else 0):
        scene.state.paint.sheets[0].stroke(along, 0.0, half_width, colour)
    scene.put(10, speed=25)
    scene.hold(GAS)
    return scene


def test_its_own_colour_is_fastest_and_a_rivals_is_slower_than_bare_road():
    own, bare, rival = (painted(colour).run(3.5).speed for colour in (OWN, None, RIVAL))
    assert bare == pytest.approx(25.0, abs=0.05)
    assert 1.12 < own / bare < 1.16 and 0.9 < rival / bare < 0.95


def test_flow_rises_by_steps_and_then_earns_a_surge():
    scene = painted(OWN)
    assert 1.5 < scene.until(lambda: scene.kart.flow == 1.0, 4) < 2.5
    assert [event.step for event in scene.seen(FlowRose)] == [1, 2, 3]
    assert 1.0 < scene.until(lambda: Boost.SURGE in scene.kart.boosts, 4) < 2.5
    assert scene.kart.tally.surges == 1 and scene.run(1.2).speed > 33


def test_a_surge_waits_for_another_boost_to_burn_out():
    scene = painted(OWN)
    scene.kart.flow, scene.kart.surge_ticks = 1.0, tuning.SURGE_CHARGE_TICKS
    scene.kart.boosts[Boost.TURBO] = tuning.ticks(1)
    assert scene.until(lambda: scene.seen(Boosted), 3) == pytest.approx(1.0, abs=0.1)


def test_flow_fades_on_bare_road_and_drains_on_a_rivals_colour():
    def lasts(colour):
        scene = painted(colour)
        scene.kart.flow = 1.0
        return scene.until(lambda: not scene.kart.flow, 5)

    assert lasts(RIVAL) < 1.0 and 2.0 < lasts(None) < 4.0


def test_hopping_does_not_keep_flow_from_fading():
    scene = Scene(WIDE, items=False)
    kart = scene.put(10.0, speed=25.0)
    kart.flow = 1.0
    scene.drivers[0] = lambda: GAS._replace(drift=not kart.controls.drift)
    assert scene.until(lambda: not kart.flow, 3.3) and len(scene.seen(Hopped)) > 8


def test_wet_wheels_carry_a_stripe_on_past_its_end():
    scene = painted(OWN, metres=70)
    scene.run(7)
    colours = [scene.state.paint.colour_at(scene.track.place_at(along)) for along in (90, 120, 190)]
    assert colours == [OWN, OWN, None]


def test_a_hit_spills_the_flow():
    scene = painted(OWN)
    scene.run(3)
    hits.strike(scene.kart, HAZARDS["marble"], None, scene.state, [])
    assert (scene.run(0.3).flow, scene.kart.surge_ticks) == (0.0, 0)


def test_a_drift_over_a_rivals_colour_charges_sooner_and_loses_no_speed():
    def first_sparks(colour):
        scene = painted(colour, track=WIDE, half_width=30.0)
        scene.put(20, -20, 25)
        scene.hold(TIGHT_DRIFT)
        return scene.until(lambda: scene.kart.drift.tier == 2, 3), scene.kart

    (bare_s, on_bare), (stealing_s, thief) = first_sparks(None), first_sparks(RIVAL)
    assert stealing_s < 0.8 * bare_s and thief.speed > on_bare.speed - 0.3
    assert thief.tally.stealing_ticks > 30 and not on_bare.tally.stealing_ticks


def test_each_crew_on_the_grid_has_a_lane_by_the_start_and_the_last_kart_has_its_own_ahead():
    scene = Scene(oval(1200.0), karts=6, started=False)
    sheet, last = scene.state.paint.sheets[0], scene.karts[-1]
    assert not sheet.stripes(50.0)
    scene.until(lambda: scene.state.tick == 0, 10)
    for along in (10.0, 90.0):
        assert sorted(stripe.colour for stripe in sheet.stripes(along)) == [0, 1, 2, 3]
        assert sheet.colour_at(along, last.place.offset) == last.entrant.colour
    assert not sheet.stripes(120.0)
