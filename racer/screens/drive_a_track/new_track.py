"""The track that a loop has just made, seen from above. However the player leaves, it is saved."""

import time
from collections.abc import Callable
from typing import NamedTuple

from racer.causes import Cause
from racer.files import InputError
from racer.input.press import Press
from racer.language import numeral, tr, tr_count
from racer.screens.stage import Stage
from racer.sim.setup import RaceSetup
from racer.track import library
from racer.track.building.bridges import crossings
from racer.track.driven import DrivenTrack
from racer.track.driven.files import save_driven_track
from racer.track.driven.names import suggested_name
from racer.track.track import Track
from racer.ui.kit.page import Page, add_card, add_note
from racer.ui.kit.widgets import Button
from racer.ui.workshop.name_page import NamePage
from racer.view import style
from racer.view.colours import PAINT
from racer.view.open_land.hud import add_map
from racer.view.open_land.reveal import Reveal

_CARD_WIDTH, _CARD_HEIGHT, _MARGIN = 0.86, 1.66, 0.06
_HANDS_OFF_S = 0.5  # before there are buttons: the player is still driving, and drifting is also choosing
_LONGEST_FRAME_S = 0.25


class NewTrackExits(NamedTuple):
    race: Callable[[library.Entry], None]
    edit: Callable[[library.Entry], None]
    drive_another: Callable[[], None]
    leave: Callable[[], None]


class NewTrackScreen:
    def __init__(self, stage: Stage, driven: DrivenTrack, driven_by: RaceSetup, exits: NewTrackExits) -> None:
        self._stage, self._exits = stage, exits
        self._driven = driven = driven.named(library.free_name(suggested_name(driven.track)))
        self._entry: library.Entry | None = None
        entrant = driven_by.roster[0]
        self._notes = {
            "animal": entrant.animal,
            "kart": entrant.kart,
            "speed_class": f"{driven_by.rules.speed_class:g}",
        }
        world, still = stage.world_of(driven.track), stage.view_options.reduced_motion
        self._reveal = Reveal(
            stage.base, stage.renderer, world, driven.track, driven.lap, PAINT[entrant.colour], still
        )
        self._buttons_due = time.monotonic() + _HANDS_OFF_S
        self._page = Page(stage.base, "track-reveal")

    def update(self, dt: float) -> None:
        dt = min(dt, _LONGEST_FRAME_S)
        if not self._page.widgets and time.monotonic() > self._buttons_due:
            self._show(self._card())
        self._reveal.update(dt, _CARD_WIDTH + 2 * _MARGIN)
        self._stage.audio.music.play(self._driven.track.design.theme)
        self._page.update(dt)

    def press(self, press: Press) -> None:
        self._page.press(press)

    def lose_focus(self) -> None:
        """It waits by itself."""

    def close(self) -> None:
        self._page.destroy()
        self._reveal.destroy()
        if self._entry is None:
            try:
                self._stage.say(Cause("{track} is saved with your tracks.", track=self._saved().track.name))
            except InputError as error:
                self._stage.say(error)

    def _saved(self) -> library.Entry:
        self._entry = self._entry or save_driven_track(self._driven, "player", self._notes)
        return self._entry

    def _show(self, page: Page) -> None:
        self._page.destroy()
        self._page = page

    def _card(self) -> Page:
        track, exits = self._driven.track, self._exits
        page = Page(self._stage.base, "your-track", exits.leave)
        card = page.edge(1).attach_new_node("card")
        card.set_x(-_CARD_WIDTH / 2 - _MARGIN)
        add_card(card, _CARD_WIDTH, _CARD_HEIGHT)
        width = _CARD_WIDTH - 2 * _MARGIN
        style.make_text(card, track.name, 0.1, (0.0, 0.68), style.GOLD, style.CENTRE, max_width=width)
        add_note(card, "  ·  ".join(_facts(track)), (0.0, 0.595), _CARD_WIDTH, 0.04, lines=1)
        add_map(card, track.lap, 0.56, (0.0, 0.22))
        rows = [
            Button(tr("Race it"), lambda: exits.race(self._saved()), width),
            Button(tr("Edit it"), lambda: exits.edit(self._saved()), width),
            Button(tr("Change its name"), self._ask_name, width),
            Button(tr("Drive another"), exits.drive_another, width),
            Button(tr("Back"), exits.leave, width),
        ]
        page.add_column(rows, (0.0, -0.14), card)
        return page

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            library.check_name(name)
            self._driven = self._driven.named(name)
            back()

        def back() -> None:
            self._show(self._card())

        self._show(NamePage(self._stage.base, tr("Name your track"), self._driven.track.name, rename, back))


def _facts(track: Track) -> list[str]:
    facts = [tr("{metres} m", metres=numeral(track.length, ",.0f"))]
    if bridges := len(crossings(track.lap.centre, track.lap.spacing)):
        facts.append(tr_count("{count} bridge", "{count} bridges", bridges))
    if jumps := len(track.design.ramps):
        facts.append(tr_count("{count} jump", "{count} jumps", jumps))
    if pads := len(track.design.pads):
        facts.append(tr_count("{count} pad", "{count} pads", pads))
    return facts
