"""With real keys and real sockets: from the title into a headless host's game, and through a race."""

import json
import re
import time
from contextlib import ExitStack

from racer.profile.network import NETWORK_FILE
from racer.profile.settings import SETTINGS_FILE, Help, Settings
from racer.track.storage.track_file import save_track_file
from tests.net.test_net_commands import started
from tests.support.tracks import oval_design
from tests.support.window import PATIENCE_S, running_game
from tests.window.test_menus import UNSTARTLED_S


def test_keys_join_a_headless_host_and_race_there(display, tmp_path, monkeypatch):
    monkeypatch.setenv("WET_PAINT_NETWORK", "loopback")
    SETTINGS_FILE.save(Settings(assists=(Help(steering=True),) * 4))
    save_track_file(track := tmp_path / "track.toml", oval_design(straight=0.0, radius=22.0, verge=0.0))
    with ExitStack() as stack:
        host = started(stack, "host", track, "--laps", 1, "--karts", 2, "--races", 1, "--port", 0)
        address = "127.0.0.1:" + re.search(r"port (\d+)", host.stderr.readline())[1]
        game = stack.enter_context(running_game(display))
        assert game.shows("title")
        game.enter("network")
        game.press("Down", "Return")
        assert game.shows("address")
        game.xdotool("type", "--delay", "60", address)
        game.press("Return")
        assert game.shows("network-lobby")
        game.press("Return")
        assert game.loads("Oval")
        game.hold("Up")
        assert game.shows("last-scores")
        game.release("Up")
        time.sleep(UNSTARTLED_S)
        game.press("Down", "Return")
        assert game.shows("race-results")
        karts = json.loads(host.communicate(timeout=PATIENCE_S)[0])["karts"]
    (own,) = (kart for kart in karts if kart["player"])
    assert own["name"] == "Saffron" and own["time_s"]
    assert NETWORK_FILE.load()[0].addresses == (address,)
