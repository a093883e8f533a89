"""Whatever release 2.0.0 stored opens, whole. Nothing here needs today's rules to be those of 2.0.0."""

import shutil
from collections import Counter

import pytest

from racer.profile.cup import CUP_FILE, CupProgress, cup_to_continue, end_cup
from racer.profile.household import last_household
from racer.profile.network import NETWORK_FILE, remembered_network
from racer.profile.player import PROFILE_FILE
from racer.profile.records import RecordBook
from racer.profile.settings import SETTINGS_FILE, Help
from racer.profile.stored import StoredFile
from racer.replay.ghost_file import load_ghost
from racer.replay.replay_file import load_replay, read_label
from racer.replay.run import GapTimer
from racer.replay.tape import Playback
from racer.screens.workshop.lap_editor import unsaved_path
from racer.screens.workshop.track_editor import UNSAVED_FILE
from racer.sim import events as ev
from racer.sim.coverage import road_shares
from racer.sim.race import Race
from racer.sim.setup import Rules
from racer.track import library
from racer.track.arena.arena_files import arena_file
from racer.track.laps.lap_columns import read_lap_columns
from racer.track.laps.waypoints import read_lap
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.set_pieces import Belt, Spring, StampingPress
from racer.track.storage import sharing
from racer.track.storage.track_file import read_design
from tests.support.releases import RELEASE_2, keeps_every_value

SECOND_PLAYER = "players/17c2c116"
TRACK = "tracks/sample-works/track.toml"
LENGTH_M = 450.4


@pytest.fixture(autouse=True)
def upgraded(home):
    shutil.copytree(RELEASE_2, home)


def check_design(design):
    assert (design.name, design.blurb, design.laps) == ("Sample Works", "A press, a belt and a spring.", 2)
    assert (design.theme, design.time_of_day, design.boxes) == ("works", "night", (25, 180))
    assert (len(design.points), design.points[2].bank, design.landmarks[0].kind) == (7, 6, "chimney")
    assert design.set_pieces == (
        StampingPress(at=205, offset=3, width=5, period=5, delay=1),
        Belt(at=230, length=30, offset=-3, width=4, speed=5),
        Spring(at=280, offset=3, width=4, height=2),
    )


def check_track_and_lap(entry):
    assert entry.track.length == pytest.approx(LENGTH_M, abs=1)
    (path,), recorded = entry.lap_files(), RecordedLaps(entry)
    assert (recorded.name_of(path), recorded.levels_of(path)) == ("Tidy", ("normal", "expert"))
    line, passed_over = entry.default_line("expert")
    assert (line.name, passed_over) == ("lap-0001", [])
    lap = read_lap(path)
    assert [*lap.points[1], lap.times[1], lap.speeds[1]] == pytest.approx([5.79, -6.18, 0, 0.167, 31.8])
    assert lap.drifts[8] == -1 and {"driver": "autopilot", "lap_s": "13.950"}.items() <= lap.notes.items()


def check_arena(arena):
    design = arena.design
    assert (design.name, design.blurb, design.theme) == ("Sample Yard", "A small yard with a wiper.", "fair")
    assert (design.floor.length, design.floor.round, design.time_of_day) == (90, 20, "dusk")
    assert (design.blocks[0].height, design.ramps[0].jump, design.pillars[0].radius) == (3, True, 1.5)
    assert (len(arena.camps), len(arena.boxes), [it.turn for it in design.set_pieces]) == (4, 4, [90])


def test_a_track_its_lap_and_the_laps_name_and_difficulties():
    entry = library.open_track("Sample Works")
    check_design(entry.track.design)
    check_track_and_lap(entry)


def test_a_shared_track(home):
    shutil.rmtree(home / "tracks")
    shutil.rmtree(home / "laps")
    entry = sharing.import_track(home / "sharing" / "sample-works.wptrack")
    check_design(entry.track.design)
    check_track_and_lap(entry)


def test_the_unsaved_edits_of_a_track_and_of_a_lap():
    entry = library.open_track("Sample Works")
    edited = read_design(entry.path.with_name(UNSAVED_FILE))
    check_design(edited)
    assert [[pad.at for pad in it.pads] for it in (entry.track.design, edited)] == [[40], [40, 330]]

    (path,) = entry.lap_files()
    moved = read_lap_columns(unsaved_path(RecordedLaps(entry), path)).points - read_lap_columns(path).points
    assert (moved[5, 1], abs(moved).sum()) == pytest.approx((1.5, 1.5))


def test_an_arena():
    check_arena(arena_file("Sample Yard").open())


def filmed(home, name):
    """Its last state, and a count of its events by kind. It is shown from its film, as an outdated one is."""
    tape = load_replay(home / "replays" / f"{name}.replay")
    assert tape.outdated_from in (None, "2.0.0")
    assert (tape.checksum_version, tape.made_on.description) == (3, "Linux x86_64, FMA, AVX2")
    player = tape.setup.roster[-1]
    assert (player.name, player.animal, player.kart, player.colour) == ("Zoë", "bear", "light", 2)
    assert (player.player_number, player.looks) == (0, ("party_hat", "pennant"))
    tape.outdated_from = "2.0.0"
    playback, events = Playback(tape), Counter()
    while not playback.ended:
        events.update(map(type, playback.step()))
    return playback.state, events


def test_a_replay_of_a_crew_race(home):
    state, events = filmed(home, "race")
    check_design(state.track.design)
    assert (state.setup.rules, state.setup.seed) == (Rules(laps=1, speed_class=30.0, crews=True), 3)
    assert [(kart.entrant.name, round(kart.finish_time, 3)) for kart in state.standings] == [
        *(("Gumbo", 13.275), ("Marmalade", 13.304), ("Tuppence", 14.139), ("Zoë", 14.988))
    ]
    assert [events[kind] for kind in (ev.ItemUsed, ev.Struck, ev.Sprung)] == [6, 1, 1]
    assert road_shares(state).keys() == {0, 2}


def test_a_replay_of_a_battle(home):
    (home / "arenas" / "sample-yard.toml").unlink()
    state, events = filmed(home, "battle")
    check_arena(state.setup.ground.arena)
    assert [(kart.entrant.name, kart.finish_time) for kart in state.standings] == [
        *(("Marmalade", 60), ("Zoë", 60))
    ]
    assert [at for kart in state.karts for at in (kart.x, kart.y)] == pytest.approx(
        [-15.44, 2.05, 10.76, 2.42], abs=0.05
    )
    assert [events[kind] for kind in (ev.ItemUsed, ev.Struck, ev.Tricked)] == [17, 10, 1]


def test_a_replay_of_a_creek(home):
    state, _ = filmed(home, "creek")
    assert (len(state.track.pieces), [kart.tally.bugs for kart in state.karts]) == (14, [7, 5])
    assert (state.mode_state.back, len(state.mode_state.bugs)) == (pytest.approx(128.12, abs=0.05), 2)


def last_still(home, name):
    tape = load_replay(home / "replays" / f"{name}.replay")
    state = Race(tape.setup).state
    assert tape.stills.put_back(len(tape.stills.packed) - 1, state.paint)
    return state


def test_the_replays_stills_of_the_paint(home):
    assert road_shares(last_still(home, "race")) == pytest.approx({2: 0.227, 0: 0.168}, abs=0.002)
    battle = last_still(home, "battle")
    shares = [area / battle.setup.ground.floor_m2() for area in battle.paint.area_by_colour()]
    assert shares == pytest.approx([0.268, 0, 0.266, 0], abs=0.01)


def test_the_list_of_replays(home):
    labels = [read_label(path) for path in sorted((home / "replays").iterdir())]
    assert [(it.ground_name, it.karts, it.minutes) for it in labels] == [
        *(("Sample Yard", 2, 1), ("Creek Run", 2, None), ("Sample Works", 4, None))
    ]


@pytest.mark.parametrize(
    ("track", "laps", "folder", "seconds", "best_lap", "medal"),
    [
        ("marigold-harbour", 3, "", 104.494, 32.182, "master"),
        ("sample-works", 2, "", 31.28, 14.605, "gold"),
        ("sample-works", 1, SECOND_PLAYER, 20.792, 20.792, None),
    ],
)
def test_a_record_and_its_ghost(track, laps, folder, seconds, best_lap, medal):
    book = RecordBook(read_design(library.find(track)), Rules(laps=laps), pytest.fail, folder=folder)
    best = book if book.record else book.earlier
    assert [best.record.seconds, best.record.best_lap] == pytest.approx([seconds, best_lap], abs=1e-3)
    assert best.record.medal == medal and best.ghost.splits == pytest.approx(best.record.splits)
    assert (best.ghost.entrant.animal, best.ghost.laps) == ("fox", laps)


def test_an_experts_ghost(home):
    (ghost,) = map(load_ghost, (home / "experts").iterdir())
    assert (ghost.laps, round(ghost.splits[-1], 3)) == (2, 30.66)
    assert GapTimer(ghost, LENGTH_M).gap(LENGTH_M, ghost.splits[2] + 1) == pytest.approx(1.0, abs=0.02)


@pytest.mark.parametrize(
    "file",
    [
        *(SETTINGS_FILE, NETWORK_FILE, StoredFile("cups/cup-debf73e6.json", CupProgress)),
        *(file.within(folder) for file in (PROFILE_FILE, CUP_FILE) for folder in ("", SECOND_PLAYER)),
    ],
    ids=lambda file: file.name,
)
def test_what_the_game_saves_by_itself_keeps_every_value(file):
    assert keeps_every_value(file)


def test_each_player_has_their_own_progress():
    household = last_household(pytest.fail)
    assert [(it.name, it.profile.star_count) for it in household.everyone()] == [("Zoë", 5), ("ゆう", 1)]
    assert (household.name, cup_to_continue(household.folder)[0].name) == ("ゆう", "Primer Cup")
    household.switch_to("")
    assert household.looks_in(0) == ("party_hat", "pennant") and household.in_seat(1).value.name == "ゆう"
    assert household.assists[:2] == (Help(auto_accelerate=True), Help(steering=True))


def test_a_crew_cup_and_then_the_cup_that_waits_behind_it():
    cup, _ = cup_to_continue()
    assert (cup.name, [(crew.colour, crew.points) for crew in cup.crews]) == ("Gloss Cup", [(0, 11), (2, 3)])
    end_cup(cup)
    cup, _ = cup_to_continue()
    assert (cup.name, cup.points) == ("Varnish Cup", [7, 1, 3])
    assert set(cup.tracks) <= {listing.key for listing in library.listings()}
    end_cup(cup)
    assert cup_to_continue() == (None, None)


def test_a_host_is_shown_the_same_token():
    memory = remembered_network(pytest.fail).value
    assert (memory.token, memory.addresses) == (b"a sample's token", ("karts.example:4000", "192.0.2.7"))
