import json

import pytest
from msgspec import structs

from racer.ai.assists import Assists
from racer.ai.roster import CAST, PERSONALITY_OF, Player
from racer.cli import main
from racer.cli import tour as tour_command
from racer.controls import FULL, IDLE, Controls
from racer.session import Session
from racer.tour.attempt import Attempt, play, stars_for
from racer.tour.event import TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.tour.staging import options_for
from racer.tour.tour_file import shipped_tour
from racer.track.laps.line import computed_line
from tests.support.tracks import oval

EVENTS = shipped_tour().events
FIRST_OF_EACH_KIND = {event.kind: event for event in reversed(EVENTS)}


def staged(kind, goals, **fields):
    """On the grid, for a test to pose."""
    event = TourEvent(key="k", name="N", about="A", kind=kind, goals=goals, **fields)
    options = options_for(event, Player(CAST[0]))
    state = Session(options.setup_on(track := oval()), computed_line(track), options).state
    return Attempt(event, state), state, state.karts[-1]


@pytest.mark.parametrize("event", FIRST_OF_EACH_KIND.values(), ids=FIRST_OF_EACH_KIND)
def test_a_goal_is_met_exactly_at_its_figure(event):
    kind = EVENT_KINDS[event.kind]
    for star, goal in enumerate(event.goals):
        assert stars_for(event, goal) == star + 1
        assert stars_for(event, kind.score(kind.score(goal) - 0.1)) == star


def test_stars_are_kept_only_by_finishing_in_time():
    attempt, state, kart = staged("drift", (1, 2, 3))
    kart.tally.drift_boosts = 2
    attempt.update()
    assert (attempt.goals_met, attempt.stars, attempt.over) == (2, 0, False)
    state.tick = 10**6
    attempt.update()
    kart.finish_time = state.time
    attempt.update()
    assert (attempt.stars, attempt.over) == (0, True)


def test_nothing_counts_after_the_line():
    attempt, _, kart = staged("item", (1, 3, 5), karts=2)
    kart.tally.items_used, kart.tally.hits_dealt, kart.finish_time = 1, 1, 9.0
    attempt.update()
    kart.tally.hits_dealt = 5
    attempt.update()
    assert (attempt.figure, attempt.stars) == (3, 2)


def test_a_stretch_of_paint_counts_once_however_slowly_or_often_it_is_driven():
    attempt, _, kart = staged("flow", (10, 20, 30))
    start = kart.distance
    for metres, on_paint in ((12.5, 1), (12.5, 1), (0, 0), (12.5, 1), (40, 0), (45, 1)):
        kart.distance, kart.own_paint_ticks = start + metres, on_paint
        attempt.update()
    assert attempt.figure == 17


def test_a_duel_is_settled_when_the_first_of_the_two_is_home():
    attempt, state, kart = staged("duel", (0, 50, 100), karts=2, rival="Inkwell")
    rival = state.karts[0]
    rival.distance, rival.finish_time, kart.distance = 300.0, 9.0, 299.9
    attempt.update()
    kart.distance, kart.finish_time = 900.0, 9.1
    attempt.update()
    assert (attempt.figure, attempt.finished, attempt.stars) == (-1, True, 0)


@pytest.mark.parametrize("driver", CAST, ids=lambda it: it.name)
def test_every_driver_meets_the_same_rival_on_pole_and_never_themselves(driver):
    for event in (event for event in EVENTS if event.rival):
        named = next(character for character in CAST if character.name == event.rival)
        rival, player = options_for(event, Player(driver)).roster()
        assert (rival.kart, rival.personality) == (named.kart, PERSONALITY_OF[named])
        assert (rival.name == named.name) == (driver != named)
        assert player.player and rival.animal != player.animal and rival.colour != player.colour


@pytest.mark.parametrize("kind", ["creek", "battle"])
def test_an_event_that_ends_by_itself_gives_nothing_for_nothing(kind):
    attempt = play(FIRST_OF_EACH_KIND[kind], IDLE)
    assert attempt.finished and attempt.stars == 0


def test_a_child_with_the_steering_assist_wins_the_first_star_by_the_throttle_alone():
    assert (
        play(EVENTS[0], Controls(throttle=FULL), Player(CAST[0], assists=Assists(steering=True))).stars == 1
    )


def test_the_command_rewards_skill_and_saves_nothing(monkeypatch, capsys, home):
    tour = shipped_tour()
    short = structs.replace(tour, chapters=(structs.replace(tour.chapters[0], events=(EVENTS[0],)),))
    monkeypatch.setattr(tour_command, "shipped_tour", lambda: short)
    stars = []
    for options in (["--idle"], ["--stand-in", "0.3"], ["--stand-in", "1"]):
        assert main(["tour", *options, "--json"]) == 0
        (report,) = json.loads(capsys.readouterr().out)
        assert (report["name"], report["kind"]) == (EVENTS[0].name, EVENTS[0].kind)
        stars.append(report["stars"])
    assert 0 == stars[0] < stars[1] < stars[2] == 3
    assert not list(home.rglob("*.json"))
