"""What a battle's frames cost against a race's in the same theme, and whether that grows as the floor fills.

It counts CPU time, so run it with LP_NUM_THREADS=0 where there is no GPU. Races and battles take turns.
"""

import argparse
import json
import time

import numpy as np

from racer.ai.roster import CAST, Player
from racer.app import App
from racer.screens.modes.plans import race_screen
from racer.screens.racing.race_screen import RaceScreen
from racer.session import RaceOptions
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track import library
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file

_TRACKS = dict(
    zip(
        SHIPPED_ARENAS, ("marigold-harbour", "flamingo-lagoon", "night-freight", "midnight-fair"), strict=True
    )
)
_MOMENTS_S = (2, 12, 22, 32, 42, 52)
_FRAMES_A_MOMENT, _FRAME_S = 8, 1 / 30


def _costs_ms(app: App, screen: RaceScreen) -> list[float]:
    """The median frame at each moment."""
    costs = []
    for seconds in _MOMENTS_S:
        screen.presenter.skip_to(ticks(seconds))
        stamps = [time.process_time()]
        for _ in range(_FRAMES_A_MOMENT):
            screen.update(_FRAME_S)
            app.draw()
            stamps.append(time.process_time())
        costs.append(round(1e3 * float(np.median(np.diff(stamps))), 1))
    screen.close()
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arenas", nargs="*", default=SHIPPED_ARENAS)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--quality", default="low")
    asked = parser.parse_args()
    app = App(asked.quality, (1280, 720), offscreen=True)
    players = tuple(Player(who) for who in CAST[: asked.players])
    racing = RaceOptions(karts=12, players=players, seed=1)
    fighting = RaceOptions(karts=12, players=players, seed=1, mode="battle", rules=Rules(minutes=1))
    for key in asked.arenas:
        entry = library.open_track(_TRACKS[key])
        race = _costs_ms(
            app, race_screen(app.stage, racing, venue=entry, line=entry.line("computed"), autopilot=True)
        )
        battle = _costs_ms(
            app, race_screen(app.stage, fighting, venue=arena_file(key).open(), autopilot=True)
        )
        print(
            json.dumps(
                {
                    "arena": key,
                    "race_ms": race,
                    "battle_ms": battle,
                    "ratio": round(sum(battle) / sum(race), 2),
                }
            )
        )


if __name__ == "__main__":
    main()
