"""How a network race feels and what it costs, with 12 karts. docs/network-design.md has the figures.

python -m benchmarks.network [CASE...] [--seeds N]

`usual`, `battle` and `awful` run on a virtual clock. `host` is a real headless host on the loopback, whose
twelve guests are all in this process and do not predict, so that two cores can hold them.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

from racer.controls import FULL, Controls
from racer.files import install_folder
from racer.net import messages as said
from racer.net.guest import Guest
from racer.net.racing.net_race import paint_checksum
from racer.net.sockets import Wire
from racer.net.transport.protocol import Datagram
from racer.replay.tape import BYTES_PER_KART, Playback, pack_controls
from racer.sim import events as ev
from racer.sim.tuning import DT
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.library import open_track, shipped_tracks
from tests.support.bad_network import Conditions
from tests.support.network import USUAL, Evening, round_differently, wishes

AWFUL_WITH_AN_OUTAGE = Conditions(0.3, 0.04, 0.1, 0.02, outages=((25.0, 27.0),))


def play(case: str, seed: int) -> tuple[Evening, list[Guest], float]:
    """Four people at the host, and four at each of two guests: all on keys. One guest rounds differently."""
    if case == "battle":
        venue = arena_file(SHIPPED_ARENAS[seed % len(SHIPPED_ARENAS)]).open()
    else:
        venue = open_track(str(list(shipped_tracks())[5 * seed % 16])).track
    evening = Evening(AWFUL_WITH_AN_OUTAGE if case == "awful" else USUAL, venue, 12, own=wishes(4), seed=seed)
    guests = {address: evening.join(address, players=4) for address in ("exact", "differing")}
    evening.until(lambda: all(guest.race for guest in guests.values()), 30)
    confirmed = guests["differing"].race.confirmed
    confirmed.race = round_differently(confirmed.race, seed)
    evening.until_racing()
    began, sent = evening.now, evening.bytes_to.copy()
    evening.finish(300)
    rates = [(evening.bytes_to[it] - sent[it]) / (evening.now - began) for it in guests]
    return evening, list(guests.values()), max(rates)


def report(case: str, seeds: int) -> None:
    own, others, rollbacks, rates, largest = [], [], [], [], 0
    counts = Counter()
    for seed in range(seeds):
        evening, guests, rate = play(case, seed)
        host = evening.host.race
        rates.append(rate)
        largest = max(largest, evening.largest)
        playback = Playback(host.tape(), trust_controls=True)
        while not playback.ended:
            playback.step()
        counts["verified"] += playback.diverged_at is None
        ends = [it.race.outcome for it in (evening.host, *guests)]
        results = {(paint_checksum(it), *((k.position, k.finish_time) for k in it.karts)) for it in ends}
        counts["agreed"] += len(results) == 1
        for guest in guests:
            race, seats = guest.race, host.guests[guest.member]
            own, others, rollbacks = (
                own + race.log.own_m,
                others + race.log.others_m,
                rollbacks + race.log.rollback_s,
            )
            counts.update(late=seats.ticks_late, driven=seats.ticks_driven)
            for kind in (ev.Shoved, ev.Struck):
                counts.update(
                    {kind: race.ledger.happened[kind], (kind, "foreseen"): race.ledger.foreseen[kind]}
                )
    print(f"{case}: {counts['agreed']} of {seeds} agree everywhere; {counts['verified']} replays verify")
    print(f"  own correction at the 99th percentile: {np.percentile(own, 99):.3f} m")
    print(f"  others' at the 95th: {np.percentile(others, 95):.3f} m")
    for name, kind in (("bumps", ev.Shoved), ("hits", ev.Struck)):
        print(f"  {name} foreseen: {counts[kind, 'foreseen']} of {counts[kind]}")
    print(f"  controls late: {counts['late'] / counts['driven']:.2%}")
    print(f"  to a guest: {max(rates) / 1000:.1f} KB/s at most, and packets of {largest} bytes, with headers")
    median, slow = 1000 * np.percentile(rollbacks, [50, 99])
    print(f"  a rollback takes {median:.1f} ms of processor, and {slow:.1f} at the 99th percentile")


class LightGuest(Guest):
    """Weaves along with the throttle down, and acknowledges all that the host sends."""

    has_until = None

    def _act_on(self, message: said.ToAGuest) -> None:
        if isinstance(message, said.Begin):
            self.has_until = -180
        elif isinstance(message, said.Frames):
            self.has_until = max(
                self.has_until, message.first + len(message.controls) // (12 * BYTES_PER_KART)
            )

    def send(self, now: float) -> list[Datagram]:
        if self.has_until is not None:
            controls = pack_controls([Controls(FULL * (self.has_until // 20 % 3 - 1), FULL)] * 12)
            inputs = said.Inputs(1, round(1000 * now), self.has_until, self.has_until, controls, False, ())
            self.link.post(said.encode(inputs))
        return super().send(now)


def report_on_a_host(seconds: float = 20) -> None:
    os.environ["WET_PAINT_NETWORK"] = "loopback"
    for words in (["marigold-harbour"], ["fountain-square"]):
        command = [
            sys.executable,
            str(install_folder() / "main.py"),
            "host",
            *words,
            "--headless",
            "--port",
            "0",
        ]
        with subprocess.Popen([*command, "--wait-for", "12"], stderr=subprocess.PIPE, text=True) as host:
            address = "127.0.0.1", int(re.search(r"port (\d+)", host.stderr.readline())[1])
            guests = [
                (LightGuest([address], str(n), bytes([n] * 16), wishes()), Wire.for_a_guest())
                for n in range(12)
            ]
            marks, ends_at = [], time.monotonic() + seconds + 30
            while len(marks) < 2 and time.monotonic() < ends_at:
                for guest, wire in guests:
                    wire.receive(guest)
                    wire.send(guest)
                if (guests[0][0].has_until or 0) > len(marks) * seconds / DT:
                    cpu_ns = Path(f"/proc/{host.pid}/schedstat").read_text()
                    marks.append((int(cpu_ns.split()[0]) / 1e9, time.monotonic()))
                time.sleep(DT - time.monotonic() % DT)
            host.terminate()
        (cpu_before, before), (cpu_after, after) = marks
        print(f"host, {words[0]}: {(cpu_after - cpu_before) / (after - before):.0%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["usual", "battle", "awful", "host"])
    parser.add_argument("--seeds", type=int, default=4)
    arguments = parser.parse_args()
    for case in arguments.cases:
        report_on_a_host() if case == "host" else report(case, arguments.seeds)


if __name__ == "__main__":
    main()
