"""A name or a sentence, typed on the keyboard or picked out letter by letter with a pad or the mouse."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase

from racer.files import InputError
from racer.input.press import Press
from racer.language import tr, tr_in
from racer.track.design import MAX_BLURB_LENGTH
from racer.ui.kit.page import Page, add_card, add_note, add_title, add_veil
from racer.ui.kit.widgets import PITCH, Button
from racer.view import style

_ROWS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ'-!?", "1234567890")
_WIDTH = 1.7


class NamePage(Page):
    page_id, keys = "name", _ROWS
    longest, text_size, lines = 30, 0.085, 1

    def __init__(
        self,
        base: ShowBase,
        title: str,
        name: str,
        on_done: Callable[[str], None],
        on_back: Callable[[], None],
    ) -> None:
        """The first letter typed replaces `name`. `on_done` refuses a name by raising `InputError`."""
        super().__init__(base, self.page_id, on_back)
        self._name, self._longest, self._on_done = name, max(self.longest, len(name)), on_done
        self._untouched = True
        add_veil(self.root)
        add_card(self.root, _WIDTH + 0.16, 1.56)
        add_title(self.root, title, 0.58, 0.12, _WIDTH)
        style.make_panel(self.root, _WIDTH, 0.16, (0.0, 0.37), style.CREAM)
        at, room = (0.0, 0.37 + self.text_size * (0.6 * self.lines - 0.95)), _WIDTH - 0.1
        self._shown = style.make_text(
            self.root,
            "",
            self.text_size,
            at,
            style.INK,
            style.CENTRE,
            outlined=False,
            max_width=room,
            wrap_width=room if self.lines > 1 else None,
            max_lines=self.lines,
        )
        self._complaint = add_note(self.root, "", (0.0, 0.225), _WIDTH, 0.042, lines=2)
        self._complaint.set_colour(style.BRONZE)

        half = _WIDTH / 2 - 0.02
        for label, action, x, z in (
            (tr("Done"), self._finish, 1, -0.66),
            (tr("Cancel"), on_back, -1, -0.66),
            (tr_in("key", "Space"), partial(self._type, " "), -1, -0.66 + PITCH),
            (tr_in("key", "Delete"), self._delete, 1, -0.66 + PITCH),
        ):
            self.add(Button(label, action, half), (x * _WIDTH / 4, z))
        for row, letters in enumerate(self.keys):
            pitch = _WIDTH / len(letters)
            for column, letter in enumerate(letters):
                key = Button(letter, partial(self._pick, letter), pitch - 0.02)
                self.add(key, ((column + 0.5) * pitch - _WIDTH / 2, 0.03 - row * PITCH))
        self._show()

    def press(self, press: Press) -> None:
        if "type" in press:
            self._type(press.text)
            self.focus(self.widgets[0])
        elif press.button in ("backspace", "face_x"):
            self._delete()
        elif press.button == "start":
            self._finish()
        elif len(press.button) != 1 and press.button != "space":  # those are letters here, not directions
            super().press(press)

    def remark(self, words: str) -> None:
        """Under the text, until that is next changed."""
        self._complaint.set(words)

    def wants_a_capital(self, after: str) -> bool:
        return after[-1:] in ("", " ", "-")

    def complaint(self, name: str) -> str:
        return "" if any(map(str.isalnum, name)) else tr("A name needs at least one letter or digit.")

    def _pick(self, letter: str) -> None:
        self._type(letter if self._untouched or self.wants_a_capital(self._name) else letter.lower())

    def _type(self, text: str) -> None:
        if self._untouched and text.isspace():
            return
        self._name = (("" if self._untouched else self._name) + text)[: self._longest]
        self._untouched = False
        self._show()

    def _delete(self) -> None:
        self._name, self._untouched = self._name[:-1], False
        self._show()

    def _finish(self) -> None:
        if complaint := self.complaint(self._name):
            self._complaint.set(complaint)
            return
        try:
            self._on_done(self._name.strip())
        except InputError as error:
            self._complaint.set(error.reason.sentence())

    def _show(self) -> None:
        self._shown.set(self._name + ("" if self._untouched else "_"))
        self._complaint.set("")


class SentencePage(NamePage):
    """It may be left empty."""

    keys = (*_ROWS[:2], "UVWXYZ'-,.", _ROWS[3])
    longest, text_size, lines = MAX_BLURB_LENGTH, 0.046, 2

    def wants_a_capital(self, after: str) -> bool:
        return after.rstrip()[-1:] in ("", ".")

    def complaint(self, name: str) -> str:
        return ""
