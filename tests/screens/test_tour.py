"""The tour and the daily event, from the title."""

from datetime import date
from typing import get_args

import pytest
from msgspec import structs
from panda3d.core import Point2

from racer.causes import Cause
from racer.files import InputError
from racer.input.press import Press
from racer.profile.player import PROFILE_FILE
from racer.profile.settings import Help
from racer.screens.racing.hints import ITEM_LESSONS, LESSONS
from racer.screens.tour import career
from racer.screens.tour.event_screen import WaysOn, event_screen
from racer.screens.tour.lessons import TAUGHT
from racer.session.celebration import Celebration
from racer.tour.event import LessonName
from racer.tour.tour_file import shipped_tour
from tests.support.short_tour import shorten_the_tour


def reads(visitor, words):
    return any(words in text for text in visitor.reads())


def saved():
    return PROFILE_FILE.load()[0]


def test_a_newcomer_is_racing_in_two_presses_and_keeps_the_stars(visitor):
    first, second, final = shorten_the_tour(visitor).events
    visitor.press("enter")
    assert reads(visitor, "Inkwell, the champion and your rival") and reads(visitor, "Pink paint is yours.")
    visitor.press("enter")
    assert reads(visitor, "Finish in 1 s")
    visitor.wait(25)
    assert reads(visitor, "Finish in 98 s")
    visitor.wait_for("tour-result")
    assert saved().stars == {first.key: 2} and -60 < saved().scores[first.key] < -3
    assert all(
        reads(visitor, it) for it in ("Next star: Finish in 1 s", "Party hat", "Inkwell waits for you")
    )

    visitor.press("enter", "enter")
    seed = visitor.screen.state.setup.seed
    visitor.wait_for("tour-result")
    assert second.key not in saved().stars
    visitor.press("enter")  # with no star, trying again comes first
    assert visitor.screen.state.tick < 0 and visitor.screen.state.setup.seed == seed
    assert reads(visitor, "Boost out of 50 drifts")

    visitor.press("escape")
    visitor.choose("Leave")
    visitor.press("arrow_right", "enter", "enter")
    visitor.wait_for("tour-result")
    assert reads(visitor, final.concedes)
    visitor.press("enter")
    visitor.wait(30)
    assert reads(visitor, "You are the champion! 6 stars are still out there.")
    visitor.press("enter")
    visitor.look_over("tour")


def test_a_prize_is_worn_from_the_results(visitor):
    shorten_the_tour(visitor)
    visitor.press("enter", "enter")
    visitor.wait_for("tour-result")
    visitor.choose("Wear it")
    assert reads(visitor, "You are wearing it") and "Wear it" not in visitor.reads()
    assert visitor.screen.players[0].entrant.looks == ("party_hat",) and not visitor.stage.notice.showing
    assert visitor.screen.presenter.view._karts[0].motion.celebration == Celebration.PODIUM
    visitor.choose("Next event", "Go")
    assert "party_hat" in saved().looks and visitor.screen.players[0].entrant.looks == saved().looks


def test_the_results_leave_the_driver_in_sight_and_are_come_back_to_on_highlights(visitor):
    shorten_the_tour(visitor)
    visitor.press("enter", "enter")
    visitor.wait_for("tour-result")
    base, kart, driver = visitor.stage.base, visitor.screen.players[0], Point2()
    assert base.camLens.project(base.cam.get_relative_point(base.render, (kart.x, kart.y, kart.z)), driver)
    assert visitor.page.root.find("**/sheet").get_tight_bounds(base.render2d)[1].x < driver.x - 0.2
    visitor.wait(4)
    visitor.press("arrow_left", "arrow_left", "enter")
    assert reads(visitor, "Highlights: 1 of")
    visitor.press("escape")
    assert visitor.page.focused.action == visitor.screen.watch_highlights


@pytest.mark.parametrize("kind, is_placed", [("race", True), ("steal", False)])
def test_the_place_is_shown_only_where_it_counts_and_the_paints_bar_is_explained(visitor, kind, is_placed):
    event = structs.replace(
        shorten_the_tour(visitor).events[0], kind=kind, karts=4, laps=3, skill=1.0, teaches=("shares",)
    )
    ways = WaysOn(("Leave", pytest.fail), lambda outcome: None)
    visitor.stage.go(lambda: event_screen(visitor.stage, career.Career(visitor.stage), event, ways))
    visitor.wait(5)
    assert ("/4" in visitor.reads()) == is_placed
    visitor.wait_until(lambda: reads(visitor, "The bar under it"))
    visitor.wait(10)
    assert "Paint laid" in visitor.reads()


def test_each_item_is_explained_the_first_time_that_it_is_held(visitor):
    visitor.stage.profile.change(hints_done=tuple(it.name for it in LESSONS if it not in ITEM_LESSONS))
    visitor.enter("race")
    visitor.press("enter", "enter")
    visitor.wait(8)
    kart = visitor.screen.players[0]
    for item, words, is_explained in (
        ("dart", "chases", True),
        ("tin", "spills", True),
        ("dart", "chases", False),
    ):
        kart.item, kart.item_uses, kart.roulette_ticks = item, 1, 0
        visitor.wait(2)
        assert reads(visitor, words) == is_explained
        visitor.press("h")


def test_standing_still_ends_with_nothing_and_loses_nothing(visitor):
    first = shorten_the_tour(visitor).events[0]
    visitor.stage.change_settings(assists=(Help(),) * 4)
    visitor.stage.profile.change(assists=None, hints_done=tuple(lesson.name for lesson in LESSONS))
    visitor.stage.profile.change(stars={first.key: 1}, scores={first.key: -99.0})
    visitor.enter("tour")
    visitor.press("arrow_left", "enter", "enter")
    visitor.wait(3)
    assert reads(visitor, "accelerates"), "an event teaches its lesson again"
    visitor.wait_for("tour-result")
    assert reads(visitor, "Time ran out")
    assert (saved().stars, saved().scores) == ({first.key: 1}, {first.key: -99.0})


def test_the_map_shows_what_is_shut_and_does_not_open_it(visitor):
    visitor.enter("tour")
    visitor.press(*["arrow_right"] * 6, "enter")
    assert reads(visitor, "Whispering Woods") and reads(visitor, "Win 6 more stars to open it.")
    visitor.press("arrow_up", *["arrow_right"] * 9, "enter")
    assert reads(visitor, shipped_tour().chapters[-1].name)
    visitor.press("escape")
    visitor.wait_for("title")
    assert not visitor.stage.base.render.is_hidden()


def test_the_mouse_picks_an_island_and_then_a_stop(visitor):
    visitor.stage.profile.change(stars={event.key: 3 for event in shipped_tour().events[:2]})
    visitor.enter("tour")
    for widget in (7, 3):  # the second island's tab, after the six stops; then its fourth stop
        at = visitor.page.widgets[widget].node.get_pos(visitor.stage.base.render2d)
        visitor.screen.press(Press(frozenset({"click"}), pointer=(at.x, at.z)))
        visitor.wait(10)
    assert reads(visitor, "Whispering Woods, event 4 of 6")


def test_the_days_best_is_remembered_and_earns_no_looks(visitor):
    shorten_the_tour(visitor)
    days = {date.today().isoformat()}
    visitor.choose("Today's event", "Go")
    visitor.wait_for("tour-result")
    assert reads(visitor, "1 day in a row")
    (day,) = saved().scores
    assert day in days | {date.today().isoformat()} and not saved().stars
    visitor.choose("Leave", "Today's event")
    assert reads(visitor, "Your best: ")


def test_a_broken_tour_leaves_the_title_standing(visitor, monkeypatch):
    def broken():
        raise InputError("tour.toml", Cause("this file is missing"))

    monkeypatch.setattr(career, "shipped_tour", broken)
    visitor.go_to_title()
    assert reads(visitor, "Quick race") and not reads(visitor, "Start the tour")


def test_every_lesson_that_the_file_may_name_exists():
    assert set(get_args(LessonName)) <= set(TAUGHT)
