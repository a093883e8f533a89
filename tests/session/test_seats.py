"""Who drives a kart is one thing, its colour another, and the views a third."""

from racer.ai.roster import CAST
from racer.controls import FULL, Controls
from racer.replay.replay_file import load_replay, save_replay
from racer.session import Player, RaceOptions, Session
from racer.session.holding import Holding
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from racer.ui.kit.driver_table import role_of
from tests.support.racing import GAS, finished_session
from tests.support.tracks import oval

TRACK = oval(100.0, boxes=(30.0,))


def session_with(people=(), **options):
    options = RaceOptions(rules=Rules(laps=1), **options)
    return Session(options.setup_on(TRACK), computed_line(TRACK), options, people)


def run(session, seconds):
    for _ in range(ticks(seconds)):
        session.step()


def test_twelve_people_keep_their_numbers_whatever_their_colours_and_so_does_a_replay(tmp_path):
    players = tuple(Player(character, colour=3 - number // 4) for number, character in enumerate(CAST))
    session = session_with(
        [Holding(GAS._replace(steer=number)) for number in range(12)], karts=14, players=players
    )
    run(session, 1)
    save_replay(tmp_path / "r", session.tape())
    for setup in (session.state.setup, load_replay(tmp_path / "r").setup):
        people = [setup.roster[kart] for kart in setup.players]
        assert [role_of(each) for each in people] == [f"Player {number}" for number in range(1, 13)]
        assert [each.colour for each in people] == [3] * 4 + [2] * 4 + [1] * 4 and len(setup.roster) == 14
    assert [session.state.karts[kart].controls.steer for kart in session.state.setup.players] == list(
        range(12)
    )


def test_an_ai_minds_a_kart_until_its_person_takes_it_back():
    session = session_with([Holding()], karts=3)
    (kart,) = (session.state.karts[number] for number in session.state.setup.players)
    run(session, 5)
    assert kart.speed == 0 and kart.id not in session.ais
    session.seat_an_ai(kart.id)
    run(session, 4)
    assert kart.speed > 15 and session.ais.mind_reader(kart.id)
    session.seat(kart.id, Holding())
    run(session, 8)
    assert abs(kart.speed) < 1 and kart.id not in session.ais and not session.ais.mind_reader(kart.id)


def test_a_tape_in_every_seat_drives_its_race_again():
    first = finished_session(TRACK, karts=3, laps=1, seed=2)
    again = session_with(karts=3, seed=2, players=(), skill=0.0)
    for kart in range(3):
        again.seat(kart, first.tape())
    while again.state.tick < first.state.tick:
        again.step()
    assert again.checksum() == first.checksum() and again.state.all_finished


def test_an_ai_drives_on_for_a_person_who_has_finished():
    session = session_with([Holding(GAS)], karts=1)
    (kart,) = session.state.karts
    kart.distance += TRACK.length
    run(session, 3.1)
    assert kart.finish_time is None and kart.id not in session.ais
    run(session, 2)
    assert kart.finish_time and kart.id in session.ais


def test_a_tape_gives_back_every_control():
    session = session_with([hands := Holding()], karts=1)
    buttons = [Controls(**{name: True}) for name in Controls._fields[2:]]
    pressed = [Controls(-FULL, FULL), Controls(5, -9), *buttons]
    for controls in pressed:
        hands.controls = controls
        session.step()
    assert [session.tape().controls_at(tick, 0) for tick in range(len(pressed))] == pressed
