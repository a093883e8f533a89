import pytest

from racer.ai.assists import Assisted
from racer.ai.roster import CAST
from racer.controls import FULL, IDLE, Controls
from racer.lab.assisted import BOTH, assisted_race
from racer.lab.scripted import LateKeys, Scripted
from racer.session import Assists, Player, RaceOptions, Session
from racer.session.holding import Holding
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.building.generator import build_track
from racer.track.laps.line import computed_line
from racer.track.library import open_track
from racer.track.mirror import mirrored_design
from tests.support.creeks import creek_session
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval, random_circuit, shipped, write_csv

ONE_LAP = Rules(laps=1, items=False)


def assisted_scene(controls, assists=BOTH):
    scene = Scene(oval(1200.0), items=False)
    driver = Assisted(Holding(controls), computed_line(scene.track))
    driver.assists = assists
    scene.drivers[0] = lambda: driver.drive(scene.state, 0)
    return scene


@pytest.mark.parametrize(
    ("name", "speed_class"), [("sherbet-lake", 30.0), ("mirrored", 20.0), ("imported", 25.0)]
)
def test_hands_off_it_finishes_without_a_scrape(name, speed_class, tmp_path):
    if name == "imported":
        track = open_track(str(write_csv(tmp_path / "hills.csv", random_circuit(3, size=90.0)))).track
    elif name == "mirrored":
        track = build_track(mirrored_design(shipped("firefly-ridge").design))
    else:
        track = shipped(name)
    kart, verge_s, _ = assisted_race(track, Holding(), Rules(1, False, speed_class), kind="heavy")
    assert kart.finish_time and kart.finish_time < track.length / 10.0
    assert (kart.tally.rescues, kart.tally.wall_hits) == (0, 0) and verge_s < 2.0


def test_hands_off_is_slower_than_the_least_able_rival_and_than_anybody_who_steers():
    track = shipped("marigold-harbour")
    hands_off, *trying = (
        assisted_race(track, person, ONE_LAP).kart.finish_time
        for person in (Holding(), Scripted(0.0), LateKeys(ticks(0.3), drifts=False))
    )
    assert hands_off > 1.05 * max(trying)


def test_a_good_driver_is_left_alone_and_may_take_a_shortcut():
    race = assisted_race(shipped("lantern-point"), Scripted(1.0), ONE_LAP, Assists(steering=True))
    assert race.corrected < 0.04 and race.kart.tally.shortcuts == 1


@pytest.mark.parametrize("side", [-1, 1])
def test_steering_still_counts_as_far_as_the_edge_of_the_road(side):
    scene = assisted_scene(Controls(side * FULL))
    scene.put(0, speed=25)
    offsets = [side * kart.place.offset for kart in scene.ticks(6)]
    assert offsets[-1] > 5.0 and max(offsets) < 7.0 and scene.kart.speed > 20


@pytest.mark.parametrize(("offset", "angle"), [(7.5, 1.6), (0.0, 3.1), (-7.5, -2.2)])
def test_it_gets_a_kart_that_faces_a_wall_or_backwards_going_again(offset, angle):
    scene = assisted_scene(IDLE)
    scene.put(100, offset, angle=angle)
    kart = scene.run(7)
    assert kart.place.along > 140 and kart.speed > 13 and not kart.tally.rescues


def test_each_assist_does_only_its_own_job_and_the_brake_always_works():
    def controls_at_the_edge(pressed, assists):
        scene = assisted_scene(pressed, assists)
        scene.put(0, 5.5, 20, angle=0.15)
        scene.step()
        return scene.kart.controls

    assert controls_at_the_edge(IDLE, Assists()) == IDLE
    assert controls_at_the_edge(IDLE, Assists(auto_accelerate=True)) == GAS
    steered = controls_at_the_edge(Controls(item=True), Assists(steering=True))
    assert steered.steer < 0 and steered.throttle == 0 and steered.item
    assert controls_at_the_edge(Controls(throttle=-FULL), BOTH).throttle == -FULL


def test_a_parked_kart_is_not_rescued_when_it_sets_off():
    hands = Holding()
    options = RaceOptions(karts=1, players=(Player(CAST[0], assists=Assists(steering=True)),))
    session = Session(options.setup_on(oval()), computed_line(oval()), options, [hands])
    for tick in range(ticks(14)):
        hands.controls = GAS if tick > ticks(12) else IDLE
        session.step()
    assert session.state.karts[0].speed > 15 and not session.state.karts[0].tally.rescues


def test_each_player_has_their_own_assists_and_can_change_them_mid_race():
    options = RaceOptions(karts=2, players=(Player(CAST[0]), Player(CAST[0], assists=BOTH)))
    session = Session(options.setup_on(oval()), computed_line(oval()), options, [Holding(), Holding()])

    def moving():
        for _ in range(ticks(6)):
            session.step()
        return [session.state.karts[kart].speed > 5 for kart in session.state.setup.players]

    assert moving() == [False, True]
    session.set_assists(0, BOTH)
    session.set_assists(1, Assists())
    assert moving() == [True, False]


def test_in_the_creek_only_auto_accelerate_acts():
    session = creek_session([Holding()], karts=1, players=(Player(CAST[0], assists=BOTH),))
    for _ in range(ticks(8)):
        session.step()
    assert session.state.karts[0].controls == GAS


def test_the_countdown_is_left_to_the_person():
    scene = assisted_scene(IDLE)
    scene.state.tick = -ticks(0.5)
    assert {kart.controls for kart in scene.ticks(0.5)} == {IDLE}
    assert scene.run(0.1).controls.throttle == FULL
