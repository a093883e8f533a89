"""What a frame asks of the graphics driver, on each shipped track and arena, on the path that a GPU takes.

These are counts, so they need no GPU and are the same on any machine.
"""

import argparse
import os
from collections import Counter

from racer.ai.roster import CAST, Player
from racer.app import App
from racer.screens.modes.plans import race_screen
from racer.screens.racing.counting_draws import frames_drawn
from racer.screens.racing.race_screen import RaceScreen
from racer.session import RaceOptions
from racer.track import library
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file

_COLUMNS = ("draw calls", "views", "shadows", "the rest", "state changes", "triangles")
_PASSES = {"cam": "views", "camera": "views", "sun": "shadows"}  # by the camera's name


def shipped_tracks() -> list[str]:
    return [file.parent.name for file in library.shipped_tracks()]


def open_place(app: App, key: str, players: int = 1) -> RaceScreen:
    """A race or a battle of 12 karts, all driven by AIs."""
    people = tuple(Player(who) for who in CAST[:players])
    if key in SHIPPED_ARENAS:
        options = RaceOptions(karts=12, players=people, seed=1, mode="battle")
        return race_screen(app.stage, options, venue=arena_file(key).open(), autopilot=True)
    entry, options = library.open_track(key), RaceOptions(karts=12, players=people, seed=1)
    return race_screen(app.stage, options, venue=entry, line=entry.line("computed"), autopilot=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", help="tracks and arenas; default: the shipped tracks")
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--quality", default="high")
    parser.add_argument("--seconds", type=int, default=20, help="from GO; a frame in each is counted")
    asked = parser.parse_args()
    os.environ.setdefault("WET_PAINT_GPU", "1")
    os.environ["GALLIUM_NOOP"] = "1"  # Mesa's driver then accepts each call, and draws nothing
    app = App(asked.quality, (320, 180), offscreen=True)
    print(f"{'':20}" + "".join(f"{column:>15}" for column in _COLUMNS))
    for key in asked.places or shipped_tracks():
        screen, totals = open_place(app, key, asked.players), Counter[str]()
        for frame in frames_drawn(screen, asked.seconds, every_s=1.0):
            for each in frame:
                totals.update(
                    {"draw calls": each.draw_calls, _PASSES.get(each.camera, "the rest"): each.draw_calls}
                )
                totals.update({"state changes": each.state_changes, "triangles": each.triangles})
        screen.close()
        print(f"{key:20}" + "".join(f"{totals[it] / asked.seconds:15,.0f}" for it in _COLUMNS), flush=True)


if __name__ == "__main__":
    main()
