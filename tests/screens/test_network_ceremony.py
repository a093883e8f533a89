"""A network race's flight, close finish and highlights, none of which stops anybody else's race."""

import pytest
from msgspec import structs

from racer.net.host import WAITS_FOR_FLIGHTS_S
from racer.net.lobby.model import ScoreSheet
from racer.profile.player import RaceChoices
from racer.session import close_finish
from tests.screens.test_ceremony_screens import TO_SKIP
from tests.screens.test_network_games import host_a_game, join_and_race, racing_at, ring
from tests.support.network import Evening, wishes
from tests.support.network_window import plug_in

SLOWED = "NECK AND NECK!"


def reads(visitor, words):
    return any(words in text for text in visitor.reads())


def host_a_race_for_ann(visitor):
    visitor.stage.profile.change(choices=RaceChoices(laps=1, karts=3))
    evening, host = host_a_game(visitor)
    ann = evening.join("Ann")
    host.wish(structs.replace(host.wishes, vote=ring().name))
    visitor.wait(5)
    visitor.choose("Start now")
    return evening, ann, racing_at(visitor, -9.0)


@pytest.mark.parametrize("is_skipped", [False, True])
def test_a_guests_flight_names_the_race_and_is_seen_out_while_nobody_waits(visitor, is_skipped):
    visitor.stage.change_settings(flights=True)
    evening = plug_in(visitor, Evening(venue=ring(), karts=3))
    evening.host.schedule.scores = ScoreSheet("Primer Cup", 1, 4)
    racing = join_and_race(visitor, evening, -9.0)
    began, read = evening.now, set()
    assert {"Primer Cup: race 2 of 4", ring().name} <= set(visitor.reads())
    visitor.press(*["enter"] * is_skipped)
    while TO_SKIP in visitor.reads():
        assert not evening.host.race.is_running
        read |= {*visitor.reads()}
        visitor.wait(1)
    visitor.wait(3)
    assert evening.host.race.is_running and (evening.now - began < 1.0) == is_skipped
    assert ("You start 3rd" in read) != is_skipped
    racing_at(visitor, -2.0)
    assert not evening.host.race.minded and racing.pages.page is None


def test_a_flight_keeps_nobody_waiting_and_gives_way_to_the_countdown(visitor):
    visitor.stage.change_settings(flights=True)
    _, ann, racing = host_a_race_for_ann(visitor)
    visitor.wait(5)
    assert {TO_SKIP, "Race 1"} <= set(visitor.reads()) and ann.race.pace and racing.race.is_running
    racing_at(visitor, -1.8)
    assert TO_SKIP not in visitor.reads() and "2" in visitor.reads() and not racing.race.minded


def test_the_start_does_not_wait_for_ever_for_people_who_are_all_away():
    evening = Evening()
    guest = evening.join("Ann", driver=None)
    guest.wish(wishes(ready=True))
    evening.until(lambda: guest.race)
    guest.race.is_away = True
    guest.race.take_the_wheel([])
    evening.run(WAITS_FOR_FLIGHTS_S - 1)
    assert not evening.host.race.is_running
    evening.until(lambda: evening.host.race.is_running, 2)


@pytest.mark.parametrize("press", [None, "x"])
def test_a_close_finish_is_shown_again_slowly_while_the_hosts_race_runs_on(visitor, monkeypatch, press):
    monkeypatch.setattr(close_finish, "_CLOSE_S", 99.0)
    evening, _, racing = host_a_race_for_ann(visitor)
    visitor.wait_until(lambda: racing.interlude or racing.pages.page)
    began, race_s, read = evening.now, racing.state.time, set()
    while SLOWED in visitor.reads():
        read |= {*visitor.reads()}
        visitor.press(press) if press else visitor.wait(1)
    assert racing.state.time - race_s == pytest.approx(evening.now - began, abs=0.05)
    assert SLOWED in read and (evening.now - began > 3.0) == (not press)
    assert any(" beats " in text and "Saffron" in text for text in read) == (not press)
    visitor.look_over("race-results")


def test_a_host_watches_highlights_as_the_race_goes_on_and_makes_up_for_a_stall(visitor, monkeypatch):
    monkeypatch.setattr(close_finish, "_CLOSE_S", 0.0)
    *_, racing = host_a_race_for_ann(visitor)
    visitor.wait_until(lambda: racing.interlude or racing.pages.page)
    visitor.look_over("race-results")  # since the finish was not close
    visitor.wait(8)
    visitor.page.focus(next(it for it in visitor.page.widgets if it.action == racing.watch_highlights))
    visitor.press("enter")
    race_s = racing.state.time
    assert visitor.page_ids[-1] == "highlights" and racing.interlude.screening.stars == racing.race.karts
    visitor.screen.update(0.7)
    assert racing.state.time - race_s == pytest.approx(0.7, abs=0.05)
    visitor.wait_until(lambda: reads(visitor, "Everybody else is ready") or not racing.interlude)
    assert racing.interlude
    visitor.press("enter")
    visitor.look_over("race-results")
    assert visitor.page.focused.action == racing.watch_highlights


def test_a_guests_highlights_end_when_the_host_starts_the_next(visitor):
    evening = plug_in(visitor, Evening(venue=ring(), own=wishes()))
    racing = join_and_race(visitor, evening)
    visitor.wait_for("race-results")
    visitor.wait_until(lambda: racing.race.outcome)
    visitor.choose("Highlights")
    visitor.wait(5)
    assert reads(visitor, "Highlights: 1 of")
    evening.host.start()
    visitor.wait_until(lambda: visitor.screen.racing is not racing)
    assert not reads(visitor, "Highlights") and len(visitor.stage.base.render.find_all_matches("race")) == 1
    racing_at(visitor, 0.0)
