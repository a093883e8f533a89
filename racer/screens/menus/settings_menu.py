"""The settings, from the title or from a paused race. Each change takes effect and is saved at once."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from racer.controls import MAX_LOCAL_PLAYERS
from racer.language import LANGUAGES, language_in_use, percent, tr, tr_in, tr_later
from racer.screens.languages import system_language
from racer.screens.menus.controls_menu import ControlsMenu
from racer.screens.stage import Stage
from racer.screens.window import desktop_size, full_screen_sizes, suited_size, window_sizes
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Field, Widget, switch
from racer.view import style
from racer.view.colours import PALETTES
from racer.view.palette_sample import make_palette_sample
from racer.view.symbols import TICK, make_shape

_WIDTH = 1.7
_SAMPLE_WIDTH, _SAMPLE_Z = 1.86, -0.62
_TENTHS = [step / 10 for step in range(11)]
_QUALITIES = {
    "auto": tr_later("Auto"),
    "low": tr_later("Low"),
    "medium": tr_later("Medium"),
    "high": tr_later("High"),
}


def assist_rows(stage: Stage, player: int, width: float) -> list[Widget]:
    def change(field: str, on: bool) -> None:
        household = stage.household
        household.change_assists(player, structs.replace(household.assists[player], **{field: on}))

    def row(field: str, name: str, short: str, tip: str) -> Widget:
        on = getattr(stage.household.assists[player], field)
        return switch(name if width > 1.0 else short, on, partial(change, field), width, tip)

    return [
        row(
            "steering",
            tr("Steering assist"),
            tr_in("short for Steering assist", "Assist"),
            tr("Keeps you on the road. Steer a little yourself, or it takes things slowly."),
        ),
        row(
            "auto_accelerate",
            tr("Auto-accelerate"),
            tr_in("short for Auto-accelerate", "Auto"),
            tr("The kart goes by itself unless you brake."),
        ),
    ]


class SettingsMenu:
    def __init__(self, stage: Stage, show: Callable[[Page], None], on_done: Callable[[], None]) -> None:
        self._stage, self._show, self._on_done = stage, show, on_done

    def open(self) -> None:
        stage = self._stage
        rows = [
            Button(tr("Picture"), self._picture),
            Button(tr("Sound"), self._sound),
            Button(tr("Controls"), ControlsMenu(stage, self._show, self.open).open),
            Button(tr("Assists"), self._assists),
            Button(tr("Comfort"), self._comfort),
            Button(tr("Colours"), self._colours),
            Field(tr("Language"), LANGUAGES[language_in_use()], self._languages),
            Button(tr("Back"), self._on_done),
        ]
        self._show(Menu(stage.base, "settings", tr("Settings"), rows, on_back=self._on_done))

    def _picture(self) -> None:
        self._page(
            "picture-settings",
            tr("Picture"),
            self._choice(
                tr("Quality"),
                "quality",
                list(_QUALITIES),
                tr("Low is quickest. High adds shadows and smooth edges. Auto picks for this machine."),
                describe=lambda quality: tr(_QUALITIES[quality]),
            ),
            self._scale(
                tr("Render scale"),
                "render_scale",
                _TENTHS[5:],
                tr("Lower is quicker, and softer. The race's display and the menus stay sharp."),
            ),
            self._choice(
                tr("Keep it smooth"),
                "held_rate",
                (None, 30, 45, 60, 75, 90, 120, 144),
                tr("Softens the picture when that keeps up the frame rate, and sharpens it again after."),
                describe=lambda rate: tr("{limit} a second", limit=rate) if rate else tr("Off"),
            ),
            self._switch(tr("Full screen"), "full_screen", _full_screen_tip()),
            *self._size_rows(),
            self._switch(
                tr("Vsync"), "vsync", tr("Stops tearing. A change takes effect when the game next starts.")
            ),
            self._choice(
                tr("Frame limit"),
                "frame_limit",
                (None, 30, 60, 75, 90, 120, 144, 165, 240, 360),
                tr("Lower runs cooler. Auto keeps to the display's rate while vsync is on."),
                describe=lambda limit: tr("{limit} a second", limit=limit) if limit else tr("Auto"),
            ),
            self._scale(
                tr("Field of view"),
                "field_of_view",
                range(62, 110, 4),
                tr("A wider view feels faster."),
                lambda degrees: tr("{value:g}°", value=degrees),
            ),
            self._scale(
                tr("Interface size"),
                "interface_size",
                (0.75, 0.85, 1.0, 1.1, 1.25),
                tr("The race's display and the menus. A menu grows only as far as it has room."),
            ),
        )

    def _size_rows(self) -> list[Widget]:
        pipe = self._stage.base.pipe
        suited = tr("Auto, {size}", size=_size(suited_size(pipe)))
        desktop = tr("Desktop, {size}", size=_size(desktop_size(pipe)))
        tip = tr("In points, as this Mac's display settings count them.") if sys.platform == "darwin" else ""

        def row(label: str, field: str, sizes: list[tuple[int, int]], unset: str) -> Widget:
            return self._choice(
                label, field, [None, *sizes], tip, describe=lambda size: _size(size) if size else unset
            )

        rows = [row(tr("Window size"), "resolution", window_sizes(pipe), suited)]
        if modes := full_screen_sizes(pipe):
            rows.append(row(tr("Full-screen size"), "full_screen_resolution", modes, desktop))
        return rows

    def _colours(self) -> None:
        def change(name: str) -> None:
            self._change("palette", name)
            self._colours()

        row = Choice(
            tr("Palette"),
            list(PALETTES),
            self._stage.settings.value.palette,
            change,
            _WIDTH,
            tip=tr("For colour blindness. It changes the crews' paint and the sparks of a drift."),
            describe=lambda name: tr(PALETTES[name].title),
        )
        back = Button(tr("Back"), self.open, _WIDTH)
        page = Menu(self._stage.base, "colour-settings", tr("Colours"), [row, back], on_back=self.open)
        make_palette_sample(page.root, _SAMPLE_WIDTH).set_z(_SAMPLE_Z)
        page.reach = Page.reach
        self._show(page)

    def _languages(self) -> None:
        """Each is named in itself, so that anybody can find their own from any other."""

        def choose(code: str) -> None:
            self._change("language", code)
            self._languages()

        names = {"": tr("As the system: {language}", language=LANGUAGES[system_language()]), **LANGUAGES}
        rows = {code: Button(name, partial(choose, code), _WIDTH) for code, name in names.items()}
        chosen = rows.get(self._stage.settings.value.language, rows[""])
        make_shape(chosen.face, TICK, 0.06, (0.09 - _WIDTH / 2, 0.0), style.PINK)
        page = Menu(
            self._stage.base,
            "language-settings",
            tr("Language"),
            [*rows.values(), Button(tr("Back"), self.open, _WIDTH)],
            tr("Every language but English is model-translated, and may have mistakes."),
            on_back=self.open,
        )
        page.focus(chosen)
        self._show(page)

    def _sound(self) -> None:
        self._page(
            "sound-settings",
            tr("Sound"),
            self._scale(tr("Music"), "music_volume", _TENTHS),
            self._scale(tr("Effects"), "effects_volume", _TENTHS),
            self._switch(tr("Mute"), "muted"),
        )

    def _assists(self, player: int = 0) -> None:
        whose = Choice(
            tr("Player"),
            range(MAX_LOCAL_PLAYERS),
            player,
            self._assists,
            _WIDTH,
            describe=lambda n: str(n + 1),
            tip=tr("Players 2 to 4 are those who join you on a split screen."),
        )
        self._page("assist-settings", tr("Assists"), whose, *assist_rows(self._stage, player, _WIDTH))

    def _comfort(self) -> None:
        self._page(
            "comfort-settings",
            tr("Comfort"),
            self._switch(
                tr("Reduced motion"), "reduced_motion", tr("No camera shake or kicks, and no speed lines.")
            ),
            self._switch(
                tr("Reduced flashes"), "reduced_flashes", tr("No flashes, blinking or colour fringing.")
            ),
            self._switch(
                tr("Hints"),
                "hints",
                tr("Short lessons while you race. Turn them off and on to see them again."),
            ),
            self._switch(tr("Flights"), "flights", tr("A look at the track and the grid before a race.")),
        )

    def _page(self, page_id: str, title: str, *rows: Widget) -> None:
        back = Button(tr("Back"), self.open, _WIDTH)
        self._show(Menu(self._stage.base, page_id, title, [*rows, back], on_back=self.open))

    def _change(self, field: str, value: object) -> None:
        self._stage.change_settings(**{field: value})
        if field == "hints":
            self._stage.profile.change(hints_done=())

    def _switch(self, label: str, field: str, tip: str = "") -> Widget:
        return switch(
            label, getattr(self._stage.settings.value, field), partial(self._change, field), _WIDTH, tip
        )

    def _scale(
        self,
        label: str,
        field: str,
        steps: Sequence[float],
        tip: str = "",
        describe: Callable[[float], str] = percent,
    ) -> Widget:
        return self._choice(label, field, steps, tip, describe=describe, scale=True)

    def _choice(
        self,
        label: str,
        field: str,
        values: Sequence[Any],
        tip: str = "",
        *,
        describe: Callable[[Any], str],
        scale: bool = False,
    ) -> Widget:
        now = getattr(self._stage.settings.value, field)
        return Choice(
            label, values, now, partial(self._change, field), _WIDTH, tip=tip, describe=describe, scale=scale
        )


def _full_screen_tip() -> str:
    if sys.platform == "darwin":  # where F11 shows the desktop
        return tr("Option and Return do this at any time.")
    return tr("F11, or Alt and Enter, does this at any time.")


def _size(size: tuple[int, int]) -> str:
    return tr("{width} x {height}", width=size[0], height=size[1])
