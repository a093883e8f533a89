"""Looks are earned, put on in the garage and seen in every mode, and they change nothing in a race."""

from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs
from panda3d.core import NodePath

from racer.ai.roster import CAST
from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE, BattleChoices, Pick
from racer.replay.replay_file import load_replay
from racer.screens.menus.choices import alone
from racer.screens.modes.grand_prix import new_cup
from racer.screens.tour.career import Career
from racer.session import Player, RaceOptions, Session
from racer.sim.checksums import checksum
from racer.sim.entrant import ANIMALS, Entrant
from racer.sim.looks import LOOKS
from racer.sim.tuning import KART_TYPES
from racer.track import library
from racer.track.laps.line import computed_line
from racer.ui.after_race.podium import placings_in
from racer.view import style
from racer.view.karts.rig import Rig
from tests.support.network import Evening, wishes
from tests.support.small_arena import SMALL_ARENA, write_arena
from tests.support.tracks import oval

WORN = "party_hat", "pennant"


@pytest.fixture
def dandy(visitor):
    visitor.stage.profile.change(stars={"one": 3}, looks=WORN)
    return visitor


def players_looks(setup):
    people = sorted((it for it in setup.roster if it.player), key=lambda it: it.player_number)
    assert not any(it.looks for it in setup.roster if not it.player)
    return [it.looks for it in people]


def test_the_tour_has_the_stars_for_thirty_looks_or_more(stage):
    assert len(LOOKS) >= 30 and max(look.stars for look in LOOKS.values()) <= Career(stage).progress.most


def test_each_look_has_a_picture_and_changes_the_kart_that_wears_it(base):
    def corners(entrant):
        parts = Rig(NodePath("stand"), entrant).near.find_all_matches("**/+GeomNode")
        return sum(geom.get_vertex_data().get_num_rows() for it in parts for geom in it.node().get_geoms())

    for name, (animal, kart) in zip(LOOKS, product(ANIMALS, KART_TYPES), strict=False):
        bare = Entrant("", animal, kart, 0, "")
        assert corners(replace(bare, looks=(name,))) != corners(bare), name
        assert style.picture(f"looks/{name}").get_x_size() >= 64


def test_a_race_is_the_same_whatever_is_worn():
    def raced(looks):
        track, options = oval(), RaceOptions(karts=3, seed=4, players=(Player(CAST[0], looks=looks),))
        session = Session(options.setup_on(track), computed_line(track), options)
        for _ in range(700):
            session.step()
        (kart,) = (it for it in session.state.karts if it.entrant.player)
        assert kart.entrant.looks == looks and kart.distance > 50
        return checksum(session.state)

    assert raced(()) == raced(("crown", "gold_star", "rockets", "gold_wheels"))


def test_the_garage_puts_on_only_what_is_earned_and_says_what_is_new(visitor):
    visitor.stage.profile.change(stars={"one": 1})
    visitor.go_to_title()
    assert "New" in visitor.reads()
    visitor.enter("garage")
    visitor.press("enter", "arrow_right", "enter")
    assert "Win 6 more stars in the tour." in visitor.reads()
    assert PROFILE_FILE.load()[0].looks == ("party_hat",)
    visitor.press("arrow_left", "enter", "escape")
    assert PROFILE_FILE.load()[0].looks == () and "New" not in visitor.reads()


@pytest.mark.parametrize("mode", ["race", "time-trial", "battle", "creek"])
def test_they_are_worn_in_each_mode_and_its_replay(dandy, home, mode):
    write_arena("yard", SMALL_ARENA)
    dandy.stage.profile.change(arena="yard", battle=BattleChoices(karts=2, crew_count=2))
    dandy.enter(mode)
    dandy.press("enter", "enter")
    dandy.wait(2)
    assert players_looks(dandy.screen.state.setup) == [WORN]
    dandy.screen.keep_replay()
    assert players_looks(load_replay(next(home.rglob("*.replay"))).setup) == [WORN]


def test_a_saved_cup_is_carried_on_in_what_is_worn_now(dandy):
    stage = dandy.stage
    cup = structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",))
    CUP_FILE.save(cup)
    stage.profile.change(looks=("pennant",))
    dandy.go_to_title()
    dandy.choose("Continue cup", "Next race")
    assert players_looks(dandy.screen.state.setup) == [("pennant",)]
    steps = placings_in(cup, alone(stage).players)
    assert [it.looks for step in steps for it in step.entrants if it.player] == [("pennant",)]


def test_a_friend_on_a_split_screen_wears_their_own_and_the_race_counts_for_both(dandy):
    household, choices = dandy.stage.household, dandy.stage.profile.value.choices
    helped = household.assists
    household.add("Bo")
    dandy.stage.profile.change(track="ring", choices=choices, assists=helped)
    dandy.enter("play-together")
    dandy.press("space", "enter", "arrow_right")
    assert {"Bo", "First player", "Drive: W A S D", "Enter when ready"} <= set(dandy.reads())
    dandy.press("space", "enter", "enter", "enter")
    assert players_looks(dandy.screen.state.setup) == [(), WORN]
    dandy.wait_for("race-results")
    assert [it.profile.statistics["played_race"] for it in household.everyone()] == [1, 1]


def test_they_cross_a_network_and_a_name_that_is_no_look_is_dropped():
    evening = Evening(own=wishes(looks=(WORN,)), karts=3)
    evening.host.is_taking_races = False
    guest = evening.join("guest", players=2)
    evening.run(1)
    odd = ("../karts/heavy", "", "crown", "top_hat"), ("cogs",), ("melons",)
    guest.wish(structs.replace(guest.wishes, picks=(Pick("Clover", "light"),) * 2, looks=odd))
    evening.run(1)
    evening.host.is_taking_races = True
    evening.until_racing()
    for machine in (evening.host, guest):
        assert players_looks(machine.race.state.setup) == [WORN, ("top_hat",), ("cogs",)]
