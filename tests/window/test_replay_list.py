"""The list of replays, in a real window."""

import shutil
from pathlib import Path

from tests.support.gamepad import Ports
from tests.support.window import private_display, running_game

OLD_REPLAY = Path(__file__).parents[1] / "fixtures" / "release-1" / "replays" / "creek.replay"


def test_a_gamepad_watches_an_old_replay_to_its_end_and_deletes_it(home, tmp_path):
    (home / "replays").mkdir(parents=True)
    shutil.copy(OLD_REPLAY, home / "replays")
    ports = Ports(tmp_path)
    with private_display() as display, running_game(display, **ports.variables) as game:
        assert game.shows("title")
        pad = ports.plug()
        game.enter("replays", pad)
        assert game.shows("replays")
        pad.press("a")
        assert game.hears("run under earlier rules")
        pad.press("up", "up", "up")
        assert game.shows("replay-ended")
        pad.press("b")
        assert game.shows("replays")
        pad.press("right", "a")
        assert game.shows("delete-replay")
        pad.press("down", "a")
        assert game.shows("no-replays")
    assert [path.parent.name for path in home.rglob("*.replay")] == ["deleted"]
