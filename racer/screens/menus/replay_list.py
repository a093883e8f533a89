"""The replays in the user's folder, newest first, to watch or delete."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from racer.files import InputError, deleted_folder, plain_text, set_aside
from racer.language import date_and_time, tr, tr_count, tr_later, tr_name
from racer.replay.replay_file import Label, load_replay, read_label, replays_folder
from racer.screens.menus.page_screen import PageScreen
from racer.screens.stage import Screen, Stage
from racer.screens.theatre.replay_screen import ReplayScreen
from racer.ui.kit.menu import Menu, deletion
from racer.ui.kit.page import Page, add_card, add_note, add_title, add_veil
from racer.ui.kit.widgets import PITCH, Button, Choice, Widget
from racer.view import style

_ROWS = 7
_WIDTH, _DELETE_WIDTH, _GAP = 2.36, 0.32, 0.03
_ROW_WIDTH = _WIDTH - _DELETE_WIDTH - _GAP
_TOP = 0.45
_WATCH = tr_later("Watch {karts} over {laps}")
_WATCH_EARLIER = tr_later("Watch {karts} over {laps}, just as they raced under earlier rules")
_WATCH_BATTLE = tr_later("Watch a paint battle of {minutes}, with {karts} in {crews}")


def saved_replays() -> list[tuple[Path, float]]:
    """Each with the time at which it was saved."""
    found = []
    for path in replays_folder().glob("*.replay"):
        with suppress(OSError):
            found.append((path, path.stat().st_mtime))
    return sorted(found, key=lambda each: each[::-1], reverse=True)


def _name_of(path: Path) -> str:
    """The game numbers those of each place. A file that somebody has named keeps their words."""
    numbered = re.fullmatch(r".+-(\d{4,9})", path.stem)
    return tr("Replay {number}", number=int(numbered[1])) if numbered else plain_text(path.stem)


def _described(label: Label) -> str:
    karts = tr_count("{count} kart", "{count} karts", label.karts)
    if label.minutes is None:
        laps = tr_count("{count} lap", "{count} laps", label.laps)
        return tr(_WATCH_EARLIER if label.earlier_rules else _WATCH, karts=karts, laps=laps)
    return tr(
        _WATCH_BATTLE,
        karts=karts,
        crews=tr_count("{count} crew", "{count} crews", label.crews),
        minutes=tr_count("{count} minute", "{count} minutes", label.minutes),
    )


class ReplayListScreen(PageScreen):
    def __init__(self, stage: Stage, on_leave: Callable[[], None], at: int = 0) -> None:
        """`at` is the place in the list of the replay to start on."""
        super().__init__(stage)
        self._leave = on_leave
        self._list(at)

    def _list(self, at: int, turning: bool = False) -> None:
        base, replays = self.stage.base, saved_replays()
        if not replays:
            rows = [Button(tr("Back"), self._leave)]
            message = tr("There are none yet. Choose Save replay at the end of a race.")
            self.show(Menu(base, "no-replays", tr("Replays"), rows, message=message, on_back=self._leave))
            return
        at = min(at, len(replays) - 1)
        first = at - at % _ROWS
        page = Page(base, "replays", self._leave)
        add_veil(page.root)
        add_card(page.root, _WIDTH + 0.14, 1.76)
        add_title(page.root, tr("Replays"), 0.68)
        page.tip = add_note(page.root, "", (0.0, _TOP - PITCH * _ROWS - 0.01), _WIDTH, 0.042, lines=2)
        for number, (path, saved_at) in enumerate(replays[first : first + _ROWS], start=first):
            z = _TOP - PITCH * (number - first)
            row = page.add(self._row(path, saved_at, number), ((_ROW_WIDTH - _WIDTH) / 2, z))
            delete = Button(tr("Delete"), partial(self._ask_to_delete, path, number), _DELETE_WIDTH)
            page.add(delete, ((_WIDTH - _DELETE_WIDTH) / 2, z))
            if number == at:
                page.focus(row)

        starts, bottom = range(0, len(replays), _ROWS), _TOP - PITCH * (_ROWS + 1.65)
        if len(starts) > 1:
            pages = Choice(
                tr("Page"),
                starts,
                first,
                partial(self._list, turning=True),
                _ROW_WIDTH / 2,
                describe=lambda start: tr("{page} of {pages}", page=start // _ROWS + 1, pages=len(starts)),
            )
            page.add(pages, (0.0, bottom + PITCH / 2))
            if turning:
                page.focus(pages)
        page.add(Button(tr("Back"), self._leave, _ROW_WIDTH / 2), (0.0, bottom - PITCH / 2))
        self.show(page)

    def _row(self, path: Path, saved_at: float, number: int) -> Widget:
        earlier_rules = False
        try:
            label = read_label(path)
        except InputError as error:
            track = tr("Cannot be opened")
            # Translators: the cause is such as "is damaged". A colon before it suits any cause.
            tip = tr("It {cause}", cause=error.reason.translated()[:100])
        else:
            track, earlier_rules = tr_name(label.ground_name), label.earlier_rules
            tip = _described(label)
        row = Widget(_ROW_WIDTH, action=partial(self._watch, path, number), tip=tip)
        edge = _ROW_WIDTH / 2 - 0.05
        row.add_text(plain_text(track), (-edge, 0.0), align=style.LEFT, room=0.68)
        x, lift = 0.73 - edge, 0.021 * earlier_rules
        row.add_text(_name_of(path), (x, lift), size=0.044, align=style.LEFT, room=0.66)
        if earlier_rules:
            row.add_text(tr("Earlier rules"), (x, -0.025), size=0.036, align=style.LEFT, room=0.66)
        row.add_text(
            date_and_time(datetime.fromtimestamp(saved_at)),
            (edge, 0.0),
            size=0.044,
            align=style.RIGHT,
            room=0.48,
        )
        return row

    def _watch(self, path: Path, number: int) -> None:
        stage = self.stage
        listing = partial(ReplayListScreen, stage, self._leave, number)

        def watching() -> Screen:
            try:
                return ReplayScreen(stage, load_replay(path), on_leave=lambda: stage.go(listing))
            except InputError as error:
                stage.say(error)
                return listing()

        stage.go(watching, _name_of(path))

    def _ask_to_delete(self, path: Path, number: int) -> None:
        def delete() -> None:
            set_aside(path, deleted_folder(), path.stem)
            self._list(number)

        self.show(deletion(self.stage.base, "replay", _name_of(path), delete, partial(self._list, number)))
