"""What counts as an incident, and which of them make the highlights."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer.replay.highlights import WHOLE_S, choose_clips
from racer.replay.incidents import Deed, Incident, incidents_of
from racer.replay.tape import Playback
from racer.sim.tuning import ticks
from tests.support.racing import finished_session
from tests.support.tracks import oval

WHOLE = range(-180, ticks(150))
FINISH = Incident(ticks(140), Deed.FINISH, 0, number=2)


def test_incidents_agree_with_the_race():
    session = finished_session(oval(100.0, boxes=(30.0, 250.0)), karts=6, laps=2, seed=3)
    incidents = incidents_of(session.tape())
    for kart in session.state.karts:
        own = [it for it in incidents if it.kart == kart.id]
        deeds = [it.deed for it in own]
        assert (deeds[-1], own[-1].number, deeds.count(Deed.LAP)) == (Deed.FINISH, kart.position, 1)
        assert deeds.count(Deed.HIT_TAKEN) == kart.final_tally.hits_taken
    passes = [it for it in incidents if it.deed in (Deed.PASS, Deed.LEAD)]
    assert len(passes) > 3 and any(it.deed is Deed.HIT for it in incidents)
    playback = Playback(session.tape())
    for tick, deed, kart, other, place in passes:
        while playback.state.tick < tick:
            playback.step()
        karts = playback.state.karts
        assert karts[kart].position == place < karts[other].position and (deed is Deed.LEAD) == (place == 1)


def test_a_players_deeds_come_before_a_rivals_and_a_hit_is_watched_where_it_lands():
    dull = [Incident(ticks(at), Deed.BIG_BOOST, 0) for at in range(8, 135, 6)]
    rivals = [Incident(ticks(at), Deed.PASS, 3, 4, 5) for at in range(9, 135, 6)]
    lead, hit = Incident(ticks(50), Deed.LEAD, 0, 1, 1), Incident(ticks(90), Deed.HIT, 0, 2)
    clips = {it.incident: it for it in choose_clips([*dull, *rivals, lead, hit, FINISH], [0], WHOLE)}
    assert clips[lead].kart == 0 and clips[hit].kart == 2
    assert clips[hit].pace_at(hit.tick) < 0.5 and clips[hit].pace_at(clips[hit].start) == 1.0
    assert sum(it in clips for it in rivals) < sum(it in clips for it in dull)


@given(
    st.lists(st.builds(Incident, st.integers(0, FINISH.tick), st.sampled_from(Deed), st.integers(1, 3))),
    st.sampled_from([0.0, 5.5]),
)
def test_any_race_gives_about_half_a_minute_in_order_from_the_start_to_the_finish(incidents, reveal_s):
    clips = choose_clips([*incidents, FINISH], [0], WHOLE, reveal_s)
    assert sum(it.seconds for it in clips) == pytest.approx(WHOLE_S, abs=3.0)
    assert clips[0].start < 0 < clips[0].end and clips[-1].start < FINISH.tick
    assert FINISH.tick + ticks(reveal_s) < clips[-1].end <= WHOLE.stop
    assert all(one.start < one.end < other.start for one, other in pairwise(clips))


@pytest.mark.parametrize("last_tick", [-179, 1, 200, 400, 700])
def test_a_replay_that_was_cut_short_gives_what_it_has(last_tick):
    clips = choose_clips([], [0], range(-180, last_tick))
    assert clips and all(-180 <= it.start < it.end <= last_tick for it in clips)
