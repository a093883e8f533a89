"""Times each frame, to keep within the frame limit and to hold a frame rate by moving the render scale."""

import time

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

from racer.profile.settings import Settings
from racer.screens.rate_keeper import RateKeeper
from racer.screens.window import FrameLimiter
from racer.view.rendering.renderer import Renderer

_JUST_BEFORE_DRAWING = 49  # as a task's sort


class Pacer:
    def __init__(self, base: ShowBase, renderer: Renderer) -> None:
        self._base, self._renderer = base, renderer
        self._limiter = FrameLimiter(base.pipe)
        self._keeper: RateKeeper | None = None
        self._began = self._own_began = 0.0
        self._task = base.task_mgr.add(self._show_the_last_frame, "pacer", sort=_JUST_BEFORE_DRAWING)

    def end_frame(self, settings: Settings) -> None:
        ended, own_s = time.perf_counter(), time.thread_time() - self._own_began
        self._limiter.wait(settings)
        now = time.perf_counter()
        keeper, rate = self._keeper, self._limiter.attainable(settings.held_rate or 0, settings)
        if not rate:
            self._keeper = None
        elif keeper and (keeper.rate, keeper.most) == (rate, settings.render_scale):
            keeper.note(ended - self._began, own_s, now - ended)
            self._renderer.set_scale(keeper.scale, may_move=True)
        else:
            self._keeper = RateKeeper(rate, settings.render_scale, self._renderer.techniques.scale_pays_from)
        self._began, self._own_began = now, time.thread_time()

    def close(self) -> None:
        self._task.remove()

    def _show_the_last_frame(self, _task: Task) -> int:
        """Panda3D would do so next. Some GPUs' drivers spin here, waiting for pixels, which is no work."""
        if self._keeper and self._renderer.has_gpu:
            before = time.thread_time()
            self._base.graphics_engine.flip_frame()
            self._own_began += time.thread_time() - before
        return Task.cont
