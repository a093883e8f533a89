"""A track's own count of laps holds in the menus until the player chooses another."""

import pytest
from msgspec import structs

from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE, RaceChoices
from racer.screens.menus.choices import alone
from racer.screens.modes.grand_prix import new_cup
from racer.track import library
from racer.track.storage.track_file import read_design, save_track_file


@pytest.fixture(autouse=True)
def a_ring_of_five_laps(visitor, home):
    path = home / "tracks" / "ring" / "track.toml"
    save_track_file(path, structs.replace(read_design(path), laps=5))
    visitor.stage.profile.change(choices=RaceChoices(karts=2))


def laps_raced(visitor):
    return visitor.screen.session.state.setup.rules.laps


@pytest.mark.parametrize("mode", ["race", "time-trial"])
def test_three_presses_start_a_race_of_the_tracks_own_laps(visitor, mode):
    visitor.enter(mode)
    visitor.press("enter", "enter")
    assert laps_raced(visitor) == 5


def test_so_does_a_split_screen(visitor):
    visitor.enter("play-together")
    visitor.press("space", "enter", "space", "enter")
    visitor.choose("Quick race")
    visitor.press("enter")
    assert (len(visitor.screen.options.players), laps_raced(visitor)) == (2, 5)


@pytest.mark.parametrize(("chosen", "raced"), [(None, 5), (3, 3)])
def test_a_saved_cup_keeps_its_rule(visitor, chosen, raced):
    stage = visitor.stage
    stage.profile.change(choices=RaceChoices(karts=2, laps=chosen))
    CUP_FILE.save(structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",)))
    visitor.go_to_title()
    visitor.choose("Continue cup", "Next race")
    assert laps_raced(visitor) == raced


def test_the_rule_can_be_set_to_a_count_and_back(visitor):
    visitor.enter("race")
    visitor.press("enter")
    visitor.choose("Rules")
    visitor.press("arrow_down", "arrow_right", "arrow_left")
    assert PROFILE_FILE.load()[0].choices.laps is None
    visitor.press("arrow_right", "arrow_right", "escape", "enter")
    assert PROFILE_FILE.load()[0].choices.laps == laps_raced(visitor) == 2
