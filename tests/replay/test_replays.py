import random
import zlib

import msgspec
import pytest

import racer
from racer.controls import FULL, Controls
from racer.files import InputError
from racer.replay.replay_file import load_replay, save_replay
from racer.replay.tape import Playback
from racer.session import FrameClock, RaceOptions, Session
from racer.sim import tuning
from racer.sim.setup import Rules
from racer.track.line import computed_line
from tests.support.racing import finished_session
from tests.support.tracks import oval

TRACK = oval(100.0, boxes=(30.0, 250.0))
HEADER = b"Wet Paint replay\n\x01\x00"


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
    assert playback.diverged_at is None
    assert [kart.lap_ends for kart in playback.state.karts] == [kart.lap_ends for kart in session.state.karts]
    assert sum(kart.tally.items_used for kart in playback.state.karts) > 0


def test_changed_controls_are_caught_within_a_second(saved):
    def swerve(fields):
        controls, start = bytearray(fields["controls"]), tuning.ticks(3 + 5.2) * 5 * 3
        controls[start : start + 300 : 15] = bytes([FULL]) * 20
        fields["controls"] = bytes(controls)

    edit(saved, swerve)
    assert played(saved).diverged_at == pytest.approx(6.0)


def test_a_file_cut_anywhere_is_called_truncated(saved):
    content = saved.read_bytes()
    for length in (1, 17, 18, 19, 25, len(content) // 2, len(content) - 1):
        saved.write_bytes(content[:length])
        with pytest.raises(InputError, match="truncated"):
            load_replay(saved)


def test_any_damaged_byte_is_refused(saved):
    content, chance = saved.read_bytes(), random.Random(0)
    for position in [*range(20), *chance.sample(range(len(content)), 40)]:
        saved.write_bytes(content[:position] + bytes([content[position] ^ 0x55]) + content[position + 1 :])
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
        lambda fields: fields["track"].update(points=fields["track"]["points"][:2]),
    ],
)
def test_well_formed_nonsense_is_called_damaged(saved, change):
    edit(saved, change)
    with pytest.raises(InputError, match="damaged"):
        load_replay(saved)


def test_a_replay_from_other_handling_is_called_outdated(saved, monkeypatch):
    assert load_replay(saved).outdated_from is None
    monkeypatch.setattr(tuning, "GRIP", tuning.GRIP + 1)
    assert load_replay(saved).outdated_from == racer.__version__
