"""A race can be saved and put back, in every mode."""

import random
from dataclasses import fields, is_dataclass

import msgspec
import pytest

from benchmarks.snapshots import Reckless
from racer.ai.roster import CAST
from racer.controls import FULL
from racer.session import NO_LINE, Player, RaceOptions, Session
from racer.session.sync_check import SyncCheck
from racer.sim.checksums import checksum
from racer.sim.grounds.island import OpenLand
from racer.sim.grounds.open_land import LandGround
from racer.sim.modes import MODES
from racer.sim.race import Race
from racer.sim.setup import Rules
from racer.sim.snapshot import Snapshot
from racer.sim.tuning import Boost, ticks
from racer.track.arena.arena_files import arena_file
from racer.track.design import OpenEdge
from racer.track.laps.line import computed_line
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

TRACK = oval(100.0, boxes=(30.0, 90.0, 250.0), open_edges=(OpenEdge(start=150, end=200),))


def session_of(mode, people=4, seed=0):
    players = tuple(Player(character) for character in CAST[:people])
    options = RaceOptions(mode=mode, karts=8, seed=seed, players=players, rules=Rules(laps=1))
    if MODES[mode].needs_a_track:
        where, line = TRACK, computed_line(TRACK)
    elif MODES[mode].needs_an_arena:
        where, line = arena_file("fountain-square").open(), NO_LINE
    else:
        where, line = LandGround(OpenLand(seed)) if mode == "free-drive" else None, NO_LINE
    return Session(options.setup_on(where), line, options, [Reckless()] * people)


def run(session, seconds):
    return [session.step() for _ in range(ticks(seconds))]


def contents(value):
    """All that can be reached from a state, found without the snapshot's own list of fields."""
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        return {field.name: contents(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, list):
        return [contents(each) for each in value]
    if hasattr(value, "sheets"):
        return [bytes(store) for store in value.stores()]
    if isinstance(value, dict):
        return {key: getattr(each, "drawn", each) for key, each in value.items() if getattr(each, "drawn", 1)}
    return value


@pytest.mark.parametrize("mode", MODES)
def test_a_restore_puts_back_everything_in_the_state(mode):
    session = session_of(mode)
    for seconds in (1, 13, 11):
        run(session, seconds)
        saved, before = session.race.snapshot(), contents(session.state)
        for _ in range(ticks(20)):
            session.race.step([Reckless().drive(session.state, kart.id) for kart in session.state.karts])
        assert contents(session.state) != before
        session.race.restore(saved)
        assert contents(session.state) == before
        hash(saved)  # or it holds something that can change


@pytest.mark.parametrize("mode", MODES)
def test_a_snapshot_that_is_sent_to_another_race_goes_on_the_same_way_there(mode):
    session = session_of(mode, people=1)
    run(session, 14)
    sent = msgspec.msgpack.encode(session.race.snapshot())
    happened = run(session, 20)

    other = Race(session.state.setup)
    other.restore(msgspec.msgpack.decode(sent, type=Snapshot))
    again = [
        other.step([session.tape().drive(other.state, kart.id) for kart in other.state.karts])
        for _ in happened
    ]
    assert again == happened and any(happened)
    assert other.snapshot() == session.race.snapshot() and checksum(other.state) == session.checksum()


@pytest.mark.parametrize("mode", MODES)
def test_every_rewind_is_exact_even_against_walls_and_in_a_crowd(mode):
    session = session_of(mode, people=8)
    check = SyncCheck(session, 75)  # so that every tick is run again, some twice
    for _ in range(ticks(33)):
        session.step()
        check.update()
    assert check.exact == check.rewinds >= 30 and check.worst_m == 0
    assert mode == "free-drive" or any(kart.tally.wall_hits for kart in session.state.karts)


def test_a_restore_is_exact_at_every_tick_of_a_pile_up_against_a_wall():
    scene = Scene(TRACK, karts=5, items=False)
    for kart in range(5):
        scene.put(20 + 1.8 * kart, 4 + kart % 2 * 1.5, speed=14 - 2 * kart, angle=0.7, kart=kart)
    steering_into_it = [GAS._replace(steer=FULL // 2)] * 5
    moments = [scene.race.snapshot()]
    for _ in range(150):
        scene.race.step(steering_into_it)
        moments.append(scene.race.snapshot())
    assert all(kart.touched_wall_at > 0 and kart.shoved_at > 0 for kart in scene.karts)
    for tick in random.Random(0).sample(range(150), 150):
        scene.race.restore(moments[tick])
        scene.race.step(steering_into_it)
        assert scene.race.snapshot() == moments[tick + 1]


def test_karts_stay_the_same_objects_and_bullet_follows_them():
    scene = Scene(TRACK, karts=2)
    kart = scene.put(20, speed=20)
    scene.put(60, kart=1)
    saved = scene.race.snapshot()
    scene.run(0.5, GAS._replace(rescue=True))
    assert kart.rescue_ticks
    scene.race.restore(saved)
    scene.run(0.1, GAS)
    assert scene.state.karts[0] is kart and kart.place.along == pytest.approx(22, abs=0.3)


def test_the_same_box_gives_the_same_item_after_a_restore():
    scene = Scene(TRACK)
    scene.put(15, speed=20)
    saved, drawn = scene.race.snapshot(), set()
    for _ in range(6):
        scene.race.restore(saved)
        drawn.add(scene.run(1.5, GAS).item)
    assert len(drawn) == 1 and None not in drawn


def test_the_sync_check_notices_what_a_snapshot_leaves_out():
    session = session_of("race", people=1)
    check, kart = SyncCheck(session, 12), session.state.karts[0]
    for _ in range(ticks(6)):
        session.step()
        kart.x += 0.01 * (session.state.tick == ticks(2) - 5)
        before = session.race.snapshot()
        check.update()
        assert session.race.snapshot() == before
    assert (check.rewinds, check.exact) == (3, 2) and check.worst_m == pytest.approx(0.01, abs=0.005)


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state.paint.sheets[0].stroke(50, 0, 1, colour=2),
        lambda state: state.karts[0].boosts.update({Boost.PAD: 5}),
        lambda state: state.karts[0].worn.update(bubble=5),
        lambda state: state.chance("items").random(),
        *(
            lambda state, name=name: setattr(state.karts[0], name, 5)
            for name in ("own_paint_ticks", "spin_ticks", "immune_ticks", "rescue_ticks")
        ),
    ],
    ids=["paint", "boost", "bubble", "chance", "own paint", "spin", "immunity", "rescue"],
)
def test_the_checksum_covers_more_than_that_of_release_1(change):
    state = Scene(TRACK).state
    first, newest = checksum(state, 1), checksum(state)
    change(state)
    assert checksum(state, 1) == first and checksum(state) != newest
