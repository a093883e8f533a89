"""Takes the pictures of tracks that the menus show: `python -m art.track_views`. It needs a display."""

import io

from PIL import Image

from racer.app import App
from racer.files import install_folder
from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions
from racer.sim.tuning import ticks
from racer.track import library

# Seconds into an autopilot race at which each track looks most like itself.
MOMENTS = {
    "marigold-harbour": 32.0,
    "toadstool-hollow": 46.0,
    "sherbet-lake": 25.0,
    "camelback-dunes": 18.0,
    "terracotta-gorge": 39.0,
    "lantern-point": 25.0,
    "firefly-ridge": 39.0,
    "alpenglow-pass": 32.0,
    "teacup-tumble": 10.5,
    "pigment-works": 16.2,
    "midnight-fair": 28.6,
    "monsoon-steps": 53.4,
    "flamingo-lagoon": 16.0,
    "big-dipper": 18.0,
    "candlelight-supper": 15.2,
    "night-freight": 25.7,
}


def main() -> None:
    app = App("high", (1152, 648), offscreen=True, calm=True)
    for key, seconds in MOMENTS.items():
        entry = library.open_track(key)
        screen = race_screen(
            app.stage, RaceOptions(karts=8), venue=entry, line=entry.line("computed"), autopilot=True
        )
        screen.presenter.view.viewports[0].set_hud_visible(False)
        screen.presenter.skip_to(ticks(seconds))
        path = install_folder() / "models" / "views" / f"{key}.jpg"
        Image.open(io.BytesIO(app.picture())).reduce(3).save(path, quality=92)
        screen.close()


if __name__ == "__main__":
    main()
