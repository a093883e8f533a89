"""Setting up a gamepad, a wheel or pedals that the game does not know, or has wrong."""

from collections.abc import Callable, Sequence
from functools import partial

from racer.input.joysticks import Joystick
from racer.input.pad_setup import PadSetup
from racer.input.press import Press
from racer.input.wiring import ControlWire
from racer.language import tr, tr_later
from racer.screens.stage import Stage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget

_WIDTH = 1.7
_MOST_LISTED = 8
# What a race and the menus need comes first, so that a simple pad can stop early.
_QUESTIONS = {
    "face_a": tr_later("Press the button for accelerating, and for choosing in menus."),
    "face_b": tr_later("Press the button for braking, and for going back in menus."),
    "lstick_left": tr_later("Steer all the way left, then let go."),
    "lstick_right": tr_later("Steer all the way right, then let go."),
    "lstick_up": tr_later("Push the stick up, then let go."),
    "lstick_down": tr_later("Push the stick down, then let go."),
    "rshoulder": tr_later("Press the button for drifting."),
    "lshoulder": tr_later("Press the button for using an item."),
    "start": tr_later("Press the button for pausing."),
    "rtrigger": tr_later("Press the trigger or pedal for accelerating all the way, then let go."),
    "ltrigger": tr_later("Press the trigger or pedal for braking all the way, then let go."),
    "face_y": tr_later("Press the button for looking back."),
    "back": tr_later("Press the button for a rescue."),
    "face_x": tr_later("Press a second button for drifting."),
    "dpad_up": tr_later("Press up on the D-pad."),
    "dpad_down": tr_later("Press down on the D-pad."),
    "dpad_left": tr_later("Press left on the D-pad."),
    "dpad_right": tr_later("Press right on the D-pad."),
    "rstick": tr_later("Press the button for recording a lap."),
    "lstick": tr_later("Press the button for testing a track in the workshop."),
    "rstick_left": tr_later("Push the right stick left, then let go."),
    "rstick_right": tr_later("Push the right stick right, then let go."),
    "rstick_up": tr_later("Push the right stick up, then let go."),
    "rstick_down": tr_later("Push the right stick down, then let go."),
}


class PadSetupMenu:
    def __init__(self, stage: Stage, show: Callable[[Page], None], on_done: Callable[[], None]) -> None:
        self._stage, self._show, self._on_done = stage, show, on_done

    def open(self) -> None:
        stage = self._stage
        plugged = stage.devices.joysticks.plugged

        def follow_plugs(dt: float) -> None:
            if stage.devices.joysticks.plugged != plugged:
                self.open()

        rows = [*map(self._row_for, plugged[:_MOST_LISTED]), Button(tr("Back"), self._on_done, _WIDTH)]
        message = tr("Choose one that does nothing, or the wrong things.") if plugged else tr("Plug one in.")
        self._show(_Watching(stage, "gamepads", rows, message, "", self._on_done, follow_plugs))

    def _row_for(self, joystick: Joystick) -> Widget:
        if joystick.model in self._stage.settings.value.pad_setups:
            return Field(joystick.name, tr("Set up by you"), partial(self._offer, joystick), _WIDTH)
        state = tr("Ready to play") if joystick.mapping else tr("Not set up")
        return Field(joystick.name, state, partial(self._begin, joystick), _WIDTH)

    def _offer(self, joystick: Joystick) -> None:
        rows = [
            Button(tr("Set up again"), partial(self._begin, joystick), _WIDTH),
            Button(tr("Forget this set-up"), partial(self._keep, joystick, {}), _WIDTH),
            Button(tr("Back"), self.open, _WIDTH),
        ]
        title = tr("Set up a gamepad")
        self._show(Menu(self._stage.base, "gamepad", title, rows, message=joystick.name, on_back=self.open))

    def _begin(self, joystick: Joystick) -> None:
        self._ask(PadSetup(joystick, list(_QUESTIONS)))

    def _ask(self, setup: PadSetup) -> None:
        stage, joystick, asking = self._stage, setup.joystick, (setup.listening, len(setup.wanted))

        def listen(dt: float) -> None:
            setup.update(dt)
            if joystick not in stage.devices.joysticks.plugged:
                self.open()
            elif (setup.listening, len(setup.wanted)) != asking:
                self._ask(setup)

        def finish() -> None:
            if setup.wiring:
                self._keep(joystick, setup.wiring)
            else:
                self.open()

        cancel = Button(tr("Cancel"), self.open, _WIDTH)
        if not setup.wanted:
            finish()
        elif not setup.listening:
            message = tr("Let go of every button, stick and pedal.")
            self._show(_Watching(stage, "let-go", [cancel], message, "", self.open, listen, joystick))
        else:
            rows = [Button(tr("Skip"), setup.skip, _WIDTH), Button(tr("Finish now"), finish, _WIDTH), cancel]
            message = tr(_QUESTIONS[setup.wanted[0]])
            footer = tr(
                "{number} of {count}. A button that you have already used skips.",
                number=len(_QUESTIONS) - len(setup.wanted) + 1,
                count=len(_QUESTIONS),
            )
            self._show(
                _Watching(stage, "gamepad-question", rows, message, footer, self.open, listen, joystick)
            )

    def _keep(self, joystick: Joystick, wiring: dict[str, ControlWire]) -> None:
        """An empty wiring forgets the set-up."""
        setup = {button: (wire.control, wire.start, wire.end) for button, wire in wiring.items()}
        setups = self._stage.settings.value.pad_setups | {joystick.model: setup}
        self._stage.change_settings(pad_setups={model: each for model, each in setups.items() if each})
        self.open()


class _Watching(Menu):
    """A page that looks at the devices once a frame, and is deaf to the one that is being set up."""

    def __init__(
        self,
        stage: Stage,
        page_id: str,
        rows: Sequence[Widget],
        message: str,
        footer: str,
        on_back: Callable[[], None],
        watch: Callable[[float], None],
        deaf_to: Joystick | None = None,
    ) -> None:
        title = tr("Set up a gamepad")
        super().__init__(stage.base, page_id, title, rows, footer, message=message, on_back=on_back)
        self._watch = watch
        self._unheard = [pad for pad in stage.devices.pads if deaf_to and pad.joystick is deaf_to]

    def press(self, press: Press) -> None:
        if press.source not in self._unheard:
            super().press(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._watch(dt)
