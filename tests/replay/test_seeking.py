"""A seek gives what playing to that tick gives."""

import math
import random
import zlib
from pathlib import Path

import numpy as np
import pytest

from racer.replay.keyframes import Keyframes
from racer.replay.paint_stills import STILL_TICKS, PaintStills
from racer.replay.replay_file import load_replay, save_replay
from racer.replay.seeker import Seeker
from racer.replay.tape import Playback
from racer.sim import snapshot
from racer.sim.paint import PaintGrid
from racer.sim.tuning import ticks
from tests.support.battles import battle_session, yard
from tests.support.creeks import creek_session
from tests.support.racing import finished_session
from tests.support.tracks import oval

OLD_RACE = Path(__file__).parents[1] / "fixtures" / "release-1" / "replays" / "race.replay"
TRACK = oval(100.0, boxes=(30.0, 250.0))


def run_for(session, seconds):
    while session.state.time < seconds:
        session.step()
    return session.tape()


MAKERS = {
    "race": lambda: finished_session(TRACK, karts=4, laps=1, seed=3).tape(),
    "battle": lambda: run_for(battle_session(yard(80), karts=3), 14),
    "creek": lambda: run_for(creek_session(), 14),
    "release 1": lambda: load_replay(OLD_RACE),
}


@pytest.fixture(scope="module", params=MAKERS)
def played(request, tmp_path_factory):
    """A tape as it comes from a file, and its state at some ticks, the last first."""
    tape = MAKERS[request.param]()
    if tape.outdated_from is None:
        save_replay(path := tmp_path_factory.mktemp("seeking") / "r", tape)
        tape = load_replay(path)
    playback, states = Playback(tape), {}
    whole = range(playback.state.tick + 1, playback.last_tick)
    wanted = [playback.last_tick, *random.Random(1).sample(whole, 8)]
    while not playback.ended:
        playback.step()
        if playback.state.tick in wanted:
            states[playback.state.tick] = snapshot.take(playback.state), seen(playback.state)
    return tape, {tick: states[tick] for tick in wanted}


def seen(state):
    cells = np.frombuffer(b"".join(state.paint.stores()), np.uint8)
    karts = [((kart.x, kart.y, kart.z), len(kart.lap_ends), kart.tally.bugs) for kart in state.karts]
    return karts, cells, [box.back_at > state.tick for box in state.boxes], len(state.hazards)


def test_once_scouted_a_seek_either_way_is_exact(played):
    tape, states = played
    seeker = Seeker(tape)
    seeker.scout(math.inf)
    for tick, (whole_state, _) in states.items():
        seeker.seek(tick)
        assert not seeker.is_standing_in and snapshot.take(seeker.state) == whole_state


def test_straight_after_opening_a_seek_looks_the_same_and_becomes_exact(played):
    tape, states = played
    seeker, stood_in = Seeker(tape), 0
    for tick, (_, (karts, cells, boxes, hazards)) in states.items():
        seeker.seek(tick)
        stood_in += seeker.is_standing_in
        shown_karts, shown_cells, *rest = seen(seeker.state)
        assert seeker.state.tick == tick and rest == [boxes, hazards]
        for shown, true in zip(shown_karts, karts, strict=True):
            assert math.dist(shown[0], true[0]) < 0.5 and shown[1:] == true[1:]
        assert np.count_nonzero(shown_cells != cells) <= 0.05 * np.count_nonzero(cells)
    assert stood_in > 3
    seeker.seek(seeker.last_tick)
    seeker.scout(math.inf)
    assert snapshot.take(seeker.state) == states[seeker.last_tick][0]


def test_no_seek_plays_more_than_a_few_seconds(played, monkeypatch):
    tape, states = played
    seeker, steps, step = Seeker(tape), [], Playback.step
    monkeypatch.setattr(Playback, "step", lambda playback: steps.append(1) or step(playback))
    for tick in states:
        steps.clear()
        seeker.seek(tick)
        assert len(steps) <= ticks(2.0)


def test_the_stills_of_an_old_replay_are_its_films_own_paint():
    tape = load_replay(OLD_RACE)
    paint, playback = Seeker(tape).state.paint, Playback(tape)
    for number in range(tape.ticks // STILL_TICKS):
        for _ in range(STILL_TICKS):
            playback.step()
        assert tape.stills.put_back(number, paint) and paint.stores() == playback.state.paint.stores()
    assert sum(paint.area_by_colour()) > 50


def test_every_still_of_a_long_race_comes_back():
    paint, stills, truths = PaintGrid(TRACK.routes), PaintStills(), []
    for number in range(140):
        paint.sheets[0].stroke(number * 3.0, 0.0, 2.0, number % 4)
        stills.add(paint)
        truths.append(bytes(paint.stores()[0]))
    for number in (139, 0, 64, 63, 128):
        assert stills.put_back(number, paint) and paint.stores()[0] == truths[number]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda size: b"not packed",
        lambda size: zlib.compress(bytes(size - 1)),
        lambda size: zlib.compress(bytes(size * 100)),
        lambda size: zlib.compress(b"\xff" * size),
    ],
    ids=["garbage", "short", "long", "no such colour"],
)
def test_a_damaged_still_leaves_the_paint_alone(spoil):
    paint = PaintGrid(TRACK.routes)
    paint.sheets[0].stroke(5.0, 0.0, 2.0, 1)
    before = bytes(paint.stores()[0])
    assert not PaintStills([spoil(len(before))]).put_back(0, paint)
    assert paint.stores()[0] == before


def test_a_seek_past_where_the_controls_stop_matching_goes_on_from_the_film():
    tape = MAKERS["race"]()
    tape.checksums[5] = "wrong"
    seeker = Seeker(tape)
    seeker.scout(math.inf)
    seeker.seek(seeker.last_tick)
    assert seeker.diverged_at == pytest.approx(3.0, abs=1.0) and seeker.state.all_finished
    seeker.seek(0)
    assert seeker.diverged_at is None


def test_keyframes_thin_out_to_keep_within_their_memory():
    playback, keyframes = Playback(MAKERS["race"]()), Keyframes(most_bytes=15_000)
    first = playback.state.tick
    while not playback.ended:
        if keyframes.wants(playback.state.tick):
            keyframes.keep(playback.keyframe())
        playback.step()
    assert keyframes.size <= 15_000 and keyframes.spacing > Keyframes().spacing
    assert keyframes.tick_before(first) == first
    assert playback.last_tick - keyframes.tick_before(playback.last_tick) <= keyframes.spacing
