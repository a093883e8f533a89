"""Someone who finds their way round the real screens by the keyboard, with no window and no waiting."""

import time
from functools import partial

from direct.showbase.MessengerGlobal import messenger

from racer.language import tr
from racer.screens.menus.title import Title
from racer.ui.kit.page import Page
from racer.ui.overlays.curtain import curtain
from tests.support.title import ENGINE_KEYS, way_to

_PATIENCE_S = 120


class Visitor:
    frame_s = 0.2

    def __init__(self, stage, monkeypatch):
        self.stage, self.screen, self._pages = stage, None, []
        self.monkeypatch = monkeypatch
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
                self.screen.press(press)
            while self.stage.coming:
                (make, waiting_for), self.stage.coming = self.stage.coming, None
                self.leave()
                if waiting_for:
                    curtain(self.stage.base, waiting_for).destroy()
                self.screen = make()
            self.screen.update(self.frame_s)
            self.stage.update(self.frame_s)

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
        return [text.node().get_wtext() for text in nodes if not text.is_hidden()]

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

    def _top(self):
        return next((each for each in reversed(self._pages) if each[1].root), (None, None))


def _words_on(widget):
    return [text.node().get_wtext() for text in widget.node.find_all_matches("**/+TextNode")]
