import pytest

from racer.profile.player import RaceChoices
from racer.profile.settings import Help
from racer.screens.stage import Memory, Stage
from racer.track import library
from racer.track.storage.track_file import save_track_file
from tests.support.tracks import oval_design
from tests.support.visitor import Visitor
from tests.view.conftest import base  # noqa: F401


@pytest.fixture
def stage(base):  # noqa: F811
    made = Stage(base, Memory())
    yield made
    made.clear_scene()
    for listener in (made.audio, made.devices, made.devices.keyboard):
        listener.ignore_all()


@pytest.fixture
def visitor(stage, home, monkeypatch):
    """At the title. Their kart drives itself, and their races are one lap of a small ring."""
    for finder in ("user_downloads_path", "user_desktop_path"):  # whose files Import would list
        monkeypatch.setattr(f"platformdirs.{finder}", lambda: home)
    path = home / "tracks" / "ring" / "track.toml"
    save_track_file(path, oval_design(straight=0.0, radius=22.0, verge=0.0))
    stage.change_settings(
        quality="low", flights=False, assists=(Help(steering=True, auto_accelerate=True),) * 4
    )
    stage.profile.change(track="ring", choices=RaceChoices(laps=1, karts=4))
    stage.catch_up_with_quality()
    stage.world_of(library.open_track("ring").track)  # for the race behind the menus
    made = Visitor(stage, monkeypatch)
    made.go_to_title()
    yield made
    made.leave()
