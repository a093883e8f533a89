"""The flight, the tags, a close finish and the podium, through the real screens."""

import math

import pytest
from msgspec import structs

from racer.ai.characters import SKETCHES
from racer.ai.roster import CAST
from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE, RaceChoices
from racer.screens.ceremony import slow_motion
from racer.screens.menus.choices import alone
from racer.screens.modes.grand_prix import new_cup
from racer.session.celebration import Celebration
from racer.session.close_finish import metres_to_go
from racer.sim.tuning import COUNTDOWN_TICKS
from racer.track import library
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite

TO_SKIP = "Press anything to start"


@pytest.fixture(autouse=True)
def same_field(monkeypatch):
    monkeypatch.setattr("racer.screens.menus.choices.fresh_seed", lambda: 1)


@pytest.fixture
def confetti(monkeypatch):
    """Gets an entry whenever some is thrown."""
    thrown, stream = [], Spray.stream

    def noted(spray, kind, *rest, **more):
        thrown.extend([kind] * (kind.sprite == Sprite.PAPER and kind.seconds > 2))
        stream(spray, kind, *rest, **more)

    monkeypatch.setattr(Spray, "stream", noted)
    return thrown


def save_a_cup(stage, races=4, place=None):
    """With a `place`, the player has come there in every race, and the rival second or next best."""
    cup = structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",) * races)
    order = [racer for racer in range(len(cup.racers)) if racer not in (cup.best_player, cup.rivals_index)]
    order.insert(0, cup.rivals_index)
    if place:
        order.insert(place - 1, cup.best_player)
        cup = structs.replace(cup, races=(tuple(order),) * races)
    CUP_FILE.save(cup)
    return cup


def continue_the_cup(visitor, button):
    visitor.go_to_title()
    visitor.choose("Continue cup", button)


def race_to_the_line(visitor):
    screen = visitor.screen
    while metres_to_go(screen.players[0], screen.state) > 20:
        screen.presenter.skip_to(screen.state.tick + 10)
    return screen


def test_the_driver_page_says_who_each_is(visitor):
    visitor.enter("race")
    visitor.press("arrow_right")
    sketch = SKETCHES[CAST[1].animal]
    assert sketch.about in visitor.reads() and any(sketch.driving in text for text in visitor.reads())


def test_a_flight_tells_of_the_race_the_rival_and_the_grid_while_the_race_waits(visitor, stage):
    stage.change_settings(flights=True)
    cup = save_a_cup(stage)
    continue_the_cup(visitor, "Next race")
    state, read = visitor.screen.state, set()
    before = visitor.screen.session.race.snapshot()
    while TO_SKIP in visitor.reads():
        assert visitor.screen.session.race.snapshot() == before
        read |= {*visitor.reads()}
        visitor.wait(1)
    driving = SKETCHES[cup.racers[cup.rivals_index].animal].driving
    assert {f"{cup.name}: race 1 of 4", state.track.design.name, cup.rival, driving, "You start 4th"} <= read
    assert state.tick > -COUNTDOWN_TICKS and "LAP" in visitor.reads()


@pytest.mark.parametrize("key", ["enter", "arrow_up", "space"])
def test_one_press_skips_the_flight_and_a_restart_has_none(visitor, stage, key):
    stage.change_settings(flights=True)
    visitor.enter("race")
    visitor.press("enter", "enter")
    assert TO_SKIP in visitor.reads()
    visitor.press(key)
    assert TO_SKIP not in visitor.reads() and visitor.screen.state.tick > -COUNTDOWN_TICKS
    visitor.press("escape")
    visitor.choose("Start again")
    assert TO_SKIP not in visitor.reads() and visitor.screen.state.tick > -COUNTDOWN_TICKS


def test_the_creek_has_a_flight(visitor, stage):
    stage.change_settings(flights=True)
    visitor.enter("creek")
    visitor.press("enter")
    visitor.choose("Go")
    state, far = visitor.screen.state, stage.base.cam.get_pos(stage.base.render)
    assert {"Creek Run", TO_SKIP} <= set(visitor.reads()) and state.tick == -COUNTDOWN_TICKS
    visitor.wait(30)
    assert "Your colour: Pink" in visitor.reads()
    assert (stage.base.cam.get_pos(stage.base.render) - far).length() > 100
    visitor.press("enter")
    assert TO_SKIP not in visitor.reads() and state.tick > -COUNTDOWN_TICKS


@pytest.mark.parametrize("press", [None, "enter"])
def test_the_results_wait_for_the_drivers_face_unless_they_are_asked_for(visitor, stage, press):
    visitor.enter("race")
    visitor.press("enter", "enter")
    screen, seen_s = race_to_the_line(visitor), 0.0
    kart = screen.players[0]
    visitor.wait_until(lambda: kart.finish_time and screen.state.time > kart.finish_time + 0.8)
    visitor.press(*[press] * bool(press))
    while not screen.pages.page:
        x, y, _ = stage.base.cam.get_pos(stage.base.render)
        seen_s += visitor.frame_s * (math.cos(math.atan2(y - kart.y, x - kart.x) - kart.heading) > 0.3)
        visitor.wait(1)
    assert seen_s == 0.0 if press else seen_s > 1.5


def test_a_crew_cup_shows_the_crews_and_gives_no_places_before_a_race(visitor, stage):
    stage.profile.change(choices=RaceChoices(laps=1, karts=8, crews=True))
    stage.change_settings(flights=True)
    cup = save_a_cup(stage)
    visitor.go_to_title()
    visitor.choose("Continue cup")
    assert {"The first race", "Pink", "Crewmate", f"Your crew is level with {cup.rival}'s"} <= set(
        visitor.reads()
    )
    visitor.choose("Next race")
    visitor.wait(52)
    assert "Your crew: Pink" in visitor.reads()


def test_near_rivals_are_named_and_the_cups_rival_is_marked(visitor, stage):
    stage.profile.change(choices=RaceChoices(laps=3, karts=8))
    cup = save_a_cup(stage)
    continue_the_cup(visitor, "Next race")
    named, marked = set(), set()
    while visitor.screen.state.time < 10:
        visitor.wait(1)
        tags = [it for it in stage.base.render.find_all_matches("**/rival tag") if not it.is_hidden()]
        assert len(tags) <= 3 * (visitor.screen.state.time > 5)
        for tag in tags:
            (marked if tag.find("rival") else named).add(tag.find("**/face").node().get_wtext())
    assert named and cup.rival not in named and marked == {cup.rival}


def test_a_close_finish_is_slowed_and_comes_out_the_same(visitor, stage, monkeypatch):
    def finish(is_close, press=None):
        monkeypatch.setattr(slow_motion, "is_neck_and_neck", lambda kart, state, rival: is_close)
        continue_the_cup(visitor, "Next race")
        screen, slowed = race_to_the_line(visitor), 0
        while screen.players[0].finish_time is None:
            visitor.wait(1)
            if "NECK AND NECK!" in visitor.reads():
                slowed += 1
                visitor.press(*[press] * bool(press))
        CUP_FILE.save(cup)
        return slowed, screen.players[0].finish_time

    cup = save_a_cup(stage)
    cup = structs.replace(cup, choices=structs.replace(cup.choices, difficulty="normal"))
    CUP_FILE.save(cup)
    (never, time), (slowed, same_time), (skipped, _) = finish(False), finish(True), finish(True, "enter")
    assert (never, skipped) == (0, 1) and slowed > 5 and time == same_time


@pytest.mark.parametrize(
    ("laps_driven", "place", "word"), [(1, 1, "YOU WIN!"), (1, 4, "FINISHED"), (0, 2, "OUT")]
)
def test_the_line_is_celebrated_as_it_deserves(visitor, confetti, laps_driven, place, word):
    visitor.enter("race")
    visitor.press("enter", "enter")
    screen = visitor.screen
    screen.presenter.skip_to(120)
    kart = screen.players[0]
    kart.finish_time, kart.position, kart.lap_ends = 1.5, place, [1.5] * laps_driven
    screen.presenter.view.update(0.1, 1.0)
    assert word in visitor.reads() and bool(confetti) == (place == 1)
    screen.celebrate(Celebration.WIN)
    screen.presenter.view.update(0.1, 1.0)
    assert confetti


@pytest.mark.parametrize(("place", "karts_shown"), [(1, 3), (7, 4)])
def test_the_podium_fits_the_result_and_the_rival_remembers_it(visitor, stage, confetti, place, karts_shown):
    stage.profile.change(choices=RaceChoices(laps=1, karts=8))
    cup = save_a_cup(stage, races=1, place=place)
    rival, won = cup.racers[cup.rivals_index], place == 1
    continue_the_cup(visitor, "To the podium")
    visitor.wait(25)
    assert len(stage.base.render.find_all_matches("podium/**/guest")) == karts_shown
    assert bool(confetti) == won
    assert SKETCHES[rival.animal].says("sulk" if won else "taunt") in visitor.reads()
    assert [(it.animal, it.won) for it in PROFILE_FILE.load()[0].meetings] == [(rival.animal, won)]
    visitor.press("enter")
    assert not stage.base.render.find("podium")

    stage.profile.change(choices=RaceChoices(laps=1, karts=4))
    stage.change_settings(flights=True)
    assert save_a_cup(stage).rival == rival.name
    continue_the_cup(visitor, "Next race")
    visitor.wait(28)
    memory = f"You beat {rival.name} last time" if won else f"{rival.name} beat you last time"
    assert any(memory in text for text in visitor.reads())
