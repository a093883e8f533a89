"""Gets the most from llvmpipe, which is Linux's renderer for a machine with no GPU.

It shades vertices on the game's own thread. Other threads fill the pixels, but only once it is flushed.
"""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    CallbackNode,
    ConfigVariableBool,
    CullBinManager,
    GraphicsStateGuardian,
    GraphicsStateGuardianBase,
    OmniBoundingVolume,
    Texture,
)

from racer.view.cameras import split_screen
from racer.view.rendering import draw_order

_JUST_AFTER_DRAWING = 51  # as a task's sort


def tune(base: ShowBase) -> None:
    ConfigVariableBool("vertex-buffers").set_value(False)  # a second copy, in the same memory
    _fill_as_it_goes(base)
    _stop_fillers_interrupting()


def _fill_as_it_goes(base: ShowBase) -> None:
    """Each bin's pixels are filled while the next is shaded, and the last ones during the next update."""
    flush = ctypes.CDLL("libGL.so.1").glFlush  # Panda3D has no call for this
    flushes = base.render.attach_new_node("flushes")
    flushes.hide(split_screen.SUNS)
    for sort in draw_order.BETWEEN_BINS:
        draw_order.add_bin(f"flush {sort}", CullBinManager.BT_unsorted, sort)
        node = CallbackNode("flush")
        node.set_draw_callback(lambda _data: flush())
        node.set_bounds(OmniBoundingVolume())
        flushes.attach_new_node(node).set_bin(f"flush {sort}", 0)

    def flush_the_rest(_task: Task) -> int:
        flush()
        return Task.cont

    base.task_mgr.add(flush_the_rest, "flush", sort=_JUST_AFTER_DRAWING)


def upload_before_drawing(texture: Texture) -> None:
    """Left until it is used, a changed texture makes the game wait for all that has been drawn so far."""
    drawer = GraphicsStateGuardianBase.get_default_gsg()
    if isinstance(drawer, GraphicsStateGuardian):
        texture.prepare(drawer.get_prepared_objects())


def _stop_fillers_interrupting() -> None:
    """Woken by a flush, they would take the core of the one thread that can give them more to do."""
    if sys.platform == "linux":
        for name in Path("/proc/self/task").glob("*/comm"):
            # A thread may have ended since it was listed, and a sandbox may refuse.
            with suppress(OSError):
                if name.read_bytes().startswith(b"llvmpipe"):
                    os.sched_setscheduler(int(name.parent.name), os.SCHED_BATCH, os.sched_param(0))
