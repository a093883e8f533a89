"""How often a stand-in beats a cup's rival: `python -m benchmarks.cup_rival`.

Each cup is run as the window runs it: the leader starts last, and `auto` moves after each race.
"""

import argparse
from dataclasses import replace

from racer.ai.difficulty import Difficulty
from racer.profile.cup import CupProgress, Racer
from racer.profile.player import RaceChoices
from racer.session import RaceOptions, Session
from racer.sim.chance import random_stream
from racer.track import library


def run_cup(seed: int, difficulty: Difficulty, skill: float) -> str:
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
        player = session.state.karts[session.state.setup.players[0]]
        while player.finish_time is None and not session.over:
            session.step()
        cup = cup.after(tuple(grid[kart.id] for kart in session.state.standings))
        options = replace(options, auto_rating=session.ais.next_auto_rating())
    mine, theirs = cup.best_player, [it.name for it in racers].index(rival)
    places = [(race.index(mine) + 1, race.index(theirs) + 1) for race in cup.races]
    return f"{cup.name}, {difficulty}: places {places}, points {cup.points[mine]} to {cup.points[theirs]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skill", type=float, default=0.8)
    parser.add_argument("--cups", type=int, default=2)
    arguments = parser.parse_args()
    for seed in range(arguments.cups):
        print(run_cup(seed, "auto", arguments.skill), flush=True)
        print(run_cup(seed, "normal", arguments.skill), flush=True)


if __name__ == "__main__":
    main()
