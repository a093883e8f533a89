"""The presenter and its parts, with real views and with the sounds noted down in place of being played."""

from unittest.mock import Mock

import pytest
from panda3d.core import Point3

from racer.audio.catalogue import WORN_LOOPS, Cue
from racer.audio.mixer import Mixer
from racer.screens.modes.plans import race_screen
from racer.screens.presenter import Part, Presenter
from racer.session import RaceOptions
from racer.sim.events import Boosted, BugCaught
from racer.sim.items import ITEMS
from racer.sim.tuning import DT, RIDE_HEIGHT, Boost, ticks
from tests.support.creeks import Paddle
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

TRACK = oval(200.0, 30.0, boxes=(60.0,))


class FullThrottle:
    """A feed that can be put back, as a session with its AIs cannot."""

    def __init__(self, race):
        self.race, self.state, self.events, self.ended = race, race.state, [], False

    def step(self):
        events = self.race.step([GAS] * len(self.state.karts))
        self.events += events
        return events


@pytest.fixture
def effects(stage, monkeypatch):
    monkeypatch.setattr(stage.audio, "effects", Mock(Mixer))
    return stage.audio.effects


@pytest.fixture
def present(stage, effects):
    made = []

    def opened(race, *parts):
        feed = FullThrottle(race)
        made.append(Presenter(stage, feed, [0], parts))
        return made[-1], feed

    yield opened
    for presenter in made:
        presenter.hide()


def play(presenter, seconds):
    for _ in range(ticks(seconds) // 3):
        presenter.update(3 * DT + 1e-9)


def test_speed_steps_and_skips_run_just_their_ticks_and_the_end_stops_them(present, effects):
    part = Mock(Part)
    presenter, feed = present(Scene(TRACK, started=False).race, part)
    start = feed.state.tick
    for act, ticks_in, race_time in (
        (lambda: presenter.update(6.5 * DT), 6, 6.5 * DT),
        (lambda: presenter.update(3 * DT, 4.0), 18, 12 * DT),
        (lambda: presenter.update(0.1, 0.0), 18, 0),
        (presenter.step, 19, DT),
        (lambda: presenter.skip_to(start + 25), 25, 0),
    ):
        act()
        assert feed.state.tick - start == part.on_tick.call_count == ticks_in
        assert part.on_frame.call_args.args[0] == pytest.approx(race_time)
    assert [call.args[0] for call in effects.play.call_args_list] == [Cue.COUNT]

    feed.ended = True
    presenter.update(0.1)
    assert feed.state.tick - start == 25 and part.on_frame.call_args.args[1] == 1.0


def test_the_view_follows_the_settings_and_parts_hear_of_a_new_one(stage, present):
    stage.change_settings(quality="low")
    part = Mock(Part)
    presenter, _ = present(Scene(TRACK).race, part)
    first, lens = presenter.view, stage.base.cam.node().get_lens()
    presenter.update(DT)
    before = lens.get_vfov()
    stage.change_settings(field_of_view=stage.settings.value.field_of_view + 10)
    presenter.update(DT)
    assert presenter.view is first and lens.get_vfov() > before + 3

    part.reset_mock()
    stage.change_settings(quality="medium")
    presenter.update(0.0)
    assert [call[0] for call in part.method_calls] == ["on_hide", "on_show", "on_frame"]
    assert part.on_show.call_args.args[0] is presenter.view is not first


def check_karts_and_sound(presenter, state, effects):
    """Two ticks on, since a frame lies between two, nothing is left of where the race was."""
    effects.reset_mock()
    presenter.update(2 * DT)
    for view, kart in zip(presenter.view._karts, state.karts, strict=True):
        assert (view.motion.position - Point3(kart.x, kart.y, kart.z - RIDE_HEIGHT)).length() < 1
    assert effects.hold.called


def check_camera(base, kart):
    seen = base.cam.get_relative_point(base.render, Point3(kart.x, kart.y, kart.z))
    assert base.cam.node().is_in_view(seen)


def test_a_race_is_shown_and_heard_rightly_after_going_back_and_on(stage, present, effects):
    scene = Scene(TRACK, karts=2)
    scene.put(-80, speed=25)
    scene.put(-40, 5, speed=25, kart=1)
    presenter, _ = present(scene.race)
    state, moments = scene.state, [scene.race.snapshot()]

    def throw(*items):
        for item in items:
            ITEMS[item].use(scene.kart, state, [])
        play(presenter, 0.3)
        moments.append(scene.race.snapshot())

    throw("puddle", "marble", "paint_bomb")
    play(presenter, 3)
    throw("dart", "bubble", "roller")
    scene.race.restore(moments[0])
    throw("marble", "puddle")  # under the same ids as before

    for moment, kinds in (
        (1, ["puddle", "marble", "paint_bomb"]),
        (3, ["marble", "puddle"]),
        (2, ["puddle", "marble", "dart"]),
        (0, []),
    ):
        scene.race.restore(moments[moment])
        presenter.update(0.0, 0.0)  # a frame can come before the next tick
        check_karts_and_sound(presenter, state, effects)
        shown = {view.kind.name: view._model for view in presenter.view._hazards._views.values()}
        assert [hazard.kind for hazard in state.hazards] == kinds
        assert stage.base.render.find_all_matches("**/hazards/hazard").get_num_paths() == len(kinds)
        play(presenter, 0.1)
        for hazard in state.hazards:
            assert (shown[hazard.kind].get_pos() - Point3(hazard.x, hazard.y, hazard.z)).length() < 1.5
        check_camera(stage.base, scene.kart)


def test_a_creek_is_shown_and_heard_rightly_after_going_back_and_on(stage, present, effects):
    paddle = Paddle(karts=2)
    kart = paddle.clear_water()
    paddle.put(kart.place.along, 6, kart=1)
    for ahead in (8, 24):
        paddle.add_bug(kart.place.along + ahead, 0)
    presenter, feed = present(paddle.race)
    earlier = paddle.race.snapshot()
    play(presenter, 3)
    later = paddle.race.snapshot()
    assert sum(isinstance(event, BugCaught) for event in feed.events) == 2

    for moment, bugs in ((earlier, 2), (later, 0), (earlier, 2)):
        paddle.race.restore(moment)
        presenter.update(0.0, 0.0)
        check_karts_and_sound(presenter, paddle.state, effects)
        check_camera(stage.base, kart)
        shown = presenter.view._bugs._views
        assert len(paddle.run.bugs) == bugs
        free = {number for number, view in shown.items() if not view.catch}
        assert free == {bug.id for bug in paddle.run.bugs}
        for bug in paddle.run.bugs:
            there = Point3(*paddle.creek.lap.point(bug.along, bug.offset))
            assert (shown[bug.id].node.get_pos() - there).length() < 0.5


def test_a_puddle_that_is_dropped_again_elsewhere_after_a_restore_is_drawn_there(present):
    scene = Scene(TRACK)
    scene.put(-80, speed=25)
    (presenter, _), before = present(scene.race), scene.race.snapshot()
    for driven_on_s in (0.0, 0.2):
        scene.race.restore(before)
        scene.run(driven_on_s)
        ITEMS["puddle"].use(scene.kart, scene.state, [])
        play(presenter, 0.2)
    (view,), (puddle,) = presenter.view._hazards._views.values(), scene.state.hazards
    assert (view._model.get_pos() - Point3(puddle.x, puddle.y, puddle.z)).length() < 0.1


@pytest.mark.parametrize("item", ["tin", "sponge", "sprinkler"])
def test_a_hazard_with_a_view_of_its_own_is_drawn_moving_where_it_is_until_it_ends(stage, present, item):
    scene = Scene(oval(1200.0))
    ITEMS[item].use(scene.put(20, speed=25), scene.state, [])
    presenter, _ = present(scene.race)
    play(presenter, 1.5)
    (view,), (hazard,) = presenter.view._hazards._views.values(), scene.state.hazards
    assert (view._model.get_pos() - Point3(hazard.x, hazard.y, hazard.z)).length() < 1.5
    moving = view.root.find("**/rotor") or view.root.find("**/body")
    headings = []
    for _ in range(6):
        play(presenter, 0.05)
        headings.append(moving.get_h(view._model))
    assert max(headings) - min(headings) > 10
    hazard.spent, hazard.age_ticks = True, view.kind.lifetime_ticks
    play(presenter, 0.1)
    assert not stage.base.render.find("**/hazards/hazard")


@pytest.mark.parametrize("wearer", [0, 1])
def test_a_rainbow_is_heard_by_its_wearer_and_by_the_kart_ahead(present, effects, wearer):
    scene = Scene(TRACK, karts=2)
    scene.put(-70, speed=25)
    scene.put(-80, 3, speed=25, kart=1)
    presenter, _ = present(scene.race)
    for worn in ({}, {"rainbow": 200}):
        scene.karts[wearer].worn = worn
        play(presenter, 0.3)
        held = [call.args[:2] for call in effects.hold.call_args_list]
        assert ((WORN_LOOPS["rainbow"], wearer) in held) == bool(worn)


def test_a_bug_whose_catch_is_undone_is_drawn_free(present):
    paddle = Paddle()
    kart = paddle.clear_water()
    paddle.add_bug(kart.place.along + 8, 0)
    (presenter, feed), before = present(paddle.race), paddle.race.snapshot()
    while not any(isinstance(event, BugCaught) for event in feed.events):
        presenter.update(DT)
    paddle.race.restore(before)
    paddle.put(kart.place.along, 8)
    play(presenter, 0.5)
    (bug,) = paddle.run.bugs
    view = presenter.view._bugs._views[bug.id]
    assert (view.node.get_pos() - Point3(*paddle.creek.lap.point(bug.along, bug.offset))).length() < 0.3
    assert not view._halo.is_hidden()


def test_going_far_back_shows_no_boost_before_its_time_and_still_warns(present, effects):
    scene = Scene(TRACK)
    ITEMS["turbo"].use(scene.put(-80, speed=25), scene.state, [])
    (presenter, _), before = present(scene.race), scene.race.snapshot()
    for tick in (ticks(200), None):
        scene.race.restore(before)
        scene.state.tick = tick or scene.state.tick
        effects.play.reset_mock()
        scene.kart.threat, scene.kart.threat_ticks = "dart", 10
        presenter.update(0.0)
        assert Cue.THREAT in [call.args[0] for call in effects.play.call_args_list]
        assert presenter.view._motion.karts[0].boosted_at < scene.state.time
        presenter.view.on_tick([Boosted(0, Boost.TURBO, 60)])


def test_racing_again_is_a_new_race_from_the_start(stage):
    screen = race_screen(stage, RaceOptions(mode="creek", karts=2, seed=4), autopilot=True)
    first = screen.session.state
    screen.update(0.1)
    screen.race_again()
    second = screen.session.state
    screen.close()
    assert second.tick < first.tick and second.setup.seed != first.setup.seed
