"""What stands behind the podium's page in place of the menus' race: the podium, on the latest track."""

from racer.screens.stage import Stage
from racer.sim.paint import PaintGrid
from racer.track.track import Track
from racer.ui.after_race.podium import Podium
from racer.view.podium.podium_scene import PodiumScene


class PodiumBackdrop:
    def __init__(self, stage: Stage, track: Track, page: Podium) -> None:
        self._stage, self._page, self._world = stage, page, stage.world_of(track)
        self._scene = PodiumScene(stage.base.render, stage.renderer, track, page.guests)
        self._world.show_paint(PaintGrid(track.routes))

    def update(self, dt: float) -> None:
        stage, seconds = self._stage, self._page.seconds
        self._scene.update(seconds)
        aspect = stage.base.get_aspect_ratio()
        shot = self._scene.shot(aspect, stage.view_options.reduced_motion)
        self._world.update(seconds, shot.take(stage.base.cam, aspect))
        stage.renderer.update(shot.aim)

    def destroy(self) -> None:
        self._scene.destroy()
