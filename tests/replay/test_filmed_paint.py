"""An outdated replay is shown from its film, whose hazards paint and wipe as the race's did."""

import numpy as np
import pytest

from racer.controls import Controls
from racer.replay.reel import FRAME_TICKS
from racer.replay.replay_file import load_replay, save_replay
from racer.replay.tape import Playback
from racer.session import RaceOptions, Session
from racer.session.holding import Holding
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from tests.support.tracks import oval

TRACK = oval(100.0)


def cells(state):
    return np.frombuffer(state.paint.sheets[0].cells, np.uint8)


def cover(state):
    """In the one colour that neither kart has, so that the hazard alone changes the road."""
    spare = min({0, 1, 2, 3} - {kart.entrant.colour for kart in state.karts})
    sheet = state.paint.sheets[0]
    sheet.cells[:] = bytes([spare + 1]) * len(sheet.cells)
    return cells(state).copy()


@pytest.mark.parametrize("thrown_at", range(60, 60 + FRAME_TICKS))
@pytest.mark.parametrize("item", ["paint_bomb", "tin", "sponge", "sprinkler"])
def test_a_filmed_hazard_leaves_the_road_as_the_race_did(item, thrown_at, tmp_path):
    options = RaceOptions(karts=2)
    session = Session(options.setup_on(TRACK), computed_line(TRACK), options, [Holding()])
    thrower, rival = (session.state.karts[kart] for kart in session.state.setup.players_first)
    session.seat(rival.id, Holding())
    session.seat(thrower.id, Holding(Controls(0, 0)))
    before = cover(session.state)
    while session.state.tick < thrown_at:
        session.step()
    thrower.item, thrower.item_uses = item, 1
    session.seat(thrower.id, Holding(Controls(0, 0, item=True)))
    for _ in range(ticks(5.5)):
        session.step()
    save_replay(tmp_path / "race.replay", session.tape())

    tape = load_replay(tmp_path / "race.replay")
    tape.outdated_from = "0.9"
    playback = Playback(tape)
    cover(playback.state)
    while not playback.ended:
        playback.step()
    marked = np.count_nonzero(cells(session.state) != before)
    assert playback.from_film and marked > 100
    assert np.count_nonzero(cells(playback.state) != cells(session.state)) < marked / 8
