"""Whether battles are lively, fair and won by skill. docs/balance.md has the figures.

python -m benchmarks.battles [--even 100] [--skilled 20] [--stand-ins 8] [--minutes 3]
"""

import argparse
import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from statistics import fmean

from benchmarks.soak import LOOKS_EVERY_TICKS, Trail, longest_stall
from racer.ai.arena.driver import ArenaDriver
from racer.ai.personalities import PERSONALITIES
from racer.ai.roster import Player, draw_stand_in
from racer.session import NO_LINE, RaceOptions, Session
from racer.session.arena.arena_ais import ArenaAis
from racer.sim.entrant import COLOURS
from racer.sim.modes.battle.score import floor_shares, seconds_left
from racer.sim.setup import Rules
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file


@dataclass(frozen=True)
class Case:
    options: RaceOptions
    crew_skills: tuple[float, ...] = ()  # by colour, in place of the options' skill


@dataclass(frozen=True)
class Outcome:
    shares: dict[int, float]
    winning_camp: int
    longest_still_s: float
    lead_changed_late: bool
    led_at_half_time: int
    rescues: int
    painted_m2: list[
        tuple[str, bool, float]
    ]  # each kart's personality, whether it is the stand-in, and its paint


def fight(case: Case) -> Outcome:
    options = case.options
    arena = arena_file(SHIPPED_ARENAS[options.seed % len(SHIPPED_ARENAS)]).open()
    session = Session(options.setup_on(arena), NO_LINE, options)
    state = session.state
    if case.crew_skills:
        assert isinstance(session.ais, ArenaAis)
        for kart in state.karts:
            personality, skill = (
                PERSONALITIES[kart.entrant.personality],
                case.crew_skills[kart.entrant.colour],
            )
            session.seat(kart.id, ArenaDriver(state, kart.id, session.ais.floor_map, personality, skill))
    camps = [
        min(
            range(len(arena.camps)),
            key=lambda n: math.hypot(arena.camps[n].x - it.x, arena.camps[n].y - it.y),
        )
        for it in state.karts
    ]

    trails: list[Trail] = [[] for _ in state.karts]
    late_leaders, led_at_half_time = set(), 0
    while not session.over:
        session.step()
        if state.tick > 0 and state.tick % LOOKS_EVERY_TICKS == 0:
            for kart, trail in zip(state.karts, trails, strict=True):
                trail.append((kart.x, kart.y, kart.z))
            if state.time <= seconds_left(state):
                led_at_half_time = state.standings[0].entrant.colour
        if seconds_left(state) <= 60.0:
            late_leaders.add(state.standings[0].entrant.colour)
    return Outcome(
        floor_shares(state),
        camps[state.standings[0].id],
        max(map(longest_stall, trails)).seconds,
        len(late_leaders) > 1,
        led_at_half_time,
        sum(kart.tally.rescues for kart in state.karts),
        [(kart.entrant.personality, kart.entrant.player, kart.tally.painted_m2) for kart in state.karts],
    )


def winner(outcome: Outcome) -> int:
    return next(iter(outcome.shares))


def report_even(outcomes: list[Outcome]) -> None:
    painted = [sum(it.shares.values()) for it in outcomes]
    print(f"{len(outcomes)} battles of 12 karts in four crews, at equal skill")
    longest_s, seed = max((it.longest_still_s, seed) for seed, it in enumerate(outcomes))
    print(f"  longest in one place: {longest_s:.1f} s, with seed {seed}")
    print(f"  rescues: {sum(it.rescues for it in outcomes)}")
    print(f"  floor painted: {min(painted):.0%} at least, {fmean(painted):.0%} on average")
    print(f"  wins by colour: {dict(Counter(COLOURS[winner(it)] for it in outcomes))}")
    print(f"  wins by camp: {dict(sorted(Counter(it.winning_camp for it in outcomes).items()))}")
    print(f"  the lead changes in the last minute: {sum(it.lead_changed_late for it in outcomes)}")
    print(f"  the half-time leader wins: {sum(it.led_at_half_time == winner(it) for it in outcomes)}")
    for name in sorted(PERSONALITIES):
        areas = [area for it in outcomes for who, _, area in it.painted_m2 if who == name]
        print(f"  {name} paints {fmean(areas):,.0f} square metres")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, default in (("even", 100), ("skilled", 20), ("stand-ins", 8), ("minutes", 3), ("cores", None)):
        parser.add_argument(f"--{flag}", type=int, default=default)
    arguments = parser.parse_args()
    base = RaceOptions(mode="battle", rules=Rules(minutes=arguments.minutes), players=(), skill=0.7)
    with ProcessPoolExecutor(arguments.cores) as pool:
        if arguments.even:
            report_even(list(pool.map(fight, [Case(replace(base, seed=it)) for it in range(arguments.even)])))
        if arguments.skilled:
            cases = [
                Case(replace(base, seed=it, karts=8, crew_count=2), (0.9, 0.3))
                for it in range(arguments.skilled)
            ]
            shares = [it.shares for it in pool.map(fight, cases)]
            print(
                f"A crew of 0.9 beats one of 0.3 in {sum(it[0] > it[1] for it in shares)} of {len(shares)},"
            )
            strong, weak = (fmean(it[colour] for it in shares) for colour in (0, 1))
            print(f"  with {strong:.0%} of the floor to {weak:.0%}")
        for skill in (1.0, 0.1) if arguments.stand_ins else ():
            cases = [
                Case(replace(base, seed=it, stand_in=skill, players=(Player(draw_stand_in(it)),)))
                for it in range(arguments.stand_ins)
            ]
            areas = [area for it in pool.map(fight, cases) for _, player, area in it.painted_m2 if player]
            print(f"A stand-in of {skill:g} paints {fmean(areas):,.0f} square metres")


if __name__ == "__main__":
    main()
