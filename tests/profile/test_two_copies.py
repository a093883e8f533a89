"""Two copies of the game share one user folder, and neither undoes the other."""

import errno
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from racer.ai.difficulty import FIRST_AUTO_RATING
from racer.profile.cup import CupProgress, Racer, cup_to_continue, end_cup, keep_cup
from racer.profile.merging import merged
from racer.profile.player import PROFILE_FILE, Pick, Profile, RaceChoices
from racer.profile.settings import SETTINGS_FILE, Help, Settings
from racer.profile.stored import Remembered
from racer.session import RaceOptions
from racer.track import library
from racer.track.laps.lap_columns import read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps


def two(file):
    return Remembered(file, pytest.fail), Remembered(file, pytest.fail)


def test_a_later_save_keeps_what_the_other_copy_earned():
    one, other = two(PROFILE_FILE)
    one.change(trophies={"Sun": 1, "Moon": 3}, auto_rating=0.8, hints_done=("drive",))
    one.change(choices=RaceChoices(laps=5), picks=(Pick("a", "light"), Pick("b", "light")))
    other.change(track="x", trophies={"Sun": 2, "Moon": 2}, hints_done=("item",))
    other.change(choices=RaceChoices(karts=4), picks=(Pick("c", "heavy"),))
    both = Profile(
        auto_rating=0.8,
        track="x",
        trophies={"Sun": 1, "Moon": 2},
        hints_done=("drive", "item"),
        choices=RaceChoices(laps=5, karts=4),
        picks=(Pick("c", "heavy"), Pick("b", "light")),
    )
    assert PROFILE_FILE.load() == (both, None)
    one.catch_up()
    assert one.value == both


def test_both_copies_results_move_the_rating():
    one, other = two(PROFILE_FILE)
    one.change(auto_rating=FIRST_AUTO_RATING + 0.2)
    other.change(auto_rating=FIRST_AUTO_RATING - 0.05)
    assert PROFILE_FILE.load()[0].auto_rating == pytest.approx(FIRST_AUTO_RATING + 0.15)
    other.change(auto_rating=1.0)
    assert PROFILE_FILE.load()[0].auto_rating == 1.0


def test_hints_that_were_asked_for_again_stay_so():
    PROFILE_FILE.save(Profile(hints_done=("drive",)))
    one, other = two(PROFILE_FILE)
    one.change(hints_done=())
    other.change(hints_done=("drive", "item"))
    assert PROFILE_FILE.load()[0].hints_done == ("item",)


def test_settings_are_merged_down_to_one_binding_and_one_players_assist():
    SETTINGS_FILE.save(Settings(bindings={"left": {"item": ("z",)}}))
    one, other = two(SETTINGS_FILE)
    left = {"left": {"item": ("z",)}}
    one.change(bindings={"pad": {"item": ("a",)}}, assists=(Help(True), Help(), Help(), Help()), muted=True)
    other.change(bindings=left | {"pad": {"drift": ()}}, assists=(Help(), Help(True), Help(), Help()))
    assert SETTINGS_FILE.load()[0] == Settings(
        bindings={"pad": {"item": ("a",), "drift": ()}},
        assists=(Help(True), Help(True), Help(), Help()),
        muted=True,
    )


_keys = st.sampled_from("abc")
_tables = st.dictionaries(_keys, st.dictionaries(_keys, st.integers(0, 2), min_size=1))


@given(_tables, _tables, _tables)
def test_each_value_is_mine_if_i_changed_it_and_otherwise_theirs(before, mine, theirs):
    result = merged(before, mine, theirs)
    for outer in "abc":
        for inner in "abc":
            was, my, their, kept = (each.get(outer, {}).get(inner) for each in (before, mine, theirs, result))
            assert kept == (their if my == was else my)


def test_a_change_that_could_not_be_saved_is_saved_later(monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    said = []
    profile = Remembered(PROFILE_FILE, said.append)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        profile.change(trophies={"Sun": 1})
    assert said and profile.unsaved
    profile.save()
    assert PROFILE_FILE.load()[0].trophies == {"Sun": 1} and not profile.unsaved


def test_processes_that_save_at_the_same_moment_lose_nothing():
    script = (
        "import sys; from racer.profile.player import *; from racer.profile.stored import *\n"
        "profile = Remembered(PROFILE_FILE, sys.exit); print(flush=True); input()\n"
        "for n in range(60): profile.change(choices=RaceChoices(), trophies={sys.argv[1] + str(n): 1})"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    for copy in copies:
        copy.communicate()
        assert copy.returncode == 0
    assert len(PROFILE_FILE.load()[0].trophies) == 120


@pytest.fixture
def cup():
    racers = tuple(Racer.of(entrant) for entrant in RaceOptions(karts=2).roster())
    return CupProgress(
        name="Cup", tracks=tuple("abc"), choices=RaceChoices(), seed=0, racers=racers, rival=None
    )


def test_a_cup_never_goes_back_but_its_last_result_can_be_corrected(cup):
    keep_cup(cup.after((0, 1)).after((0, 1)))
    keep_cup(further := cup.after((0, 1)).after((1, 0)))
    keep_cup(cup.after((1, 0)))
    assert cup_to_continue() == (further, None)


@pytest.mark.parametrize("ended", [0, 1])
def test_two_cups_are_both_kept_and_ending_one_leaves_the_other(cup, ended):
    cups = [cup.after((0, 1)), replace(cup, seed=1).after((1, 0))]
    for each in (*cups, *cups):
        keep_cup(each)
    assert cup_to_continue()[0] == cups[1]
    end_cup(cups.pop(ended))
    assert cup_to_continue()[0] == cups[0]
    end_cup(cups[0])
    assert cup_to_continue() == (None, None)


def test_laps_named_and_assigned_in_either_copy_stay_so():
    entry = library.open_track("marigold-harbour")
    one, other = RecordedLaps(entry), RecordedLaps(entry)
    lap = read_lap_columns(one.paths()[0])
    first, second = one.add(lap, "Mum", ("easy",)), other.add(lap, "Dad", ("hard",))
    one.rename(first, "Mother")
    again = RecordedLaps(entry)
    assert [(again.name_of(path), again.levels_of(path)) for path in (first, second)] == [
        ("Mother", ("easy",)),
        ("Dad", ("hard",)),
    ]
