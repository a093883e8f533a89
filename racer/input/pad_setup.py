"""Learns a device's wiring from somebody who pushes each control in turn, and lets it go."""

from collections.abc import Sequence

from racer.input.joysticks import Joystick
from racer.input.wiring import ControlWire, is_axis

_LET_GO_S = 1.5
_JITTER = 0.05
_PUSHED_ABOVE, _BACK_WITHIN = 0.45, 0.2


class PadSetup:
    def __init__(self, joystick: Joystick, buttons: Sequence[str]) -> None:
        self.joystick = joystick
        self.wiring: dict[str, ControlWire] = {}
        self.wanted = list(buttons)  # the first is being asked for
        self._waiting_s = _LET_GO_S
        self._starts: dict[str, float] = {}
        self._pushes: dict[
            str, ControlWire
        ] = {}  # each control that is being pushed, to the furthest it has been
        self._spent: set[str] = set()  # still pushed from an earlier answer

    @property
    def listening(self) -> bool:
        """It first waits until the device has lain still, since it must see where each control rests."""
        return self._waiting_s <= 0.0

    def skip(self) -> None:
        del self.wanted[:1]
        self._spent, self._pushes = self._spent | self._pushes.keys(), {}

    def update(self, dt: float) -> None:
        """Call once a frame. A control that is already wired skips the question."""
        if not self.listening:
            values, earlier = self.joystick.values, self.joystick.earlier
            moved = any(
                abs(value - earlier.get(control, value)) > _JITTER for control, value in values.items()
            )
            self._waiting_s = _LET_GO_S if moved else self._waiting_s - dt
            self._starts = {control: value if is_axis(control) else 0.0 for control, value in values.items()}
            self._spent = {control for control, value in values.items() if value != self._starts[control]}
            return
        done = [push for control, value in self.joystick.changes if (push := self._follow(control, value))]
        if done and self.wanted:
            # A trigger may be both an axis and a button, and a stick may be pushed a little askew.
            wire = max(done, key=lambda push: (is_axis(push.control), abs(push.end - push.start)))
            if not any(
                old.control == wire.control and old.travel(wire.end) > 0 for old in self.wiring.values()
            ):
                self.wiring[self.wanted[0]] = wire
            self.skip()

    def _follow(self, control: str, value: float) -> ControlWire | None:
        """The push that this ends, if it is the biggest of those under way."""
        start = self._starts.setdefault(control, value)
        push = self._pushes.get(control)
        if abs(value - start) < _BACK_WITHIN or (push and push.travel(value) < 0):
            self._spent.discard(control)
            self._pushes.pop(control, None)
            others = [
                abs(other.end - other.start) for other in self._pushes.values() if is_axis(other.control)
            ]
            return push if push and abs(push.end - start) >= max(others, default=0.0) else None
        further = push.travel(value) > 1 if push else abs(value - start) > _PUSHED_ABOVE
        if further and control not in self._spent:
            self._pushes[control] = ControlWire(control, start, value)
        return None
