"""The handshake and the link, on a virtual clock."""

import random
import re

import pytest

from racer.net import troubles
from racer.net.racing.sent_setup import rules_fingerprint
from racer.net.search import Search
from racer.net.transport import door, handshake
from racer.net.transport.handshake import Hello, Join, Seek, write_plain
from racer.net.transport.link import PACKETS_A_SECOND, Link
from racer.net.transport.protocol import MOST_PACKET_BYTES, VERSION
from racer.net.transport.reliable import BYTES_A_SECOND, TooLongError
from tests.support.bad_network import BadNetwork, Conditions
from tests.support.network import AWFUL, HOST, Evening

NONCE = bytes(range(16))


def linked(most_bytes=10**6):
    return Link(bytes(32), True, most_bytes, 0.0), Link(bytes(32), False, most_bytes, 0.0)


@pytest.mark.parametrize("seed", range(4))
def test_messages_arrive_whole_once_and_in_order_however_bad_the_network(seed):
    chance, network, ends = random.Random(seed), BadNetwork(Conditions(0.3, 0.25, 0.3, 0.2), seed), linked()
    sent = [chance.randbytes(chance.choice([1, 999, 1000, 1001, 30_000])) for _ in range(12)]
    for message in sent:
        ends[0].outbox.add(message)
    got, now, total = [], 0.0, 0
    while ends[0].outbox:
        now += 1 / 60
        for packet, _, to in network.arrivals(now):
            got += getattr(ends[to].read(packet, now), "messages", [])
        for end in (0, 1):
            for packet in ends[end].packets(now):
                total += len(packet) * (not end)
                assert len(packet) <= MOST_PACKET_BYTES and now < 100
                network.post(packet, end, 1 - end, now)
    assert got == sent and total / (now + 1) < 1.1 * BYTES_A_SECOND
    assert ends[0].round_trip_s == pytest.approx(0.3, abs=0.12)


def test_a_packet_is_read_once_and_only_unchanged_and_by_the_other_end():
    host, guest = linked()
    host.post(b"go")
    (packet,) = host.packets(0.0)
    for at in range(len(packet)):
        assert guest.read(packet[:at] + bytes([packet[at] ^ 1]) + packet[at + 1 :], 0.0) is None
        assert guest.read(packet[:at], 0.0) is None
    assert host.read(packet, 0.0) is None and Link(b"another key", False, 9, 0.0).read(packet, 0.0) is None
    assert guest.read(packet, 0.0).bulletin == b"go" and guest.read(packet, 0.0) is None


def test_a_link_reads_only_so_much():
    host, guest = linked(most_bytes=1500)
    for _ in range(10 * PACKETS_A_SECOND):
        guest.post(b"x")
    assert sum(host.read(packet, 0.0) is not None for packet in guest.packets(0.0)) == 4 * PACKETS_A_SECOND
    guest.outbox.add(bytes(2000))
    with pytest.raises(TooLongError):
        [host.read(packet, 9.0) for packet in guest.packets(9.0)]


def test_a_stranger_gets_no_more_bytes_than_it_sent_and_nothing_is_kept():
    host = Evening().host
    asked = [Hello(NONCE, VERSION, rules_fingerprint()), Hello(NONCE, 99, ""), Seek(NONCE)]
    for packet in map(write_plain, asked):
        host.receive(packet.rstrip(b"\0"), "forged", 0.0)
        assert not host.send(0.0)
        host.receive(packet, "forged", 0.0)
        ((answer, to),) = host.send(0.0)
        assert to == "forged" and len(answer) < len(packet)
    host.receive(write_plain(Join(NONCE, NONCE, NONCE)), "forged", 0.0)
    assert not host.send(0.0) and not host._door.links


def test_a_flood_of_strangers_is_dropped_and_the_game_goes_on():
    evening = Evening()
    guest = evening.join("a")
    evening.until_racing()
    hello = write_plain(Hello(NONCE, VERSION, rules_fingerprint()))
    for number in range(60 * 100):
        evening.host.receive(hello, "flood", evening.now)
        if number % 100 == 0:
            evening.frame()
    assert evening.bytes_to["flood"] < 2 * door.STRANGERS_A_SECOND * 130
    assert guest.race.state.time > 0.9 and not guest.race.minded


def test_an_overheard_join_opens_nothing_and_never_holds_the_code():
    evening = Evening(code="Tall Giraffe")
    guest = evening.join("a", code=" tall giraffe", driver=None)
    evening.until(lambda: guest.member)
    overheard = [packet for packet, sender, _ in evening.overheard if sender == "a"]
    assert not any(b"iraffe" in packet for packet, _, _ in evening.overheard)
    guest.leave()
    evening.until(lambda: not evening.host.room.members)
    for address in ("a", "b"):
        for packet in overheard:
            evening.host.receive(packet, address, evening.now)
    assert not evening.host._door.links


@pytest.mark.parametrize(
    ("code", "cause"), [("", troubles.NEEDS_A_CODE), ("short horse", troubles.WRONG_CODE)]
)
def test_the_wrong_code_is_turned_away(code, cause):
    evening = Evening(AWFUL, code="tall giraffe")
    guest = evening.join("a", code=code)
    evening.until(lambda: guest.trouble)
    assert guest.trouble == cause and not evening.host.room.members


def test_codes_cannot_be_guessed_quickly(monkeypatch):
    monkeypatch.setattr(handshake, "_STRETCH_ROUNDS", 1)
    evening = Evening(code="right")
    for number in range(door.WRONG_CODES_A_MINUTE):
        evening.join(f"guess {number}", code=str(number))
    evening.run(0.2)
    lucky = evening.join("lucky", code="right")
    evening.until(lambda: lucky.trouble)
    assert "wait a minute" in str(lucky.trouble)


@pytest.mark.parametrize(
    ("name", "other", "words"),
    [
        ("racer.net.transport.knocking.VERSION", 99, "cannot play with your .*; update both"),
        ("racer.net.guest.rules_fingerprint", lambda: "modded", "rules differ from yours; both need"),
    ],
)
def test_another_version_is_told_what_to_do(monkeypatch, name, other, words):
    monkeypatch.setattr(name, other)
    evening = Evening()
    guest = evening.join("a")
    evening.until(lambda: guest.trouble)
    assert re.search(words, str(guest.trouble))


def test_with_no_answer_it_says_what_to_check():
    evening = Evening(Conditions(loss=1.0))
    guest = evening.join("a")
    evening.until(lambda: guest.trouble)
    assert "firewall" in str(guest.trouble) and evening.now > 5


def test_a_search_lists_a_game_once_and_forgets_it_when_it_has_gone():
    evening = Evening(code="x")
    search = evening.machines["seeker"] = Search([HOST, HOST])
    evening.join("a", players=2, code="x", driver=None)
    evening.run(1.5)
    (game,) = search.games
    assert (game.address, game.name, game.people, game.needs_a_code, game.can_be_joined) == (
        HOST,
        "Host",
        2,
        True,
        True,
    )
    evening.unplug(HOST)
    evening.until(lambda: not search.games, 6)
