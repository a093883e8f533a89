import dataclasses
import math
import random
import zlib
from collections import Counter
from contextlib import suppress

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import racer
from racer.cli import main
from racer.controls import FULL, Controls
from racer.files import InputError
from racer.replay import film
from racer.replay.columns import Column, pack, unpack
from racer.replay.creek.reel import SPECIES
from racer.replay.replay_file import load_replay, save_replay
from racer.replay.stored_film import EVENT_KINDS
from racer.replay.tape import Playback
from racer.session import FrameClock, RaceOptions, Session
from racer.session.holding import Holding
from racer.sim import events, tuning
from racer.sim.hazards import hits
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.creek.piece import Species
from racer.track.laps.line import computed_line
from tests.support.creeks import creek_session
from tests.support.racing import finished_session
from tests.support.tracks import oval

TRACK = oval(100.0, boxes=(30.0, 250.0))
HEADER = b"Wet Paint replay\n\x02\x00"


@pytest.fixture(scope="module")
def session():
    return finished_session(TRACK, karts=5, laps=2, seed=3)


@pytest.fixture
def saved(session, tmp_path):
    save_replay(tmp_path / "race.replay", session.tape())
    return tmp_path / "race.replay"


def played(path):
    playback = Playback(load_replay(path))
    while not playback.ended:
        playback.step()
    return playback


def results(state):
    return [
        (
            kart.position,
            [round(end, 4) for end in kart.lap_ends],
            kart.finish_time and round(kart.finish_time, 4),
        )
        for kart in state.karts
    ]


def edit(path, change):
    fields = msgspec.msgpack.decode(zlib.decompress(path.read_bytes()[len(HEADER) :]))
    change(fields)
    path.write_bytes(HEADER + zlib.compress(msgspec.msgpack.encode(fields)))


def test_the_same_seed_gives_the_same_race_and_another_seed_does_not(session):
    assert finished_session(TRACK, karts=5, laps=2, seed=3).checksum() == session.checksum()
    assert finished_session(TRACK, karts=5, laps=2, seed=4).checksum() != session.checksum()


class Scripted:
    def drive(self, state, kart):
        chance = random.Random(state.tick // 20)
        return Controls(chance.randint(-FULL, FULL // 2), FULL, chance.random() < 0.4, chance.random() < 0.2)


def test_the_same_controls_give_the_same_race_at_any_frame_rate():
    def checksums(frames):
        options = RaceOptions(karts=3, rules=Rules(laps=1))
        session, clock = (
            Session(options.setup_on(TRACK), computed_line(TRACK), options, [Scripted()]),
            FrameClock(),
        )
        for seconds in frames:
            for _ in range(clock.ticks_for(seconds)):
                session.step()
        assert session.state.time == pytest.approx(17.5, abs=0.25)
        return session.tape().checksums

    with_stall_and_pause = [1 / 60] * 600 + [5.0] + [0.0] * 100 + [1 / 60] * 620
    races = [checksums([1 / fps] * round(20.5 * fps)) for fps in (30, 60, 144)] + [
        checksums(with_stall_and_pause)
    ]
    assert races[1:] == races[:-1] and len(races[0]) == 20


def test_a_replay_gives_the_same_results(session, saved):
    playback = played(saved)
    assert playback.diverged_at is None and not playback.from_film
    assert [kart.lap_ends for kart in playback.state.karts] == [kart.lap_ends for kart in session.state.karts]
    assert sum(kart.tally.items_used for kart in playback.state.karts) > 0


def test_changed_controls_are_caught_within_a_second_and_the_real_race_is_shown(session, saved):
    def swerve(fields):
        controls, start = bytearray(fields["controls"]), tuning.ticks(3 + 5.2) * 5 * 3
        controls[start : start + 300 : 15] = bytes([FULL]) * 20
        fields["controls"] = bytes(controls)

    edit(saved, swerve)
    playback = played(saved)
    assert playback.diverged_at == pytest.approx(6.0)
    assert playback.from_film and results(playback.state) == results(session.state)


def test_a_file_cut_anywhere_is_called_truncated(saved):
    content = saved.read_bytes()
    for length in (1, 17, 18, 19, 25, len(content) // 2, len(content) - 1):
        saved.write_bytes(content[:length])
        with pytest.raises(InputError, match="truncated"):
            load_replay(saved)


def test_any_damaged_byte_is_refused(saved):
    """Unless it changes nothing, as when the compression then repeats an equal run of bytes."""
    content, chance, header = saved.read_bytes(), random.Random(0), len(b"Wet Paint replay\n") + 2
    whole = zlib.decompress(content[header:])
    for position in [*range(20), *chance.sample(range(len(content)), 40)]:
        saved.write_bytes(content[:position] + bytes([content[position] ^ 0x55]) + content[position + 1 :])
        with suppress(zlib.error):
            if position >= header and zlib.decompress(saved.read_bytes()[header:]) == whole:
                continue
        with pytest.raises(InputError, match=r"damaged|truncated|not a Wet Paint replay|newer version"):
            load_replay(saved)


@pytest.mark.parametrize(
    "change",
    [
        lambda fields: fields.pop("seed"),
        lambda fields: fields.update(roster=[]),
        lambda fields: fields["roster"][0].update(animal="../../secret"),
        lambda fields: fields["roster"][0].update(colour=99),
        lambda fields: fields["rules"].update(laps=0),
        lambda fields: fields["rules"].update(speed_class=float("nan")),
        lambda fields: fields.update(checksums=[]),
        lambda fields: fields.update(controls=b"x"),
        lambda fields: fields["film"]["poses"].update(rows=7),
        lambda fields: fields["film"]["poses"]["columns"].update(x=b"short"),
        lambda fields: fields["film"]["events"]["hopped"].update(rows=1, columns={"kart": b"\x20"}),
        lambda fields: fields["film"]["hazards"].update(rows=1_500_000),
        lambda fields: fields["ground"].update(points=fields["ground"]["points"][:2]),
        lambda fields: fields.update(mode="creek"),
        lambda fields: fields.update(mode="time-trial"),
        lambda fields: fields.update(checksum_version=99),
        lambda fields: fields["film"].update(names=[]),
        lambda fields: fields["film"]["names"].append("../../secret"),
    ],
)
def test_well_formed_nonsense_is_called_damaged(saved, change):
    edit(saved, change)
    with pytest.raises(InputError, match="damaged"):
        load_replay(saved)


def side_by_side(path, monkeypatch):
    """Each tick's state and events as they were, and as shown by a version with other handling."""
    real = Playback(load_replay(path))
    with monkeypatch.context() as later:
        later.setattr(tuning, "GRIP", tuning.GRIP + 1)
        shown = Playback(load_replay(path))
    assert shown.from_film and shown.tape.outdated_from == racer.__version__
    while not real.ended:
        happened, seen = real.step(), shown.step()
        assert Counter(map(type, seen)) == Counter(map(type, happened))
        yield real.state, shown.state
    assert shown.ended and not real.from_film


def position(thing):
    return thing.x, thing.y, thing.z


@pytest.mark.parametrize(
    "happened",
    [[events.Struck(0, "turbo", 1, False)], [events.Hopped(0)] * 1000],
    ids=["turbo", "crowd"],
)
def test_a_film_of_what_no_race_could_hold_is_refused(tmp_path, happened):
    tape = finished_session(oval(100.0), karts=2, laps=1).tape()
    tape.film.events[30] = happened
    save_replay(tmp_path / "r", tape)
    with pytest.raises(InputError, match="damaged"):
        load_replay(tmp_path / "r")


def test_an_outdated_replay_shows_the_race_as_it_was(saved, monkeypatch):
    misses, alike, hazards = [], [], []
    for real, shown in side_by_side(saved, monkeypatch):
        for kart, puppet in zip(real.karts, shown.karts, strict=True):
            misses.append(math.dist(position(kart), position(puppet)))
            looks = [
                (it.drift.side, it.drift.tier, it.item, bool(it.boosts), bool(it.spin_ticks))
                for it in (kart, puppet)
            ]
            alike.append(looks[0] == looks[1])
        by_id = {hazard.id: hazard for hazard in shown.hazards}
        hazards += [
            it.id in by_id and math.dist(position(it), position(by_id[it.id])) < 1 for it in real.hazards
        ]
        assert [box.back_at for box in shown.boxes] == [box.back_at for box in real.boxes]
    assert np.percentile(misses, 99) < 0.1 and max(misses) < 1.0
    assert np.mean(alike) > 0.9 and np.mean(hazards) > 0.9
    assert results(shown) == results(real)
    painted, repainted = (np.frombuffer(state.paint.sheets[0].cells, np.uint8) for state in (real, shown))
    assert (painted == repainted)[(painted | repainted) > 0].mean() > 0.9


def test_a_film_keeps_a_hazard_that_has_no_owner(tmp_path):
    options = RaceOptions(karts=1)
    session = Session(options.setup_on(TRACK), computed_line(TRACK), options, [Holding()])
    for tick in range(ticks(12)):
        if tick == ticks(10):
            hits.add("paint_bomb", session.state.karts[0].place, session.state)
        session.step()
    save_replay(tmp_path / "r", session.tape())
    playback, seen, owners = Playback(load_replay(tmp_path / "r")), [], set()
    while not playback.ended:
        seen += playback.step()
        owners |= {hazard.owner for hazard in playback.state.hazards}
    assert events.Struck(0, "paint_bomb", None, False) in seen and owners == {None}


def test_a_films_items_go_by_its_own_list_of_names(session, saved):
    def used(tape):
        found = (event for tick in tape.film.events.values() for event in tick)
        return Counter(event.item for event in found if isinstance(event, events.ItemUsed))

    swap, really = {"puddle": "marble", "marble": "puddle"}, used(session.tape())
    edit(
        saved,
        lambda fields: fields["film"].update(names=[swap.get(it, it) for it in fields["film"]["names"]]),
    )
    assert (
        used(load_replay(saved)) == {swap.get(item, item): count for item, count in really.items()} != really
    )


def test_a_mode_that_this_version_lacks_is_named(saved):
    edit(saved, lambda fields: fields.update(mode="tag"))
    with pytest.raises(InputError, match="a mode that this version lacks: tag"):
        load_replay(saved)


class AsksForRescue:
    def drive(self, state, kart):
        return Controls(FULL // 3, FULL, rescue=state.tick % 211 == 200)


def test_a_rescue_is_a_cut_and_not_a_slide(tmp_path, monkeypatch):
    options = RaceOptions(karts=1)
    session = Session(options.setup_on(TRACK), computed_line(TRACK), options, [AsksForRescue()])
    for _ in range(1200):
        session.step()
    save_replay(tmp_path / "r", session.tape())
    for real, shown in side_by_side(tmp_path / "r", monkeypatch):
        assert math.dist(position(real.karts[0]), position(shown.karts[0])) < 0.6
    assert real.karts[0].tally.rescues >= 4


def test_a_creek_replay_keeps_its_stream_camera_bugs_and_scores(tmp_path, monkeypatch):
    session = creek_session(karts=2, seed=3)
    while not session.over:
        session.step()
    save_replay(tmp_path / "r", session.tape())
    bugs = []
    for real, shown in side_by_side(tmp_path / "r", monkeypatch):
        assert shown.mode_state.back == pytest.approx(real.mode_state.back, abs=0.3)
        assert [kart.tally.bugs for kart in shown.karts] == [kart.tally.bugs for kart in real.karts]
        places = {bug.id: (bug.along, bug.offset) for bug in shown.mode_state.bugs}
        bugs += [
            it.id in places and math.dist(places[it.id], (it.along, it.offset)) < 0.5
            for it in real.mode_state.bugs
        ]
    assert np.mean(bugs) > 0.95 and all(kart.tally.bugs for kart in shown.karts)
    assert [(it.position, it.finish_time) for it in shown.karts] == [
        (it.position, it.finish_time) for it in real.karts
    ]
    assert shown.track.pieces == session.state.track.pieces


def test_verify_tells_an_outdated_replay_from_one_that_differs(saved, monkeypatch, capsys):
    def verify():
        return main(["replay", str(saved), "--verify"]), "".join(capsys.readouterr())

    edit(saved, lambda fields: fields["checksums"].__setitem__(4, "0"))
    status, said = verify()
    assert status == 1 and "stops matching" in said and "is outdated" not in said
    monkeypatch.setattr(tuning, "GRIP", tuning.GRIP + 1)
    status, said = verify()
    assert status == 1 and "is outdated" in said and "can still be watched" in said
    saved.write_bytes(saved.read_bytes()[:-9])
    assert verify()[0] == 2


def test_every_event_item_boost_and_bug_can_be_stored():
    kinds = {
        kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, events.Event)
    }
    stored = {kind.event: kind.fields for kind in EVENT_KINDS.values()}
    for kind in kinds - {events.Event, events.KartEvent}:
        assert len(stored[kind]) == len(dataclasses.fields(kind))
    assert {*film.BOOSTS} == {None, *tuning.Boost}
    assert {*SPECIES} == {*Species}


@given(st.lists(st.floats(-1e7, 1e7), max_size=30), st.sampled_from([1, 0.01, 1e-6]))
def test_a_column_comes_back_to_within_half_a_step(values, step):
    columns, rows = [Column("value", -1e7, 1e7, step)], np.array(values).reshape(-1, 1)
    assert unpack(columns, pack(columns, rows)) == pytest.approx(rows, abs=step * 0.51)


@pytest.mark.parametrize("key", ["rules_hash", "ground_hash"])
def test_other_rules_or_another_road_each_make_a_replay_outdated(saved, key):
    assert not Playback(load_replay(saved)).from_film
    edit(saved, lambda fields: fields.update({key: "other"}))
    assert load_replay(saved).outdated_from == racer.__version__
