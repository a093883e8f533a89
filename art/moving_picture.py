"""Films the README's moving picture: `python -m art.moving_picture`, with a display."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from racer.app import App
from racer.files import install_folder
from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions, Session
from racer.sim.setup import Rules
from racer.sim.state import RaceState
from racer.sim.tuning import TICKS_PER_SECOND, ticks
from racer.track import library
from racer.track.library import Entry

_TRACK = "marigold-harbour"
# There are no items, since a spin would end the drift that the picture is of.
_OPTIONS = RaceOptions(skill=0.85, seed=1, rules=Rules(items=False))
_LENGTH, _TICKS_A_FRAME = ticks(4.4), 4
_SEARCHED = range(ticks(40), ticks(100))  # from the second lap, when there is paint
_SIZE, _SHRUNK = (1280, 720), 2
_IN_THE_PICTURE_M = 25.0


def liveliness(state: RaceState) -> float:
    """The player's kart is worth watching while it drifts, on paint, with others just ahead."""
    kart = state.karts[state.setup.players[0]]
    company = sum(0.0 < other.distance - kart.distance < _IN_THE_PICTURE_M for other in state.karts)
    is_on_paint = bool(kart.own_paint_ticks or kart.stealing_ticks)
    return min(company, 4) * (0.3 + bool(kart.drift.side) + 0.5 * is_on_paint)


def liveliest_moment(entry: Entry) -> int:
    """The tick at which it starts. It is looked for afresh, because any change to the rules moves it."""
    session = Session(_OPTIONS.setup_on(entry), entry.line("computed"), _OPTIONS)
    scores = []
    while session.state.tick < _SEARCHED.stop:
        session.step()
        if session.state.tick >= _SEARCHED.start:
            scores.append(liveliness(session.state))
    return _SEARCHED.start + int(np.convolve(scores, np.ones(_LENGTH), "valid").argmax())


def frames(app: App, entry: Entry, start: int) -> Iterator[Image.Image]:
    screen = race_screen(app.stage, _OPTIONS, venue=entry, line=entry.line("computed"), autopilot=True)
    screen.presenter.view.viewports[0].set_hud_visible(False)
    screen.presenter.skip_to(start)
    app.settle()
    for _ in range(_LENGTH // _TICKS_A_FRAME):
        screen.presenter.update(_TICKS_A_FRAME / TICKS_PER_SECOND)
        app.draw()
        yield app.picture(settled=False).reduce(_SHRUNK)
    screen.close()


def main() -> None:
    entry = library.open_track(_TRACK)
    first, *rest = frames(App("high", _SIZE, offscreen=True), entry, liveliest_moment(entry))
    first.save(
        install_folder() / "docs" / "pictures" / "race.webp",
        save_all=True,
        append_images=rest,
        duration=1000 * _TICKS_A_FRAME // TICKS_PER_SECOND,
        loop=0,
        quality=50,  # which keeps it under 2 MB
        kmax=1,  # whole frames, since patches kept from the last one look blocky
        method=6,
    )


if __name__ == "__main__":
    main()
