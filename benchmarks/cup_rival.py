"""How often a stand-in beats a cup's rival: `python -m benchmarks.cup_rival`.

Each cup is run as the window runs it: the leader starts last, and `auto` moves after each race.
"""

import argparse
from dataclasses import replace

from racer.ai.difficulty import Difficulty
from racer.profile.cup import CupProgress, MostPaint, Racer
from racer.profile.player import RaceChoices
from racer.session import RaceOptions, Session
from racer.sim.chance import random_stream
from racer.sim.coverage import top_painter
from racer.track import library

MATCHES: tuple[tuple[Difficulty, float], ...] = (("easy", 0.3), ("auto", 0.6), ("normal", 0.8), ("hard", 1.0))


def run_cup(seed: int, difficulty: Difficulty, skill: float) -> CupProgress:
    chosen, choices = library.cups()[seed % len(library.cups())], RaceChoices(difficulty=difficulty)
    options = RaceOptions(seed=seed, difficulty=difficulty, stand_in=skill)
    racers = tuple(map(Racer.of, options.roster()))
    rival = random_stream(seed, "nemesis").choice([it.name for it in racers if not it.player])
    tracks = tuple(track.key for track in chosen.tracks)
    cup = CupProgress(name=chosen.name, tracks=tracks, choices=choices, seed=seed, racers=racers, rival=rival)
    for number, key in enumerate(tracks):
        entry, grid = library.open_track(key), cup.next_grid
        options = replace(
            options,
            seed=seed + number,
            rules=choices.rules_on(entry.track.design),
            grid=tuple(cup.entrants[racer] for racer in grid),
            nemesis=rival,
        )
        line = entry.default_line(difficulty, include_recordings=False)[0]
        session = Session(options.setup_on(entry), line, options)
        state = session.state
        while state.karts[state.setup.players[0]].finish_time is None and not session.over:
            session.step()
        painter = top_painter(state)
        paint = MostPaint(grid[painter.id], painter.entrant.colour) if painter else None
        cup = cup.after(tuple(grid[kart.id] for kart in state.standings), paint)
        options = replace(options, auto_rating=session.ais.next_auto_rating())
    return cup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cups", type=int, default=3, help="for each difficulty")
    cups = parser.parse_args().cups
    for number, (difficulty, skill) in enumerate(MATCHES):
        races_won = cups_won = races = 0
        for seed in range(number * cups, (number + 1) * cups):
            cup = run_cup(seed, difficulty, skill)
            mine, theirs = cup.best_player, [it.name for it in cup.racers].index(cup.rival or "")
            places = [(race.index(mine) + 1, race.index(theirs) + 1) for race in cup.races]
            races += len(places)
            races_won += sum(own < rivals for own, rivals in places)
            cups_won += cup.leads_the_rival
            print(
                f"  {cup.name}: places {places}, points {cup.points[mine]} to {cup.points[theirs]}",
                flush=True,
            )
        print(f"{difficulty} at {skill}: ahead in {races_won} of {races} races, {cups_won} of {cups} cups")


if __name__ == "__main__":
    main()
