"""Rebinding keys and pad buttons."""

from collections.abc import Callable, Mapping
from functools import partial

from racer.input.bindings import DEFAULTS, RESERVED, Layout
from racer.input.press import Press
from racer.language import either, percent, tr, tr_in, tr_later
from racer.screens.menus.pad_setup_menu import PadSetupMenu
from racer.screens.stage import Stage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Field, switch

_WIDTH = 1.7
_LAYOUTS: Mapping[Layout, str] = {
    "keyboard": tr_later("Keyboard"),
    "left": tr_later("Shared keyboard, left"),
    "right": tr_later("Shared keyboard, right"),
    "pad": tr_later("Gamepad"),
}
_ACTIONS = {
    "throttle": tr_later("Accelerate"),
    "brake": tr_later("Brake"),
    "steer_left": tr_later("Steer left"),
    "steer_right": tr_later("Steer right"),
    "drift": tr_later("Hop and drift"),
    "item": tr_later("Use item"),
    "look_back": tr_later("Look back"),
    "rescue": tr_later("Rescue"),
    "record": tr_later("Record"),
    "inspect": tr_later("Rivals' minds"),
    "mute": tr_later("Mute"),
}
_MOVED = tr_later('That was in use, so "{action}" is now on {buttons}.')
_MOVED_OPPOSITE = tr_later('That was in use, so the other player\'s "{action}" is now on {buttons}.')


class ControlsMenu:
    def __init__(self, stage: Stage, show: Callable[[Page], None], on_done: Callable[[], None]) -> None:
        self._stage, self._show, self._on_done = stage, show, on_done

    def open(self) -> None:
        stage = self._stage
        rows = [
            *(Button(tr(name), partial(self._list, layout), _WIDTH) for layout, name in _LAYOUTS.items()),
            Button(
                tr("Set up a gamepad"),
                PadSetupMenu(stage, self._show, self.open).open,
                _WIDTH,
                tip=tr("For a pad, a wheel or pedals that the game does not know."),
            ),
            Choice(
                tr("Stick dead zone"),
                [step / 20 for step in range(9)],
                stage.settings.value.dead_zone,
                lambda share: stage.change_settings(dead_zone=share),
                _WIDTH,
                describe=percent,
                scale=True,
                tip=tr("Raise it if the kart steers by itself."),
            ),
            switch(
                tr("Rumble"), stage.settings.value.rumble, lambda on: stage.change_settings(rumble=on), _WIDTH
            ),
            Button(tr("Back"), self._on_done, _WIDTH),
        ]
        self._show(Menu(stage.base, "controls", tr("Controls"), rows, on_back=self._on_done))

    def _list(self, layout: Layout, focus: str = "", news: str = "") -> None:
        fields = {
            action: Field(
                tr(_ACTIONS[action]),
                self._buttons_of(layout, action),
                partial(self._listen, layout, action),
                _WIDTH,
            )
            for action in DEFAULTS[layout]
        }
        reset = Button(tr("Reset these"), partial(self._reset, layout), _WIDTH)
        rows = [*fields.values(), reset, Button(tr("Back"), self.open, _WIDTH)]
        menu = Menu(self._stage.base, "bindings", tr(_LAYOUTS[layout]), rows, message=news, on_back=self.open)
        menu.focus(fields.get(focus, rows[0]))
        self._show(menu)

    def _listen(self, layout: Layout, action: str) -> None:
        def bind(button: str) -> None:
            bindings = self._stage.devices.bindings
            losers = [each for each in bindings.users_of(layout, button) if each != (layout, action)]
            self._stage.change_settings(bindings=bindings.rebound(layout, action, button))
            self._list(layout, action, "\n".join(self._moved(*each, layout) for each in losers))

        self._show(_Listening(self._stage, layout, action, bind, partial(self._list, layout, action)))

    def _moved(self, within: Layout, action: str, shown: Layout) -> str:
        words = _MOVED if within == shown else _MOVED_OPPOSITE
        return tr(words, action=tr(_ACTIONS[action]), buttons=self._buttons_of(within, action))

    def _buttons_of(self, layout: Layout, action: str) -> str:
        devices = self._stage.devices
        label = devices.pad_label if layout == "pad" else devices.keyboard.label
        labels = [label(button) for button in devices.bindings.of(layout)[action]]
        return either(labels) if labels else tr_in("button", "None")

    def _reset(self, layout: Layout) -> None:
        self._stage.change_settings(bindings=self._stage.devices.bindings.reset(layout))
        self._list(layout)


class _Listening(Menu):
    def __init__(
        self,
        stage: Stage,
        layout: Layout,
        action: str,
        bind: Callable[[str], None],
        cancel: Callable[[], None],
    ) -> None:
        ask = tr("Press a gamepad button, or push a stick.") if layout == "pad" else tr("Press a key.")
        super().__init__(
            stage.base,
            "press-a-button",
            tr(_ACTIONS[action]),
            [Button(tr("Cancel"), cancel)],
            tr("Esc or {start} cancels", start=stage.devices.pad_label("start")),
            message=ask,
            on_back=cancel,
        )
        self._keyboard, self._wants_pad = stage.devices.keyboard, layout == "pad"
        self._bind, self._cancel = bind, cancel

    def press(self, press: Press) -> None:
        if press.button in RESERVED:
            self._cancel()
        elif not press.button or (press.source is self._keyboard) == self._wants_pad:
            super().press(press)
        elif not press.repeated:
            self._bind(press.button)
