"""Someone who finds their way round the real screens by the keyboard, with no window and no waiting."""

import re
import tempfile
import time
from contextlib import contextmanager
from functools import partial

import pytest
from direct.showbase.MessengerGlobal import messenger

from racer.files import user_folder
from racer.language import tr
from racer.profile.player import RaceChoices
from racer.profile.settings import Help
from racer.screens.menus.title import Title
from racer.screens.stage import Memory, Stage
from racer.track import library
from racer.track.storage.track_file import save_track_file
from racer.ui.kit.page import Page
from racer.ui.overlays.curtain import curtain
from tests.support.title import ENGINE_KEYS, way_to
from tests.support.tracks import oval_design

_PATIENCE_S = 120


class Visitor:
    frame_s = 0.2

    def __init__(self, stage, monkeypatch):
        self.stage, self.screen, self._pages = stage, None, []
        self.monkeypatch = monkeypatch
        self.on_a_new_page = None  # is told its id, once for each count of widgets that it is seen with
        # These are told it too, and again at each widget that is looked over. With no page, at each frame.
        self.onlookers = []
        self._seen = set()
        make_page = Page.__init__

        def note_page(page, base, page_id, *rest):
            make_page(page, base, page_id, *rest)
            self._pages.append((page_id, page))

        monkeypatch.setattr(Page, "__init__", note_page)

    def go_to_title(self):
        self.stage.go(partial(Title, self.stage))
        self.wait(1)

    def enter(self, entry):
        """By way of the title, and an id of `title_layout`."""
        if self._top()[0] != "title":
            self.go_to_title()
        self.press(*way_to(entry, ENGINE_KEYS))

    def leave(self):
        if self.screen:
            self.screen.close()
        self.screen = None

    def wait(self, frames):
        for _ in range(frames):
            for press in self.stage.devices.take_presses(self.frame_s):
                if self.screen:  # an earlier visit's pad may be seen to go before there is one
                    self.screen.press(press)
            while self.stage.coming:
                (make, waiting_for), self.stage.coming = self.stage.coming, None
                self.leave()
                if waiting_for:
                    curtain(self.stage.base, waiting_for).destroy()
                self.screen = make()
            self.screen.update(self.frame_s)
            self.stage.update(self.frame_s)
            self._notice_the_page()

    def wait_for(self, page_id):
        """None waits until no page is open."""
        deadline = time.monotonic() + _PATIENCE_S
        while (showing := self._top()[0]) != page_id:
            assert time.monotonic() < deadline, f"on {showing}, not {page_id}"
            self.wait(1)

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline
            self.wait(1)

    def type(self, text):
        for letter in text:
            messenger.send("key-text", [letter])
        self.wait(1)

    def reads(self):
        """Every text that is showing."""
        nodes = self.stage.base.aspect2d.find_all_matches("**/+TextNode")
        return [plain_words(text) for text in nodes if not text.is_hidden()]

    def hold(self, key):
        messenger.send("key-down", [key])

    def release(self, key):
        messenger.send("key-up", [key])

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)
            self.wait(1)

    def choose(self, *labels):
        """Each in turn, by its English label."""
        for label in labels:
            page_id, page = self._top()
            found = [widget for widget in page.widgets if tr(label) in _words_on(widget)]
            assert found, f"{page_id} has no {label}"
            found[0].choose()
            self.wait(1)

    def look_over(self, page_id):
        """Shows every tip and preview of the page, which must be the one that is open."""
        showing, page = self._top()
        assert showing == page_id
        at_first = page.focused
        for widget in [*page.widgets, at_first]:
            page.focus(widget)
            self._tell_the_onlookers(page_id)

    @property
    def page(self):
        return self._top()[1]

    @property
    def page_ids(self):
        """Of every page that has been opened, in order."""
        return [page_id for page_id, _ in self._pages]

    def _notice_the_page(self):
        page_id, page = self._top()
        if not page:
            self._tell_the_onlookers(None)
        elif self.on_a_new_page and (kind := (page_id, len(page.widgets))) not in self._seen:
            self._seen.add(kind)
            self.on_a_new_page(page_id)
            self._tell_the_onlookers(page_id)

    def _tell_the_onlookers(self, page_id):
        for look in self.onlookers:
            look(page_id)

    def _top(self):
        showing = (each for each in reversed(self._pages) if each[1].root)
        return max(showing, key=lambda each: each[1].root.get_sort(), default=(None, None))


def at_the_title(stage, monkeypatch):
    """A visitor whose kart drives itself, and whose races are one lap of a small ring."""
    for finder in ("user_downloads_path", "user_desktop_path"):  # whose files Import would list
        monkeypatch.setattr(f"platformdirs.{finder}", user_folder)
    path = user_folder() / "tracks" / "ring" / "track.toml"
    save_track_file(path, oval_design(straight=0.0, radius=22.0, verge=0.0))
    stage.change_settings(
        quality="low", flights=False, assists=(Help(steering=True, auto_accelerate=True),) * 4
    )
    stage.profile.change(track="ring", choices=RaceChoices(laps=1, karts=4))
    stage.catch_up_with_quality()
    stage.world_of(library.open_track("ring").track)  # for the race behind the menus
    visitor = Visitor(stage, monkeypatch)
    visitor.go_to_title()
    return visitor


@contextmanager
def first_visit(base):
    """With a user folder and a stage of its own, for a script that makes many visits in one window."""
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("WET_PAINT_HOME", home)
        monkeypatch.setenv("WET_PAINT_NETWORK", "loopback")
        visitor = at_the_title(Stage(base, Memory()), monkeypatch)
        try:
            yield visitor
        finally:
            visitor.leave()
            strike(visitor.stage)


def strike(stage):
    """So that another can be made in the same window."""
    stage.clear_scene()
    if stage.renderer.quality != "low":  # the others take over the window's camera
        stage.renderer.set_quality("low")
    stage.renderer.set_scale(1.0)
    stage.notice.update(60.0)
    for listener in (stage.audio, stage.devices, stage.devices.keyboard):
        listener.ignore_all()


def plain_words(text):
    """What a text's node says, without the marks that change its font."""
    return re.sub("\1.*?\1|\2", "", text.node().get_wtext())


def _words_on(widget):
    return [plain_words(text) for text in widget.node.find_all_matches("**/+TextNode")]
