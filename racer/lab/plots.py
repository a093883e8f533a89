"""Pictures of what the director does. Needs matplotlib, which the game itself does not."""

import io
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from racer.ai.difficulty import BANDS
from racer.ai.director import SCRIPT
from racer.files import write_atomically
from racer.geometry import Floats
from racer.lab.batch import TrialBatch
from racer.lab.fairness import STAND_INS, seated, top_of_the_band
from racer.lab.trial import Outcome

_COLOURS = ("#e8336d", "#e0a400", "#12a05c", "#2548e8")
_SHARES = np.linspace(0.0, 1.0, 80)


def write_plots(batch: TrialBatch, folder: Path) -> None:
    races = top_of_the_band(batch)
    who = f"stand-in of {BANDS['normal'].high} on normal, {len(races)} races"
    plots = {
        "gap": _by_group(races, f"Gap to the player: {who}", "metres ahead of the player", gaps=True),
        "skill": _by_group(races, f"Skill over the race: {who}", "skill", gaps=False),
        "place": _place_against_skill(batch),
    }
    for name, figure in plots.items():
        picture = io.BytesIO()
        figure.savefig(picture, format="png")
        write_atomically(folder / f"{name}.png", picture.getvalue())


def _by_group(races: list[Outcome], title: str, label: str, gaps: bool) -> Figure:
    def curve(race: Outcome, kart: int) -> Floats:
        values = (
            race.distances[:, kart] - race.distances[:, race.player["id"]] if gaps else race.skills[:, kart]
        )
        return np.asarray(np.interp(_SHARES, np.maximum.accumulate(race.progress), values))

    figure = Figure((9, 4.5), layout="constrained")
    axes = figure.add_subplot(title=title, xlabel="share of the player's race", ylabel=label, xlim=(0, 1))
    for group, colour in zip(SCRIPT, _COLOURS, strict=True):
        curves = [
            curve(race, kart) for race in races for kart, name in race.groups.items() if name == group.name
        ]
        if curves:
            low, middle, high = np.percentile(curves, (25, 50, 75), axis=0)
            axes.fill_between(_SHARES, low, high, color=colour, alpha=0.15, linewidth=0)
            axes.plot(_SHARES, middle, color=colour, label=f"{group.name} group: median and quartiles")
    if gaps:
        axes.axhline(0.0, color="black", linewidth=0.8)
    axes.legend()
    return figure


def _place_against_skill(batch: TrialBatch) -> Figure:
    figure = Figure((7, 4.5), layout="constrained")
    axes = figure.add_subplot(
        title="Place against skill, on normal", xlabel="stand-in's skill", ylabel="place"
    )
    places = [
        [race.player["place"] for race in races]
        for races in batch.run(*(seated(batch, s) for s in STAND_INS))
    ]
    for skill, results in zip(STAND_INS, places, strict=True):
        axes.scatter(skill + np.linspace(-0.03, 0.03, len(results)), results, color=_COLOURS[3], alpha=0.4)
    axes.plot(STAND_INS, np.mean(places, axis=1), color=_COLOURS[0], marker="o", label="mean")
    axes.set_ylim(batch.base.karts + 0.5, 0.5)
    axes.legend()
    return figure
