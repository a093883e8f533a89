"""The tool in the player's hand: the handle under the cursor, and whatever has been taken hold of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

import numpy as np

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.geometry import Floats
from racer.screens.workshop.cursor import Cursor
from racer.screens.workshop.tools import Hold, Pull, Tool, Work
from racer.track.editing.history import History
from racer.view import style
from racer.view.plan.badges import draw_handles
from racer.view.plan.camera import PlanCamera
from racer.view.plan.canvas import Canvas

# All on screen.
_HANDLES_APART, _READINGS_APART = 0.1, 0.15
_REACH = {"mouse": 0.03, "keyboard": 0.036, "pad": 0.04}
_DRAG_A_STEP = 0.025
_ONLY_A_CLICK = 0.008


@dataclass
class Bench(Generic[Work]):
    """Everything that an editor keeps while the player is away driving."""

    history: History[Work]
    camera: PlanCamera = field(default_factory=PlanCamera)
    tool: int = 0


@dataclass
class _Grip(Generic[Work]):
    hold: Hold[Work]
    handle: Any  # None for something new
    start: Floats  # where the cursor was
    shown: Work
    steps: int = 0
    shown_for: object = None


class Hand(Generic[Work]):
    """Nothing reaches the history until it is let go. Anything that edits may raise `Refused`."""

    def __init__(self, bench: Bench[Work], tools: Sequence[Tool[Work, Any]], cursor: Cursor) -> None:
        self.tools = tools
        self._bench, self._history, self._camera, self._cursor = bench, bench.history, bench.camera, cursor
        self._grip: _Grip[Work] | None = None
        self._handles: tuple[Sequence[Any], Floats] = (), np.zeros((0, 2))
        self._handles_for: object = None

    @property
    def tool(self) -> Tool[Work, Any]:
        return self.tools[self._bench.tool]

    @property
    def holding(self) -> bool:
        return self._grip is not None

    @property
    def shown(self) -> Work:
        """The work as it would be if the hand let go now."""
        return self._grip.shown if self._grip else self._history.now

    @property
    def at(self) -> Floats:
        """The ground that is being worked on."""
        return self._grip.hold.at + self._pull(self._grip, False).by if self._grip else self._cursor.at

    @property
    def unmoved(self) -> bool:
        """Whether it holds something that was there before, and has hardly moved it."""
        grip = self._grip
        if grip is None or grip.handle is None:
            return False
        return bool(np.linalg.norm(self._cursor.at - grip.start) * self._camera.scale < _ONLY_A_CLICK)

    @property
    def handle(self) -> Any:  # noqa: ANN401
        """The one under the cursor, or None."""
        return None if (hovered := self.hovered()) is None else self._find_handles()[0][hovered]

    @property
    def can_make(self) -> bool:
        """Whether the tool would make something new where the cursor is."""
        free = self.tool.on_road and self.hovered() is None
        return bool(free) and self.tool.metres_off(self._history.now, self._cursor.at) < self._reach_m

    def hovered(self) -> int | None:
        apart = np.linalg.norm(self._find_handles()[1] - self._cursor.at, axis=1)
        return int(apart.argmin()) if len(apart) and apart.min() < self._reach_m else None

    def take_hold(self) -> bool:
        """Whether there was anything under the cursor for this tool."""
        tool, work, cursor, hovered = self.tool, self._history.now, self._cursor, self.hovered()
        handles, places = self._find_handles()
        if hovered is not None:
            hold = tool.take(work, handles[hovered], places[hovered], self._spacing)
        elif self.can_make:
            hold = tool.make(work, cursor.at, self._spacing)
        else:
            return False
        if cursor.device != "mouse":
            cursor.jump_to(hold.at)
        play_interface_sound(Cue.MENU_MOVE)
        self._grip = _Grip(hold, None if hovered is None else handles[hovered], cursor.at, work)
        if hold.placed and cursor.device != "mouse":
            self.let_go()
        return True

    def turn(self, steps: int) -> None:
        if self._grip:
            self._grip.steps += steps

    def follow(self) -> None:
        """Call once a frame, so that however many moves there were, the work is made again only once."""
        grip, cursor = self._grip, self._cursor
        if grip is None:
            return
        if cursor.device == "mouse":
            grip.steps = round((cursor.at[1] - grip.start[1]) * self._camera.scale / _DRAG_A_STEP)
        pull = self._pull(grip, done=False)
        if grip.shown_for != (asked := (*pull.by.tolist(), pull.steps)):
            self._grip = None  # so that a refusal leaves the hand empty
            grip.shown, grip.shown_for = grip.hold.pulled(pull), asked
            self._grip = grip

    def let_go(self) -> None:
        self.follow()
        grip, self._grip = self._grip, None
        if grip:
            self._history.do(grip.hold.pulled(self._pull(grip, done=True)))
            play_interface_sound(Cue.MENU_CHOOSE)

    def put_back(self) -> None:
        grip, self._grip = self._grip, None
        if grip and self._cursor.device != "mouse":
            self._cursor.jump_to(grip.start)

    def delete(self) -> None:
        if (handle := self.handle) is not None:
            self._history.do(self.tool.remove(self._history.now, handle, self._spacing))
            play_interface_sound(Cue.HAZARD_GONE)

    def hop(self, step: int) -> None:
        """To the handle so many on from the one under the cursor, or else to the nearest."""
        places = self._find_handles()[1]
        if len(places):
            places = places[np.sort(np.unique(places, axis=0, return_index=True)[1])]  # two may share a place
            nearest = int(np.linalg.norm(places - self._cursor.at, axis=1).argmin())
            self._cursor.jump_to(places[(nearest + step * (self.hovered() is not None)) % len(places)])
            play_interface_sound(Cue.MENU_MOVE)

    def draw_handles(self, canvas: Canvas) -> None:
        tool = self.tool
        handles, places = tool.handles(self.shown, self._spacing) if self._grip else self._find_handles()
        screen = self._camera.to_screen(places)
        seen = np.flatnonzero(self._camera.window.holds(screen))
        if tool.marks_its_own:
            canvas.discs(screen[seen], 0.035, style.WHITE, hole=0.028)
        else:
            draw_handles(canvas, screen[seen], 0.012, style.WHITE)
        labelled = [self._camera.to_screen(self.at)] if self._grip and tool.turns_a_value else []
        for index in seen.tolist():
            reading = tool.reading(self.shown, handles[index])
            if reading and all(np.abs(screen[index] - other).max() > _READINGS_APART for other in labelled):
                labelled.append(screen[index])
                canvas.label(reading, screen[index] + (0.0, 0.045 + 0.02 * tool.marks_its_own))

    def draw_cursor(self, canvas: Canvas) -> None:
        handles, places = self._find_handles()
        handle, at, colour = None, None, style.GOLD
        if self._grip:
            handle, at, colour = self._grip.handle, self._camera.to_screen(self.at), style.PINK
        elif (hovered := self.hovered()) is not None:
            handle, at = handles[hovered], self._camera.to_screen(places[hovered])
        if at is not None:
            if self.tool.marks_its_own:
                canvas.discs(at, 0.04, colour, hole=0.028)
            else:
                draw_handles(canvas, at, 0.02, colour)
            if handle is not None and self.tool.turns_a_value:
                canvas.label(
                    self.tool.reading(self.shown, handle), at + np.array([0.0, 0.11]), style.GOLD, 0.07
                )
        if self._cursor.device != "mouse":
            middle = self._camera.to_screen(self._cursor.at)
            canvas.discs(middle, 0.056, style.INK, hole=0.038)
            canvas.discs(middle, 0.052, colour, hole=0.042)
            if at is None:
                draw_handles(canvas, middle, 0.004, colour)

    @property
    def _reach_m(self) -> float:
        return _REACH[self._cursor.device] / self._camera.scale

    @property
    def _spacing(self) -> float:
        """It changes in jumps, so that handles do not flicker while zooming."""
        return float(2.0 ** (np.round(2 * np.log2(_HANDLES_APART / self._camera.scale)) / 2))

    def _find_handles(self) -> tuple[Sequence[Any], Floats]:
        """They are those of the work as it was before any hold was taken."""
        if self._handles_for != (wanted := (self._history.now, self.tool, self._spacing)):
            self._handles, self._handles_for = self.tool.handles(self._history.now, self._spacing), wanted
        return self._handles

    def _pull(self, grip: _Grip[Work], done: bool) -> Pull:
        if self.tool.turns_a_value:
            return Pull(np.zeros(2), grip.steps, done)
        return Pull(self._cursor.at - grip.start, 0, done)
