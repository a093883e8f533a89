import numpy as np
import pytest

from racer.replay.replay_file import load_replay, save_replay
from racer.replay.tape import Playback
from racer.session import RaceOptions, Session
from racer.session.sync_check import SyncCheck
from racer.sim.events import Sprung
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from tests.support.machinery import EVERY_KIND


@pytest.fixture(scope="module")
def raced():
    options = RaceOptions(karts=4, players=(), skill=0.5)
    session = Session(options.setup_on(EVERY_KIND), computed_line(EVERY_KIND), options)
    check, events = SyncCheck(session, 20), []
    for _ in range(ticks(48)):
        events += session.step()
        check.update()
    return session, check, events


def test_a_race_among_set_pieces_rewinds_exactly(raced):
    session, check, _ = raced
    assert min(kart.distance for kart in session.state.karts) > 880
    assert check.exact == check.rewinds > 40


@pytest.mark.parametrize("outdated", [None, "0.9"])
def test_it_replays_from_its_controls_and_from_its_film(raced, outdated, tmp_path):
    session, _, events = raced
    save_replay(tmp_path / "race.replay", session.tape())
    tape = load_replay(tmp_path / "race.replay")
    tape.outdated_from = outdated
    playback, again = Playback(tape), []
    while not playback.ended:
        again += playback.step()
    assert playback.from_film == bool(outdated)
    assert (
        [it for it in again if isinstance(it, Sprung)]
        == [it for it in events if isinstance(it, Sprung)]
        != []
    )
    raced_cells, played = (
        np.frombuffer(it.state.paint.sheets[0].cells, np.uint8) for it in (session, playback)
    )
    poured = slice(*(row * session.state.paint.sheets[0].columns for row in (80, 130)))
    assert raced_cells[poured].any() and np.mean(raced_cells[poured] != played[poured]) < 0.02
