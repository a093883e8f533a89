"""A picture of where a search gains on the expert, and how. Needs matplotlib."""

import io
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from racer.files import plain_text
from racer.replay.film import Pose
from racer.replay.reel import FRAME_TICKS
from racer.replay.run import GapTimer, Run
from racer.session.coach.losses import worst_three
from racer.sim.tuning import DT
from racer.track.track import Track

_COLOURS = {"expert": "#2548e8", "search": "#e8336d"}


def plot_gains(track: Track, expert: Run, found: Run) -> bytes:
    figure = Figure(figsize=(14, 9), layout="constrained")
    axes = figure.subplot_mosaic(
        [["plan", "gain"], ["plan", "speed"], ["plan", "charge"]], width_ratios=(2, 3)
    )
    figure.suptitle(
        f"{plain_text(track.name)}: {found.splits[-1]:.2f} s, against the expert's {expert.splits[-1]:.2f}",
        parse_math=False,
    )
    for route in track.routes:
        for edge in route.road.T:
            axes["plan"].plot(*route.points_at(edge)[:, :2].T, color="silver", linewidth=0.8)
    for name, run in (("expert", expert), ("search", found)):
        lap = Pose(*np.array([run.film.pose(frame, 0) for frame in range(run.film.frames)]).T)
        speed = np.hypot(np.gradient(lap.x), np.gradient(lap.y)) / (FRAME_TICKS * DT)
        look: dict[str, Any] = {"color": _COLOURS[name], "label": name, "linewidth": 1.1}
        axes["plan"].plot(lap.x, lap.y, **look)
        axes["speed"].plot(lap.distance, speed, **look)
        axes["charge"].plot(lap.distance, lap.drift_side * lap.drift_charge, **look)

    alongs = np.linspace(0.0, track.length, 400).tolist()
    slow, fast = GapTimer(expert, track.length), GapTimer(found, track.length)
    axes["gain"].plot(alongs, [(fast.gap(it, 0.0) or 0.0) - (slow.gap(it, 0.0) or 0.0) for it in alongs], "k")
    for loss in worst_three(expert, found, track):
        axes["gain"].axvspan(loss.start_m, loss.end_m, color=_COLOURS["search"], alpha=0.12)
        axes["plan"].annotate(
            f"{loss.seconds:.2f} s", track.lap.point((loss.start_m + loss.end_m) / 2, 0.0)[:2]
        )
    axes["plan"].set_aspect("equal")
    axes["plan"].legend()
    axes["gain"].set_ylabel("seconds gained")
    axes["speed"].set_ylabel("m/s")
    axes["charge"].set(ylabel="drift charge, in ticks to the right", xlabel="metres round the lap")
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
