"""Takes the pictures of tracks for the menus and the README: `python -m art.track_views`, with a display."""

from PIL import Image

from racer.app import App
from racer.files import install_folder
from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions
from racer.sim.setup import Rules
from racer.sim.tuning import TOP_SPEED, ticks
from racer.track import library

# Seconds into an autopilot race at which each picture shows what its track's blurb says.
MOMENTS = {
    "marigold-harbour": 2.4,
    "toadstool-hollow": 38.6,
    "sherbet-lake": 24.4,
    "camelback-dunes": 17.85,
    "terracotta-gorge": 38.8,
    "lantern-point": 35.4,
    "firefly-ridge": 30.6,
    "alpenglow-pass": 27.8,
    "teacup-tumble": 10.7,
    "pigment-works": 15.8,
    "midnight-fair": 30.3,
    "monsoon-steps": 55.8,
    "flamingo-lagoon": 17.9,
    "big-dipper": 2.3,
    "candlelight-supper": 15.0,
    "night-freight": 7.7,
}
# At the usual speed, the kart would pass these tracks' set pieces while they were at rest.
TOP_SPEEDS = {"camelback-dunes": 30.0, "lantern-point": 18.5}

_SIZE, _SHRUNK = (1152, 648), 3
_COLUMNS = 4


def view_of(app: App, key: str) -> Image.Image:
    """There are no items, which would hide the track."""
    entry = library.open_track(key)
    options = RaceOptions(karts=5, rules=Rules(items=False, speed_class=TOP_SPEEDS.get(key, TOP_SPEED)))
    screen = race_screen(app.stage, options, venue=entry, line=entry.line("computed"), autopilot=True)
    screen.presenter.view.viewports[0].set_hud_visible(False)
    screen.presenter.skip_to(ticks(MOMENTS[key]))
    view = app.picture().reduce(_SHRUNK)
    screen.close()
    return view


def main() -> None:
    app = App("high", _SIZE, offscreen=True, calm=True)
    width, height = (side // _SHRUNK for side in _SIZE)
    sheet = Image.new("RGB", (width * _COLUMNS, height * len(MOMENTS) // _COLUMNS))
    for number, key in enumerate(MOMENTS):
        view = view_of(app, key)
        view.save(install_folder() / "models" / "views" / f"{key}.jpg", quality=92)
        sheet.paste(view, (number % _COLUMNS * width, number // _COLUMNS * height))
    sheet.save(install_folder() / "docs" / "pictures" / "tracks.jpg", quality=85)


if __name__ == "__main__":
    main()
