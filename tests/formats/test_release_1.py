"""Whatever release 1.0.0 stored opens, whole. tests/screens/test_upgrading.py finds it in the menus."""

import math
import shutil
from dataclasses import replace

import pytest

from racer.profile.cup import CUP_FILE, MostPaint
from racer.profile.player import PROFILE_FILE
from racer.profile.records import RecordBook
from racer.profile.settings import SETTINGS_FILE
from racer.replay.film import NAMES
from racer.replay.reel import FRAME_TICKS
from racer.replay.replay_file import load_replay, read_label
from racer.replay.run import GapTimer
from racer.replay.tape import Playback
from racer.sim.checksums import checksum
from racer.sim.events import ItemUsed
from racer.sim.modes.creek.state import Bug
from racer.sim.race import Race
from racer.sim.setup import Rules
from racer.sim.state import Hazard
from racer.sim.tuning import TICKS_PER_SECOND, ticks
from racer.track import library
from racer.track.creek.piece import Species
from racer.track.laps.waypoints import read_lap
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.mirror import mirrored_design
from racer.track.storage import sharing
from racer.track.storage.track_file import read_design
from tests.support.releases import RELEASE_1, keeps_every_value

TRACK = "tracks/sample-loop/track.toml"
LAP = "laps/sample-loop/lap-0001.csv"
RECORD = "records/5137c04001588091-2-laps-25"


@pytest.fixture(autouse=True)
def upgraded(home):
    shutil.copytree(RELEASE_1, home)


def open_book(home, report=pytest.fail):
    return RecordBook(read_design(home / TRACK), Rules(laps=2), report)


def filmed(home, name):
    """The state and the events after each tick of a replay, which is outdated and so shown from its film."""
    playback = Playback(load_replay(home / "replays" / f"{name}.replay"))
    assert playback.tape.outdated_from == "1.0.0" and playback.from_film
    while not playback.ended:
        yield playback.state, playback.step()
    assert playback.diverged_at is None


def watched(home, name):
    states, events = zip(*filmed(home, name), strict=True)
    return states[-1], [event for tick in events for event in tick]


def check_track_and_lap(entry):
    design = entry.track.design
    assert (design.theme, design.time_of_day, design.verge, design.boxes) == ("canyon", "dusk", 2, (25, 190))
    assert (len(design.points), design.points[2].bank, design.points[4].shift) == (7, 8, 1)
    assert (design.pads[0].offset, design.ramps[0].height, design.surfaces[0].kind) == (-3, 1, "ice")
    assert (design.open_edges[0].side, design.tunnels[0].end, design.landmarks[0].kind) == (
        "right",
        130,
        "windpump",
    )
    assert [shortcut.name for shortcut in entry.track.shortcuts] == ["Inside"]
    assert entry.track.length == pytest.approx(520.8, abs=1)

    (path,), recorded = entry.lap_files(), RecordedLaps(entry)
    assert (recorded.name_of(path), recorded.levels_of(path)) == ("Tidy", ("easy", "hard"))
    line, passed_over = entry.default_line("hard")
    assert (line.name, passed_over) == ("lap-0001", [])
    lap = read_lap(path)
    assert len(lap.points) >= 105 and lap.drifts.any()
    assert [*lap.points[1], lap.times[1], lap.speeds[1]] == pytest.approx([5.97, -6.16, 0, 0.183, 29.01])
    assert {"animal": "fox", "kart": "medium", "lap_s": "18.783"}.items() <= lap.notes.items()


def test_a_track_its_lap_and_the_laps_name_and_difficulties():
    check_track_and_lap(library.open_track("Sample Loop"))


def test_a_shared_track(home):
    check_track_and_lap(sharing.import_track(home / "sharing" / "loop.wptrack"))


def check_results(state):
    assert [(kart.entrant.name, round(kart.finish_time, 3)) for kart in state.standings] == [
        *(("Inkwell", 45.347), ("Sprat", 46.08), ("Bramble", 46.173))
    ]
    assert [len(kart.lap_times) for kart in state.karts] == [2, 2, 2]
    assert sum(map(bool, state.paint.sheets[0].cells)) > 1000


def test_a_replay_from_its_film(home):
    state, events = watched(home, "race")
    check_results(state)
    assert sum(isinstance(event, ItemUsed) for event in events) >= 7


def test_a_replay_that_starts_from_its_controls_goes_over_to_its_film(home):
    tape = load_replay(home / "replays" / "race.replay")
    tape.checksums[9] = "another race"  # some processors part from it sooner, and none later
    playback = Playback(tape, trust_controls=True)
    assert not playback.from_film
    while not playback.ended:
        playback.step()
    assert playback.from_film and playback.diverged_at < 7.1
    check_results(playback.state)


def test_a_creek_replay_from_its_film(home):
    state, _ = watched(home, "creek")
    assert (len(state.track.pieces), [kart.tally.bugs for kart in state.karts]) == (14, [4, 13])
    places = [state.mode_state.back, *(kart.distance for kart in state.karts)]
    assert places == pytest.approx([198.6, 169.5, 164.3], abs=1.5) and state.mode_state.bugs


# The figures in the next three tests are what release 1.0.0's own code gives.


def test_a_creek_replay_keeps_its_camera_its_bugs_and_its_shoves(home):
    seen, shoves = {}, [{}, {}]
    for state, _ in filmed(home, "creek"):
        run, bug = state.mode_state, state.mode_state.bugs[-1]
        seen[state.tick] = [run.back, run.pace, len(run.bugs), bug.id, bug.species, bug.along, bug.offset]
        for kart, shove in enumerate(run.shoves):
            shoves[kart] |= {state.tick: shove} if shove else {}
    for tick, shown in {
        0: [33.0, 0.0, 6, 5, "ladybird", 87.2, 4.0],
        300: [68.53, 9.76, 7, 10, "ladybird", 130.4, 1.12],
        660: [138.6, 11.29, 2, 12, "dragonfly", 155.88, -4.84],
        720: [149.31, 10.31, 3, 14, "butterfly", 176.23, -1.33],
        960: [189.04, 9.74, 8, 23, "skater", 209.78, 7.9],
    }.items():
        assert seen[tick] == pytest.approx(shown, abs=0.01)
    assert [list(each) for each in shoves] == [list(range(619, 679)), list(range(409, 493))]
    assert [sum(each.values()) for each in shoves] == pytest.approx([12.3, 18.0], abs=0.01)


def test_a_replay_keeps_its_bubbles(home):
    worn = {
        (kart.id, state.tick): kart.worn
        for state, _ in filmed(home, "race")
        for kart in state.karts
        if kart.worn
    }
    assert (len(worn), min(worn), max(worn)) == (1204, (0, 703), (0, 2240))
    assert [worn[0, tick] for tick in (703, 1639, 2240)] == [{"bubble": left} for left in (602, 602, 1)]


@pytest.mark.parametrize(("name", "digest"), [("race", "0c2e9fc1b1b73000"), ("creek", "ab9f075d0793885b")])
def test_a_replay_is_checked_by_the_checksum_of_its_release(home, name, digest):
    tape = load_replay(home / "replays" / f"{name}.replay")
    state = Race(tape.setup).state
    state.tick = 321
    for kart in state.karts:
        motion = [kart.id + eighths / 8 for eighths in range(1, 9)]
        kart.x, kart.y, kart.z, kart.vx, kart.vy, kart.vz, kart.heading, kart.drift.charge = motion
        kart.tally.bugs = kart.id + 3
    if name == "race":
        state.karts[1].item = "paint_bomb"
        state.hazards = [Hazard(1, "marble", 0, state.karts[0].place, 1.5, -2.5, 0.25)]
    else:
        state.mode_state.back, state.mode_state.bugs = 12.5, [Bug(0, Species.SKATER, 30.25, -1.5, 0.0)]
    assert tape.checksum_version == 1 and checksum(state, 1) == digest


def test_playback_goes_by_the_checksum_that_its_replay_names(home):
    """The checksums are made again here, since the stored ones hold only on one kind of processor."""
    tape = load_replay(home / "replays" / "race.replay")
    race, playback = Race(tape.setup), Playback(tape, trust_controls=True)
    for second in range(5):
        for _ in range(TICKS_PER_SECOND):
            race.step([tape.drive(race.state, kart.id) for kart in race.state.karts])
        tape.checksums[second] = checksum(race.state, 1)
    while playback.state.tick < race.state.tick:
        playback.step()
    assert not playback.from_film


@pytest.mark.parametrize(("name", "seconds"), [("race", 11), ("creek", 5)])
def test_todays_rules_drive_a_replays_controls_along_its_film(home, name, seconds):
    """With no film to fall back on. Later, contacts magnify the differences between processors."""
    tape = load_replay(home / "replays" / f"{name}.replay")
    race, film = Race(tape.setup), tape.film
    for frame in range((ticks(seconds) - film.first_tick) // FRAME_TICKS):
        while race.state.tick < film.tick_of(frame):
            for sheet in race.state.paint.sheets:  # the rules for paint have changed
                sheet.cells[:] = bytes(len(sheet.cells))
            race.step([tape.drive(race.state, kart.id) for kart in race.state.karts])
        for kart in race.state.karts:
            pose = film.pose(frame, kart.id)
            if kart.roulette_ticks:  # the odds have changed, so a box gives what it gave then
                kart.item, kart.item_uses = NAMES[int(pose.item)], int(pose.item_uses)
            off_m = math.dist((kart.x, kart.y, kart.z), pose[:3])
            assert off_m < 0.1 and kart.item == NAMES[int(pose.item)], (
                f"Karts handle otherwise than in 1.0.0 by {race.state.time:.1f} s. If that is meant, raise"
                " RULES_VERSION, and end this comparison before the change shows."
            )
    assert all(kart.distance > 40 for kart in race.state.karts)


def test_a_record(home):
    (home / f"{RECORD}.ghost").unlink()
    record = open_book(home).earlier.record
    assert record.splits == pytest.approx([7.352, 14.187, 19.765, 26.163, 32.937, 38.163], abs=1e-3)
    assert (round(record.best_lap, 3), record.medal) == (18.398, "silver")


def test_a_slower_run_starts_a_fresh_record_and_leaves_the_old_files_as_they_were(home):
    book = open_book(home)
    assert (book.record, book.ghost) == (None, None)
    old = book.earlier.ghost
    book.enter(replace(old, splits=[split + 5 for split in old.splits]))
    later = open_book(home)
    assert (later.record.seconds, later.earlier.record.seconds) == pytest.approx((43.163, 38.163), abs=1e-3)
    for name in (f"{RECORD}.json", f"{RECORD}.ghost"):
        assert (home / name).read_bytes() == (RELEASE_1 / name).read_bytes()


@pytest.mark.parametrize(
    ("key", "shape", "mirrored_shape"),
    [
        ("marigold-harbour", "44eaa546c8e3ebc7", "51a8538cef2da51e"),
        ("toadstool-hollow", "2c3da8751f943063", "c4e2e35412b12fba"),
        ("sherbet-lake", "9cda060b90bf5ae0", "acab78c1b56af5ee"),
        ("camelback-dunes", "67565af769fcfb41", "6d4565be75382328"),
        ("terracotta-gorge", "99dfeb2425d7294b", "396bc39d52fd51ec"),
        ("lantern-point", "fee9722fb8298636", "ee8bc7bee84a7d8f"),
        ("firefly-ridge", "0b33a95318d4a411", "1d37344226ed3ceb"),
        ("alpenglow-pass", "4e6c30af26ef199d", "15b0562b8a662d29"),
    ],
)
def test_a_record_on_a_track_that_came_with_it_is_still_found(home, key, shape, mirrored_shape):
    """The shapes are those under which release 1.0.0's own code files its records."""
    design = read_design(library.find(key))
    for filed_as, road in ((shape, design), (mirrored_shape, mirrored_design(design))):
        shutil.copy(home / f"{RECORD}.json", home / "records" / f"{filed_as}-2-laps-25.json")
        assert RecordBook(road, Rules(laps=2), pytest.fail).earlier.record.medal == "silver"


def test_the_list_of_replays_knows_that_their_rules_are_earlier(home):
    assert [read_label(path).earlier_rules for path in (home / "replays").iterdir()] == [True, True]


def test_a_ghost(home):
    ghost = open_book(home).earlier.ghost
    assert (ghost.entrant.animal, ghost.laps, round(ghost.splits[-1], 3)) == ("fox", 2, 38.163)
    assert GapTimer(ghost, 520.78).gap(520.78, 20.765) == pytest.approx(1.0, abs=0.01)


@pytest.mark.parametrize("file", [PROFILE_FILE, SETTINGS_FILE, CUP_FILE], ids=lambda file: file.name)
def test_the_profile_the_settings_and_a_cup_keep_every_value(file):
    assert keeps_every_value(file)


def test_a_cup_still_has_its_points_and_its_tracks():
    cup, _ = CUP_FILE.load()
    assert cup.points == [3, 1, 6]
    CUP_FILE.save(cup.after((2, 0, 1), MostPaint(racer=1, crew=0)))
    assert CUP_FILE.load()[0].points == [6, 3, 12]
    assert set(cup.tracks) <= {listing.key for listing in library.listings()}
