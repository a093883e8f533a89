"""`host` and `join` as real processes, with real sockets on the loopback."""

import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from racer.cli import main
from racer.files import InputError, install_folder
from racer.net import addresses
from racer.net.addresses import Whereabouts, parse_whereabouts
from racer.net.sockets import Wire
from racer.track.storage.track_file import save_track_file
from tests.support.network import SHORT, USUAL
from tests.support.relay import Relay


@pytest.fixture(autouse=True)
def confined(monkeypatch):
    monkeypatch.setenv("WET_PAINT_NETWORK", "loopback")


def started(stack, *words):
    command = [sys.executable, str(install_folder() / "main.py"), *map(str, words), "--headless", "--json"]
    process = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    )
    stack.callback(process.kill)
    return process


def test_a_headless_host_races_two_guests_through_a_lossy_relay(tmp_path):
    track, replay = tmp_path / "track.toml", tmp_path / "race.replay"
    save_track_file(track, SHORT.design)
    rules = "--laps", 1, "--karts", 3, "--wait-for", 2, "--races", 1, "--code", "x y"
    with ExitStack() as stack:
        host = started(stack, "host", track, *rules, "--port", 0, "--save-replay", replay)
        port = int(re.search(r"port (\d+)", host.stderr.readline())[1])
        relay = stack.enter_context(Relay(port, USUAL, lasts_s=150))
        guests = [
            started(stack, "join", address, "--name", name, "--code", "XY")
            for name, address in (("Far", f"127.0.0.1:{relay.port}"), ("Near", f"localhost:{port}"))
        ]
        outputs = [process.communicate(timeout=150) for process in (host, *guests)]
        assert [process.returncode for process in (host, *guests)] == [0, 0, 0], outputs
    hosts, far, near = (json.loads(out) for out, _ in outputs)
    assert far.pop("net")["rtt_ms"] > near.pop("net")["rtt_ms"] + 80 and hosts == far == near
    assert {kart["name"] for kart in hosts["karts"] if kart["player"] and kart["finished"]} == {"Far", "Near"}
    assert main(["replay", str(replay), "--verify"]) == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 192.168.1.20 ", ("192.168.1.20",)),
        ("Attic : 5000", ("Attic", 5000)),
        ("fd00::7", ("fd00::7",)),
        ("[fd00::7]", ("fd00::7",)),
        ("[fd00::7]:5000", ("fd00::7", 5000)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert parse_whereabouts(typed) == Whereabouts(*meant) == parse_whereabouts(str(Whereabouts(*meant)))


@pytest.mark.parametrize(
    "typed", ["", "a b", "attic:0", "attic:99999", "attic:x", "udp://attic", ":5", "a" * 300]
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(InputError):
        parse_whereabouts(typed)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("join 192.0.2.1", "keeps the game to this machine"),
        ("join attic.invalid", "keeps the game to this machine"),
        ("host --bind 0.0.0.0", "keeps the game to this machine"),
        ("host creek", "cannot be played over a network"),
        ("host --karts 13", "room for 12"),
        ("host sherbet-lake --cup", "chooses its own tracks"),
    ],
)
def test_what_cannot_be_done_is_refused_before_there_is_a_socket(words, cause, capsys, monkeypatch):
    for name in ("socket", "getaddrinfo"):
        monkeypatch.delattr(socket, name)
    assert main([*words.split(), "--headless"]) == 2
    assert cause in capsys.readouterr().err


def test_confined_it_binds_and_searches_only_the_loopback_and_a_mistyped_setting_is_refused(monkeypatch):
    places = [*addresses.hosts_to_bind(None), *addresses.own_addresses()]
    assert all(map(addresses.is_loopback, places + [host for host, _ in addresses.broadcast_addresses()]))
    monkeypatch.setenv("WET_PAINT_NETWORK", "loopbak")
    with pytest.raises(InputError, match="can only be loopback"):
        addresses.is_confined()


def test_a_port_that_is_taken_is_said_to_be():
    first = Wire.for_a_host(port=0)
    with pytest.raises(InputError, match="choose another address or port"):
        Wire.for_a_host(port=first.port)
    first.close()
