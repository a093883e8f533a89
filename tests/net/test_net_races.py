"""Races over a bad network, on a virtual clock."""

import math
from collections import Counter

import numpy as np
import pytest

from racer.cli import main
from racer.controls import FULL, Controls
from racer.net.racing.event_ledger import EventLedger
from racer.net.racing.net_race import paint_checksum
from racer.replay.replay_file import save_replay
from racer.session.holding import Holding
from racer.sim import events as ev
from racer.sim.hazards import hits
from tests.support.bad_network import Conditions
from tests.support.battles import YARD
from tests.support.network import HOST, SHORT, USUAL, Evening, round_differently, wishes
from tests.support.racing import Scene


def results(machine):
    state = machine.race.outcome
    return [(kart.position, kart.finish_time, kart.lap_ends) for kart in state.karts], paint_checksum(state)


def test_a_race_is_smooth_and_the_same_everywhere_and_each_event_happens_once(tmp_path):
    evening = Evening(USUAL, karts=4, own=wishes())
    guests = [evening.join("a"), evening.join("b", players=2)]
    evening.until(lambda: evening.host.room.people == 4)
    evening.finish()
    host = evening.host
    assert results(host) == results(guests[0]) == results(guests[1]) and host.race.outcome.all_finished
    assert evening.largest <= 1200
    for address, guest in zip("ab", guests, strict=True):
        log, seats = guest.race.log, host.race.guests[guest.member]
        assert np.percentile(log.own_m, 95) < 0.25 and 0 < np.percentile(log.others_m, 95) < 0.5
        assert seats.ticks_late < 0.01 * seats.ticks_driven and not guest.race.confirmed.mendings
        real, shown = (Counter(map(type, evening.events[at])) for at in (HOST, address))
        for kind in (ev.Countdown, ev.LapDone, ev.Finished):
            assert shown[kind] == real[kind] > 0
        for kind in (ev.Hopped, ev.Boosted, ev.BoxOpened):
            assert 0 < real[kind] <= shown[kind] <= 1.2 * real[kind] + 2
    for machine in (host, guests[0]):
        save_replay(tmp_path / "race.replay", machine.race.tape())
        assert main(["replay", str(tmp_path / "race.replay"), "--verify"]) == 0


def test_a_guests_own_kart_answers_on_the_next_tick():
    evening, hands = Evening(USUAL), Holding(Controls(throttle=FULL))
    guest = evening.join("a", driver=lambda *_: hands)
    evening.until_racing(1)
    kart, hands.controls = guest.race.state.karts[guest.race.karts[0]], Controls(FULL, FULL, drift=True)
    assert ev.Hopped(kart.id) in guest.race.step() and kart.steer > 0
    evening.run(0.5)
    assert (
        evening.events[HOST].count(ev.Hopped(kart.id)) == 1 and ev.Hopped(kart.id) not in evening.events["a"]
    )


def test_it_ends_in_agreement_on_an_awful_network_through_an_outage_and_with_other_arithmetic():
    evening = Evening(Conditions(0.3, 0.06, 0.1, 0.05, outages=((11.0, 13.0),)), karts=3)
    guest = evening.join("a")
    evening.until(lambda: guest.race)
    confirmed, (kart,) = guest.race.confirmed, guest.race.karts
    confirmed.race = round_differently(confirmed.race)
    evening.until(lambda: evening.now > 12.9, 13)
    assert evening.host.race.minded == [kart] and guest.race.is_connection_poor and not guest.race.pace
    evening.run(4)
    assert not evening.host.race.minded and not guest.race.is_connection_poor
    evening.finish()
    assert results(guest) == results(evening.host) and confirmed.mendings > 5 and not guest.trouble


def test_wrong_paint_is_mended_in_a_battle():
    evening = Evening(USUAL, YARD)
    guest = evening.join("a")
    evening.until_racing(2)
    paint = guest.race.confirmed.state.paint
    paint.stroke(70, 70, 0, 6, 3, None)
    evening.until(lambda: guest.race.confirmed.wrong_paint)
    evening.until(lambda: not guest.race.confirmed.wrong_paint, 5)
    assert paint.area_by_colour()[3] == 0 and paint.area_by_colour()[0] > 0


def test_a_pause_hands_the_kart_to_an_ai_and_holds_nobody_up():
    evening = Evening(own=wishes())
    guest = evening.join("a")
    evening.until_racing()
    race = evening.host.race
    race.is_away = guest.race.is_away = True
    evening.run(3)
    assert sorted(guest.race.minded) == [0, 1] and all(kart.speed > 10 for kart in race.state.karts)
    race.is_away = guest.race.is_away = False
    evening.run(0.5)
    assert not race.minded


@pytest.mark.parametrize("gone_s", [1.5, 16])
def test_somebody_who_drops_takes_their_kart_back_and_a_latecomer_watches_until_the_next_race(gone_s):
    evening = Evening(USUAL, laps=2)
    first = evening.join("a")
    evening.until_racing(1)
    evening.unplug("a")
    evening.run(gone_s)
    assert evening.host.race.minded == first.race.karts
    back, late = evening.join("a again", name="a", token="a"), evening.join("late")
    evening.until(lambda: back.race and late.race and not evening.host.race.minded)
    evening.run(2)
    assert back.race.karts == first.race.karts and not late.race.karts and late.race.tape() is None
    for ours, theirs in zip(late.race.state.karts, evening.host.race.state.karts, strict=True):
        assert math.hypot(ours.x - theirs.x, ours.y - theirs.y) < 8
    evening.finish()
    assert results(back) == results(late) == results(evening.host)
    evening.host.is_taking_races = True
    evening.until(lambda: late.race.karts)


def test_a_person_who_never_finishes_is_not_waited_for_for_ever():
    evening = Evening(own=wishes())
    evening.join("a", driver=lambda *_: Holding())
    evening.until_racing()
    evening.until(lambda: evening.host.race.outcome, 100)
    assert [kart.finish_time is None for kart in evening.host.race.outcome.standings] == [False, True]


def test_an_event_that_moves_is_not_shown_again_and_one_that_was_missed_is_shown_late():
    ledger = EventLedger(Scene(SHORT, karts=2).state)
    assert ledger.predicted([ev.Shoved(0, 1, 3.0), ev.Finished(0, 1)], 100, 100) == [ev.Shoved(0, 1, 3.0)]
    ledger.begin_a_run(95)
    assert ledger.predicted([ev.Shoved(1, 0, 4.0), ev.Hopped(1)], 98, 103) == [ev.Hopped(1)]
    assert ledger.predicted([ev.Hopped(1)], 103, 103) == [ev.Hopped(1)]
    assert ledger.confirmed([ev.Shoved(0, 1, 5.0), ev.Tricked(0)], 99, 110) == [ev.Tricked(0)]
    assert ledger.foreseen[ev.Shoved] == 1 and not ledger.foreseen[ev.Tricked]


@pytest.mark.parametrize(("arming_ticks", "hit"), [(0, True), (15, False)])
def test_in_a_network_race_a_hazard_cannot_hit_before_word_of_it_has_come(arming_ticks, hit):
    scene = Scene(SHORT, arming_ticks=arming_ticks)
    scene.put(10, speed=25)
    hits.add("puddle", SHORT.place_at(13), scene.state)
    scene.run(0.5, Controls(throttle=FULL))
    assert bool(scene.seen(ev.Struck)) == hit


def test_a_guest_that_hears_nothing_of_the_finish_still_gets_the_whole_replay():
    evening = Evening(USUAL)
    guest = evening.join("a")
    evening.until(lambda: guest.race and guest.race.state.karts[guest.race.karts[0]].finish_time, 60)
    evening.network.conditions = Conditions(loss=1.0)
    evening.until(lambda: not evening.host.is_racing, 12)
    evening.network.conditions = USUAL
    evening.host.is_taking_races = False
    evening.until(lambda: guest.race.outcome)
    assert guest.race.tape().controls == evening.host.race.tape().controls
