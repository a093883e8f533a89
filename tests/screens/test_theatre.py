"""The replay theatre, by keys and by the mouse."""

import math
import random

import numpy as np
import pytest
from panda3d.core import Point2, Point3
from PIL import Image

from racer.input.press import Press
from racer.replay.incidents import Deed
from racer.screens.theatre import commands
from racer.screens.theatre.replay_screen import ReplayScreen
from racer.screens.theatre.screening import CHASE, FREE, HEAD_ON, OVERHEAD, TRACKSIDE
from racer.screens.theatre.watching import BEFORE_A_MARK
from racer.sim.tuning import ticks
from racer.ui.painted_track.card import EASEL
from racer.ui.theatre.timeline import MARKS
from tests.replay.test_seeking import MAKERS
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def tapes():
    return {name: MAKERS[name]() for name in ("race", "battle", "creek")}


class Viewer(Visitor):
    frame_s = 0.1001

    def watch(self, tape, **how):
        self.has_left = False
        self.screen = ReplayScreen(self.stage, tape, lambda: setattr(self, "has_left", True), **how)
        self.screening = self.screen.screening
        self.wait(1)
        return self

    def mouse(self, action, pointer):
        self.screen.press(Press(frozenset({action}), pointer=pointer))
        self.wait(1)

    def click_on(self, words, aside=0.0):
        base = self.stage.base
        texts = base.aspect2d.find_all_matches("**/control/**/+TextNode")
        x, _, z = next(it for it in texts if it.node().get_wtext() == words).get_pos(base.render2d)
        for action in ("click", "release"):
            self.mouse(action, (x + aside, z))

    def picture(self):
        for _ in range(2):
            self.stage.base.graphics_engine.render_frame()
        return np.array(memoryview(self.stage.base.win.get_screenshot().get_ram_image_as("RGB")), dtype=int)


@pytest.fixture
def viewer(stage, monkeypatch):
    stage.change_settings(quality="low")
    made = Viewer(stage, monkeypatch)
    yield made
    made.leave()


def test_keys_hurry_slow_pause_step_wind_and_mute(viewer, tapes):
    state = viewer.watch(tapes["race"]).screening.state
    for key, played in (
        *(("arrow_up", 12), ("arrow_down", 6), ("arrow_down", 3), ("space", 0), ("n", 1), ("b", -1)),
        *(("arrow_right", 300), ("arrow_right", 300), ("arrow_left", -300), ("m", 0)),
    ):
        before = state.tick
        viewer.press(key)
        assert state.tick - before == pytest.approx(played, abs=abs(played) in (3, 6, 12)), key
    assert viewer.stage.settings.value.muted
    viewer.press("end")
    assert viewer.screening.is_at_the_end and viewer._top()[0] == "replay"
    viewer.press("space")
    assert state.tick < 0


def test_marks_are_gone_through_both_ways_and_told(viewer, tapes):
    screening = viewer.watch(tapes["race"]).screening
    marks = [it for it in screening.incidents if it.kart == screening.kart and it.deed in MARKS]
    landings, landed = sorted({it.tick - BEFORE_A_MARK for it in marks}), []
    viewer.press("space")
    for key in "e" * len(landings) + "q":
        viewer.press(key)
        landed.append(screening.state.tick)
    assert len(landings) > 1 and landed == [*landings, landings[-2]]
    viewer.press("end")
    screening.seek(marks[-1].tick)
    viewer.wait(1)
    assert marks[-1].deed is Deed.FINISH and any("finishes" in it or "wins" in it for it in viewer.reads())


def test_the_mouse_drags_the_timeline_and_works_the_controls_and_the_camera(viewer, tapes):
    screening, camera = viewer.watch(tapes["race"]).screening, viewer.stage.base.cam
    viewer.click_on("Pause")
    shares = []
    for action, x in (("click", 0.0), ("point", 0.48), ("point", -1.0), ("release", -1.0), ("point", 0.5)):
        viewer.mouse(action, (x, -0.82))
        shares.append((screening.state.tick - screening.whole.start) / len(screening.whole))
    assert shares == pytest.approx([0.5, 0.75, 0.0, 0.0, 0.0], abs=0.01)
    kart = screening.kart
    viewer.click_on(screening.state.karts[kart].entrant.name, 0.02)
    viewer.click_on("Chase", 0.02)
    assert screening.kart != kart and screening.angle is TRACKSIDE
    before = camera.get_pos(viewer.stage.base.render)
    for action, x in (("click", 0.0), ("point", 0.4), ("release", 0.4)):
        viewer.mouse(action, (x, 0.0))
    assert screening.angle is FREE and (camera.get_pos(viewer.stage.base.render) - before).length() > 1.0
    assert "Play" in viewer.reads()


@pytest.mark.parametrize("name", ["race", "battle", "creek"])
def test_a_seek_is_silent_and_shows_what_playing_shows(viewer, tapes, name, monkeypatch):
    screening, tick = viewer.watch(tapes[name]).screening, ticks(9.0)
    viewer.press("space")
    while screening.state.tick < tick:
        screening.presenter.step()
    viewer.wait(3)
    words, played = sorted(viewer.reads()), viewer.picture()
    heard = []
    monkeypatch.setattr(viewer.stage.audio.effects, "play", lambda cue, *_: heard.append(cue))
    unlike = []
    for going_to in (screening.whole.stop, tick, 0, tick):
        screening.seek(going_to)
        viewer.wait(1)
        unlike.append(np.mean(abs(viewer.picture() - played) > 40))
        assert going_to != tick or sorted(viewer.reads()) == words
    assert not heard and max(unlike[1::2]) < 0.04 and min(unlike[::2]) > 0.1


@pytest.mark.parametrize("name", ["race", "battle", "creek"])
def test_every_camera_has_its_kart_in_the_picture(viewer, tapes, name):
    screening, base = viewer.watch(tapes[name]).screening, viewer.stage.base
    viewer.press("space")
    for tick in range(60, ticks(13), 170):
        screening.seek(tick)
        eyes = set()
        for angle in (CHASE, TRACKSIDE, OVERHEAD, HEAD_ON):
            screening.film_from(angle)
            viewer.wait(1)
            kart = screening.state.karts[screening.kart]
            seen_at = base.cam.get_relative_point(base.render, Point3(kart.x, kart.y, kart.z))
            assert base.camLens.project(seen_at, Point2())
            eyes.add(round(seen_at.length(), 2))
        assert len(eyes) >= 3


def test_a_photo_has_the_lens_that_was_chosen_and_no_interface(viewer, tapes, home):
    screening, base = viewer.watch(tapes["race"]).screening, viewer.stage.base
    viewer.press("arrow_right", "f")
    tick, degrees = screening.state.tick, base.camLens.get_vfov()
    for key in ("arrow_up", "arrow_right"):
        viewer.hold(key)
        viewer.wait(5)
        viewer.release(key)
    assert base.camLens.get_vfov() < 0.8 * degrees and base.cam.get_r(base.render) > 10
    with_controls = viewer.picture()
    viewer.press("h")
    without = viewer.picture()
    viewer.press("h", "enter")
    EASEL.submit(int).result()
    viewer.wait(1)
    (path,) = (home / "pictures").iterdir()
    photo = np.array(Image.open(path), dtype=int)[::-1].ravel()
    assert np.mean(photo != without) < 0.001 < 0.03 < np.mean(photo != with_controls)
    assert any(str(path.parent) in words for words in viewer.reads()) and screening.state.tick == tick
    viewer.press("escape")
    assert screening.angle is CHASE and abs(base.cam.get_r(base.render)) < 3


def test_highlights_are_offered_on_the_results_and_lead_back_to_them(visitor):
    visitor.enter("race")
    visitor.press("enter", "enter")
    visitor.wait_for("race-results")
    visitor.choose("Highlights")
    assert visitor._top()[0] == "highlights"
    visitor.wait_for("race-results")
    visitor.choose("Highlights")
    visitor.press("enter")
    assert visitor._top()[0] == "race-results"


@pytest.mark.parametrize("name", ["race", "battle", "creek"])
def test_random_presses_and_a_change_of_palette_break_nothing(viewer, tapes, name):
    screen = viewer.watch(tapes[name]).screen
    ways = screen._watch, screen._take_photos, screen._pause, screen._watch, screen._show_highlights
    tables = commands.WATCHING, commands.FREE_CAMERA, commands.LENS, commands.PHOTO
    keys = sorted({key for table in tables for keys, _ in table.values() for key in keys})
    chance, pages = random.Random(2), set()
    for turn in range(220):
        if turn % 20 == 0:  # chance alone would stay in one of them
            ways[turn // 20 % len(ways)]()
        elif chance.random() < 0.6:
            viewer.press(chance.choice(keys))
        else:
            action = chance.choice(("click", "click", "release", "point", "wheel_up", "wheel_down"))
            viewer.mouse(action, (chance.uniform(-1, 1), chance.uniform(-1, -0.3)))
        if turn == 100:
            viewer.stage.change_settings(palette="red-green")
        pages.add(viewer._top()[0])
        assert all(map(math.isfinite, viewer.stage.base.cam.get_pos()))
    EASEL.submit(int).result()
    assert pages >= {"replay", "photo", "highlights", "replay-paused"}
