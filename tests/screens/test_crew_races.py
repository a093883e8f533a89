"""Choosing a colour, and a crew race from the menus to its podium."""

import pytest
from msgspec import structs

from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE, RaceChoices
from racer.screens.menus.choices import alone
from racer.screens.modes.grand_prix import new_cup
from racer.sim.coverage import road_shares, top_painter
from racer.sim.crews import crew_standings
from racer.track import library
from racer.ui.painted_track.card import EASEL
from racer.view.crews import crew_name
from tests.screens.test_racing import words_under


@pytest.fixture
def words(stage):
    return lambda: words_under(stage.base.aspect2d)


def colours_of_players(visitor):
    return [kart.entrant.colour for kart in visitor.screen.players]


def test_a_colour_is_chosen_once_and_then_every_race_is_in_it(visitor):
    visitor.enter("race")
    visitor.press(*["arrow_down"] * 4, "arrow_left", "arrow_up", "arrow_up", "enter", "enter")
    assert colours_of_players(visitor) == [3] and PROFILE_FILE.load()[0].picks[0].colour == 3
    visitor.go_to_title()
    visitor.press("enter", "enter", "enter")
    assert colours_of_players(visitor) == [3]


def test_friends_who_share_a_colour_are_told_apart(visitor, stage, words):
    visitor.enter("play-together")
    visitor.press("space", "enter", "arrow_down", "arrow_down", "arrow_left", "space", "enter")
    visitor.choose("Creek Run")
    assert "player 2 is Yellow" in words()
    visitor.choose("Back", "Quick race")
    visitor.press("enter")
    assert colours_of_players(visitor) == [0, 0]
    plates = stage.base.aspect2d.find_all_matches("**/name plate")
    assert [words_under(it) for it in sorted(plates, key=lambda it: -it.get_z(stage.base.aspect2d))] == [
        "P1",
        "P2",
    ]
    seen = set()
    for _ in range(40):
        visitor.wait(1)
        tags = stage.base.render.find_all_matches("**/player tag")
        seen |= {
            (tag.parent.name, tag.find("**/face").node().get_wtext()) for tag in tags if not tag.is_hidden()
        }
    assert seen == {("view 0", "P2"), ("view 1", "P1")}


@pytest.mark.parametrize(("mode", "offered"), [("race", True), ("time-trial", False)])
def test_a_race_offers_crews_and_only_a_time_trial_shows_medals(visitor, words, mode, offered):
    visitor.enter(mode)
    visitor.press("enter")
    assert ("Medal times" in words()) != offered
    visitor.choose("Rules")
    assert ("Crew race" in words()) == offered


def test_a_crew_cup_is_scored_by_crew_from_the_hud_to_the_podium(visitor, stage, words):
    stage.profile.change(choices=RaceChoices(laps=2, karts=6, crews=True))
    CUP_FILE.save(structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",)))
    visitor.go_to_title()
    visitor.choose("Continue cup", "Next race")
    visitor.wait(40)
    state, board = visitor.screen.session.state, stage.base.aspect2d.find("**/crew score")
    assert sorted(map(int, words_under(board).split())) == sorted(it.points for it in crew_standings(state))

    visitor.wait_for("race-results")
    while not state.all_finished:
        visitor.wait(1)
    for _ in range(2):
        visitor.wait(6)
        EASEL.submit(int).result()
    visitor.wait(1)
    crews, most_road = crew_standings(state), next(iter(road_shares(state)))
    assert f"{crew_name(crews[0].colour)} crew wins!" in words()
    assert f"Most paint: {top_painter(state).entrant.name}" in words()
    assert stage.base.aspect2d.find("**/painted track/picture")

    visitor.choose("Standings")
    cup = CUP_FILE.load()[0]
    assert {it.colour: it.points for it in cup.crews} == {
        it.colour: it.points + (it.colour == most_road) for it in crews
    }
    assert f"Most paint in the last race {crew_name(most_road)} crew" in words()
    assert next(it.colour for it in cup.racers if it.name == cup.rival) != 0
    visitor.choose("To the podium")
    visitor.wait(15)
    assert all(f"{crew_name(it.colour)} crew" in words() for it in crews)
    assert stage.profile.value.trophies == {cup.name: [it.colour for it in cup.crews].index(0) + 1}
