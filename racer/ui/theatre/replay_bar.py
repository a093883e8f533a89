"""The bar under a replay: the time, what is happening, the timeline and the controls. It can slide away."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase

from racer.geometry import approach
from racer.replay.incidents import Incident
from racer.sim.tuning import TICKS_PER_SECOND
from racer.ui.theatre.controls_page import CONTROLS_HEIGHT, ControlsPage, Pointer
from racer.ui.theatre.timeline import Timeline, add_key
from racer.view import style
from racer.view.motion import smoothstep

_HEIGHT, _BACKING_WIDTH = 0.33, 40.0
_LINE_Z, _WORDS_Z = 0.186, 0.27
_CLOCK_WIDTH = 0.34
_SLIDES_A_SECOND = 5.0


class ReplayBar(ControlsPage):
    def __init__(self, base: ShowBase, whole: range) -> None:
        """`whole` is the replay's ticks."""
        self.is_wanted, self._out = True, 1.0
        super().__init__(base, "replay")
        self._whole = whole
        style.make_panel(self._backing, _BACKING_WIDTH, 2 * _HEIGHT)
        self._upper = self._floor.attach_new_node("above the controls")
        self._laid_out_for: object = None
        self.show_marks(())

    @property
    def height(self) -> float:
        """How much of the window it takes now, in aspect2d's units."""
        return _HEIGHT * smoothstep(self._out) * self.root.get_sx()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._out = approach(self._out, self.is_wanted, _SLIDES_A_SECOND * dt)
        self._floor.set_z(self._floor.get_z() - _HEIGHT * (1.0 - smoothstep(self._out)))
        style.show_if(self._floor, self._out)

    def show_marks(self, marks: Sequence[Incident]) -> None:
        """Call it every frame: it draws only what is new."""
        if (marks, self._width) == self._laid_out_for:
            return
        self._laid_out_for, edge = (marks, self._width), self._width / 2 - 0.01
        self._upper.get_children().detach()
        self._timeline = Timeline(self._upper, self._whole, marks, 2 * edge - 0.02)
        self._timeline.node.set_z(_LINE_Z)
        key = self._upper.attach_new_node("key")
        key.set_pos(edge, 0.0, _WORDS_Z)
        room = 2 * edge - _CLOCK_WIDTH - add_key(key, marks)
        self._clock, self._caption = (
            style.make_text(self._upper, "", 0.048, (x, _WORDS_Z), colour, outlined=False, max_width=width)
            for x, colour, width in (
                (-edge, style.CREAM, _CLOCK_WIDTH - 0.03),
                (_CLOCK_WIDTH - edge, style.GOLD, room),
            )
        )

    def show_moment(self, tick: int, caption: str) -> None:
        self._timeline.show(tick)
        self._clock.set(f"{_minutes(tick)} / {_minutes(self._whole.stop)}")
        self._caption.set(caption)

    def covers(self, pointer: Pointer) -> bool:
        return self._seen_from(self._floor, pointer)[1] < _HEIGHT

    def is_on_the_timeline(self, pointer: Pointer) -> bool:
        return CONTROLS_HEIGHT < self._seen_from(self._floor, pointer)[1] < _WORDS_Z

    def tick_at(self, pointer: Pointer) -> int:
        return self._timeline.tick_at(self._seen_from(self._timeline.node, pointer)[0])

    def mark_at(self, pointer: Pointer) -> Incident | None:
        return self._timeline.mark_at(*self._seen_from(self._timeline.node, pointer))

    def _bottom_of_row(self, number: int) -> float:
        return _HEIGHT + (number - 1) * CONTROLS_HEIGHT if number else 0.0


def _minutes(tick: int) -> str:
    minutes, seconds = divmod(max(tick, 0) // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
