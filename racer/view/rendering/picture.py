"""Where each view is drawn, and with what share of the window's pixels.

`low` at full scale draws straight to the window. Anything else goes by way of a `SceneBuffer`. The HUD and
the menus are drawn over either, with all the window's pixels.
"""

from collections.abc import Sequence
from itertools import zip_longest

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, DisplayRegion, GraphicsOutput, NodePath, Vec4

from racer.view.cameras.split_screen import WHOLE, Tile
from racer.view.rendering.buffers import Size
from racer.view.rendering.quality import Techniques
from racer.view.rendering.scene_buffer import SceneBuffer

_WARMING_FRAMES = 40  # long enough for every `WarmUp`
_SPECK = 4, 4


class _Regions:
    """One for each view, in a window or a buffer."""

    def __init__(self, output: GraphicsOutput, first: DisplayRegion) -> None:
        self._output, self._regions = output, [first]

    def arrange(
        self, cameras: "Sequence[NodePath[Camera]]", places: Sequence[Tile], across: float, up: float
    ) -> None:
        """The places are shrunk toward the bottom left corner. A camera with no place is not drawn."""
        while len(self._regions) > len(cameras):
            self._output.remove_display_region(self._regions.pop())
        while len(self._regions) < len(cameras):
            self._regions.append(self._output.make_display_region())
        for (region, camera), tile in zip_longest(zip(self._regions, cameras, strict=True), places):
            left, right, bottom, top = tile or WHOLE
            region.set_camera(camera)
            region.set_active(tile is not None)
            region.set_dimensions(left * across, right * across, bottom * up, top * up)


class Picture:
    def __init__(self, base: ShowBase, techniques: Techniques) -> None:
        self._base, self._techniques = base, techniques
        self._in_window = _Regions(base.win, base.cam.node().get_display_region(0))
        self._buffer: tuple[SceneBuffer, _Regions] | None = None
        self._cameras: Sequence[NodePath[Camera]] = [base.cam]
        self._places: Sequence[Tile] = [WHOLE]
        self._scale, self._may_move = 1.0, False
        self._warming = 0
        self._arrange()

    def show(self, cameras: "Sequence[NodePath[Camera]]", places: Sequence[Tile]) -> None:
        self._cameras, self._places = cameras, places
        self._warm_up()

    def place(self, places: Sequence[Tile]) -> None:
        self._places = places
        self._arrange()

    def set_scale(self, scale: float, may_move: bool) -> None:
        """Of the window's width and height. If it `may_move`, all that another scale needs is kept ready."""
        began_moving = may_move and not self._may_move
        self._scale, self._may_move = scale, may_move
        (self._warm_up if began_moving else self._arrange)()

    def set_background(self, colour: Vec4) -> None:
        self._base.set_background_color(colour)
        if self._buffer:
            self._buffer[0].output.set_clear_color(colour)

    def update(self) -> None:
        """Call before each frame is drawn."""
        self._warming -= 1
        if self._warming == 0 or (self._buffer and self._buffer[0].output.size != self._base.win.size):
            self._arrange()

    def destroy(self) -> None:
        self._drop_buffer()
        self._in_window.arrange([self._base.cam], [WHOLE], 1.0, 1.0)

    def _warm_up(self) -> None:
        """A software renderer compiles each shader anew for a buffer and for the window.

        So where the scale may move between them, the one that is not in use draws a speck for a while.
        """
        uses_both = self._may_move and not self._techniques.linear and not self._techniques.has_gpu
        self._warming = _WARMING_FRAMES if uses_both else 0
        self._arrange()

    def _arrange(self) -> None:
        width, height = size = max(self._base.win.get_x_size(), 1), max(self._base.win.get_y_size(), 1)
        buffered, warming = self._techniques.linear or self._scale < 1.0, self._warming > 0

        def arrange(regions: _Regions, in_use: bool, pixels: Size) -> Size:
            across, up = pixels if in_use else _SPECK
            regions.arrange(
                self._cameras, self._places if in_use or warming else (), across / width, up / height
            )
            return across, up

        arrange(self._in_window, not buffered, size)
        if not buffered and not self._may_move:
            self._drop_buffer()
            return
        buffer, regions = self._buffer or self._make_buffer()
        buffer.fit(size, arrange(regions, buffered, _scaled(size, self._scale)), self._places)
        buffer.set_active(buffered or warming, shown=buffered)

    def _make_buffer(self) -> tuple[SceneBuffer, _Regions]:
        buffer = SceneBuffer(self._base, self._techniques)
        buffer.output.set_clear_color(self._base.get_background_color())
        self._buffer = buffer, _Regions(buffer.output, buffer.output.make_display_region())
        return self._buffer

    def _drop_buffer(self) -> None:
        if self._buffer:
            self._buffer[0].destroy()
        self._buffer = None


def _scaled(size: Size, scale: float) -> Size:
    """In even numbers, so that split views meet in the middle."""
    width, height = (side if scale == 1.0 else max(2 * int(side * scale / 2), 1) for side in size)
    return width, height
