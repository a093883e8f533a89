"""A whole network game in one process, on a virtual clock."""

import math
import random
import time
from collections import Counter, defaultdict

from racer.lab.scripted import Scripted
from racer.net.autopilot import Autopilot
from racer.net.guest import Guest
from racer.net.host import Host
from racer.net.lobby.model import Programme, Wishes
from racer.net.lobby.schedule import Schedule
from racer.net.unattended import Unattended
from racer.profile.player import Pick, RaceChoices
from racer.session import NO_LINE, RaceOptions
from racer.sim.tuning import DT
from racer.track.arena.arena import Arena
from racer.track.laps.line import computed_line
from racer.track.library import Entry
from tests.support.bad_network import BadNetwork, Conditions
from tests.support.tracks import oval

HOST = "host"
SHORT = oval(60.0, boxes=(40.0, 200.0))
FINE = Conditions(0.03)
USUAL = Conditions(0.15, 0.02, 0.02, 0.01)
AWFUL = Conditions(0.3, 0.06, 0.1, 0.05)
HEADERS_BYTES = 48  # IPv6's and UDP's


def wishes(players=1, **more):
    return Wishes((Pick("Clover", "medium"),) * players, **more)


def on_keys(state, kart):
    return Autopilot(state, kart) if state.setup.mode == "battle" else Scripted(0.8, keys=True)


class Evening:
    """With no `venue` there is a vote. Machines go by their addresses, and only `players` act."""

    def __init__(
        self,
        conditions=FINE,
        venue=SHORT,
        karts=2,
        laps=1,
        own=None,
        code="",
        kind="race",
        seed=0,
        name="Host",
    ):
        only = None
        if isinstance(venue, Arena):
            only, kind = (venue, NO_LINE), "battle"
        elif venue:
            only = Entry(venue, None), computed_line(venue)
        programme = Programme(kind=kind, choices=RaceChoices(karts=karts, laps=laps), minutes=1)
        self.host = Host(name, Schedule(programme, RaceOptions(seed=seed), only), own, code)
        self.network, self.now = BadNetwork(conditions, seed), 0.0
        self.machines, self.players = {HOST: self.host}, {HOST: Unattended(self.host, on_keys)}
        self.events, self.bytes_to, self.largest, self.overheard = defaultdict(list), Counter(), 0, []
        self.cpu_s = Counter()

    def join(self, address, name=None, players=1, code="", token=None, driver=on_keys):
        """With no driver it is never ready, and never loads a race."""
        token = (token or address).encode().ljust(16)
        guest = Guest([HOST], name or address, token, wishes(players), code, time.process_time)
        self.machines[address] = guest
        if driver:
            self.players[address] = Unattended(guest, driver)
        return guest

    def unplug(self, address):
        self.players.pop(address, None)
        return self.machines.pop(address)

    def frame(self):
        self.now += DT
        for packet, sender, to in self.network.arrivals(self.now):
            if to in self.machines:
                started = time.process_time()
                self.machines[to].receive(packet, sender, self.now)
                self.cpu_s[to] += time.process_time() - started
        for address, machine in self.machines.items():
            started = time.process_time()
            if address in self.players:
                self.events[address] += self.players[address].frame(DT)
            datagrams = machine.send(self.now)
            self.cpu_s[address] += time.process_time() - started
            for packet, to in datagrams:
                self.bytes_to[to] += len(packet) + HEADERS_BYTES
                self.largest = max(self.largest, len(packet) + HEADERS_BYTES)
                self.overheard.append((packet, address, to))
                self.network.post(packet, address, to, self.now)
        del self.overheard[:-2000]

    def run(self, seconds):
        for _ in range(round(seconds / DT)):
            self.frame()

    def until(self, condition, seconds=10):
        ends = self.now + seconds
        while not condition():
            assert self.now < ends, f"not within {seconds} s"
            self.frame()

    def until_racing(self, race_s=0.0):
        self.until(lambda: self.host.is_racing and self.host.race.state.time >= race_s, 20 + race_s)

    def finish(self, seconds=150):
        """To the end of this race on every machine, and no further."""
        self.until(lambda: self.host.is_racing)
        self.host.is_taking_races = False
        playing = [self.machines[address] for address in self.players]
        self.until(lambda: all(it.trouble or (it.race and it.race.outcome) for it in playing), seconds)


def round_differently(race, seed=0):
    """As another processor would: after every tick, each kart's motion is out in its last bit."""
    chance, step = random.Random(seed), race.step

    class Differing:
        state, snapshot, restore = race.state, race.snapshot, race.restore

        def step(self, controls):
            events = step(controls)
            for kart in race.state.karts:
                kart.vx *= 1 + chance.choice((-1, 1)) * 2**-23
                kart.heading = math.nextafter(kart.heading, chance.choice((-9, 9)))
            return events

    return Differing()
