"""What editing a track and editing a lap share: the controls, undo, saving and leaving."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.causes import Cause
from racer.geometry import Floats
from racer.input.press import Press
from racer.language import tr
from racer.screens.stage import Stage
from racer.screens.workshop import buttons
from racer.screens.workshop.autosave import Autosave
from racer.screens.workshop.cursor import Cursor
from racer.screens.workshop.desk import Desk
from racer.screens.workshop.hand import Bench, Hand
from racer.screens.workshop.tools import Tool, Work
from racer.track.editing.points import Refused
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button, Widget
from racer.ui.workshop.plan_page import Hint, PlanPage
from racer.ui.workshop.side_card import SideCard
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.plan.canvas import Canvas

_LONGEST_FRAME_S = 0.1
_TELL_S = 4.0
_NEWS = rgb("#2548e8")

_log = logging.getLogger(__name__)


class Editor(Desk, Generic[Work]):
    page_id = ""

    def __init__(
        self,
        stage: Stage,
        bench: Bench[Work],
        autosave: Autosave[Work],
        tools: Sequence[Tool[Work, Any]],
        on_leave: Callable[[], None],
    ) -> None:
        super().__init__(stage, bench.camera)
        self.bench, self.history, self._on_leave = bench, bench.history, on_leave
        self.autosave = autosave
        self.cursor = Cursor(stage.devices, self.camera, self.extent()[0, :2])
        self.hand = Hand(bench, tools, self.cursor)
        self.marks = Canvas(self.root)
        self.chrome: PlanPage | None = None
        self._panning_from: Floats | None = None
        self._drawn: object = None
        self._told, self._told_for_s = "", 0.0
        self.fit_window()

    # For each editor to say

    @property
    def editing(self) -> bool:
        """False while there is only something to watch."""
        return True

    def extent(self) -> Floats:
        """Points that the whole view must show, from the start line on."""
        raise NotImplementedError

    def draw_plan(self, chrome: PlanPage) -> None:
        """Whenever the work or the view has changed."""
        raise NotImplementedError

    def draw_marks(self, chrome: PlanPage) -> None:
        """Every frame."""
        raise NotImplementedError

    def write(self) -> None:
        """Raises `Refused` or `InputError` if the work cannot be saved."""
        raise NotImplementedError

    def advice(self) -> tuple[str, Colour]:
        return tr(self.hand.tool.advice), style.INK

    def commands(self) -> dict[str, tuple[str, Callable[[], None]]]:
        """The label and action of each that has a button at the top of the screen."""
        return {"undo": (tr("Undo"), self._undo), "redo": (tr("Redo"), self._redo)}

    def menu_rows(self) -> list[Widget]:
        return []

    def take_hold(self) -> bool:
        """Whether there was anything under the cursor for the tool."""
        return self.hand.take_hold()

    def adjust(self, handle: Any) -> None:  # noqa: ANN401
        """For a tool that `has_keys`."""
        raise NotImplementedError

    # For the app and for each editor

    def lay_out(self) -> None:
        if self.chrome:
            self.chrome.destroy()
        actions = [*self.commands().values(), (tr("Save"), self.save), (tr("Menu"), self._open_menu)]
        tools = [(tool.badge, tr(tool.name)) for tool in self.hand.tools if tool.badge]
        self.chrome = PlanPage(
            self.stage.base, self.page_id, self.camera.window, actions, tools, self._take_tool
        )
        self.camera.area = self.chrome.area
        if not self.camera.scale:
            self.camera.fit(self.extent())
        self.cursor.keep_in_view()

    def update(self, dt: float) -> None:
        super().update(dt)
        dt = min(dt, _LONGEST_FRAME_S)
        self._told_for_s -= dt
        if not self.page:
            self._follow_input(dt)
        self.autosave.update(dt)
        if self.chrome:
            self._draw(self.chrome)

    def press(self, press: Press) -> None:
        with self._telling_refusals():
            if self.page:
                self.page.press(press)
            elif not self.hand.holding:
                self.cursor.notice(press)
                (self._use_mouse if press.pointer else self._press)(press)
            elif self.cursor.device == "mouse":
                self._drag(press)
            elif not press.pointer:  # a knock to the mouse must not fling what the keys are holding
                self._carry(press)

    def lose_focus(self) -> None:
        self.hand.put_back()
        self._panning_from = None

    def close(self) -> None:
        self.autosave.keep()
        super().close()
        if self.chrome:
            self.chrome.destroy()

    def tell(self, message: str | Cause) -> None:
        """In place of the advice, for a moment."""
        _log.info("%s", message)
        self._told = message if isinstance(message, str) else message.sentence()
        self._told_for_s = _TELL_S

    def resume(self) -> None:
        self.show(None)

    def save(self) -> None:
        self.save_quietly()
        self.tell(tr("Saved."))

    def save_quietly(self) -> None:
        self.resume()
        if self.history.unsaved:
            self.write()
            self.history.saved = self.history.now
            self.autosave.keep()

    def hints(self) -> list[list[Hint]]:
        hand, tool = self.hand, self.hand.tool
        moving = tr("More or less") if tool.turns_a_value else tr("Move")
        if self.cursor.device == "mouse":
            if hand.holding:
                return [[(tr("Let go"), tr("Done")), (tr("Right click"), tr("Cancel"))]]
            making = [(tr(tool.mouse_on_road), tr(tool.on_road))] if tool.on_road else []
            adjusting = [(tr("Click one"), tr("Adjust"))] * tool.has_keys
            first = [(tr("Drag"), moving), *making, *adjusting, (tr("Right click"), tr("Delete"))]
            return [first, [(tr("Drag the ground"), tr("Look around")), (tr("Wheel"), tr("Zoom"))]]
        if hand.holding:
            return [self.labelled(move=moving, choose=tr("Done"), back=tr("Cancel"), zoom=tr("Zoom"))]
        doing = tool.on_road if tool.on_road and hand.hovered() is None else tool.on_handle
        first = self.labelled(move=tr("Move"), next=tr("Next"), choose=tr(doing))
        first += self.labelled(adjust=tr("Adjust")) * tool.has_keys
        first += self.labelled(delete=tr("Delete"), zoom=tr("Zoom"))
        changing = self.labelled(tool=tr("Tool")) if len(hand.tools) > 1 else []
        labels = {command: label for command, (label, _) in self.commands().items()}
        return [first + changing, self.labelled(**labels, fit=tr("See all"), menu=tr("Menu"))]

    def labelled(self, **meanings: str) -> list[Hint]:
        devices, device = self.stage.devices, self.cursor.device
        return [(buttons.label(devices, device, command), meaning) for command, meaning in meanings.items()]

    def _press(self, press: Press) -> None:
        self._panning_from = None  # a key may open something that would swallow the mouse's release
        command, tools = buttons.command_of(press), len(self.hand.tools)
        if press.across or press.upward:
            self.cursor.nudge(press)
        elif "choose" in press:
            self._told_for_s = 0.0
            if not self.take_hold():
                self.hand.hop(0)
        elif "back" in press or "pause" in press:
            self._open_menu()
        elif command in self.commands():
            self.commands()[command][1]()
        elif command == "delete":
            self.hand.delete()
        elif command == "adjust":
            self._adjust_what_is_there()
        elif command == "fit":
            self.camera.fit(self.extent())
            self.cursor.keep_in_view()
        elif command in ("next", "previous"):
            self.hand.hop(1 if command == "next" else -1)
        elif command in ("next_tool", "previous_tool"):
            self._take_tool((self.bench.tool + (1 if command == "next_tool" else -1)) % tools)
        elif press.button.isdecimal() and 0 < int(press.button) <= tools:
            self._take_tool(int(press.button) - 1)
        else:
            self.cursor.zoom(press)

    def _carry(self, press: Press) -> None:
        if "choose" in press:
            self.hand.let_go()
        elif press.actions & {"back", "pause", "unplugged"} or buttons.command_of(press) == "undo":
            self.hand.put_back()
        elif self.hand.tool.turns_a_value:
            self.hand.turn(press.upward + press.across)
        else:
            self.cursor.nudge(press)

    def _drag(self, press: Press) -> None:
        if press.pointer:
            self.cursor.notice(press)
        if "release" in press and self.hand.unmoved and self.hand.tool.has_keys:
            self.hand.put_back()
            self._adjust_what_is_there()
        elif "release" in press:
            self.hand.let_go()
        elif "right_click" in press or "back" in press:
            self.hand.put_back()
        else:
            self.cursor.zoom(press)

    def _use_mouse(self, press: Press) -> None:
        cursor = self.cursor
        if self._panning_from is not None:
            self.camera.pan(self._panning_from - cursor.at)
            cursor.at = self._panning_from
            if "release" in press:
                self._panning_from = None
        elif self.chrome and not self.chrome.uncovered.holds(cursor.pointer):
            self.chrome.press(press)
        elif "click" in press:
            self._told_for_s = 0.0
            if not self.take_hold():
                self._panning_from = cursor.at
        elif "right_click" in press:
            self.hand.delete()
        else:
            cursor.zoom(press)

    def _follow_input(self, dt: float) -> None:
        hand, cursor = self.hand, self.cursor
        cursor.keep_zooming(dt)
        if not (hand.holding and hand.tool.turns_a_value):
            if cursor.device != "mouse":
                cursor.glide(dt)
            elif hand.holding:
                cursor.scroll_at_the_edge(dt)
        with self._telling_refusals():
            hand.follow()

    @contextmanager
    def _telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.tell(refusal.reason)

    def _adjust_what_is_there(self) -> None:
        if self.hand.tool.has_keys and (handle := self.hand.handle) is not None:
            self._told_for_s = 0.0
            self.adjust(handle)

    def _take_tool(self, index: int) -> None:
        self.bench.tool, self._told_for_s = index, 0.0
        play_interface_sound(Cue.MENU_MOVE)

    def _undo(self) -> None:
        self._told_for_s = 0.0
        if not self.history.undo():
            self.tell(tr("There is nothing to undo."))

    def _redo(self) -> None:
        self._told_for_s = 0.0
        if not self.history.redo():
            self.tell(tr("There is nothing to redo."))

    def _open_menu(self) -> None:
        rows = [Button(tr("Keep editing"), self.resume), Button(tr("Save"), self.save), *self.menu_rows()]
        rows.append(Button(tr("Leave"), self._ask_to_leave))
        self.show(Menu(self.stage.base, "editor-menu", tr("Menu"), rows, on_back=self.resume))

    def _ask_to_leave(self) -> None:
        def save_and_leave() -> None:
            self.save_quietly()
            self._on_leave()

        def discard() -> None:
            self.history.now = self.history.saved
            self._on_leave()

        if not self.history.unsaved:
            self._on_leave()
            return
        rows = [Button(tr("Save and leave"), save_and_leave), Button(tr("Leave without saving"), discard)]
        rows.append(Button(tr("Keep editing"), self.resume))
        self.show(Menu(self.stage.base, "save-changes", tr("Save your changes?"), rows, on_back=self.resume))

    def _draw(self, chrome: PlanPage) -> None:
        hand = self.hand
        if self._drawn != (picture := (hand.shown, self.camera.pose, hand.tool, chrome, self.editing)):
            self._drawn = picture
            self.draw_plan(chrome)
            if self.editing:
                hand.draw_handles(self.plan)
            self.plan.show()
            chrome.profile.show()
        self.draw_marks(chrome)
        if self.editing and not self.page:
            hand.draw_cursor(self.marks)
        self.marks.show()
        chrome.profile_marks.show()
        if self.page or self.cursor.device != "mouse" or chrome.uncovered.holds(self.cursor.pointer):
            chrome.unfocus()
        on_a_card = isinstance(self.page, SideCard)  # which may lie over the tools
        chrome.show_tool(None if on_a_card else self.bench.tool)
        chrome.advise(*((self._told, _NEWS) if self._told_for_s > 0.0 else self.advice()))
        if on_a_card:
            chrome.show_hints([self.labelled(choose=tr("Choose"), back=tr("Back"))])
        else:
            chrome.show_hints([] if self.page else self.hints())
