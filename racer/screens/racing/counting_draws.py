"""Goes through a race and counts what its frames draw, which is the same however fast the machine is."""

from collections.abc import Iterator

from racer.screens.racing.race_screen import RaceScreen
from racer.sim.tuning import DT, ticks
from racer.view.rendering.draw_calls import DrawnPass, draw_and_count

_SETTLING_FRAMES = 40  # in which shaders are warmed up, with draw calls of their own


def frames_drawn(screen: RaceScreen, seconds: float, every_s: float = 0.5) -> Iterator[list[DrawnPass]]:
    """Frames evenly spread over so many seconds from GO, in a race that has not yet begun."""
    for _ in range(_SETTLING_FRAMES):
        screen.update(0.0)
    count = max(round(seconds / every_s), 1)
    for frame in range(count):
        screen.presenter.run_up_to(ticks((frame + 0.5) * seconds / count))
        screen.update(DT)
        screen.stage.base.task_mgr.step()  # which catches up with all that was skipped
        screen.update(DT)
        yield draw_and_count(screen.stage.base)
