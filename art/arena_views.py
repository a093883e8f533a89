"""Takes the pictures of arenas that the menus show: `python -m art.arena_views`. It needs a display."""

from panda3d.core import Point3

from racer.app import App
from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions
from racer.sim.tuning import ticks
from racer.track.arena.arena_files import arena_file
from racer.ui.before_race.track_pictures import view_path

# Seconds into an autopilot battle, and where a camera in the stands is and looks.
SHOTS = {
    "fountain-square": (36.0, (-14, -58, 19), (2, 4, -2)),
    "sandcastle-bay": (30.0, (-30, -52, 20), (2, 2, -1)),
    "clock-yard": (24.0, (-5, -47, 27), (0, 2, 0)),
    "trampoline-top": (34.0, (-24, -58, 14), (0, 0, -4)),
}
_VIEW_DEGREES = 76.0, 47.5


def main() -> None:
    app = App("high", (1152, 648), offscreen=True, calm=True)
    stage, camera = app.stage, app.stage.base.cam
    for key, (seconds, eye, aim) in SHOTS.items():
        arena = arena_file(key).open()
        screen = race_screen(stage, RaceOptions(mode="battle", crew_count=4), venue=arena, autopilot=True)
        screen.presenter.view.viewports[0].set_hud_visible(False)
        screen.presenter.skip_to(ticks(seconds))
        camera.set_pos(stage.base.render, Point3(*eye))
        camera.look_at(stage.base.render, Point3(*aim))
        camera.node().get_lens().set_fov(*_VIEW_DEGREES)
        world = stage.arena_world_of(arena)
        world.show_from_above(0.5)
        world.update(seconds, Point3(*eye))
        stage.renderer.update(Point3(*eye) + (Point3(*aim) - Point3(*eye)) * 0.6)
        app.picture().reduce(3).save(view_path(key), quality=92)
        screen.close()


if __name__ == "__main__":
    main()
