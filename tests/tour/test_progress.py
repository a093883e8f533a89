from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer.profile.player import PROFILE_FILE
from racer.profile.stored import Remembered
from racer.tour.daily import daily_event, days_running
from racer.tour.kinds import EVENT_KINDS
from racer.tour.progress import TourProgress
from racer.tour.tour_file import shipped_tour

TOUR = shipped_tour()
EVENTS = TOUR.events


def having(*stars):
    return TourProgress(
        TOUR, {event.key: count for event, count in zip(EVENTS, stars, strict=False) if count}
    )


def test_a_newcomer_has_five_events_and_is_led_through_them_to_the_rival():
    assert having().open_events == EVENTS[:5]
    assert [having(*[1] * done).next_event() for done in range(7)] == EVENTS[:7]
    assert having(1, 1).lacking(EVENTS[5]) == 1


def test_a_failed_event_is_passed_over_and_come_back_to():
    assert having(1).next_event(after=EVENTS[1]) == EVENTS[2]
    assert having(1, 0, 1, 1, 1, 1).next_event(after=EVENTS[5]) == EVENTS[1]


@given(st.lists(st.integers(0, 3), max_size=len(EVENTS)))
def test_the_next_event_is_open_and_has_a_star_to_give_if_any_does(stars):
    progress = having(*stars)
    suggested = progress.next_event()
    assert not progress.lacking(suggested)
    assert progress.stars(suggested) < 3 or all(progress.stars(it) == 3 for it in progress.open_events)


def test_only_the_last_duel_wins_the_tour():
    assert not having(*[3] * (len(EVENTS) - 1)).is_won
    assert having(*[1] * len(EVENTS)).is_won


def test_two_copies_keep_each_others_better_results():
    one, other = (Remembered(PROFILE_FILE, pytest.fail) for _ in range(2))
    one.change(stars={"a": 3, "b": 1}, scores={"a": -40.0, "b": 2.0})
    other.change(stars={"a": 1, "b": 2}, scores={"a": -60.0, "b": 5.0, "2030-01-01": 7.0})
    saved, _ = PROFILE_FILE.load()
    assert (saved.stars, saved.scores) == ({"a": 3, "b": 2}, {"a": -40.0, "b": 5.0, "2030-01-01": 7.0})


@given(st.dates())
def test_any_day_has_an_event_of_its_own_with_goals_that_were_measured(day):
    event = daily_event(TOUR, day)
    assert event == daily_event(TOUR, day) and event.key == day.isoformat()
    assert not (event.teaches or event.rival or event.says)
    first_goals = {(it.kind, it.venue, it.goals[1:]): it.goals[0] for it in EVENTS}
    in_the_tour, kind = first_goals[event.kind, event.venue, event.goals[1:]], EVENT_KINDS[event.kind]
    assert event.goals[0] > 0 and kind.meets(in_the_tour, event.goals[0])
    assert in_the_tour == 1 or not kind.meets(event.goals[0], in_the_tour)


def test_a_month_of_days_is_varied():
    month = [daily_event(TOUR, date(2030, 3, 1) + timedelta(days)) for days in range(31)]
    assert len({event.kind for event in month}) >= 7 and len({event.seed for event in month}) == 31
    assert len({(event.kind, event.venue) for event in month}) > 20
    assert {event.mirror for event in month} == {False, True}


def test_a_run_of_days_crosses_a_year_and_ends_at_a_gap():
    played = {"2029-12-29", "2029-12-31", "2030-01-01", "first-coat"}
    assert [days_running(played, date(2030, 1, day)) for day in (1, 2)] == [2, 0]
