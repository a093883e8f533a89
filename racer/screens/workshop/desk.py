"""A screen whose pages lie over a plan."""

from collections.abc import Callable

import numpy as np

from racer.geometry import Floats
from racer.screens.menus.page_screen import PageScreen
from racer.screens.stage import Stage
from racer.track.editing.draft import Draft
from racer.ui.kit import list_page
from racer.ui.kit.page import NARROWEST_ASPECT
from racer.ui.workshop.name_page import NamePage
from racer.view import style
from racer.view.plan.camera import Area, PlanCamera
from racer.view.plan.canvas import Canvas
from racer.view.plan.road import draw_ground, draw_line, draw_track


class Desk(PageScreen):
    def __init__(self, stage: Stage, camera: PlanCamera | None = None) -> None:
        super().__init__(stage)
        stage.clear_scene()
        self.camera = camera or PlanCamera()
        self.root = stage.base.aspect2d.attach_new_node("desk")
        self.plan = Canvas(self.root)
        self._aspect = 0.0
        self._preview: tuple[Draft | None, Floats | None] = None, None

    def update(self, dt: float) -> None:
        self.stage.audio.music.play("menu")
        self.fit_window()
        if self.page:
            self.page.update(dt)

    def close(self) -> None:
        super().close()
        self.root.remove_node()

    def fit_window(self) -> None:
        aspect = self.stage.base.get_aspect_ratio()
        if aspect != self._aspect:
            self._aspect = aspect
            # A narrow window shrinks everything, as it does a page.
            half_width = max(aspect, NARROWEST_ASPECT)
            self.root.set_scale(max(aspect, 1.0) / half_width)
            self.camera.window = Area(-half_width, -half_width / aspect, half_width, half_width / aspect)
            self.lay_out()

    def lay_out(self) -> None:
        """Whenever the window's shape changes."""
        self.preview(*self._preview)

    def preview(self, draft: Draft | None, lap: Floats | None = None) -> None:
        """Shows a whole track beside a `ListPage`."""
        self._preview = draft, lap
        camera = self.camera
        camera.area = camera.window._replace(left=camera.window.left + list_page.CARD_EDGE)
        camera.fit(np.vstack(draft.rows) if draft else np.zeros((1, 2)))
        if draft:
            draw_track(self.plan, camera, draft)
        else:
            draw_ground(self.plan, camera, None)
        if lap is not None:
            draw_line(self.plan, camera, np.vstack([lap, lap[:1]]), style.GOLD)
        self.plan.show()

    def ask_name(
        self, title: str, name: str, on_done: Callable[[str], None], on_back: Callable[[], None]
    ) -> None:
        self.show(NamePage(self.stage.base, title, name, on_done, on_back))
