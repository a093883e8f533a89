"""What editing a track and editing a lap share: a cursor, handles to take hold of, undo, and leaving."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

import numpy as np

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.geometry import Floats
from racer.input.press import Press
from racer.screens.stage import Stage
from racer.screens.workshop import buttons
from racer.screens.workshop.cursor import Cursor
from racer.screens.workshop.desk import Desk
from racer.screens.workshop.tools import Hold, Pull, Tool, Work
from racer.track.editing.history import History
from racer.track.editing.points import Refused
from racer.ui.menu import Menu
from racer.ui.plan_page import Hint, PlanPage
from racer.ui.widgets import Button, Widget
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.plan.badges import draw_handles
from racer.view.plan.camera import PlanCamera
from racer.view.plan.canvas import Canvas

_HANDLES_APART = 0.1  # on screen
_REACH = {"mouse": 0.03, "keyboard": 0.036, "pad": 0.04}
_DRAG_A_STEP = 0.025
_LONGEST_FRAME_S = 0.1
_READINGS_APART = 0.15
_TELL_S = 4.0
_NEWS = rgb("#2548e8")

_log = logging.getLogger(__name__)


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
    last: object = None  # the pull that `shown` is for


class Editor(Desk, Generic[Work]):
    title = ""

    def __init__(
        self, stage: Stage, bench: Bench[Work], tools: Sequence[Tool[Work, Any]], on_leave: Callable[[], None]
    ) -> None:
        super().__init__(stage, bench.camera)
        self.bench, self.history, self._tools, self._on_leave = bench, bench.history, tools, on_leave
        self.cursor = Cursor(stage.devices, self.camera, self.extent()[0, :2])
        self.marks = Canvas(self.root)
        self.chrome: PlanPage | None = None
        self._grip: _Grip[Work] | None = None
        self._panning_from: Floats | None = None
        self._kept: dict[str, tuple[object, ...]] = {}
        self._handles: tuple[Sequence[Any], Floats] = (), np.zeros((0, 2))
        self._told, self._told_for_s = "", 0.0
        self.fit_window()

    # For each editor to say

    def extent(self) -> Floats:
        """Points that the whole view must show, from the start line on."""
        raise NotImplementedError

    def metres_off_the_road(self, at: Floats) -> float:
        raise NotImplementedError

    def draw_plan(self, chrome: PlanPage) -> None:
        """Whenever the work or the view has changed."""
        raise NotImplementedError

    def draw_marks(self, chrome: PlanPage) -> None:
        """Every frame."""

    def write(self) -> None:
        """Raises `Refused` or `InputError` if the work cannot be saved."""
        raise NotImplementedError

    def advice(self) -> tuple[str, Colour]:
        return self.tool.advice, style.INK

    def commands(self) -> dict[str, tuple[str, Callable[[], None]]]:
        """The label and action of each that has a button at the top of the screen."""
        return {"undo": ("Undo", self._undo), "redo": ("Redo", self._redo)}

    def menu_rows(self) -> list[Widget]:
        return []

    # For the app and for each editor

    @property
    def tool(self) -> Tool[Work, Any]:
        return self._tools[self.bench.tool]

    @property
    def shown(self) -> Work:
        return self._grip.shown if self._grip else self.history.now

    @property
    def focus(self) -> Floats:
        """The ground that the player is working on."""
        return self._grip.hold.at + self._pull(self._grip, False).by if self._grip else self.cursor.at

    def lay_out(self) -> None:
        if self.chrome:
            self.chrome.destroy()
        actions = dict(self.commands().values()) | {"Save": self.save, "Menu": self.open_menu}
        names = [tool.name for tool in self._tools if tool.name]
        self.chrome = PlanPage(
            self.stage.base, self.title, self.camera.window, actions, names, self._take_tool
        )
        self.chrome.root.reparent_to(self.stage.base.aspect2d, 0)
        self.over_chrome = Canvas(self.chrome.root)
        self.marks_over_chrome = Canvas(self.chrome.root)
        self.camera.area = self.chrome.area
        if not self.camera.scale:
            self._fit()

    def update(self, dt: float) -> None:
        super().update(dt)
        dt = min(dt, _LONGEST_FRAME_S)
        self._told_for_s -= dt
        if not self.page:
            self._follow_input(dt)
        self._draw()

    def press(self, press: Press) -> None:
        if self._grip and press.pointer and self.cursor.device != "mouse":
            return  # a knock to the mouse must not fling what the keys are holding
        if not self.page:
            self.cursor.notice(press)
        try:
            if self.page:
                self.page.press(press)
            elif press.pointer:
                self._use_mouse(press)
            elif self._grip:
                self._press_while_holding(press, self._grip)
            else:
                self._press(press)
        except Refused as refusal:
            self.tell(str(refusal))

    def lose_focus(self) -> None:
        self._grip = self._panning_from = None

    def close(self) -> None:
        super().close()
        if self.chrome:
            self.chrome.destroy()

    def tell(self, message: str) -> None:
        """In place of the advice, for a moment."""
        _log.info("%s", message)
        self._told, self._told_for_s = message, _TELL_S

    def resume(self) -> None:
        if self.page:
            self.page.destroy()
        self.page = None

    def open_menu(self) -> None:
        rows = [Button("Keep editing", self.resume), Button("Save", self.save), *self.menu_rows()]
        self.show(
            Menu(self.stage.base, "Menu", [*rows, Button("Leave", self._ask_to_leave)], on_back=self.resume)
        )

    def save(self) -> None:
        self.resume()
        self.keep()
        self.tell("Saved.")

    def keep(self) -> None:
        """Saves, if there is anything to save."""
        if self.history.unsaved:
            self.write()
            self.history.saved = self.history.now

    def hints(self) -> list[list[Hint]]:
        tool, mouse = self.tool, self.cursor.device == "mouse"
        if self._grip and mouse:
            return [[("Let go", "Done"), ("Right click", "Cancel")]]
        if self._grip:
            moving = "More or less" if tool.turns_a_value else "Move it"
            return [self.labelled(move=moving, choose="Done", back="Cancel", zoom="Zoom")]
        on_handle = self._hovered() is not None
        doing = tool.on_handle if on_handle else tool.on_road or tool.on_handle
        if mouse:
            first = [
                ("Drag", "More or less" if tool.turns_a_value else "Move"),
                *[(tool.mouse_on_road, tool.on_road)] * bool(tool.on_road),
            ]
            return [
                first + self.labelled(delete="Delete"),
                [("Drag the ground", "Look around"), ("Wheel", "Zoom")],
            ]
        first = self.labelled(move="Move", next="Next dot", choose=doing, delete="Delete")
        first += self.labelled(tool="Tool") * (len(self._tools) > 1) + self.labelled(zoom="Zoom")
        labels = {command: label for command, (label, _) in self.commands().items()}
        return [first, self.labelled(**labels, fit="See all", menu="Menu")]

    def labelled(self, **meanings: str) -> list[Hint]:
        devices, device = self.stage.devices, self.cursor.device
        named = ((buttons.label(devices, device, command), meaning) for command, meaning in meanings.items())
        return [hint for hint in named if hint[0]]

    def changed(self, what: str, *state: object) -> bool:
        """Whether the state differs from that of the last call about this."""
        before, self._kept[what] = self._kept.get(what), state
        return before != state

    # Input

    def _press(self, press: Press) -> None:
        command = buttons.command_of(press)
        if press.across or press.upward:
            self.cursor.nudge(press)
        elif "choose" in press:
            self._take_hold()
        elif "back" in press or "pause" in press:
            self.open_menu()
        elif command in self.commands():
            self.commands()[command][1]()
        elif command == "delete":
            self._delete()
        elif command == "fit":
            self._fit()
        elif command in ("next", "previous"):
            self._hop(1 if command == "next" else -1)
        elif command in ("next_tool", "previous_tool"):
            self._take_tool((self.bench.tool + (1 if command == "next_tool" else -1)) % len(self._tools))
        elif command in ("zoom_in", "zoom_out"):
            self.cursor.zoom(1 if command == "zoom_in" else -1)
        elif press.button.isdecimal() and 0 < int(press.button) <= len(self._tools):
            self._take_tool(int(press.button) - 1)

    def _press_while_holding(self, press: Press, grip: _Grip[Work]) -> None:
        if "choose" in press:
            self._let_go(grip)
        elif (
            "back" in press or "pause" in press or "unplugged" in press or buttons.command_of(press) == "undo"
        ):
            self._grip = None
            self.cursor.jump_to(grip.start)
        elif self.tool.turns_a_value:
            grip.steps += press.upward + press.across
        else:
            self.cursor.nudge(press)

    def _use_mouse(self, press: Press) -> None:
        grip, cursor = self._grip, self.cursor
        if grip and "release" in press:
            self._let_go(grip)
        elif grip and "right_click" in press:
            self._grip = None
        elif step := ("wheel_up" in press) - ("wheel_down" in press):
            cursor.zoom(step)
        elif grip:
            if self.tool.turns_a_value:
                grip.steps = round((cursor.at[1] - grip.start[1]) * self.camera.scale / _DRAG_A_STEP)
        elif self._panning_from is not None:
            self.camera.pan(self._panning_from - cursor.at)
            cursor.at, self._panning_from = (
                self._panning_from,
                None if "release" in press else self._panning_from,
            )
        elif self.chrome and not self.chrome.uncovered.holds(cursor.pointer):
            self.chrome.press(press)
        elif "click" in press:
            self._take_hold()
        elif "right_click" in press:
            self._delete()

    def _follow_input(self, dt: float) -> None:
        grip, cursor = self._grip, self.cursor
        cursor.keep_zooming(dt)
        if not (grip and self.tool.turns_a_value):
            cursor.glide(dt)
            if grip and cursor.device == "mouse":
                cursor.scroll_at_the_edge(dt)
        if grip:
            pull = self._pull(grip, done=False)
            if grip.last != (asked := (*pull.by.tolist(), pull.steps)):
                grip.last = asked
                try:
                    grip.shown = grip.hold.pulled(pull)
                except Refused as refusal:
                    self._grip = None
                    self.tell(str(refusal))

    def _take_hold(self) -> None:
        work, cursor, hovered = self.history.now, self.cursor, self._hovered()
        handles, places = self._find_handles()
        if hovered is not None:
            hold = self.tool.take(work, handles[hovered], places[hovered], self._spacing)
        elif (
            self.tool.on_road
            and self.metres_off_the_road(cursor.at) * self.camera.scale < _REACH[cursor.device]
        ):
            hold = self.tool.make(work, cursor.at, self._spacing)
        elif cursor.device == "mouse":
            self._panning_from = cursor.at
            return
        else:
            self._hop(0)
            return
        if cursor.device != "mouse":
            cursor.jump_to(hold.at)
        play_interface_sound(Cue.MENU_MOVE)
        self._told_for_s = 0.0
        self._grip = _Grip(hold, None if hovered is None else handles[hovered], cursor.at, work)
        if hold.placed and cursor.device != "mouse":
            self._let_go(self._grip)

    def _let_go(self, grip: _Grip[Work]) -> None:
        self._grip = None
        self.history.do(grip.hold.pulled(self._pull(grip, done=True)))
        play_interface_sound(Cue.MENU_CHOOSE)

    def _pull(self, grip: _Grip[Work], done: bool) -> Pull:
        return Pull(np.zeros(2) if self.tool.turns_a_value else self.cursor.at - grip.start, grip.steps, done)

    def _delete(self) -> None:
        if (hovered := self._hovered()) is not None:
            self.history.do(
                self.tool.remove(self.history.now, self._find_handles()[0][hovered], self._spacing)
            )
            play_interface_sound(Cue.HAZARD_GONE)

    def _hop(self, step: int) -> None:
        """To the handle so many on from the one under the cursor, or else to the nearest."""
        places, hovered = self._find_handles()[1], self._hovered()
        if len(places):
            nearest = int(np.linalg.norm(places - self.cursor.at, axis=1).argmin())
            self.cursor.jump_to(places[nearest if hovered is None else (hovered + step) % len(places)])
            play_interface_sound(Cue.MENU_MOVE)

    def _take_tool(self, index: int) -> None:
        self.bench.tool, self._told_for_s = index, 0.0
        play_interface_sound(Cue.MENU_MOVE)

    def _undo(self) -> None:
        if not self.history.undo():
            raise Refused("There is nothing to undo.")

    def _redo(self) -> None:
        if not self.history.redo():
            raise Refused("There is nothing to redo.")

    def _fit(self) -> None:
        self.camera.fit(self.extent())
        self.cursor.at = self.camera.to_ground(
            self.camera.area.nearest(self.camera.to_screen(self.cursor.at))
        )

    def _ask_to_leave(self) -> None:
        def save_and_leave() -> None:
            self.resume()
            self.keep()
            self._on_leave()

        def discard() -> None:
            self.history.now = self.history.saved
            self._on_leave()

        if not self.history.unsaved:
            self._on_leave()
            return
        rows = [Button("Save and leave", save_and_leave), Button("Leave without saving", discard)]
        rows.append(Button("Keep editing", self.resume))
        self.show(Menu(self.stage.base, "Save your changes?", rows, on_back=self.resume))

    # Handles

    @property
    def _spacing(self) -> float:
        """It changes in jumps, so that handles do not flicker while zooming."""
        return float(2.0 ** (np.round(2 * np.log2(_HANDLES_APART / self.camera.scale)) / 2))

    def _find_handles(self) -> tuple[Sequence[Any], Floats]:
        """They are those of the work as it was before any hold was taken."""
        if self.changed("handles", self.history.now, self.tool, self._spacing):
            self._handles = self.tool.handles(self.history.now, self._spacing)
        return self._handles

    def _hovered(self) -> int | None:
        places = self._find_handles()[1]
        apart = np.linalg.norm(places - self.cursor.at, axis=1) * self.camera.scale
        return int(apart.argmin()) if len(apart) and apart.min() < _REACH[self.cursor.device] else None

    # Drawing

    def _draw(self) -> None:
        chrome = self.chrome
        assert chrome
        if self.changed("plan", self.shown, self.camera.pose, self.tool, chrome, self.editing):
            self.draw_plan(chrome)
            if self.editing:
                self._draw_handles()
            self.plan.show()
            self.over_chrome.show()
        self.draw_marks(chrome)
        if self.editing and not self.page:
            self._draw_cursor()
        self.marks.show()
        self.marks_over_chrome.show()
        if self.page or self.cursor.device != "mouse" or chrome.uncovered.holds(self.cursor.pointer):
            chrome.unfocus()
        chrome.show_tool(self.bench.tool)
        chrome.advise(*((self._told, _NEWS) if self._told_for_s > 0.0 else self.advice()))
        chrome.show_hints(self.hints())

    @property
    def editing(self) -> bool:
        """False while there is only something to watch."""
        return True

    def _draw_handles(self) -> None:
        handles, places = self.tool.handles(self.shown, self._spacing) if self._grip else self._find_handles()
        screen = self.camera.to_screen(places)
        seen = np.flatnonzero(self.camera.window.holds(screen))
        if self.tool.marks_its_own:
            self.plan.discs(screen[seen], 0.035, style.WHITE, hole=0.028)
            return
        draw_handles(self.plan, screen[seen], 0.012, style.WHITE)
        labelled: list[Floats] = []
        for index in seen.tolist() * self.tool.turns_a_value:
            if all(np.abs(screen[index] - other).max() > _READINGS_APART for other in labelled):
                labelled.append(screen[index])
                self.plan.label(
                    self.tool.reading(self.shown, handles[index]), screen[index] + (0.0, 0.042), size=0.036
                )

    def _draw_cursor(self) -> None:
        grip, cursor, marks = self._grip, self.cursor, self.marks
        handles, places = self._find_handles()
        handle, at = None, None
        if grip:
            handle, at = grip.handle, self.camera.to_screen(self.focus)
        elif (hovered := self._hovered()) is not None:
            handle, at = handles[hovered], self.camera.to_screen(places[hovered])
        if at is not None:
            colour = style.PINK if grip else style.GOLD
            if self.tool.marks_its_own:
                marks.discs(at, 0.04, colour, hole=0.028)
            else:
                draw_handles(marks, at, 0.019, colour)
            if handle is not None and (reading := self.tool.reading(self.shown, handle)):
                marks.label(reading, at + np.array([0.0, 0.1]), style.GOLD, 0.07)
        if cursor.device != "mouse":
            middle = self.camera.to_screen(cursor.at)
            marks.discs(middle, 0.056, style.INK, hole=0.038)
            marks.discs(middle, 0.052, style.PINK if grip else style.GOLD, hole=0.042)
            if at is None:
                draw_handles(marks, middle, 0.004, style.GOLD)
