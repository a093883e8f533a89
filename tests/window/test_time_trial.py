"""A time trial in a real window."""

import numpy as np
import pytest

from racer.profile.records import RecordBook
from racer.replay.replay_file import load_replay
from racer.replay.tape import Playback
from racer.sim.setup import Rules
from racer.track.storage.track_file import read_design, save_track_file
from racer.view import style
from racer.view.time_style import signed
from tests.support.tracks import oval_design
from tests.support.window import private_display, running_game


def test_a_record_and_its_ghost_survive_a_restart(tmp_path):
    # The outer wall takes a kart round this with no steering.
    track, replay = tmp_path / "ring" / "track.toml", tmp_path / "second.replay"
    save_track_file(track, oval_design(straight=0.0, radius=22.0, verge=0.0))
    command = (
        "race",
        track,
        "--mode",
        "time-trial",
        "--laps",
        1,
        "--quality",
        "low",
        "--save-replay",
        replay,
    )

    def drive(game):
        game.wait_until(lambda picture: np.array(picture).std() > 30)
        game.hold("Up")
        game.press("Escape")
        assert game.shows("paused")
        game.press("Escape")
        said = game.hears("medal")
        game.release("Up")
        return said

    with private_display() as display:
        with running_game(display, *command) as game:
            first = drive(game)  # and then it is killed
        book = RecordBook(read_design(track), Rules(laps=1), pytest.fail)
        best = style.clock(book.record.seconds)
        assert first.startswith(best) and "New record" in first
        assert book.ghost.splits == book.record.splits and book.medal_times

        with running_game(display, *command) as game:
            assert best in game.hears("Racing the ghost")
            second = drive(game)
            assert game.shows("time-trial-results")
            game.quit_from_menu()

    # The ghost was on top of the kart all the way, and the race is the same without it.
    playback = Playback(load_replay(replay))
    while not playback.ended:
        playback.step()
    (kart,) = playback.state.karts
    assert not playback.from_film and (kart.tally.slipstreams, kart.tally.shoves) == (0, 0)
    assert second.startswith(style.clock(kart.finish_time))
    assert signed(kart.finish_time - book.record.seconds) in second
