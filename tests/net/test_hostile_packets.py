"""Seeded fuzzing: of packets from strangers, of what a linked guest says, and of what a host says."""

import random
import zlib

import msgspec
import pytest

from racer.controls import FULL, Controls
from racer.net import messages as said
from racer.net import troubles
from racer.net.racing.predicted_race import PredictedRace
from racer.net.transport.link import Delivery
from racer.replay.tape import pack_controls
from tests.support.battles import YARD
from tests.support.network import HOST, SHORT, Evening, wishes

ODD_VALUES = (
    None,
    True,
    -1,
    0,
    7,
    2**31,
    2**63,
    -(2**63),
    0.5,
    1e300,
    float("nan"),
    "",
    "zzz",
    b"",
    b"\xff" * 9,
    [],
    {},
)


def garbled(packet, chance):
    at = chance.randrange(len(packet))
    return chance.choice(
        [
            packet[:at],
            packet[:at] + chance.randbytes(chance.randint(1, 4)) + packet[at + 1 :],
            packet[:at] + b"\x91" * 900,
            packet[:3] + chance.randbytes(chance.choice([0, 400, 1149, 5000])),
        ]
    )


def with_one_odd_value(value, chance):
    """Somewhere deep within it."""
    if isinstance(value, list | dict) and value and chance.random() < 0.95:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = with_one_odd_value(value[key], chance)
        return value
    return chance.choice(ODD_VALUES)


def twisted(encoded, chance):
    return msgspec.msgpack.encode(with_one_odd_value(msgspec.msgpack.decode(encoded), chance))


def test_garbled_packets_change_nothing():
    evening, chance = Evening(), random.Random(1)
    guest = evening.join("a")
    evening.until(lambda: guest.member)
    handshake = evening.overheard[:]
    evening.until_racing()
    for number in range(6000):
        packet, sender, to = chance.choice(chance.choice([handshake, evening.overheard]))
        evening.machines.get(to, guest).receive(
            garbled(packet, chance), chance.choice([sender, "stranger"]), evening.now
        )
        if number % 50 == 0:
            evening.frame()
    assert not guest.trouble and not guest.race.confirmed.mendings and not evening.host.race.minded
    assert [member.name for member in evening.host.lobby.members] == ["a"]


def test_nothing_that_a_guest_says_breaks_the_host_or_drives_another_kart():
    evening, chance = Evening(karts=3, laps=9, own=wishes()), random.Random(2)
    pest, thrown_out = evening.join("pest 0", name="pest", token="pest"), 0
    evening.until_racing()
    race, (own,) = evening.host.race, pest.race.karts
    reversing = pack_controls([Controls(0, -FULL, rescue=True)])
    for _ in range(250):
        tick = race.state.tick
        message = chance.choice(
            [
                said.Inputs(
                    race.number, 5, tick, tick, reversing * chance.choice([1, 3, 300]), False, (0, 999)
                ),
                said.NewWishes(wishes(2, vote="x"), 1),
                said.Say(1),
                said.Introduction("Host", bytes(16), wishes()),
            ]
        )
        pest.link.post(
            twisted(said.encode(message), chance) if chance.random() < 0.5 else said.encode(message)
        )
        evening.frame()
        if pest.trouble:
            thrown_out += 1
            pest = evening.join(f"pest {thrown_out}", name="pest", token="pest", driver=None)
            evening.until(lambda pest=pest: pest.member)
    assert thrown_out > 10 and evening.host.race is race
    assert [kart.id for kart in race.state.karts if kart.tally.rescues] in ([own], [])
    assert race.state.karts[race.karts[0]].distance > 100


@pytest.mark.parametrize("venue", [SHORT, YARD], ids=["race", "battle"])
def test_a_false_state_from_a_host_ends_the_game_with_a_message_or_is_harmless(venue):
    evening, chance, outcomes = Evening(venue=venue, karts=3), random.Random(3), set()
    evening.join("a")
    evening.until_racing(4)
    race = evening.host.race
    begin = race.admit(1)
    state = zlib.decompress(begin.under_way)
    for _ in range(60):
        victim = evening.machines["a"]
        victim.trouble, victim.race = None, None
        false = msgspec.msgpack.decode(state)
        part = chance.choice([1, 1, 1, 1, chance.randrange(len(false))])
        false[part] = with_one_odd_value(false[part], chance)
        message = msgspec.structs.replace(begin, under_way=zlib.compress(msgspec.msgpack.encode(false)))
        victim.link.read = lambda *_, message=message: Delivery([zlib.compress(said.encode(message))], None)
        victim.receive(b"WP\x05", HOST, evening.now)
        if isinstance(victim.race, PredictedRace):
            for _ in range(5):
                victim.race.step()
        outcomes.add(victim.trouble == troubles.NONSENSE or victim.race.has_broken)
    assert outcomes == {True, False}


def test_a_host_cannot_send_a_bomb_or_a_track_that_a_file_could_not_hold():
    evening = Evening()
    evening.join("first")
    evening.until_racing()
    begin = evening.host.race.admit(1)
    design = msgspec.msgpack.decode(zlib.decompress(begin.ground))
    design["points"][0]["width"] = 500
    for ground in (bytes(2 * said.MOST_UNPACKED_BYTES), msgspec.msgpack.encode(design)):
        with pytest.raises(said.NonsenseError):
            PredictedRace(msgspec.structs.replace(begin, ground=zlib.compress(ground)), float)
