"""Something that a person did once, on any device. Screens ask what it means: `if "choose" in press`."""

from dataclasses import dataclass
from typing import Protocol


class Source(Protocol):
    """A keyboard or a gamepad."""

    @property
    def connected(self) -> bool: ...

    def level(self, button: str) -> float:
        """How far it is pushed now, from 0 to 1."""

    def label(self, button: str) -> str: ...

    def rumble(self, strength: float, seconds: float) -> None: ...


@dataclass(frozen=True)
class Press:
    """Beside the actions in `bindings`, it may mean "type", "unplugged", or one of the mouse's:
    "point" (it moved), "click", "release", "right_click", "wheel_up" and "wheel_down".
    """

    actions: frozenset[str]
    source: Source | None = None  # None for the mouse
    button: str = ""
    repeated: bool = False  # a direction that is being held
    text: str = ""  # what was typed
    pointer: tuple[float, float] | None = None  # -1 to 1 across and up the window

    def __contains__(self, action: str) -> bool:
        return action in self.actions

    @property
    def across(self) -> int:
        return ("right" in self) - ("left" in self)

    @property
    def upward(self) -> int:
        return ("up" in self) - ("down" in self)


def meaning(*actions: str) -> Press:
    """A press that nobody made."""
    return Press(frozenset(actions))
