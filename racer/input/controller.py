"""What one player holds, as a driver: a pad, the keyboard, half of it, or all of them at once."""

from racer.controls import Controls, axis
from racer.input.bindings import Bindings, Layout
from racer.input.press import Press, Source
from racer.language import tr
from racer.sim.state import RaceState

_ON_ABOVE = 0.4  # for a trigger or a stick that is bound to an on-or-off action
_RESTING_FINGER = 0.15  # on the brake trigger, which must not cancel the throttle
_STEERING_CURVE = 1.35  # finer near the middle of a stick; a key is unaffected
_DRIVING = ("throttle", "brake", "steer_left", "steer_right", "drift", "item", "look_back", "rescue")


class Controller:
    def __init__(
        self, name: str, bindings: Bindings, source: Source, layout: Layout, number: int = 0
    ) -> None:
        """`name` is a message marked with `tr_later`, which may have the field `{number}`."""
        self._name, self._number = name, number
        self.parts: dict[Source, Layout] = {source: layout}
        self.in_hand = source  # the part that was used last
        self._bindings = bindings
        self._tapped: set[str] = set()  # pressed since the last tick, so even the shortest tap counts
        self._sent: set[str] = set()

    @property
    def name(self) -> str:
        return tr(self._name, number=self._number)

    def own(self, press: Press) -> Press:
        """The press as this player's buttons mean it, which is nothing if it was someone else's."""
        if press.source is None or press.source not in self.parts:
            return Press(frozenset())
        actions = self._bindings.actions(self.parts[press.source], press.button)
        return Press(actions & press.actions if press.repeated else actions, press.source, press.button)

    def notice(self, press: Press) -> None:
        if press.source and (actions := self.own(press).actions):
            self.in_hand = press.source
            self._tapped |= actions

    def forget_taps(self) -> None:
        """So that presses made in a menu do not reach the kart."""
        self._tapped.clear()

    def level(self, action: str) -> float:
        """How hard an action is being asked for now, from 0 to 1."""
        return max(
            (
                source.level(button)
                for source, layout in self.parts.items()
                for button in self._bindings.of(layout).get(action, ())
            ),
            default=0.0,
        )

    @property
    def connected(self) -> bool:
        return any(source.connected for source in self.parts)

    @property
    def labels(self) -> dict[str, str]:
        """What each action's first button is called on the device in hand."""
        layout = self._bindings.of(self.parts[self.in_hand])
        return {
            action: self.in_hand.label(buttons[0]) if buttons else "-" for action, buttons in layout.items()
        }

    def drive(self, state: RaceState, kart: int) -> Controls:
        levels = {action: self.level(action) or float(action in self._tapped) for action in _DRIVING}
        # A button let go and pressed again between two ticks has to come up for one of them.
        pressed_again = self._tapped & self._sent & {"drift", "item"}
        down = {action for action, level in levels.items() if level > _ON_ABOVE} - pressed_again
        self._tapped, self._sent = pressed_again, down
        return Controls(
            steer=axis(levels["steer_right"] ** _STEERING_CURVE - levels["steer_left"] ** _STEERING_CURVE),
            throttle=axis(-levels["brake"] if levels["brake"] > _RESTING_FINGER else levels["throttle"]),
            drift="drift" in down,
            item="item" in down,
            look_back="look_back" in down,
            rescue="rescue" in down,
        )
