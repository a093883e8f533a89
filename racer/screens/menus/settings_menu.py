"""The settings, from the title or from a paused race. Each change takes effect and is saved at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from racer.screens.menus.controls_menu import ControlsMenu
from racer.screens.stage import Stage
from racer.screens.window import desktop_size, resolutions
from racer.sim.setup import MAX_PLAYERS
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Widget, switch

_WIDTH = 1.7
_TENTHS = [step / 10 for step in range(11)]
_ASSISTS = {
    "steering": ("Steering assist", "Assist", "Keeps you on the road, and leaves the rest to you."),
    "auto_accelerate": ("Auto-accelerate", "Auto", "The kart goes by itself unless you brake."),
}


def assist_rows(stage: Stage, player: int, width: float) -> list[Widget]:
    def change(field: str, on: bool) -> None:
        assists = list(stage.settings.value.assists)
        assists[player] = structs.replace(assists[player], **{field: on})
        stage.change_settings(assists=tuple(assists))

    now = stage.settings.value.assists[player]
    return [
        switch(name if width > 1.0 else short, getattr(now, field), partial(change, field), width, tip)
        for field, (name, short, tip) in _ASSISTS.items()
    ]


class SettingsMenu:
    def __init__(self, stage: Stage, show: Callable[[Page], None], on_done: Callable[[], None]) -> None:
        self._stage, self._show, self._on_done = stage, show, on_done

    def open(self) -> None:
        stage = self._stage
        rows = [
            Button("Picture", self._picture),
            Button("Sound", self._sound),
            Button("Controls", ControlsMenu(stage, self._show, self.open).open),
            Button("Assists", self._assists),
            Button("Comfort", self._comfort),
            Button("Back", self._on_done),
        ]
        self._show(Menu(stage.base, "settings", "Settings", rows, on_back=self._on_done))

    def _picture(self) -> None:
        self._page(
            "picture-settings",
            "Picture",
            self._choice(
                "Quality",
                "quality",
                ("auto", "low", "medium", "high"),
                "Low is quickest. High adds shadows and smooth edges. Auto picks for this machine.",
            ),
            self._switch("Full screen", "full_screen", "F11 does this at any time."),
            self._choice("Window size", "resolution", resolutions(self._stage.base, False), describe=_size),
            self._choice(
                "Full-screen size",
                "full_screen_resolution",
                [None, *resolutions(self._stage.base, True)],
                describe=lambda size: (
                    _size(size) if size else f"Desktop, {_size(desktop_size(self._stage.base))}"
                ),
            ),
            self._switch("Vsync", "vsync", "Stops tearing. A change takes effect when the game next starts."),
            self._scale(
                "Field of view",
                "field_of_view",
                range(62, 110, 4),
                "A wider view feels faster.",
                "{:g}°".format,
            ),
            self._scale(
                "Interface size",
                "interface_size",
                (0.75, 0.85, 1.0, 1.1, 1.25),
                "Only the race's display: place, laps, map and item. Menus keep their size.",
            ),
        )

    def _sound(self) -> None:
        self._page(
            "sound-settings",
            "Sound",
            self._scale("Music", "music_volume", _TENTHS),
            self._scale("Effects", "effects_volume", _TENTHS),
            self._switch("Mute", "muted"),
        )

    def _assists(self, player: int = 0) -> None:
        whose = Choice(
            "Player", range(MAX_PLAYERS), player, self._assists, _WIDTH, describe=lambda n: str(n + 1)
        )
        self._page("assist-settings", "Assists", whose, *assist_rows(self._stage, player, _WIDTH))

    def _comfort(self) -> None:
        self._page(
            "comfort-settings",
            "Comfort",
            self._switch("Reduced motion", "reduced_motion", "No camera shake or kicks, and no speed lines."),
            self._switch("Reduced flashes", "reduced_flashes", "No flashes, blinking or colour fringing."),
            self._switch(
                "Hints", "hints", "Short lessons while you race. Turn them off and on to see them again."
            ),
        )

    def _page(self, page_id: str, title: str, *rows: Widget) -> None:
        back = Button("Back", self.open, _WIDTH)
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
        describe: Callable[[float], str] = "{:.0%}".format,
    ) -> Widget:
        return self._choice(label, field, steps, tip, describe=describe, scale=True)

    def _choice(
        self,
        label: str,
        field: str,
        values: Sequence[Any],
        tip: str = "",
        *,
        describe: Callable[[Any], str] = str.capitalize,
        scale: bool = False,
    ) -> Widget:
        now = getattr(self._stage.settings.value, field)
        return Choice(
            label, values, now, partial(self._change, field), _WIDTH, tip=tip, describe=describe, scale=scale
        )


def _size(size: tuple[int, int]) -> str:
    return f"{size[0]} x {size[1]}"
