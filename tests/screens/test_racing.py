"""A race in the window, as its players meet it."""

import numpy as np
import pytest
from direct.showbase.MessengerGlobal import messenger

from racer.ai.roster import CAST
from racer.input.press import meaning
from racer.lab.scripted import Scripted
from racer.profile.records import RecordBook
from racer.screens.modes.plans import race_screen
from racer.screens.racing import rumbling
from racer.screens.racing.hints import LESSONS, Hints
from racer.session import Player, RaceOptions
from racer.session.holding import Holding
from racer.session.stragglers import COUNTDOWN_S, IDLE_S
from racer.session.time_trial import SoloTrial, medal_times
from racer.sim.rules import standings
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track import library
from racer.ui.after_race.race_results import Results
from tests.support.pictures import pixels_of
from tests.support.racing import Scene
from tests.support.tracks import oval


@pytest.fixture
def open_race(stage):
    stage.change_settings(quality="low")
    entry, screens = library.add_user_track(oval(straight=0.0, radius=30.0)), []

    def opened(players=1, laps=1, karts=3, **options):
        options = RaceOptions(
            karts=karts, rules=Rules(laps, False), players=tuple(map(Player, CAST[:players])), **options
        )
        where = {} if options.mode == "creek" else {"venue": entry, "line": entry.default_line("auto")[0]}
        screens.append(race_screen(stage, options, **where))
        return screens[-1]

    yield opened
    screens[-1].close()


def run(screen, seconds):
    screen.presenter.skip_to(screen.session.state.tick + ticks(seconds))


def run_until(screen, condition):
    while not condition():
        assert screen.session.state.time < 120
        screen.presenter.step()
        screen.presenter.skip_to(screen.session.state.tick + 1)


def words_under(node):
    return " ".join(
        text.node().get_wtext() for text in node.find_all_matches("**/+TextNode") if not text.is_hidden()
    )


def choose(page, label):
    next(widget for widget in page.widgets if label in words_under(widget.node)).choose()


def first_player_finishes(screen):
    screen.session.seat_an_ai(screen.players[0].id)
    run_until(screen, lambda: screen.players[0].finish_time)


def test_a_split_screen_race_ends_after_a_countdown_when_a_player_has_stopped(open_race, stage):
    screen = open_race(players=2)
    first_player_finishes(screen)
    run(screen, 1)
    assert "Your race ends in 14 seconds" in words_under(stage.base.aspect2d)
    assert "Waiting 14 more seconds for player 2" in words_under(stage.base.aspect2d)
    run(screen, COUNTDOWN_S - 2)
    assert screen.pages.page is None
    run(screen, 5)
    screen.update(0.0)
    assert "did not finish" in words_under(screen.pages.page.root) and screen.players[1].position == 3


def test_being_shoved_along_does_not_stop_the_countdown(open_race):
    screen = open_race(players=2)
    first_player_finishes(screen)
    for _ in range(4):
        screen.players[1].distance += 20.0
        run(screen, 4)
    assert screen.retired == {screen.players[1].id}


def test_a_player_who_drives_on_however_slowly_is_waited_for(open_race, stage):
    screen = open_race(players=2)
    first_player_finishes(screen)
    run(screen, COUNTDOWN_S / 2)
    fast = Scripted(0.5)

    class Crawling(Holding):
        def drive(self, state, kart):
            return fast.drive(state, kart)._replace(throttle=20, drift=False)

    screen.session.seat(screen.players[1].id, Crawling())
    run(screen, IDLE_S + COUNTDOWN_S + 5)
    assert screen.players[1].finish_time is None and not screen.retired and screen.pages.page is None
    assert "race ends" not in words_under(stage.base.aspect2d)


@pytest.mark.parametrize(
    ("times", "order", "shown"),
    [
        (
            (30.0, 31.0002, 31.0001),
            [0, 2, 1],
            ["+1.0001", "+1.0002", "Kart 2 crossed the line just before Kart 1"],
        ),
        ((30.0, 30.0, 31.0), [1, 0, 2], ["+1.000", "Kart 1 beats Kart 0 by starting further back"]),
    ],
)
def test_equal_times_are_told_apart_and_keep_their_order(stage, times, order, shown):
    scene = Scene(oval(), karts=3)
    for further_on in (0, 1):
        for kart, time in zip(scene.karts, times, strict=True):
            kart.finish_time, kart.distance = time, 100.0 * (kart.id == further_on)
        standings.rank(scene.state, standings.by_progress)
        assert [kart.id for kart in scene.state.standings] == order
    page = Results(stage.base, scene.state, [])
    assert [words for words in shown if words not in words_under(page.root)] == []
    page.destroy()


def overlap(one, other, stage):
    (low, high), (other_low, other_high) = (
        node.get_tight_bounds(stage.base.aspect2d) for node in (one, other)
    )
    return all(low[axis] < other_high[axis] and other_low[axis] < high[axis] for axis in (0, 2))


def long_notice(stage):
    stage.say("Replay saved as a file with a name of some length, in a folder that is deep in other folders.")
    stage.update(0.0)
    return stage.base.aspect2d.find("**/notice/card")


def test_a_notice_keeps_off_the_results_and_their_buttons(open_race, stage):
    screen = open_race(karts=12)
    first_player_finishes(screen)
    run(screen, 4)
    page, notice = screen.pages.page, long_notice(stage)
    assert not any(
        overlap(notice, node, stage)
        for node in (page.root.find("**/table"), *(it.node for it in page.widgets))
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_notice_keeps_off_a_split_screens_gauges(open_race, stage, players):
    run(open_race(players, karts=4), 6)
    notice, gauges = long_notice(stage), stage.base.aspect2d.find_all_matches("**/gauges/anchor/*")
    showing = [gauge for gauge in gauges if not gauge.is_hidden() and gauge.get_tight_bounds()]
    assert len(showing) >= 3 * players and [it.name for it in showing if overlap(notice, it, stage)] == []


def record_a_lap(screen):
    screen.session.seat_an_ai(screen.players[0].id)
    run(screen, 4)
    for event in ("key-down", "key-up"):
        messenger.send(event, ["r"])
    for press in screen.stage.devices.take_presses(0.0):
        screen.press(press)
    run_until(screen, lambda: screen.session.ais.line.name == "lap-0001")


def test_a_recording_serves_its_own_race_and_no_later_one(open_race):
    screen = open_race(laps=3)
    record_a_lap(screen)
    screen.race_again()
    assert screen.session.ais.line.name == screen.entry.default_line("auto")[0].name == "computed"


def test_a_recording_is_kept_for_later_races_from_the_pause_menu(open_race):
    screen = open_race(laps=3)
    record_a_lap(screen)
    for kept in ("lap-0001", "computed"):
        screen.pages.pause()
        choose(screen.pages.page, "In later races too")
        screen.race_again()
        assert screen.session.ais.line.name == screen.entry.default_line("auto")[0].name == kept
        assert screen.entry.default_line("hard")[0].name == "computed"


@pytest.mark.parametrize(("laps", "done", "due"), [(1, 0, False), (2, 0, True), (2, 1, False), (3, 1, True)])
def test_no_hint_speaks_of_a_next_lap_that_there_will_not_be(laps, done, due):
    scene = Scene(oval(), laps=laps)
    scene.kart.lap_ends = [30.0] * done
    assert any(it.due(scene.kart, scene.state) for it in LESSONS if "next lap" in it.text) == due


def test_no_pad_rumbles_while_an_ai_drives_its_kart_in_the_creek(open_race, monkeypatch):
    felt = []
    monkeypatch.setattr(rumbling, "rumble", lambda *arguments: felt.append(arguments))
    screen = open_race(mode="creek", karts=2)
    run(screen, 1)
    assert felt
    felt.clear()
    screen.session.seat_an_ai(screen.players[0].id)
    run(screen, 1)
    assert not felt


@pytest.mark.parametrize("laps", [1, 2])
def test_a_shipped_track_has_medal_times_for_a_short_trial_before_it_is_driven(laps):
    track = library.open_track("marigold-harbour").track
    shown = RecordBook(track.design, Rules(laps), pytest.fail).medal_times
    expert_s = SoloTrial(track, Rules(laps)).finish().splits[-1]
    assert shown.pop("master") < expert_s
    assert shown == pytest.approx(medal_times(expert_s), rel=0.01)


def test_a_hint_goes_for_good_as_soon_as_it_is_learnt(open_race, stage):
    screen = open_race()
    screen.update(0.1)
    assert stage.profile.value.hints_done == ()
    screen.players[0].distance = 50.0
    screen.update(0.1)
    assert stage.profile.value.hints_done == ("drive",)


def hint_showing(screen, seconds=0.1):
    for _ in range(round(seconds * 10)):
        screen.update(0.1)
    showing = next(part for part in screen._parts if isinstance(part, Hints)).showing
    return showing and showing.name


def paint_ahead(screen, colour):
    state, along = screen.session.state, screen.players[0].place.along
    for ahead in range(12, 33):
        state.paint.splash(state.track.place_at(along + ahead), 1.5, colour)


def test_the_paint_is_taught_when_ones_own_is_in_sight_and_stays_long_enough_to_read(open_race, stage):
    stage.profile.change(hints_done=("drive",))
    screen = open_race(karts=1)
    own = screen.players[0].entrant.colour
    paint_ahead(screen, own + 1)
    assert hint_showing(screen) == "drift"
    paint_ahead(screen, own)
    assert [hint_showing(screen, 2.5), hint_showing(screen, 0.6)] == ["drift", "flow"]
    paint_ahead(screen, own + 1)
    assert [hint_showing(screen, 4), hint_showing(screen, 3)] == ["flow", "drift"]


def test_sticky_paint_and_the_meter_are_taught_when_they_are_first_felt(open_race, stage):
    stage.profile.change(hints_done=("drive", "drift", "flow"))
    screen = open_race(karts=1)
    kart = screen.players[0]
    kart.on_rival_paint, kart.flow = True, 0.5
    assert hint_showing(screen) == "sticky"
    screen.press(meaning("dismiss"))
    assert hint_showing(screen) == "surge"


def test_stealing_is_taught_to_one_who_can_drift_and_has_felt_their_own_paint(open_race, stage):
    stage.profile.change(hints_done=("drive", "drift"))
    screen = open_race(karts=1)
    kart = screen.players[0]
    paint_ahead(screen, kart.entrant.colour + 1)
    assert hint_showing(screen) is None
    kart.tally.drift_boosts = kart.tally.paint_ticks = 1
    assert hint_showing(screen) == "steal"


def test_the_inspector_steps_one_tick_for_each_press_and_lets_go_when_closed(open_race):
    screen = open_race()
    state, start = screen.session.state, screen.session.state.tick
    for action in ("inspect", "step", "step"):
        screen.press(meaning(action))
    for _ in range(4):
        screen.update(0.1)
    assert state.tick == start + 2
    screen.press(meaning("inspect"))
    screen.update(0.1)
    assert state.tick - start == pytest.approx(8, abs=1)


def test_a_change_of_palette_repaints_the_road_and_the_kart_in_the_middle_of_a_race(open_race, stage):
    screen = open_race(karts=1)
    run(screen, 4)
    kart = screen.players[0]
    screen.session.state.paint.splash(kart.place, 5.0, kart.entrant.colour)

    def share_of_pink():
        for _ in range(3):
            screen.update(0.0)
            stage.base.task_mgr.step()
        red, green, blue = np.moveaxis(pixels_of(stage.base)[:80, 80:240, :3], 2, 0)
        return ((red > green + 90) & (blue > green + 30)).mean()

    assert share_of_pink() > 0.2
    stage.change_settings(palette="red-green")
    assert share_of_pink() < 0.002
    stage.change_settings(palette="standard")
    assert share_of_pink() > 0.2
